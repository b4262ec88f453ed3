import { execFileSync, spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';

import { expect, onTestFinished, test } from 'vitest';

import { commandNeeds } from '../../../scripts/setup/needs.mjs';
import { ROOT } from '../../../scripts/setup/sources.mjs';
import { createProgram } from '../src/program.ts';

/** A checkout with the real scripts and packages, whose whole program is one lazily imported word. */
function tinyCheckout() {
  const root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'zamer проект ')));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  const scripts = ['zamer', 'enqueue', 'build.mjs', 'setup'].map((name) => `scripts/${name}`);
  for (const name of [...scripts, 'package.json', 'pnpm-lock.yaml', 'tsconfig.base.json']) {
    fs.cpSync(join(ROOT, name), join(root, name), { recursive: true });
  }
  fs.symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'));
  const workers = ['catalog', 'card', 'validation', 'proxy'].map((role) => `apps/${role}-worker/src/main.ts`);
  for (const entry of [...workers, 'packages/files/src/lists/background-main.ts', 'apps/cli/src/main.ts']) {
    const manifest = join(...entry.split('/').slice(0, 2), 'package.json');
    fs.cpSync(join(ROOT, manifest), join(root, manifest));
    fs.mkdirSync(dirname(join(root, entry)), { recursive: true });
    fs.writeFileSync(join(root, entry), '');
  }
  fs.writeFileSync(
    join(root, 'apps/cli/src/main.ts'),
    "console.log((await import('./word.ts')).default, process.argv.slice(2).join('|'), process.cwd(), process.pid);",
  );
  const say = (word) => fs.writeFileSync(join(root, 'apps/cli/src/word.ts'), `export default '${word}';`);
  const zamer = () => execFileSync(join(root, 'scripts/zamer'), ['--help'], { encoding: 'utf8' }).split(' ')[0];
  say('first');
  return { root, say, zamer };
}

test('the launcher becomes the command, through a relative link and from any folder', () => {
  const { root } = tinyCheckout();
  const cwd = join(root, 'packages');
  fs.symlinkSync('../scripts/enqueue', join(cwd, 'link'));
  const { stdout, pid } = spawnSync('./link', ['my list.txt', '--dry-run'], { cwd, encoding: 'utf8' });
  expect(stdout).toBe(`first enqueue|my list.txt|--dry-run ${cwd} ${pid}\n`);
});

test('it builds only when sources changed, and a command of the old build can still load its parts', () => {
  const { root, say, zamer } = tinyCheckout();
  const entry = join(root, 'dist/zamer.js');
  expect(zamer()).toBe('first');
  const { ino } = fs.statSync(entry);
  zamer();
  expect(fs.statSync(entry).ino).toBe(ino);

  const running = join(root, 'dist/running.js');
  fs.copyFileSync(entry, running);
  say('second');
  expect(zamer()).toBe('second');
  expect(execFileSync(process.execPath, [running], { encoding: 'utf8' })).toMatch(/^first/);
});

test.each(['v8.17.0', 'v18.20.4', 'v20.9.0', 'v20.18.3', 'v21.7.3', 'v22.11.0', 'v23.11.0'])(
  'Node %s is refused in one line',
  (version) => {
    const { root } = tinyCheckout();
    fs.writeFileSync(join(root, 'node'), `#!/bin/sh\necho ${version}\n`, { mode: 0o755 });
    const env = { PATH: `${root}${delimiter}${process.env.PATH}` };
    const { status, stderr } = spawnSync(join(root, 'scripts/zamer'), ['--help'], { env, encoding: 'utf8' });
    expect(status).toBe(1);
    expect(stderr).toMatch(new RegExp(`^Zamer needs Node.js 20.19.*, but this is ${version}.*\n$`));
  },
);

const OWN_SERVERS = { DATABASE_URL: 'postgres://127.0.0.1/zamer', REDIS_URL: 'redis://127.0.0.1' };

test.each([
  ['parse page.html', {}, ''],
  ['filter groups.jsonl', {}, ''],
  ['run --help', {}, ''],
  ['rnu list.txt', {}, ''],
  ['enqueue list.txt --dry-run', {}, ''],
  ['enqueue list.txt', {}, 'postgres redis'],
  ['status', OWN_SERVERS, ''],
  ['run list.txt', { DATABASE_URL: '' }, 'postgres redis browser'],
  ['run list.txt', { ...OWN_SERVERS, BROWSER_PATH: '/opt/chrome' }, ''],
  ['worker card', { ...OWN_SERVERS, BROWSER_HEADLESS: 'false' }, 'browser xvfb'],
  ['worker validation', OWN_SERVERS, ''],
  ['retry --wait', OWN_SERVERS, 'browser'],
  ['reparse --no-wait', OWN_SERVERS, ''],
  ['demo', OWN_SERVERS, 'postgres redis browser'],
])('`zamer %s` with %j installs "%s"', (line, settings, needs) => {
  expect(commandNeeds(line.split(' '), settings).join(' ')).toBe(needs);
});

test('the set-up knows every command that needs servers', () => {
  const names = createProgram().commands.map((command) => command.name());
  expect(names.filter((name) => commandNeeds([name], {}).length === 0)).toEqual(['parse', 'filter']);
});
