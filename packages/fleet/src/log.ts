import type { Settings } from '@zamer/domain';
import { destination, type DestinationStream, type Logger, pino } from 'pino';

export type { Logger };

/** JSON lines on stderr. Errors are logged by message: a driver's error object can carry the row, password and all. */
export function createLog(level: Settings['LOG_LEVEL'], stream?: DestinationStream): Logger {
  return pino({ level, timestamp: pino.stdTimeFunctions.isoTime }, stream ?? destination({ fd: 2, sync: true }));
}
