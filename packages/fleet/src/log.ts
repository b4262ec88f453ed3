import { type Log, messageOf, type Settings } from '@zamer/domain';
import { render, type Text } from '@zamer/messages';
import { NewerSchemaError } from '@zamer/store';
import { destination, type DestinationStream, type Logger, pino } from 'pino';

export type { Logger };

/** JSON lines on stderr. Errors are logged by message: a driver's error object can carry the row, password and all. */
export function createLog(level: Settings['LOG_LEVEL'], stream?: DestinationStream): Logger {
  return pino({ level, timestamp: pino.stdTimeFunctions.isoTime }, stream ?? destination({ fd: 2, sync: true }));
}

/** An episode is over when its warning has not been due for this long. */
const EPISODE_GAP_MS = 60_000;

const episodes = new WeakMap<Log, Map<string, number>>();

/**
 * Warns once an episode, however many connections and tries meet the same trouble. Warnings that differ only in their
 * numbers, such as a job's, are the same. The `text` field lets a terminal show it in the reader's language.
 */
export function warnOnce(log: Log, text: Text, now = performance.now()): void {
  const lastDue = episodes.get(log) ?? new Map<string, number>();
  episodes.set(log, lastDue);
  for (const [key, at] of lastDue) if (now - at > EPISODE_GAP_MS) lastDue.delete(key);
  const english = render(text, 'en');
  const key = english.replace(/[\w-]*\d[\w-]*/g, '');
  if (!lastDue.has(key)) log.warn({ text }, english);
  lastDue.set(key, now);
}

/** Runs a duty, and logs a failure once rather than on every tick of an outage. */
export function guarded(log: Logger, name: string, duty: () => Promise<unknown>): () => Promise<void> {
  let failing = false;
  return async () => {
    try {
      await duty();
      if (failing) log.info({}, `${name} works again`);
      failing = false;
    } catch (error) {
      if (error instanceof NewerSchemaError) throw error;
      if (!failing) log.warn({}, `${name} failed, and will be tried again: ${messageOf(error)}`);
      failing = true;
    }
  };
}
