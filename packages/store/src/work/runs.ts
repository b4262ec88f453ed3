import {
  countStates,
  InputError,
  type Policy,
  policySchema,
  type RunPauseReason,
  type RunProgress,
  type RunSettings,
  runSettingsSchema,
  type RunStatus,
  type Workload,
} from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import { sql } from 'kysely';

import { recordRunEvents, recordRunNews } from '../alerts/run-events.ts';
import { CLOCK } from '../clock.ts';
import { type Database, transact, whileDeciding } from '../database.ts';
import { outdate } from '../dealer/parts.ts';
import { states } from './claims.ts';

export interface Run extends RunProgress, Workload {
  settings: RunSettings;
  policy: Policy;
  columns: string[];
  region: string;
  leftOut: Text[];
  foreground: boolean;
  sourceRunId: string | null;
  newsSince: Date;
  finishedAt: Date | null;
}

function selectRuns(db: Database) {
  const tallies = sql<Record<string, number> | null>`(
    select jsonb_object_agg(name, n) from (select name, sum(n) as n from run_tallies where run_id = runs.id group by name) t
  )`;
  return db.selectFrom('runs').selectAll().select(tallies.as('tallies'));
}

type RunRow = Awaited<ReturnType<ReturnType<typeof selectRuns>['execute']>>[number];

function runOf({ tallies, cancelledAt, priority, ...row }: RunRow): Run {
  const counts = countStates(tallies ?? {});
  let status: RunStatus = row.pauseReason ? 'paused' : 'running';
  if (cancelledAt) status = 'cancelled';
  else if (counts.finished === counts.total && counts.cards.pending === 0) status = 'finished';
  return {
    ...row,
    ...counts,
    status,
    rank: priority,
    settings: runSettingsSchema.parse(row.settings),
    policy: policySchema.parse(row.policy),
    createdAt: row.createdAt.toISOString(),
    tokens: Number(row.tokens),
    tokenBudget: Number(row.tokenBudget),
  };
}

/** Newest first. Like every list of runs, it leaves out the rounds of watching. */
export async function listRuns(db: Database): Promise<Run[]> {
  return (await selectRuns(db).where('kind', '<>', 'watch').orderBy('id', 'desc').execute()).map(runOf);
}

const notEnded = (db: Database) => selectRuns(db).where('finishedAt', 'is', null).where('cancelledAt', 'is', null);

/** Those that are running or paused, newest first. */
export async function listUnfinishedRuns(db: Database): Promise<Run[]> {
  return (await notEnded(db).where('kind', '<>', 'watch').orderBy('id', 'desc').execute())
    .map(runOf)
    .filter(isUnfinished);
}

export async function listOpenRounds(db: Database): Promise<Run[]> {
  return (await notEnded(db).where('kind', '=', 'watch').orderBy('id', 'desc').execute())
    .map(runOf)
    .filter(isUnfinished);
}

/** The run with this id, or the latest. A check is the latest only where there is nothing else, or it would hide the list's run. */
export async function findRun(db: Database, id?: string): Promise<Run | null> {
  if (id !== undefined && !/^\d{1,18}$/.test(id)) return null;
  const latest = sql<string>`(select id from runs where kind <> 'watch' order by kind = 'check', id desc limit 1)`;
  const row = await selectRuns(db)
    .where('id', '=', id ?? latest)
    .executeTakeFirst();
  return row ? runOf(row) : null;
}

export async function getRun(db: Database, id?: string): Promise<Run> {
  const run = await findRun(db, id);
  if (run) return run;
  throw new InputError(id === undefined ? message('runs.none') : message('runs.unknown', { run: id }));
}

export function isUnfinished(run: RunProgress): boolean {
  return run.status === 'running' || run.status === 'paused';
}

export async function pauseRun(db: Database, id: string, reason: RunPauseReason): Promise<void> {
  await db.updateTable('runs').set({ pauseReason: reason }).where('id', '=', id).execute();
}

export async function resumeRun(db: Database, id: string, tokenBudget?: number, priority?: number): Promise<void> {
  await db.updateTable('runs').set({ pauseReason: null, tokenBudget, priority }).where('id', '=', id).execute();
}

/** The cards that its unfinished rows have read count for their parts' states all the same. */
export function cancelRun(db: Database, id: string): Promise<void> {
  return whileDeciding(db, async (trx) => {
    const cancelled = trx.updateTable('runs').set({ cancelledAt: CLOCK }).where('id', '=', id);
    await recordRunNews(trx, await cancelled.returning(['id', 'kind', 'name']).executeTakeFirstOrThrow());
    await outdate(
      trx,
      sql`id in (select part_id from run_articulums where run_id = ${id} and state in ${states('appraise', 'review')})`,
    );
  });
}

/** Marks the runs whose last row has ended. Each one's events share its transaction, so they are written once however many ask. */
export async function finishRuns(db: Database): Promise<void> {
  const isDue = ({ status }: Run) => status === 'finished';
  for (const { id } of (await notEnded(db).execute()).map(runOf).filter(isDue)) {
    await transact(db, async (trx) => {
      // A retry takes the same lock, so the counts are read after it.
      await trx.selectFrom('runs').select('id').where('id', '=', id).forNoKeyUpdate().execute();
      const [run] = (await notEnded(trx).where('id', '=', id).execute()).map(runOf).filter(isDue);
      if (!run) return;
      await trx.updateTable('runs').set({ finishedAt: CLOCK }).where('id', '=', id).execute();
      await recordRunEvents(trx, run);
    });
  }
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
