import { InputError } from '@zamer/domain';
import { sql } from 'kysely';

import { type Database, NOW, transact } from './database.ts';
import { createRun, type RunPlan } from './plans.ts';
import { findRun, isUnfinished } from './runs.ts';

export interface Schedule {
  id: string;
  kind: string;
  name: string;
  everyMs: number;
  nextAt: Date;
  lastRunId: string | null;
}

export async function addSchedule(db: Database, plan: RunPlan, everyMs: number, firstAt: Date): Promise<string> {
  // Yesterday's cards are a little under a day old when today's run starts, and must not be skipped for it.
  const reparseIntervalHours = Math.min(plan.settings.reparseIntervalHours, everyMs / 2 / 3_600_000);
  const { id } = await db
    .insertInto('schedules')
    .values({
      everyMs: String(everyMs),
      nextAt: firstAt,
      plan: JSON.stringify({ ...plan, settings: { ...plan.settings, reparseIntervalHours } }),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export function listSchedules(db: Database): Promise<Schedule[]> {
  return db
    .selectFrom('schedules')
    .select(['id', 'nextAt', 'lastRunId'])
    .select([
      sql<string>`plan #>> '{subject,kind}'`.as('kind'),
      sql<string>`plan ->> 'name'`.as('name'),
      sql<number>`every_ms::numeric`.as('everyMs'),
    ])
    .orderBy('id')
    .execute();
}

export async function removeSchedule(db: Database, id: string): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('schedules')
    .where(sql`id::text`, '=', id)
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0n;
}

export type Firing = { scheduleId: string } & ({ runId: string } | { skipped: string });

/** Starts the run, unless there is nothing to measure yet. */
async function start(trx: Database, plan: RunPlan): Promise<{ runId: string } | { skipped: string }> {
  await sql`savepoint firing`.execute(trx);
  try {
    return { runId: await createRun(trx, plan, false) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    await sql`rollback to firing`.execute(trx);
    return { skipped: error.message };
  }
}

/**
 * Fires one due schedule. The run and the next time commit together under the row's lock, so it fires once however many
 * workers ask. Times that passed while nothing was running fire once, not once each.
 */
export async function fireSchedule(db: Database): Promise<Firing | null> {
  const due = (from: Database) => from.selectFrom('schedules').where('nextAt', '<=', NOW).orderBy('nextAt').limit(1);
  if (!(await due(db).select('id').executeTakeFirst())) return null;
  return transact(db, async (trx) => {
    const schedule = await due(trx).selectAll().forUpdate().skipLocked().executeTakeFirst();
    if (!schedule) return null;
    const last = schedule.lastRunId === null ? null : await findRun(trx, schedule.lastRunId);
    const result =
      last && isUnfinished(last)
        ? { skipped: `its run ${last.id} is still ${last.status}` }
        : await start(trx, schedule.plan as RunPlan);
    await sql`
      update schedules
      set next_at = next_at + (floor(extract(epoch from now() - next_at) * 1000 / every_ms) + 1) * every_ms * interval '1 millisecond',
        last_run_id = coalesce(${'runId' in result ? result.runId : null}, last_run_id)
      where id = ${schedule.id}
    `.execute(trx);
    return { scheduleId: schedule.id, ...result };
  });
}
