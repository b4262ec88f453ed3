import { type ArticulumWork, type Judgement, movementOf, type State } from '@zamer/domain';
import { appraise, judgeCards, judgeSnippets, summariseOffers } from '@zamer/filter';
import {
  ANY_AGE_HOURS,
  claimVerdicts,
  itemsEverRead,
  judgementOf,
  listingUrl,
  readEarlier,
  readingOf,
  readListings,
  saveVerdicts,
  snippetOf,
  type StoredListing,
  type VerdictClaim,
  type Verdicts,
  workAfterJudging,
} from '@zamer/store';

import type { Fleet } from '../context.ts';
import { CLOSED, type Handler, type JobContext, type JobResult } from '../job.ts';
import { reviewStage } from './review.ts';

/** Pairs each listing with its judgement; the filter returns them in the same order. */
function paired(listings: StoredListing[], judgements: Judgement[]) {
  return listings.map((listing, index) => ({ ...listing, judgement: judgements[index] as Judgement }));
}

type Judged = ReturnType<typeof paired>;

const hasEnough = (judgements: Judgement[], { settings }: VerdictClaim) =>
  summariseOffers(judgements).offers >= Math.max(settings.minOffers, 1);

/** Judges an articulum's snippets, and later settles it once its cards are read. */
export function validationHandler(fleet: Fleet): Handler<ArticulumWork> {
  const { db } = fleet;
  const review = reviewStage(fleet);

  async function commit(
    claim: VerdictClaim,
    judged: Judged,
    verdicts: Omit<Verdicts, 'appraisal'>,
  ): Promise<JobResult> {
    const { baseUrl, minOffers } = claim.settings;
    const final = verdicts.state !== 'VALIDATED';
    const appraisal = appraise(
      judged.map(({ row, card, judgement }) => ({
        judgement,
        url: listingUrl(baseUrl, row),
        movement: card && movementOf(card),
      })),
      { minOffers, complete: claim.incompleteReason === null },
      final ? await readEarlier(db, claim) : null,
    );
    if (!(await saveVerdicts(db, claim, { ...verdicts, appraisal }))) return CLOSED;
    if (!final) await fleet.dispatch(await workAfterJudging(db, claim.work));
    return { kind: 'done', note: `${appraisal.offers} offers among ${judged.length} listings` };
  }

  /** A reparse keeps the verdicts that it was made with. */
  async function firstVerdicts(claim: VerdictClaim, listings: StoredListing[], job: JobContext) {
    if (claim.runKind === 'reparse') return listings.map(({ row }) => judgementOf(row));
    const snippets = listings.map(({ row }) => snippetOf(row));
    const judgements = judgeSnippets(claim.work.articulum, snippets, claim.settings.filter);
    return claim.settings.reviewModel === null
      ? judgements
      : review(claim, claim.settings.reviewModel, snippets, judgements, job);
  }

  /** The items whose cards will have the last word. */
  async function wantedCards(
    { runKind, settings }: VerdictClaim,
    judged: Judged,
    enough: boolean,
  ): Promise<Set<string>> {
    const idsOf = (listings: Judged) => listings.map(({ row }) => row.itemId);
    if (runKind === 'reparse') return new Set(idsOf(judged.filter(({ row }) => row.wantsCard)));
    if (!settings.cards.read) return new Set();
    const kept = idsOf(judged.filter(({ judgement }) => judgement.keep));
    if (enough) return new Set(kept);
    // Too few offers are worth no request, but a refilter has cards at hand.
    return runKind === 'refilter' ? itemsEverRead(db, kept) : new Set();
  }

  async function judge(claim: VerdictClaim, listings: StoredListing[], job: JobContext): Promise<JobResult> {
    const judgements = await firstVerdicts(claim, listings, job);
    if (!Array.isArray(judgements)) return judgements;
    const { settings, runKind } = claim;
    const judged = paired(listings, judgements);
    const enough = hasEnough(judgements, claim);
    const wanted = await wantedCards(claim, judged, enough);
    const verdicts = judged.map(({ row, judgement }) => {
      const wantsCard = wanted.has(row.itemId);
      return { judgement, wantsCard, basis: wantsCard ? { ...judgement, verified: false } : null };
    });
    if (verdicts.some(({ wantsCard }) => wantsCard)) {
      const reuseHours = { full: 0, reparse: settings.reparseIntervalHours, refilter: ANY_AGE_HOURS }[runKind];
      return commit(claim, judged, { state: 'VALIDATED', listings: verdicts, reuseHours });
    }
    const state: State = enough ? 'DONE' : 'REJECTED_BY_MIN_COUNT';
    return commit(claim, judged, { state, listings: verdicts });
  }

  function settle(claim: VerdictClaim, listings: StoredListing[]): Promise<JobResult> {
    const weighed = listings.map(({ row, card }) => ({
      snippet: snippetOf(row),
      judgement: row.basis ?? judgementOf(row),
      reading: readingOf(card),
    }));
    const judged = paired(listings, judgeCards(claim.work.articulum, weighed, claim.settings.filter));
    const verdicts = judged.map(({ row, judgement }) => ({ judgement, wantsCard: row.wantsCard, basis: row.basis }));
    const beforeCards = weighed.map(({ judgement }) => judgement);
    const tooFew = claim.runKind === 'refilter' && !hasEnough(beforeCards, claim);
    return commit(claim, judged, { state: tooFew ? 'REJECTED_BY_MIN_COUNT' : 'DONE', listings: verdicts });
  }

  return async (work, job) => {
    const claim = await claimVerdicts(db, work);
    if (!claim) return CLOSED;
    const listings = await readListings(db, work.runId, work.position, work.position);
    return work.kind === 'settle' ? settle(claim, listings) : judge(claim, listings, job);
  };
}
