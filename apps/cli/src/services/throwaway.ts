import { closeSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { Lifeline } from './lifeline.ts';
import { Postgres, type PostgresOptions } from './postgres.ts';
import { Redis } from './redis.ts';
import type { Server } from './server.ts';

/** A server in a temporary folder, which nobody restarts unasked. It does not outlive this process. */
export interface ThrowawayServer {
  readonly url: string;
  readonly port: number;
  readonly pid: number;
  stop(): Promise<void>;
  kill(): Promise<void>;
  /** Stops the server if it runs, and starts it at the same URL. */
  restart(): Promise<void>;
  /** Stops the server and deletes its data. */
  dispose(): Promise<void>;
}

export interface ThrowawayRedis extends ThrowawayServer {
  restartEmpty(): Promise<void>;
}

async function start(create: (folder: string, users: Lifeline) => Server): Promise<ThrowawayRedis> {
  const folder = mkdtempSync(join(tmpdir(), 'zamer-server-'));
  const users = new Lifeline(join(folder, 'users.alive'));
  const seat = users.hold();
  const server = create(folder, users);

  let disposal: Promise<void> | undefined;
  const dispose = () =>
    (disposal ??= server.stop().finally(() => {
      closeSync(seat);
      rmSync(folder, { recursive: true, force: true });
    }));

  try {
    await server.startAnew();
  } catch (error) {
    await dispose();
    throw error;
  }
  return {
    url: server.url,
    port: server.endpoint.port,
    get pid() {
      return server.pid;
    },
    stop: () => server.stop(),
    kill: () => server.stop('SIGKILL'),
    async restart() {
      await server.stop();
      await server.revive();
    },
    async restartEmpty() {
      await server.stop();
      rmSync(server.folder, { recursive: true });
      await server.revive();
    },
    dispose,
  };
}

export function startPostgres(options?: PostgresOptions): Promise<ThrowawayServer> {
  return start((folder, users) => new Postgres(folder, users, options));
}

export function startRedis(): Promise<ThrowawayRedis> {
  return start((folder, users) => new Redis(folder, users));
}
