import type { Appraisal, Reading, ReviewItem, Sighting } from './appraisal.ts';
import type { Counter } from './demand.ts';
import type { ReviewVerdict } from './policy/review-gate.ts';
import type { Policy } from './run-plan.ts';
import type { Criteria, Shop } from './run-settings.ts';
import type { PartFacts } from './sources.ts';
import type { Correction, SellerCorrection, Testimony } from './verdict.ts';

/** An item's readings, as far back as demand looks. */
export interface CardHistory {
  latest: Reading;
  /** The successful ones before it, newest first. */
  earlier: Counter[];
  /** The two latest both found it removed. */
  removedTwice: boolean;
}

/** The same part in the same scope, as it was last concluded. */
export interface EarlierAppraisal extends Omit<Appraisal, 'outcome' | 'gone'> {
  complete: boolean;
  /** The address and title of each offer. */
  offers: ReadonlyMap<string, { url: string; title: string }>;
}

/** All that is known of one part: what the site showed, and what people decided. */
export interface Evidence {
  articulum: string;
  facts: PartFacts;
  scope: string;
  searchedAt: Date;
  complete: boolean;
  /** In the site's order, each listing once. */
  sightings: readonly Sighting[];
  cards: ReadonlyMap<string, CardHistory>;
  /** Items whose card this run has failed to read. */
  failedCards: ReadonlySet<string>;
  corrections: ReadonlyMap<string, Correction>;
  /** What each corrected listing cost at the time. */
  correctedAtPrices?: ReadonlyMap<string, number | null>;
  /** By seller key: what its adverts had told when the run began. */
  testimony?: ReadonlyMap<string, readonly Testimony[]>;
  /** By seller key. */
  sellerCorrections: ReadonlyMap<string, SellerCorrection>;
  reviewOf(item: ReviewItem): ReviewVerdict | null;
  earlier: EarlierAppraisal | null;
}

/** How the evidence is to be weighed. */
export interface Terms {
  criteria: Criteria;
  policy: Policy;
  /** For the listings' addresses. */
  baseUrl: string;
  minOffers: number;
  demandMinHours: number;
  shop: Shop;
  /** The policy's ages count back from here. */
  startedAt: Date;
  /** Observations from here on are news, and show changes. A refilter stands in for its source, and has that one's time. */
  newsSince: Date;
  /** Where given, no other card is asked for. */
  onlyItems: readonly string[] | null;
}
