import { HOUR_MS, InputError, type PrunePlan, type RunPlan, textOf } from '@zamer/domain';
import { message } from '@zamer/messages';
import {
  type Database,
  deleteSchedule,
  findRun,
  fireDueSchedule,
  type Firing,
  insertSchedule,
  isUnfinished,
  readShop,
  saveShop,
} from '@zamer/store';

import { findPrunable, prune } from './pruning.ts';
import { startRun } from './starting.ts';

const isPrune = (plan: RunPlan | PrunePlan): plan is PrunePlan => plan.subject.kind === 'prune';

/** Yesterday's cards are a little under a day old when today's run starts, and must not be skipped for it. */
export function asScheduled(plan: RunPlan, everyMs: number): RunPlan {
  const reparseIntervalHours = Math.min(plan.settings.reparseIntervalHours, everyMs / 2 / HOUR_MS);
  return { ...plan, settings: { ...plan.settings, reparseIntervalHours } };
}

/** With no `firstAt` it is due at once. */
export async function addSchedule(db: Database, plan: RunPlan | PrunePlan, everyMs: number, firstAt: Date | null) {
  if (everyMs < 1000) throw new InputError(message('schedule.too_often'));
  if (isPrune(plan)) return insertSchedule(db, plan, everyMs, firstAt);
  await saveShop(db, plan.settings.shop);
  return insertSchedule(db, asScheduled(plan, everyMs), everyMs, firstAt);
}

export async function removeSchedule(db: Database, id: string): Promise<void> {
  if (!(await deleteSchedule(db, id))) throw new InputError(message('schedule.unknown', { id }));
}

async function start(trx: Database, plan: RunPlan | PrunePlan, lastRunId: string | null): Promise<string | null> {
  if (isPrune(plan)) {
    const { runs } = await findPrunable(trx, plan);
    if (runs.length > 0) await prune(trx, runs);
    return null;
  }
  const last = lastRunId === null ? null : await findRun(trx, lastRunId);
  if (last && isUnfinished(last))
    throw new InputError(message('schedule.still_busy', { run: last.id, status: last.status }));
  // Own shops and fees are the dealer's of today, and not those of the day when the schedule was added.
  return (await startRun(trx, { ...plan, settings: { ...plan.settings, shop: await readShop(trx) } })).runId;
}

/** Fires one schedule that is due, if there is one. */
export const fireSchedule = (db: Database): Promise<Firing | null> => fireDueSchedule(db, { start, explain: textOf });
