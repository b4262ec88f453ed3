import type { Demand } from './figures.ts';
import { roundToKopeck } from './statistics.ts';

/** What one reading of a card says of its movement. */
export interface Counter {
  readAt: Date;
  price: number | null;
  viewsTotal: number | null;
  viewsToday: number | null;
}

export interface Movement {
  viewsTotal: number | null;
  /** The site's own counter, on the day of the reading. */
  viewsToday: number | null;
  /** Since the reading before. Null without one, and when the counter fell. */
  viewsGained: number | null;
  /** Since the latest reading that is old enough, whose time is `viewsSince`. */
  viewsPerDay: number | null;
  viewsSince: string | null;
  viewsPerDayWeek: number | null;
  viewsFell: boolean;
  previousPrice: number | null;
  priceChange: number | null;
}

export const NO_MOVEMENT: Movement = {
  viewsTotal: null,
  viewsToday: null,
  viewsGained: null,
  viewsPerDay: null,
  viewsSince: null,
  viewsPerDayWeek: null,
  viewsFell: false,
  previousPrice: null,
  priceChange: null,
};

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** A day more than a week, so that last week's run is inside it. */
export const DEMAND_WINDOW_DAYS = 8;

const difference = (now: number | null, before: number | null) =>
  now === null || before === null ? null : roundToKopeck(now - before);

/** Earlier readings of the same counter. One falls when its listing is published anew, and what came before is void. */
function sinceLastFall(latest: Counter, earlier: readonly Counter[]): Counter[] {
  const counted = earlier.filter(({ viewsTotal }) => viewsTotal !== null);
  const fall = counted.findIndex((each, index) => each.viewsTotal! > ((counted[index - 1] ?? latest).viewsTotal ?? -1));
  return fall < 0 ? counted : counted.slice(0, fall);
}

/** `earlier` holds the successful readings before the latest, newest first. */
export function movementOf(latest: Counter, earlier: readonly Counter[], minHours: number): Movement {
  const [previous] = earlier;
  const change = difference(latest.viewsTotal, previous?.viewsTotal ?? null);
  const viewsFell = change !== null && change < 0;
  const ageOf = ({ readAt }: Counter) => +latest.readAt - +readAt;
  // Readings minutes apart would turn one view into thousands a day.
  const oldEnough = sinceLastFall(latest, earlier).filter((each) => ageOf(each) >= Math.max(minHours * HOUR_MS, 1));
  const rateSince = (base: Counter | undefined) =>
    base ? roundToKopeck(((latest.viewsTotal! - base.viewsTotal!) * DAY_MS) / ageOf(base)) : null;
  return {
    viewsTotal: latest.viewsTotal,
    viewsToday: latest.viewsToday,
    viewsGained: viewsFell ? null : change,
    viewsPerDay: rateSince(oldEnough[0]),
    viewsSince: oldEnough[0]?.readAt.toISOString() ?? null,
    viewsPerDayWeek: rateSince(oldEnough.findLast((each) => ageOf(each) <= DEMAND_WINDOW_DAYS * DAY_MS)),
    viewsFell,
    previousPrice: previous?.price ?? null,
    priceChange: difference(latest.price, previous?.price ?? null),
  };
}

/** For a reading that was not taken anew: its rates stand, and it shows no change. */
export function withoutChanges(movement: Movement): Movement {
  return { ...movement, viewsGained: null, viewsFell: false, previousPrice: null, priceChange: null };
}

/** A rate of views stands for this long. */
export const RATE_LASTS_DAYS = 14;

/** The newest of the last fortnight that a card's readings give: a rate between two of them, and the site's count for a day. */
export interface LatestViews {
  latestViews: number | null;
  latestViewsToday: number | null;
}

/** `readings` are the successful ones, newest first. A counter that has just fallen leaves the rate before it standing. */
export function latestViewsOf(readings: readonly Counter[], minHours: number, now: Date): LatestViews {
  const recent = readings.filter(({ readAt }) => +now - +readAt <= RATE_LASTS_DAYS * DAY_MS);
  for (const [at, reading] of recent.entries()) {
    const { viewsPerDay } = movementOf(reading, readings.slice(at + 1), minHours);
    if (viewsPerDay !== null) return { latestViews: viewsPerDay, latestViewsToday: null };
  }
  return { latestViews: null, latestViewsToday: recent[0]?.viewsToday ?? null };
}

interface Viewed extends Movement, LatestViews {
  confirmed: boolean;
  repeatOf: string | null;
  readAt: string | null;
}

/** The site's count covers only the hours since midnight, so it stands in only while no advert has a rate. */
function genuineDemandOf(genuine: readonly Viewed[]): Pick<Demand, 'genuineViewsPerDay' | 'demandIsRough'> {
  const rates = genuine.flatMap(({ latestViews }) => latestViews ?? []);
  const known = rates.length > 0 ? rates : genuine.flatMap(({ latestViewsToday }) => latestViewsToday ?? []);
  if (known.length === 0) return { genuineViewsPerDay: null, demandIsRough: false };
  const mean = known.reduce((total, views) => total + views) / known.length;
  return { genuineViewsPerDay: roundToKopeck(mean * genuine.length), demandIsRough: rates.length === 0 };
}

export function demandOf(kept: readonly Viewed[]): Demand {
  const sum = (field: 'viewsTotal' | 'viewsToday' | 'viewsGained' | 'viewsPerDay' | 'viewsPerDayWeek') => {
    const known = kept.flatMap((listing) => listing[field] ?? []);
    return known.length > 0 ? roundToKopeck(known.reduce((total, value) => total + value, 0)) : null;
  };
  const covered = kept.filter(({ viewsPerDay }) => viewsPerDay !== null);
  const times = covered.flatMap(({ viewsSince, readAt }) => [viewsSince ?? [], readAt ?? []].flat()).sort();
  const viewsPerDay = sum('viewsPerDay');
  return {
    viewsTotal: sum('viewsTotal'),
    viewsToday: sum('viewsToday'),
    viewsGained: sum('viewsGained'),
    viewsPerDay,
    viewsPerDayWeek: sum('viewsPerDayWeek'),
    viewsPerAdvert: viewsPerDay === null ? null : roundToKopeck(viewsPerDay / covered.length),
    demandOffers: covered.filter(({ repeatOf }) => repeatOf === null).length,
    demandFrom: times[0] ?? null,
    demandTo: times.at(-1) ?? null,
    fallenCounters: kept.filter(({ viewsFell }) => viewsFell).length,
    ...genuineDemandOf(kept.filter(({ confirmed }) => confirmed)),
  };
}
