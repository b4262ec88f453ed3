// Which prices the market bears out: those that several independent sellers ask, against those of the dearer ones.
import { type Judgement, roundToKopeck } from '@zamer/domain';

import { bisect } from './passage.ts';

export type Pricing = Pick<Judgement, 'price' | 'pieces' | 'unitPrice'>;

export const pricing = (price: number | null, pieces: number): Pricing => ({
  price,
  pieces,
  unitPrice: price !== null && price > 0 ? roundToKopeck(price / pieces) : null,
});

export interface Quote {
  /** The seller, or the first of the accounts that post one advert. */
  witness: string;
  /** How many accounts that is. */
  accounts: number;
  unitPrice: number;
  reviews: number | null;
}

/** Prices within this factor of each other are one cluster. */
const NEAR = 1.5;
/** A side is weighed by no more of its sellers than this. */
const HEARD = 100;
const REVIEWS_OF_A_SHOP = 10;

/** An account costs nothing to open, and reviews take months. */
const weightOf = ({ reviews }: Quote) => (reviews === null ? 0.5 : reviews >= REVIEWS_OF_A_SHOP ? 1 : 0.1);
const weigh = (quotes: Iterable<Quote>) => [...quotes].reduce((sum, quote) => sum + weightOf(quote), 0);

/** Each witness's lowest price, ascending: posting more adverts buys no more weight. */
export function lowestOfEach(quotes: readonly Quote[]): Quote[] {
  const sorted = quotes.toSorted(
    (a, b) => a.unitPrice - b.unitPrice || weightOf(a) - weightOf(b) || (a.witness < b.witness ? -1 : 1),
  );
  const heard = new Set<string>();
  return sorted.filter(({ witness }) => !heard.has(witness) && heard.add(witness));
}

/** The sellers near a price, and those beside whom it is under `ratio`. `quotes` are ascending. */
export function clustersAround(price: number, quotes: readonly Quote[], ratio: number) {
  const firstAbove = (bound: number) => bisect(quotes, ({ unitPrice }) => unitPrice <= bound);
  const [from, to, dear] = [firstAbove(price / NEAR), firstAbove(price * NEAR), firstAbove(price / ratio)];
  // Bait is posted at one price, so each price counts once.
  const near = new Map(quotes.slice(from, Math.min(to, dear, from + HEARD)).map((quote) => [quote.unitPrice, quote]));
  const dearer = quotes.length - dear;
  return {
    near: { sellers: near.size, weight: weigh(near.values()) },
    dearer: {
      sellers: dearer,
      weight: weigh(quotes.slice(dear, dear + HEARD)),
      price: quotes[dear + ((dearer - 1) >> 1)]?.unitPrice ?? 0,
    },
  };
}
