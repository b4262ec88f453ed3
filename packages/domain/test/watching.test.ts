import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

import {
  chooseLooks,
  dailyDigestsOf,
  DAY_MS,
  HOUR_MS,
  learn,
  marketSeenIn,
  moveRate,
  NO_PAST,
  planWatch,
  priorOf,
  requestsADay,
  roundBudget,
  spendableBy,
  watchDayOf,
} from '../src/index.ts';

const START = Date.parse('2026-06-09T21:00:00Z');
const market = (price, netMargin = -1) => ({ price, netMargin, score: null });
const PLAIN = { starred: false, advertised: false, stock: null, cost: 5000, ownPrice: null, market: market(5000) };
const partsOf = (parts) =>
  parts.map((part, index) => ({ ...PLAIN, since: START, past: NO_PAST, pages: 1, partId: String(index), ...part }));
const crowd = (count, part = {}) => Array.from({ length: count }, () => part);

const anyPart = fc.record({
  starred: fc.constantFrom(false, false, false, true),
  stock: fc.constantFrom(null, null, 0, 1, 1000),
  cost: fc.option(fc.integer({ min: 0, max: 1e7 })),
  market: fc.option(
    fc.tuple(fc.option(fc.nat(1e7)), fc.integer({ min: -1e6, max: 1e6 })).map((both) => market(...both)),
  ),
  past: fc.record({ moves: fc.nat(100), days: fc.nat(120) }),
  pages: fc.constantFrom(1, 1, 1, 2, 10),
});
const anyParts = fc.array(anyPart, { minLength: 1, maxLength: 40, size: 'max' }).map(partsOf);

describe('a plan', () => {
  test('looks at stock, adverts, stars and good buys every week, and at a part with no market seldom', () => {
    const special = [{ starred: true }, { advertised: true }, { stock: 2 }, { market: market(9000, 4000) }];
    const plan = planWatch(partsOf([...special, { market: market(null, null) }, ...crowd(300)]), 40);
    const reasons = plan.slice(0, 6).map(({ reason }) => reason);
    expect(reasons).toEqual(['starred', 'advertised', 'stock', 'best_buy', 'no_market', 'market']);
    for (const { everyDays } of plan.slice(0, 4)) expect(everyDays).toBeLessThanOrEqual(7);
    expect(plan[5].everyDays).toBeGreaterThan(7);
    expect(plan[4].everyDays).toBeGreaterThan(2 * plan[5].everyDays);
  });

  test('looks more often at a price that has often moved', () => {
    const pasts = [{ past: { moves: 8, days: 60 } }, { past: { moves: 0, days: 60 } }];
    const [lively, calm] = planWatch(partsOf([...pasts, ...crowd(100)]), 30);
    expect(calm.everyDays).toBeGreaterThan(1.5 * lively.everyDays);
  });

  test('does not take a count of no views since midnight for no demand', () => {
    const seen = (demandIsRough) => marketSeenIn({ marketPrice: 9000, netMargin: 3000, score: 0, demandIsRough });
    const plan = planWatch(partsOf([{ market: seen(true) }, { market: seen(false) }]), 10);
    expect(plan.map(({ stake }) => stake)).toEqual([3000, 270]);
  });

  test('fits its allowance, and leaves little of it while any part could be looked at more', () => {
    const property = fc.property(anyParts, fc.integer({ min: 1, max: 100 }), (parts, allowance) => {
      const plan = planWatch(parts, allowance);
      for (const { everyDays } of plan) expect(everyDays >= 1 && Number.isFinite(everyDays)).toBe(true);
      expect(requestsADay(plan)).toBeLessThanOrEqual(allowance);
      const isShort = plan.some(({ everyDays, reason }) => everyDays > 1.001 && reason !== 'no_market');
      expect(requestsADay(plan)).toBeGreaterThan(isShort ? 0.9 * allowance : 0);
    });
    fc.assert(property, { seed: 24, numRuns: 200 });
  });
});

describe('the looks of a round', () => {
  test('take parts that were never measured by what they could be worth', () => {
    const plan = planWatch(partsOf([2000, 90_000, 15_000].map((cost) => ({ cost, market: null }))), 100);
    expect(chooseLooks(plan, 4, new Date(START)).map(({ part }) => part.cost)).toEqual([90_000, 15_000]);
  });

  test('take no part twice in a day, however large the allowance', () => {
    const plan = planWatch(partsOf([{ starred: true }, { market: market(null, null) }]), 1e6);
    const countAfter = (hours) => chooseLooks(plan, 1e6, new Date(START + hours * HOUR_MS)).length;
    expect([12, 24, 6 * 24, 7 * 24].map(countAfter)).toEqual([0, 1, 1, 2]);
  });

  test('leave no part for ever, however small the allowance', () => {
    const property = fc.property(anyParts, fc.integer({ min: 1, max: 20 }), (parts, allowance) => {
      const plan = planWatch(parts, allowance);
      const days = 3 * Math.max(...plan.map(({ everyDays }) => everyDays)) + 3 * parts.length;
      const unseen = new Set(parts);
      for (let day = 1; day <= days && unseen.size > 0; day++) {
        for (const { part } of chooseLooks(plan, allowance, new Date(START + day * DAY_MS))) {
          Object.assign(part, { since: START + day * DAY_MS, market: part.market ?? market(null, null) });
          unseen.delete(part);
        }
      }
      expect(unseen.size).toBe(0);
    });
    fc.assert(property, { seed: 24, numRuns: 100 });
  });
});

describe('a rate of moves', () => {
  test.each([0.02, 0.1, 0.4])('of %d a day is learnt from looks that cannot tell one move from two', (rate) => {
    const chance = 1 - Math.exp(-3 * rate);
    let past = NO_PAST;
    for (let look = 1; look <= 200; look++)
      past = learn(past, 3, Math.floor(look * chance) > Math.floor((look - 1) * chance));
    expect(moveRate(past) / rate).toBeGreaterThan(0.7);
    expect(moveRate(past) / rate).toBeLessThan(1.4);
  });

  test('leans on the other parts where they differ only by chance', () => {
    const priorFor = (...moves) => priorOf(crowd(50).flatMap(() => moves.map((each) => ({ moves: each, days: 40 }))));
    expect(priorFor(2, 4, 6).days).toBeGreaterThan(200);
    expect(priorFor(0, 0, 12).days).toBeLessThan(10);
  });
});

test('an allowance is released through the Moscow day, and in full by its end', () => {
  const at = (hours) => new Date(START + hours * HOUR_MS);
  expect([-0.01, 0, 23.99].map((hours) => watchDayOf(at(hours)))).toEqual(['2026-06-09', '2026-06-10', '2026-06-10']);
  expect([0, 9, 21, 23.99].map((hours) => spendableBy(240, at(hours)))).toEqual([30, 120, 240, 240]);
  expect([0, 115, 110].map((spent) => roundBudget(240, spent, at(11)))).toEqual([120, 0, 10]);
  expect([237, 240, 300].map((spent) => roundBudget(240, spent, at(23.5)))).toEqual([3, 0, 0]);
});

test("a day's undercuts go in the same message as its prices", () => {
  const fall = { articulum: 'A', brand: null, price: 800, toldPrice: 1000 };
  const own = { ownPrice: 900, marketPrice: 800, undercut: true, undercutTold: false };
  const [digest, fallback] = dailyDigestsOf({ id: '1', kind: 'watch', name: '' }, [{ ...fall, ...own }], 5);
  expect(digest).toMatchObject({ type: 'prices.changed', data: { total: 1, undercuts: [{ marketPrice: 800 }] } });
  expect(fallback.type).toBe('own.undercut');
});
