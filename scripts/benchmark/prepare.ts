import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { build, type BuildOptions } from 'esbuild';

import { succeeds } from '../setup/shell.mjs';
import { ROOT, workspaceAliases } from '../setup/sources.mjs';
import { BenchError } from './failure.ts';

const HERE = join(ROOT, 'scripts/benchmark');
/** Each under the node_modules where its bundles find their imports. */
const OWN_BUNDLES = join(ROOT, 'node_modules/.cache/zamer-bench');
const RIVAL_BUNDLES = join(HERE, 'node_modules/.cache');

/** A measured program runs as plain JavaScript, so that no compiler's CPU or memory counts against it. */
async function bundle(name: string, outfile: string, imports: BuildOptions): Promise<string> {
  await build({
    absWorkingDir: ROOT,
    entryPoints: [join(HERE, `${name}.ts`)],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    charset: 'utf8',
    alias: workspaceAliases() as Record<string, string>,
    ...imports,
  });
  return outfile;
}

export const bundleOwn = (name: string): Promise<string> =>
  bundle(name, join(OWN_BUNDLES, `${name}.mjs`), { packages: 'external' });

export function bundleRival(name: string): Promise<string> {
  const { dependencies } = JSON.parse(readFileSync(join(HERE, 'package.json'), 'utf8')) as { dependencies: object };
  return bundle(`rivals/${name}`, join(RIVAL_BUNDLES, `${name}.mjs`), { external: Object.keys(dependencies) });
}

function install(): void {
  const lockfile = readFileSync(join(HERE, 'package-lock.json'), 'utf8');
  const installed = join(HERE, 'node_modules/.installed-lock.json');
  if (existsSync(installed) && readFileSync(installed, 'utf8') === lockfile) return;
  console.error('Installing Crawlee, for the benchmark alone…');
  const flags = ['--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund', '--no-update-notifier'];
  if (!succeeds(['npm', 'ci', '--prefix', HERE, ...flags])) {
    throw new BenchError('Could not install Crawlee. Check that npm is installed and can reach its registry.');
  }
  writeFileSync(installed, lockfile);
}

/** The rivals' types come with their packages, so this is the first moment at which they can be checked. */
export function prepareRivals(): void {
  install();
  if (!succeeds([join(ROOT, 'node_modules/.bin/tsc'), '-p', join(HERE, 'rivals')])) {
    throw new BenchError('The rivals have type errors, so nothing was measured.');
  }
}
