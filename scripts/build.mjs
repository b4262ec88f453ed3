// Bundles the workspace into dist/. A command that is running from there may still import a chunk of its own build,
// so chunks are named by content and outlive their build, and every file appears by rename, the entry point last.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';

import { build } from 'esbuild';

import { ENTRY, ROOT, sourceStamp, workspaceAliases } from './setup/sources.mjs';

const DIST = dirname(ENTRY);
const PACKING_LIST = join(DIST, '.npmignore');
const WORKER_APPS = ['catalog-worker', 'card-worker', 'validation-worker', 'proxy-worker'];
const KEEP_RETIRED_MS = 14 * 86_400_000;

function publish(path, contents, mode = 0o644) {
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, contents, { mode });
  renameSync(draft, path);
}

/** A chunk's age counts from the build that replaces it. */
function pruneRetiredFiles() {
  const current = existsSync(PACKING_LIST) ? readFileSync(PACKING_LIST, 'utf8').split('\n') : [];
  const now = new Date();
  for (const name of readdirSync(DIST)) {
    const path = join(DIST, name);
    const age = now - (statSync(path, { throwIfNoEntry: false })?.mtime ?? now);
    if (current.includes(`!${name}`)) utimesSync(path, now, now);
    else if (path !== PACKING_LIST && age > KEEP_RETIRED_MS) rmSync(path, { force: true });
  }
}

// Taken first: a file edited during the build then leaves the result marked as out of date.
const stamp = sourceStamp();

const { outputFiles } = await build({
  absWorkingDir: ROOT,
  entryPoints: {
    ...Object.fromEntries(WORKER_APPS.map((app) => [app, `apps/${app}/src/main.ts`])),
    'list-reader': 'packages/files/src/lists/background-main.ts',
    zamer: 'apps/cli/src/main.ts',
  },
  outdir: DIST,
  chunkNames: '[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  charset: 'utf8',
  tsconfig: 'tsconfig.base.json',
  packages: 'external',
  alias: workspaceAliases(),
  logLevel: 'warning',
  write: false,
}).catch((error) => {
  // esbuild has printed the errors in the sources.
  if (error.errors) process.exit(1);
  throw error;
});

mkdirSync(DIST, { recursive: true });
pruneRetiredFiles();
for (const { path, contents } of outputFiles) if (path !== ENTRY) publish(path, contents);
publish(PACKING_LIST, ['*', ...outputFiles.map(({ path }) => `!${basename(path)}`), ''].join('\n'));
const program = outputFiles.find(({ path }) => path === ENTRY).text.replace(/^#!.*\n/, '');
publish(ENTRY, `#!/usr/bin/env node\n${program}${stamp}`, 0o755);
