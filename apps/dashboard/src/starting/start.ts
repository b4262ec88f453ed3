import type { RunPlan } from '@zamer/domain';
import { readStatus } from '@zamer/fleet';
import { message } from '@zamer/messages';
import { asScheduled, estimateRun, repeatPlan, savingOf, type Started, startUnlessRunning } from '@zamer/operations';
import type { Response } from 'express';

import type { DashboardOptions } from '../options.ts';
import { finish } from '../visit.ts';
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
export async function startChosen({ db }: DashboardOptions, plan: RunPlan, choices: Choices): Promise<Started> {
  const started = await startUnlessRunning(db, plan);
  const everyMs = periodOf(choices);
  if (everyMs) await repeatPlan(db, plan, everyMs);
  return started;
}

/** Leads to the run, and says what was started. */
export function finishStart(response: Response, { runId: run, notes }: Started, { every = 0 }: Choices): void {
  finish(
    response,
    `/runs/${run}`,
    [message('starting.started', { run, every }), ...notes],
    notes.length > 0 ? 'bad' : 'good',
  );
}
