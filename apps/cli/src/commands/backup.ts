import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { open, realpath, rename, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline/promises';

import { InputError, messageOf, OperatorError } from '@zamer/domain';
import { stopSignal } from '@zamer/fleet';
import { message } from '@zamer/messages';
import { restoreBackup } from '@zamer/operations';
import { holdsData, isBackup, writeBackup } from '@zamer/store';
import pTimeout from 'p-timeout';

import { loadSettings } from '../environment.ts';
import { withOneConnection, withSession } from '../session.ts';
import { clock, print, say, words } from '../terminal.ts';

const isOfDisk = (error: unknown) => Boolean((error as NodeJS.ErrnoException).syscall);

const unsaved = (path: string, error: unknown) =>
  message('backup.unsaved', { path, kind: (error as NodeJS.ErrnoException).code ?? '', cause: messageOf(error) });

/** `zamer backup parts.xlsx` must not cost the user a list. An earlier backup may be replaced. */
async function checkTarget(path: string, target: string): Promise<void> {
  const existing = await stat(target).catch(() => null);
  if (existing ? !existing.isFile() : /[\\/]$/.test(path)) throw new InputError(message('backup.notAFile', { path }));
  if (!existing?.size) return;
  const file = await open(target);
  if (!(await isBackup(file.createReadStream()))) throw new InputError(message('backup.otherFile', { path }));
}

export async function backup(path: string): Promise<void> {
  const target = await realpath(path).catch(() => resolve(path));
  // In the same folder, since a rename is atomic only within one file system.
  const draft = join(dirname(target), `.zamer-${randomBytes(6).toString('hex')}.part`);
  const signal = stopSignal();
  process.once('exit', () => rmSync(draft, { force: true }));
  // It holds passwords and tokens.
  const file = await checkTarget(path, target)
    .then(() => open(draft, 'wx', 0o600))
    .catch((error: unknown) => Promise.reject(isOfDisk(error) ? new InputError(unsaved(path, error)) : error));
  try {
    const { runs } = await withSession(({ db }) =>
      // The signal alone would not end a wait for the database.
      pTimeout(writeBackup(db, file.createWriteStream({ flush: true }), signal), { milliseconds: Infinity, signal }),
    );
    await rename(draft, target);
    print(message('backup.saved', { path, runs, megabytes: Math.max((await stat(target)).size / 2 ** 20, 0.1) }));
  } catch (error) {
    if (signal.aborted) throw new OperatorError(message('backup.interrupted'));
    throw isOfDisk(error) ? new OperatorError(unsaved(path, error), { cause: error }) : error;
  }
}

async function confirmReplacing(): Promise<void> {
  if (!process.stdin.isTTY) throw new InputError(message('restore.needsYes'));
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl-C and Ctrl-D reject the question, and mean no.
  const answer = await terminal.question(`${words(message('restore.question'))} `).catch(() => '');
  terminal.close();
  if (!/^(?:yes|да)$/i.test(answer.trim())) throw new InputError(message('restore.declined'));
}

export async function restore(path: string, flags: { replace?: boolean; yes?: boolean }): Promise<void> {
  const file = await open(path).catch((error: NodeJS.ErrnoException) => {
    const failure = { what: message('restore.file'), path, kind: error.code ?? '', cause: error.message };
    throw new InputError(message('file.unreadable', failure));
  });
  await withOneConnection(await loadSettings(), async (db) => {
    const { replace = false } = flags;
    if (replace && !flags.yes && (await holdsData(db))) await confirmReplacing();
    const signal = stopSignal();
    const restored = await restoreBackup(db, file.createReadStream(), { name: path, replace, signal }).catch(
      (error: unknown) => Promise.reject(signal.aborted ? new OperatorError(message('restore.interrupted')) : error),
    );
    print(
      message('restore.done', {
        runs: restored.runs,
        time: clock(restored.createdAt),
        migrations: restored.migrated.length,
      }),
    );
    say(message('restore.next'));
  });
}
