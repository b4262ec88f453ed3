import { message, type Text } from '@zamer/messages';

import { growingWait } from './backoff.ts';

/** The standing of the LLM stage, for the whole fleet. */
export interface ReviewGate {
  /** In a row. */
  errors: number;
  pausedUntil: Date | null;
  detail: Text | null;
  needsPerson: boolean;
}

export type ReviewFailure =
  | { kind: 'rate_limited'; waitMs: number | null; detail: Text }
  | { kind: 'misconfigured' | 'error'; detail: Text };

export const OPEN_REVIEW_GATE: ReviewGate = { errors: 0, pausedUntil: null, detail: null, needsPerson: false };

const ERROR_LIMIT = 3;

export function reviewGateAfter(gate: ReviewGate, failure: ReviewFailure, now: Date, baseMs: number): ReviewGate {
  const until = (ms: number) => new Date(Math.max(now.getTime() + ms, gate.pausedUntil?.getTime() ?? 0));
  if (failure.kind === 'rate_limited') {
    return {
      ...gate,
      pausedUntil: until(failure.waitMs ?? 12 * baseMs),
      detail: message('llm.slow_down', { detail: failure.detail }),
      needsPerson: false,
    };
  }
  const { detail } = failure;
  if (failure.kind === 'misconfigured') return { ...gate, pausedUntil: until(60 * baseMs), detail, needsPerson: true };
  const errors = gate.errors + 1;
  if (errors < ERROR_LIMIT) return { ...gate, errors };
  return {
    errors,
    pausedUntil: until(growingWait(baseMs, 12, 360, errors - ERROR_LIMIT)),
    detail: message('llm.errors_in_a_row', { errors, detail }),
    needsPerson: false,
  };
}

export type ReviewVerdict =
  /** `confirmed` quotes what showed the listing to be genuine. */
  | { keep: true; confirmed?: string }
  | { keep: false; reason: 'ai_non_original' | 'ai_fake' | 'ai_mismatch' | 'ai_used'; evidence: string };
