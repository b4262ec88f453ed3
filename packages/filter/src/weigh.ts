import { ascending, type Judgement, type Stage } from '@zamer/domain';
import { type Message, message, type Reason } from '@zamer/messages';

import { groupAccounts } from './accounts.ts';
import { isCalledGenuine, isFromCatalogue, isNew } from './advert.ts';
import type { Quote } from './clusters.ts';
import { type MakerClaim, claimOf, doubtAdvert } from './confirmation.ts';
import type { Consensus } from './consensus.ts';
import { objectToGoods, type PartRules } from './goods.ts';
import { vouches } from './identity.ts';
import type { Listing } from './listing.ts';
import {
  ALIKE,
  doubtPrice,
  type Kind,
  type Market,
  marketOf,
  objectToCheapness,
  objectToSilentPrice,
  setsFloor,
  supportClaim,
} from './prices.ts';
import type { Objection } from './reasons.ts';
import { objectToSeller } from './sellers.ts';
import { objectToShop } from './witness.ts';

type Rejection = { keep: false; stage: Stage } & Objection;
export type Ruling = Rejection | { keep: true; stage: 'user' | null; confirmed: boolean; grounds: Message };

/** A listing with what its own words show, before any price is compared. */
interface Examined extends Listing {
  objection: Objection | null;
  /** Null for one whose price tells nothing of this part. */
  kind: Kind | null;
}

type Offer = Examined & Quote;

/** What is typed to get past a form that wants a price. */
const TOKEN_PRICE = 10;
/** One advert from so many accounts is a campaign, and a maker's name in it is no more than a hint. */
const ACCOUNTS_IN_A_CAMPAIGN = 3;
/** The user's word does not vouch for a price that has since fallen below this share. */
const CORRECTED_SHARE = 0.6;

const KIND_OF: Partial<Record<Reason, Kind>> = {
  other_brand: 'equivalent',
  non_original: 'equivalent',
  cross_reference: 'equivalent',
  used: 'used',
  rebuilt: 'used',
};

const rejected = (stage: Stage, objection: Objection): Rejection => ({ keep: false, stage, ...objection });
const confirmed = (grounds: Message): Ruling => ({ keep: true, stage: null, confirmed: true, grounds });
const unconfirmed = (grounds: Message): Ruling => ({ keep: true, stage: null, confirmed: false, grounds });

const isTrusted = ({ dossier }: Listing) => dossier.sellerCorrection === 'trust';

function kindOf(listing: Listing, objection: Objection | null, consensus: Consensus): Kind | null {
  const { advert, dossier } = listing;
  if (dossier.correction !== null) return dossier.correction === 'keep' ? 'vouched' : null;
  if (dossier.sellerCorrection === 'block') return null;
  if (!objection) return isTrusted(listing) || vouches(advert, consensus) ? 'vouched' : 'silent';
  const [subject] = advert.parts;
  const isOtherPart = consensus.part && subject && subject !== consensus.part.value;
  return isOtherPart || advert.features.has('kit') !== (consensus.kit?.value ?? false)
    ? null
    : (KIND_OF[objection.reason] ?? null);
}

function examine(listing: Listing, rules: PartRules, consensus: Consensus): Examined {
  const { advert, sellers } = listing;
  const isSilent = () => !isTrusted(listing) && claimOf(advert, consensus) === null;
  const objection =
    (isTrusted(listing) ? null : objectToSeller(sellers, rules.settings)) ??
    objectToGoods(listing, rules, consensus) ??
    (advert.habits.sells && isSilent() ? objectToShop(advert, consensus.supplier !== null) : null);
  return { ...listing, objection, kind: kindOf(listing, objection, consensus) };
}

function objectByUser({ dossier, sellers }: Listing): Rejection | null {
  const { correction, sellerCorrection } = dossier;
  if (correction === 'reject') return rejected('user', { reason: 'user_rejected', evidence: message('evidence.user') });
  if (correction === 'keep' || sellerCorrection !== 'block') return null;
  const evidence = sellers.find(({ sellerName }) => sellerName)?.sellerName ?? message('evidence.blocked');
  return rejected('user', { reason: 'blocked_seller', evidence });
}

const REMOVED = rejected('card', { reason: 'removed', evidence: message('evidence.removed') });

function objectToPrice(listing: Offer, market: Market, rules: PartRules, consensus: Consensus) {
  const { priceValidation, priceFloorRatio } = rules.settings;
  if (!priceValidation || isTrusted(listing)) return null;
  const { advert, kind } = listing;
  // "Оригинал" above a list of numbers does not say which of them is on sale.
  const isSuspect = consensus.supplier === null && (kind === 'silent' || advert.place === 'list');
  return (
    objectToCheapness(listing, market, priceFloorRatio) ??
    (isSuspect ? objectToSilentPrice(listing, claimOf(advert, consensus) !== null, market, priceFloorRatio) : null)
  );
}

function objectByReview(listing: Listing): Objection | null {
  const { review } = listing.dossier;
  if (!review || review.keep) return null;
  const suspectsSeller = review.reason === 'ai_fake' || review.reason === 'ai_non_original';
  return suspectsSeller && isTrusted(listing) ? null : { reason: review.reason, evidence: review.evidence };
}

function objectToSupply({ reserved, supply }: Listing): Objection | null {
  return reserved ? { reason: 'reserved', evidence: message('evidence.reserved') } : supply().objection;
}

/** The user's word is on the goods. It does not vouch for a later price, nor bring back what is sold. */
function keepForUser(offer: Offer, market: Market, rules: PartRules): Ruling {
  const { dossier, price, unitPrice } = offer;
  if (dossier.reading?.status === 'unavailable') return REMOVED;
  const hasFallen = price! < (dossier.correctedAtPrice ?? 0) * CORRECTED_SHARE;
  const { minPrice, priceFloorRatio } = rules.settings;
  if (unitPrice <= TOKEN_PRICE || (hasFallen && unitPrice < (minPrice ?? 0)))
    return underMinimum(unitPrice, minPrice, null);
  const objection = objectToSupply(offer) ?? (hasFallen ? objectToCheapness(offer, market, priceFloorRatio) : null);
  if (objection) return rejected('mechanical', objection);
  const doubt = hasFallen ? doubtPrice(offer, market, true) : null;
  return { keep: true, stage: 'user', confirmed: !doubt, grounds: doubt ?? message('grounds.user') };
}

/** What rejects a listing, apart from the user and the minimum price. */
function rejectionOf(listing: Offer, market: Market, rules: PartRules, consensus: Consensus): Rejection | null {
  const objection = listing.objection ?? objectToSupply(listing) ?? objectToPrice(listing, market, rules, consensus);
  if (objection) return rejected(objection.reason === 'no_price' ? 'price_filter' : 'mechanical', objection);
  const review = objectByReview(listing);
  if (review) return rejected('ai', review);
  return listing.dossier.reading?.status === 'unavailable' ? REMOVED : null;
}

function underMinimum(price: number, minimum: number | null, other: Rejection | null): Rejection {
  const evidence =
    minimum === null || price <= TOKEN_PRICE
      ? message('evidence.token_price', { price })
      : other
        ? message('evidence.under_minimum_too', { price, minimum, reason: message(`reason.${other.reason}`) })
        : message('evidence.under_minimum', { price, minimum });
  return rejected('price_filter', { reason: 'below_min_price', evidence });
}

/** Whether a lower `MIN_PRICE` would keep the listing. */
export const isOnlyUnderMinimum = ({ evidence }: Pick<Judgement, 'evidence'>): boolean =>
  typeof evidence === 'object' && evidence?.code === 'evidence.under_minimum';

/** A kept listing's verdict, or the hint that may yet confirm it if its price agrees. */
function confirm(listing: Offer, market: Market, rules: PartRules, consensus: Consensus): Ruling | MakerClaim {
  const { advert, pieces, dossier, accounts } = listing;
  if (isTrusted(listing) && advert.place !== null && advert.place !== 'list')
    return confirmed(message('grounds.trusted'));
  const claim = claimOf(advert, consensus);
  // A supplier's part is rightly priced like its rivals', and a catalogue's line is not the seller's own word.
  const witnesses = consensus.supplier !== null || isFromCatalogue(advert) ? { ...market, equivalents: [] } : market;
  const doubt =
    doubtAdvert(advert, pieces, rules.number, consensus) ?? (claim && doubtPrice(listing, witnesses, isNew(advert)));
  const isCampaign = accounts >= ACCOUNTS_IN_A_CAMPAIGN && consensus.supplier === null && !isCalledGenuine(advert);
  if (claim?.strength === 'plain' && !doubt && !isCampaign) return confirmed(claim.grounds);
  if (dossier.review?.keep && dossier.review.confirmed !== undefined) {
    return confirmed(message('grounds.review', { words: dossier.review.confirmed }));
  }
  return doubt ? unconfirmed(doubt) : (claim ?? unconfirmed(message('doubt.silent')));
}

/**
 * Judges a part's listings against each other. `beforeCards` is the market as the search page showed it. Its sellers
 * stand in where too few are left, so that bait does not come back when cards strike out its witnesses. Its
 * equivalents and used parts stay, since one that only a card gives away was priced to pass for genuine.
 */
export function weigh(listings: readonly Listing[], rules: PartRules, consensus: Consensus, beforeCards?: Market) {
  const { minPrice } = rules.settings;
  const examined = listings.map((listing) => examine(listing, rules, consensus));
  const accounts = groupAccounts(examined.filter(({ objection }) => !objection));
  const offers = examined.map((listing): Offer => {
    const group = accounts.get(listing.sellerKey) ?? [listing.sellerKey];
    const reviews = listing.sellers.find(({ sellerReviews }) => sellerReviews !== null)?.sellerReviews ?? null;
    return { ...listing, unitPrice: listing.unitPrice ?? 0, witness: group[0]!, accounts: group.length, reviews };
  });
  const quotes = offers.filter(
    (offer): offer is Offer & { kind: Kind } => offer.unitPrice > TOKEN_PRICE && offer.kind !== null,
  );
  const market = marketOf(
    quotes.filter(({ unitPrice }) => unitPrice >= (minPrice ?? 0)),
    rules,
  );
  if (beforeCards) {
    if (!setsFloor(market) && setsFloor(beforeCards)) market.sellers = beforeCards.sellers;
    market.equivalents = beforeCards.equivalents;
    market.used = beforeCards.used;
  }
  let marketWithoutMinimum: Market | undefined;

  const outcomes = offers.map((offer): Ruling | MakerClaim => {
    const { unitPrice, dossier } = offer;
    const byUser = objectByUser(offer);
    if (byUser) return byUser;
    if (unitPrice === 0)
      return rejected('price_filter', { reason: 'no_price', evidence: message('evidence.no_price') });
    if (dossier.correction === 'keep') return keepForUser(offer, market, rules);
    if (minPrice === null ? unitPrice > TOKEN_PRICE : unitPrice >= minPrice) {
      return rejectionOf(offer, market, rules, consensus) ?? confirm(offer, market, rules, consensus);
    }
    marketWithoutMinimum ??= marketOf(quotes, rules);
    return underMinimum(unitPrice, minPrice, rejectionOf(offer, marketWithoutMinimum, rules, consensus));
  });

  const confirmedPrices = ascending(
    offers.flatMap(({ unitPrice }, at) => ('confirmed' in outcomes[at]! && outcomes[at].confirmed ? unitPrice : [])),
  );
  const rulings = outcomes.map((outcome, at): Ruling => {
    if ('keep' in outcome) return outcome;
    const { unitPrice, accounts: posted } = offers[at]!;
    const claim = outcome.grounds;
    const isAlike = (price: number) => price <= unitPrice * ALIKE && unitPrice <= price * ALIKE;
    // Tuning shops are dear, so only a confirmed offer at about its price bears a campaign out.
    if (posted >= ACCOUNTS_IN_A_CAMPAIGN && !confirmedPrices.some(isAlike))
      return unconfirmed(message('doubt.campaign', { claim, accounts: posted }));
    const grounds = supportClaim(claim, unitPrice, confirmedPrices[0] ?? null, market);
    return grounds ? confirmed(grounds) : unconfirmed(message('doubt.unsupported', { claim }));
  });
  return { rulings, market, accounts };
}
