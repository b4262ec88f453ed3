import {
  countStates,
  InputError,
  type RunPauseReason,
  type RunProgress,
  type RunSettings,
  type RunStatus,
} from '@zamer/domain';
import { sql } from 'kysely';

import { MEASURED } from './claims.ts';
import { type Database, LOCKS, NOW, transact } from './database.ts';

export interface Run extends RunProgress {
  settings: RunSettings;
  listHash: string;
  columns: string[];
  foreground: boolean;
  sourceRunId: string | null;
}

function selectRuns(db: Database) {
  const tallies = sql<Record<string, number> | null>`(
    select jsonb_object_agg(name, n) from (select name, sum(n) as n from run_tallies where run_id = runs.id group by name) t
  )`;
  return db.selectFrom('runs').selectAll().select(tallies.as('tallies')).orderBy('id', 'desc');
}

type RunRow = Awaited<ReturnType<ReturnType<typeof selectRuns>['execute']>>[number];

function runOf({ tallies, cancelledAt, ...row }: RunRow): Run {
  const counts = countStates(tallies ?? {});
  let status: RunStatus = row.pauseReason ? 'paused' : 'running';
  if (cancelledAt) status = 'cancelled';
  else if (counts.finished === counts.total && counts.cards.pending === 0) status = 'finished';
  return {
    ...row,
    ...counts,
    status,
    createdAt: row.createdAt.toISOString(),
    tokens: Number(row.tokens),
    tokenBudget: Number(row.tokenBudget),
  };
}

/** Newest first. */
export async function listRuns(db: Database): Promise<Run[]> {
  return (await selectRuns(db).execute()).map(runOf);
}

/** The run with this id, or the latest. */
export async function findRun(db: Database, id?: string): Promise<Run | null> {
  if (id !== undefined && !/^\d{1,18}$/.test(id)) return null;
  const row = await (id === undefined ? selectRuns(db) : selectRuns(db).where('id', '=', id))
    .limit(1)
    .executeTakeFirst();
  return row ? runOf(row) : null;
}

export async function getRun(db: Database, id?: string): Promise<Run> {
  const run = await findRun(db, id);
  if (run) return run;
  throw new InputError(
    id === undefined
      ? 'There is no run yet. Start one with `zamer run LIST`.'
      : `There is no run ${id}. \`zamer runs\` lists them.`,
  );
}

export function isUnfinished(run: RunProgress): boolean {
  return run.status === 'running' || run.status === 'paused';
}

export async function pauseRun(db: Database, id: string, reason: RunPauseReason): Promise<void> {
  await db.updateTable('runs').set({ pauseReason: reason }).where('id', '=', id).execute();
}

export async function resumeRun(db: Database, id: string, tokenBudget?: number): Promise<void> {
  await db.updateTable('runs').set({ pauseReason: null, tokenBudget }).where('id', '=', id).execute();
}

export async function cancelRun(db: Database, id: string): Promise<void> {
  await db.updateTable('runs').set({ cancelledAt: NOW }).where('id', '=', id).execute();
}

/** How many articulums have been measured in these runs and in no other. */
export async function countMeasuredOnlyIn(db: Database, ids: string[]): Promise<number> {
  const { rows } = await sql<{ n: number }>`
    select count(*)::int as n from (
      select from run_articulums where state in ${MEASURED}
      group by articulum having bool_and(run_id = any (${ids}::bigint[]))
    ) lost
  `.execute(db);
  return rows[0]?.n ?? 0;
}

export function deleteRun(db: Database, id: string): Promise<void> {
  return transact(db, async (trx) => {
    // Whole tables first: the cascade would delete an articulum's listings one articulum at a time.
    await trx.deleteFrom('catalogListings').where('runId', '=', id).execute();
    await trx.deleteFrom('runs').where('id', '=', id).execute();
    await sql`delete from run_tallies where run_id = ${id}`.execute(trx);
  });
}

/** Turns the rows of each count into one. */
export async function foldTallies(db: Database): Promise<void> {
  await sql`
    with folded as (
      delete from run_tallies
      where (run_id, name) in (select run_id, name from run_tallies group by run_id, name having count(*) > 1)
      returning *
    )
    insert into run_tallies select run_id, name, sum(n) from folded group by run_id, name
  `.execute(db);
}

/** Marks a run as waited for by this process. The mark is a lock, so it goes the moment that the process dies. */
export function attendRun(db: Database, id: string): Promise<() => Promise<void>> {
  return new Promise((resolve, reject) => {
    // The connection is the pool's, so that DATABASE_POOL_SIZE bounds the whole process.
    const attendance: Promise<void> = db
      .connection()
      .execute(async (connection) => {
        await sql`select pg_advisory_lock_shared(${LOCKS.attendance}, ${id})`.execute(connection);
        await new Promise<void>((leave) =>
          resolve(() => {
            leave();
            return attendance;
          }),
        );
        await sql`select pg_advisory_unlock_shared(${LOCKS.attendance}, ${id})`.execute(connection);
      })
      .catch(reject);
  });
}

export async function isAttended(db: Database, id: string): Promise<boolean> {
  const { rows } = await sql`select 1 where not pg_try_advisory_xact_lock(${LOCKS.attendance}, ${id})`.execute(db);
  return rows.length > 0;
}

/** The command that waited for the run has given its results, so repeating that command starts a new one. */
export async function concludeRun(db: Database, id: string): Promise<void> {
  await db.updateTable('runs').set({ foreground: false }).where('id', '=', id).execute();
}
