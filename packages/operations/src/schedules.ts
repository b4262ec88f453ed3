import { HOUR_MS, InputError, type ListEntry, type PrunePlan, type RunPlan, textOf } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import {
  type Database,
  deleteSchedule,
  findRun,
  fireDueSchedule,
  type Firing,
  insertSchedule,
  isUnfinished,
  type DueSchedule,
  whileDeciding,
} from '@zamer/store';

import type { Identified } from './identity.ts';
import { identifyList, loadList } from './loading.ts';
import { findPrunable, prune } from './pruning.ts';
import { startRun, takeList } from './starting.ts';

const isPrune = (plan: RunPlan | PrunePlan): plan is PrunePlan => plan.subject.kind === 'prune';

/** What the last turn observed is a little under a period old when the next starts, and must not be taken for fresh. */
export function asScheduled(plan: RunPlan, everyMs: number): RunPlan {
  const halfHours = everyMs / 2 / HOUR_MS;
  const reparseIntervalHours = Math.min(plan.settings.reparseIntervalHours, halfHours);
  const reuseHours = plan.options?.reuseHours && Math.min(plan.options.reuseHours, halfHours);
  return { ...plan, settings: { ...plan.settings, reparseIntervalHours }, options: { ...plan.options, reuseHours } };
}

/** With the brand that a bare number means today, or a later list's second brand would make it another part. */
function nameAlone({ entry: { spelling, facts }, brandKey, known }: Identified): ListEntry {
  const brand = facts?.brand ?? (brandKey ? known?.brand : null);
  return brand ? { spelling, cells: [], facts: { brand } } : { spelling, cells: [] };
}

/** A schedule remembers which parts it is for. Their costs and cells are the sources' to say. */
async function withNamesAlone(db: Database, plan: RunPlan): Promise<RunPlan> {
  if (plan.subject.kind !== 'full') return plan;
  const entries = (await identifyList(db, plan.subject)).map(nameAlone);
  return { ...plan, subject: { kind: 'full', entries, columns: [] } };
}

export interface Scheduled {
  id: string;
  nextAt: Date;
  notes: Text[];
}

/** Repeats a plan whose list, if it has one, is loaded. Without `firstAt` it is due in a period, and asking twice gives one schedule. */
export async function repeatPlan(db: Database, plan: RunPlan | PrunePlan, everyMs: number, firstAt?: Date | null) {
  if (everyMs < 1000) throw new InputError(message('schedule.too_often'));
  return whileDeciding(db, async (trx) =>
    insertSchedule(trx, isPrune(plan) ? plan : await withNamesAlone(trx, plan), everyMs, firstAt),
  );
}

/** A list is loaded now, and never again by a turn. A null `firstAt` is now. */
export function addSchedule(db: Database, plan: RunPlan | PrunePlan, everyMs: number, firstAt: Date | null) {
  return whileDeciding(db, async (trx): Promise<Scheduled> => {
    const notes = !isPrune(plan) && plan.subject.kind === 'full' ? await takeList(trx, plan, plan.subject) : [];
    return { ...(await repeatPlan(trx, plan, everyMs, firstAt)), notes };
  });
}

export async function removeSchedule(db: Database, id: string): Promise<void> {
  if (!(await deleteSchedule(db, id))) throw new InputError(message('schedule.unknown', { id }));
}

/** A turn decides nothing: it takes the parts as they are today, by their own criteria, with today's shop. */
async function turnOf(trx: Database, plan: RunPlan): Promise<RunPlan> {
  const { subject } = plan;
  const settings = { ...plan.settings, chosen: plan.settings.chosen.filter((name) => name === 'SEARCH_PATH') };
  if (subject.kind === 'reparse') return { ...plan, settings, subject: { ...subject, list: undefined } };
  if (subject.kind !== 'full') return plan;
  const parts = await identifyList(trx, subject);
  if (parts.every(({ known }) => known?.removed)) throw new InputError(message('schedule.no_parts'));
  const unknown = parts.filter(({ known }) => !known);
  const entries = unknown.map(({ entry }) => entry);
  const added = entries.length > 0 ? (await loadList(trx, plan.name, { ...subject, entries }, unknown)).partIds : [];
  const fresh = added.values();
  const partIds = parts.map(({ known }) => known?.partId ?? fresh.next().value!);
  return { ...plan, settings, subject: { kind: 'parts', partIds } };
}

async function start(
  trx: Database,
  plan: RunPlan | PrunePlan,
  { lastRunId, everyMs }: DueSchedule,
): Promise<string | null> {
  if (isPrune(plan)) {
    const { runs, rounds } = await findPrunable(trx, plan);
    if (runs.length + rounds.length > 0) await prune(trx, [...runs, ...rounds]);
    return null;
  }
  const last = lastRunId === null ? null : await findRun(trx, lastRunId);
  if (last && isUnfinished(last))
    throw new InputError(message('schedule.still_busy', { run: last.id, status: last.status }));
  return (await startRun(trx, await turnOf(trx, asScheduled(plan, everyMs)))).runId;
}

/** Fires one schedule that is due, if there is one. */
export const fireSchedule = (db: Database): Promise<Firing | null> => fireDueSchedule(db, { start, explain: textOf });
