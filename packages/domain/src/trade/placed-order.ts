import type { Certainty } from '../decide.ts';
import type { OrderLine } from './basket.ts';

export const ORDER_STATES = ['open', 'received', 'dropped'] as const;

export type OrderState = (typeof ORDER_STATES)[number];

/** What was received counts as in stock until the next list of the stock says how it stands, but no longer than this. */
export const RECEIVED_COUNTS_DAYS = 30;

export interface SupplierLine extends OrderLine {
  /** As the supplier's own list names the part. */
  listedAs: { brand: string | null; name: string | null };
}

/** The line as it was ordered, beside the market of today. */
export interface PlacedLine extends SupplierLine {
  marketPriceNow: number | null;
  certaintyNow: Certainty;
  /** At the cost that was ordered. */
  netMarginNow: number | null;
}

/** To one supplier. */
export interface PlacedOrder {
  id: string;
  supplier: string;
  state: OrderState;
  placedAt: string;
  closedAt: string | null;
  /** How many lines it has, and their landed roubles. */
  parts: number;
  total: number;
  /** By its longest lead time. Null unless every line has one. */
  dueAt: string | null;
}
