import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';

import { OperatorError } from '@zamer/domain';
import { message } from '@zamer/messages';

const OLDEST_POSTGRES = 14;

/** Debian, Red Hat and Homebrew keep each major version in a folder of its own, off the PATH. */
const VERSIONED_FOLDERS = [
  ['/usr/lib/postgresql', /^\d+$/],
  ['/usr', /^pgsql-\d+$/],
  ['/opt/homebrew/opt', /^postgresql/],
  ['/usr/local/opt', /^postgresql/],
  ['/home/linuxbrew/.linuxbrew/opt', /^postgresql/],
] as const;

export interface PostgresInstallation {
  bin: string;
  major: number;
}

function onPath(program: string): string[] {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .filter(Boolean)
    .map((folder) => resolve(folder, program))
    .filter((path) => existsSync(path));
}

export function installedPostgres(): PostgresInstallation[] {
  const versioned = VERSIONED_FOLDERS.flatMap(([parent, name]) =>
    (existsSync(parent) ? readdirSync(parent) : [])
      .filter((entry) => name.test(entry))
      .map((entry) => join(parent, entry, 'bin', 'initdb'))
      .filter((path) => existsSync(path)),
  );
  const folders = new Set([...onPath('initdb'), ...versioned].map((path) => dirname(realpathSync(path))));
  return [...folders].flatMap((bin) => {
    const { stdout } = spawnSync(join(bin, 'postgres'), ['--version'], { encoding: 'utf8', cwd: '/' });
    const major = Number(/\(PostgreSQL\) (\d+)/.exec(stdout ?? '')?.[1]);
    return major >= OLDEST_POSTGRES ? [{ bin, major }] : [];
  });
}

/** Data is readable only by the major version that wrote it; a new folder gets the newest. */
export function choosePostgres(installed: PostgresInstallation[], data?: { path: string; major: string }): string {
  const newestFirst = installed.toSorted((a, b) => b.major - a.major);
  const chosen = newestFirst.find(({ major }) => !data || String(major) === data.major);
  if (chosen) return chosen.bin;
  if (data && newestFirst[0]) {
    throw new OperatorError(
      message('services.other_postgres', { path: data.path, made: data.major, found: String(newestFirst[0].major) }),
    );
  }
  throw new OperatorError(
    data
      ? message('services.no_postgres_version', { major: data.major })
      : message('services.no_postgres', { oldest: OLDEST_POSTGRES }),
  );
}

export function findRedis(): string {
  const [program] = [...onPath('redis-server'), ...onPath('valkey-server')];
  if (program) return program;
  throw new OperatorError(message('services.no_redis'));
}
