/** A browser's folder is named for the process that started it, so that the next one can remove what a killed one left. */
import { mkdtempSync } from 'node:fs';
import { lstat, readdir, readlink, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { ignore } from './waiting.ts';

const FOLDER = /^zamer-profile-(\d+)-/;
const LINK = 'elsewhere';

export const newProfileFolder = (): string => mkdtempSync(join(tmpdir(), `zamer-profile-${process.pid}-`));

/** Playwright's launcher chooses the profile's place itself, so the folder points there. */
export async function linkProfile(folder: string, commandLine: string): Promise<void> {
  const [, profile] = /--user-data-dir="?(.+?playwright_chromiumdev_profile-\w+)/.exec(commandLine) ?? [];
  if (profile) await symlink(profile, join(folder, LINK));
}

export async function removeProfile(folder: string): Promise<void> {
  const linked = await readlink(join(folder, LINK)).catch(ignore);
  for (const path of [linked, folder]) if (path) await rm(path, { recursive: true, force: true, maxRetries: 5 });
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

export async function removeDeadProfiles(): Promise<void> {
  for (const name of await readdir(tmpdir())) {
    const [, pid] = FOLDER.exec(name) ?? [];
    if (!pid || isRunning(Number(pid))) continue;
    const folder = join(tmpdir(), name);
    const stats = await lstat(folder).catch(ignore);
    // Anybody can make a folder of this name, with a link to anything.
    if (stats?.isDirectory() && stats.uid === process.getuid?.()) await removeProfile(folder).catch(ignore);
  }
}
