/** Where the dealer stands with one part. Every figure here can be worked out by hand from the others in its row. */
import { DAY_MS } from './demand.ts';
import type { Decision, Figures, MarketFigures } from './figures.ts';
import type { Shop } from './run-settings.ts';
import type { PartFacts } from './sources.ts';
import { roundToKopeck } from './statistics.ts';

export type Fees = Pick<Shop, 'feePercent' | 'deliveryCost'>;

export const feesOn = (price: number, { feePercent, deliveryCost }: Fees): number =>
  roundToKopeck((price * feePercent) / 100 + deliveryCost);

/** The lowest whole price of which `amount` is left after the fees. Null where the fee takes it all. */
export const priceThatLeaves = (amount: number, { feePercent, deliveryCost }: Fees): number | null =>
  feePercent < 100 ? Math.ceil(roundToKopeck((amount + deliveryCost) / (1 - feePercent / 100))) : null;

/** Those who looked at an advert that has just sold are still looking, so a departure never lowers it. */
export function viewsForScore(market: Pick<Figures, 'genuineViewsPerDay' | 'departedViewsPerDay'>): number | null {
  const { genuineViewsPerDay: listed, departedViewsPerDay: departed } = market;
  return listed === null && departed === null ? null : (listed ?? 0) + (departed ?? 0);
}

/** 1 is the cheapest. */
export const rankAmong = (rivalPrices: readonly number[], ownPrice: number | null): number | null =>
  ownPrice === null ? null : 1 + rivalPrices.filter((price) => price < ownPrice).length;

/** The net margin times the daily views that one more seller would get. */
export function scoreOf(
  netMargin: number | null,
  market: Pick<Figures, 'genuineViewsPerDay' | 'departedViewsPerDay' | 'rivals'>,
): number | null {
  const views = viewsForScore(market);
  return netMargin === null || views === null ? null : Math.round((netMargin * views) / (market.rivals + 1));
}

export function decide(market: MarketFigures, facts: Pick<PartFacts, 'cost' | 'ownPrice'>, shop: Fees): Decision {
  const { marketPrice, rivalPrices } = market;
  const cost = facts.cost ?? null;
  const fees = marketPrice === null ? null : feesOn(marketPrice, shop);
  const margin = marketPrice === null || cost === null ? null : roundToKopeck(marketPrice - cost);
  const netMargin = margin === null ? null : roundToKopeck(margin - fees!);
  const ownPrice = market.ownOfferPrice ?? facts.ownPrice ?? null;
  const gap = ownPrice === null || marketPrice === null ? 0 : roundToKopeck(marketPrice - ownPrice);
  const views = viewsForScore(market);
  return {
    cost,
    margin,
    fees,
    netMargin,
    marginPercent: netMargin === null || !marketPrice ? null : Math.round((1000 * netMargin) / marketPrice) / 10,
    breakEvenPrice: cost === null ? null : priceThatLeaves(cost, shop),
    opening: marketPrice === null && Boolean(views || market.went90Days || market.ownOffers),
    ownPrice,
    ownRank: rankAmong(rivalPrices, ownPrice),
    undercutBy: gap < 0 ? -gap : null,
    priceRoom: gap > 0 ? gap : null,
    score: scoreOf(netMargin, market),
  };
}

/** A weekly list is searched again before its prices turn old. */
export const OLD_AFTER_DAYS = 8;

/** Best first. */
export const CERTAINTIES = ['sure', 'thin', 'old', 'doubtful', 'unpriced'] as const;

export type Certainty = (typeof CERTAINTIES)[number];

/** How far `marketPrice` can be trusted: it is doubtful if its card was not read, or the search was not read to its end. */
export function certaintyOf(
  part: Pick<Figures, 'marketPrice' | 'marketVerified' | 'marketThin' | 'measuredAt'> & { incomplete: boolean },
  now: Date,
): Certainty {
  if (part.marketPrice === null || part.measuredAt === null) return 'unpriced';
  if (!part.marketVerified || part.incomplete) return 'doubtful';
  if (+now - Date.parse(part.measuredAt) > OLD_AFTER_DAYS * DAY_MS) return 'old';
  return part.marketThin ? 'thin' : 'sure';
}

/** What to buy is ranked by this, then by certainty, and only then by `score`: gains, openings with a cost, losses, the rest. */
export function prospectOf({ netMargin, opening, cost }: Pick<Figures, 'netMargin' | 'opening' | 'cost'>): number {
  if (netMargin !== null) return netMargin > 0 ? 0 : 2;
  return opening && cost !== null ? 1 : 3;
}
