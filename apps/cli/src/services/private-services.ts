import { closeSync, existsSync } from 'node:fs';
import { join } from 'node:path';

import { OperatorError, textOf } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';

import { prepareServicesFolder, unusableFolder } from './data-dir.ts';
import { fullDisk, holdFolder } from './disk.ts';
import { Lifeline } from './lifeline.ts';
import { withLock } from './lock.ts';
import { Postgres } from './postgres.ts';
import { Redis } from './redis.ts';

const REVIVAL_INTERVAL_MS = 1000;
/** A server that takes longer goes on stopping by itself, and the next command waits for it. */
const LEAVING_PATIENCE_MS = 10_000;

export interface PrivateServices {
  databaseUrl: string;
  redisUrl: string;
  /** Rejects when their data has been deleted, and otherwise never settles. */
  lost: Promise<never>;
  /** Stops the servers, unless another command still uses them. */
  release(): Promise<void>;
}

/**
 * Starts the PostgreSQL and Redis of `dataDir`, or joins them. No command owns them: each holds the users' lifeline,
 * restarts a server that dies, and joins and leaves under one lock. `onFailure` is told every second for as long as
 * the disk is full, or a server cannot be restarted.
 */
export async function openPrivateServices(dataDir: string, onFailure?: (text: Text) => void): Promise<PrivateServices> {
  if (process.platform === 'win32') {
    throw new OperatorError(message('services.windows'));
  }
  const folder = prepareServicesFolder(dataDir);
  const users = new Lifeline(join(folder, 'users.alive'));
  const postgres = new Postgres(folder, users);
  const redis = new Redis(folder, users);
  const servers = [redis, postgres];
  const exclusively = <T>(work: () => Promise<T>) => withLock(join(folder, 'lock'), work);

  async function stopIfUnused(patienceMs?: number): Promise<void> {
    if (users.isHeld()) return;
    await Promise.all(servers.map((server) => server.stop('SIGINT', patienceMs)));
    users.remove();
  }

  async function enter(): Promise<number> {
    const shared = users.isHeld();
    // The servers of a command that was killed a moment ago may still be on their way down.
    if (!shared) await stopIfUnused();
    const seat = users.hold();
    try {
      for (const server of servers) await (shared ? server.revive() : server.startAnew());
      return seat;
    } catch (error) {
      closeSync(seat);
      await stopIfUnused();
      throw error;
    }
  }

  const seat = await exclusively(enter).catch((error: unknown) => {
    const full = fullDisk(folder);
    if (full) throw new OperatorError(full, { cause: error });
    throw error instanceof OperatorError ? error : unusableFolder(folder, error);
  });
  const data = holdFolder(postgres.data);
  let lose!: (error: OperatorError) => void;
  const lost = new Promise<never>((_, reject) => (lose = reject));
  lost.catch(() => undefined);

  async function inspect(): Promise<void> {
    // A restart would now make an empty database, and pass it off as the old one.
    if (data.isGone()) return lose(new OperatorError(message('services.deleted', { folder: postgres.data })));
    const full = fullDisk(folder);
    if (full) onFailure?.(full);
    for (const server of servers) if (!server.isRunning()) await exclusively(() => server.revive());
  }

  let revival: Promise<void> | undefined;
  function tick(): void {
    revival ??= inspect()
      .catch((error: unknown) => onFailure?.(textOf(error)))
      .finally(() => (revival = undefined));
  }
  tick();
  const timer = setInterval(tick, REVIVAL_INTERVAL_MS).unref();

  async function leave(): Promise<void> {
    clearInterval(timer);
    await revival;
    let seated = true;
    try {
      // The lock went with the folder. The servers stop when the last seat is given up.
      if (!existsSync(folder)) return;
      await exclusively(async () => {
        seated = false;
        closeSync(seat);
        await stopIfUnused(LEAVING_PATIENCE_MS).catch((error: unknown) => onFailure?.(textOf(error)));
      });
    } finally {
      if (seated) closeSync(seat);
      data.close();
    }
  }

  let leaving: Promise<void> | undefined;
  return { databaseUrl: postgres.url, redisUrl: redis.url, lost, release: () => (leaving ??= leave()) };
}
