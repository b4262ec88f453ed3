import { type Judgement, median, quartiles, roundToKopeck } from '@zamer/domain';
import { type Message, message } from '@zamer/messages';

import type { Objection } from './reasons.ts';

export type Pricing = Pick<Judgement, 'price' | 'pieces' | 'unitPrice'>;

export interface Priced {
  sellerKey: string;
  unitPrice: number;
}

/** What a listing's words and fields say that it is, whatever it costs. */
export type Kind = 'vouched' | 'silent' | 'equivalent' | 'used';

/** The prices that one offer is held against. Each list has a seller's lowest price once, ascending. */
export interface Market {
  going: number | null;
  vouched: Priced[];
  equivalents: number[];
  used: number[];
  /** What the dealer pays. */
  cost: number | null;
}

const SELLERS_FOR_A_FLOOR = 4;
const DEAREST_SHARE = 0.4;
const DEAREST_AT_LEAST = 3;
/** Fewer sellers of equivalents or used parts do not show what such goods cost. */
const SELLERS_FOR_A_BAND = 2;
/** An unbranded copy may ask this much more than most branded ones. */
const BAND_MARGIN = 1.15;
/** From this many times their price, an offer is not like the equivalents or the used parts. */
const CLEAR_OF_BAND = 1.5;
/** Below this share of the vouched-for offers' price, a silent advert is not taken for one of them. */
const GENUINE_SHARE = 0.6;
/** Below this share of the others' price or the dealer's cost, a seller's word is not enough. */
const BELIEVABLE_SHARE = 0.5;
/** One other seller may simply be dear. */
const BELIEVABLE_SHARE_OF_ONE = 0.35;
/** Prices within this factor of each other are alike. */
const ALIKE = 1.35;
const SELLERS_WHO_AGREE = 3;

export function pricing(price: number | null, pieces: number): Pricing {
  return { price, pieces, unitPrice: price !== null && price > 0 ? roundToKopeck(price / pieces) : null };
}

/** Posting more adverts buys no more weight. */
function lowestBySeller(listings: readonly Priced[]): Priced[] {
  const lowest = new Map<string, Priced>();
  for (const listing of listings) {
    if (listing.unitPrice < (lowest.get(listing.sellerKey)?.unitPrice ?? Infinity))
      lowest.set(listing.sellerKey, listing);
  }
  return [...lowest.values()].sort((a, b) => a.unitPrice - b.unitPrice);
}

const pricesOf = (listings: readonly Priced[]) => listings.map(({ unitPrice }) => unitPrice);

/** What the genuine part goes for. Bait and fakes crowd the cheap end, so it is read from the dear one. */
function goingPrice(prices: readonly number[]): number | null {
  if (prices.length < SELLERS_FOR_A_FLOOR) return null;
  const [lower, , upper] = quartiles(prices);
  const spread = upper - lower;
  const usual = prices.filter((price) => price >= lower - spread && price <= upper + spread);
  return median(usual.slice(-Math.max(DEAREST_AT_LEAST, Math.floor(usual.length * DEAREST_SHARE))));
}

export function marketOf(listings: readonly (Priced & { kind: Kind })[], cost: number | null): Market {
  const of = (...kinds: Kind[]) => lowestBySeller(listings.filter(({ kind }) => kinds.includes(kind)));
  const vouched = of('vouched');
  return {
    // Silent copies would drag it down, so they count only where few sellers vouch for their parts.
    going: goingPrice(pricesOf(vouched)) ?? goingPrice(pricesOf(of('vouched', 'silent'))),
    vouched,
    equivalents: pricesOf(of('equivalent')),
    used: pricesOf(of('used')),
    cost: cost !== null && cost > 0 ? cost : null,
  };
}

const FRACTIONS = { half: 2, third: 3, quarter: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, tenth: 10 };
const FRACTION_TOLERANCE = 0.08;

/** "A tenth" where that is near enough, and a percentage otherwise. */
function shareOf(price: number, whole: number): Message {
  const percent = Math.round((price / whole) * 100);
  const near = Object.entries(FRACTIONS).find(
    ([, parts]) => Math.abs((price * parts) / whole - 1) <= FRACTION_TOLERANCE,
  );
  return message('evidence.share', { fraction: near?.[0] ?? (percent < 1 ? 'tiny' : 'none'), percent });
}

const underGoing = (price: number, going: number) =>
  message('evidence.under_going', { price, share: shareOf(price, going), going: Math.round(going) });

const underCost = (price: number, cost: number) =>
  message('evidence.under_cost', { price, share: shareOf(price, cost), cost });

/** The upper quartile of a few prices lies beyond them all. */
const upperEnd = (prices: readonly number[]) => Math.min(quartiles(prices)[2], prices.at(-1)!);

const likeEquivalents = (price: number, band: readonly number[]) =>
  message('evidence.like_equivalents', { price, upTo: Math.round(upperEnd(band)) });

const likeUsed = (price: number, band: readonly number[]) =>
  message('evidence.like_used', { price, upTo: Math.round(upperEnd(band)) });

const isWithinBand = (price: number, band: readonly number[], sellers = SELLERS_FOR_A_BAND) =>
  band.length >= sellers && price <= upperEnd(band);

/** The median of the other sellers who vouch for their parts. */
function othersPrice({ vouched }: Market, { sellerKey }: Priced): { price: number; sellers: number } | null {
  const own = vouched.findIndex((other) => other.sellerKey === sellerKey);
  const sellers = vouched.length - Number(own >= 0);
  if (sellers === 0) return null;
  const nth = (at: number) => vouched[own >= 0 && at >= own ? at + 1 : at]!.unitPrice;
  return { price: (nth((sellers - 1) >> 1) + nth(sellers >> 1)) / 2, sellers };
}

export function objectToCheapness({ unitPrice }: Priced, { going }: Market, ratio: number): Objection | null {
  if (going === null || unitPrice >= roundToKopeck(going * ratio)) return null;
  return { reason: 'below_price_floor', evidence: underGoing(unitPrice, going) };
}

/**
 * An advert that says nothing of its part is what its price says. One that `onlyCites` the number, as makers of copies
 * do, needs less against it.
 */
export function objectToSilentPrice(
  offer: Priced,
  market: Market,
  { ratio, onlyCites }: { ratio: number; onlyCites: boolean },
): Objection | null {
  const { unitPrice: price } = offer;
  const { cost, equivalents, used } = market;
  const priced = (evidence: Message): Objection => ({ reason: 'priced_as_aftermarket', evidence });
  if (cost !== null && price < cost * ratio) return priced(underCost(price, cost));

  const others = othersPrice(market, offer);
  const genuine = others?.price ?? cost;
  if (genuine !== null && price > genuine * GENUINE_SHARE) return null;
  const sellers = onlyCites ? 1 : SELLERS_FOR_A_BAND;
  if (isWithinBand(price / (onlyCites ? CLEAR_OF_BAND : BAND_MARGIN), equivalents, sellers)) {
    return priced(likeEquivalents(price, equivalents));
  }
  if (isWithinBand(price, used)) return { reason: 'priced_as_used', evidence: likeUsed(price, used) };
  return others && others.sellers >= sellers && price < others.price * ratio
    ? priced(underGoing(price, others.price))
    : null;
}

/** Why the price speaks against a seller's word that the part is genuine. */
export function doubtPrice(offer: Priced, market: Market, isNew: boolean): Message | null {
  const { unitPrice: price } = offer;
  const { cost, going, vouched, equivalents, used } = market;
  if (cost !== null && price < cost * BELIEVABLE_SHARE) return underCost(price, cost);
  const others = othersPrice(market, offer);
  if (others && price < others.price * (others.sellers > 1 ? BELIEVABLE_SHARE : BELIEVABLE_SHARE_OF_ONE)) {
    return underGoing(price, others.price);
  }
  if (going !== null && price < going * BELIEVABLE_SHARE_OF_ONE) return underGoing(price, going);

  // Some genuine parts do cost no more than their equivalents, and then several sellers, or the dealer's cost, say so.
  const agreeing = vouched.filter(({ unitPrice }) => unitPrice <= price * ALIKE).length;
  if (agreeing >= SELLERS_WHO_AGREE || (cost !== null && cost <= price * ALIKE)) return null;
  if (isWithinBand(price, equivalents)) return likeEquivalents(price, equivalents);
  return !isNew && isWithinBand(price, used) ? likeUsed(price, used) : null;
}

/**
 * Grounds for believing a mere hint. The best witness that the market has decides: the confirmed offers, the dealer's
 * cost, or else the equivalents and used parts, which it must leave well behind.
 */
export function supportClaim(
  claim: Message,
  price: number,
  lowestConfirmed: number | null,
  market: Market,
): Message | null {
  const { cost, equivalents, used } = market;
  if (cost !== null && price >= cost) return message('grounds.above_cost', { claim, price, cost });
  if (lowestConfirmed !== null) {
    const isAlike =
      price >= lowestConfirmed || (price >= lowestConfirmed * GENUINE_SHARE && !isWithinBand(price, equivalents, 1));
    return isAlike ? message('grounds.like_confirmed', { claim, price, from: lowestConfirmed }) : null;
  }
  const ends = [equivalents, used].filter((band) => band.length > 0).map(upperEnd);
  const upTo = Math.round(Math.max(...ends));
  return cost === null && ends.length > 0 && price >= upTo * CLEAR_OF_BAND
    ? message('grounds.above_others', { claim, price, upTo })
    : null;
}
