import { closeSync, fstatSync, openSync, statfsSync, statSync } from 'node:fs';

import { message, type Text } from '@zamer/messages';

/** PostgreSQL stops when it cannot make its next log segment, which is of this size. */
const LEAST_FREE_BYTES = 16 * 2 ** 20;

/** Says that the disk is full, if it is. */
export function fullDisk(folder: string): Text | null {
  const { bavail, bsize, blocks } = statfsSync(folder);
  // Some network file systems report no sizes at all.
  return blocks > 0 && bavail * bsize < LEAST_FREE_BYTES ? message('services.disk_full', { folder }) : null;
}

/** Keeps the folder open, so that a new one in its place cannot be given its number. */
export function holdFolder(path: string) {
  const descriptor = openSync(path, 'r');
  return {
    isGone: () => statSync(path, { throwIfNoEntry: false })?.ino !== fstatSync(descriptor).ino,
    close: () => closeSync(descriptor),
  };
}
