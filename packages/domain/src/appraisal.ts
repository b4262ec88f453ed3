import { type Demand, demandOf, type Movement, NO_MOVEMENT } from './demand.ts';
import type { Card, Snippet } from './listing.ts';
import { type Margins, marginsOf } from './margin.ts';
import type { Judgement, OfferSummary } from './verdict.ts';

export type CardStatus = 'pending' | 'success' | 'unavailable' | 'error';

/** `diverted`: the site answered for another query or category. */
export type IncompleteReason = 'max_pages' | 'nothing_new' | 'shortfall' | 'diverted';

/** A listing as one search showed it. */
export interface Sighting {
  snippet: Snippet;
  seenAt: Date;
}

/** A card as it stood at one time. A null card is a removed listing. */
export interface Reading {
  id: string;
  readAt: Date;
  card: Card | null;
}

/** All that an appraisal concluded of one listing. */
export interface Verdict extends Judgement, Movement {
  /** The dealer's own advert. */
  own: boolean;
  /** Not among the part's results in the appraisal before. */
  appeared: boolean;
  /** Null where no card counts or was asked for. */
  cardStatus: CardStatus | null;
  readingId: string | null;
  readAt: string | null;
}

/** Stored verdicts leave these out, and so do those that were stored before a field existed. */
export const VERDICT_DEFAULTS: Omit<Verdict, 'itemId' | 'sellerKey'> = {
  keep: false,
  stage: null,
  reason: null,
  evidence: null,
  confirmed: false,
  grounds: null,
  availability: null,
  price: null,
  pieces: 1,
  unitPrice: null,
  repeatOf: null,
  verified: false,
  own: false,
  appeared: false,
  cardStatus: null,
  readingId: null,
  readAt: null,
  ...NO_MOVEMENT,
};

export type StoredVerdict = Pick<Verdict, 'itemId' | 'sellerKey'> & Partial<Verdict>;

/** An offer of the appraisal before that is no longer on the site. */
export interface GoneListing {
  itemId: string;
  url: string;
  title: string;
  price: number | null;
}

/** Over kept listings, with repeats counted once. */
export interface Prices extends Omit<OfferSummary, 'cheapestItemId'> {
  cheapestUrl: string | null;
  confirmedOffers: number;
  confirmedMinPrice: number | null;
  confirmedMedianPrice: number | null;
  /** A confirmed offer stands at `minPrice`. */
  minPriceConfirmed: boolean;
  inStockMinPrice: number | null;
  /** How many listings MIN_PRICE alone removed, and the cheapest of them. */
  belowMinPrice: number;
  belowMinPriceFrom: number | null;
}

/** Beside the appraisal before, in the same scope. All are null or 0 unless `compared`. */
export interface Changes {
  compared: boolean;
  /** When the earlier figures were observed. */
  previousObservedAt: string | null;
  previousMinPrice: number | null;
  previousMedianPrice: number | null;
  previousConfirmedMinPrice: number | null;
  previousOffers: number | null;
  previousMarketPrice: number | null;
  previousOwnRank: number | null;
  /** How many kept listings are new, and how many offers went. */
  appeared: number;
  went: number;
}

export const NO_CHANGES: Changes = {
  compared: false,
  previousObservedAt: null,
  previousMinPrice: null,
  previousMedianPrice: null,
  previousConfirmedMinPrice: null,
  previousOffers: null,
  previousMarketPrice: null,
  previousOwnRank: null,
  appeared: 0,
  went: 0,
};

/** An appraisal's summary. Times are ISO 8601. */
export interface Figures extends Prices, Demand, Margins, Changes {
  /** The time of the search; with several, of the oldest. */
  measuredAt: string | null;
  /** The latest observation that counts, a search or a card. */
  observedAt: string | null;
  /** False where the run took everything from earlier work: "not read since `observedAt`". */
  observedAgain: boolean;
  /** The region and category that were searched, as SEARCH_PATH. */
  region: string | null;
  /** Offers that went in the seven days up to `observedAt`. Null until the part has been observed twice. */
  wentThisWeek: number | null;
}

/** The figures that are numbers, by which tables are sorted and filtered. */
export type Figure =
  | 'stock'
  | { [Name in keyof Figures]: Figures[Name] extends number | null ? Name : never }[keyof Figures];

const NO_DEMAND = demandOf([]);

/** A part that is not measured yet. It also fills in what a summary lacks for having been stored by an earlier release. */
export const NO_FIGURES: Figures = {
  offers: 0,
  sellers: 0,
  unverifiedOffers: 0,
  minPrice: null,
  lowerQuartile: null,
  medianPrice: null,
  upperQuartile: null,
  maxPrice: null,
  cheapestUrl: null,
  confirmedOffers: 0,
  confirmedMinPrice: null,
  confirmedMedianPrice: null,
  minPriceConfirmed: false,
  inStockMinPrice: null,
  belowMinPrice: 0,
  belowMinPriceFrom: null,
  ...NO_DEMAND,
  ...marginsOf([], {}, { ownSellers: [], feePercent: 0, deliveryCost: 0 }, NO_DEMAND),
  ...NO_CHANGES,
  measuredAt: null,
  observedAt: null,
  observedAgain: false,
  region: null,
  wentThisWeek: null,
};

export type MeasuredOutcome = 'priced' | 'too_few' | 'all_filtered' | 'no_results';

/** What was concluded of one part at one time. */
export interface Appraisal {
  outcome: MeasuredOutcome;
  figures: Figures;
  /** In the site's order. */
  verdicts: Verdict[];
  gone: GoneListing[];
  /** When each of the offers that `wentThisWeek` counts was missed. */
  goneTimes: string[];
}

/** A listing of a part's current state that is kept, or that only its card rejected, as it counts across parts. */
export interface CurrentListing {
  itemId: string;
  keep: boolean;
  /** Reading its card again could tell something. */
  watched: boolean;
  /** It has a reading, so its demand is being followed. */
  followed: boolean;
  own: boolean;
  /** It is its seller's cheapest offer of the part, and whether no other seller's is cheaper. */
  leadingOffer: boolean;
  cheapest: boolean;
  /** Its price over the part's median. */
  priceRatio: number | null;
  /** For an unconfirmed offer, the roubles by which confirming it would change the market price. */
  doubt: number | null;
  sellerKey: string;
  sellerName: string | null;
}

/** A listing as the LLM is shown it. */
export interface ReviewItem {
  itemId: string;
  title: string;
  text: string | null;
  price: number | null;
  /** Only in a review of what is not confirmed. */
  fields?: Record<string, string>;
  photos?: string[];
}

export function listingUrl(baseUrl: string, { itemId, path }: { itemId: string; path: string | null }): string {
  return baseUrl + (path?.startsWith('/') ? path : `/${itemId}`);
}
