import { closeSync } from 'node:fs';
import { join } from 'node:path';

import { OperatorError } from '@zamer/domain';

import { prepareServicesFolder, unusableFolder } from './data-dir.ts';
import { Lifeline } from './lifeline.ts';
import { withLock } from './lock.ts';
import { Postgres } from './postgres.ts';
import { Redis } from './redis.ts';

const REVIVAL_INTERVAL_MS = 1000;

export interface PrivateServices {
  databaseUrl: string;
  redisUrl: string;
  /** Stops the servers, unless another command still uses them. */
  release(): Promise<void>;
}

/**
 * Starts the PostgreSQL and Redis of `dataDir`, or joins them. No command owns them: each holds the users' lifeline,
 * restarts a server that dies, and joins and leaves under one lock.
 */
export async function openPrivateServices(dataDir: string): Promise<PrivateServices> {
  if (process.platform === 'win32') {
    throw new OperatorError('Private services do not run on Windows. Use WSL2 or Docker Compose.');
  }
  const folder = prepareServicesFolder(dataDir);
  const users = new Lifeline(join(folder, 'users.alive'));
  const postgres = new Postgres(folder, users);
  const redis = new Redis(folder, users);
  const servers = [redis, postgres];
  const exclusively = <T>(work: () => Promise<T>) => withLock(join(folder, 'lock'), work);

  async function stopIfUnused(): Promise<void> {
    if (users.isHeld()) return;
    await Promise.all(servers.map((server) => server.stop()));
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
    throw error instanceof OperatorError ? error : unusableFolder(folder, error);
  });

  async function reviveTheDead(): Promise<void> {
    for (const server of servers) if (!server.isRunning()) await exclusively(() => server.revive());
  }

  let revival: Promise<void> | undefined;
  const timer = setInterval(() => {
    // The command's own clients report the outage, and the next tick tries again.
    revival ??= reviveTheDead()
      .catch(() => {})
      .finally(() => (revival = undefined));
  }, REVIVAL_INTERVAL_MS).unref();

  async function leave(): Promise<void> {
    clearInterval(timer);
    await revival;
    let seated = true;
    try {
      await exclusively(async () => {
        seated = false;
        closeSync(seat);
        await stopIfUnused();
      });
    } finally {
      if (seated) closeSync(seat);
    }
  }

  let leaving: Promise<void> | undefined;
  return { databaseUrl: postgres.url, redisUrl: redis.url, release: () => (leaving ??= leave()) };
}
