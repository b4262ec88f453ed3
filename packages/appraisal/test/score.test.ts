import { certaintyOf, decide, NO_FIGURES, prospectOf } from '@zamer/domain';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

import { conclude, daysAgo, fresh } from './evidence.ts';

const SILENT = { originality: null, manufacturer: null };
const shop = { ownSellers: ['mine'], feePercent: 10, deliveryCost: 0 };
const advert = (id, price, views, rest = {}) => ({
  itemId: String(id),
  sellerId: `shop${id}`,
  price,
  views,
  card: {},
  ...rest,
});

/** One search and its cards, `days` ago, beside the look before. */
function look(days, listings, before = null, { facts = { cost: 5000 }, ...more } = {}, terms = {}) {
  const at = daysAgo(days);
  const offers = new Map(before?.verdicts.map(({ itemId }) => [itemId, { url: `/${itemId}`, title: 'Насос' }]));
  const evidence = { facts, searchedAt: at, earlier: before && { ...before, complete: true, offers }, ...more };
  const read = listings.map((listing) => ({ readDays: days, ...listing }));
  return conclude(read, evidence, { shop, startedAt: at, newsSince: at, ...terms }).appraisal;
}

const certainty = ({ figures }) => certaintyOf({ ...figures, incomplete: false }, daysAgo(0));
const FIVE = [1, 2, 3, 4, 5].map((id) => advert(id, 10_000 + 100 * id, 12));

describe('genuine demand', () => {
  test('is the same whether every card is read or only the cheapest', () => {
    const one = FIVE.map((listing, at) => (at === 0 ? listing : { ...listing, card: undefined }));
    expect(look(0, FIVE).figures).toMatchObject({ genuineViewsPerDay: 60, score: 40_900 });
    expect(look(0, one).figures).toMatchObject({ genuineViewsPerDay: 60, score: 40_900 });
  });

  test('leaves out the audience of unconfirmed offers, whose crowd makes the price thin', () => {
    const copies = [advert(2, 30_000, 14, SILENT), advert(3, 30_000, 14, SILENT)];
    const alone = look(0, [advert(1, 56_280, 13), ...copies]);
    expect(alone.figures).toMatchObject({ viewsPerDay: 41, genuineViewsPerDay: 13, marketPrice: 56_280 });
    expect(certainty(alone)).toBe('thin');
    expect(certainty(look(0, [advert(1, 56_280, 13), advert(4, 57_000, 1), ...copies]))).toBe('thin');
    expect(certainty(look(0, [advert(1, 56_280, 13), advert(4, 57_000, 1)]))).toBe('sure');
    expect(certainty(look(0, [advert(1, 56_280, 13), advert(4, 95_000, 1)]))).toBe('thin');
  });

  test('takes a rate that an earlier run read, for a fortnight', () => {
    const demandAfter = (readDays) => {
      const two = [advert(1, 10_000, 9, { readDays }), advert(2, 10_500, 5, { readDays })];
      return look(0, two, null, {}, { policy: fresh('none') }).figures.genuineViewsPerDay;
    };
    expect([demandAfter(13), demandAfter(15)]).toEqual([14, null]);
  });

  test("rests on the site's count for the day only until some advert has a rate, and says so", () => {
    const readOnce = advert(2, 10_500, undefined, { card: { viewsTotal: 300, viewsToday: 1 } });
    expect(look(0, [readOnce]).figures).toMatchObject({ genuineViewsPerDay: 1, demandIsRough: true });
    expect(look(0, [advert(1, 10_000, 9), readOnce]).figures).toMatchObject({
      genuineViewsPerDay: 18,
      demandIsRough: false,
    });
  });
});

describe('departures', () => {
  test('never lower the score or the certainty', () => {
    fc.assert(
      fc.property(
        fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 2, maxLength: 7 }),
        fc.nat(),
        fc.integer({ min: 1, max: 30 }),
        (rates, pick, days) => {
          const market = rates.map((views, at) => advert(at + 1, 10_000 + 300 * at, views));
          const before = look(days, market);
          const after = look(0, market.slice(1 + (pick % (market.length - 1))), before);
          expect(after.figures.score).toBeGreaterThan(before.figures.score);
          expect(certainty(after)).toBe('sure');
        },
      ),
      { seed: 22, numRuns: 40 },
    );
  });

  test('keep their last price and days listed, and count only in a period that surely holds them', () => {
    const first = look(30, FIVE);
    const second = look(22, FIVE, first);
    const third = look(0, FIVE.slice(2), second);
    expect(third.figures).toMatchObject({ wentThisWeek: null, went30Days: 2, went90Days: 2 });
    expect(third.departures).toMatchObject([
      { price: 10_100, daysListed: 8, views: 12 },
      { price: 10_200, daysListed: 8 },
    ]);
    const later = look(-40, FIVE.slice(2), look(-35, FIVE.slice(2), third));
    expect(later.figures).toMatchObject({ wentThisWeek: 0, went30Days: 0, went90Days: 2, departedViewsPerDay: null });
  });

  test('are dated from when the advert itself was last seen', () => {
    const searchedLongAgo = look(1, [FIVE[0], { ...FIVE[1], card: undefined }], null, { searchedAt: daysAgo(20) });
    expect(look(0, [], searchedLongAgo).figures).toMatchObject({ wentThisWeek: 1, went30Days: 2 });
  });

  test('do not include a repost, however it is made', () => {
    const [old, ...rest] = FIVE;
    const again = { ...old, itemId: '9' };
    const went = (...weeks) =>
      weeks.reduce((before, market, at) => look(7 * (weeks.length - 1 - at), market, before), null).figures.went30Days;
    expect(went(FIVE, rest)).toBe(1);
    expect(went(FIVE, [again, ...rest])).toBe(0);
    expect(went(FIVE, rest, [again, ...rest])).toBe(0);
    expect(went(FIVE, [again, ...FIVE], [again, ...rest])).toBe(0);
    expect(went(FIVE, [again, ...FIVE], FIVE)).toBe(0);
    expect(went([again, ...FIVE], rest)).toBe(1);
    expect(went([{ ...old, sellerId: null }], [{ ...again, sellerId: null }])).toBe(0);
    expect(went([{ ...old, sellerId: null }], [{ ...again, sellerId: null, price: 12_000 }])).toBe(1);
  });

  test('include an advert that was reserved and then taken down, unless it comes back', () => {
    const reserved = look(3, [{ ...FIVE[0], reserved: true }, FIVE[1]], look(6, FIVE.slice(0, 2)));
    expect(look(0, [FIVE[1]], reserved).figures.wentThisWeek).toBe(1);
    expect(look(0, FIVE.slice(0, 2), reserved).figures.wentThisWeek).toBe(0);
  });

  test('of a blocked seller count for nothing until the block is lifted', () => {
    const sold = look(3, FIVE.slice(1), look(6, FIVE));
    const blocked = look(2, FIVE.slice(1), sold, { sellerCorrections: new Map([['id:shop1', 'block']]) });
    expect(blocked.figures).toMatchObject({ went30Days: 0, departedViewsPerDay: null });
    expect(look(1, FIVE.slice(1), blocked).figures).toMatchObject({ went30Days: 1, departedViewsPerDay: 12 });
  });
});

test('rejecting the cheapest listing, or undoing that, is no move in the market', () => {
  const facts = { cost: 5000, ownPrice: 10_150 };
  const rejected = look(7, FIVE, look(14, FIVE, null, { facts }), { facts, corrections: new Map([['1', 'reject']]) });
  expect(rejected.figures).toMatchObject({
    marketPrice: 10_200,
    previousMarketPrice: 10_200,
    previousMinPrice: 10_200,
    ownRank: 1,
    previousOwnRank: 1,
    went: 0,
  });
  expect(look(0, FIVE, rejected, { facts }).figures).toMatchObject({
    marketPrice: 10_100,
    previousMarketPrice: 10_100,
    ownRank: 2,
    previousOwnRank: 2,
    appeared: 0,
  });
});

describe("the dealer's own advert", () => {
  test('alone in its market makes an opening, with the price that breaks even', () => {
    const { figures } = look(0, [advert(1, 12_000, 7, { sellerId: 'mine' })]);
    expect(figures).toMatchObject({ opening: true, breakEvenPrice: 5556, genuineViewsPerDay: 7, score: null });
    expect(look(0, []).figures.opening).toBe(false);
  });

  test('is shown with its reason when a mistyped price has it rejected', () => {
    const rivals = [1, 2, 3, 4].map((id) => advert(id, 60_000 + id, 5));
    expect(look(0, [...rivals, advert(9, 6000, 5, { sellerId: 'mine' })]).figures).toMatchObject({
      ownRejectedPrice: 6000,
      ownRejectedReason: expect.stringContaining('price'),
    });
  });
});

test('used and aftermarket offers have a middle price each', () => {
  const titled = (title) => (price) => advert(price, price, 1, { ...SILENT, condition: null, title });
  const others = [
    ...[3000, 4000, 9000].map(titled('Насос 7Q5412877 б/у')),
    ...[5000, 6000].map(titled('Насос аналог 7Q5412877')),
  ];
  expect(look(0, [...FIVE, ...others]).figures).toMatchObject({ usedPrice: 4000, aftermarketPrice: 5500 });
});

test('a new decision replaces every figure of the old one, and a loss ranks below any gain', () => {
  const money = fc.option(fc.integer({ min: 1, max: 30_000 }), { nil: undefined });
  const dealer = fc.record({
    facts: fc.record({ cost: money, ownPrice: money }),
    fees: fc.record({ feePercent: fc.integer({ min: 0, max: 100 }), deliveryCost: fc.nat(2000) }),
  });
  const market = { ...NO_FIGURES, marketPrice: 10_000, rivalPrices: [10_000], rivals: 3, genuineViewsPerDay: 8.4 };
  fc.assert(
    fc.property(dealer, dealer, (old, today) => {
      const stored = { ...market, ...decide(market, old.facts, old.fees) };
      const row = { ...stored, ...decide(stored, today.facts, today.fees) };
      expect(row).toEqual({ ...market, ...decide(market, today.facts, today.fees) });
      if (row.cost === null) return;
      expect(row.netMargin).toBeCloseTo(10_000 - row.cost - row.fees);
      expect(Math.abs(row.score - (row.netMargin * 8.4) / 4)).toBeLessThanOrEqual(0.5);
      expect(prospectOf(row) > prospectOf({ netMargin: 0.01 })).toBe(row.netMargin <= 0);
    }),
    { seed: 22 },
  );
});
