import type { Log, Settings } from '@zamer/domain';
import { render, type Text } from '@zamer/messages';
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
