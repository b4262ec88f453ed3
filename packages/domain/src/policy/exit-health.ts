import { growingWait } from './backoff.ts';
import type { ExitEffect } from './outcome.ts';

export type QuarantineReason = 'unreachable' | 'strikes' | 'blocked' | 'challenge' | 'login_refused';

/** `unagreed` is the direct connection's, from the first proxy until the dealer agrees to use it again. */
export type DisabledReason = 'credentials' | 'operator' | 'unagreed';

export interface ExitHealth {
  strikes: number;
  /** Quarantines since the last page that it loaded. */
  quarantines: number;
  quarantineReason: QuarantineReason | null;
  quarantinedAt: Date | null;
  quarantinedUntil: Date | null;
  disabledReason: DisabledReason | null;
  disabledAt: Date | null;
  /** The proxy has accepted its present password. */
  passwordWorked: boolean;
}

export type ExitFailure = Exclude<ExitEffect, 'success' | 'neutral' | 'doubt'>;

const STRIKE_LIMIT = 3;

/** In base periods: by default half a minute for a bad connection, two minutes for a block, ten for a captcha. */
const FIRST_QUARANTINE: Record<QuarantineReason, number> = {
  unreachable: 6,
  strikes: 6,
  login_refused: 6,
  blocked: 24,
  challenge: 120,
};
const LONGEST_QUARANTINE = 720;

/** A block is said to last about half an hour, which by default is what the rests before this one add up to. */
export const STUCK_AT_REST = 5;

export const isStuck = ({ quarantineReason, quarantines }: ExitHealth): boolean =>
  quarantineReason === 'blocked' && quarantines >= STUCK_AT_REST;

function quarantine(health: ExitHealth, reason: QuarantineReason, now: Date, baseMs: number): ExitHealth {
  const { quarantinedUntil, quarantineReason } = health;
  const resting = quarantineReason !== null && quarantinedUntil !== null && quarantinedUntil > now;
  // Requests that were in flight together are one offence, though a graver kind replaces a lighter one.
  if (resting && FIRST_QUARANTINE[reason] <= FIRST_QUARANTINE[quarantineReason]) return health;
  const earlier = health.quarantines - (resting ? 1 : 0);
  const wait = growingWait(baseMs, FIRST_QUARANTINE[reason], LONGEST_QUARANTINE, Math.max(earlier, 0));
  return {
    ...health,
    strikes: 0,
    quarantines: earlier + 1,
    quarantineReason: reason,
    quarantinedAt: now,
    quarantinedUntil: new Date(now.getTime() + wait),
  };
}

export function healthAfter(health: ExitHealth, failure: ExitFailure, now: Date, baseMs: number): ExitHealth {
  // Providers answer 407 at a thread or traffic limit too, so only a password that never worked is taken to be wrong.
  if (failure === 'login_refused' && !health.passwordWorked) {
    return health.disabledReason ? health : { ...health, disabledReason: 'credentials', disabledAt: now };
  }
  if (failure !== 'strike') return quarantine(health, failure, now, baseMs);
  const strikes = health.strikes + 1;
  const restedSinceLastPage = health.quarantines > 0;
  if (strikes < STRIKE_LIMIT && !restedSinceLastPage) return { ...health, strikes };
  return quarantine(health, 'strikes', now, baseMs);
}

/** Lengthens a rest to the site's Retry-After. */
export function restAtLeast(health: ExitHealth, ms: number, now: Date): ExitHealth {
  const { quarantinedUntil } = health;
  const until = new Date(now.getTime() + ms);
  const endsEarlier = quarantinedUntil !== null && quarantinedUntil > now && quarantinedUntil < until;
  return endsEarlier ? { ...health, quarantinedUntil: until } : health;
}
