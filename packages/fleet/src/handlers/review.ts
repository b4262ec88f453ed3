import {
  type ArticulumWork,
  MISS_LIMIT,
  OPEN_REVIEW_GATE,
  retryAfterMs,
  reviewGateAfter,
  type ReviewFailure,
  type ReviewItem,
} from '@zamer/domain';
import { message, render } from '@zamer/messages';
import { appraiseStored } from '@zamer/operations';
import {
  type AppraisalClaim,
  claimAppraisal,
  countTokens,
  endReview,
  nextWork,
  pauseIfOverBudget,
  readReviewGate,
  saveReviews,
  updateReviewGate,
} from '@zamer/store';

import type { Fleet } from '../context.ts';
import { CLOSED, type Handler, type JobContext, setBack, type SetbackCause } from '../job.ts';
import type { ReviewResult } from '../review/result.ts';
import type { Reviewer } from '../review/reviewer.ts';

/** A job that waits for the stage looks again this soon at the latest, since a person may lift the pause early. */
const LONGEST_WAIT_MS = 5000;

interface Batch {
  articulum: string;
  items: ReviewItem[];
}

/** The least that a working endpoint can be asked. Its verdict is not used. */
const CONTROL: Batch = {
  articulum: '1234567',
  items: [{ itemId: '1', title: 'Фара 1234567', text: 'Новая', price: 9000 }],
};

function failureOf(result: Exclude<ReviewResult, { kind: 'judged' | 'cancelled' }>): ReviewFailure {
  if (result.kind === 'rate_limited')
    return { kind: result.kind, waitMs: retryAfterMs(result.retryAfter, new Date()), detail: result.detail };
  return { kind: result.kind === 'misconfigured' ? result.kind : 'error', detail: result.detail };
}

/** Has the model judge the listings that an articulum's appraisal wants reviewed, and hands it back to be appraised. */
export function reviewHandler(fleet: Fleet): Handler<ArticulumWork> {
  const { db, settings } = fleet;
  // A reviewer remembers what its endpoint accepts.
  const reviewers = new Map<string, Reviewer>();

  async function ask(claim: AppraisalClaim, model: string, batch: Batch, signal: AbortSignal): Promise<ReviewResult> {
    const { AI_BASE_URL: baseUrl, AI_API_KEY: apiKey, AI_TIMEOUT_MS: timeoutMs } = settings;
    if (!baseUrl) return { kind: 'misconfigured', detail: message('llm.no_base_url') };
    // Loaded on first use: most processes never need the client library.
    const { createReviewer } = await import('../review/reviewer.ts');
    const options = { baseUrl, model, apiKey, timeoutMs };
    const reviewer = reviewers.get(JSON.stringify(options)) ?? createReviewer(options);
    reviewers.set(JSON.stringify(options), reviewer);
    const result = await reviewer.review(batch.articulum, batch.items, signal);
    if ('tokens' in result) await countTokens(db, claim.work.runId, result.tokens);
    return result;
  }

  async function causeOf(result: Exclude<ReviewResult, { kind: 'judged' }>, ownFault: boolean): Promise<SetbackCause> {
    if (result.kind === 'cancelled') return { effect: 'postpone', detail: 'the worker is stopping' };
    const failure = failureOf(result);
    await updateReviewGate(db, (gate) => reviewGateAfter(gate, failure, new Date(), settings.RETRY_BASE_MS));
    const effect = ownFault ? 'spend_attempt' : 'miss';
    return { effect, detail: `LLM review: ${render(result.detail, 'en')}` };
  }

  async function reviewBatch(claim: AppraisalClaim, model: string, items: ReviewItem[], job: JobContext) {
    const gate = await readReviewGate(db);
    const pausedMs = (gate.pausedUntil?.getTime() ?? 0) - Date.now();
    if (pausedMs > 0 || (await pauseIfOverBudget(db, claim.work.runId))) {
      const result = await setBack(fleet, claim, { effect: 'postpone', detail: 'LLM review is paused' });
      return result.kind === 'postponed'
        ? { ...result, delayMs: Math.min(Math.max(pausedMs, 0), LONGEST_WAIT_MS) }
        : result;
    }
    const result = await ask(claim, model, { articulum: claim.work.articulum, items }, job.signal);
    if (result.kind !== 'judged') {
      // Other articulums cannot vouch for the endpoint, since this may be the last one left.
      const suspect = result.kind === 'unavailable' && claim.misses >= MISS_LIMIT;
      const convicted = suspect && (await ask(claim, model, CONTROL, job.signal)).kind === 'judged';
      return setBack(fleet, claim, await causeOf(result, convicted || result.kind === 'bad_reply'));
    }
    if (gate.errors > 0 || gate.pausedUntil) {
      // Another job may have been told to wait since this request left.
      await updateReviewGate(db, (now) => ((now.pausedUntil?.getTime() ?? 0) > Date.now() ? now : OPEN_REVIEW_GATE));
    }
    return result.verdicts;
  }

  return async (work, job) => {
    const claim = await claimAppraisal(db, work);
    if (!claim) return CLOSED;
    const { wantedReviews, keyOf, file } = await appraiseStored(db, claim);
    const model = file.terms.criteria.reviewModel ?? '';
    // Adverts that say the same are asked about once.
    const items = [...new Map(wantedReviews.map((item) => [keyOf(item), item])).values()];
    for (let start = 0; start < items.length; start += settings.AI_BATCH_SIZE) {
      const batch = items.slice(start, start + settings.AI_BATCH_SIZE);
      const verdicts = await reviewBatch(claim, model, batch, job);
      if (!(verdicts instanceof Map)) return verdicts;
      await saveReviews(db, new Map(batch.map((item) => [keyOf(item), verdicts.get(item.itemId)!])));
    }
    if (!(await endReview(db, claim))) return CLOSED;
    await fleet.dispatch([nextWork(work, 'appraise')]);
    return { kind: 'done', note: `${items.length} listings reviewed` };
  };
}
