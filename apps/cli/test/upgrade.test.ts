// What release edcd5f6 stored must open whole. The README beside the fixtures says how they were made.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json as readJson } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';

import { DAY_MS } from '@zamer/domain';
import { openDatabase, setClockAhead } from '@zamer/store';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';

import { startDesk, until } from './support/zamer.ts';

vi.setConfig({ testTimeout: 150_000 });

const MADE_AT = Date.parse('2026-12-30T04:57:00Z');
const STOCKS = { '9999999': {}, '1K0615301AA': { genuine: 1, used: 1 } };
const [SHARED, REJECTED] = ['51117294477', '524949386942979'];
/** Release edcd5f6 showed it as last measured, in Kazan. A part is now shown in the home region. */
const MEASURED_ELSEWHERE = 'A0004212112';
/** A message is stored as a code, and read in today's words. */
const REWORDED = ['You kept this listing', 'You marked this listing as genuine'];

/** A desk whose sandbox and webhook stand where that release's stood. */
async function startOldDesk() {
  const desk = await startDesk({ stock: (number) => STOCKS[number] ?? { genuine: 4, used: 1 } });
  desk.sandbox.advance(2);
  const events = [];
  const webhook = createServer((request, response) => {
    void readJson(request).then((event) => response.end(void events.push(event)));
  });
  await once(webhook.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void webhook.close());

  const read = (name) =>
    String(gunzipSync(readFileSync(new URL(`fixtures/edcd5f6/${name}`, import.meta.url))))
      .replaceAll('127.0.0.1:24811', new URL(desk.sandbox.url).host)
      .replaceAll('127.0.0.1:24812', `127.0.0.1:${webhook.address().port}`);

  async function sql(text) {
    const client = new pg.Client({ connectionString: desk.env.DATABASE_URL, options: '-c timezone=UTC' });
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }

  /** Ages and schedules count from the moment of the fixtures, whatever today's date. */
  async function setDaysLater(days) {
    const db = openDatabase(desk.env.DATABASE_URL, 1);
    await setClockAhead(db, MADE_AT + days * DAY_MS - Date.now()).finally(() => db.destroy());
  }

  const old = JSON.parse(read('expected.json.gz').replaceAll(...REWORDED));
  const numbers = old.price.articulums.map(({ articulum }) => articulum);
  const parts = async () => (await desk.json(['price', ...numbers, '--json'])).articulums;
  return { ...desk, events, read, sql, setDaysLater, old, parts };
}

async function openOldDatabase() {
  const desk = await startOldDesk();
  await desk.sql(desk.read('database.sql.gz'));
  await desk.setDaysLater(0);
  expect(await desk.zamer(['migrate'])).toMatchObject({ status: 0 });
  return desk;
}

const without = (fields, object) =>
  Object.fromEntries(Object.entries(object).filter(([name]) => !fields.includes(name)));

const factsOf = ({ articulum, brand, cost, ownPrice, stock }) => ({ articulum, brand, cost, ownPrice, stock });

/** A current state is worked out anew, and its score by today's rule. */
function stateOf(part) {
  if (part.articulum !== MEASURED_ELSEWHERE) return without(['changedAt', 'score'], part);
  const { offers, minPrice, marketPrice, netMargin } = part;
  return { ...factsOf(part), offers, minPrice, marketPrice, netMargin, region: '/all/zapchasti_i_aksessuary' };
}

async function expectTheSameData({ json, zamer, sql, old, parts }) {
  expect(await json(['runs', '--json'])).toMatchObject(old.runs);
  expect(await parts()).toMatchObject(old.price.articulums.map(stateOf));
  expect(await sql('select to_jsonb(l) as row from listings l order by item_id')).toMatchObject(
    old.listings.map((row) => ({ row })),
  );
  const corrections = (await zamer(['corrections', '--json'])).stdout.trim().split('\n');
  expect(corrections.map((line) => JSON.parse(line))).toMatchObject(old.corrections);
  expect(await json(['schedule', 'list', '--json'])).toMatchObject(old.schedules);
  expect(await json(['alerts', '--json'])).toMatchObject(old.alerts);
  // A proxy is live for only minutes after its answer, and `lastProblem` is now `problem` in English.
  const proxies = old.proxies.map((proxy) => without(['state', 'lastProblem'], proxy));
  expect(await json(['proxies', 'list', '--json'])).toMatchObject(proxies);
}

test('its database gives the same reports, parts, corrections, schedules, proxies and recipients', async () => {
  const desk = await openOldDatabase();
  for (const [id, report] of Object.entries(desk.old.reports))
    expect(await desk.json(['report', '--run', id])).toMatchObject(report);
  await expectTheSameData(desk);
});

test('its backup restores to the same', async () => {
  const desk = await startOldDesk();
  desk.write('zamer.backup', gzipSync(desk.read('zamer.backup')));
  expect(await desk.zamer(['restore', 'zamer.backup'])).toMatchObject({ status: 0 });
  await desk.setDaysLater(0);
  expect(await desk.json(['report', '--run', '4'])).toMatchObject(desk.old.reports[4]);
  await expectTheSameData(desk);
});

test('its interrupted run resumes, and its schedules fire without undoing a cost or a correction', async () => {
  const { zamer, json, start, write, sandbox, events, old, parts, setDaysLater } = await openOldDatabase();
  expect(await zamer(['proxies', 'remove', '--all'])).toMatchObject({ status: 0 });
  expect(await zamer(['proxies', 'direct'])).toMatchObject({ status: 0 });

  write('unfinished.csv', old.lists['unfinished.csv']);
  expect(await zamer(['run', 'unfinished.csv'])).toMatchObject({ status: 0 });
  expect((await json(['runs', '--json']))[0]).toMatchObject({ id: '8', status: 'finished', states: { DONE: 3 } });
  const searches = sandbox.requests.filter(({ kind }) => kind === 'search');
  expect(searches.map(({ articulum }) => articulum)).toEqual(['8888888']);

  await setDaysLater(2);
  start(['worker', 'all']);
  const finished = () => events.filter(({ type }) => type === 'run.finished');
  await until(() => finished().length === 3, 90_000);
  expect(await json(['schedule', 'list', '--json'])).toMatchObject([
    { lastRunId: expect.any(String), problem: null },
    { lastRunId: expect.any(String), problem: null },
  ]);

  // The weekly list has an older cost for the shared part.
  const now = await parts();
  expect(now.map(factsOf)).toEqual(old.price.articulums.map(factsOf));
  const shared = now.find(({ articulum }) => articulum === SHARED);
  expect(Date.parse(shared.measuredAt)).toBeGreaterThan(MADE_AT + DAY_MS);
  expect(shared.listings.find(({ itemId }) => itemId === REJECTED)).toMatchObject({ keep: false, stage: 'user' });
  expect(now.find(({ articulum }) => articulum === MEASURED_ELSEWHERE).offers).toBe(3);
});
