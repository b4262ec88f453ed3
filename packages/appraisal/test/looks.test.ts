import { freezeSettings, lookPolicy, NO_CARD, NO_SNIPPET, parseSettings } from '@zamer/domain';
import { expect, test } from 'vitest';

import { appraise } from '../src/index.ts';

const daysAgo = (days) => new Date(Date.parse('2026-06-10T00:00:00Z') - days * 86_400_000);
const SETTINGS = freezeSettings(parseSettings({}));
const GENUINE = { partNumber: '7Q5412877', originality: 'original', manufacturer: 'VAG', condition: 'new' };

/** An advert has a `price` now, and its card may have been read `read` days ago, at the price `was`. Returns the ids that a look reads. */
function cardsOfLook(adverts, { forDemand = false, facts = {} } = {}) {
  const snippets = adverts.map(({ price, description = null }, index) => {
    const itemId = String(index + 1);
    return {
      ...NO_SNIPPET,
      ...GENUINE,
      itemId,
      price,
      description,
      title: 'Насос 7Q5412877',
      sellerId: `shop${itemId}`,
    };
  });
  const cards = new Map();
  const read = (itemId, days, price) => {
    const card = { ...NO_CARD, itemId, price, description: adverts[itemId - 1].onCard ?? null };
    cards.set(itemId, { latest: { id: itemId, readAt: daysAgo(days), card }, earlier: [], removedTwice: false });
  };
  for (const [index, advert] of adverts.entries())
    if (advert.read) read(String(index + 1), advert.read, advert.was ?? advert.price);
  const now = daysAgo(0);
  const evidence = {
    articulum: '7Q5412877',
    facts,
    scope: 'site /all default 10',
    searchedAt: now,
    complete: true,
    sightings: snippets.map((snippet) => ({ snippet, seenAt: now })),
    cards,
    failedCards: new Set(),
    corrections: new Map(),
    sellerCorrections: new Map(),
    reviewOf: () => null,
    earlier: null,
  };
  const terms = {
    ...SETTINGS,
    criteria: SETTINGS,
    policy: lookPolicy(forDemand),
    startedAt: now,
    newsSince: now,
    onlyItems: null,
  };
  const fetched = [];
  for (;;) {
    const { wantedCards, appraisal } = appraise(evidence, terms);
    if (wantedCards.length === 0) return appraisal.figures.marketVerified ? fetched : 'unverified';
    for (const itemId of wantedCards) read(itemId, 0, adverts[itemId - 1].price);
    fetched.push(...wantedCards);
  }
}

const KNOWN = { price: 9000, read: 20 };

test.each([
  [
    'nothing, where the advert that sets the price is as it was',
    [KNOWN, { price: 9500 }, { price: 9900, read: 5, was: 9700 }],
    [],
  ],
  [
    'nothing, where a cheaper advert is known to be used',
    [{ price: 8500, read: 9, onCard: 'Деталь б/у, с разбора' }, KNOWN],
    [],
  ],
  ['a new advert that is cheaper', [KNOWN, { price: 8700 }], ['2']],
  ['an advert whose price has changed', [{ ...KNOWN, was: 9400 }, { price: 9500 }], ['1']],
  ['an unchanged card once in a long while', [{ ...KNOWN, read: 50 }, { price: 9500 }], ['1']],
  [
    'past an advert that is only to order',
    [{ price: 8500, read: 3, description: 'Под заказ, 14 дней' }, { price: 9500 }],
    ['2'],
  ],
])('a look reads %s', (_, adverts, expected) => {
  expect(cardsOfLook(adverts)).toEqual(expected);
});

test("a look reads past the dealer's own advert, to the one that sets the market price", () => {
  expect(cardsOfLook([KNOWN, { price: 9500 }, { price: 9900 }], { facts: { ownItemIds: ['1'] } })).toEqual(['2']);
});

test('a part that matters keeps two rates of views, from cards that were read before', () => {
  const adverts = (read) => [{ ...KNOWN, read: 3 }, { price: 9500 }, { price: 9900, read }];
  expect([10, 14].map((read) => cardsOfLook(adverts(read), { forDemand: true }))).toEqual([[], ['3']]);
});
