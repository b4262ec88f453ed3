import { message, render, type Text } from '@zamer/messages';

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
  | 'soft_block'
  | 'blocked'
  | 'limited_block'
  | 'challenge'
  | 'limited_challenge';

/** A `miss` is a postponement that also counts as evidence against the URL. */
export type JobEffect = 'save' | 'follow' | 'spend_attempt' | 'postpone' | 'miss';

/** `doubt` blames the exit for nothing, but puts it on trial until it loads a page. */
export type ExitEffect =
  | 'success'
  | 'neutral'
  | 'doubt'
  | 'strike'
  | 'unreachable'
  | 'blocked'
  | 'challenge'
  | 'login_refused';

export type GateSignal =
  | 'read'
  | 'answered'
  | 'unrecognised'
  | 'limited'
  | 'limited_block'
  | 'blocked'
  | 'challenged'
  | 'site_error'
  | 'unanswered'
  | 'unreachable';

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
  unrecognised: row('spend_attempt', 'doubt', ['unrecognised'], true),
  bad_response: row('spend_attempt', 'doubt', ['unrecognised']),
  server_error: row('miss', 'strike', ['site_error']),
  // Switching proxy is no answer to a limit.
  rate_limited: row('postpone', 'neutral', ['limited']),
  soft_block: row('miss', 'blocked', ['blocked']),
  blocked: row('miss', 'blocked', ['blocked']),
  limited_block: row('postpone', 'blocked', ['limited_block', 'limited']),
  challenge: row('miss', 'challenge', ['challenged'], true),
  limited_challenge: row('miss', 'challenge', ['limited', 'challenged'], true),
  proxy_auth: row('postpone', 'login_refused', []),
  proxy_refused: row('postpone', 'unreachable', ['unanswered']),
  tunnel_failed: row('miss', 'unreachable', ['unanswered']),
  reset: row('miss', 'strike', ['unanswered']),
  timeout: row('miss', 'strike', ['unanswered']),
  site_unreachable: row('postpone', 'neutral', ['unreachable']),
  browser_failed: row('miss', 'doubt', []),
  cancelled: row('postpone', 'neutral', []),
};

/** For an exit that fails again while others load pages: what looked like the page's or the site's doing is its own. */
const WHEN_ALONE: Partial<Record<Outcome, Effects>> = {
  unrecognised: row('miss', 'strike', [], true),
  bad_response: row('miss', 'strike', []),
  limited_block: TABLE.blocked,
  limited_challenge: TABLE.challenge,
};

/**
 * What an outcome does to the job, the exit and the fleet. A suspect URL is only requested through an exit that has just
 * loaded another page, so one more miss is its own fault: it spends an attempt and costs the exit nothing.
 */
export function effectsOf(outcome: Outcome, { suspect = false, failsAlone = false } = {}): Effects {
  const effects = (failsAlone && WHEN_ALONE[outcome]) || TABLE[outcome];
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
  if (page.kind === 'blocked') return status === 429 ? 'limited_block' : 'blocked';
  if (page.kind === 'rate_limited' || status === 429) return 'rate_limited';
  if (page.kind === 'server_error' || page.kind === 'soft_block') return page.kind;
  if (serves(page, purpose)) return 'read';
  return page.kind === 'redirect' ? 'redirect' : 'unrecognised';
}

/** A few words on what came back, for logs, jobs and the report. */
export function resultText(result: FetchResult): Text {
  if (result.kind === 'fault') return message('result.fault', { fault: result.fault, detail: result.detail });
  const { page, status } = result;
  const detail =
    page.kind === 'unknown' ? page.hint : page.kind === 'card' ? page.card.itemId : page.kind.replace('_', ' ');
  return message('result.page', { kind: page.kind, detail, status: String(status) });
}

/** For logs. */
export const describeResult = (result: FetchResult): string => render(resultText(result), 'en');

/** What is wrong, by its outcome. Null when nothing is wrong. */
export function problemOf(result: FetchResult, outcome: Outcome): Text | null {
  if (outcome === 'read' || outcome === 'redirect' || outcome === 'cancelled') return null;
  const detail = result.kind === 'fault' ? result.detail : `HTTP ${result.status}`;
  return message(`problem.${outcome}`, { detail });
}
