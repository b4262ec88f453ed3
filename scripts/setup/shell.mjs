import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { isatty } from 'node:tty';

import { ROOT } from './sources.mjs';

/** Shown without a stack. */
export class SetupError extends Error {}

export const atTerminal = isatty(0) && isatty(2);

export function which(program) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));
}

/** Piped input belongs to the command that follows the set-up, and so does stdout. */
export function succeeds([program, ...args], env = {}) {
  const { status, signal } = spawnSync(program, args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: [atTerminal ? 0 : 'ignore', 2, 2],
  });
  if (signal) throw new SetupError(`The set-up was interrupted by ${signal}. Repeat the command to finish it.`);
  return status === 0;
}

export function outputOf([program, ...args]) {
  const { status, stdout } = spawnSync(program, args, { cwd: ROOT, encoding: 'utf8', stdio: ['ignore', 'pipe', 2] });
  return status === 0 ? stdout.trim() : undefined;
}
