import type { Text } from '@zamer/messages';

import type { ArticulumOutcome, RunKind } from './report.ts';
import type { Hold } from './status.ts';

export interface RunName {
  id: string;
  kind: RunKind;
  name: string;
}

export interface FinishedRun extends RunName {
  total: number;
  outcomes: Record<ArticulumOutcome, number>;
  /** Searches that were not read to their end. */
  incomplete: number;
  failedCards: number;
}

/** A part's cheapest confirmed offer, beside the one that was last told. */
export interface PriceChange {
  articulum: string;
  brand: string | null;
  price: number;
  /** Null, like `percent`, for a first offer. */
  previousPrice: number | null;
  percent: number | null;
}

/** Another seller's confirmed offer is below the dealer's own. */
export interface Undercut {
  articulum: string;
  brand: string | null;
  ownPrice: number;
  marketPrice: number;
  percent: number;
}

/** An event lists the largest so many, which keeps it within what a webhook's receiver takes. */
export const DIGEST_ROWS = 200;

export interface HoldNote {
  reason: Hold['reason'];
  text: Text;
  /** The dashboard's page where a person can act. */
  path: string;
}

export interface PriceDigest {
  run: RunName;
  thresholdPercent: number;
  total: number;
  changes: PriceChange[];
  /** Only in watching's, which is one message a day. */
  undercuts?: Undercut[];
}

export type EventBody =
  | { type: 'run.finished'; data: { run: FinishedRun } }
  | { type: 'prices.changed'; data: PriceDigest }
  | { type: 'own.undercut'; data: { run: RunName; total: number; undercuts: Undercut[] } }
  | { type: 'person.needed'; data: { hold: HoldNote } }
  | { type: 'fleet.stalled'; data: { since: string; hold: HoldNote | null } }
  | { type: 'fleet.resumed'; data: { since: string } }
  | { type: 'alerts.test'; data: { trial: true } };

/** Its id is the same in every channel, and in every repeat. */
export type AlertEvent = EventBody & { id: string; timestamp: string };
