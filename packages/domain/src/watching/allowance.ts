/** How a day's requests are spread over it. The day is Moscow's, like every time on the dashboard. */
import { DAY_MS, HOUR_MS } from '../demand.ts';

const MOSCOW_MS = 3 * HOUR_MS;

export const watchDayOf = (now: Date): string => new Date(+now + MOSCOW_MS).toISOString().slice(0, 10);

/** The day's digest waits for the morning. */
export const isDigestTime = (now: Date): boolean => (+now + MOSCOW_MS) % DAY_MS >= 8 * HOUR_MS;

/** Hours in which no fleet ran are made up later on the same day, and never on the next. */
function releasedBy(allowance: number, now: Date, hoursAhead: number): number {
  const elapsedMs = ((+now + MOSCOW_MS) % DAY_MS) + hoursAhead * HOUR_MS;
  return Math.ceil(allowance * Math.min(elapsedMs / DAY_MS, 1));
}

/** The most that may have been spent by now. It runs ahead of the rounds, so that a look seldom has to wait for its card. */
export const spendableBy = (allowance: number, now: Date): number => releasedBy(allowance, now, 3);

/** Time that is made up is made up in rounds of this size, so that a new list or a star need not wait for all of it. */
const USUAL_ROUND = 250;

/** The requests for a round that starts now. Zero until an hour's share, or the last of the day, has gathered. */
export function roundBudget(allowance: number, spent: number, now: Date): number {
  const budget = releasedBy(allowance, now, 1) - spent;
  const hourly = Math.ceil(allowance / 24);
  return budget > 0 && budget >= Math.min(hourly, allowance - spent)
    ? Math.min(budget, Math.max(hourly, USUAL_ROUND))
    : 0;
}
