import type { CardStatus, GoneListing, IncompleteReason } from './appraisal.ts';
import type { State } from './articulum.ts';
import type { Certainty } from './decide.ts';
import type { Movement } from './demand.ts';
import type { Departure } from './departures.ts';
import type { Figures } from './figures.ts';
import type { Card, PartFields } from './listing.ts';
import type { PartMark, SupplierOffer } from './sources.ts';
import type { Availability, Stage } from './verdict.ts';

export type RunKind = 'full' | 'reparse' | 'refilter' | 'check' | 'watch';

export type RunStatus = 'running' | 'paused' | 'cancelled' | 'finished';

/** What a dealer should make of an articulum. An incomplete search can go with any of these. */
export const OUTCOMES = ['priced', 'too_few', 'all_filtered', 'no_results', 'failed', 'pending'] as const;

export type ArticulumOutcome = (typeof OUTCOMES)[number];

export interface RunReport {
  id: string;
  kind: RunKind;
  /** The list's file name, or what else the run was made from. */
  name: string;
  status: RunStatus;
  /** ISO 8601, like every time in a report. */
  createdAt: string;
  /** A finished report never changes, so its prices are as old as they were then. */
  finishedAt: string | null;
  /** Headers of the user's other columns, in order. */
  columns: string[];
  minOffers: number;
  /** The SEARCH_PATH of its searches. A reparse of several regions names them all, separated by commas. */
  region: string;
  /** Of a table's download: its conditions in words, and how many rows it has without them. */
  narrowed?: { conditions: string[]; total: number };
  /** Sheets and rows of the list's file that are not in the run. */
  leftOut: string[];
  /** From the sandbox: every figure is made up. */
  demo: boolean;
}

/** A card's reading, and how it moved since the readings before. */
export interface ReadingReport extends Movement {
  /** Null when no card was asked for. */
  cardStatus: CardStatus | null;
  cardFailure: string | null;
  /** When the card was read; earlier than the run if the reading was taken from earlier work. */
  readAt: string | null;
  card: Card | null;
}

export interface ListingReport extends ReadingReport, PartFields {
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
  /** This and `grounds` are in the language that the report was read in. */
  evidence: string | null;
  confirmed: boolean;
  grounds: string | null;
  /** The seller's own words in the evidence or the grounds. */
  decidingWords: string | null;
  availability: Availability | null;
  own: boolean;
  repeatOf: string | null;
  verified: boolean;
  /** Not among this articulum's results in the run before. */
  appeared: boolean;
  /** The later of its search and its card. */
  observedAt: string;
  snippet: string | null;
  sellerId: string | null;
  /** Names the seller in corrections. Null until the listing is judged. */
  sellerKey: string | null;
  sellerName: string | null;
  sellerReviews: number | null;
  location: string | null;
}

/** One line of the summary. */
export interface ArticulumSummary extends Figures {
  /** As the user wrote it. */
  articulum: string;
  /** These four are from the list's columns. */
  brand: string | null;
  name: string | null;
  stock: number | null;
  aliases: string[];
  /** Whose `cost` it is, or null for the dealer's own, and when that list was loaded. */
  supplier: string | null;
  costListedAt: string | null;
  ownCost: number | null;
  /** The best first. */
  supplierOffers: SupplierOffer[];
  certainty: Certainty;
  /** The place in the run's list, from 1. */
  position: number;
  state: State;
  outcome: ArticulumOutcome;
  incomplete: boolean;
  incompleteReason: IncompleteReason | null;
  /** For programs: a code, and then `failureDetail`, which is for people. */
  failure: string | null;
  failureDetail: string | null;
  /** The user's other cells, in the order of `RunReport.columns`. */
  cells: string[];
  /** Main search results, kept or not. */
  found: number;
  /** How many matches the site claimed. */
  claimed: number | null;
}

export interface ArticulumReport extends ArticulumSummary {
  listings: ListingReport[];
  gone: GoneListing[];
  departures: Departure[];
}

/** A part's current state, with the cells of the dealer's own line or else the best supplier's. */
export interface PartSummary extends ArticulumSummary {
  partId: string;
  /** Normalised. With `brandKey` it names the part. */
  number: string;
  /** Empty unless the number is a supplier's own. */
  brandKey: string;
  columns: string[];
  mark: PartMark | null;
  /** When the state last changed, by a run or by a person's act. */
  changedAt: string;
}

export interface PartReport extends PartSummary, ArticulumReport {}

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
