/** A part's recent prices and demand, small enough for a row of a table. */
import type { Figures } from './figures.ts';

export type TrendPoint = Pick<
  Figures,
  'observedAt' | 'marketPrice' | 'genuineViewsPerDay' | 'previousObservedAt' | 'previousMarketPrice'
>;

/** Oldest first. */
export interface Trend {
  prices: (number | null)[];
  demand: (number | null)[];
}

export const TREND_POINTS = 12;

/**
 * Goes back from today's state, each point naming the one before. A stored point that differs from what its successor says of it
 * was judged before some correction, and so were the older ones. The trend ends there, so that no correction shows as a move.
 */
export function trendOf(today: TrendPoint, stored: readonly TrendPoint[]): Trend {
  const trend: Trend = { prices: [today.marketPrice], demand: [today.genuineViewsPerDay] };
  let point: TrendPoint | undefined = today;
  while (point?.previousObservedAt && trend.prices.length < TREND_POINTS) {
    const { previousObservedAt: at, previousMarketPrice: price }: TrendPoint = point;
    point = stored.find(({ observedAt, marketPrice }) => observedAt === at && marketPrice === price);
    trend.prices.unshift(price);
    trend.demand.unshift(point?.genuineViewsPerDay ?? null);
  }
  return trend;
}
