import { growingWait } from './backoff.ts';
import type { ExitEffect } from './outcome.ts';

export type QuarantineReason = 'unreachable' | 'strikes' | 'blocked' | 'challenge';

export type DisabledReason = 'credentials' | 'operator';

export interface ExitHealth {
  strikes: number;
  /** Quarantines since the last answered request. */
  quarantines: number;
  quarantineReason: QuarantineReason | null;
  quarantinedAt: Date | null;
  quarantinedUntil: Date | null;
  disabledReason: DisabledReason | null;
  disabledAt: Date | null;
}

export type ExitFailure = Exclude<ExitEffect, 'success' | 'neutral' | 'doubt'>;

const STRIKE_LIMIT = 3;

/** In base periods: by default half a minute for a bad connection, two minutes for a block, ten for a captcha. */
const FIRST_QUARANTINE: Record<QuarantineReason, number> = { unreachable: 6, strikes: 6, blocked: 24, challenge: 120 };
const LONGEST_QUARANTINE = 720;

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
  if (failure === 'disable') {
    return health.disabledReason ? health : { ...health, disabledReason: 'credentials', disabledAt: now };
  }
  if (failure !== 'strike') return quarantine(health, failure, now, baseMs);
  const strikes = health.strikes + 1;
  return strikes < STRIKE_LIMIT ? { ...health, strikes } : quarantine(health, 'strikes', now, baseMs);
}
