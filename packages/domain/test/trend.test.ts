import { expect, test } from 'vitest';

import { TREND_POINTS, trendOf } from '../src/index.ts';

const point = (day, marketPrice, previousMarketPrice) => ({
  observedAt: `day ${day}`,
  marketPrice,
  genuineViewsPerDay: day,
  previousObservedAt: day > 1 ? `day ${day - 1}` : null,
  previousMarketPrice,
});

test('a trend is the latest observations, oldest first', () => {
  expect(trendOf(point(3, 90, 110), [point(1, 100, null), point(2, 110, 100)])).toEqual({
    prices: [100, 110, 90],
    demand: [1, 2, 3],
  });
  const month = Array.from({ length: 30 }, (_, index) => point(index + 1, 100, 100));
  expect(trendOf(month[29], month).prices).toHaveLength(TREND_POINTS);
});

test('a bait price that the dealer has since rejected is no rise', () => {
  expect(trendOf(point(3, 100, 100), [point(1, 10, null), point(2, 10, 10)]).prices).toEqual([100, 100]);
});
