import { failuresOf, InputError } from '@zamer/domain';
import { message } from '@zamer/messages';
import * as store from '@zamer/store';
import type { Database, Reopened, Run } from '@zamer/store';

import type { Context } from './context.ts';

export const RUN_ACTIONS = ['pause', 'resume', 'retry', 'cancel'] as const;

export type RunAction = (typeof RUN_ACTIONS)[number];

/** The actions that would change the run as it is now. */
export function actionsOf(run: Run): RunAction[] {
  const possible = {
    pause: run.status === 'running',
    resume: run.status === 'paused',
    retry: run.status !== 'cancelled' && failuresOf(run) > 0,
    cancel: store.isUnfinished(run),
  };
  return RUN_ACTIONS.filter((action) => possible[action]);
}

async function unfinished(db: Database, id: string | undefined, action: RunAction): Promise<Run> {
  const run = await store.getRun(db, id);
  if (store.isUnfinished(run)) return run;
  const [other] = await store.listUnfinishedRuns(db);
  const advice = other
    ? message('runs.try_other', { run: other.id, status: other.status, action })
    : message('runs.see_all');
  throw new InputError(message('runs.ended', { run: run.id, status: run.status, action, advice }));
}

/** Each takes the latest run unless one is named, and does no harm when it is repeated. */
export async function pause(db: Database, id?: string): Promise<Run> {
  const run = await unfinished(db, id, 'pause');
  await store.pauseRun(db, run.id, 'operator');
  return run;
}

export async function cancel(db: Database, id?: string): Promise<Run> {
  const run = await unfinished(db, id, 'cancel');
  await store.cancelRun(db, run.id);
  return run;
}

/** For a command that is about to work on a run, whatever stopped it. */
export const takeUp = (db: Database, id: string): Promise<void> => store.resumeRun(db, id);

/** Pauses a run that an interrupted command left. */
export const setAside = (db: Database, id: string): Promise<void> => store.pauseRun(db, id, 'set_aside');

/** The run keeps its own token budget, unless AI_TOKEN_BUDGET gives it another. */
export async function resume({ db, settings }: Pick<Context, 'db' | 'settings'>, id?: string): Promise<Run> {
  const run = await unfinished(db, id, 'resume');
  const isGiven = settings.AI_TOKEN_BUDGET > 0 || Boolean(settings.environment.AI_TOKEN_BUDGET);
  const budget = isGiven ? settings.AI_TOKEN_BUDGET : run.tokenBudget;
  if (run.pauseReason === 'budget' && budget > 0 && budget <= run.tokens)
    throw new InputError(message('runs.budget_spent', { run: run.id, tokens: run.tokens }));
  await store.resumeRun(db, run.id, budget);
  return run;
}

/** A cancelled run's work is refused, and its failures stay on record. */
export async function retriable(db: Database, id: string | undefined): Promise<Run> {
  const run = await store.getRun(db, id);
  if (run.status === 'cancelled') throw new InputError(message('runs.was_cancelled', { run: run.id }));
  return run;
}

/** Reopens every failed articulum and card. */
export async function retry(db: Database, id?: string): Promise<{ run: Run } & Reopened> {
  const run = await retriable(db, id);
  return { run, ...(await store.reopenRun(db, run.id)) };
}
