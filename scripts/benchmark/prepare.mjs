import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { succeeds } from '../setup/shell.mjs';
import { ROOT, workspaceAliases } from '../setup/sources.mjs';
import { BenchError } from './failure.mjs';

const HERE = join(ROOT, 'scripts/benchmark');
/** Under the root's node_modules, where the bundles find their own imports. */
const BUNDLES = join(ROOT, 'node_modules/.cache/zamer-bench');
const SOURCES = {
  sandbox: 'apps/sandbox/src/index.ts',
  avito: 'packages/avito/src/index.ts',
  executable: 'packages/browser/src/executable.ts',
  scaleRun: 'scripts/benchmark/scale-run.ts',
  largeRun: 'scripts/benchmark/large-run.ts',
  turnsRun: 'scripts/benchmark/turns-run.ts',
};

const bundleUrl = (name) => pathToFileURL(join(BUNDLES, `${name}.mjs`)).href;

/** Sets up as for `zamer demo`, and bundles the parts of the workspace that the benchmark calls itself. */
export async function prepareProduct() {
  if (!succeeds([process.execPath, 'scripts/setup/main.mjs', 'zamer', 'demo'])) {
    throw new BenchError('The set-up failed, so nothing was measured.');
  }
  const { build } = await import('esbuild');
  await build({
    absWorkingDir: ROOT,
    entryPoints: SOURCES,
    outdir: BUNDLES,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    format: 'esm',
    platform: 'node',
    charset: 'utf8',
    packages: 'external',
    alias: workspaceAliases(),
  });
  const { startSandbox } = await import(bundleUrl('sandbox'));
  const { findBrowser } = await import(bundleUrl('executable'));
  const browser = await findBrowser({ BROWSER_PATH: process.env.BROWSER_PATH, BROWSER_HEADLESS: true }).catch((error) =>
    Promise.reject(new BenchError(error.message)),
  );
  return {
    startSandbox,
    browser,
    parserUrl: bundleUrl('avito'),
    scaleRunPath: join(BUNDLES, 'scaleRun.mjs'),
    largeRunPath: join(BUNDLES, 'largeRun.mjs'),
    turnsRunPath: join(BUNDLES, 'turnsRun.mjs'),
  };
}

export function installRivals() {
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
