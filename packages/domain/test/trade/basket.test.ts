import fc from 'fast-check';
import { expect, test } from 'vitest';

import { fillBasket, invoiceOf, lineOf, totalOf } from '../../src/index.ts';

const TERMS = { budget: 100_000, maxLeadDays: null, feePercent: 0, deliveryCost: 0 };

const offer = (supplier, cost, more = {}) => ({
  supplier,
  spelling: 'N',
  price: cost,
  currency: 'RUB',
  cost,
  stock: null,
  leadDays: null,
  minQuantity: null,
  listedAt: '2026-01-01T00:00:00.000Z',
  ...more,
});

const part = (id, offers, more = {}) => ({
  partId: String(id),
  articulum: `N${id}`,
  brand: null,
  name: null,
  marketPrice: 10_000,
  rivals: 1,
  genuineViewsPerDay: 10,
  departedViewsPerDay: null,
  certainty: 'sure',
  inStock: false,
  onOrder: false,
  aside: false,
  offers,
  ...more,
});

const proposed = (parts, terms = {}, own = []) =>
  fillBasket(own, parts, { ...TERMS, ...terms }).map((line) => `${line.articulum} ${line.supplier} ${line.quantity}`);

test('a least quantity ties up more roubles for the same score', () => {
  const parts = [part(1, [offer('A', 4000, { minQuantity: 5 })]), part(2, [offer('A', 6000)])];
  expect(proposed(parts)).toEqual(['N2 A 1', 'N1 A 5']);
});

test('a part that does not fit is passed over for one that does', () => {
  const parts = [part(1, [offer('A', 5000)], { genuineViewsPerDay: 900 }), part(2, [offer('A', 3000)])];
  expect(proposed(parts, { budget: 4999.99 })).toEqual(['N2 A 1']);
});

test('the next supplier is taken where the cheapest is slow, short of its own least, or names no price', () => {
  const next = offer('B', 6000, { leadDays: 3 });
  for (const cheapest of [
    offer('A', 5000, { leadDays: 30 }),
    offer('A', 5000),
    offer('A', 5000, { leadDays: 1, stock: 3, minQuantity: 4 }),
    offer('A', 0, { leadDays: 1 }),
    offer('A', null, { leadDays: 1 }),
  ])
    expect(proposed([part(1, [cheapest, next])], { maxLeadDays: 7 })).toEqual(['N1 B 1']);
});

test("the dealer's own lines stay, with their cautions, and use up the budget first", () => {
  const parts = [
    part(1, [offer('A', 11_000)], { inStock: true }),
    part(2, [offer('A', 5000)]),
    part(3, [offer('A', 6000)]),
  ];
  const own = lineOf(parts[0], { quantity: 2, byHand: true }, TERMS);
  expect(own.cautions).toEqual(['loss', 'in_stock']);
  expect(proposed(parts, { budget: 28_000 }, [own])).toEqual(['N1 A 2', 'N2 A 1']);
});

test('a quantity that one warehouse lacks comes whole from the other', () => {
  const two = part(1, [offer('A', 5000, { stock: 2 }), offer('A', 5500, { stock: 9 })]);
  expect(lineOf(two, { supplier: 'A', quantity: 3 }, TERMS)).toMatchObject({ cost: 5500, cautions: [] });
  expect(lineOf(two, { supplier: 'A', quantity: 10 }, TERMS).cautions).toEqual(['over_stock']);
  expect(lineOf(two, { supplier: 'B' }, TERMS)).toBeNull();
});

test('currencies are never added together', () => {
  const lines = ['EUR', 'USD', 'EUR'].map((currency) => ({ currency, price: 10.1, quantity: 3 }));
  expect(invoiceOf(lines)).toEqual([
    { currency: 'EUR', sum: 60.6 },
    { currency: 'USD', sum: 30.3 },
  ]);
});

const kopecks = (max) => fc.integer({ min: 1, max: max * 100 }).map((n) => n / 100);
const rarely = fc.nat(7).map((n) => n === 3);
const anyOffer = fc
  .tuple(
    fc.constantFrom('A', 'B', 'C'),
    kopecks(9000),
    fc.record({ stock: fc.option(fc.nat(9)), leadDays: fc.option(fc.nat(30)), minQuantity: fc.option(fc.nat(5)) }),
  )
  .map((fields) => offer(...fields));
const anyParts = fc
  .array(
    fc.record({
      offers: fc.array(anyOffer, { maxLength: 4 }).map((offers) => offers.sort((a, b) => a.cost - b.cost)),
      marketPrice: kopecks(15_000),
      genuineViewsPerDay: fc.option(fc.nat(50)),
      certainty: rarely.map((is) => (is ? 'thin' : 'sure')),
      inStock: rarely,
      onOrder: rarely,
      aside: rarely,
    }),
    { maxLength: 25, size: 'max' },
  )
  .map((parts) => parts.map((each, id) => part(id, each.offers, each)));
const anyTerms = fc.record({
  budget: kopecks(60_000),
  maxLeadDays: fc.option(fc.nat(30), { freq: 2 }),
  feePercent: fc.nat(20),
  deliveryCost: fc.nat(400),
});
const holds = (check) => fc.assert(fc.property(anyParts, anyTerms, check), { seed: 23, numRuns: 400 });

test('a proposal keeps to the budget, the stock and the lead time, and holds only sure gains that the dealer lacks', () => {
  let seen = 0;
  holds((parts, terms) => {
    const lines = fillBasket([], parts, terms);
    expect(totalOf(lines)).toBeLessThanOrEqual(terms.budget);
    expect(new Set(lines.map(({ partId }) => partId)).size).toBe(lines.length);
    for (const line of lines) {
      seen++;
      const { offers, marketPrice, ...rest } = parts[line.partId];
      expect(rest).toMatchObject({ certainty: 'sure', inStock: false, onOrder: false, aside: false });
      expect(marketPrice * (1 - terms.feePercent / 100) - terms.deliveryCost).toBeGreaterThan(line.cost);
      const best = offers.find(
        ({ stock, minQuantity, leadDays }) =>
          (stock ?? 99) >= (minQuantity || 1) && (leadDays ?? 99) <= (terms.maxLeadDays ?? 99),
      );
      expect(line).toMatchObject({ supplier: best.supplier, cost: best.cost, quantity: best.minQuantity || 1 });
    }
  });
  expect(seen).toBeGreaterThan(300);
});

test('nothing that was left out would have fitted in its turn, whatever the order of the parts', () => {
  holds((parts, terms) => {
    const lines = fillBasket([], parts, terms);
    expect(fillBasket([], parts.toReversed(), terms)).toEqual(lines);
    for (const other of fillBasket([], parts, { ...terms, budget: 1e9 })) {
      if (lines.some(({ partId }) => partId === other.partId)) continue;
      const noWorse = lines.filter(({ score, amount }) => score / amount >= other.score / other.amount);
      expect(totalOf([...noWorse, other])).toBeGreaterThan(terms.budget);
    }
  });
});

test('a line that is kept as a supplier and a quantity comes back the same', () => {
  holds((parts, terms) => {
    for (const line of fillBasket([], parts, terms))
      expect(lineOf(parts[line.partId], { supplier: line.supplier, quantity: line.quantity }, terms)).toEqual(line);
  });
});
