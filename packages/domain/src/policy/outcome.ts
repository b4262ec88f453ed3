import type { FetchResult, NetworkFault } from '../fetcher.ts';
import type { Page } from '../page.ts';

/** What a request was for. */
export type Purpose = { kind: 'search' } | { kind: 'card'; itemId: string };

export type Outcome =
  | NetworkFault
  | 'read'
  | 'redirect'
  | 'unrecognised'
  | 'server_error'
  | 'rate_limited'
  | 'blocked'
  | 'challenge'
  | 'limited_challenge';

/** A `miss` is a postponement that also counts as evidence against the URL. */
export type JobEffect = 'save' | 'follow' | 'spend_attempt' | 'postpone' | 'miss';

/** `doubt` blames the exit for nothing, but it must load a page before it can testify against a URL again. */
export type ExitEffect =
  | 'success'
  | 'neutral'
  | 'doubt'
  | 'strike'
  | 'unreachable'
  | 'blocked'
  | 'challenge'
  | 'disable';

export type GateSignal = 'read' | 'answered' | 'unrecognised' | 'limited' | 'refused' | 'unanswered' | 'unreachable';

export interface Effects {
  job: JobEffect;
  exit: ExitEffect;
  gate: GateSignal[];
  /** Keep the page for the operator. */
  incident: boolean;
}

const row = (job: JobEffect, exit: ExitEffect, gate: GateSignal[], incident = false) => ({ job, exit, gate, incident });

const TABLE: Record<Outcome, Effects> = {
  read: row('save', 'success', ['read']),
  redirect: row('follow', 'success', ['answered']),
  unrecognised: row('spend_attempt', 'neutral', ['unrecognised'], true),
  bad_response: row('spend_attempt', 'neutral', ['unrecognised']),
  server_error: row('spend_attempt', 'success', ['answered']),
  // Switching proxy is no answer to a limit.
  rate_limited: row('postpone', 'success', ['limited']),
  blocked: row('miss', 'blocked', ['refused']),
  challenge: row('miss', 'challenge', ['refused'], true),
  limited_challenge: row('miss', 'challenge', ['limited', 'refused'], true),
  proxy_auth: row('postpone', 'disable', []),
  proxy_refused: row('postpone', 'unreachable', ['unanswered']),
  tunnel_failed: row('miss', 'unreachable', ['unanswered']),
  reset: row('miss', 'strike', ['unanswered']),
  timeout: row('miss', 'strike', ['unanswered']),
  site_unreachable: row('postpone', 'neutral', ['unreachable']),
  browser_failed: row('miss', 'doubt', []),
  cancelled: row('postpone', 'neutral', []),
};

/**
 * What an outcome does to the job, the exit and the fleet. A suspect URL is only requested through an exit that has just
 * loaded another page, so one more miss is its own fault: it spends an attempt and costs the exit nothing.
 */
export function effectsOf(outcome: Outcome, suspect: boolean): Effects {
  const effects = TABLE[outcome];
  if (!suspect || effects.job !== 'miss') return effects;
  return { ...effects, job: 'spend_attempt', exit: 'doubt', gate: effects.gate.filter((s) => s === 'limited') };
}

function serves(page: Page, purpose: Purpose): boolean {
  if (purpose.kind === 'search') return page.kind === 'catalog' || page.kind === 'empty';
  return page.kind === 'removed' || (page.kind === 'card' && page.card.itemId === purpose.itemId);
}

export function outcomeOf(result: FetchResult, purpose: Purpose): Outcome {
  if (result.kind === 'fault') return result.fault;
  const { page, status } = result;
  if (page.kind === 'challenge') return status === 429 ? 'limited_challenge' : 'challenge';
  if (page.kind === 'rate_limited' || status === 429) return 'rate_limited';
  if (page.kind === 'blocked') return 'blocked';
  if (page.kind === 'server_error' || page.kind === 'soft_block') return 'server_error';
  if (serves(page, purpose)) return 'read';
  return page.kind === 'redirect' ? 'redirect' : 'unrecognised';
}

/** A few words on what came back, for logs, jobs and the report. */
export function describeResult(result: FetchResult): string {
  if (result.kind === 'fault') return `${result.fault}: ${result.detail}`;
  const { page, status } = result;
  if (page.kind === 'unknown') return `unrecognised page: ${page.hint} (HTTP ${status})`;
  if (page.kind === 'card') return `the card of item ${page.card.itemId} (HTTP ${status})`;
  return `${page.kind.replace('_', ' ')} page (HTTP ${status})`;
}
