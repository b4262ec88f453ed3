import { type Judgement, type OfferSummary, quartiles, roundToKopeck, type Snippet } from '@zamer/domain';
import { isKnownSeller } from './sellers.ts';
import { wordsOf } from './text.ts';

export type Offer = Judgement & { unitPrice: number };

const isOffer = (judgement: Judgement): judgement is Offer => judgement.keep && judgement.unitPrice !== null;

/** Ties go by id, so that the order of the search results decides nothing. */
function cheapestFirst(a: Offer, b: Offer): number {
  return a.unitPrice - b.unitPrice || Number(a.itemId > b.itemId) - Number(a.itemId < b.itemId);
}

/** Shops post one advert in many towns, shuffling its title or adding the town to it. */
function titleKey({ title, location }: Snippet): string {
  const town = new Set(wordsOf(location ?? ''));
  return [...new Set(wordsOf(title))]
    .filter((word) => !town.has(word))
    .sort()
    .join(' ');
}

/** Kept listings all offer one part, so a seller's second with the same title or the same price is a repeat. */
export function markRepeats(listings: readonly { snippet: Snippet; judgement: Judgement }[]): Judgement[] {
  const offers = listings
    .flatMap(({ snippet, judgement }) =>
      isOffer(judgement) && isKnownSeller(judgement.sellerKey) ? [{ snippet, offer: judgement }] : [],
    )
    .sort((a, b) => cheapestFirst(a.offer, b.offer));
  const counted = new Map<string, string>();
  const repeats = new Map<Judgement, string>();
  for (const { snippet, offer } of offers) {
    const marks = [`${offer.sellerKey}\ntitle ${titleKey(snippet)}`, `${offer.sellerKey}\nprice ${offer.unitPrice}`];
    const first = marks.map((mark) => counted.get(mark)).find((itemId) => itemId !== undefined);
    if (first !== undefined) repeats.set(offer, first);
    for (const mark of marks) if (!counted.has(mark)) counted.set(mark, first ?? offer.itemId);
  }
  return listings.map(({ judgement }) => ({ ...judgement, repeatOf: repeats.get(judgement) ?? null }));
}

export function summariseOffers(judgements: readonly Judgement[]): OfferSummary {
  const offers = judgements
    .filter(isOffer)
    .filter((offer) => offer.repeatOf === null)
    .sort(cheapestFirst);
  const prices = offers.map((offer) => offer.unitPrice);
  const cuts = prices.length === 0 ? [] : quartiles(prices);
  const [lowerQuartile = null, medianPrice = null, upperQuartile = null] = cuts.map((cut) =>
    Math.min(Math.max(roundToKopeck(cut), prices[0]!), prices.at(-1)!),
  );
  return {
    offers: offers.length,
    sellers: new Set(offers.map((offer) => offer.sellerKey)).size,
    unverifiedOffers: offers.filter((offer) => !offer.verified).length,
    minPrice: prices[0] ?? null,
    lowerQuartile,
    medianPrice,
    upperQuartile,
    maxPrice: prices.at(-1) ?? null,
    cheapestItemId: offers[0]?.itemId ?? null,
  };
}
