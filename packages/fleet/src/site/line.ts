import type { Turn, Wait } from '@zamer/store';

import { sleep } from '../timers.ts';

export interface LineOptions {
  /** Asks Postgres for a turn, on behalf of whoever is first. */
  ask(): Promise<Turn | Wait>;
  /** For a turn that arrived after its waiter had left. */
  giveBack(turn: Turn): Promise<unknown>;
  onWait(wait: Wait): void;
  timeoutMs: number;
}

export interface Line {
  /** A turn, or what was being waited for when patience ran out; null if the signal was aborted. */
  take(signals: AbortSignal[]): Promise<Turn | Wait | null>;
  /** Something changed in this process, so asking again need not wait. */
  wake(): void;
}

interface Waiter {
  since: number;
  resolve(result: Turn | Wait | null): void;
  reject(error: unknown): void;
}

/** A place in Postgres's line is kept for two seconds, so it is asked well within that. */
const LONGEST_NAP_MS = 700;

/** One process's jobs in line for an exit, served in order. Only the first asks, so many waiters cost no more than one. */
export function createLine(options: LineOptions): Line {
  const waiters = new Set<Waiter>();
  let alarm = new AbortController();
  let serving = false;

  async function serve(): Promise<void> {
    // A line that moves, or waits only for the pace, is no reason to give up.
    let movedAt = Date.now();
    while (waiters.size > 0) {
      alarm = new AbortController();
      const answer = await options.ask();
      const now = Date.now();
      if ('leaseId' in answer) {
        movedAt = now;
        const [first] = waiters;
        if (first) first.resolve(answer);
        else await options.giveBack(answer);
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
    take: (signals) =>
      new Promise((resolve, reject) => {
        const onAbort = () => waiter.resolve(null);
        const leaving =
          <T>(settle: (value: T) => void) =>
          (value: T) => {
            waiters.delete(waiter);
            for (const signal of signals) signal.removeEventListener('abort', onAbort);
            settle(value);
          };
        const waiter: Waiter = { since: Date.now(), resolve: leaving(resolve), reject: leaving(reject) };
        if (signals.some((signal) => signal.aborted)) return resolve(null);
        for (const signal of signals) signal.addEventListener('abort', onAbort);
        waiters.add(waiter);
        if (!serving) void keepServing();
      }),
  };
}
