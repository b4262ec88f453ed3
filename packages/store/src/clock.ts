import { sql } from 'kysely';

import type { Database } from './database.ts';

/** The time of observations, runs and schedules. Waits, leases and the pace keep to `now()`. */
export const CLOCK = sql<Date>`clock()`;

export async function readClock(db: Database): Promise<Date> {
  return (await db.selectNoFrom(CLOCK.as('time')).executeTakeFirstOrThrow()).time;
}

/** For tests and the demo: from now on the clock runs this far ahead of the real time, in every process. */
export async function setClockAhead(db: Database, ms: number): Promise<void> {
  const body = `select now() + interval '${Math.round(ms)} milliseconds'`;
  await sql`create or replace function clock() returns timestamptz language sql stable as ${sql.lit(body)}`.execute(db);
}
