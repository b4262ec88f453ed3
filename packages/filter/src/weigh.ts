import type { Judgement, Stage } from '@zamer/domain';
import { type Message, message, type Reason } from '@zamer/messages';

import { isFromCatalogue, isNew, sellsUnderNumber } from './advert.ts';
import { type Claim, claimOf, doubtAdvert } from './confirmation.ts';
import type { Consensus } from './consensus.ts';
import { objectToGoods, type Terms } from './goods.ts';
import { vouches } from './identity.ts';
import type { Listing } from './listing.ts';
import {
  doubtPrice,
  type Kind,
  type Market,
  marketOf,
  objectToCheapness,
  objectToSilentPrice,
  type Priced,
  supportClaim,
} from './prices.ts';
import type { Objection } from './reasons.ts';
import { objectToSeller } from './sellers.ts';

type Rejection = { keep: false; stage: Stage } & Objection;
export type Verdict = Rejection | { keep: true; stage: 'user' | null; confirmed: boolean; grounds: Message };

/** A listing with what its own words show, before any price is compared. */
interface Examined extends Listing {
  objection: Objection | null;
  /** Null for one whose price tells nothing of this part. */
  kind: Kind | null;
}

const KIND_OF: Partial<Record<Reason, Kind>> = {
  other_brand: 'equivalent',
  non_original: 'equivalent',
  cross_reference: 'equivalent',
  used: 'used',
  rebuilt: 'used',
};

const rejected = (stage: Stage, objection: Objection): Rejection => ({ keep: false, stage, ...objection });
const confirmed = (grounds: Message): Verdict => ({ keep: true, stage: null, confirmed: true, grounds });
const unconfirmed = (grounds: Message): Verdict => ({ keep: true, stage: null, confirmed: false, grounds });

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

function examine(listing: Listing, terms: Terms, consensus: Consensus): Examined {
  const objection =
    (isTrusted(listing) ? null : objectToSeller(listing.sellers, terms.settings)) ??
    objectToGoods(listing, terms, consensus);
  return { ...listing, objection, kind: kindOf(listing, objection, consensus) };
}

function byUser({ dossier, sellers }: Listing): Verdict | null {
  const { correction, sellerCorrection, reading } = dossier;
  if (correction === 'reject') return rejected('user', { reason: 'user_rejected', evidence: message('evidence.user') });
  if (correction === 'keep') {
    // The user's word is on the goods. It cannot bring back a listing that has left the site.
    if (reading?.status === 'unavailable') return REMOVED;
    return { keep: true, stage: 'user', confirmed: true, grounds: message('grounds.user') };
  }
  if (sellerCorrection !== 'block') return null;
  const evidence = sellers.find(({ sellerName }) => sellerName)?.sellerName ?? message('evidence.blocked');
  return rejected('user', { reason: 'blocked_seller', evidence });
}

const REMOVED = rejected('card', { reason: 'removed', evidence: message('evidence.removed') });

function objectToPrice(listing: Examined & Priced, market: Market, terms: Terms, { supplier }: Consensus) {
  const { priceValidation, priceFloorRatio } = terms.settings;
  if (!priceValidation || isTrusted(listing)) return null;
  const { advert, kind } = listing;
  // "Оригинал" above a list of numbers does not say which of them is on sale.
  const isSuspect = supplier === null && (kind === 'silent' || advert.place === 'list');
  const onlyCites = advert.place !== null && !sellsUnderNumber(advert);
  return (
    objectToCheapness(listing, market, priceFloorRatio) ??
    (isSuspect ? objectToSilentPrice(listing, market, { ratio: priceFloorRatio, onlyCites }) : null)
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

/** What rejects a listing, apart from the user and the minimum price. */
function rejectionOf(listing: Examined & Priced, market: Market, terms: Terms, consensus: Consensus): Rejection | null {
  const objection = listing.objection ?? objectToSupply(listing) ?? objectToPrice(listing, market, terms, consensus);
  if (objection) return rejected('mechanical', objection);
  const review = objectByReview(listing);
  if (review) return rejected('ai', review);
  return listing.dossier.reading?.status === 'unavailable' ? REMOVED : null;
}

function underMinimum(price: number, minimum: number, other: Rejection | null): Rejection {
  const evidence = other
    ? message('evidence.under_minimum_too', { price, minimum, reason: message(`reason.${other.reason}`) })
    : message('evidence.under_minimum', { price, minimum });
  return rejected('price_filter', { reason: 'below_min_price', evidence });
}

/** Whether a lower `MIN_PRICE` would keep the listing. */
export const isOnlyUnderMinimum = ({ evidence }: Pick<Judgement, 'evidence'>): boolean =>
  typeof evidence === 'object' && evidence?.code === 'evidence.under_minimum';

/** A kept listing's verdict, or the hint that may yet confirm it if its price agrees. */
function confirm(listing: Examined & Priced, market: Market, terms: Terms, consensus: Consensus): Verdict | Claim {
  const { advert, pieces, dossier } = listing;
  if (isTrusted(listing) && advert.place !== null && advert.place !== 'list')
    return confirmed(message('grounds.trusted'));
  const claim = claimOf(advert, consensus);
  // A supplier's part is rightly priced like its rivals', and a catalogue's line is not the seller's own word.
  const witnesses = consensus.supplier !== null || isFromCatalogue(advert) ? { ...market, equivalents: [] } : market;
  const doubt =
    doubtAdvert(advert, pieces, terms.number, consensus) ?? (claim && doubtPrice(listing, witnesses, isNew(advert)));
  if (claim?.strength === 'plain' && !doubt) return confirmed(claim.grounds);
  if (dossier.review?.keep && dossier.review.confirmed !== undefined) {
    return confirmed(message('grounds.review', { words: dossier.review.confirmed }));
  }
  return doubt ? unconfirmed(doubt) : (claim ?? unconfirmed(message('doubt.silent')));
}

const isPriced = (listing: Examined): listing is Examined & Priced => listing.unitPrice !== null;

/**
 * Judges a part's listings against each other. `beforeCards` is the market as the search page showed it. Its going price
 * stands in where too few offers are left, so that bait does not come back when cards strike out its witnesses. Its
 * equivalents and used parts stay, since one that only a card gives away was priced to pass for genuine.
 */
export function weigh(
  listings: readonly Listing[],
  terms: Terms,
  consensus: Consensus,
  beforeCards?: Market,
): { verdicts: Verdict[]; market: Market } {
  const { minPrice } = terms.settings;
  const examined = listings.map((listing) => examine(listing, terms, consensus));
  const witnesses = examined.flatMap(({ sellerKey, unitPrice, kind }) =>
    unitPrice !== null && kind !== null ? { sellerKey, unitPrice, kind } : [],
  );
  const market = marketOf(
    witnesses.filter(({ unitPrice }) => unitPrice >= minPrice),
    terms.cost,
  );
  if (beforeCards) {
    market.going ??= beforeCards.going;
    market.equivalents = beforeCards.equivalents;
    market.used = beforeCards.used;
  }
  let marketWithoutMinimum: Market | undefined;

  const outcomes = examined.map((listing): Verdict | Claim => {
    const corrected = byUser(listing);
    if (corrected) return corrected;
    if (!isPriced(listing))
      return rejected('price_filter', { reason: 'no_price', evidence: message('evidence.no_price') });
    if (listing.unitPrice >= minPrice) {
      return rejectionOf(listing, market, terms, consensus) ?? confirm(listing, market, terms, consensus);
    }
    marketWithoutMinimum ??= marketOf(witnesses, terms.cost);
    return underMinimum(listing.unitPrice, minPrice, rejectionOf(listing, marketWithoutMinimum, terms, consensus));
  });

  const lowestConfirmed = outcomes.reduce<number | null>((lowest, outcome, at) => {
    const price = 'confirmed' in outcome && outcome.confirmed ? examined[at]!.unitPrice : null;
    return price === null ? lowest : Math.min(price, lowest ?? price);
  }, null);
  const verdicts = outcomes.map((outcome, at) => {
    if ('keep' in outcome) return outcome;
    const grounds = supportClaim(outcome.grounds, examined[at]!.unitPrice!, lowestConfirmed, market);
    return grounds ? confirmed(grounds) : unconfirmed(message('doubt.unsupported', { claim: outcome.grounds }));
  });
  return { verdicts, market };
}
