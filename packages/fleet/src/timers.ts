import { setTimeout } from 'node:timers/promises';

import pTimeout from 'p-timeout';

/** Ends early, and quietly, when the signal is aborted. */
export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return setTimeout(ms, undefined, { signal }).catch(() => undefined);
}

/** Waits for `work`, but no longer than `ms`. True if it ended in time, well or badly. */
export const endsInTime = (ms: number, work: Promise<unknown>): Promise<boolean> =>
  pTimeout(Promise.allSettled([work]), { milliseconds: Math.max(ms, 1), message: false }).then(Boolean);

/** Runs `pass` now and then `ms` after each one ends, until the signal is aborted. */
export async function repeat(ms: number, signal: AbortSignal, pass: () => Promise<void>): Promise<void> {
  while (!signal.aborted) {
    await pass();
    await sleep(ms, signal);
  }
}

/** Any number of calls during a pass, or the rest after it, lead to one more pass. `pass` must not reject. */
export function coalesce(restMs: number, pass: () => Promise<void>): () => void {
  let running = false;
  let wanted = false;
  async function drain() {
    running = true;
    while (wanted) {
      wanted = false;
      await pass();
      await sleep(restMs);
    }
    running = false;
  }
  return () => {
    wanted = true;
    if (!running) void drain();
  };
}
