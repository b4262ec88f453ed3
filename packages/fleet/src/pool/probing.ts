import { setMaxListeners } from 'node:events';

import { healthAfter, messageOf, onAbort, type Probe } from '@zamer/domain';
import { claimProbes, databaseTime, type ProbeScope, type ProbeTarget, readPool, recordProbe } from '@zamer/store';

import type { Process } from '../context.ts';
import { sleep } from '../timers.ts';

type Parts = Pick<Process, 'db' | 'settings'>;

export interface ProbeCounts {
  probed: number;
  answered: number;
}

const NOT_LIVE: ProbeScope = { kind: 'not_live' };

/** Long enough for a probe and its record; if the prober dies, the proxy is free again after this. */
const holdMs = ({ settings }: Parts) => settings.PROBE_TIMEOUT_MS + 3000;

/** True if the proxy answered. */
async function probeOne(
  { db, settings }: Parts,
  probe: Probe,
  target: ProbeTarget,
  signal: AbortSignal,
): Promise<boolean> {
  const result = await probe(target, signal);
  const failure = result.kind === 'fault' && result.fault === 'proxy_auth' ? 'login_refused' : 'unreachable';
  await recordProbe(db, target, result, (health) => healthAfter(health, failure, new Date(), settings.RETRY_BASE_MS));
  return result.kind === 'open';
}

/** Probes the scope, `width` at once, until it is used up, `enough` says so after an answer, or the signal is aborted. */
async function probeAll(
  parts: Parts,
  probe: Probe,
  { scope, width, enough }: { scope: ProbeScope; width: number; enough?: () => Promise<boolean> },
  signal: AbortSignal,
): Promise<ProbeCounts> {
  const counts = { probed: 0, answered: 0 };
  const ended = new AbortController();
  setMaxListeners(0, ended.signal);
  const end = () => ended.abort();
  const forget = onAbort(signal, end);
  const running = new Set<Promise<void>>();
  let failure: unknown;

  async function check(target: ProbeTarget): Promise<void> {
    const answered = await probeOne(parts, probe, target, ended.signal);
    if (answered || !ended.signal.aborted) counts.probed++;
    if (answered) counts.answered++;
    if (answered && !ended.signal.aborted && (await enough?.())) end();
  }

  try {
    while (!ended.signal.aborted) {
      const targets = await claimProbes(parts.db, scope, width - running.size, holdMs(parts));
      if (targets.length === 0) break;
      for (const target of targets) {
        const task: Promise<void> = check(target)
          .catch((error: unknown) => {
            failure = error;
            end();
          })
          .finally(() => running.delete(task));
        running.add(task);
      }
      // Claiming sorts the pool, so it waits until a fair share of the slots is free.
      while (running.size > width * 0.75) await Promise.race(running);
    }
  } finally {
    await Promise.all(running);
    forget();
  }
  if (failure) throw failure;
  return counts;
}

/** Stops as soon as collection can start. */
export async function warmUp(parts: Parts, probe: Probe, signal: AbortSignal): Promise<ProbeCounts> {
  const enough = async () => (await readPool(parts.db, true)).live >= parts.settings.MIN_LIVE_PROXIES;
  if (await enough()) return { probed: 0, answered: 0 };
  return probeAll(parts, probe, { scope: NOT_LIVE, width: parts.settings.PROBE_CONCURRENCY, enough }, signal);
}

/** The rest, and those whose quarantine has ended, gently: a run may be going on beside it. */
export function topUp(parts: Parts, probe: Probe, signal: AbortSignal): Promise<ProbeCounts> {
  return probeAll(parts, probe, { scope: NOT_LIVE, width: Math.ceil(parts.settings.PROBE_CONCURRENCY / 4) }, signal);
}

export async function sweep(parts: Parts, probe: Probe, signal: AbortSignal): Promise<ProbeCounts> {
  const scope: ProbeScope = { kind: 'all', since: await databaseTime(parts.db) };
  return probeAll(parts, probe, { scope, width: parts.settings.PROBE_CONCURRENCY }, signal);
}

/**
 * For a job that has no exit to take: probes one candidate, and more at once the longer that they keep failing.
 * This is all the checking in lazy mode, and keeps collection going while no proxy worker runs.
 */
export function probeOnDemand(fleet: Process, probe: Probe, onAnswer: () => void): () => void {
  let running = 0;
  let failuresInRow = 0;
  let claiming = false;

  async function check(target: ProbeTarget): Promise<void> {
    running++;
    const answered = await probeOne(fleet, probe, target, fleet.stopping).finally(() => running--);
    failuresInRow = answered ? 0 : failuresInRow + 1;
    onAnswer();
  }

  const report = (error: unknown) => fleet.log.debug({}, `a probe was not recorded: ${messageOf(error)}`);

  async function claim(room: number): Promise<void> {
    const targets = await claimProbes(fleet.db, NOT_LIVE, room, holdMs(fleet));
    for (const target of targets) check(target).catch(report);
    if (targets.length === 0) await sleep(500, fleet.stopping);
  }

  return () => {
    const room = Math.min(1 + 4 * failuresInRow, fleet.settings.PROBE_CONCURRENCY) - running;
    if (claiming || room <= 0) return;
    claiming = true;
    void claim(room)
      .catch(report)
      .finally(() => (claiming = false));
  };
}
