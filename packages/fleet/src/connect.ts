import { type Log, messageOf, OperatorError, parseSettings, type Settings, type WorkerStatus } from '@zamer/domain';
import { message, render, type Text } from '@zamer/messages';
import { learnSellers } from '@zamer/operations';
import { type Database, databaseFailure, isTransient, migrate, openDatabase, readQueuePrefix } from '@zamer/store';
import type { Redis } from 'ioredis';
import pTimeout from 'p-timeout';

import { createLog, type Logger, warnOnce } from './log.ts';
import { type Presence, presenceIn } from './presence.ts';
import { openQueues, type Queues } from './queues.ts';
import { openProducerRedis, openWorkerRedis, pingRedis, reportQueueError } from './redis.ts';
import { sleep } from './timers.ts';

/** Given by standing processes, which may start before their services. Without it, a service that is down is an error. */
export interface Patience {
  log: Logger;
  signal: AbortSignal;
}

/** Who connects: its deadline, whether the services are its own, and where their failures are told. */
export interface Caller {
  settings: Pick<Settings, 'SERVICE_TIMEOUT_MS' | 'DATABASE_URL' | 'REDIS_URL'>;
  log: Log;
}

const anonymous = (url: string): Caller => ({
  settings: { ...parseSettings({}), DATABASE_URL: url, REDIS_URL: url },
  log: createLog('silent'),
});

/** The address without its credentials. */
function placeOf(url: string): string {
  const { host, pathname } = new URL(url);
  return host + pathname.replace(/^\/$/, '');
}

interface Obstacle {
  text: Text;
  /** Waiting may cure it. */
  passing: boolean;
}

async function persist<T>(
  patience: Patience | undefined,
  attempt: () => Promise<T>,
  explain: (error: unknown) => Obstacle,
) {
  for (let tries = 0; ; tries++) {
    try {
      // A process that is told to stop does not wait for a silent server.
      return await pTimeout(attempt(), { milliseconds: Infinity, signal: patience?.signal });
    } catch (error) {
      patience?.signal.throwIfAborted();
      const { text, passing } = explain(error);
      if (!patience || !passing) throw new OperatorError(text, { cause: error });
      if (tries % 30 === 0) patience.log.warn({}, `${render(text, 'en')} Still trying.`);
      await sleep(1000, patience.signal);
      patience.signal.throwIfAborted();
    }
  }
}

/** A later step of starting up. PostgreSQL may restart just then, and a standing process waits for it as before. */
export function outlastingRestart<T>(patience: Patience | undefined, step: () => Promise<T>): Promise<T> {
  if (!patience) return step();
  return persist(patience, step, (error) => {
    if (!isTransient(error)) throw error;
    return { passing: true, text: message('postgres.start_cut_short', { cause: messageOf(error) }) };
  });
}

/** Node's words for a certificate that it does not trust, or that names another host. */
const UNTRUSTED = /certificate|altnames/i;

function databaseObstacle(error: unknown, url: string, isPrivate: boolean): Obstacle {
  const cause = messageOf(error);
  const kind = databaseFailure(error)?.kind ?? (isForbidden(error) ? 'refused' : null);
  if (!kind) throw error;
  const advice = isPrivate && kind !== 'full' ? 'private' : UNTRUSTED.test(cause) ? 'untrusted' : kind;
  // PgBouncer refuses a password or a database with the code that it also has for a server that is down.
  const isRefused = kind === 'refused' || /authentication failed|no such (database|user)/.test(cause);
  const step = message(`postgres.advice.${advice === 'down' && isRefused ? 'refused' : advice}`);
  return { passing: !isRefused, text: message('postgres.unusable', { place: placeOf(url), cause, advice: step }) };
}

const INSUFFICIENT_PRIVILEGE = '42501';
const isForbidden = (error: unknown) => (error as { code?: unknown }).code === INSUFFICIENT_PRIVILEGE;

/** Opens the database and brings its schema up to date. Also returns the migrations that were applied. */
export async function connectDatabase(url: string, poolSize: number, patience?: Patience, caller = anonymous(url)) {
  const { settings, log } = caller;
  const db = openDatabase(url, poolSize, {
    timeoutMs: settings.SERVICE_TIMEOUT_MS,
    onDelay: (text) => warnOnce(log, text),
  });
  try {
    const onStep = (step: number, steps: number) => warnOnce(log, message('migration.step', { step, steps }));
    const explain = (error: unknown) => databaseObstacle(error, url, !settings.DATABASE_URL);
    const applied = await persist(patience, () => migrate(db, onStep), explain);
    await persist(patience, () => learnSellers(db), explain);
    return { db, applied };
  } catch (error) {
    await closeDatabase(db);
    throw error;
  }
}

/** Does not wait for statements that are still under way. */
export async function closeDatabase(db: Database): Promise<void> {
  await pTimeout(db.destroy(), { milliseconds: 1000, message: false });
}

export function workerConnection(url: string, { settings, log } = anonymous(url)): Redis {
  return openWorkerRedis(url, settings.SERVICE_TIMEOUT_MS, log);
}

function redisObstacle(error: unknown, url: string, isPrivate: boolean): Obstacle {
  const cause = messageOf(error).replace(/\.$/, '');
  const kind = UNTRUSTED.test(cause) ? 'untrusted' : /NOAUTH|WRONGPASS/.test(cause) ? 'refused' : 'down';
  const advice = message(`redis.advice.${isPrivate ? 'private' : kind}`);
  return { passing: kind === 'down', text: message('redis.unusable', { place: placeOf(url), cause, advice }) };
}

/** A queue whose first command fails repeats that error for ever, so it is opened anew until one has passed. */
async function openReadyQueues(url: string, prefix: string, { settings, log }: Caller) {
  const redis = await openProducerRedis(url, settings.SERVICE_TIMEOUT_MS, log);
  const queues = openQueues(redis, prefix);
  try {
    await Promise.all(Object.values(queues).map((queue) => queue.waitUntilReady()));
    return { redis, queues };
  } catch (error) {
    redis.disconnect();
    throw error;
  }
}

export interface QueueLink {
  queues: Queues;
  prefix: string;
  presence: Presence;
  /** Who is alive. Null while Redis does not answer. */
  workers: () => Promise<WorkerStatus[] | null>;
  ping(): Promise<unknown>;
  /** The text of INFO, which hosts that forbid CONFIG still give. */
  info(): Promise<string>;
  close(): Promise<void>;
}

export async function connectQueues(
  db: Database,
  url: string,
  patience?: Patience,
  { settings, log } = anonymous(url),
): Promise<QueueLink> {
  const prefix = await outlastingRestart(patience, () => readQueuePrefix(db));
  const { redis, queues } = await persist(
    patience,
    () => openReadyQueues(url, prefix, { settings, log }),
    (error) => redisObstacle(error, url, !settings.REDIS_URL),
  );
  for (const queue of Object.values(queues)) queue.on('error', (error) => reportQueueError(log, error));
  const presence = presenceIn(redis, prefix);
  return {
    queues,
    prefix,
    presence,
    workers: () => presence.list().catch(() => null),
    ping: () => pingRedis(redis),
    info: () => redis.info(),
    async close() {
      const closed = Promise.allSettled(Object.values(queues).map((queue) => queue.close()));
      await pTimeout(closed, { milliseconds: 1000, message: false });
      redis.disconnect();
    },
  };
}

/** For a command that may never ask who is alive, and must answer even while Redis is down. */
export function workersOnDemand(db: Database, url: string, caller: Caller) {
  let link: Promise<QueueLink | null> | undefined;
  const connect = () =>
    connectQueues(db, url, undefined, caller).catch(() => {
      link = undefined;
      return null;
    });
  return {
    workers: async () => (await (link ??= connect()))?.workers() ?? null,
    close: async () => (await link)?.close(),
  };
}
