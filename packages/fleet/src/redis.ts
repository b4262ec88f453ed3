import { isIP } from 'node:net';

import { type Log, messageOf } from '@zamer/domain';
import { message } from '@zamer/messages';
import { Redis, type RedisOptions } from 'ioredis';

import { warnOnce } from './log.ts';

/** The longest that BullMQ lets Redis keep a worker waiting for a job. */
const LONGEST_BLOCK_MS = 10_000;

/** BullMQ repeats a connection's errors, so both go through here and are logged as one. */
export function reportQueueError(log: Log, error: unknown): void {
  warnOnce(log, message('redis.error', { cause: messageOf(error).replace(/\.$/, '') }));
}

function optionsFor(url: string, timeoutMs: number) {
  const { protocol, hostname } = new URL(url);
  const isNamed = !isIP(hostname.replace(/^\[|\]$/g, ''));
  return {
    connectTimeout: timeoutMs,
    socketTimeout: timeoutMs,
    retryStrategy: (tries: number) => Math.min(tries * 100, 1000),
    // Node sends no server name unless it is given one, and many hosts route by it.
    ...(protocol === 'rediss:' && isNamed && { tls: { servername: hostname } }),
  } satisfies RedisOptions;
}

/** For workers, whose commands wait for Redis to come back. */
export function openWorkerRedis(url: string, timeoutMs: number, log: Log): Redis {
  const redis = new Redis(url, { ...optionsFor(url, timeoutMs), maxRetriesPerRequest: null });
  // Each worker waits for jobs on a duplicate, where some silence is in order.
  const duplicate = redis.duplicate.bind(redis);
  redis.duplicate = ((options?: RedisOptions) =>
    duplicate({ ...options, socketTimeout: LONGEST_BLOCK_MS + timeoutMs })) as Redis['duplicate'];
  return redis.on('error', (error) => reportQueueError(log, error));
}

/** Its commands fail at once while Redis is down: the reconciler adds later whatever could not be added. */
export async function openProducerRedis(url: string, timeoutMs: number, log: Log): Promise<Redis> {
  const redis = new Redis(url, {
    ...optionsFor(url, timeoutMs),
    lazyConnect: true,
    enableOfflineQueue: false,
    commandTimeout: timeoutMs / 2,
    // Their callers have been told that they failed.
    autoResendUnfulfilledCommands: false,
  });
  let cause: unknown;
  const remember = (error: unknown) => (cause ??= error);
  redis.on('error', remember);
  try {
    await redis.connect();
    await redis.ping();
  } catch (error) {
    redis.disconnect();
    throw cause ?? error;
  }
  return redis
    .off('error', remember)
    .on('error', (error) => reportQueueError(log, error))
    .on('ready', () => log.info({}, 'Redis answers again'));
}

/** Rejects at once while the connection is down, where a worker's command would wait. */
export async function pingRedis(redis: Redis): Promise<void> {
  if (redis.status !== 'ready') throw new Error('Redis is not answering');
  await redis.ping();
}
