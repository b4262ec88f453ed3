import { execFile } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

import { DEMO_LIST, startSandbox } from '@zamer/sandbox';
import { afterAll, expect, onTestFinished, test } from 'vitest';

import { readManifest, ROOT, workspaceFolders } from '../../../scripts/setup/sources.mjs';

const INSTALL_TIMEOUT_MS = 360_000;
const scratch = fs.mkdtempSync(join(tmpdir(), 'zamer-package-'));
afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }), INSTALL_TIMEOUT_MS);

// What `pnpm exec` and Git hooks export would tie the children to this checkout.
const outside = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(NODE_PATH|NODE_ENV|GIT_(DIR|INDEX_FILE|WORK_TREE))$/.test(name)),
);

async function run(program, args, { cwd, env }) {
  const options = { cwd, env: { ...outside, ...env }, timeout: INSTALL_TIMEOUT_MS };
  return (await promisify(execFile)(program, args, options)).stdout;
}

/** npm alone is let past the loopback guard, to its registry. */
function npm(args, cwd) {
  const quietly = ['--prefer-offline', '--no-audit', '--no-fund', '--no-update-notifier'];
  return run('npm', [...args, ...quietly], { cwd, env: { NODE_OPTIONS: '' } });
}

async function pack(source, destination) {
  const [{ filename, files }] = JSON.parse(await npm(['pack', '--json', source], destination));
  const expected = /^(dist\/.*\.js|migrations\/.*\.sql|package\.json|README|LICEN)/;
  expect(files.filter(({ path }) => !expected.test(path))).toEqual([]);
  return join(destination, filename);
}

/** Commits the working tree elsewhere, so that the test sees uncommitted changes too. */
async function gitUrl() {
  const cwd = join(scratch, 'repository');
  const filter = (path) => path === ROOT || !['.git', '.turbo', 'node_modules', 'dist'].includes(basename(path));
  fs.cpSync(ROOT, cwd, { recursive: true, filter });
  const env = { GIT_CONFIG_GLOBAL: '/dev/null' };
  await run('git', ['init'], { cwd, env });
  await run('git', ['add', '.'], { cwd, env });
  await run('git', ['-c', 'user.name=test', '-c', 'user.email=test@localhost', 'commit', '-qm', 'Snapshot'], {
    cwd,
    env,
  });
  return `git+${pathToFileURL(cwd).href}`;
}

test("the package depends on exactly what the workspace's packages use", () => {
  const pinned = (folder) => Object.entries(readManifest(folder).dependencies ?? {}).map((entry) => entry.join('@'));
  const used = workspaceFolders().flatMap(pinned);
  expect(new Set(pinned(ROOT))).toEqual(new Set(used.filter((name) => !name.includes('@workspace:'))));
});

// Packing the checkout itself would rebuild the `dist` that other tests are running.
test(
  'packed from a git URL and installed outside the checkout, it runs the demo and a list',
  async () => {
    const cwd = fs.mkdtempSync(join(scratch, 'user-'));
    await npm(['install', '--global', `--prefix=${cwd}`, await pack(await gitUrl(), cwd)], cwd);
    const program = join(cwd, 'bin/zamer');
    const sandbox = await startSandbox();
    onTestFinished(() => sandbox.close());
    const env = {
      ZAMER_DATA_DIR: join(cwd, 'data'),
      AVITO_BASE_URL: sandbox.url,
      REQUESTS_PER_MINUTE: '0',
      PROXY_REQUESTS_PER_MINUTE: '0',
    };
    const zamer = (...args) => run(program, args, { cwd, env });

    const numbers = DEMO_LIST.slice(0, 2);
    expect(await zamer('demo')).toMatch(new RegExp(`${numbers[0]} +Priced`));

    fs.writeFileSync(join(cwd, 'list.txt'), numbers.join('\n'));
    await zamer('run', 'list.txt', '--out', 'report.json');
    const { articulums } = JSON.parse(fs.readFileSync(join(cwd, 'report.json'), 'utf8'));
    const figures = ({ offers, minPrice, medianPrice }) => ({ offers, minPrice, medianPrice });
    expect(articulums.map(figures)).toEqual(numbers.map((number) => figures(sandbox.answer(number))));
  },
  INSTALL_TIMEOUT_MS,
);
