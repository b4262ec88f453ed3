import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const ENTRY = join(ROOT, 'dist', 'zamer.js');

export function readManifest(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

export function workspaceFolders() {
  return ['apps', 'packages']
    .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => join(ROOT, group, name)))
    .filter((folder) => existsSync(join(folder, 'package.json')));
}

function filesUnder(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.'))
    .flatMap((entry) => (entry.isDirectory() ? filesUnder(join(folder, entry.name)) : [join(folder, entry.name)]));
}

/** A comment that names all that a build reads. It ends the entry point, so the two cannot get out of step. */
export function sourceStamp() {
  const files = [
    ...['package.json', 'tsconfig.base.json', 'scripts/build.mjs'].map((name) => join(ROOT, name)),
    ...workspaceFolders().flatMap((folder) => [join(folder, 'package.json'), ...filesUnder(join(folder, 'src'))]),
  ];
  const hash = createHash('sha256');
  for (const file of files.sort((a, b) => (a < b ? -1 : 1))) {
    hash.update(`${relative(ROOT, file)}\0`).update(readFileSync(file));
  }
  return `// Sources: ${hash.digest('hex')}\n`;
}

export function isBuilt() {
  return existsSync(ENTRY) && readFileSync(ENTRY, 'utf8').endsWith(sourceStamp());
}

/** For esbuild, which bundles the workspace's packages and leaves all others external. */
export function workspaceAliases() {
  return Object.fromEntries(
    workspaceFolders().map((folder) => {
      const { name, exports } = readManifest(folder);
      return [name, join(folder, exports)];
    }),
  );
}
