import { randomBytes } from 'node:crypto';
import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';

import type { Lifeline } from './lifeline.ts';
import { findRedis } from './programs.ts';
import { type Endpoint, Server } from './server.ts';

const UNREADABLE_DATA = / # .*(append.only file|\bAOF\b|\bRDB\b|loading (the )?DB)|AOF manifest/i;

export class Redis extends Server {
  constructor(parent: string, users: Lifeline) {
    super('Redis', 'redis', join(parent, 'redis'), users);
  }

  get url(): string {
    const { port, password } = this.endpoint;
    return `redis://:${password}@127.0.0.1:${port}`;
  }

  protected choosePassword(): string {
    return randomBytes(24).toString('hex');
  }

  protected async launch({ port, password }: Endpoint): Promise<void> {
    const configuration = [
      'bind 127.0.0.1',
      `port ${port}`,
      `requirepass ${password}`,
      'appendonly yes',
      'aof-load-truncated yes',
      'save ""',
      'maxmemory-policy noeviction',
    ];
    await this.spawn([findRedis(), '-'], { cwd: this.folder, input: `${configuration.join('\n')}\n` });
  }

  protected async answers(): Promise<boolean> {
    const reply = await this.converse(`AUTH ${this.endpoint.password}\r\nPING\r\n`);
    return reply?.includes('+PONG') ?? false;
  }

  /** Redis itself drops a cut-off tail. Worse damage costs only the queues, which are rebuilt from PostgreSQL. */
  protected override mend(log: string): boolean {
    if (!UNREADABLE_DATA.test(log)) return false;
    rmSync(`${this.folder}.damaged`, { recursive: true, force: true });
    renameSync(this.folder, `${this.folder}.damaged`);
    return true;
  }
}
