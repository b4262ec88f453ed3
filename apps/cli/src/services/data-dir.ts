import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join, resolve } from 'node:path';

import { messageOf, OperatorError } from '@zamer/domain';
import envPaths from 'env-paths';

export function defaultDataDir(): string {
  const { data } = envPaths('zamer', { suffix: '' });
  // XDG says to ignore a relative XDG_DATA_HOME, and env-paths does not: each folder would get a database of its own.
  return isAbsolute(data) ? data : join(homedir(), '.local', 'share', 'zamer');
}

/** Node's recursive mkdir never returns where a parent exists but admits no children, as under /proc. */
function makeFolder(path: string): void {
  if (!existsSync(dirname(path))) makeFolder(dirname(path));
  try {
    mkdirSync(path, 0o700);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
}

/** Returns the services' own folder inside `dataDir`, which is closed to other users whatever the mode of `dataDir`. */
export function prepareServicesFolder(dataDir: string): string {
  // No shell expands a tilde that was written in .env.
  const parent = resolve(dataDir.replace(/^~(?=\/|$)/, homedir));
  const folder = join(parent, 'services');
  try {
    makeFolder(folder);
    // Root could write here, but would leave files that the owner cannot use.
    if (statSync(folder).uid !== process.getuid?.()) throw new Error('it belongs to another user');
    accessSync(folder, constants.R_OK | constants.W_OK | constants.X_OK);
  } catch (cause) {
    throw unusableFolder(parent, cause);
  }
  return folder;
}

export function unusableFolder(folder: string, cause: unknown): OperatorError {
  const reason = messageOf(cause).trim().replaceAll('\n', ' ');
  return new OperatorError(
    `Cannot keep data in ${folder} (${reason}). Set ZAMER_DATA_DIR to a folder of your own that you can write to.`,
    { cause },
  );
}
