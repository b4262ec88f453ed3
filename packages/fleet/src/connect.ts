import { messageOf, OperatorError } from '@zamer/domain';
import { type Database, isRefusal, isTransient, migrate, openDatabase, readQueuePrefix } from '@zamer/store';
import { Redis } from 'ioredis';
import pTimeout from 'p-timeout';

import type { Logger } from './log.ts';
import { openQueues, type Queues } from './queues.ts';
import { sleep } from './timers.ts';

/** Given by standing processes, which may start before their services. Without it, a service that is down is an error. */
export interface Patience {
  log: Logger;
  signal: AbortSignal;
}

/** The address without its credentials. */
function placeOf(url: string): string {
  const { host, pathname } = new URL(url);
  return host + pathname.replace(/^\/$/, '');
}

async function persist<T>(
  patience: Patience | undefined,
  attempt: () => Promise<T>,
  explain: (error: unknown) => Trouble,
) {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      const { message, passing } = explain(error);
      if (!patience || !passing) throw new OperatorError(message, { cause: error });
      if (tries % 30 === 0) patience.log.warn({}, `${message} Still trying.`);
      await sleep(1000, patience.signal);
      patience.signal.throwIfAborted();
    }
  }
}

interface Trouble {
  message: string;
  /** Waiting may cure it. */
  passing: boolean;
}

/** A later step of starting up. PostgreSQL may restart just then, and a standing process waits for it as before. */
export function outlastingRestart<T>(patience: Patience | undefined, step: () => Promise<T>): Promise<T> {
  return persist(patience, step, (error) => {
    if (error instanceof OperatorError || !isTransient(error)) throw error;
    return { passing: true, message: `Starting was cut short: ${messageOf(error)}.` };
  });
}

/** Opens the database and brings its schema up to date. Also returns the migrations that were applied. */
export async function connectDatabase(url: string, poolSize: number, patience?: Patience) {
  const db = openDatabase(url, poolSize);
  try {
    const applied = await persist(
      patience,
      () => migrate(db),
      (error) => {
        const passing = isTransient(error) && !/SASL|SSL/.test(messageOf(error));
        if (!passing && !isRefusal(error)) throw error;
        const advice = passing
          ? 'Start it, or correct DATABASE_URL.'
          : 'Correct DATABASE_URL, or create that database and user.';
        return { passing, message: `Cannot use PostgreSQL at ${placeOf(url)}: ${messageOf(error)}. ${advice}` };
      },
    );
    return { db, applied };
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

const retryStrategy = (tries: number) => Math.min(tries * 100, 1000);

/** For workers, whose commands wait for Redis to come back. */
export function workerConnection(url: string): Redis {
  return new Redis(url, { maxRetriesPerRequest: null, retryStrategy }).on('error', () => undefined);
}

/** Its commands fail at once while Redis is down: the reconciler adds later whatever could not be added. */
async function producerConnection(url: string): Promise<Redis> {
  const redis = new Redis(url, { lazyConnect: true, enableOfflineQueue: false, commandTimeout: 5000, retryStrategy });
  let cause: unknown;
  redis.on('error', (error) => (cause ??= error));
  try {
    await redis.connect();
    await redis.ping();
    return redis;
  } catch (error) {
    redis.disconnect();
    throw cause ?? error;
  }
}

export interface QueueLink {
  queues: Queues;
  prefix: string;
  ping(): Promise<unknown>;
  close(): Promise<void>;
}

export async function connectQueues(db: Database, url: string, patience?: Patience): Promise<QueueLink> {
  const prefix = await outlastingRestart(patience, () => readQueuePrefix(db));
  const redis = await persist(
    patience,
    () => producerConnection(url),
    (error) => ({
      passing: !/NOAUTH|WRONGPASS/.test(messageOf(error)),
      message: `Cannot use Redis at ${placeOf(url)}: ${messageOf(error).replace(/\.$/, '')}. Start it, or correct REDIS_URL.`,
    }),
  );
  const queues = openQueues(redis, prefix);
  return {
    queues,
    prefix,
    ping: () => redis.ping(),
    async close() {
      const closed = Promise.allSettled(Object.values(queues).map((queue) => queue.close()));
      await pTimeout(closed, { milliseconds: 1000, message: false });
      redis.disconnect();
    },
  };
}
