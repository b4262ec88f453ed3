import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { chmod, open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { InputError, messageOf, OperatorError, type Report } from '@zamer/domain';
import { type PlainCode, message, type Text } from '@zamer/messages';
import { formatOfFile, type ReportOptions } from './options.ts';
import { Selection } from './selection.ts';
import { reportBlocks } from './write.ts';

export interface SavedReport {
  /** How many passed the filters. */
  articulums: number;
  /** What the format left out or moved, in the report's language. */
  notes: string[];
}

const CAUSES: Record<string, PlainCode> = {
  ENOENT: 'report.cause.no_folder',
  ENOTDIR: 'report.cause.no_folder',
  EACCES: 'report.cause.no_right',
  EPERM: 'report.cause.no_right',
  EBUSY: 'report.cause.no_right',
  EROFS: 'report.cause.read_only',
  ENOSPC: 'report.cause.no_room',
  EDQUOT: 'report.cause.no_room',
  ENAMETOOLONG: 'report.cause.long_name',
};

/** Finds out now, and not after a run of days, that a report cannot be saved at `path`. */
export async function checkReportPath(path: string): Promise<void> {
  formatOfFile(path);
  await checkWritable(path);
}

async function checkWritable(path: string): Promise<void> {
  try {
    const existing = await stat(path).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
    });
    if (existing ? !existing.isFile() : /[\\/]$/.test(path)) {
      throw new InputError(message('report.error.save', { path, cause: message('report.cause.not_a_file') }));
    }
    // Only a real write answers for root, network drives and read-only mounts.
    const probe = draftBeside(await targetOf(path));
    await writeFile(probe, '', { flag: 'wx' });
    await rm(probe);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(cannotSave(path, error), { cause: error });
  }
}

export async function saveReport(report: Report, path: string, options: ReportOptions = {}): Promise<SavedReport> {
  const selection = new Selection(report, options);
  await saveWhole(path, reportBlocks(selection, formatOfFile(path)));
  return { articulums: selection.chosen, notes: selection.notes };
}

/** The file under `path` is at every moment either the one from before or the whole of `blocks`. */
export async function saveWhole(path: string, blocks: AsyncIterable<string | Uint8Array>): Promise<void> {
  await checkWritable(path);
  const target = await targetOf(path);
  const draft = draftBeside(target);
  const onDisk = <Result>(step: Promise<Result>): Promise<Result> =>
    step.catch((error: unknown) => {
      throw new OperatorError(cannotSave(path, error), { cause: error });
    });

  const discard = (): void => rmSync(draft, { force: true });

  // An interrupted command exits without unwinding this function.
  process.once('exit', discard);
  try {
    const file = await onDisk(open(draft, 'wx'));
    try {
      const replaced = await stat(target).catch(() => null);
      // Some drives have no modes, and a report is still welcome there.
      if (replaced) await chmod(draft, replaced.mode).catch(() => {});
      for await (const block of blocks) await onDisk(file.appendFile(block));
      await onDisk(file.sync());
    } finally {
      await file.close();
    }
    await onDisk(rename(draft, target));
  } finally {
    process.off('exit', discard);
    discard();
  }
}

/** Saving through a symbolic link replaces the file, not the link. */
function targetOf(path: string): Promise<string> {
  return realpath(path).catch(() => resolve(path));
}

/** In the same folder, since a rename is atomic only within one file system. */
function draftBeside(target: string): string {
  return join(dirname(target), `.zamer-${randomBytes(6).toString('hex')}.part`);
}

function cannotSave(path: string, error: unknown): Text {
  const known = CAUSES[(error as NodeJS.ErrnoException).code ?? ''];
  return message('report.error.save', { path, cause: known ? message(known) : messageOf(error) });
}
