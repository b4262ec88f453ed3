import { describe, expect, it } from 'vitest';
import { createMarket, DEMO_LIST, LAYOUTS, NATURES } from '../src/index.ts';

const NUMBER = '5Q0413023B';
const NUMBERS = Array.from({ length: 1000 }, (_, nth) => `06H${900_000 + nth}A`);
const search = (number, page = 1) => `/all/zapchasti_i_aksessuary?q=${encodeURIComponent(number)}&p=${page}`;
const stocked = (profile, options = {}) => createMarket({ stock: () => profile, ...options });
const idsOn = ({ body }) => [...body.matchAll(/data-item-id="(\d+)"/g)].map((match) => match[1]);
const idsIn = (answer) => answer.listings.map(({ itemId }) => itemId);
const first = (answer, nature) => answer.listings.find((listing) => listing.nature === nature);

describe('stock', () => {
  it('depends on the seed and the number, and not on spelling or on earlier searches', () => {
    const busy = createMarket();
    NUMBERS.slice(0, 20).forEach((number) => busy.answer(number));
    expect(busy.answer('5q0 413-023.В')).toEqual(createMarket().answer(NUMBER));
    expect(createMarket({ seed: 2 }).answer(NUMBER)).not.toEqual(busy.answer(NUMBER));
  });

  it('has every nature, distinct ids, a few long searches and about three cards a number', () => {
    const answers = NUMBERS.map(createMarket().answer);
    const listings = answers.flatMap((answer) => answer.listings);
    expect(new Set(listings.map(({ nature }) => nature))).toEqual(
      new Set(NATURES.slice(0, NATURES.indexOf('numberInField'))),
    );
    expect(new Set(listings.map(({ itemId }) => itemId)).size).toBe(listings.length);
    expect(new Set(answers.map(({ pages }) => pages))).toEqual(new Set([1, 2, 3]));
    expect(answers.flatMap(({ cardIds }) => cardIds).length / NUMBERS.length).toBeCloseTo(3, 0);
  });

  it('keeps bait plain as days pass: above the minimum price and far below four genuine offers', () => {
    const market = createMarket();
    market.advance(10);
    const baited = NUMBERS.map(market.answer).filter((answer) => first(answer, 'bait'));
    expect(baited.length).toBeGreaterThan(20);
    for (const answer of baited) {
      expect(answer.sellers).toBeGreaterThanOrEqual(4);
      expect(first(answer, 'bait').price).toBeGreaterThan(1000);
      expect(first(answer, 'bait').price).toBeLessThan(0.2 * Number(answer.minPrice));
    }
  });

  it('hides late words past character 300 of the card', () => {
    const market = stocked({ usedLate: 1, analogLate: 1 });
    const answer = market.answer(NUMBER);
    const description = (nature) => market.listing(first(answer, nature).itemId)?.description;
    expect(description('usedLate')?.indexOf('б/у')).toBeGreaterThan(300);
    expect(description('analogLate')?.indexOf('ан\u0061лог')).toBeGreaterThan(300);
    expect(market.respond(search(NUMBER)).body).not.toMatch(/б\/у|ан\u0061лог/);
  });

  it('refuses a stock without a certain answer', () => {
    expect(() => stocked({ genuine: 3, bait: 1 }).answer(NUMBER)).toThrow('bait needs 4 genuine');
    expect(() => stocked({ genuin: 3 }).answer(NUMBER)).toThrow('"genuin" is not one of');
  });

  it('gives two numbers one listing when they share it', () => {
    const market = stocked({ genuine: 2 }, { shared: [[NUMBER, '51117294477']] });
    const other = idsIn(market.answer('51117294477'));
    expect(idsIn(market.answer(NUMBER)).filter((id) => other.includes(id))).toHaveLength(1);
  });

  it('shows every outcome on the demo list in fewer than 80 requests', () => {
    const answers = DEMO_LIST.map(createMarket().answer);
    const outcome = ({ listings, offers }) =>
      listings.length === 0 ? 'no results' : offers === 0 ? 'filtered out' : offers < 3 ? 'too few' : 'priced';
    expect(new Set(answers.map(outcome)).size).toBe(4);
    expect(answers.map(({ pages }) => pages)).toContain(2);
    expect(answers.reduce((sum, { pages, cardIds }) => sum + pages + cardIds.length, 0)).toBeLessThan(80);
  });
});

describe('answers', () => {
  it('read no card when snippets give fewer than three offers, a repeat being none', () => {
    const answer = stocked({ genuine: 1, usedOnCard: 1, repeat: 2, used: 3 }).answer(NUMBER);
    expect(answer).toMatchObject({ state: 'REJECTED_BY_MIN_COUNT', offers: 2, cardIds: [] });
  });

  it('stay done when cards leave too few', () => {
    const answer = stocked({ genuine: 1, repeat: 1, usedOnCard: 1, removed: 1, cheap: 1 }).answer(NUMBER);
    expect(answer).toMatchObject({ state: 'DONE', offers: 1, sellers: 1, minPrice: first(answer, 'genuine').price });
    expect(answer.cardIds).toHaveLength(4);
  });

  it('price a set by the piece', () => {
    const answer = stocked({ set: 1, price: 10_000 }).answer(NUMBER);
    expect(answer.listings[0].price).toBeGreaterThan(16_000);
    expect(answer.minPrice).toBeLessThan(12_000);
  });

  it('follow edits and days', () => {
    const market = stocked({ genuine: 5 });
    const [gone, ...live] = market.answer(NUMBER).cardIds;
    market.edit(gone, { removed: true });
    live.forEach((id, nth) => market.edit(id, { price: 5000 + 1000 * nth, views: 10 }));
    market.advance(2);
    const answer = market.answer(NUMBER);
    expect(answer).toMatchObject({ offers: 4, minPrice: 5000, medianPrice: 6500, cardIds: live });
    expect(answer.listings[0].viewsTotal).toBe(10 + 2 * Number(market.listing(live[0])?.viewsPerDay));
    expect(market.respond(`/${gone}`).status).toBe(404);
  });

  it('change over a week: listings come and go, prices move and a counter falls', () => {
    const market = createMarket();
    const read = () => NUMBERS.slice(0, 100).flatMap((number) => market.answer(number).listings);
    const before = new Map(read().map((listing) => [listing.itemId, listing]));
    market.advance(7);
    const after = read();
    const stayed = after.filter(({ itemId }) => before.has(itemId));
    expect(stayed.length).toBeLessThan(Math.min(before.size, after.length));
    expect(
      stayed.some(({ itemId, price, nature }) => nature === 'genuine' && price !== before.get(itemId)?.price),
    ).toBe(true);
    expect(
      stayed.some(({ itemId, viewsTotal }) => (viewsTotal ?? Infinity) < (before.get(itemId)?.viewsTotal ?? 0)),
    ).toBe(true);
  });
});

describe('pages', () => {
  it.each(LAYOUTS)('list the results of the answer, fifty at a time, in layout %s', (layout) => {
    const market = stocked({ genuine: 130 }, { layout });
    const pages = [1, 2, 3].map((page) => market.respond(search(NUMBER, page)));
    expect(pages.flatMap(idsOn)).toEqual(idsIn(market.answer(NUMBER)));
    expect(pages.map(({ body }) => body.includes('nextPage'))).toEqual([true, true, false]);
  });

  it('surround results with listings that are none', () => {
    const page = stocked({ genuine: 3, carousel: true, otherCities: true }).respond(search(NUMBER));
    expect(page.body).toMatch(/catalog-serp.*itemsCarousel.*extraTitle.*nextPage/);
    const empty = stocked({ substitutes: true }).respond(search(NUMBER));
    expect(idsOn(empty)).toHaveLength(50);
    expect(empty.body).not.toContain('catalog-serp');
  });

  it('serve a card by its id, and by its address even on a market that was never searched', () => {
    const market = createMarket();
    const id = market.spareItemId();
    const { status, headers } = market.respond(`/${id}`);
    expect(status).toBe(301);
    expect(createMarket().respond(headers.location).body).toContain(`<!-- -->${id}`);
    expect(market.respond('/1234567890').status).toBe(404);
  });
});
