import { describe, expect, it } from 'vitest';
import { createMarket, OWN_SHOP, RIVAL_SHOPS, STOCKS } from '../src/index.ts';

const NUMBER = '5Q0413023B';
const NUMBERS = Array.from({ length: 1000 }, (_, nth) => `06H${900_000 + nth}A`);
const stocked = (profile) => createMarket({ stock: () => profile });
const pricesOf = (answer, nature) => answer.listings.filter((one) => one.nature === nature).map(({ price }) => price);
const share = (items, test) => items.filter(test).length / items.length;

describe('confirmed figures', () => {
  it('tell stock from orders, and leave out what is sold, reserved or silent', () => {
    const answer = stocked({ genuine: 3, silent: 1, toOrder: 1, soldOut: 1, reserved: 1 }).answer(NUMBER);
    const [toOrder] = pricesOf(answer, 'toOrder');
    expect(answer).toMatchObject({
      decidable: true,
      offers: 5,
      confirmedOffers: 4,
      minPrice: toOrder,
      confirmedMinPrice: toOrder,
      inStockMinPrice: Math.min(...pricesOf(answer, 'genuine'), ...pricesOf(answer, 'silent')),
      marketPrice: Math.min(...pricesOf(answer, 'genuine')),
    });
  });

  it('are empty in a market of silent copies, which a filter need not judge exactly', () => {
    const answer = stocked({ silentCopy: 5, aftermarket: 3 }).answer(NUMBER);
    expect(answer).toMatchObject({ decidable: false, confirmedOffers: 0, confirmedMinPrice: null });
  });

  it('depend on which cards are read', () => {
    const market = stocked({ genuine: 1, analogOnCard: 1 });
    expect(market.answer(NUMBER)).toMatchObject({ confirmedOffers: 2, cardIds: [], viewsPerDay: null });
    expect(market.answerTo(NUMBER, { cards: 'always' })).toMatchObject({ confirmedOffers: 1 });
  });
});

describe('days', () => {
  it('have the same answers whether asked ahead, on the day or afterwards', () => {
    const market = createMarket();
    const ask = (day) => NUMBERS.slice(0, 30).map((number) => market.answerTo(number, { day }));
    const ahead = ask(10);
    market.advance(10);
    expect(NUMBERS.slice(0, 30).map(market.answer)).toEqual(ahead);
    market.advance(20);
    expect(ask(10)).toEqual(ahead);
  });

  it('go on bringing arrivals, departures and new prices after the first week', () => {
    const market = stocked({ genuine: 40, churn: true });
    const [before, after] = [21, 28].map(
      (day) => new Map(market.answerTo(NUMBER, { day }).listings.map(({ itemId, price }) => [itemId, price])),
    );
    expect([...before.keys()].some((id) => !after.has(id))).toBe(true);
    expect([...after.keys()].some((id) => !before.has(id))).toBe(true);
    expect([...after].some(([id, price]) => before.has(id) && before.get(id) !== price)).toBe(true);
  });

  it("add views at the true rate, and reset today's counter at midnight", () => {
    const market = stocked({ genuine: 3 });
    const on = (day) => market.answerTo(NUMBER, { day }).listings[0];
    expect(on(3).viewsTotal - on(1).viewsTotal).toBe(2 * on(1).viewsPerDay);
    expect(on(1.5).viewsToday).toBe(0);
    expect(on(2.25).viewsToday).toBe(on(2.25).viewsTotal - on(1.5).viewsTotal);
  });

  it('end an edit, and so does undoing it', () => {
    const market = stocked({ genuine: 3 });
    const before = market.answer(NUMBER);
    const [missing, repriced] = before.cardIds;
    market.edit(missing, { card: 'missing', days: 2 });
    const undo = market.edit(repriced, { cardPrice: 1234 });
    expect(market.respond(`/${missing}`).status).toBe(404);
    expect(market.answer(NUMBER)).toMatchObject({ offers: 2, minPrice: 1234, cardIds: before.cardIds });
    expect(market.answerTo(NUMBER, { cards: 'never' }).minPrice).toBe(before.minPrice);
    market.advance(2);
    undo();
    expect(market.answer(NUMBER)).toMatchObject({ offers: 3, minPrice: before.minPrice });
  });
});

describe('markets', () => {
  it('have an own shop and rivals that recur across parts', () => {
    const market = createMarket();
    const answers = NUMBERS.slice(0, 100).map((number) => market.answerTo(number, { own: OWN_SHOP.key }));
    for (const { key } of [OWN_SHOP, ...RIVAL_SHOPS]) {
      expect(share(answers, ({ listings }) => listings.some(({ sellerId }) => sellerId === key))).toBeGreaterThan(0.05);
    }
    const cheapest = answers.filter(({ ownPrice, minPrice }) => ownPrice !== null && ownPrice === minPrice);
    expect(cheapest.length).toBeGreaterThan(5);
    expect(cheapest.every(({ ownPrice, marketPrice }) => marketPrice === null || marketPrice >= ownPrice)).toBe(true);
  });

  it('can have the mix of real searches', () => {
    const market = createMarket({ stock: STOCKS.real });
    const parts = NUMBERS.map((number) => market.answerTo(number, { cards: 'always' }));
    const listings = parts.flatMap((part) => part.listings);
    expect(Math.abs(listings.length / parts.length - 1050 / 80)).toBeLessThan(1);
    expect(Math.abs(share(listings, ({ confirmed }) => confirmed) - 176 / 1050)).toBeLessThan(0.02);
    expect(Math.abs(share(parts, ({ confirmedOffers }) => confirmedOffers === 0) - 44 / 80)).toBeLessThan(0.04);
    expect(Math.abs(share(parts, ({ confirmedOffers }) => confirmedOffers >= 3) - 17 / 80)).toBeLessThan(0.04);
  });

  it('can have twenty listings a number', () => {
    const market = createMarket({ stock: STOCKS.twenty });
    expect(new Set(NUMBERS.slice(0, 100).map((number) => market.answer(number).listings.length))).toEqual(
      new Set([20]),
    );
  });
});

describe('a lively market', () => {
  it('has busy and quiet days, a counter that never falls, and the true rate in the long run', () => {
    const market = stocked({ genuine: 10, lively: true });
    const days = Array.from({ length: 61 }, (_, day) => market.answerTo(NUMBER, { day }).listings);
    const busiest = days[0].findIndex(({ viewsPerDay }) => viewsPerDay >= 15);
    const totals = days.map((listings) => listings[busiest].viewsTotal);
    const gains = totals.slice(1).map((total, day) => total - totals[day]);
    expect(Math.min(...gains)).toBeGreaterThanOrEqual(0);
    expect(Math.max(...gains)).toBeGreaterThan(1.5 * Math.min(...gains));
    expect((totals[60] - totals[0]) / 60 / days[0][busiest].viewsPerDay).toBeCloseTo(1, 1);
  });

  it('reposts an advert under a new id with a new counter, and counts only the others that go as sold', () => {
    const market = stocked({ genuine: 40, churn: true, lively: true });
    const before = market.answer(NUMBER).listings;
    market.advance(7);
    const { listings, saleDays } = market.answer(NUMBER);
    const successorOf = ({ sellerId }) => listings.find((listing) => listing.sellerId === sellerId);
    const reposted = before.filter((old) => successorOf(old) && successorOf(old).itemId !== old.itemId);
    expect(reposted.length).toBeGreaterThan(1);
    for (const old of reposted) {
      expect(market.respond(`/${old.itemId}`).status).toBe(404);
      expect(market.respond(`/${successorOf(old).itemId}`).status).toBe(301);
      expect(successorOf(old).viewsTotal).toBeLessThan(7 * 30);
    }
    expect(saleDays.length).toBeGreaterThan(1);
    const everListed = [0, 1, 2, 3, 4, 5, 6].flatMap((day) => market.answerTo(NUMBER, { day }).listings);
    const left = everListed.filter((old) => !successorOf(old)).map(({ sellerId }) => sellerId);
    expect(saleDays).toHaveLength(new Set(left).size);
  });

  it('has cheap parts, whose real prices are kept', () => {
    const answer = stocked({ genuine: 4, price: 680 }).answer(NUMBER);
    expect(answer.confirmedOffers).toBe(4);
    expect(answer.marketPrice).toBeLessThan(800);
    const answers = NUMBERS.slice(0, 200).map(createMarket({ stock: STOCKS.lively }).answer);
    expect(share(answers, ({ marketPrice }) => (marketPrice ?? Infinity) < 1000)).toBeGreaterThan(0.1);
    expect(() => stocked({ genuine: 4, cheap: 1, price: 680 }).answer(NUMBER)).toThrow('at least 1500');
  });
});
