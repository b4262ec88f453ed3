import type { Text } from '@zamer/messages';

import type { CardReading, Snippet } from './listing.ts';
import type { ReviewVerdict } from './policy/review-gate.ts';

export type Stage = 'price_filter' | 'mechanical' | 'ai' | 'card' | 'user';

export type Availability = 'in_stock' | 'to_order';

/** What is being measured, as the dealer's list describes it. */
export interface Part {
  /** As the user wrote it. */
  articulum: string;
  /** A car maker or a supplier, as the user wrote it. */
  brand: string | null;
  /** Superseded numbers, which count as this one. */
  aliases: string[];
  /** What the dealer pays for one, in roubles. */
  cost: number | null;
}

/** The user's own verdict on one listing, for one part. */
export type Correction = 'keep' | 'reject';

/** The user's own verdict on a seller, for every part. */
export type SellerCorrection = 'block' | 'trust';

/** What one advert tells of its seller. It is read from that advert alone, so no verdict ever feeds another. */
export interface Testimony {
  sellerKey: string;
  /** A hash of the title, so that an advert that is posted in many towns counts once. */
  subject: number;
  goods: 'genuine' | 'copy' | 'used' | null;
  /** Hashes of its sentences that could sway a verdict. */
  sentences: number[];
}

/** All that is known of one listing. */
export interface Dossier {
  snippet: Snippet;
  /** Null when no card counts. A card's `price` is null when the snippet's is the newer one. */
  reading: CardReading | null;
  review: ReviewVerdict | null;
  correction: Correction | null;
  sellerCorrection: SellerCorrection | null;
  /** What the listing cost when the user corrected it. */
  correctedAtPrice?: number | null;
  /** Some of the seller's adverts, for any parts. */
  testimony?: readonly Testimony[];
}

/** A listing after judging. `reason` is null for a kept one, and so is `stage` unless the user kept it. */
export interface Judgement {
  itemId: string;
  keep: boolean;
  stage: Stage | null;
  /** A stable code: a `Reason` of `messages`. */
  reason: string | null;
  /** The words or figures that rejected it. */
  evidence: Text | null;
  /** Kept, and something positive shows it to be this very part, new and genuine, with nothing against it. */
  confirmed: boolean;
  /** For a kept listing: why it is confirmed, or why it is not. */
  grounds: Text | null;
  availability: Availability | null;
  /** The card's price once a card was read, and the snippet's until then. */
  price: number | null;
  /** How many pieces the price buys. */
  pieces: number;
  /** The price of one piece, which all statistics use. */
  unitPrice: number | null;
  /** Tells sellers apart. An unknown seller is taken to be one of a kind. */
  sellerKey: string;
  /** Where several accounts post one advert: the key of the first, as which they all count. */
  sameAs: string | null;
  /** For a kept listing that repeats the same seller's advert: the one that is counted. */
  repeatOf: string | null;
  /** A card was read and agreed. */
  verified: boolean;
}

/** Over kept listings, with repeats counted once and sets priced per piece. Prices are null without an offer. */
export interface OfferSummary {
  offers: number;
  sellers: number;
  /** Offers whose card was not read. */
  unverifiedOffers: number;
  minPrice: number | null;
  lowerQuartile: number | null;
  medianPrice: number | null;
  upperQuartile: number | null;
  maxPrice: number | null;
  cheapestItemId: string | null;
}

/** What a user adds to the built-in vocabulary. Plain data, so that a run can freeze it. */
export interface UserVocabulary {
  /** Words and phrases that reject a listing. */
  words: string[];
  /** More aftermarket makers. */
  brands: string[];
  /** Names or profile ids of sellers to ignore. */
  sellers: string[];
}

export interface FilterSettings {
  /** Null lets the floor follow the part. */
  minPrice: number | null;
  minSellerReviews: number;
  priceValidation: boolean;
  priceFloorRatio: number;
  requireArticulum: boolean;
  vocabulary: UserVocabulary;
}
