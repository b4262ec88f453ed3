// Runs a trial that is written in TypeScript: `trial.mjs MAIN ARGS…`.
// Workers are started again and again during a trial, so it runs on a copy of the build that no rebuild can change.
import { cpSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { build, stop } from 'esbuild';

import { ROOT, workspaceAliases } from './sources.mjs';

const copy = mkdtempSync(join(tmpdir(), 'zamer-trial-'));
try {
  for (const name of ['dist', 'migrations', 'package.json']) {
    cpSync(join(ROOT, name), join(copy, name), { recursive: true, filter: (path) => !path.endsWith('.tmp') });
  }
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
  const outfile = join(copy, 'trial.js');
  await build({
    entryPoints: [join(ROOT, process.argv[2])],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    alias: workspaceAliases(),
  });
  await stop();
  const { main } = await import(pathToFileURL(outfile).href);
  process.exitCode = await main(process.argv.slice(3), copy, ROOT);
} finally {
  rmSync(copy, { recursive: true, force: true, maxRetries: 5 });
}
// After an interruption the trial's own waits are still pending.
process.stdout.write('', () => process.exit());
