import type { FailureKind } from './comparison.ts';
import { type ExitHealth, healthAfter, restAtLeast } from './exit-health.ts';
import { failureKindOf, type Gate, gateAfter, type GateEvent, type GateFacts } from './gate.ts';
import { type Effects, effectsOf, type Outcome } from './outcome.ts';

/** One request's end. */
export interface Reply extends Omit<GateEvent, 'signals'> {
  outcome: Outcome;
  /** The address has missed before, and was asked for through an exit that is known to work. */
  suspect: boolean;
}

/** How the gate, the exit and the other exits stand when a reply arrives. */
export interface Circumstances extends GateFacts {
  gate: Gate;
  health: ExitHealth;
  /** The exit's previous request failed too, and another exit has loaded a page since. */
  failsAlone: boolean;
}

/** Failures that were put down to exits before they turned out to be the site's. */
export interface Release {
  kind: FailureKind;
  /** An id for each failure. */
  exitIds: string[];
}

export interface Consequences {
  effects: Effects;
  gate: Gate;
  /** Null unless the exit is to blame. */
  health: ExitHealth | null;
  /** The request counts against the exit's share of good pages. */
  countsAsBad: boolean;
  release: Release | null;
}

/** All that a reply changes. When every exit fails alike the fleet pauses, and when one fails alone it rests. */
export function consequencesOf(reply: Reply, circumstances: Circumstances): Consequences {
  const { now, baseMs, failsAlone } = circumstances;
  const effects = effectsOf(reply.outcome, { suspect: reply.suspect, failsAlone });
  const gate = gateAfter(circumstances.gate, { ...reply, signals: effects.gate }, circumstances);
  const unblamed = { effects, gate, health: null, countsAsBad: false, release: null };
  const { exit } = effects;
  if (exit === 'success' || exit === 'neutral' || exit === 'doubt') return unblamed;

  const kind = failureKindOf(effects.gate);
  if (kind && gate.memory[kind]?.siteWide) {
    const exitIds = circumstances.gate.memory[kind]?.blamed ?? [];
    // A block is a refusal of that very address, even when the others get it too.
    return { ...unblamed, countsAsBad: kind === 'blocked', release: exitIds.length > 0 ? { kind, exitIds } : null };
  }
  const health = restAtLeast(healthAfter(circumstances.health, exit, now, baseMs), reply.retryAfterMs ?? 0, now);
  return { ...unblamed, health, countsAsBad: true };
}
