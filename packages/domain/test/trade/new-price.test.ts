import fc from 'fast-check';
import { expect, test } from 'vitest';

import { advisePrice, CERTAINTIES, costToCover } from '../../src/index.ts';

const RULES = {
  feePercent: 0,
  deliveryCost: 0,
  undercutPercent: 1,
  minMarginPercent: 15,
  maxStepPercent: 20,
  roundTo: 10,
};

const advise = (oldPrice, marketPrice, cost, rules = {}, more = {}) =>
  advisePrice({ oldPrice, marketPrice, cost, certainty: 'sure', obstacle: null, ...more }, { ...RULES, ...rules });

test.each([
  ['goes just under the market', 9500, 9000, 5000, 8910, 'undercut'],
  ['leaves a tie', 9000, 9000, 5000, 8910, 'undercut'],
  ['rises where there is room', 8000, 9000, 5000, 8910, 'raise'],
  ['falls by one step', 15_000, 9000, 5000, 12_000, 'step'],
  ['rises by one step', 6000, 9000, 5000, 7200, 'step'],
  ['stops at the floor', 9500, 9000, 7800, 8970, 'floor'],
  ['rises to the floor', 8950, 9000, 7800, 8970, 'floor'],
  ['stays while it is the cheapest', 8990, 9000, 5000, null, 'in_place'],
  ['does not follow a market under the floor', 9500, 9000, 8000, null, 'market_below_floor'],
  ['is left to a person when one step cannot reach the floor', 3000, 9000, 5000, null, 'under_floor'],
  ['is not cut without a cost', 9500, 9000, null, null, 'no_cost'],
  ['may rise without a cost', 8000, 9000, null, 8910, 'raise'],
  ['stays where the rounding is coarser than the step', 40, 30, 10, null, 'small_step'],
])('a price %s', (_, oldPrice, marketPrice, cost, newPrice, reason) => {
  expect(advise(oldPrice, marketPrice, cost)).toMatchObject({ newPrice, reason });
});

test('the floor leaves the least margin after the fee and the delivery', () => {
  expect(advise(9000, 6800, 5000, { feePercent: 10, deliveryCost: 300, maxStepPercent: 50 })).toEqual({
    newPrice: 6730,
    reason: 'undercut',
    floor: 6730,
  });
  expect(advise(9500, 9000, 5000, { feePercent: 100 })).toMatchObject({ reason: 'market_below_floor', floor: null });
});

test('stock that was bought dear is not priced by a cheaper list', () => {
  expect(costToCover({ cost: 5000, ownCost: 8000, stock: 2 })).toBe(8000);
  expect(costToCover({ cost: 5000, ownCost: 8000, stock: 0 })).toBe(5000);
  expect(costToCover({ cost: 6000, ownCost: 4000, stock: 2 })).toBe(6000);
  expect(costToCover({ cost: 0 })).toBeNull();
});

const kopecks = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);
const anyRules = fc.record({
  feePercent: kopecks(0, 30),
  deliveryCost: fc.nat(500),
  undercutPercent: kopecks(0, 10),
  minMarginPercent: kopecks(0, 40),
  maxStepPercent: kopecks(1, 60),
  roundTo: fc.constantFrom(1, 10, 50, 100),
});
const anyAdvert = fc.record({
  oldPrice: kopecks(1, 20_000),
  marketPrice: kopecks(1, 20_000),
  cost: fc.option(kopecks(1, 8000)),
  certainty: fc.constant('sure'),
  obstacle: fc.constant(null),
});
const holds = (check) => fc.assert(fc.property(anyAdvert, anyRules, check), { seed: 23, numRuns: 3000 });
const KOPECK = 0.011;

test('a new price is rounded, within a step, over the floor, and never rises past the market', () => {
  let changes = 0;
  holds((advert, rules) => {
    const { oldPrice, marketPrice, cost } = advert;
    const { newPrice } = advisePrice(advert, rules);
    if (newPrice === null) return;
    changes++;
    expect(newPrice % rules.roundTo).toBe(0);
    expect(newPrice).not.toBe(oldPrice);
    expect(Math.abs(newPrice - oldPrice)).toBeLessThan((oldPrice * rules.maxStepPercent) / 100 + KOPECK);
    expect(newPrice).toBeLessThanOrEqual(Math.max(oldPrice, marketPrice));
    const left = newPrice * (1 - rules.feePercent / 100) - rules.deliveryCost;
    expect(cost !== null || newPrice > oldPrice).toBe(true);
    expect(left + KOPECK).toBeGreaterThan((cost ?? -Infinity) * (1 + rules.minMarginPercent / 100));
  });
  expect(changes).toBeGreaterThan(500);
});

test('in a still market a price moves one way, and comes to rest', () => {
  holds((advert, rules) => {
    const ways = new Set();
    let { oldPrice } = advert;
    for (let next; (next = advisePrice({ ...advert, oldPrice }, rules).newPrice) !== null; oldPrice = next) {
      if (ways.add(Math.sign(next - oldPrice)).size > 1 || next === oldPrice) break;
    }
    expect([[], [1], [-1]]).toContainEqual([...ways]);
  });
});

test('only a sure price moves one, and never that of other goods', () => {
  for (const certainty of CERTAINTIES.filter((each) => each !== 'sure'))
    expect(advise(9500, 9000, 5000, {}, { certainty })).toMatchObject({ newPrice: null, reason: 'unsure' });
  expect(advise(8000, 9000, 5000, {}, { obstacle: 'not_genuine' })).toMatchObject({ newPrice: null });
});
