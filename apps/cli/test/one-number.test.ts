import { readFileSync } from 'node:fs';

import pg from 'pg';
import { expect, test } from 'vitest';

import { reported, rightAnswers } from './support/answers.ts';
import { startRig } from './support/rig.ts';
import { ROOT, startDesk } from './support/zamer.ts';

const MERCEDES = 'A0004212112';
const market = { stock: () => ({ genuine: 2, aftermarket: 1 }) };

test('`check` works by itself and reads cards however few, and `price` then answers any spelling with no request', async () => {
  const desk = await startDesk(market);
  const { minPrice } = desk.sandbox.answerTo(MERCEDES, { cards: 'always' });
  const { articulums } = await desk.json(['check', MERCEDES, '--json']);
  expect(articulums).toMatchObject([
    { articulum: MERCEDES, outcome: 'too_few', minPrice, unverifiedOffers: 0, columns: {} },
  ]);

  desk.sandbox.requests.length = 0;
  const [bare, spaced, unknown] = await Promise.all([
    desk.json(['price', '000-421-21-12', '--json']),
    desk.zamer(['price', 'а', '000', '421', '21', '12', '--lang', 'ru']),
    desk.zamer(['price', '5555555']),
  ]);
  expect(bare.articulums).toEqual(articulums);
  expect(spaced.stdout).toMatch(/Цены +от .* \(карточки прочитаны \d+ с назад\)/);
  expect(unknown).toMatchObject({ status: 2, stderr: expect.stringContaining('`zamer check 5555555`') });

  const stock = desk.write('stock.csv', [
    'Артикул;Закупка;Валюта',
    `${MERCEDES};${minPrice - 100};RUB`,
    '06H121026DD;50;USD',
  ]);
  expect((await desk.zamer(['import', stock])).stderr).toContain('Load the list again with --rate');
  expect((await desk.zamer(['price', MERCEDES], { DELIVERY_COST: '400' })).stdout).toMatch(
    /Margin +100 ₽.*\n +After fees +[-−]300 ₽/,
  );
  expect(desk.sandbox.requests).toEqual([]);
}, 120_000);

test('`correct` fetches the card that it now wants through a standing fleet, and `corrections` feeds `filter`', async () => {
  const rig = await startRig(market);
  await rig.work();
  const [{ listings }] = (await rig.json(['check', MERCEDES, '--json'], { BROWSER_PATH: '/no/browser' })).articulums;
  const copy = listings.find(({ keep }) => !keep);
  const [after] = (await rig.json(['correct', MERCEDES, copy.url, 'keep', '--json'])).articulums;
  expect(after).toMatchObject({ outcome: 'priced', offers: 3, unverifiedOffers: 0 });
  expect(await rig.zamer(['correct', MERCEDES, '123456789', 'keep'])).toMatchObject({ status: 2 });

  const exported = await rig.json(['corrections', '--json']);
  expect(exported).toMatchObject({ articulum: MERCEDES, listings: [{ itemId: copy.itemId, label: 'keep' }] });
  expect(await rig.json(['filter', rig.write('own.jsonl', [JSON.stringify(exported)])])).toMatchObject({ keep: false });
  const { sellerKey, sellerName } = copy;
  expect(await rig.json(['correct', 'seller', sellerKey, 'block', '--json'])).toEqual({
    sellerKey,
    sellerName,
    verdict: 'block',
    parts: 1,
  });
}, 120_000);

test('two identical commands at one instant make one run, and a third says what reuse would save', async () => {
  const desk = await startDesk(market);
  const command = ['run', desk.write('list.txt', [MERCEDES, '51117294477'])];
  await desk.zamer(['migrate']);
  // The first search waits until both commands have their run.
  const release = desk.sandbox.addFault({ kind: 'status', status: 429, when: ({ kind }) => kind === 'search' });
  const both = [desk.start(command), desk.start(command)];
  await expect
    .poll(() => both.every(({ output }) => /[Rr]un 1: 2 part numbers/.test(output.stderr)), { timeout: 60_000 })
    .toBe(true);
  release();
  expect((await Promise.all(both.map(({ ended }) => ended))).map(({ status }) => status)).toEqual([0, 0]);
  expect(await desk.json(['runs', '--json'])).toMatchObject([{ searchPages: 2 }]);
  expect((await desk.zamer(['enqueue', 'list.txt'])).stderr).toContain('--reuse 1d would save about 2 requests');
}, 120_000);

test('a run that the first release left mid-search resumes after the upgrade, from its second page', async () => {
  const stock = (number) => (number === '7777777' ? { genuine: 3, otherPart: 60 } : { genuine: 3 });
  const desk = await startDesk({ stock });
  const dump = readFileSync(`${ROOT}packages/store/test/fixtures/0004/database.sql`, 'utf8');
  const client = new pg.Client(desk.env.DATABASE_URL);
  await client.connect();
  await client.query(
    `${dump.replaceAll('http://127.0.0.1:47811', desk.sandbox.url)}; delete from proxies where id > 1`,
  );
  await client.end();
  const list = ['7777777', '8888888', '51117294477', '9999999'];

  const { status, stderr } = await desk.zamer(['run', desk.write('week2.txt', list)]);
  expect(stderr).toMatch(/Upgrading the database: step 1 of[^]*Resuming run 5/);
  expect(status).toBe(0);
  const searches = desk.sandbox.requests.filter(({ kind, articulum }) => kind === 'search' && articulum === list[0]);
  expect(searches.map(({ page }) => page)).toEqual([2]);
  const [resumed, ...rest] = (await desk.json(['report'])).articulums;
  expect(resumed.found).toBeGreaterThan(50);
  expect(reported(rest)).toEqual(rightAnswers(desk.sandbox, list.slice(1)));
}, 120_000);
