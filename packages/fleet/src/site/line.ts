import type { Turn, Wait } from '@zamer/store';

import { sleep } from '../timers.ts';

export interface LineOptions {
  /** Asks Postgres for a turn, on behalf of whoever is first. */
  ask(priority: number): Promise<Turn | Wait>;
  /** For a turn that arrived after its waiter had left. */
  giveBack(turn: Turn): Promise<unknown>;
  onWait(wait: Wait): void;
  timeoutMs: number;
}

export interface Line {
  /** A turn, or what was being waited for when patience ran out; null if the signal was aborted. */
  take(priority: number, signals: AbortSignal[]): Promise<Turn | Wait | null>;
  /** Something changed in this process, so asking again need not wait. */
  wake(): void;
}

interface Waiter {
  priority: number;
  since: number;
  resolve(result: Turn | Wait | null): void;
  reject(error: unknown): void;
}

export const WAITS: Record<Wait['waitingFor'], string> = {
  pause: 'the fleet is paused',
  pace: 'waiting for the pace',
  exit_pace: 'waiting for the pace',
  free_exit: 'every exit is busy',
  live_exit: 'no exit is live',
  priority: 'more urgent work goes first',
};

/** A place in Postgres's line is kept for two seconds, so it is asked well within that. */
const LONGEST_NAP_MS = 700;

/**
 * One process's jobs in line for an exit: the most urgent first, and equals in order. Only the first asks, so many
 * waiters cost no more than one.
 */
export function createLine(options: LineOptions): Line {
  const waiters = new Set<Waiter>();
  let alarm = new AbortController();
  let serving = false;

  const first = () => [...waiters].sort((a, b) => a.priority - b.priority)[0];

  async function serve(): Promise<void> {
    // A line that moves, or waits only for the pace, is no reason to give up.
    let movedAt = performance.now();
    for (let asker = first(); asker; asker = first()) {
      alarm = new AbortController();
      const answer = await options.ask(asker.priority);
      const now = performance.now();
      if ('leaseId' in answer) {
        movedAt = now;
        const next = first();
        if (next) next.resolve(answer);
        else await options.giveBack(answer);
        continue;
      }
      if (answer.waitingFor === 'priority') {
        // They leave at once, since the urgent work may need their job slots.
        for (const waiter of waiters) if (waiter.priority >= asker.priority) waiter.resolve(answer);
        continue;
      }
      options.onWait(answer);
      if (answer.waitingFor === 'pace' || answer.waitingFor === 'exit_pace') movedAt = now;
      else
        for (const waiter of waiters)
          if (now - Math.max(waiter.since, movedAt) >= options.timeoutMs) waiter.resolve(answer);
      const poll = Math.min(10 + (now - movedAt) / 4, 250);
      await sleep(Math.min(Math.max(answer.waitMs ?? poll, 2), LONGEST_NAP_MS), alarm.signal);
    }
  }

  async function keepServing(): Promise<void> {
    serving = true;
    while (waiters.size > 0) await serve().catch((error: unknown) => waiters.forEach((waiter) => waiter.reject(error)));
    serving = false;
  }

  return {
    wake: () => alarm.abort(),
    take: (priority, signals) =>
      new Promise((resolve, reject) => {
        const onAbort = () => waiter.resolve(null);
        const leaving =
          <T>(settle: (value: T) => void) =>
          (value: T) => {
            waiters.delete(waiter);
            for (const signal of signals) signal.removeEventListener('abort', onAbort);
            settle(value);
          };
        const waiter: Waiter = {
          priority,
          since: performance.now(),
          resolve: leaving(resolve),
          reject: leaving(reject),
        };
        if (signals.some((signal) => signal.aborted)) return resolve(null);
        for (const signal of signals) signal.addEventListener('abort', onAbort);
        waiters.add(waiter);
        if (!serving) void keepServing();
      }),
  };
}
