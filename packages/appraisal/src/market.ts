/** The figures that follow from one look's verdicts alone. */
import {
  type Demand,
  demandOf,
  type Departure,
  type Prices,
  quartiles,
  type Rivalry,
  roundToKopeck,
  type Verdict,
} from '@zamer/domain';
import { isOnlyUnderMinimum, summariseOffers } from '@zamer/filter';

import { isOffSale } from './hindsight.ts';

/** A second seller bears out a price if it asks no more than this many times as much. */
const NEAR = 1.35;
/** So many sellers of unconfirmed offers under this share of a price put it in doubt. */
const CROWD = 2;
const FAR_BELOW = 0.75;

/** What only the observations can tell of a listing. */
export interface Directory {
  urlOf(itemId: string): string | null;
  sellerNameOf(itemId: string): string | null;
}

type Offer = Verdict & { unitPrice: number };

const byPrice = (verdicts: readonly Verdict[]) =>
  verdicts.filter((verdict): verdict is Offer => verdict.unitPrice !== null).sort((a, b) => a.unitPrice - b.unitPrice);

const sellersOf = (offers: readonly Offer[]) => new Set(offers.map(({ sellerKey }) => sellerKey));

/** Each seller's first. */
const leading = (offers: readonly Offer[]) =>
  offers.filter(({ sellerKey }, at) => offers.findIndex((other) => other.sellerKey === sellerKey) === at);

/** The middle and not the lowest, since nothing has cleared these of bait. */
function middlePrice(verdicts: readonly Verdict[], ...reasons: string[]): number | null {
  const offers = leading(byPrice(verdicts.filter(({ reason, own }) => !own && reasons.includes(reason ?? ''))));
  return offers.length > 0 ? roundToKopeck(quartiles(offers.map(({ unitPrice }) => unitPrice))[1]) : null;
}

function pricesOf(verdicts: readonly Verdict[], directory: Directory): Prices {
  const { cheapestItemId, ...kept } = summariseOffers(verdicts);
  const confirmed = summariseOffers(verdicts.filter((verdict) => verdict.confirmed));
  const belowMinPrice = byPrice(verdicts.filter(isOnlyUnderMinimum));
  const [inStock] = byPrice(verdicts.filter(({ keep, availability }) => keep && availability === 'in_stock'));
  return {
    ...kept,
    cheapestUrl: cheapestItemId && directory.urlOf(cheapestItemId),
    confirmedOffers: confirmed.offers,
    confirmedMinPrice: confirmed.minPrice,
    confirmedMedianPrice: confirmed.medianPrice,
    minPriceConfirmed: kept.minPrice !== null && confirmed.minPrice === kept.minPrice,
    inStockMinPrice: inStock?.unitPrice ?? null,
    belowMinPrice: belowMinPrice.length,
    belowMinPriceFrom: belowMinPrice[0]?.unitPrice ?? null,
    usedPrice: middlePrice(verdicts, 'used', 'rebuilt', 'ai_used'),
    aftermarketPrice: middlePrice(verdicts, 'non_original', 'other_brand', 'ai_non_original'),
  };
}

/** An advert that has just gone at a price bears it out as well as one that stays, so rivals selling out costs no certainty. */
function isThin(
  { unitPrice: price, sellerKey, sameAs }: Offer,
  others: readonly Offer[],
  gone: readonly Departure[],
): boolean {
  // Accounts that post one advert do not bear each other out.
  const strangers = others.filter((other) => sameAs === null || other.sameAs !== sameAs);
  const witnesses = [...strangers, ...gone.map((departure) => ({ ...departure, unitPrice: departure.price ?? 0 }))];
  const seconds = witnesses.filter((other) => other.confirmed && !other.own && other.sellerKey !== sellerKey);
  const below = others.filter(({ confirmed, unitPrice }) => !confirmed && unitPrice < price * FAR_BELOW);
  const isBorneOut = seconds.some(({ unitPrice }) => unitPrice <= price * NEAR && price <= unitPrice * NEAR);
  return !isBorneOut || sellersOf(below).size >= CROWD;
}

function rivalryOf(verdicts: readonly Verdict[], directory: Directory, gone: readonly Departure[]): Rivalry {
  const offers = byPrice(verdicts.filter(({ keep, repeatOf }) => keep && repeatOf === null));
  const own = offers.filter((offer) => offer.own);
  const others = offers.filter((offer) => !offer.own);
  const market = leading(others.filter(({ confirmed, availability }) => confirmed && availability !== 'to_order'));
  const [cheapest] = market;
  const inStock = sellersOf(others.filter(({ availability }) => availability === 'in_stock'));
  const toOrder = others.filter(
    ({ availability, sellerKey }) => availability === 'to_order' && !inStock.has(sellerKey),
  );
  const [ownRejected] = byPrice(verdicts.filter((verdict) => verdict.own && !verdict.keep && !isOffSale(verdict)));
  return {
    marketPrice: cheapest?.unitPrice ?? null,
    marketUrl: cheapest ? directory.urlOf(cheapest.itemId) : null,
    marketSeller: cheapest ? directory.sellerNameOf(cheapest.itemId) : null,
    marketVerified: cheapest?.verified ?? false,
    marketThin: cheapest ? isThin(cheapest, others, gone) : false,
    rivals: sellersOf(others).size,
    rivalsInStock: inStock.size,
    rivalsToOrder: sellersOf(toOrder).size,
    rivalPrices: market.map(({ unitPrice }) => unitPrice),
    ownOffers: own.length,
    ownOfferPrice: own[0]?.unitPrice ?? null,
    ownRejectedPrice: ownRejected?.unitPrice ?? null,
    ownRejectedReason: ownRejected?.reason ?? null,
  };
}

const NAMELESS: Directory = { urlOf: () => null, sellerNameOf: () => null };

export function marketOf(
  verdicts: readonly Verdict[],
  directory = NAMELESS,
  latelyGone: readonly Departure[] = [],
): Prices & Demand & Rivalry {
  const demand = demandOf(verdicts.filter(({ keep }) => keep));
  return { ...pricesOf(verdicts, directory), ...demand, ...rivalryOf(verdicts, directory, latelyGone) };
}
