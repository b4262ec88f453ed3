import type { PrunePlan } from '@zamer/domain';
import {
  countMeasuredOnlyIn,
  type Database,
  deleteRun,
  type Freed,
  findSpentRounds,
  freeUnneeded,
  isUnfinished,
  listRuns,
  readClock,
  type Run,
  whileDeciding,
} from '@zamer/store';

import { redecide } from './states.ts';

export interface Prunable {
  runs: Run[];
  /** Those of watching, but for any that a current state rests on. */
  rounds: Pick<Run, 'id'>[];
  /** Parts that no other run has measured, and that would lose their current state. */
  lostParts: number;
}

/** The runs that a prune would delete. Checks do not count towards `keep`, or a lone number would push out the week's list. */
export async function findPrunable(db: Database, { olderThanMs, keep }: Omit<PrunePlan, 'subject'>): Promise<Prunable> {
  const all = await listRuns(db);
  const before = +(await readClock(db)) - olderThanMs;
  const kept = new Set(
    [...all.slice(0, keep), ...all.filter(({ kind }) => kind !== 'check').slice(0, keep)].map(({ id }) => id),
  );
  const needed = new Set(all.filter(isUnfinished).flatMap((run) => [run.id, run.sourceRunId]));
  const runs = all.filter(({ id, createdAt }) => !kept.has(id) && !needed.has(id) && Date.parse(createdAt) <= before);
  return {
    runs,
    rounds: await findSpentRounds(db, new Date(before)),
    lostParts:
      runs.length > 0
        ? await countMeasuredOnlyIn(
            db,
            runs.map(({ id }) => id),
          )
        : 0,
  };
}

/** Deletes the runs, and then what only they rested on. */
export async function prune(db: Database, runs: readonly Pick<Run, 'id'>[]): Promise<Freed> {
  // The oldest first, so that no part falls back on a run that is about to go too.
  for (const { id } of runs.toReversed())
    await whileDeciding(db, async (trx) => redecide(trx, await deleteRun(trx, id)));
  return freeUnneeded(db);
}
