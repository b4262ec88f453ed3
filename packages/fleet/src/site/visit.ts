import { cardUrl, redirectUrl, searchUrl } from '@zamer/avito';
import { type Answer, describeResult, exitLabel, MISS_LIMIT, OperatorError, type Purpose } from '@zamer/domain';
import { type Claim, otherCard, releaseLease, stillWanted, type Turn, type Wait } from '@zamer/store';

import type { Fleet } from '../context.ts';
import { CLOSED, type JobContext, type JobResult, setBack } from '../job.ts';
import { type Exchange, exchangeWith } from './exchange.ts';
import type { Site } from './site.ts';

const MOST_HOPS = 3;

/** A claim older than this is checked again before a request is spent on it. */
const FRESH_CLAIM_MS = 300;

/** A search that always has results: "headlamp". */
const CONTROL_QUERY = 'фара';

export const WAITS: Record<Wait['waitingFor'], string> = {
  pause: 'the fleet is paused',
  pace: 'waiting for the pace',
  exit_pace: 'waiting for the pace',
  free_exit: 'every exit is busy',
  live_exit: 'no exit is live',
};

const handBack = (note: string, delayMs = 0): JobResult => ({ kind: 'postponed', note, delayMs });

/** Loads a page for a claimed row: the page that was asked for, or how the job ends without it. */
export type Visit = (claim: Claim, url: string, purpose: Purpose) => Promise<Answer | JobResult>;

/** One job's visits. Each request takes its own turn, so a long search neither hogs an exit nor escapes the pace. */
export function visitor(fleet: Fleet, site: Site, job: JobContext): Visit {
  const { db, settings } = fleet;
  const startedAt = Date.now();

  async function nextTurn(claim: Claim): Promise<Turn | JobResult> {
    const turn = await site.line.take([job.signal, fleet.stopping]);
    if (!turn) return handBack('the worker is stopping');
    if ('waitingFor' in turn) return handBack(WAITS[turn.waitingFor], Math.min(turn.waitMs ?? 200, 2000));
    if (Date.now() - startedAt < FRESH_CLAIM_MS || (await stillWanted(db, claim))) return turn;
    await releaseLease(db, turn);
    return CLOSED;
  }

  async function request(turn: Turn, url: string, purpose: Purpose, suspect: boolean) {
    const exchange = await exchangeWith(fleet, site, { turn, url, purpose, suspect, signal: job.signal });
    const { outcome, latencyMs } = exchange;
    fleet.monitor.countRequest(purpose.kind, outcome, latencyMs / 1000);
    job.log.debug({ url, exit: exitLabel(turn.exit.proxy), outcome, latencyMs }, 'fetched');
    if (site.browserKeepsFailing())
      fleet.fail(
        new OperatorError(
          `The browser keeps failing (${describeResult(exchange.result)}). Check it with \`zamer doctor\`.`,
        ),
      );
    return exchange;
  }

  /** A page of the same kind, since a firewall may well let the home page through while it blocks searches or cards. */
  async function requestControl(turn: Turn, { work }: Claim) {
    const { AVITO_BASE_URL: baseUrl, SEARCH_PATH: path } = settings;
    const card = work.kind === 'card' ? await otherCard(db, work) : null;
    if (card) return request(turn, cardUrl(baseUrl, card), { kind: 'card', itemId: card.itemId }, false);
    return request(
      turn,
      searchUrl({ baseUrl, path, sort: 'default', query: CONTROL_QUERY, page: 1 }),
      { kind: 'search' },
      false,
    );
  }

  return async (claim, firstUrl, purpose) => {
    const suspect = claim.misses >= MISS_LIMIT;
    let url = firstUrl;
    let witness: string | null = null;
    for (let hops = 0; ;) {
      const turn = await nextTurn(claim);
      if ('kind' in turn) return turn;
      // Another miss would convict the URL, so the exit and the site must first be shown to work.
      const vouched: boolean = witness !== null && (turn.proven || turn.exit.id === witness);
      const control: boolean = turn.tryControl || turn.avoidUrl === url || (suspect && !vouched);
      const exchange: Exchange = await (control ? requestControl(turn, claim) : request(turn, url, purpose, suspect));
      if (!exchange.held) return handBack('the lease ran out');
      const { result, effects } = exchange;
      const detail = describeResult(result);

      if (control) {
        if (effects.job === 'miss' || effects.job === 'postpone') {
          return setBack(fleet, claim, { effect: suspect ? 'miss' : 'postpone', detail });
        }
        witness = turn.exit.id;
        continue;
      }
      if (effects.job !== 'save' && effects.job !== 'follow')
        return setBack(fleet, claim, { effect: effects.job, detail });
      const answer = result as Answer;
      if (answer.page.kind !== 'redirect') return answer;
      const target = redirectUrl(url, answer.page.target);
      if (target === null || ++hops > MOST_HOPS) {
        return setBack(fleet, claim, { effect: 'spend_attempt', detail: 'redirected off the site, or too many times' });
      }
      url = target;
    }
  };
}
