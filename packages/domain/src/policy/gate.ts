import type { Text } from '@zamer/messages';

import { growingWait } from './backoff.ts';
import { compareFailure, extendStreak, failsAlike, type FailureKind, type Streak } from './comparison.ts';
import type { GateSignal, Purpose } from './outcome.ts';

export type PauseReason = 'rate_limited' | 'blocked' | 'markup' | 'unreachable' | 'site_error';

export interface GateMemory {
  /** The latest answers, oldest first: true for a block or a challenge. Empty while none is. */
  refusals?: boolean[];
  unanswered?: Streak;
  blocked?: Streak;
  limited?: Streak;
  /** Unrecognised pages. */
  search?: Streak;
  card?: Streak;
  /** Pauses since the site last behaved. */
  trips?: number;
  /** The URL that caused the pause, which the next try avoids. */
  trippedBy?: string;
  /** The next try is a page that is known to exist, whichever job makes it. */
  tryControl?: true;
  /** What came back, for logs and for a person. */
  detail?: string;
  problem?: Text;
  /** ISO 8601: when the site's latest 429 or Retry-After allows the next request. No command lifts a pause to earlier than this. */
  limitedUntil?: string;
  /** The pace before the first 429, to which the throttle climbs back. */
  ceiling?: number;
}

/** The whole fleet's standing with one site. */
export interface Gate {
  throttle: number | null;
  pausedUntil: Date | null;
  pauseReason: PauseReason | null;
  onTrial: boolean;
  epoch: number;
  memory: GateMemory;
}

export interface GateEvent {
  signals: GateSignal[];
  purpose: Purpose['kind'];
  url: string;
  exitId: string;
  /** The gate's epoch when the request was granted. */
  epoch: number;
  detail: string;
  problem: Text | null;
  retryAfterMs: number | null;
}

export interface GateFacts {
  now: Date;
  baseMs: number;
  /** Requests a minute: the setting, where 0 is unlimited, and what was seen lately. */
  configuredPace: number;
  observedPace: number;
  /** Exits that are worth a request now. Of a large pool, one more than a streak can hold. */
  exitsAtWork: string[];
  /** Another request was answered while this one was in flight. */
  othersLoaded: boolean;
}

const BREAKER_WINDOW = 10;
const BREAKER_REFUSALS = 6;
const RECOVERY_STEP = 0.02;
const SLOWEST_PACE = 1;

const later = (now: Date, ms: number) => new Date(now.getTime() + ms);
const latest = (a: Date | null, b: Date) => (a && a > b ? a : b);
const isOutage = (reason: PauseReason) => reason === 'unreachable' || reason === 'site_error';
const remember = (gate: Gate, memory: GateMemory): Gate => ({ ...gate, memory: { ...gate.memory, ...memory } });

/**
 * A few bad pages may be all the work that is left, and only a good page can show that the site is as it was, so every
 * other try is one. Server errors often pass in a moment, so there a wanted page goes first.
 */
function triesControl(reason: PauseReason, earlierTrips: number): boolean {
  return reason === (earlierTrips % 2 === 0 ? 'markup' : 'site_error');
}

function trip(gate: Gate, reason: PauseReason, event: GateEvent, { now, baseMs }: GateFacts): Gate {
  const trips = gate.memory.trips ?? 0;
  const ownWait = later(now, growingWait(baseMs, isOutage(reason) ? 3 : 12, 360, trips));
  const askedFor = event.retryAfterMs === null ? null : later(now, event.retryAfterMs);
  return {
    ...gate,
    pausedUntil: latest(gate.pausedUntil, latest(askedFor, ownWait)),
    pauseReason: reason,
    onTrial: true,
    epoch: gate.epoch + 1,
    memory: {
      ...gate.memory,
      trips: trips + 1,
      trippedBy: event.url,
      tryControl: triesControl(reason, trips) || undefined,
      detail: event.detail,
      problem: event.problem ?? undefined,
      limitedUntil: askedFor?.toISOString() ?? gate.memory.limitedUntil,
    },
  };
}

function noteAnswer(gate: Gate, refused: boolean): Gate {
  const window = [...(gate.memory.refusals ?? []), refused].slice(-BREAKER_WINDOW);
  return remember(gate, { refusals: window.includes(true) ? window : undefined, unanswered: undefined });
}

/** The site gave an ordinary answer, which ends any pause but the one about markup. */
function reopen(gate: Gate, evenMarkup: boolean): Gate {
  if (gate.pauseReason === null || (gate.pauseReason === 'markup' && !evenMarkup))
    return remember(noteAnswer(gate, false), { blocked: undefined, limited: undefined });
  const open = { ...gate, pausedUntil: null, pauseReason: null, onTrial: false };
  const { search, card, trips, ceiling } = gate.memory;
  return { ...open, memory: { search, card, trips, ceiling } };
}

function recover(gate: Gate): Gate {
  const { ceiling } = gate.memory;
  if (gate.throttle === null || ceiling === undefined) return gate;
  const throttle = gate.throttle + ceiling * RECOVERY_STEP;
  return throttle < ceiling ? { ...gate, throttle } : remember({ ...gate, throttle: null }, { ceiling: undefined });
}

function onRead(gate: Gate, { purpose }: GateEvent): Gate {
  const next = remember(recover(reopen(gate, true)), { [purpose]: undefined });
  // While searches read and cards do not, or the reverse, each new pause must still be longer than the last.
  return next.memory.search || next.memory.card ? next : remember(next, { trips: undefined });
}

function onUnrecognised(gate: Gate, event: GateEvent, facts: GateFacts): Gate {
  const streak = extendStreak(gate.memory[event.purpose], event);
  const next = remember(reopen(gate, false), { [event.purpose]: streak });
  // One or two bad URLs must simply fail.
  return streak.count >= 5 && streak.urls.length >= 3 ? trip(next, 'markup', event, facts) : next;
}

function holdUntil(gate: Gate, until: Date): Gate {
  const held: Gate = { ...gate, pausedUntil: until, pauseReason: 'rate_limited', epoch: gate.epoch + 1 };
  return remember(held, { limitedUntil: until.toISOString() });
}

function onLimited(gate: Gate, event: GateEvent, facts: GateFacts): Gate {
  const limit = Math.min(facts.configuredPace || Infinity, gate.throttle ?? Infinity);
  // Halving a limit that the fleet never reached would change nothing.
  const seen = facts.observedPace > 0 && gate.throttle === null ? Math.min(limit, facts.observedPace) : limit;
  const pace = Number.isFinite(seen) ? seen : 600;
  const slowed = { ...gate, throttle: Math.max(pace / 2, SLOWEST_PACE) };
  const until = later(facts.now, event.retryAfterMs ?? 12 * facts.baseMs);
  const memory = { ceiling: gate.memory.ceiling ?? pace, unanswered: undefined, problem: event.problem ?? undefined };
  return remember(holdUntil(slowed, until), memory);
}

function onRefused(gate: Gate, event: GateEvent, facts: GateFacts): Gate {
  const next = noteAnswer(gate, true);
  const { refusals = [], blocked } = next.memory;
  const everyExit = blocked !== undefined && failsAlike('blocked', blocked, facts.exitsAtWork);
  const dominate = refusals.filter(Boolean).length >= BREAKER_REFUSALS;
  return gate.onTrial || everyExit || dominate ? trip(next, 'blocked', event, facts) : next;
}

function onUnanswered(gate: Gate, reason: PauseReason, event: GateEvent, facts: GateFacts): Gate {
  return gate.memory.unanswered?.siteWide && !facts.othersLoaded ? trip(gate, reason, event, facts) : gate;
}

function apply(gate: Gate, signal: GateSignal, event: GateEvent, facts: GateFacts): Gate {
  switch (signal) {
    case 'read':
      return onRead(gate, event);
    case 'answered':
      return reopen(gate, false);
    case 'unrecognised':
      return onUnrecognised(gate, event, facts);
    case 'limited':
      return onLimited(gate, event, facts);
    case 'limited_block':
      return gate;
    case 'blocked':
    case 'challenged':
      return onRefused(gate, event, facts);
    case 'unanswered':
      return onUnanswered(gate, 'unreachable', event, facts);
    case 'site_error':
      return onUnanswered(gate, 'site_error', event, facts);
    case 'unreachable':
      return trip(gate, 'unreachable', event, facts);
  }
}

const FAILURE_KINDS: Partial<Record<GateSignal, FailureKind>> = {
  unanswered: 'unanswered',
  site_error: 'unanswered',
  blocked: 'blocked',
  limited_block: 'limited',
};

/** The kind under which a failure is compared with those of the other exits. */
export const failureKindOf = (signals: GateSignal[]) => signals.map((signal) => FAILURE_KINDS[signal]).find(Boolean);

function noteFailure(gate: Gate, event: GateEvent, { othersLoaded, exitsAtWork }: GateFacts): Gate {
  const kind = failureKindOf(event.signals);
  // A limit begins between two requests, so a page that loaded beside a 429 says nothing about it.
  if (!kind || (othersLoaded && kind !== 'limited')) return gate;
  return remember(gate, { [kind]: compareFailure(kind, gate.memory[kind], event, exitsAtWork) });
}

/** The request left before the latest pause began, so it neither ends that pause nor starts another. */
function afterLateReply(gate: Gate, event: GateEvent, { now }: GateFacts): Gate {
  // One bad exit that always answers first must not pass for the whole site.
  if (event.signals.includes('read') && event.epoch > (gate.memory.limited?.epoch ?? Infinity))
    return remember(gate, { limited: undefined });
  if (event.retryAfterMs === null || !event.signals.includes('limited')) return gate;
  const until = later(now, event.retryAfterMs);
  return gate.pausedUntil && gate.pausedUntil >= until ? gate : holdUntil(gate, until);
}

export function gateAfter(before: Gate, event: GateEvent, facts: GateFacts): Gate {
  const gate = noteFailure(before, event, facts);
  if (event.epoch !== gate.epoch) return afterLateReply(gate, event, facts);
  return event.signals.reduce((next, signal) => apply(next, signal, event, facts), gate);
}

/** True when good news has nothing to change, which spares the usual request a write. */
export function isCalm(gate: Gate): boolean {
  return (
    gate.pauseReason === null && gate.throttle === null && Object.values(gate.memory).every((v) => v === undefined)
  );
}
