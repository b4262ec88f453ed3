import { freezeSettings, FROM_MEMORY, NO_CARD, NO_SNIPPET, parseSettings, policyOf } from '@zamer/domain';

import { appraise } from '../src/index.ts';

const NOW = Date.parse('2026-06-10T00:00:00Z');
export const daysAgo = (days) => new Date(NOW - days * 86_400_000);
export const SETTINGS = freezeSettings(parseSettings({}));
export const fresh = (cards) => policyOf({ subject: { kind: 'full' }, settings: SETTINGS, options: { cards } });
const GENUINE = { partNumber: '7Q5412877', originality: 'original', manufacturer: 'VAG', condition: 'new' };

/** A listing is a snippet's fields, and perhaps `card` (null when removed) as read `readDays` ago, and its `views` a day. */
export function evidenceOf(listings, more = {}) {
  const snippets = listings.map(({ card: _card, readDays: _days, views: _views, ...fields }, index) => ({
    ...NO_SNIPPET,
    ...GENUINE,
    itemId: String(index + 1),
    title: 'Насос 7Q5412877',
    sellerId: `shop${index}`,
    ...fields,
  }));
  const cards = listings.flatMap(({ card, readDays = 0, views }, index) => {
    const { itemId, title, price } = snippets[index];
    const latest = {
      id: itemId,
      readAt: daysAgo(readDays),
      card: card && { ...NO_CARD, itemId, title, price, ...(views && { viewsTotal: 100 + views }), ...card },
    };
    const earlier = views ? [{ readAt: daysAgo(readDays + 1), price, viewsTotal: 100, viewsToday: 0 }] : [];
    return card === undefined ? [] : [[itemId, { latest, earlier, removedTwice: false }]];
  });
  return {
    articulum: '7Q5412877',
    facts: {},
    scope: 'site /all default 10',
    searchedAt: daysAgo(0),
    complete: true,
    sightings: snippets.map((snippet) => ({ snippet, seenAt: more.searchedAt ?? daysAgo(0) })),
    cards: new Map(cards),
    failedCards: new Set(),
    corrections: new Map(),
    sellerCorrections: new Map(),
    reviewOf: () => null,
    earlier: null,
    ...more,
  };
}

export const termsOf = (more = {}) => ({
  ...SETTINGS,
  criteria: SETTINGS,
  policy: FROM_MEMORY,
  startedAt: daysAgo(0),
  newsSince: daysAgo(0),
  onlyItems: null,
  ...more,
});

export const conclude = (listings, evidence = {}, terms = {}) =>
  appraise(evidenceOf(listings, evidence), termsOf(terms));
export const figuresOf = (...given) => conclude(...given).appraisal.figures;
export const priced = (...prices) => prices.map((price) => ({ price }));
