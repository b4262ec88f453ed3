import {
  consequencesOf,
  describeResult,
  type Effects,
  effectsOf,
  exitLabel,
  type FetchResult,
  isCalm,
  type Outcome,
  outcomeOf,
  gateAfter,
  problemOf,
  type Purpose,
  type Reply,
  retryAfterMs,
} from '@zamer/domain';
import { recordFailure, recordIncident, recordSuccess, releaseLease, type Turn, updateGate } from '@zamer/store';

import type { Process } from '../context.ts';
import { hostOf, type Site } from './site.ts';

export interface Request {
  turn: Turn;
  url: string;
  purpose: Purpose;
  suspect: boolean;
  signal: AbortSignal;
  mayGoOn?: () => Promise<boolean>;
}

interface Fetched {
  result: FetchResult;
  outcome: Outcome;
  latencyMs: number;
}

export interface Exchange extends Fetched {
  /** Null if the lease had run out: nothing was written, and the result must not be used. */
  effects: Effects | null;
}

function replyOf({ turn, url, purpose, suspect }: Request, { result, outcome }: Fetched, now: Date): Reply {
  return {
    outcome,
    suspect,
    purpose: purpose.kind,
    url,
    exitId: turn.exit.id,
    epoch: turn.epoch,
    detail: describeResult(result),
    problem: problemOf(result, outcome),
    retryAfterMs: result.kind === 'answer' ? retryAfterMs(result.retryAfter, now) : null,
  };
}

/** Ends the lease, and applies the outcome to the exit and the gate. */
async function record({ db, settings }: Process, request: Request, fetched: Fetched): Promise<Effects | null> {
  const { turn, url } = request;
  const { result, outcome, latencyMs } = fetched;
  const host = hostOf(settings);
  const timing = { baseMs: settings.RETRY_BASE_MS, configuredPace: settings.REQUESTS_PER_MINUTE };
  const cookies = result.kind === 'answer' ? result.cookies : null;
  const problem = problemOf(result, outcome);

  if (problem === null) {
    const effects = effectsOf(outcome);
    if (effects.exit !== 'success') return (await releaseLease(db, turn)) ? effects : null;
    const standing = await recordSuccess(db, host, turn, { latencyMs, cookies });
    if (standing && !isCalm(standing)) {
      await updateGate(db, host, ({ gate, now, observedPace }) => {
        const event = { ...replyOf(request, fetched, now), signals: effects.gate };
        return gateAfter(gate, event, { ...timing, now, observedPace, exitsAtWork: [], othersLoaded: true });
      });
    }
    return standing && effects;
  }

  const detail = describeResult(result);
  const consequences = await recordFailure(db, host, turn, { url, problem, cookies }, (circumstances) =>
    consequencesOf(replyOf(request, fetched, circumstances.now), { ...circumstances, ...timing }),
  );
  if (consequences?.effects.incident && result.kind === 'answer') {
    const kind = result.page.kind === 'challenge' ? 'challenge' : 'unrecognised';
    const incident = { kind, exitLabel: exitLabel(turn.exit.proxy), url, status: result.status, detail };
    await recordIncident(db, incident, result.html);
  }
  return consequences?.effects ?? null;
}

/** Spends a turn on one request. */
export async function exchangeWith(process: Process, site: Site, request: Request): Promise<Exchange> {
  const sentAt = performance.now();
  const result = await site.fetch(request.turn, request.url, request.signal, request.mayGoOn);
  const latencyMs = Math.round(performance.now() - sentAt);
  const fetched = { result, outcome: outcomeOf(result, request.purpose), latencyMs };
  const effects = await record(process, request, fetched);
  site.line.wake();
  return { ...fetched, effects };
}
