import { type LatestViews, type Movement, NO_MOVEMENT } from './demand.ts';
import type { Departure } from './departures.ts';
import type { Figures } from './figures.ts';
import type { Card, Snippet } from './listing.ts';
import type { Judgement } from './verdict.ts';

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
export interface Verdict extends Judgement, Movement, LatestViews {
  /** The dealer's own advert. */
  own: boolean;
  /** Not among the part's results in the appraisal before. */
  appeared: boolean;
  /** Null where no card counts or was asked for. */
  cardStatus: CardStatus | null;
  readingId: string | null;
  readAt: string | null;
  /** Of a kept listing: the day since which it is known. */
  listedSince: string | null;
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
  sameAs: null,
  repeatOf: null,
  verified: false,
  own: false,
  appeared: false,
  cardStatus: null,
  readingId: null,
  readAt: null,
  latestViews: null,
  latestViewsToday: null,
  listedSince: null,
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

export type MeasuredOutcome = 'priced' | 'too_few' | 'all_filtered' | 'no_results';

/** What was concluded of one part at one time. */
export interface Appraisal {
  outcome: MeasuredOutcome;
  figures: Figures;
  /** In the site's order. */
  verdicts: Verdict[];
  gone: GoneListing[];
  /** Those of the last 90 days. */
  departures: Departure[];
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
