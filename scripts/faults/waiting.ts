import { setTimeout as sleep } from 'node:timers/promises';

export { sleep };

const PATIENCE_MS = 180_000;

/** Polls until `check` gives something truthy. Every wait of a trial is one of these, so a stuck fleet ends it. */
export async function until<T>(
  what: string,
  check: () => T | Promise<T>,
  { everyMs = 50, patienceMs = PATIENCE_MS } = {},
): Promise<NonNullable<Exclude<T, false>>> {
  const deadline = performance.now() + patienceMs;
  do {
    const found = await check();
    if (found) return found as NonNullable<Exclude<T, false>>;
    await sleep(everyMs);
  } while (performance.now() < deadline);
  throw new Error(`Waited ${patienceMs / 1000} s for ${what}`);
}

/** What `list` still gives after things have had time to clear. */
export async function lingering<T>(list: () => T[] | Promise<T[]>, patienceMs = 20_000): Promise<T[]> {
  const deadline = performance.now() + patienceMs;
  for (;;) {
    const left = await list();
    if (left.length === 0 || performance.now() > deadline) return left;
    await sleep(200);
  }
}

export const secondsSince = (start: number) => Math.round((performance.now() - start) / 100) / 10;
