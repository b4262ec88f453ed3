import { expect, test } from 'vitest';

import { appraise } from '../../filter/src/index.ts';
import { demandOf, formatDuration, movementOf, paceLimit } from '../src/index.ts';

const pair = (change) => ({
  viewsTotal: 130,
  price: 900,
  processedAt: new Date('2026-01-03T00:00:00Z'),
  previousViews: 100,
  previousPrice: 1000,
  previousReadAt: new Date('2026-01-01T00:00:00Z'),
  ...change,
});

test('views a day are the gain over the time between two readings', () => {
  expect(movementOf(pair())).toMatchObject({ viewsGained: 30, viewsPerDay: 15, viewsFell: false, priceChange: -100 });
});

test('a first reading, or a card without a count, has unknown demand and not zero', () => {
  for (const change of [{ previousViews: null, previousReadAt: null }, { viewsTotal: null }]) {
    expect(demandOf([movementOf(pair(change))])).toMatchObject({ viewsGained: null, viewsPerDay: null });
  }
});

test('a counter that fell is flagged, and left out of the sums', () => {
  const movements = [pair(), pair({ viewsTotal: 4 })].map(movementOf);
  expect(demandOf(movements)).toEqual({ viewsTotal: 134, viewsGained: 30, viewsPerDay: 15, fallenCounters: 1 });
});

test('a listing that is missing from an incomplete search has neither gone nor appeared', () => {
  const judgement = { itemId: '2', keep: true, unitPrice: 5000, sellerKey: 's', repeatOf: null, verified: true };
  const compare = (complete) =>
    appraise(
      [{ judgement, url: '/2', movement: null }],
      { minOffers: 3, complete },
      { complete, listings: [{ itemId: '1', keep: true }] },
    );
  expect(compare(true)).toMatchObject({ outcome: 'too_few', appearedItemIds: ['2'], gone: [{ itemId: '1' }] });
  expect(compare(false)).toMatchObject({ appearedItemIds: [], gone: [] });
});

test("the pace's limit is the tightest of the fleet's, the exits' and the throttle", () => {
  expect([
    paceLimit(60, 10, 1, null),
    paceLimit(60, 10, 50, null),
    paceLimit(0, 0, 1, 45),
    paceLimit(0, 0, 1, null),
  ]).toEqual([10, 60, 45, null]);
});

test('durations are told in the unit that a person would use', () => {
  expect([12, 600, 9000, 900_000].map(formatDuration)).toEqual(['12 s', '10 min', '2.5 h', '10.4 days']);
});
