import { existsSync, linkSync, mkdirSync, readFileSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';

import { describe, expect, test } from 'vitest';

import { freePort } from '../src/services/index.ts';
import { partNumbers, reported, rightAnswers } from './support/answers.ts';
import { ROOT, startDesk, until } from './support/zamer.ts';

const REAL_LIST = join(ROOT, '../shared/articulums/real-list.txt');
const THREE = { stock: () => ({ genuine: 3 }) };

async function expectCleanRun(lines, settings = {}) {
  const desk = await startDesk({}, settings);
  desk.write('list.txt', lines);
  const { accepted } = await desk.json(['enqueue', 'list.txt', '--dry-run', '--json']);
  const result = await desk.zamer(['run', 'list.txt', '--out', 'report.json']);
  expect(result).toMatchObject({ status: 0 });
  const { articulums } = JSON.parse(readFileSync(join(desk.folder, 'report.json'), 'utf8'));
  expect(reported(articulums)).toEqual(rightAnswers(desk.sandbox, accepted));

  const answers = accepted.map((articulum) => desk.sandbox.answer(articulum));
  const cards = desk.sandbox.requests.filter(({ kind }) => kind === 'card').map(({ itemId }) => itemId);
  const inOrder = (ids) => ids.toSorted((a, b) => a.localeCompare(b));
  expect(inOrder(cards)).toEqual(inOrder(answers.flatMap(({ cardIds }) => cardIds)));
  expect(desk.sandbox.requests).toHaveLength(cards.length + answers.reduce((sum, { pages }) => sum + pages, 0));
  return result;
}

describe("a clean run gives the sandbox's right answers with the fewest requests", () => {
  test.skipIf(!existsSync(REAL_LIST))('for 200 lines of the real list in ../shared', { timeout: 300_000 }, async () => {
    const lines = readFileSync(REAL_LIST, 'utf8')
      .split('\n')
      .filter((_, index) => index % 144 === 0)
      .slice(0, 200);
    expect((await expectCleanRun(lines)).stdout).toMatch(/… and \d+ more/);
  });

  test('in full mode, with progress on stderr and a table on stdout', async () => {
    const list = partNumbers(6);
    const { stdout, stderr } = await expectCleanRun(list, { BROWSER_MODE: 'full' });
    expect(stderr).toMatch(/Run 1: 6 part numbers[^]*6\/6/);
    expect(stdout).toMatch(new RegExp(`^Part number +Result +Offers.*\n${list[0]}`));
  });
});

test('an interrupted run resumes when repeated, and another list or other settings start a new one', async () => {
  const desk = await startDesk(THREE);
  const list = partNumbers(4);
  desk.write('list.txt', list);
  desk.write('other.txt', ['1111111']);

  const first = desk.start(['run', 'list.txt'], { PROXY_REQUESTS_PER_MINUTE: '20' });
  await until(async () => (await desk.json(['status', '--json'])).run?.searchPages > 0);
  first.killGroup('SIGINT');
  expect(await first.ended).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/about \d+ s at 20 requests a minute[^]*Interrupted/),
  });

  const before = desk.sandbox.requests.length;
  expect(await desk.zamer(['run', 'other.txt'])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('had another list, so this is a new run'),
  });
  expect(desk.sandbox.requests).toHaveLength(before + 4);
  expect((await desk.zamer(['run', 'list.txt'], { MIN_PRICE: '9000000' })).stderr).toMatch(
    /had other filter settings[^]*Run 3:/,
  );

  expect(await desk.zamer(['run', 'list.txt'])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('Resuming run 1'),
  });
  expect(reported((await desk.json(['report', '--run', '1'])).articulums)).toEqual(rightAnswers(desk.sandbox, list));
  expect(desk.sandbox.requests).toHaveLength(16 + 4 + 4);
}, 120_000);

test('a run whose report could not be written is not measured again when repeated', async () => {
  const desk = await startDesk({ ...THREE, latencyMs: 300 });
  desk.write('list.txt', ['1111111']);
  const folder = join(desk.folder, 'reports');
  mkdirSync(folder);
  const first = desk.zamer(['run', 'list.txt', '--out', 'reports/r.json']);
  await until(() => desk.sandbox.requests.length > 0);
  rmdirSync(folder);
  expect((await first).status).not.toBe(0);
  expect(await desk.zamer(['run', 'list.txt', '--out', 'r.json'])).toMatchObject({ status: 0 });
  expect(desk.sandbox.requests).toHaveLength(4);
  expect((await desk.zamer(['run', 'list.txt'])).stderr).toContain('Run 2:');
});

test('a run with a failure exits 3, and `retry --wait` completes it', async () => {
  const desk = await startDesk(THREE);
  desk.write('list.txt', ['51117294477', '1111111']);
  const mend = desk.sandbox.addFault({
    kind: 'status',
    status: 500,
    when: ({ articulum }) => articulum === '51117294477',
  });
  expect(await desk.zamer(['run', 'list.txt'])).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('zamer retry 1 --wait'),
  });
  mend();
  expect(await desk.zamer(['retry', '--wait'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('2 priced'),
  });
});

describe('one clear message, and no stack trace', () => {
  const closed = async (scheme) => `${scheme}127.0.0.1:${await freePort()}`;
  test.each([
    [
      'an unreachable site',
      1,
      /Cannot reach the site.*AVITO_BASE_URL.*repeat/,
      async () => [[], { AVITO_BASE_URL: await closed('http://') }],
    ],
    ['a missing browser', 1, /BROWSER_PATH/, () => [[], { BROWSER_PATH: '/no/such/chromium' }]],
    ['a bad setting', 2, /MIN_PRICE must be.*\.env/, () => [[], { MIN_PRICE: 'дёшево' }]],
    ['a report that cannot be written', 2, /nowhere/, () => [['--out', 'nowhere/report.json'], {}]],
    [
      'a report over the list',
      2,
      /would overwrite/,
      (desk) => (linkSync(join(desk.folder, 'list.txt'), join(desk.folder, 'list.csv')), [['--out', 'list.csv'], {}]),
    ],
    ['an address in place of a proxy list', 2, /not a file/, () => [['--proxies', 'u:s3cret@127.0.0.1:1'], {}]],
    ['a missing proxy list', 2, /proxies\.txt/, () => [['--proxies', 'proxies.txt'], {}]],
    [
      'PostgreSQL being down',
      1,
      /PostgreSQL.*DATABASE_URL/,
      async () => [[], { DATABASE_URL: await closed('postgres://u:s3cret@') }],
    ],
    ['Redis being down', 1, /Redis.*REDIS_URL/, async () => [[], { REDIS_URL: await closed('redis://:s3cret@') }]],
    [
      'no usable proxy',
      1,
      /no usable proxy.*zamer proxies list/,
      async (desk) => [['--proxies', desk.write('p', await desk.sandbox.deadProxyLines(3))], {}],
    ],
    [
      'no progress',
      1,
      /No progress.*GIVE_UP_AFTER_MINUTES.*blocked/,
      (desk) => (
        desk.sandbox.addFault({ kind: 'block' }),
        [[], { GIVE_UP_AFTER_MINUTES: '0.1', RETRY_BASE_MS: '5000' }]
      ),
    ],
  ])('for %s', async (_name, status, message, arrange) => {
    const desk = await startDesk(THREE);
    desk.write('list.txt', ['1111111']);
    const [args, settings] = await arrange(desk);
    const result = await desk.zamer(['run', 'list.txt', ...args], { RETRY_BASE_MS: '5000', ...settings });
    expect(result).toMatchObject({ status, stdout: '' });
    expect(result.stderr.match(/^zamer: .*/gm)).toEqual([expect.stringMatching(message)]);
    expect(result.stderr).not.toMatch(/\n\s+at |s3cret/);
  });

  test('for an unreadable list', async () => {
    const desk = await startDesk();
    desk.write('damaged.txt', ['2,2101E+11']);
    for (const list of ['missing.txt', 'damaged.txt']) {
      expect(await desk.zamer(['run', list])).toEqual({
        status: 2,
        stdout: '',
        stderr: expect.stringMatching(new RegExp(`^zamer: .*${list}.*\n$`)),
      });
    }
  });
});
