/** What it is worth to know a part's price. */
import type { Figures } from '../figures.ts';

/** The dealer's side of a part, and its market as last seen. */
export interface Interest {
  starred: boolean;
  advertised: boolean;
  stock: number | null;
  cost: number | null;
  ownPrice: number | null;
  /** Null if it was never measured. */
  market: { price: number | null; netMargin: number | null; score: number | null } | null;
}

/** A rough demand is the count since midnight, and a card that was read at night would make a good buy look dead. */
export const marketSeenIn = (
  figures: Pick<Figures, 'marketPrice' | 'netMargin' | 'score' | 'demandIsRough'>,
): NonNullable<Interest['market']> => ({
  price: figures.marketPrice,
  netMargin: figures.netMargin,
  score: figures.demandIsRough ? null : figures.score,
});

/** Why a part is looked at as often as it is, the weightiest first. */
export const WATCH_REASONS = [
  'starred',
  'advertised',
  'stock',
  'best_buy',
  'unmeasured',
  'market',
  'no_market',
] as const;

export type WatchReason = (typeof WATCH_REASONS)[number];

/** For a part of which no price is known at all. */
const USUAL_PRICE = 3000;
/** More pieces than this are not sold before the price is looked at again. */
const MOST_PIECES = 5;
/** As shares of the price: the margin that an unseen market may hold, and the one that a poor market may yet come to. */
const HOPED_MARGIN = 0.2;
const LEAST_MARGIN = 0.03;
const NO_MARKET_MARGIN = 0.01;

/** In roubles: what the dealer holds of the part at its price, or else what buying it would gain. A star counts as a full shelf. */
export function stakeOf({ starred, advertised, stock, cost, ownPrice, market }: Interest): number {
  const price = market?.price || ownPrice || cost || USUAL_PRICE;
  const pieces = starred ? MOST_PIECES : Math.min(Math.max(stock ?? 0, Number(advertised)), MOST_PIECES);
  if (pieces > 0) return price * pieces;
  if (!market) return price * HOPED_MARGIN;
  if (market.price === null) return price * NO_MARKET_MARGIN;
  const gain = market.netMargin ?? price * HOPED_MARGIN;
  // The score is the gain times the views a day that one more seller would get.
  return Math.max(Math.min(market.score ?? gain, gain * MOST_PIECES), price * LEAST_MARGIN);
}

/** Any part with a gain is a `best_buy` here. The planner keeps that name for the best of them. */
export function reasonOf({ starred, advertised, stock, market }: Interest): WatchReason {
  if (starred) return 'starred';
  if (advertised) return 'advertised';
  if ((stock ?? 0) > 0) return 'stock';
  if (!market) return 'unmeasured';
  if (market.price === null) return 'no_market';
  return (market.netMargin ?? 1) > 0 ? 'best_buy' : 'market';
}

/** These are looked at every week at least, and their demand is kept known. */
export const matters = (reason: WatchReason): boolean =>
  reason === 'starred' || reason === 'advertised' || reason === 'stock' || reason === 'best_buy';
