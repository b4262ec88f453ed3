export type Stage = 'price_filter' | 'mechanical' | 'ai' | 'card';

/** A listing after judging. `stage`, `reason` and `evidence` are null for a kept one. */
export interface Judgement {
  itemId: string;
  keep: boolean;
  stage: Stage | null;
  /** A stable code: a key of `REASONS`. */
  reason: string | null;
  /** The words or figures that decided it. */
  evidence: string | null;
  /** The card's price once a card was read, and the snippet's until then. */
  price: number | null;
  /** How many pieces the price buys. */
  pieces: number;
  /** The price of one piece, which all statistics use. */
  unitPrice: number | null;
  /** Tells sellers apart. An unknown seller is taken to be one of a kind. */
  sellerKey: string;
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
  minPrice: number;
  minSellerReviews: number;
  priceValidation: boolean;
  priceFloorRatio: number;
  requireArticulum: boolean;
  vocabulary: UserVocabulary;
}
