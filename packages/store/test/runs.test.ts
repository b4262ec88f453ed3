import { setbackAfter } from '@zamer/domain';
import { expect, test } from 'vitest';

import { addSchedule, findResumable, fireSchedule } from '../../operations/src/index.ts';
import {
  admit,
  cancelRun,
  claimSearch,
  foldTallies,
  getRun,
  INCIDENT_LIMIT,
  listIncidents,
  listRuns,
  listSchedules,
  openWork,
  pauseRun,
  readIncidentPage,
  readQueuePrefix,
  readShop,
  recordIncident,
  recordSetback,
  saveSearchPage,
  saveShop,
} from '../src/index.ts';
import { createRun, listPlan, openStore, planOf } from './store.ts';

const DAY_MS = 86_400_000;
const searches = (count) => () => ({ searches: count, appraisals: 0 });
const page = (...listings) => ({
  number: '111111',
  scope: '',
  listings,
  testimony: [],
  statedTotal: null,
  last: false,
  incomplete: null,
  kept: null,
});
const snippet = (itemId) => ({ itemId, title: 'Фара', promoted: false });

async function searching() {
  const store = await openStore();
  await createRun(store.db, listPlan('111111'));
  const [work] = await admit(store.db, 5, searches(1));
  return { ...store, work };
}

test('a claim that was superseded writes nothing', async () => {
  const { db, query, work } = await searching();
  const frozen = await claimSearch(db, work);
  const current = await claimSearch(db, work);
  expect(await saveSearchPage(db, frozen, page(snippet('1')))).toBe(false);
  expect(await recordSetback(db, frozen, setbackAfter(frozen, 'spend_attempt', '', 1, 0))).toBe(false);
  expect(await saveSearchPage(db, current, page(snippet('2')))).toBe(true);
  expect(await query('select page from search_pages')).toEqual([{ page: 1 }]);
  expect(await claimSearch(db, work)).toBeNull();
  expect(await claimSearch(db, { ...work, step: 1 })).toMatchObject({
    attempts: 0,
    open: { pages: 1, itemIds: ['2'] },
  });
});

test("a page's listings and the checkpoint commit together or not at all", async () => {
  const { db, query, work } = await searching();
  const claim = await claimSearch(db, work);
  const kept = { url: null, htmlGzip: Buffer.from('') };
  await expect(saveSearchPage(db, claim, { ...page(snippet('1')), kept })).rejects.toThrow('null value');
  expect(await claimSearch(db, work)).toMatchObject({ open: null });
  expect(await query('select from search_pages')).toEqual([]);
});

test('runs take turns at admission, and a paused run is neither admitted, claimed nor queued', async () => {
  const { db } = await openStore();
  const ids = [];
  for (let i = 0; i < 2; i++) ids.push(await createRun(db, listPlan('111111', '222222', '333333', '444444')));
  const admitted = await admit(db, 5, searches(4));
  expect(admitted.map(({ position }) => position)).toEqual([1, 1, 2, 2]);
  await pauseRun(db, ids[0], 'operator');
  expect((await admit(db, 5, searches(4))).map(({ runId }) => runId)).toEqual([ids[1], ids[1]]);
  expect(
    await claimSearch(
      db,
      admitted.find(({ runId }) => runId === ids[0]),
    ),
  ).toBeNull();
  expect(await openWork(db, 'search', [`search-${ids[1]}-1-0`], 10)).toHaveLength(3);
});

test('tallies follow the rows, and folding them changes no count', async () => {
  const { db, query } = await searching();
  const before = await getRun(db);
  await foldTallies(db);
  expect(await getRun(db)).toEqual(before);
  expect(before).toMatchObject({ total: 1, states: { NEW: 0, CATALOG_PARSING: 1 } });
  expect(await query('select 1 from run_tallies')).toHaveLength(2);
});

test('a command that adds --few does not resume the run that lacked it', async () => {
  const { db } = await searching();
  expect((await findResumable(db, listPlan('111111'))).same).toMatchObject({ id: '1' });
  expect((await findResumable(db, { ...listPlan('111111'), options: { few: true } })).same).toBeUndefined();
});

test('a check or a list without own shops uses those that are known, and changes none', async () => {
  const { db } = await openStore();
  const shop = { ownSellers: ['mine'], feePercent: 5, deliveryCost: 0 };
  await saveShop(db, shop);
  await createRun(db, planOf({ ...listPlan('111111').subject, kind: 'check' }));
  expect([await readShop(db), (await getRun(db)).settings.shop]).toEqual([shop, shop]);
  await createRun(db, listPlan('111111'));
  expect([await readShop(db), (await getRun(db)).settings.shop]).toEqual([shop, shop]);
});

test('each database has its own queue prefix', async () => {
  const [one, other] = [await openStore(), await openStore()];
  expect(await readQueuePrefix(one.db)).not.toBe(await readQueuePrefix(other.db));
});

test('a schedule fires once however many workers ask, and once for all the times that it missed', async () => {
  const { db } = await openStore();
  const first = new Date(Date.now() - 3.5 * DAY_MS);
  await addSchedule(db, listPlan('111111'), DAY_MS, first);
  await Promise.all(Array.from({ length: 6 }, () => fireSchedule(db)));
  expect(await listRuns(db)).toHaveLength(1);
  expect((await listSchedules(db))[0].nextAt - first).toBe(4 * DAY_MS);
});

test('a schedule skips its turn while its last run is unfinished, or there is nothing to read again', async () => {
  const { db, query } = await openStore();
  const fire = async () => (await query('update schedules set next_at = now()'), fireSchedule(db));
  await addSchedule(db, listPlan('111111'), DAY_MS, new Date());
  const { runId } = await fire();
  expect(await fire()).toMatchObject({ runId: null, problem: { code: 'schedule.still_busy' } });
  await cancelRun(db, runId);
  expect(await fire()).toMatchObject({ runId: '2', problem: null });
  await query('delete from schedules');
  await addSchedule(db, planOf({ kind: 'reparse' }), DAY_MS, new Date());
  expect((await fire()).problem).toEqual({ code: 'reparse.nothing_measured' });
  expect(await listRuns(db)).toHaveLength(2);
});

test('a schedule that cannot start its run says why, and the others fire', async () => {
  const { db, query } = await openStore();
  await addSchedule(db, listPlan('111111'), DAY_MS, new Date(Date.now() - 2000));
  await addSchedule(db, listPlan('222222'), DAY_MS, new Date(Date.now() - 1000));
  await query(`update schedules set plan = plan - 'settings' where id = 1`);
  while (await fireSchedule(db));
  expect(await listSchedules(db)).toMatchObject([
    { lastRunId: null, problem: expect.stringContaining('settings') },
    { lastRunId: '1', problem: null },
  ]);
});

test('the most urgent run is admitted first, whatever the others have in hand, and the pace yields to it', async () => {
  const { db, query } = await searching();
  await createRun(db, listPlan('222222', '333333'));
  const high = await createRun(db, { ...listPlan('444444'), options: { priority: 'high' } });
  const yields = async (rank) => (await query(`select more_urgent_work(${rank}) as yields`))[0].yields;
  expect(await yields(3)).toBe(false);
  const admitted = await admit(db, 5, (backlog) => ({ searches: 2 - backlog.searching, appraisals: 0 }));
  expect(admitted).toMatchObject([{ runId: high, priority: 2 }]);
  expect([await yields(3), await yields(2)]).toEqual([true, false]);
  await pauseRun(db, high, 'operator');
  expect(await yields(3)).toBe(false);
});

test('incidents are capped, and the newest stay', async () => {
  const { db } = await openStore();
  const incident = { kind: 'unrecognised', exitLabel: 'direct', url: '/', status: 200, detail: '' };
  for (let i = 0; i < INCIDENT_LIMIT + 5; i++) await recordIncident(db, incident, `страница ${i}`);
  const incidents = await listIncidents(db);
  expect(incidents).toHaveLength(INCIDENT_LIMIT);
  expect(String(await readIncidentPage(db, incidents[0].id))).toBe(`страница ${INCIDENT_LIMIT + 4}`);
});
