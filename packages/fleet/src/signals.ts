import { once } from 'node:events';

/** A terminal and a parent such as npx both pass on one Ctrl-C. */
const ECHO_MS = 1000;

/** Aborted by the first SIGINT, SIGTERM or SIGHUP. A second one ends the process at once, which loses nothing either. */
export function stopSignal(): AbortSignal {
  const stop = new AbortController();
  let firstAt = Infinity;
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(name, () => {
      if (performance.now() - firstAt > ECHO_MS) process.exit(1);
      firstAt = Math.min(firstAt, performance.now());
      stop.abort();
    });
  }
  return stop.signal;
}

export async function untilAborted(signal: AbortSignal): Promise<void> {
  if (!signal.aborted) await once(signal, 'abort');
}
