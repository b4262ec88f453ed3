import { NO_PART_FIELDS } from '@zamer/domain';
import { render } from '@zamer/messages';

import { judge as judgeDossiers } from '../src/index.ts';

export const NUMBER = '7Q5 412 877';

export const SETTINGS = {
  minPrice: null,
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
    ...NO_PART_FIELDS,
    ...fields,
  }));
}

const inEnglish = (text) => text && render(text, 'en');

/** A listing may also carry its dossier's `reading`, `review`, `correction` and `sellerCorrection`. `part` may be a bare number. */
export function judgeRaw(listings, settings = {}, part = NUMBER) {
  const dossiers = snippets(...listings).map(
    ({ reading = null, review = null, correction = null, sellerCorrection = null, correctedAtPrice, ...snippet }) => ({
      snippet,
      correctedAtPrice,
      reading,
      review,
      correction,
      sellerCorrection,
    }),
  );
  const facts = typeof part === 'string' ? { articulum: part } : part;
  return judgeDossiers({ articulum: NUMBER, brand: null, aliases: [], cost: null, ...facts }, dossiers, {
    ...SETTINGS,
    ...settings,
  });
}

export const judge = (...args) =>
  judgeRaw(...args).map((judgement) => ({
    ...judgement,
    evidence: inEnglish(judgement.evidence),
    grounds: inEnglish(judgement.grounds),
  }));

/** `confirmed`, `kept`, or the reason for a rejection. */
export const verdicts = (...args) =>
  judge(...args).map(({ reason, confirmed }) => reason ?? (confirmed ? 'confirmed' : 'kept'));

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
    reserved: false,
    ...fields,
  },
});

export const judgeBoth = (listings, readings, ...rest) =>
  judge(
    listings.map((listing, at) => ({ ...listing, reading: readings[at] })),
    ...rest,
  );
