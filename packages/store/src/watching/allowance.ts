/** The day's allowance is kept here and not in each worker's settings, so that all of them keep to one. */
import { spendableBy, watchDayOf } from '@zamer/domain';
import { sql } from 'kysely';

import { readClock } from '../clock.ts';
import type { Database } from '../database.ts';

export interface WatchDay {
  now: Date;
  day: string;
  allowance: number;
  spent: number;
  told: boolean;
}

/** Its allowance is 0 until a standing fleet has opened it. */
export async function readWatchDay(db: Database): Promise<WatchDay> {
  const now = await readClock(db);
  const day = watchDayOf(now);
  const row = await db.selectFrom('watchDays').selectAll().where('day', '=', day).executeTakeFirst();
  return { now, day, allowance: row?.allowance ?? 0, spent: row?.spent ?? 0, told: (row?.toldUpTo ?? null) !== null };
}

export async function setAllowance(db: Database, day: string, allowance: number): Promise<void> {
  await sql`
    insert into watch_days (day, allowance) values (${day}, ${allowance})
    on conflict (day) do update set allowance = excluded.allowance
  `.execute(db);
}

export async function hasAllowance(db: Database): Promise<boolean> {
  const { now, allowance, spent } = await readWatchDay(db);
  return spent < spendableBy(allowance, now);
}

/**
 * Counts one request that is about to be made. False if there is none left for now. One that follows a redirect may run ahead
 * of the hour, or a page that takes two requests would waste each as it was released.
 */
export async function spendAllowance(db: Database, request: 'first' | 'following'): Promise<boolean> {
  const { now, day, allowance } = await readWatchDay(db);
  const limit = request === 'first' ? spendableBy(allowance, now) : allowance;
  const { numAffectedRows } = await sql`
    update watch_days set spent = spent + 1 where day = ${day} and spent < least(allowance, ${limit})
  `.execute(db);
  return Boolean(numAffectedRows);
}
