// Each folder in fixtures holds a `pg_dump --rows-per-insert` of sandbox runs, named for its last migration, and what was
// read from it then. They are never regenerated: a later release must still open them whole.
import { readFileSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { json } from 'node:stream/consumers';

import { expect, test } from 'vitest';

import { writeReport } from '../../files/src/index.ts';
import { findResumable } from '../../operations/src/index.ts';
import {
  findParts,
  getRun,
  listExits,
  listIncidents,
  listRuns,
  listSchedules,
  migrate,
  readHistory,
  readReport,
  readReviewGate,
  reopenRun,
} from '../src/index.ts';
import { readReadings } from '../src/market/readings.ts';
import { createRun, emptyStore, listPlan } from './store.ts';

const FIXTURES = new URL('fixtures/', import.meta.url);

async function upgraded(name, change = '') {
  const read = (file) => readFileSync(new URL(`${name}/${file}`, FIXTURES), 'utf8');
  const store = await emptyStore();
  await store.query(read('database.sql') + change);
  const steps = [];
  await migrate(store.db, (step) => steps.push(step));
  return { ...store, steps, expected: JSON.parse(read('expected.json')) };
}

const listingsView = async (query) =>
  (await query('select to_jsonb(l) as row from listings l order by item_id')).map(({ row }) => row);

test('a database as of migration 0003 opens whole, and can be worked on', async () => {
  const { db, query, expected } = await upgraded('0003');
  expect(await listRuns(db)).toMatchObject([
    { kind: 'reparse', status: 'finished', carriedCards: 2 },
    { kind: 'full', status: 'finished', total: 4, carriedCards: 0, states: { FAILED: 1 } },
  ]);
  for (const [id, articulums] of Object.entries(expected.reports)) {
    const rows = [];
    for await (const row of readReport(db, await getRun(db, id)).articulums()) rows.push(row);
    expect(rows).toMatchObject(articulums);
  }
  expect(await listingsView(query)).toMatchObject(expected.listings);
  for (const list of [listExits, listIncidents, listSchedules]) expect(await list(db)).toHaveLength(1);
  expect(await reopenRun(db, '1')).toEqual({ articulums: 1, cards: 0 });
  expect(await createRun(db, listPlan('06E103404'))).toBe('3');
});

test('a database of the first release gives the same reports, runs, schedules, proxies and listings', async () => {
  const { db, query, steps, expected } = await upgraded('0004');
  expect(steps.length).toBeGreaterThan(5);
  const asJson = (value) => JSON.parse(JSON.stringify(value));
  for (const [id, report] of Object.entries(expected.reports)) {
    const output = new PassThrough();
    const written = json(output);
    await writeReport(readReport(db, await getRun(db, id)), 'json', output);
    output.end();
    expect(await written).toMatchObject(report);
  }
  expect(asJson(await listRuns(db))).toMatchObject(expected.runs);
  expect(asJson(await listSchedules(db))).toMatchObject(expected.schedules);
  expect(asJson(await listExits(db))).toMatchObject(expected.proxies);
  expect(await listingsView(query)).toEqual(expected.listings);

  // Four runs held copies of the same four searches, and a fifth had begun one.
  expect(await query('select finished from searches')).toHaveLength(5);
  const { parts } = await findParts(db, { limit: 10 });
  expect(parts.map(({ articulum, cells }) => [articulum, ...cells])).toEqual([
    ['06E103404', 'VAG', '1200'],
    ['51117294477', 'BMW', '30000'],
    ['A0004212112', 'MB', '900'],
    ['1K0615301AA', 'VAG', '2500'],
  ]);
  expect(parts[1].minPrice).toBe(expected.reports[4].articulums[0].minPrice);
  expect((await readHistory(db, parts[1].partId)).length).toBeGreaterThan(1);
});

test('parts lose the old default floor, while runs and schedules keep theirs', async () => {
  const { query } = await upgraded('0004');
  const floorsOf = async (table) =>
    (
      await query(
        `select distinct content #> '{filter,minPrice}' as floor from ${table} join criteria c on c.id = criteria_id`,
      )
    ).map(({ floor }) => floor);
  expect(await floorsOf('parts')).toContain(null);
  expect(await floorsOf('parts')).not.toContain(1000);
  expect(new Set(await floorsOf('run_articulums'))).toEqual(new Set([1000, 1500]));
  expect(await query(`select distinct plan #> '{settings,filter,minPrice}' as floor from schedules`)).toEqual([
    { floor: 1000 },
  ]);
});

test('a pause of the LLM review keeps its reason', async () => {
  const { db } = await upgraded('0004', `update public.review_gate set detail = 'Check "AI_MODEL".'`);
  expect((await readReviewGate(db)).detail).toBe('Check "AI_MODEL".');
});

test("a proxy's last problem is still told", async () => {
  const { db } = await upgraded('0004', `update public.proxies set last_problem = 'HTTP 403' where id = 2`);
  expect(await listExits(db)).toMatchObject([{ problem: 'HTTP 403', lastProblem: 'HTTP 403' }, { problem: null }]);
});

test("a card keeps its seller's count of reviews", async () => {
  const { db, query } = await upgraded('0004', `update public.cards set seller_reviews = 17`);
  const ids = (await query('select id from readings where content_id is not null')).map(({ id }) => id);
  const readings = [...(await readReadings(db, ids)).values()];
  expect(new Set(readings.map(({ card }) => card.sellerReviews))).toEqual(new Set([17]));
  expect(await query(`select from card_contents where content ? 'sellerReviews'`)).toEqual([]);
});

test('the command that the first release left unfinished is known again', async () => {
  const { db } = await upgraded('0004');
  const plan = listPlan('7777777', '8888888', '51117294477', '9999999');
  plan.settings.baseUrl = 'http://127.0.0.1:47811';
  expect((await findResumable(db, plan)).same?.id).toBe('5');
});

const NO_PROXIES = `delete from public.proxies where scheme <> 'direct';`;

test.each([
  ['has proxies', '', 'unagreed'],
  ['has lost its proxies', `${NO_PROXIES} update public.proxies set used_at = null`, 'unagreed'],
  ['has gone direct since', `${NO_PROXIES} update public.proxies set used_at = now()`, null],
  ['never had any', `${NO_PROXIES} select setval('public.proxies_id_seq', 1)`, null],
])('an installation that %s goes direct only if it does so already', async (_past, change, reason) => {
  const { query } = await upgraded('0004', change);
  expect(await query(`select disabled_reason as reason from proxies where scheme = 'direct'`)).toEqual([{ reason }]);
});
