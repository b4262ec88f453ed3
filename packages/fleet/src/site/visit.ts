/** One request, in order: `line` waits for a turn, `exchange` fetches and records it, and `steps` says what comes next. */
import { cardUrl, searchUrl } from '@zamer/avito';
import { type Answer, exitLabel, MISS_LIMIT, OperatorError, type Purpose } from '@zamer/domain';
import { message, render } from '@zamer/messages';
import {
  type Claim,
  hasAllowance,
  otherCard,
  recordSetback,
  releaseLease,
  spendAllowance,
  stillWanted,
  type Turn,
  type Wait,
} from '@zamer/store';

import type { Fleet } from '../context.ts';
import { CLOSED, type JobContext, type JobResult, setBack } from '../job.ts';
import { type Exchange, exchangeWith, type Request } from './exchange.ts';
import { WAITS } from './line.ts';
import type { Site } from './site.ts';
import { needsControl, stepAfterControl, stepAfterPage, type VisitState } from './steps.ts';

/** A claim older than this is checked again before a request is spent on it. */
const FRESH_CLAIM_MS = 300;

/** A search that always has results: "headlamp". */
const CONTROL_QUERY = 'фара';

type Target = Pick<Request, 'url' | 'purpose' | 'suspect'>;

const postponed = (note: string, delayMs = 0): JobResult => ({ kind: 'postponed', note, delayMs });

const delayAfter = ({ waitingFor, waitMs }: Wait) => (waitingFor === 'priority' ? 1000 : Math.min(waitMs ?? 200, 2000));

/** The wait is stored, or the reconciler would wake the job at once. It spends no attempt. */
async function awaitAllowance({ db, settings }: Fleet, claim: Claim): Promise<JobResult> {
  const wait = { ...claim, detail: message('watch.waits'), delayMs: 12 * settings.RETRY_BASE_MS, failed: false };
  return (await recordSetback(db, claim, wait)) ? postponed(render(wait.detail, 'en'), wait.delayMs) : CLOSED;
}

/** A page of the same kind, since a firewall may well let the home page through while it blocks searches or cards. */
async function controlFor({ db, settings }: Fleet, { work }: Claim): Promise<Target> {
  const { AVITO_BASE_URL: baseUrl, SEARCH_PATH: path } = settings;
  const card = work.kind === 'card' ? await otherCard(db, work) : null;
  if (card) return { url: cardUrl(baseUrl, card), purpose: { kind: 'card', itemId: card.itemId }, suspect: false };
  const url = searchUrl({ baseUrl, path, sort: 'default', query: CONTROL_QUERY, page: 1 });
  return { url, purpose: { kind: 'search' }, suspect: false };
}

/** Loads a page for a claimed row: the page that was asked for, or how the job ends without it. */
export type Visit = (claim: Claim, url: string, purpose: Purpose) => Promise<Answer | JobResult>;

/** One job's visits. Each request takes its own turn, so a long search neither hogs an exit nor escapes the pace. */
export function visitor(fleet: Fleet, site: Site, job: JobContext): Visit {
  const startedAt = performance.now();

  async function nextTurn(claim: Claim): Promise<Turn | JobResult> {
    if (claim.watching && !(await hasAllowance(fleet.db))) return awaitAllowance(fleet, claim);
    const turn = await site.line.take(claim.priority, [job.signal, fleet.stopping]);
    if (!turn) return postponed(fleet.stopping.aborted ? 'the worker is stopping' : "the job's lock was lost");
    if ('waitingFor' in turn) return postponed(WAITS[turn.waitingFor], delayAfter(turn));
    const isWanted = performance.now() - startedAt < FRESH_CLAIM_MS || (await stillWanted(fleet.db, claim));
    // Retries and controls take turns too, so they are counted alike.
    if (isWanted && (!claim.watching || (await spendAllowance(fleet.db, 'first')))) return turn;
    await releaseLease(fleet.db, turn);
    return isWanted ? awaitAllowance(fleet, claim) : CLOSED;
  }

  async function request(turn: Turn, target: Target, { watching }: Claim): Promise<Exchange> {
    const mayGoOn = watching ? () => spendAllowance(fleet.db, 'following').catch(() => false) : undefined;
    const exchange = await exchangeWith(fleet, site, { ...target, turn, mayGoOn, signal: job.signal });
    const { result, outcome, latencyMs } = exchange;
    fleet.monitor.countRequest(target.purpose.kind, outcome, latencyMs / 1000);
    job.log.debug({ url: target.url, exit: exitLabel(turn.exit.proxy), outcome, latencyMs }, 'fetched');
    if (site.browserKeepsFailing() && result.kind === 'fault')
      fleet.fail(new OperatorError(message('exits.browser_keeps_failing', { detail: result.detail })));
    return exchange;
  }

  return async (claim, url, purpose) => {
    let state: VisitState = { url, redirects: 0, suspect: claim.misses >= MISS_LIMIT, controlExitId: null };
    for (;;) {
      const turn = await nextTurn(claim);
      if ('kind' in turn) return turn;

      const control = needsControl(state, turn);
      const target = control ? await controlFor(fleet, claim) : { url: state.url, purpose, suspect: state.suspect };
      const { result, effects } = await request(turn, target, claim);
      if (!effects) return postponed('the lease ran out');

      const step = control
        ? stepAfterControl(state, turn.exit.id, result, effects.job)
        : stepAfterPage(state, result, effects.job);
      if (step.kind === 'loaded') return step.answer;
      if (step.kind === 'failed') return setBack(fleet, { ...claim, misses: step.misses ?? claim.misses }, step);
      state = step.state;
    }
  };
}
