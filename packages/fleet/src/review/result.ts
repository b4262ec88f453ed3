import type { ReviewVerdict } from '@zamer/domain';
import type { Text } from '@zamer/messages';

export type ReviewResult =
  /** One verdict for each id sent, and no other. */
  | { kind: 'judged'; verdicts: Map<string, ReviewVerdict>; tokens: number }
  /** `retryAfter` is as in the header: seconds or a date. */
  | { kind: 'rate_limited'; retryAfter: string | null; detail: Text }
  /** A bad key, an unknown model, no credit: only a person can help. */
  | { kind: 'misconfigured'; detail: Text }
  /** Truncated, empty, refused, or with the wrong ids or shape. */
  | { kind: 'bad_reply'; detail: Text; tokens: number }
  /** A 5xx, a network error or a timeout. */
  | { kind: 'unavailable'; detail: Text }
  | { kind: 'cancelled' };
