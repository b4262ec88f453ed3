import { message, type Text } from '@zamer/messages';

import type { CardStatus } from './appraisal.ts';
import { FINAL_STATES, type State, STATES } from './articulum.ts';
import type { PauseReason } from './policy/gate.ts';
import type { RunKind, RunStatus } from './report.ts';

export type RunPauseReason = 'operator' | 'budget' | 'set_aside';

export interface RunProgress {
  id: string;
  kind: RunKind;
  name: string;
  status: RunStatus;
  pauseReason: RunPauseReason | null;
  createdAt: string;
  total: number;
  finished: number;
  states: Record<State, number>;
  searchPages: number;
  cards: Record<CardStatus, number>;
  /** Of the cards, those whose reading was taken from an earlier run. */
  carriedCards: number;
  tokens: number;
  tokenBudget: number;
}

/** Counts over the exits in use: the proxies, or the direct connection while there are none. */
export interface PoolStatus {
  direct: boolean;
  total: number;
  /** The count on which collection waits. */
  live: number;
  /** Of the live: those whose latest request brought no page. */
  onTrial: number;
  available: number;
  /** Available, and not known to be dead, but without a recent answer. */
  unchecked: number;
  quarantined: number;
  /** Of the quarantined: those that the site blocked, that wait on a captcha, and that got a 407. */
  blocked: number;
  challenged: number;
  loginRefused: number;
  /** Of the exits that are not disabled: those that the site still blocks after several rests. */
  stuck: number;
  disabled: number;
  leased: number;
  /** Requests that the available exits can carry at once. */
  slots: number;
  nextReturnAt: string | null;
  /** The commonest among the exits that fail now: in English, and as a message. */
  lastProblem: string | null;
  problem: Text | null;
}

/** The proxies are gone, and the dealer has yet to agree to requests from their own address. */
export const awaitsConsent = ({ direct, disabled }: PoolStatus): boolean => direct && disabled > 0;

export interface WorkerStatus {
  holder: string;
  role: string;
  slots: number;
  startedAt: string;
}

/** Why work is not moving. It has a time for the next try, or its message names the command that lifts it. */
export interface Hold {
  reason:
    | PauseReason
    | 'run_paused'
    | 'token_budget'
    | 'review'
    | 'warming_up'
    | 'exits_resting'
    | 'no_usable_proxy'
    | 'direct_not_agreed'
    | 'no_workers';
  /** In English, and for any language. */
  message: string;
  text: Text;
  /** Null if no try is due: it takes a running run, a worker and an exit. */
  nextTryAt: string | null;
  /** Work is not expected to go on until a person acts. */
  needsPerson: boolean;
  /** Where in the dashboard a person can act on it. */
  page: '/challenges' | '/proxies' | '/incidents' | '/settings' | null;
}

export interface FleetStatus {
  run: (RunProgress & { secondsLeft: number | null }) | null;
  /** Requests a minute. The limit is null when there is none. */
  pace: { limit: number | null; observed: number; throttled: boolean };
  holds: Hold[];
  pool: PoolStatus;
  workers: WorkerStatus[];
}

export function countStates(tallies: Record<string, number>) {
  const states = Object.fromEntries(STATES.map((state) => [state, tallies[state] ?? 0])) as Record<State, number>;
  const sum = (names: readonly State[]) => names.reduce((total, state) => total + states[state], 0);
  const { pending = 0, success = 0, unavailable = 0, error = 0, pages = 0, carried = 0 } = tallies;
  return {
    states,
    total: sum(STATES),
    finished: sum(FINAL_STATES),
    searchPages: pages,
    cards: { pending, success, unavailable, error },
    carriedCards: carried,
  };
}

/** The most requests a minute that the settings allow through this many exits; null when unlimited. */
export function paceLimit(fleetPace: number, exitPace: number, exits: number, throttle: number | null): number | null {
  const limit = Math.min(fleetPace || Infinity, exitPace * Math.max(exits, 1) || Infinity, throttle ?? Infinity);
  return Number.isFinite(limit) ? limit : null;
}

/** The observed pace takes this long to forget what came before a run. */
const SETTLING_MS = 60_000;

/** The requests a minute on which to base the time left. */
export function expectedPace(pace: {
  limit: number | null;
  observed: number;
  held: boolean;
  ageMs: number;
}): number | null {
  const { limit, observed, held, ageMs } = pace;
  // While the fleet is held the observed pace sinks towards zero, and would promise years.
  if (held || observed === 0) return limit;
  if (limit === null) return observed;
  return ageMs < SETTLING_MS ? limit : Math.min(observed, limit);
}

/** Part numbers and cards that spent their attempts. */
export const failuresOf = (run: RunProgress) => run.states.FAILED + run.cards.error;

export function durationOf(seconds: number): Text {
  const tenths = (value: number) => Math.round(value * 10) / 10;
  if (seconds < 90) return message('page.seconds', { n: Math.ceil(seconds) });
  if (seconds < 90 * 60) return message('page.minutes', { n: Math.round(seconds / 60) });
  if (seconds < 48 * 3600) return message('page.hours', { n: tenths(seconds / 3600) });
  return message('page.days', { n: tenths(seconds / 86_400) });
}
