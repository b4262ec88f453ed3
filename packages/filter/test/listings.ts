import { judgeCards, judgeSnippets } from '../src/index.ts';

export const NUMBER = '7Q5 412 877';

export const SETTINGS = {
  minPrice: 1000,
  minSellerReviews: 0,
  priceValidation: true,
  priceFloorRatio: 0.4,
  requireArticulum: true,
  vocabulary: { words: [], brands: [], sellers: [] },
};

export function snippets(...listings) {
  return listings.map((fields, index) => ({
    itemId: String(index + 1),
    path: null,
    title: 'Насос 7Q5412877',
    price: 30_000,
    priceUnit: null,
    description: null,
    sellerName: null,
    sellerId: null,
    sellerRating: null,
    sellerReviews: null,
    location: null,
    publishedText: null,
    publishedAt: null,
    promoted: false,
    ...fields,
  }));
}

export const judge = (listings, settings = {}, articulum = NUMBER) =>
  judgeSnippets(articulum, snippets(...listings), { ...SETTINGS, ...settings });

export const reasons = (...args) => judge(...args).map(({ reason }) => reason);

export const priced = (...prices) => prices.map((price) => ({ price }));

export const read = (fields = {}) => ({
  status: 'success',
  card: {
    title: null,
    price: null,
    priceUnit: null,
    description: null,
    characteristics: {},
    sellerName: null,
    sellerId: null,
    sellerReviews: null,
    ...fields,
  },
});

/** Judges the snippets, and then their cards. */
export function judgeBoth(listings, readings, settings = {}, articulum = NUMBER) {
  const judgements = judge(listings, settings, articulum);
  const carded = snippets(...listings).map((snippet, at) => ({
    snippet,
    judgement: judgements[at],
    reading: readings[at] ?? null,
  }));
  return judgeCards(articulum, carded, { ...SETTINGS, ...settings });
}
