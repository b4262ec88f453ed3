import type { State } from './articulum.ts';
import type { Demand, Movement } from './demand.ts';
import type { OfferSummary, Stage } from './verdict.ts';
import type { Card } from './listing.ts';

export type RunKind = 'full' | 'reparse' | 'refilter';

export type RunStatus = 'running' | 'paused' | 'cancelled' | 'finished';

/** What a dealer should make of an articulum. An incomplete search can go with any of these. */
export const OUTCOMES = ['priced', 'too_few', 'all_filtered', 'no_results', 'failed', 'pending'] as const;

export type ArticulumOutcome = (typeof OUTCOMES)[number];

export type IncompleteReason = 'max_pages' | 'nothing_new' | 'shortfall';

export type CardStatus = 'pending' | 'success' | 'unavailable' | 'error';

export interface RunReport {
  id: string;
  kind: RunKind;
  /** The list's file name, or what else the run was made from. */
  name: string;
  status: RunStatus;
  /** ISO 8601, like every time in a report. */
  createdAt: string;
  /** Headers of the user's other columns, in order. */
  columns: string[];
  minOffers: number;
  /** From the sandbox: every figure is made up. */
  demo: boolean;
}

/** A card's reading, and how it moved since the reading before. */
export interface ReadingReport extends Movement {
  /** Null when no card was asked for. */
  cardStatus: CardStatus | null;
  cardFailure: string | null;
  /** When the card was read; earlier than the run if the reading was carried into it. */
  readAt: string | null;
  card: Card | null;
}

export interface ListingReport extends ReadingReport {
  itemId: string;
  url: string;
  title: string;
  price: number | null;
  pieces: number;
  unitPrice: number | null;
  /** Null until the listing is judged. */
  keep: boolean | null;
  stage: Stage | null;
  reason: string | null;
  evidence: string | null;
  repeatOf: string | null;
  verified: boolean;
  /** Not among this articulum's results in the run before. */
  appeared: boolean;
  snippet: string | null;
  sellerName: string | null;
  sellerReviews: number | null;
  location: string | null;
}

/** An offer of the run before that is no longer on the site. */
export interface GoneListing {
  itemId: string;
  url: string;
  title: string;
  price: number | null;
}

/** An articulum's prices and demand, beside those of the run before. */
export interface Figures extends Omit<OfferSummary, 'cheapestItemId'>, Demand {
  cheapestUrl: string | null;
  previousMinPrice: number | null;
  previousMedianPrice: number | null;
}

/** One line of the summary. */
export interface ArticulumSummary extends Figures {
  /** As the user wrote it. */
  articulum: string;
  /** The place in the run's list, from 1. */
  position: number;
  state: State;
  outcome: ArticulumOutcome;
  incomplete: boolean;
  incompleteReason: IncompleteReason | null;
  failure: string | null;
  /** The user's other cells, in the order of `RunReport.columns`. */
  cells: string[];
  /** Main search results, kept or not. */
  found: number;
  /** How many matches the site claimed. */
  claimed: number | null;
  /** How many kept listings are new since the run before, and how many of its offers went. */
  appeared: number;
  went: number;
}

export interface ArticulumReport extends ArticulumSummary {
  listings: ListingReport[];
  gone: GoneListing[];
}

/** A card asked for by id that belongs to none of the run's articulums. */
export interface ItemReport extends ReadingReport {
  itemId: string;
  url: string;
  title: string | null;
  price: number | null;
}

/** Rows arrive in batches from the database, so a report of any size takes bounded memory. */
export interface Report {
  run: RunReport;
  /** With `summaryOnly` their listings may be left empty, which saves reading them. */
  articulums(options?: { summaryOnly: boolean }): AsyncIterable<ArticulumReport>;
  items(): AsyncIterable<ItemReport>;
}
