import { type PrunePlan, prunePlanSchema, type RunPlan, runPlanSchema } from '@zamer/domain';
import type { Text } from '@zamer/messages';
import { sql } from 'kysely';

import { CLOCK } from '../clock.ts';
import { type Database, isTransient, json, whileDeciding } from '../database.ts';

export interface Schedule {
  id: string;
  kind: 'full' | 'reparse' | 'prune';
  name: string;
  everyMs: number;
  nextAt: Date;
  lastRunId: string | null;
  /** Why its latest turn started nothing. */
  problem: Text | null;
}

/** A null `firstAt` is now. Without one it is a period from now, unless a schedule has this plan and period already. */
export async function insertSchedule(db: Database, plan: RunPlan | PrunePlan, everyMs: number, firstAt?: Date | null) {
  const same = await db
    .selectFrom('schedules')
    .select(['id', 'nextAt'])
    .where('everyMs', '=', String(everyMs))
    .where('plan', '=', json(plan))
    .executeTakeFirst();
  if (same && firstAt === undefined) return same;
  const { id, nextAt } = await db
    .insertInto('schedules')
    .values({
      everyMs: String(everyMs),
      nextAt: firstAt ?? sql<Date>`clock() + ${firstAt === null ? 0 : everyMs}::float8 * interval '1 millisecond'`,
      plan: JSON.stringify(plan),
    })
    .returning(['id', 'nextAt'])
    .executeTakeFirstOrThrow();
  return { id, nextAt };
}

export function listSchedules(db: Database): Promise<Schedule[]> {
  return db
    .selectFrom('schedules')
    .select(['id', 'nextAt', 'lastRunId', 'problem'])
    .select([
      sql<Schedule['kind']>`plan #>> '{subject,kind}'`.as('kind'),
      sql<string>`coalesce(plan ->> 'name', '')`.as('name'),
      sql<number>`every_ms::numeric`.as('everyMs'),
    ])
    .orderBy('id')
    .execute();
}

export async function deleteSchedule(db: Database, id: string): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('schedules')
    .where(sql`id::text`, '=', id)
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0n;
}

export interface Firing {
  scheduleId: string;
  runId: string | null;
  problem: Text | null;
}

export interface DueSchedule {
  lastRunId: string | null;
  everyMs: number;
}

export interface Starter {
  /** Returns the run that it started, if any. */
  start(trx: Database, plan: RunPlan | PrunePlan, schedule: DueSchedule): Promise<string | null>;
  explain(error: unknown): Text;
}

const planOf = (stored: unknown) => prunePlanSchema.safeParse(stored).data ?? runPlanSchema.parse(stored);

/**
 * Fires one due schedule. The run and the next time commit together under the row's lock, so it fires once however many
 * workers ask. Times that passed while nothing was running fire once, not once each. One that cannot start keeps the
 * reason and waits for its next time, so that it holds up no other.
 */
export async function fireDueSchedule(db: Database, starter: Starter): Promise<Firing | null> {
  const due = (from: Database) => from.selectFrom('schedules').where('nextAt', '<=', CLOCK).orderBy('nextAt').limit(1);
  if (!(await due(db).select('id').executeTakeFirst())) return null;
  // Before the row's lock, as a prune takes them when it deletes a schedule's last run.
  return whileDeciding(db, async (trx) => {
    const schedule = await due(trx).selectAll().forNoKeyUpdate().skipLocked().executeTakeFirst();
    if (!schedule) return null;
    const firing: Firing = { scheduleId: schedule.id, runId: null, problem: null };
    await sql`savepoint firing`.execute(trx);
    try {
      firing.runId = await starter.start(trx, planOf(schedule.plan), {
        ...schedule,
        everyMs: Number(schedule.everyMs),
      });
    } catch (error) {
      if (isTransient(error)) throw error;
      await sql`rollback to firing`.execute(trx);
      firing.problem = starter.explain(error);
    }
    await sql`
      update schedules
      set next_at = next_at + (floor(extract(epoch from clock() - next_at) * 1000 / every_ms) + 1) * every_ms * interval '1 millisecond',
        last_run_id = coalesce(${firing.runId}, last_run_id), problem = nullif(${json(firing.problem)}, 'null')
      where id = ${schedule.id}
    `.execute(trx);
    return firing;
  });
}
