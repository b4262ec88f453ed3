import type { JobEffect } from './outcome.ts';

const ATTEMPT_LIMIT = 5;

/** After this many misses a URL is a suspect. */
export const MISS_LIMIT = 2;

const LONGEST_RETRY_AFTER_MS = 24 * 3_600_000;

/** `first` base periods, doubled for each earlier time, up to `most`. */
export function growingWait(baseMs: number, first: number, most: number, earlier: number): number {
  return baseMs * Math.min(first * 2 ** earlier, most);
}

/** Retry-After is seconds or an HTTP date. */
export function retryAfterMs(header: string | null, now: Date): number | null {
  const text = header?.trim();
  if (!text) return null;
  const date = /[a-z]/i.test(text) ? Date.parse(text) : NaN;
  const wait = /^\d+(\.\d+)?$/.test(text) ? Number(text) * 1000 : date - now.getTime();
  return Number.isNaN(wait) ? null : Math.min(Math.max(wait, 0), LONGEST_RETRY_AFTER_MS);
}

export interface Tries {
  attempts: number;
  misses: number;
}

export interface Setback extends Tries {
  delayMs: number;
  /** The last attempt is spent. */
  failed: boolean;
  detail: string;
}

export function setbackAfter(
  tries: Tries,
  effect: Exclude<JobEffect, 'save' | 'follow'>,
  detail: string,
  baseMs: number,
  random: number,
): Setback {
  const attempts = tries.attempts + (effect === 'spend_attempt' ? 1 : 0);
  const misses = tries.misses + (effect === 'miss' ? 1 : 0);
  const wait = { postpone: 0, miss: baseMs, spend_attempt: growingWait(baseMs, 1, 16, tries.attempts) }[effect];
  return {
    attempts,
    misses,
    detail,
    delayMs: Math.round(wait * (0.8 + 0.4 * random)),
    failed: attempts >= ATTEMPT_LIMIT,
  };
}
