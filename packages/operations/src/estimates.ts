import { normaliseArticulum, PRIORITY_RANKS, priorityOf, type RunPlan, scopeOf, turnsFor } from '@zamer/domain';
import { countReusable, type Database, listUnfinishedRuns } from '@zamer/store';

import { sizeOf } from './drafting.ts';

/** Older prices are not worth offering for reuse. */
const REUSE_OFFERED_DAYS = 14;

export interface Saving {
  /** The shortest period of reuse that takes them all. */
  days: number;
  numbers: number;
  requests: number;
}

/** What `--reuse` would take from earlier work, for a list that was given without it. Null if nothing. */
export async function savingOf(db: Database, { subject, settings, options }: RunPlan): Promise<Saving | null> {
  if (subject.kind !== 'full' || options?.reuseHours) return null;
  const all = subject.entries.flatMap(({ spelling, facts }) => [spelling, ...(facts?.aliases ?? [])]);
  const found = await countReusable(db, all.map(normaliseArticulum), scopeOf(settings), REUSE_OFFERED_DAYS * 24);
  if (found.numbers === 0) return null;
  const readsCards = (options?.cards ?? (settings.cards.read ? 'all' : 'none')) !== 'none';
  // An hour's margin, or the period would be too short by the time that it is typed.
  const days = Math.ceil((found.ageHours + 1) / 24);
  return { days, numbers: found.numbers, requests: found.searchPages + (readsCards ? found.cards : 0) };
}

export interface Estimate {
  parts: number;
  requests: number;
  /** Beside the runs that go before it or share the pace with it. Null where the pace has no limit. */
  seconds: number | null;
}

/** What a plan would cost if it started now, at `pace` requests a minute. */
export async function estimateRun(db: Database, plan: RunPlan, pace: number | null): Promise<Estimate> {
  const { parts, requests } = await sizeOf(db, plan);
  const turns = turnsFor(requests, PRIORITY_RANKS[priorityOf(plan)], await listUnfinishedRuns(db));
  return { parts, requests, seconds: pace ? Math.ceil((turns * 60) / pace) : null };
}
