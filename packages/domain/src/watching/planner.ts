/**
 * Spends an allowance where a look is worth most. A price that moves `r` times a day and is looked at every `T` days is right
 * for about 1 / (1 + LAG·r·T) of the time. The sum of that over the parts, weighted by their stakes, is greatest when one more
 * request would gain the same everywhere, so the whole plan follows from one number: the worth of a request.
 */
import { DAY_MS, HOUR_MS } from '../demand.ts';
import { moveRate, type Past, priorOf } from './moves.ts';
import { type Interest, matters, reasonOf, stakeOf, type WatchReason } from './stake.ts';

export interface WatchedPart extends Interest {
  partId: string;
  /** Its latest search, or else when it was first watched, in milliseconds. */
  since: number;
  past: Past;
  /** The pages that its searches take. */
  pages: number;
}

export interface PlannedPart {
  part: WatchedPart;
  stake: number;
  reason: WatchReason;
  /** Moves a day. */
  rate: number;
  everyDays: number;
}

const LAG = 0.5;
/** The worth of a request is found from at most so many parts. */
const SAMPLE = 20_000;
/** The cards that a moved price, and a first look, usually take. */
const CARDS_A_MOVE = 0.9;
export const CARDS_AT_FIRST = 1.5;
/** The cards a day that keep one part's demand known. */
const DEMAND_CARDS_A_DAY = 0.08;

/** The longest wait, unless keeping to it would take more than this share of the allowance. */
type Limit = { days: number; share: number };
const LONGEST_MATTERING: Limit = { days: 7, share: 0.6 };
const LONGEST_OTHER: Limit = { days: 45, share: 0.2 };
/** However large the allowance. */
const shortestDays = (reason: WatchReason) => (reason === 'no_market' ? 7 : 1);

/** The best buys are at most this share of the parts, and no more than the allowance can follow. */
const BEST_SHARE = 0.1;
const BEST_A_REQUEST = 0.5;

/** A part that was never measured waits in line as if its price were this old already. */
const UNMEASURED_DAYS = 14;
/** Rounds do not start on the minute, and a daily look must not slip to the day after. */
const SLACK_MS = 2 * HOUR_MS;

function requestsOf({ part, rate, reason }: PlannedPart, days: number): number {
  const moved = (rate * days) / (1 + rate * days);
  return part.pages + CARDS_A_MOVE * moved + (matters(reason) ? DEMAND_CARDS_A_DAY * Math.min(days, 14) : 0);
}

const total = (plan: readonly PlannedPart[], of: (each: PlannedPart) => number) =>
  plan.reduce((sum, each) => sum + of(each), 0);

/** What a plan is expected to take in a day, once every part has been measured. */
export const requestsADay = (plan: readonly PlannedPart[]): number =>
  total(plan, (each) => requestsOf(each, each.everyDays) / each.everyDays);

function keepBestBuys(plan: readonly PlannedPart[], allowance: number): void {
  const most = Math.ceil(Math.min(plan.length * BEST_SHARE, allowance * BEST_A_REQUEST));
  const buys = plan.filter(({ reason }) => reason === 'best_buy').sort((a, b) => b.stake - a.stake);
  for (const each of buys.slice(most)) each.reason = 'market';
}

function longestDays(group: readonly PlannedPart[], { days, share }: Limit, allowance: number): number {
  const passOver = (wait: number) => total(group, (each) => requestsOf(each, wait)) / (allowance * share);
  return passOver(days) > days ? passOver(365) : days;
}

/** How often each part is to be looked at. `rateOf` is for a benchmark that knows the true rates. */
export function planWatch(
  parts: readonly WatchedPart[],
  allowance: number,
  rateOf?: (part: WatchedPart) => number,
): PlannedPart[] {
  const prior = priorOf(parts.map(({ past }) => past));
  const plan = parts.map((part) => ({
    part,
    stake: stakeOf(part),
    reason: reasonOf(part),
    rate: rateOf?.(part) ?? moveRate(part.past, prior),
    everyDays: 1,
  }));
  keepBestBuys(plan, allowance);
  const mattering = longestDays(
    plan.filter(({ reason }) => matters(reason)),
    LONGEST_MATTERING,
    allowance,
  );
  const other = longestDays(
    plan.filter(({ reason }) => !matters(reason)),
    LONGEST_OTHER,
    allowance,
  );

  function settleAt(worthOfRequest: number, some: readonly PlannedPart[]): void {
    for (const each of some) {
      const lag = LAG * each.rate;
      const looksADay = Math.sqrt((each.stake * lag) / (worthOfRequest * each.part.pages)) - lag;
      const most = matters(each.reason) ? mattering : Math.max(mattering, other);
      each.everyDays = Math.max(1 / Math.max(looksADay, 1 / most), shortestDays(each.reason));
    }
  }

  const sample = plan.filter((_, index) => index % Math.ceil(plan.length / SAMPLE) === 0);
  // In roubles, halved on a log scale.
  let [low, high] = [1e-6, 1e14];
  while (high > low * 1.005) {
    const middle = Math.sqrt(low * high);
    settleAt(middle, sample);
    if (requestsADay(sample) * (plan.length / sample.length) > allowance) low = middle;
    else high = middle;
  }
  settleAt(high, plan);
  return plan;
}

/**
 * The parts to look at now, for about `budget` requests. Those that are latest for their own wait go first, and since
 * lateness only grows, none is left for ever.
 */
export function chooseLooks(plan: readonly PlannedPart[], budget: number, now: Date): PlannedPart[] {
  const waiting = plan.flatMap((each) => {
    const { part, everyDays, reason } = each;
    const days = Math.max(+now - part.since, 0) / DAY_MS;
    if (!part.market)
      return { each, lateness: (days + UNMEASURED_DAYS) / everyDays, requests: part.pages + CARDS_AT_FIRST };
    const isReady = days >= shortestDays(reason) - SLACK_MS / DAY_MS;
    return isReady ? { each, lateness: days / everyDays, requests: requestsOf(each, days) } : [];
  });
  waiting.sort((a, b) => b.lateness - a.lateness || b.each.stake - a.each.stake);
  const chosen: PlannedPart[] = [];
  for (let left = budget; left > 0 && chosen.length < waiting.length;) {
    const { each, requests } = waiting[chosen.length]!;
    chosen.push(each);
    left -= requests;
  }
  return chosen;
}
