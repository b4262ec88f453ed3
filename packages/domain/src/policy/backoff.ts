import type { Text } from '@zamer/messages';

import type { JobEffect } from './outcome.ts';

export const ATTEMPT_LIMIT = 5;

/** BullMQ's wait after a failed attempt is the base period, doubled each time, less up to this share. */
export const BACKOFF_JITTER = 0.2;

/** In base periods. No row waits longer. */
export const LONGEST_BACKOFF = 2 ** ATTEMPT_LIMIT;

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

/** A try that brought no result, and the row's counts after it. */
export interface Setback extends Tries {
  delayMs: number;
  /** The last attempt is spent. */
  failed: boolean;
  detail: Text;
}

export function setbackAfter(
  tries: Tries,
  effect: Exclude<JobEffect, 'save' | 'follow'>,
  detail: Text,
  baseMs: number,
  random: number,
): Setback {
  const attempts = tries.attempts + (effect === 'spend_attempt' ? 1 : 0);
  const misses = tries.misses + (effect === 'miss' ? 1 : 0);
  // After an attempt the wait is BullMQ's, and this mirrors its longest.
  const wait = { postpone: 0, miss: baseMs * (0.8 + 0.4 * random), spend_attempt: baseMs * 2 ** tries.attempts }[
    effect
  ];
  return { attempts, misses, detail, delayMs: Math.round(wait), failed: attempts >= ATTEMPT_LIMIT };
}
