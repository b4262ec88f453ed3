import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';

import { outputOf, SetupError, succeeds, which } from './shell.mjs';
import { readManifest, ROOT } from './sources.mjs';

/** pnpm keeps a copy of the lockfile's last document with what it installed. */
export function arePackagesInstalled() {
  const installed = join(ROOT, 'node_modules/.pnpm/lock.yaml');
  if (!existsSync(installed) || !existsSync(join(ROOT, 'node_modules/.bin/esbuild'))) return false;
  return readFileSync(join(ROOT, 'pnpm-lock.yaml'), 'utf8').endsWith(readFileSync(installed, 'utf8'));
}

/** A folder with the pinned pnpm in it. npm goes first, since corepack ignores a registry set in .npmrc. */
export function pnpmFolder() {
  const { packageManager } = readManifest(ROOT);
  if (which('npm')) {
    const flags = ['--yes', '--prefer-offline', '--no-update-notifier', `--package=${packageManager}`];
    const pnpm = outputOf(['npm', 'exec', ...flags, '--call', 'command -v pnpm']);
    if (pnpm) return dirname(pnpm);
  }
  if (which('corepack')) {
    const folder = join(homedir(), '.cache', 'zamer', 'bin');
    mkdirSync(folder, { recursive: true });
    if (succeeds(['corepack', 'enable', '--install-directory', folder, 'pnpm'])) return folder;
  }
  throw new SetupError(`Could not get ${packageManager}. Check that npm is installed and can reach its registry.`);
}

export function installPackages() {
  console.error('Installing packages…');
  const installed = succeeds(['pnpm', 'install', '--frozen-lockfile', '--ignore-scripts', '--reporter=append-only'], {
    PATH: `${pnpmFolder()}${delimiter}${process.env.PATH}`,
    CI: 'true',
    COREPACK_ENABLE_DOWNLOAD_PROMPT: '0',
    // The build needs the development packages.
    NODE_ENV: 'development',
  });
  if (!installed) {
    throw new SetupError(`Could not install packages. Check the network, and that you can write to ${ROOT}.`);
  }
}
