import {
  type Appraisal,
  type CurrentListing,
  type Dossier,
  type Evidence,
  type Judgement,
  movementOf,
  NO_MOVEMENT,
  type Part,
  type ReviewItem,
  type Terms,
  type Verdict,
  withoutChanges,
} from '@zamer/domain';
import { isListedSeller, judge, sellerKeyOf, summariseOffers } from '@zamer/filter';

import { type Candidate, type CardAtHand, cardAtHand, isWatched, wantedCards } from './cards.ts';
import { currentListings } from './current-listings.ts';
import { summarise } from './figures.ts';
import { reviewItemOf } from './reviews.ts';

export interface Conclusion {
  appraisal: Appraisal;
  /** Items whose cards are still to be read, and listings that the LLM is still to see. Until both are empty it may change. */
  wantedCards: string[];
  wantedReviews: ReviewItem[];
  /** The snippets alone gave too few offers for cards to be asked for. */
  tooFew: boolean;
  listings: CurrentListing[];
  /** The reviews that had a say. */
  reviewed: ReviewItem[];
}

/** One listing while it is weighed. `candidate` is set once it has been kept, and from then on its card has a say. */
interface Case {
  dossier: Dossier;
  card: CardAtHand | null;
  failed: boolean;
  candidate: boolean;
}

function openCases(evidence: Evidence, terms: Terms): Case[] {
  return evidence.sightings.map((sighting) => {
    const { snippet } = sighting;
    const { itemId } = snippet;
    const card = cardAtHand(sighting, evidence.cards.get(itemId), terms);
    // A private seller's snippet names nobody, and only the card tells who it is.
    const sellers = [snippet, card?.history.latest.card ?? snippet];
    const [sellerCorrection = null] = sellers.flatMap(
      (seller) => evidence.sellerCorrections.get(sellerKeyOf(itemId, seller)) ?? [],
    );
    const correction = evidence.corrections.get(itemId) ?? null;
    const correctedAtPrice = evidence.correctedAtPrices?.get(itemId) ?? null;
    const testimony = evidence.testimony?.get(sellerKeyOf(itemId, snippet)) ?? [];
    return {
      dossier: { snippet, reading: null, review: null, correction, correctedAtPrice, sellerCorrection, testimony },
      card,
      failed: evidence.failedCards.has(itemId) && !card?.current,
      candidate: false,
    };
  });
}

function isOwn({ dossier: { snippet }, card, candidate }: Case, { facts }: Evidence, { shop }: Terms): boolean {
  const sellers = [snippet, candidate && card?.history.latest.card];
  return (
    Boolean(facts.ownItemIds?.includes(snippet.itemId)) ||
    sellers.some((seller) => seller && isListedSeller(shop.ownSellers, seller))
  );
}

function verdictOf(judgement: Judgement, listing: Case, wanted: boolean, evidence: Evidence, terms: Terms): Verdict {
  const card = listing.candidate ? listing.card : null;
  const failed = listing.candidate && listing.failed;
  const { latest, earlier = [] } = card?.history ?? {};
  const moved =
    latest?.card && !failed ? movementOf({ ...latest.card, ...latest }, earlier, terms.demandMinHours) : null;
  return {
    ...judgement,
    verified: judgement.verified && !failed && !card?.outdated,
    ...(moved ? (latest!.readAt >= terms.newsSince ? moved : withoutChanges(moved)) : NO_MOVEMENT),
    own: isOwn(listing, evidence, terms),
    appeared: false,
    cardStatus: wanted ? 'pending' : failed ? 'error' : (card?.reading.status ?? null),
    readingId: latest?.id ?? null,
    readAt: latest?.readAt.toISOString() ?? null,
    latestViews: null,
    latestViewsToday: null,
    listedSince: null,
  };
}

/**
 * Every verdict on one part, its summary, and what is still wanted. It depends on nothing but its arguments, so it can be
 * called again whenever something is learnt, and can turn a verdict either way.
 */
export function appraise(evidence: Evidence, terms: Terms): Conclusion {
  const { criteria, policy } = terms;
  const { brand = null, aliases = [], cost = null } = evidence.facts;
  const part: Part = { articulum: evidence.articulum, brand, aliases, cost };
  const cases = openCases(evidence, terms);
  const judgeAll = () =>
    judge(
      part,
      cases.map(({ dossier }) => dossier),
      criteria.filter,
    );
  let judgements = judgeAll();
  const reviewed: ReviewItem[] = [];

  /** Applies the reviews at hand to the kept listings that are in doubt, and returns those that lack one. */
  function review(scope: typeof criteria.reviewScope, isInDoubt: (judgement: Judgement) => boolean): ReviewItem[] {
    if (criteria.reviewModel === null || criteria.reviewScope !== scope) return [];
    const missing = cases.flatMap(({ dossier, card }, index) => {
      const judgement = judgements[index]!;
      if (!judgement.keep || dossier.correction || !isInDoubt(judgement)) return [];
      const item = reviewItemOf(dossier.snippet, card?.history.latest.card ?? null, criteria);
      dossier.review = evidence.reviewOf(item);
      if (dossier.review) reviewed.push(item);
      return dossier.review ? [] : [item];
    });
    if (reviewed.length > 0) judgements = judgeAll();
    return policy.asksReviews ? missing : [];
  }

  /** Gives the cards of kept listings their say. Their prices may lift the floor off another listing, whose card then has one too. */
  function admitCards(): void {
    for (let admitted = true; admitted;) {
      admitted = false;
      for (const [index, listing] of cases.entries()) {
        if (listing.candidate || !judgements[index]!.keep) continue;
        listing.candidate = true;
        listing.dossier.reading = listing.card?.reading ?? (listing.failed ? { status: 'error' } : null);
        admitted ||= listing.dossier.reading !== null;
      }
      if (admitted) judgements = judgeAll();
    }
    // The newer observation wins: an advert that a search has shown since its card said "sold" is on sale again.
    const relisted = cases.filter(
      ({ card }, index) =>
        card?.seenSince && card.history.latest.readAt < terms.startedAt && judgements[index]!.reason === 'sold_out',
    );
    for (const listing of relisted) listing.card = listing.dossier.reading = null;
    if (relisted.length > 0) judgements = judgeAll();
  }

  const reviewsBeforeCards = review('all', () => true);
  const snippetOffers = summariseOffers(judgements).offers;
  const enough = snippetOffers >= Math.max(terms.minOffers, 1);
  admitCards();
  const reviewsAfterCards = review('unconfirmed', ({ confirmed }) => !confirmed);
  admitCards();

  const candidates = cases.flatMap(({ candidate, card, failed }, index): Candidate[] =>
    candidate ? [{ judgement: judgements[index]!, card, failed, own: isOwn(cases[index]!, evidence, terms) }] : [],
  );
  const wanted = reviewsBeforeCards.length > 0 ? [] : wantedCards(candidates, enough, terms);
  const verdicts = judgements.map((judgement, index) =>
    verdictOf(judgement, cases[index]!, wanted.includes(judgement.itemId), evidence, terms),
  );
  const appraisal = summarise(verdicts, evidence, terms);
  const watched = new Map(candidates.map((candidate) => [candidate.judgement.itemId, isWatched(candidate)]));
  return {
    appraisal,
    wantedCards: wanted,
    wantedReviews: wanted.length > 0 ? [] : [...reviewsBeforeCards, ...reviewsAfterCards],
    tooFew: !enough && !(policy.few && snippetOffers > 0),
    listings: currentListings(appraisal, watched, evidence),
    reviewed,
  };
}
