/** Offers that have left the site. One that sold is a sign of demand. */
import { DAY_MS, RATE_LASTS_DAYS } from './demand.ts';
import type { Departures } from './figures.ts';
import { roundToKopeck } from './statistics.ts';

export interface Departure {
  itemId: string;
  sellerKey: string;
  /** It went between these two looks. */
  lastSeenAt: string;
  missedAt: string;
  price: number | null;
  /** At least: from when it was first seen or last bumped, until it was last seen. */
  daysListed: number | null;
  confirmed: boolean;
  own: boolean;
  /** Its last daily views. */
  views: number | null;
}

export const DEPARTURES_KEPT_DAYS = 90;

/** The confirmed ones that were missed within a fortnight. They still speak of the demand, and of the price. */
export const latelyGone = (departures: readonly Departure[], now: Date): Departure[] =>
  departures.filter(({ confirmed, missedAt }) => confirmed && +now - Date.parse(missedAt) <= RATE_LASTS_DAYS * DAY_MS);

/** `lookedAt` is the look before, and null if there was none. */
export function departuresOf(departures: readonly Departure[], now: Date, lookedAt: string | null): Departures {
  const ageOf = (time: string) => (+now - Date.parse(time)) / DAY_MS;
  // Only one that is known to have gone within the period counts. The day more lets a weekly list be an hour late.
  const within = (days: number) =>
    lookedAt === null || ageOf(lookedAt) > days + 1
      ? null
      : departures.filter(({ lastSeenAt }) => ageOf(lastSeenAt) <= days + 1).length;
  const rates = latelyGone(departures, now).flatMap(({ views }) => views || []);
  return {
    wentThisWeek: within(7),
    went30Days: within(30),
    went90Days: within(DEPARTURES_KEPT_DAYS),
    departedViewsPerDay: rates.length > 0 ? roundToKopeck(rates.reduce((sum, views) => sum + views)) : null,
  };
}
