import type { RunPlan } from '@zamer/domain';
import { readStatus } from '@zamer/fleet';
import { asScheduled, estimateRun, repeatPlan, savingOf, startUnlessRunning } from '@zamer/operations';

import type { DashboardOptions } from '../options.ts';
import { type Choices, type Cost, periodOf } from './choices.tsx';

export async function costOf(options: DashboardOptions, plan: RunPlan, choices: Choices): Promise<Cost> {
  const { db } = options;
  const pace = (await readStatus(options, null)).pace.limit;
  // Today's reparse may find its cards fresh, while each repeat reads them all.
  const repeat =
    periodOf(choices) && plan.subject.kind === 'reparse' ? await estimateRun(db, asScheduled(plan, 0), pace) : null;
  return { pace, repeat, estimate: await estimateRun(db, plan, pace), saving: await savingOf(db, plan) };
}

/** Starts the run, and schedules its repeats if those were chosen. A second click finds the first one's run. */
export async function startChosen({ db }: DashboardOptions, plan: RunPlan, choices: Choices): Promise<string> {
  const { runId } = await startUnlessRunning(db, plan);
  const everyMs = periodOf(choices);
  if (everyMs) await repeatPlan(db, plan, everyMs);
  return runId;
}
