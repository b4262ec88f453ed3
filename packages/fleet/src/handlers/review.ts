import {
  type Judgement,
  MISS_LIMIT,
  OPEN_REVIEW_GATE,
  retryAfterMs,
  reviewGateAfter,
  type ReviewTrouble,
  type ReviewVerdict,
  type Snippet,
} from '@zamer/domain';
import { judgeCards } from '@zamer/filter';
import {
  countTokens,
  pauseIfOverBudget,
  readReviewGate,
  readReviews,
  saveReviews,
  updateReviewGate,
  type VerdictClaim,
} from '@zamer/store';

import type { Fleet } from '../context.ts';
import { type JobContext, type JobResult, setBack, type Stumble } from '../job.ts';
import { type ReviewItem, reviewKey } from '../review/prompt.ts';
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

function troubleOf(result: Exclude<ReviewResult, { kind: 'judged' | 'cancelled' }>): ReviewTrouble {
  if (result.kind === 'rate_limited')
    return { kind: result.kind, waitMs: retryAfterMs(result.retryAfter, new Date()), detail: result.detail };
  return { kind: result.kind === 'misconfigured' ? result.kind : 'error', detail: result.detail };
}

/** Has the model judge what the rules kept. Returns every listing's verdict, or how the job ends with none saved. */
export function reviewStage(fleet: Fleet) {
  const { db, settings } = fleet;
  // A reviewer remembers what its endpoint accepts.
  const reviewers = new Map<string, Reviewer>();

  async function ask(claim: VerdictClaim, model: string, batch: Batch, signal: AbortSignal): Promise<ReviewResult> {
    const { AI_BASE_URL: baseUrl, AI_API_KEY: apiKey, AI_TIMEOUT_MS: timeoutMs } = settings;
    if (!baseUrl) return { kind: 'misconfigured', detail: 'this validation worker has no AI_BASE_URL' };
    // Loaded on first use: most processes never need the client library.
    const { createReviewer } = await import('../review/reviewer.ts');
    const reviewer = reviewers.get(model) ?? createReviewer({ baseUrl, model, apiKey, timeoutMs });
    reviewers.set(model, reviewer);
    const result = await reviewer.review(batch.articulum, batch.items, signal);
    if ('tokens' in result) await countTokens(db, claim.work.runId, result.tokens);
    return result;
  }

  async function stumbleOn(result: Exclude<ReviewResult, { kind: 'judged' }>, ownFault: boolean): Promise<Stumble> {
    if (result.kind === 'cancelled') return { effect: 'postpone', detail: 'the worker is stopping' };
    const trouble = troubleOf(result);
    await updateReviewGate(db, (gate) => reviewGateAfter(gate, trouble, new Date(), settings.RETRY_BASE_MS));
    const effect = ownFault ? 'spend_attempt' : 'miss';
    return { effect, detail: `LLM review: ${'detail' in result ? result.detail : 'rate limited'}` };
  }

  async function reviewBatch(claim: VerdictClaim, model: string, items: ReviewItem[], job: JobContext) {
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
      return setBack(fleet, claim, await stumbleOn(result, convicted || result.kind === 'bad_reply'));
    }
    if (gate.errors > 0 || gate.pausedUntil) {
      // Another job may have been told to wait since this request left.
      await updateReviewGate(db, (now) => ((now.pausedUntil?.getTime() ?? 0) > Date.now() ? now : OPEN_REVIEW_GATE));
    }
    return result.verdicts;
  }

  return async (
    claim: VerdictClaim,
    model: string,
    snippets: Snippet[],
    judgements: Judgement[],
    job: JobContext,
  ): Promise<Judgement[] | JobResult> => {
    const { articulum } = claim.work;
    const items = snippets
      .filter((_, index) => judgements[index]?.keep)
      .map(({ itemId, title, description, price }) => ({ itemId, title, text: description, price }));
    const keys = new Map(items.map((item) => [item.itemId, reviewKey(model, articulum, item)]));
    const keyOf = (itemId: string) => keys.get(itemId) ?? '';
    const known = await readReviews(db, [...keys.values()]);
    const unknown = [...new Map(items.map((item) => [keyOf(item.itemId), item]))]
      .filter(([key]) => !known.has(key))
      .map(([, item]) => item);

    for (let start = 0; start < unknown.length; start += settings.AI_BATCH_SIZE) {
      const verdicts = await reviewBatch(claim, model, unknown.slice(start, start + settings.AI_BATCH_SIZE), job);
      if (!(verdicts instanceof Map)) return verdicts;
      const fresh = new Map<string, ReviewVerdict>([...verdicts].map(([itemId, verdict]) => [keyOf(itemId), verdict]));
      await saveReviews(db, fresh);
      for (const [key, verdict] of fresh) known.set(key, verdict);
    }

    const reviewed = snippets.map((snippet, index) => {
      const judgement = judgements[index] as Judgement;
      const verdict = known.get(keyOf(snippet.itemId));
      const rejection = verdict && !verdict.keep ? ({ ...verdict, stage: 'ai', repeatOf: null } as const) : null;
      return { snippet, judgement: { ...judgement, ...rejection }, reading: null };
    });
    // With no readings this only works out again which adverts are repeats.
    return judgeCards(articulum, reviewed, claim.settings.filter);
  };
}
