import { median, quartiles } from '@zamer/domain';
import { type Message, message } from '@zamer/messages';

import { type Advert, isNew, sellsUnderNumber, stanceInShop } from './advert.ts';
import { clustersAround, lowestOfEach, type Quote } from './clusters.ts';
import type { PartRules } from './goods.ts';
import type { Objection } from './reasons.ts';
import { quote } from './text.ts';

/** What a listing's words and fields say that it is, whatever it costs. */
export type Kind = 'vouched' | 'silent' | 'equivalent' | 'used';

/** The prices that one offer is held against. Each list has a witness's lowest price once, ascending. */
export interface Market {
  /** Those who set the floor. */
  sellers: Quote[];
  /** Those above the floor who vouch for their parts. */
  vouched: Quote[];
  equivalents: number[];
  used: number[];
  /** What the dealer pays. */
  cost: number | null;
  /** Under this, a price must be borne out. It is 0 where the user has set a floor. */
  baitBelow: number;
}

/** Few parts cost less, and most bait does. */
const BAIT_BELOW = 1000;
const SELLERS_FOR_A_FLOOR = 4;
/** A smaller share of the sellers is merely dear. */
const DEAR_SHARE = 0.25;
/** So many established shops at one level make a price, whatever the others ask. */
const WEIGHT_OF_A_MARKET = 3;
/** A price from the dealer's cost to this many times as much is one that the part may well have. */
const MARKUP = 3;
/** Fewer sellers of equivalents or used parts do not show what such goods cost. */
const SELLERS_FOR_A_BAND = 2;
/** An unbranded copy may ask this much more than most branded ones. */
const BAND_MARGIN = 1.2;
/** From this many times their price, an offer is not like the equivalents or the used parts. */
const CLEAR_OF_BAND = 1.5;
/** Below this share of the vouched-for offers' price, a silent advert is not taken for one of them. */
const GENUINE_SHARE = 0.6;
/** Below this share of the others' price or the dealer's cost, a seller's word is not enough. */
const BELIEVABLE_SHARE = 0.5;
/** One other seller may simply be dear. */
const BELIEVABLE_SHARE_OF_ONE = 0.35;
/** Prices decide what is confirmed whatever the user's floor, so this is fixed. */
const DISPUTED_SHARE = 0.4;
/** Prices within this factor of each other are alike. */
export const ALIKE = 1.35;
const SELLERS_WHO_AGREE = 3;

export const setsFloor = ({ sellers }: Market): boolean =>
  sellers.slice(0, SELLERS_FOR_A_FLOOR).reduce((sum, { accounts }) => sum + accounts, 0) >= SELLERS_FOR_A_FLOOR;

const isNearCost = (price: number, { cost }: Market) =>
  cost !== null && price * ALIKE >= cost && price <= cost * MARKUP;

/**
 * How a price that is under `ratio` of the dearer sellers' stands against them. It `prevails` where its own cluster
 * outweighs them, `falls` where little bears it out, and is `open` where nothing decides. Null where there is no dispute.
 */
function dispute(price: number, market: Market, ratio: number) {
  const { sellers, baitBelow } = market;
  const { near, dearer } = clustersAround(price, sellers, ratio);
  const isDeep = price < (dearer.price * ratio) / 2;
  const isHeard =
    price < baitBelow
      ? dearer.sellers >= (isDeep ? 1 : 2)
      : dearer.sellers >= Math.max(2, (sellers.length - 1) * DEAR_SHARE) && (isDeep || setsFloor(market));
  if (!isHeard) return null;
  const weight = near.sellers > 1 && near.weight >= 1 ? near.weight : 0;
  const isMarket = weight >= WEIGHT_OF_A_MARKET && !isDeep;
  const prevails = weight > dearer.weight * 2 || (isMarket && weight >= dearer.weight);
  const byCost = isNearCost(price, market) && (!isDeep || near.sellers > 1 || price < baitBelow);
  const stands = isMarket || byCost || (!isDeep && weight > 0 && weight >= dearer.weight);
  return { going: dearer.price, outcome: prevails || (byCost && weight > 0) ? 'prevails' : stands ? 'open' : 'falls' };
}

export function marketOf(quotes: readonly (Quote & { kind: Kind })[], { cost, settings }: PartRules): Market {
  const of = (...kinds: Kind[]) => quotes.filter(({ kind }) => kinds.includes(kind));
  const pricesOf = (kind: Kind) => lowestOfEach(of(kind)).map(({ unitPrice }) => unitPrice);
  const vouched = lowestOfEach(of('vouched'));
  const market: Market = {
    // Silent copies would drag the floor down, so they count only where few sellers vouch for their parts.
    sellers: vouched.length >= SELLERS_FOR_A_FLOOR ? vouched : lowestOfEach(of('vouched', 'silent')),
    vouched,
    equivalents: pricesOf('equivalent'),
    used: pricesOf('used'),
    cost: cost !== null && cost > 0 ? cost : null,
    baitBelow: settings.minPrice === null ? BAIT_BELOW : 0,
  };
  const stands = (offer: Quote) => !objectToCheapness(offer, market, settings.priceFloorRatio);
  return { ...market, vouched: lowestOfEach(of('vouched').filter(stands)) };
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
function othersPrice({ vouched }: Market, { witness }: Quote): { price: number; sellers: number } | null {
  const own = vouched.findIndex((other) => other.witness === witness);
  const sellers = vouched.length - Number(own >= 0);
  if (sellers === 0) return null;
  const nth = (at: number) => vouched[own >= 0 && at >= own ? at + 1 : at]!.unitPrice;
  return { price: (nth((sellers - 1) >> 1) + nth(sellers >> 1)) / 2, sellers };
}

/** Nobody else asks about as much, and the dealer does not pay about as much. */
const isAlone = (price: number, market: Market) =>
  price < market.baitBelow && !isNearCost(price, market) && clustersAround(price, market.sellers, 0).near.sellers < 2;

export function objectToCheapness({ unitPrice: price }: Quote, market: Market, ratio: number): Objection | null {
  const { cost, equivalents, used, baitBelow } = market;
  const bait = (evidence: Message): Objection => ({ reason: 'below_price_floor', evidence });
  const { outcome, going = 0 } = dispute(price, market, ratio) ?? {};
  if (outcome === 'falls') return bait(underGoing(price, going));
  if (price >= baitBelow) return null;
  if (cost !== null && price < (cost * ratio) / 2) return bait(underCost(price, cost));
  const lesser = equivalents.length > 0 ? equivalents : used;
  const isUnderLesser = lesser.length > 0 && price < (median(lesser) * ratio) / 2 && isAlone(price, market);
  return isUnderLesser ? bait(underGoing(price, median(lesser))) : null;
}

/**
 * An advert that says nothing of its part is what its price says. One that only cites the number, as makers of copies
 * do, needs less against it. So does one that not even a hint speaks for.
 */
export function objectToSilentPrice(
  offer: Quote & { advert: Advert },
  isHinted: boolean,
  market: Market,
  ratio: number,
): Objection | null {
  const { unitPrice: price, advert } = offer;
  const { cost, equivalents, used } = market;
  const priced = (evidence: Message): Objection => ({ reason: 'priced_as_aftermarket', evidence });
  if (cost !== null && price < cost * ratio) return priced(underCost(price, cost));

  const others = othersPrice(market, offer);
  const genuine = others?.price ?? cost;
  if (genuine !== null && price > genuine * GENUINE_SHARE) return null;
  const onlyCites = advert.place !== null && !sellsUnderNumber(advert);
  const sellers = onlyCites || !isHinted ? 1 : SELLERS_FOR_A_BAND;
  if (isWithinBand(price / (onlyCites ? CLEAR_OF_BAND : BAND_MARGIN), equivalents, sellers)) {
    return priced(likeEquivalents(price, equivalents));
  }
  const mayBeUsed = genuine === null && !isHinted && !isNew(advert);
  if (mayBeUsed ? isWithinBand(price / BAND_MARGIN, used, 1) : isWithinBand(price, used))
    return { reason: 'priced_as_used', evidence: likeUsed(price, used) };
  if (others && others.sellers >= (onlyCites ? 1 : SELLERS_FOR_A_BAND) && price < others.price * ratio)
    return priced(underGoing(price, others.price));
  const praise = isHinted ? undefined : advert.description.terms.find(({ meaning }) => meaning === 'praise');
  return praise && stanceInShop(advert.description, praise, advert.habits) === 'stated'
    ? { reason: 'non_original', evidence: message('evidence.praise', { words: quote(advert.description, praise) }) }
    : null;
}

/** Why the price speaks against a seller's word that the part is genuine. */
export function doubtPrice(offer: Quote, market: Market, calledNew: boolean): Message | null {
  const { unitPrice: price } = offer;
  const { cost, vouched, equivalents, used } = market;
  if (cost !== null && price < cost * BELIEVABLE_SHARE) return underCost(price, cost);
  const disputed = dispute(price, market, DISPUTED_SHARE);
  if (disputed) return disputed.outcome === 'prevails' ? null : underGoing(price, disputed.going);
  const others = othersPrice(market, offer);
  if (others && price < others.price * (others.sellers > 1 ? BELIEVABLE_SHARE : BELIEVABLE_SHARE_OF_ONE)) {
    return underGoing(price, others.price);
  }
  if (isAlone(price, market)) return message('doubt.lone_price', { price });

  // Some genuine parts do cost no more than their equivalents, and then several sellers, or the dealer's cost, say so.
  const agreeing = vouched.filter(({ unitPrice }) => unitPrice <= price * ALIKE).length;
  if (agreeing >= SELLERS_WHO_AGREE || (cost !== null && cost <= price * ALIKE)) return null;
  if (isWithinBand(price, equivalents)) return likeEquivalents(price, equivalents);
  return !calledNew && isWithinBand(price, used) ? likeUsed(price, used) : null;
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
