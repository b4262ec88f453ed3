import { certaintyOf, FROM_MEMORY, policyOf } from '@zamer/domain';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

import { appraise } from '../src/index.ts';
import { conclude, daysAgo, evidenceOf, figuresOf, fresh, priced, SETTINGS, termsOf } from './evidence.ts';

test("a later search's price wins over an old card's, which is then no longer taken as verified", () => {
  const { appraisal, wantedCards } = conclude(
    [{ price: 12_000, card: { price: 8000 }, readDays: 150 }],
    {},
    { policy: { ...FROM_MEMORY, cards: 'all' } },
  );
  expect(appraisal.figures).toMatchObject({ minPrice: 12_000, unverifiedOffers: 1 });
  expect(wantedCards).toEqual(['1']);
  expect(figuresOf([{ price: 12_000, card: { price: 8000 } }])).toMatchObject({ minPrice: 8000, unverifiedOffers: 0 });
});

test('a listing that a search shows again is not held to the 404 of its old card', () => {
  expect(figuresOf([{ price: 9000, card: null, readDays: 3 }]).offers).toBe(1);
  expect(figuresOf([{ price: 9000, card: null }]).offers).toBe(0);
});

test('a listing that is missing from an incomplete search has neither gone nor appeared', () => {
  const before = conclude([{ itemId: '9', sellerId: 'other', price: 9000 }]).appraisal;
  const earlier = (complete) => ({ ...before, complete, offers: new Map([['9', { url: '/9', title: 'Насос' }]]) });
  const compare = (complete) => conclude(priced(9000), { complete, earlier: earlier(complete) }).appraisal;
  expect(compare(true)).toMatchObject({ figures: { appeared: 1, went: 1, wentThisWeek: 1 }, gone: [{ itemId: '9' }] });
  expect(compare(false)).toMatchObject({ figures: { appeared: 0, went: 0 }, gone: [] });
});

test('says how many listings MIN_PRICE alone removed, and from what price', () => {
  const listings = [...priced(850, 900, 920, 950, 990, 1900), { price: 500, title: 'Насос 7Q5412877 б/у' }];
  const criteria = { ...SETTINGS, filter: { ...SETTINGS.filter, minPrice: 1000 } };
  expect(figuresOf(listings, {}, { criteria })).toMatchObject({
    minPrice: 1900,
    belowMinPrice: 5,
    belowMinPriceFrom: 850,
  });
});

describe('margins', () => {
  const market = [
    { price: 9000, originality: null, manufacturer: null },
    { price: 9500, description: 'Под заказ, срок 14 дней' },
    { price: 10_500, sellerId: 'mine' },
    { price: 10_000, description: 'В наличии', card: {} },
    { price: 12_000 },
  ];
  const shop = { ownSellers: ['mine'], feePercent: 5, deliveryCost: 300 };

  test('stand on the cheapest confirmed offer of another seller that is not to order', () => {
    const { appraisal, listings } = conclude(market, { facts: { cost: 7000 } }, { shop });
    expect(appraisal.figures).toMatchObject({
      minPrice: 9000,
      minPriceConfirmed: false,
      confirmedMinPrice: 9500,
      inStockMinPrice: 10_000,
      marketPrice: 10_000,
      margin: 3000,
      netMargin: 2200,
      marginPercent: 22,
      rivals: 4,
      ownPrice: 10_500,
      ownRank: 2,
      undercutBy: 500,
    });
    expect(listings.map(({ doubt }) => doubt)).toEqual([1000, null, null, null, null]);
  });

  test('are sure only with the card read, the search complete, and both within eight days', () => {
    const part = { ...figuresOf(market, {}, { shop }), incomplete: false };
    const certainty = (change, days = 0) => certaintyOf({ ...part, ...change }, daysAgo(-days));
    expect([
      certainty({}),
      certainty({}, 9),
      certainty({ incomplete: true }),
      certainty({ marketVerified: false }),
    ]).toEqual(['sure', 'old', 'doubtful', 'doubtful']);
  });
});

/** Reads what `appraise` wants until it wants nothing. `cards` are what each listing's page would say. */
function readThrough(listings, cards, choice) {
  const known = listings.map((listing) => ({ ...listing }));
  for (let requests = 0; ;) {
    const { wantedCards, appraisal } = conclude(known, {}, { policy: fresh(choice), minOffers: 1 });
    if (wantedCards.length === 0) return { ...appraisal.figures, requests };
    for (const itemId of wantedCards) known[itemId - 1].card = cards[itemId - 1];
    requests += wantedCards.length;
  }
}

test('a reparse of the cheapest cards reads again one that was missing, if it could set the minimum', () => {
  const policy = policyOf({ subject: { kind: 'reparse' }, settings: SETTINGS, options: { cards: 'cheapest' } });
  const wanted = (price) => {
    const evidence = evidenceOf([
      { price, card: null, readDays: 3 },
      { price: 10_000, card: {} },
    ]);
    for (const sighting of evidence.sightings) sighting.seenAt = daysAgo(5);
    return appraise(evidence, termsOf({ policy })).wantedCards;
  };
  expect([wanted(9000), wanted(11_000)]).toEqual([['1'], []]);
});

test('`cheapest` finds the minimum that `all` verifies, with no more requests', () => {
  const card = fc.constantFrom({}, {}, {}, null, { description: 'Деталь б/у, с разбора' });
  const listing = fc.record({ price: fc.integer({ min: 8000, max: 14_000 }), card });
  fc.assert(
    fc.property(fc.array(listing, { minLength: 1, maxLength: 8 }), (market) => {
      const [listings, cards] = [market.map(({ price }) => ({ price })), market.map((each) => each.card)];
      const [all, cheapest] = ['all', 'cheapest'].map((choice) => readThrough(listings, cards, choice));
      expect([cheapest.minPrice, cheapest.confirmedMinPrice]).toEqual([all.minPrice, all.confirmedMinPrice]);
      expect(cheapest.requests).toBeLessThanOrEqual(all.requests);
    }),
    { seed: 16, numRuns: 60 },
  );
  expect(readThrough(priced(9000, 9100, 9200), [null, {}, {}], 'cheapest')).toMatchObject({
    minPrice: 9100,
    requests: 2,
  });
});

test('the same evidence gives the same conclusion, and is left as it was', () => {
  const evidence = evidenceOf([{ price: 9000, card: {} }, { price: 9900, card: null }, { price: 100 }]);
  const copy = structuredClone({ ...evidence, reviewOf: null });
  expect(appraise(evidence, termsOf())).toEqual(appraise(evidence, termsOf()));
  expect({ ...evidence, reviewOf: null }).toEqual(copy);
});
