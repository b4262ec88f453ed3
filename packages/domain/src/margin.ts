import { DAY_MS, type Demand } from './demand.ts';
import type { Shop } from './run-settings.ts';
import { roundToKopeck } from './statistics.ts';
import type { Availability } from './verdict.ts';

/** A kept listing that is no repeat, as the dealer's rivalry sees it. */
export interface MarketOffer {
  url: string;
  unitPrice: number;
  sellerKey: string;
  sellerName: string | null;
  confirmed: boolean;
  verified: boolean;
  availability: Availability | null;
  own: boolean;
}

/** Where the dealer stands with one part. */
export interface Margins {
  cost: number | null;
  /** The cheapest confirmed offer of another seller that is not to order. */
  marketPrice: number | null;
  marketUrl: string | null;
  marketSeller: string | null;
  /** That offer's card was read. */
  marketVerified: boolean;
  /** `marketPrice` less `cost`. */
  margin: number | null;
  /** `margin` less fees and delivery, and that as a share of `marketPrice`. */
  netMargin: number | null;
  marginPercent: number | null;
  /** Other sellers with an offer. One that has it both ways counts as in stock, and one that does not say as neither. */
  rivals: number;
  rivalsInStock: number;
  rivalsToOrder: number;
  /** The dealer's cheapest advert, or else the list's own price. */
  ownPrice: number | null;
  ownOffers: number;
  /** 1 is the cheapest, among the sellers whose offers could set `marketPrice`. */
  ownRank: number | null;
  /** How far `marketPrice` is below `ownPrice`, or how far `ownPrice` could rise to meet it. */
  undercutBy: number | null;
  priceRoom: number | null;
  /** What to buy first: the net margin times the views a day that one more seller would get. */
  score: number | null;
}

/** The steadiest figure of daily views that is known. */
export const viewsForScore = (demand: Demand): number | null =>
  demand.viewsPerDayWeek ?? demand.viewsPerDay ?? demand.viewsToday;

const sellersOf = (offers: readonly MarketOffer[]) => new Set(offers.map(({ sellerKey }) => sellerKey));

/** `offers` are in order of price. */
export function marginsOf(
  offers: readonly MarketOffer[],
  list: { cost?: number; ownPrice?: number },
  shop: Shop,
  demand: Demand,
): Margins {
  const own = offers.filter((offer) => offer.own);
  const others = offers.filter((offer) => !offer.own);
  const market = others.filter(({ confirmed, availability }) => confirmed && availability !== 'to_order');
  const [cheapest] = market;
  const marketPrice = cheapest?.unitPrice ?? null;
  const cost = list.cost ?? null;
  const margin = marketPrice === null || cost === null ? null : roundToKopeck(marketPrice - cost);
  const netMargin =
    margin === null ? null : roundToKopeck(margin - (marketPrice! * shop.feePercent) / 100 - shop.deliveryCost);
  const ownPrice = own[0]?.unitPrice ?? list.ownPrice ?? null;
  const gap = ownPrice === null || marketPrice === null ? 0 : roundToKopeck(marketPrice - ownPrice);
  const rivals = sellersOf(others).size;
  const inStock = sellersOf(others.filter(({ availability }) => availability === 'in_stock'));
  const toOrder = others.filter(
    ({ availability, sellerKey }) => availability === 'to_order' && !inStock.has(sellerKey),
  );
  const views = viewsForScore(demand);
  return {
    cost,
    marketPrice,
    marketUrl: cheapest?.url ?? null,
    marketSeller: cheapest?.sellerName ?? null,
    marketVerified: cheapest?.verified ?? false,
    margin,
    netMargin,
    marginPercent: netMargin === null || !marketPrice ? null : Math.round((1000 * netMargin) / marketPrice) / 10,
    rivals,
    rivalsInStock: inStock.size,
    rivalsToOrder: sellersOf(toOrder).size,
    ownPrice,
    ownOffers: own.length,
    ownRank: ownPrice === null ? null : 1 + sellersOf(market.filter(({ unitPrice }) => unitPrice < ownPrice)).size,
    undercutBy: gap < 0 ? -gap : null,
    priceRoom: gap > 0 ? gap : null,
    score: netMargin === null || views === null ? null : Math.round((netMargin * views) / (rivals + 1)),
  };
}

/** A weekly list is searched again before its prices turn old. */
export const OLD_AFTER_DAYS = 8;

/** Best first. What to buy is ranked by this, and only then by `score`. */
export const CERTAINTIES = ['sure', 'old', 'doubtful', 'unpriced'] as const;

export type Certainty = (typeof CERTAINTIES)[number];

/** How far `marketPrice` can be trusted: it is doubtful if its card was not read, or the search was not read to its end. */
export function certaintyOf(
  part: Pick<Margins, 'marketPrice' | 'marketVerified'> & { incomplete: boolean; measuredAt: string | null },
  now: Date,
): Certainty {
  if (part.marketPrice === null || part.measuredAt === null) return 'unpriced';
  if (!part.marketVerified || part.incomplete) return 'doubtful';
  return +now - Date.parse(part.measuredAt) > OLD_AFTER_DAYS * DAY_MS ? 'old' : 'sure';
}
