import { render } from '@zamer/messages';
import { expect, test } from 'vitest';

import { demandOf, durationOf, movementOf, paceLimit } from '../src/index.ts';

const NOW = Date.parse('2026-01-10T00:00:00Z');
const at = (hoursAgo, viewsTotal, price = 1000) => ({
  readAt: new Date(NOW - hoursAgo * 3_600_000),
  viewsTotal,
  viewsToday: 7,
  price,
});
const moved = (...[latest, ...earlier]) => movementOf(latest, earlier, 12);
const offer = (movement) => ({ ...movement, repeatOf: null, readAt: new Date(NOW).toISOString() });

test('views a day are the gain over the time between two readings', () => {
  expect(moved(at(0, 130, 900), at(48, 100))).toMatchObject({
    viewsGained: 30,
    viewsPerDay: 15,
    viewsFell: false,
    priceChange: -100,
  });
});

test('a reading minutes before gives the gain, and an older one the rate', () => {
  expect(moved(at(0, 192), at(0.1, 191), at(24, 101))).toMatchObject({ viewsGained: 1, viewsPerDay: 91 });
  expect(moved(at(0, 192), at(11.9, 150))).toMatchObject({ viewsGained: 42, viewsPerDay: null, viewsPerDayWeek: null });
});

test("the week's rate goes back to the earliest reading of eight days", () => {
  expect(moved(at(0, 900), at(24, 890), at(192, 100), at(193, 0))).toMatchObject({
    viewsPerDay: 10,
    viewsPerDayWeek: 100,
  });
  expect(moved(at(0, 900), at(240, 800))).toMatchObject({ viewsPerDay: 10, viewsPerDayWeek: null });
});

test('a first reading, or a card without a count, has unknown demand and not zero', () => {
  for (const movement of [moved(at(0, 130)), moved(at(0, null), at(48, 100))])
    expect(demandOf([offer(movement)])).toMatchObject({
      viewsGained: null,
      viewsPerDay: null,
      viewsToday: 7,
      demandOffers: 0,
    });
});

test('a counter that fell is flagged and left out of the sums, and no rate reaches back across the fall', () => {
  const offers = [moved(at(0, 130), at(48, 100)), moved(at(0, 4), at(48, 100))].map(offer);
  expect(demandOf(offers)).toMatchObject({
    viewsTotal: 134,
    viewsGained: 30,
    viewsPerDay: 15,
    fallenCounters: 1,
    demandOffers: 1,
  });
  expect(moved(at(0, 200), at(24, 4), at(48, 100))).toMatchObject({ viewsPerDay: 196, viewsPerDayWeek: 196 });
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
  expect([12, 600, 9000, 900_000].map((seconds) => render(durationOf(seconds), 'en'))).toEqual([
    '12 s',
    '10 min',
    '2.5 h',
    '10.4 days',
  ]);
});
