import { median } from '../statistics.ts';
import { CARDS_AT_FIRST, type PlannedPart, requestsADay } from './planner.ts';
import { WATCH_REASONS, type WatchReason } from './stake.ts';

export interface WatchStatus {
  /** Requests a day. 0 is off. */
  allowance: number;
  spentToday: number;
  /** How many are watched, and how many of those have a search that is not old. */
  parts: number;
  fresh: number;
}

/** What an allowance buys. */
export interface WatchOutlook {
  /** With the median of each group's waits. */
  groups: { reason: WatchReason; parts: number; everyDays: number }[];
  /** Under the allowance only where every part is looked at as often as any is. */
  requestsADay: number;
  /** The least in which the parts that were never measured can all have had a look. */
  firstPassDays: number;
}

export function outlookOf(plan: readonly PlannedPart[], allowance: number): WatchOutlook {
  const groups = WATCH_REASONS.flatMap((reason) => {
    const waits = plan.flatMap((each) => (each.reason === reason ? each.everyDays : []));
    return waits.length > 0 ? { reason, parts: waits.length, everyDays: median(waits) } : [];
  });
  const firstPass = plan.reduce((sum, { part }) => sum + (part.market ? 0 : part.pages + CARDS_AT_FIRST), 0);
  return { groups, requestsADay: Math.round(requestsADay(plan)), firstPassDays: Math.ceil(firstPass / allowance) };
}

/** An allowance to start from: a request for every five parts, and no more than half of what the pace lets through in a day. */
export function usualAllowance(parts: number, mostADay: number | null): number {
  return Math.min(Math.max(Math.ceil(parts / 500) * 100, 100), Math.ceil((mostADay ?? Infinity) / 2));
}
