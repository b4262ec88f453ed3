import {
  type CardHistory,
  type CardReading,
  DAY_MS,
  HOUR_MS,
  type Judgement,
  RATE_LASTS_DAYS,
  type Reading,
  type Sighting,
  type Terms,
} from '@zamer/domain';

/** What a listing's latest reading is worth beside its sighting. */
export interface CardAtHand {
  history: CardHistory;
  /** As the filter is to see it. */
  reading: CardReading;
  /** Young enough, and no search has contradicted it since. */
  current: boolean;
  /** A search has shown the listing since, and at another price. */
  seenSince: boolean;
  outdated: boolean;
}

function isYoungEnough({ readAt }: Reading, { policy, startedAt }: Terms): boolean {
  return policy.cardHours === null || +readAt >= +startedAt - policy.cardHours * HOUR_MS;
}

/** Null where the reading does not count. The newer observation wins. */
export function cardAtHand(sighting: Sighting, history: CardHistory | undefined, terms: Terms): CardAtHand | null {
  if (!history) return null;
  const { card, readAt } = history.latest;
  const young = isYoungEnough(history.latest, terms);
  if (!young && !terms.policy.oldCardsCount) return null;
  const seenSince = readAt < sighting.seenAt;
  // A run reads a card once, though another number's search may show its listing later.
  const isOfThisRun = readAt >= terms.startedAt;
  if (!card)
    return seenSince && !isOfThisRun
      ? null
      : { history, reading: { status: 'unavailable' }, current: young, seenSince, outdated: false };
  const { price, priceUnit, reserved } = sighting.snippet;
  const outdated = seenSince && price !== null && price !== card.price;
  const stands = { ...card, ...(seenSince && { reserved }), ...(outdated && { price: null, priceUnit }) };
  const current = young && (isOfThisRun || !outdated);
  return { history, reading: { status: 'success', card: stands }, current, seenSince, outdated };
}

/** Rejections that the next reading of the card may lift. A used part stays used. */
const PASSING = new Set([
  'removed',
  'sold_out',
  'reserved',
  'no_price',
  'below_min_price',
  'below_price_floor',
  'priced_as_aftermarket',
]);

/** A listing whose card has a say in its verdict. */
export interface Candidate {
  judgement: Judgement;
  card: CardAtHand | null;
  failed: boolean;
  /** The dealer's own advert. */
  own: boolean;
}

/** Whether reading its card again could tell something. */
export function isWatched({ judgement, card }: Candidate): boolean {
  return judgement.keep || (PASSING.has(judgement.reason ?? '') && !card?.history.removedTwice);
}

const isUnread = ({ card, failed }: Candidate) => !failed && !card?.current;
const isOffer = ({ judgement: { keep, repeatOf, unitPrice } }: Candidate) =>
  keep && repeatOf === null && unitPrice !== null;
const isConfirmed = ({ judgement }: Candidate) => judgement.confirmed;
const isRival = (each: Candidate) => isConfirmed(each) && !each.own && each.judgement.availability !== 'to_order';

/** The next card in order of price, until the minimum, the confirmed minimum and the market price stand verified. */
function nextCheapest(candidates: readonly Candidate[]): Candidate[] {
  const mayReturn = (each: Candidate) => !each.judgement.keep && each.card !== null && isWatched(each);
  const readable = candidates
    .filter((each) => !each.failed && (isOffer(each) || mayReturn(each)))
    .sort((a, b) => (a.judgement.unitPrice ?? 0) - (b.judgement.unitPrice ?? 0));
  // A cheaper offer's card may confirm it, so all up to the last of those three are read.
  const last = Math.max(...[isOffer, isConfirmed, isRival].map((is) => readable.findIndex(is)));
  return readable
    .slice(0, last >= 0 ? last + 1 : undefined)
    .filter(isUnread)
    .slice(0, 1);
}

/** A day less than a rate of views lasts, since the cards are read after the search. */
const SAMPLE_LASTS_MS = (RATE_LASTS_DAYS - 1) * DAY_MS;

/** Fills up the sample on which demand rests. A card that was read before comes first, since two readings give a true rate. */
function forDemand(candidates: readonly Candidate[], { policy, startedAt }: Terms): Candidate[] {
  const readAt = ({ card }: Candidate) => +(card?.history.latest.readAt ?? 0);
  const genuine = candidates.filter((each) => isOffer(each) && isConfirmed(each) && !each.failed);
  return genuine
    .sort((a, b) => readAt(b) - readAt(a))
    .slice(0, policy.demandCards ?? 0)
    .filter((each) => readAt(each) < +startedAt - SAMPLE_LASTS_MS);
}

/** The items whose cards are still to be read. `enough` says that the snippets alone give enough offers. */
export function wantedCards(candidates: readonly Candidate[], enough: boolean, terms: Terms): string[] {
  const { policy, onlyItems } = terms;
  if (policy.cards === 'none') return [];
  const idsOf = (chosen: Candidate[]) => chosen.map(({ judgement }) => judgement.itemId);
  if (onlyItems) return idsOf(candidates.filter((each) => onlyItems.includes(each.judgement.itemId) && isUnread(each)));
  if (policy.cards === 'cheapest') {
    const forPrice = nextCheapest(candidates);
    return idsOf(forPrice.length > 0 ? forPrice : forDemand(candidates, terms));
  }
  // Too few offers are not worth their first cards, but demand that is being followed is not dropped.
  const isFollowed = ({ card }: Candidate) => card !== null && !card.outdated;
  return idsOf(
    candidates.filter((each) => isUnread(each) && isWatched(each) && (enough || policy.few || isFollowed(each))),
  );
}
