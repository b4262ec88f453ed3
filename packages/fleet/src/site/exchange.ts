import {
  describeResult,
  type Effects,
  effectsOf,
  exitLabel,
  type FetchResult,
  type GateEvent,
  gateAfter,
  healthAfter,
  isCalm,
  type Outcome,
  outcomeOf,
  type Purpose,
  retryAfterMs,
} from '@zamer/domain';
import {
  type Circumstances,
  type GateReading,
  recordIncident,
  recordSuccess,
  recordTrouble,
  releaseLease,
  type Ruling,
  type Turn,
  updateGate,
} from '@zamer/store';

import type { Process } from '../context.ts';
import { hostOf, type Site } from './site.ts';

export interface Request {
  turn: Turn;
  url: string;
  purpose: Purpose;
  suspect: boolean;
  signal: AbortSignal;
}

interface Reply {
  result: FetchResult;
  outcome: Outcome;
  effects: Effects;
  latencyMs: number;
}

/** Ends the lease and applies an outcome to the exit and the gate. False if the lease had run out, and nothing was written. */
async function applyConsequences(
  { db, settings }: Process,
  { turn, url, purpose }: Request,
  reply: Reply,
): Promise<boolean> {
  const { result, effects, latencyMs } = reply;
  if (effects.exit === 'neutral' && effects.gate.length === 0) return releaseLease(db, turn);
  const host = hostOf(settings);
  const baseMs = settings.RETRY_BASE_MS;
  const answer = result.kind === 'answer' ? result : null;
  const cookies = answer?.cookies ?? null;
  const detail = describeResult(result);

  function nextGate({ gate, now, observedPace }: GateReading, exits = 1, othersLoaded = true) {
    const event: GateEvent = {
      signals: effects.gate,
      purpose: purpose.kind,
      url,
      exitId: turn.exit.id,
      epoch: turn.epoch,
      detail,
      retryAfterMs: retryAfterMs(answer?.retryAfter ?? null, now),
    };
    return gateAfter(gate, event, {
      now,
      baseMs,
      observedPace,
      exits,
      othersLoaded,
      configuredPace: settings.REQUESTS_PER_MINUTE,
    });
  }

  function rule(circumstances: Circumstances): Ruling {
    const gate = nextGate(circumstances, circumstances.exits, circumstances.othersLoaded);
    const { exit } = effects;
    const siteIsDown = gate.pauseReason === 'unreachable' && effects.gate.includes('unanswered');
    if (exit === 'success' || exit === 'neutral' || exit === 'doubt' || siteIsDown) return { gate };
    return { gate, health: healthAfter(circumstances.health, exit, circumstances.now, baseMs) };
  }

  const success = effects.exit === 'success' ? { latencyMs, cookies } : null;
  if (success && !effects.gate.includes('limited')) {
    const gate = await recordSuccess(db, host, turn, success);
    if (gate && !isCalm(gate)) await updateGate(db, host, nextGate);
    return gate !== null;
  }
  const doubt = effects.exit !== 'success' && effects.exit !== 'neutral';
  const held = await recordTrouble(db, host, turn, { detail, url, success, doubt, cookies }, rule);
  if (held && answer && effects.incident) {
    const kind = answer.page.kind === 'challenge' ? 'challenge' : 'unrecognised';
    await recordIncident(
      db,
      { kind, exitLabel: exitLabel(turn.exit.proxy), url, status: answer.status, detail },
      answer.html,
    );
  }
  return held;
}

/** Unless `held`, the lease had run out and the reply must not be used. */
export type Exchange = Reply & { held: boolean };

/** Spends a turn on one request. */
export async function exchangeWith(process: Process, site: Site, request: Request): Promise<Exchange> {
  const sentAt = performance.now();
  const result = await site.fetch(request.turn, request.url, request.signal);
  const outcome = outcomeOf(result, request.purpose);
  const reply = {
    result,
    outcome,
    effects: effectsOf(outcome, request.suspect),
    latencyMs: Math.round(performance.now() - sentAt),
  };
  const held = await applyConsequences(process, request, reply);
  site.line.wake();
  return { ...reply, held };
}
