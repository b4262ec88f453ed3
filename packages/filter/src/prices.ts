import type { Objection } from './reasons.ts';
import { ascending, type Judgement, median, quartiles, roundToKopeck } from '@zamer/domain';

type Priced = Pick<Judgement, 'sellerKey' | 'unitPrice'>;

const SELLERS_FOR_A_FLOOR = 4;
const DEAREST_SHARE = 0.4;
const DEAREST_AT_LEAST = 3;

export function pricing(price: number | null, pieces: number): Pick<Judgement, 'price' | 'pieces' | 'unitPrice'> {
  return { price, pieces, unitPrice: price !== null && price > 0 ? roundToKopeck(price / pieces) : null };
}

export function objectToPrice(unitPrice: number | null, minPrice: number): Objection | null {
  if (unitPrice === null) return { reason: 'no_price', evidence: '—' };
  return unitPrice < minPrice ? { reason: 'below_min_price', evidence: `${unitPrice} < ${minPrice}` } : null;
}

/** Each seller's lowest price, ascending: posting more adverts buys no more weight. */
function pricesBySeller(listings: readonly Priced[]): number[] {
  const lowest = new Map<string, number>();
  for (const { sellerKey, unitPrice } of listings) {
    if (unitPrice !== null) lowest.set(sellerKey, Math.min(unitPrice, lowest.get(sellerKey) ?? Infinity));
  }
  return ascending([...lowest.values()]);
}

/** What the genuine part goes for. Bait and fakes crowd the cheap end, so it is read from the dear one. */
export function goingPrice(listings: readonly Priced[]): number | null {
  const prices = pricesBySeller(listings);
  if (prices.length < SELLERS_FOR_A_FLOOR) return null;
  const [lower, , upper] = quartiles(prices);
  const spread = upper - lower;
  const usual = prices.filter((price) => price >= lower - spread && price <= upper + spread);
  return median(usual.slice(-Math.max(DEAREST_AT_LEAST, Math.floor(usual.length * DEAREST_SHARE))));
}

export function objectToCheapness(unitPrice: number | null, going: number | null, ratio: number): Objection | null {
  if (unitPrice === null || going === null || unitPrice >= roundToKopeck(going * ratio)) return null;
  return { reason: 'below_price_floor', evidence: `${unitPrice} < ${ratio} × ${roundToKopeck(going)}` };
}

const SELLERS_FOR_A_BAND = 3;
/** Below this share of the vouched-for offers' price, a silent advert is not taken for one of them. */
const GENUINE_BAND = 0.6;

/** The price up to which an advert that names no maker is taken for one more equivalent. */
export function aftermarketCeiling(equivalents: readonly Priced[], vouched: readonly Priced[]): number | null {
  const [cheap, genuine] = [pricesBySeller(equivalents), pricesBySeller(vouched)];
  if (cheap.length < SELLERS_FOR_A_BAND) return null;
  return roundToKopeck(Math.min(quartiles(cheap)[2], genuine.length > 0 ? median(genuine) * GENUINE_BAND : Infinity));
}

export function objectToAftermarketPrice(unitPrice: number | null, ceiling: number | null): Objection | null {
  if (unitPrice === null || ceiling === null || unitPrice > ceiling) return null;
  return { reason: 'priced_as_aftermarket', evidence: `${unitPrice} ≤ ${ceiling}` };
}
