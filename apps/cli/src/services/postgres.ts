import { randomBytes } from 'node:crypto';
import { chmodSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

import { OperatorError } from '@zamer/domain';
import { message } from '@zamer/messages';

import { handOver } from './account.ts';
import type { Lifeline } from './lifeline.ts';
import { choosePostgres, installedPostgres } from './programs.ts';
import { type Endpoint, LOCALE, Server } from './server.ts';

const USER = 'zamer';

export interface PostgresOptions {
  /** Server parameters, such as `{ max_connections: 200, fsync: 'off' }`. */
  parameters?: Record<string, string | number>;
}

export class Postgres extends Server {
  readonly data = join(this.folder, 'data');
  private readonly passwordFile = join(this.folder, 'password');

  constructor(
    parent: string,
    users: Lifeline,
    private readonly options: PostgresOptions = {},
  ) {
    super('PostgreSQL', 'postgres', join(parent, 'postgres'), users);
  }

  get url(): string {
    const { port, password } = this.endpoint;
    // Spelled out, so that a PGSSLMODE meant for another database does not apply.
    return `postgres://${USER}:${password}@127.0.0.1:${port}/postgres?sslmode=disable`;
  }

  protected choosePassword(): string {
    if (!existsSync(this.data)) {
      rmSync(this.passwordFile, { force: true });
      writeFileSync(this.passwordFile, randomBytes(24).toString('hex'), { mode: 0o600, flag: 'wx', flush: true });
      handOver(this.passwordFile, this.account);
    } else if (!existsSync(this.passwordFile)) {
      throw new OperatorError(message('services.no_password', { path: this.passwordFile }));
    }
    return readFileSync(this.passwordFile, 'utf8').trim();
  }

  protected async launch({ port }: Endpoint): Promise<void> {
    const versionFile = join(this.data, 'PG_VERSION');
    const major = existsSync(versionFile) ? readFileSync(versionFile, 'utf8').trim() : undefined;
    const bin = choosePostgres(installedPostgres(), major ? { path: this.data, major } : undefined);
    if (!existsSync(this.data)) await this.initialise(bin);
    // A folder restored from a backup may have lost the mode on which PostgreSQL insists.
    chmodSync(this.data, 0o700);
    // The lifeline shows that no server is left, while PostgreSQL would trust a pid that may have been reused.
    rmSync(join(this.data, 'postmaster.pid'), { force: true });
    const parameters = { listen_addresses: '127.0.0.1', port, unix_socket_directories: '', ...this.options.parameters };
    await this.spawn([
      join(bin, 'postgres'),
      '-D',
      join(this.folderForServer, 'data'),
      ...Object.entries(parameters).flatMap(([name, value]) => ['-c', `${name}=${value}`]),
    ]);
  }

  /** Reads the status line that pg_ctl reads. A killed server leaves it behind, so the port must be open too. */
  protected async answers(): Promise<boolean> {
    const lines = await readFile(join(this.data, 'postmaster.pid'), 'utf8').catch(() => '');
    return lines.split('\n')[7]?.trim() === 'ready' && (await this.converse('')) !== undefined;
  }

  /** Works under another name, so that an interrupted initdb never passes for a database. */
  private async initialise(bin: string): Promise<void> {
    const draft = join(this.folder, 'draft');
    rmSync(draft, { recursive: true, force: true });
    await this.runToEnd([
      join(bin, 'initdb'),
      `--pgdata=${join(this.folderForServer, 'draft')}`,
      `--pwfile=${join(this.folderForServer, 'password')}`,
      `--username=${USER}`,
      '--auth=scram-sha-256',
      '--encoding=UTF8',
      `--locale=${LOCALE}`,
      ...(this.options.parameters?.fsync === 'off' ? ['--no-sync'] : []),
    ]);
    renameSync(draft, this.data);
  }
}
