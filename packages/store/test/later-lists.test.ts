import { DAY_MS, freezeSettings, parseSettings } from '@zamer/domain';
import { expect, test, vi } from 'vitest';

import * as operations from '../../operations/src/index.ts';
import * as store from '../src/index.ts';
import { openStore } from './store.ts';

const [PUMP, DISC, SHARED] = ['06H121026DD', '5Q0615301F', '32650'];
const { MY_STOCK, supplierNamed } = operations;

const line = (facts) => ({ cells: [''], facts });
const listOf = (lines, owner = MY_STOCK) => ({
  kind: 'full',
  columns: ['Строка'],
  owner,
  entries: Object.entries(lines).map(([spelling, each]) => {
    const [first, ...repeats] = [each].flat().map(line);
    return { spelling, ...first, repeats };
  }),
});

async function openDesk() {
  const { db, query } = await openStore();
  const settings = parseSettings({});
  const context = { settings, runSettings: async () => freezeSettings(settings) };
  return {
    db,
    query,
    load: (...given) => operations.loadList(db, 'list.csv', listOf(...given)),
    parts: (number) => operations.lookUp(db, number, 'en'),
    schedule: async (...given) => {
      const plan = await operations.planRun(context, { name: 'weekly', subject: listOf(...given) });
      await operations.addSchedule(db, plan, DAY_MS, null);
    },
  };
}

test("a list of the stock on other terms leaves the earlier lists' costs as they were", async () => {
  const { db, load, parts } = await openDesk();
  await load({ [PUMP]: { cost: 5000 } });
  const inYuan = { ...MY_STOCK, terms: { currency: 'CNY', rates: { CNY: 12 }, extraPercent: 10 } };
  const changes = await operations.previewLoad(db, listOf({ [DISC]: { cost: 100 } }, inYuan));
  expect(changes).toMatchObject({ costSet: 1, costRose: 0 });
  await load({ [DISC]: { cost: 100 } }, inYuan);
  await load({ [PUMP]: { stock: 1 } });
  expect([...(await parts(PUMP)), ...(await parts(DISC))]).toMatchObject([{ cost: 5000, stock: 1 }, { cost: 1320 }]);
  await load({ [DISC]: { cost: 100 } }, inYuan);
  await load({ [DISC]: { stock: 2 } });
  await load({ [PUMP]: { cost: 3100 } });
  expect([...(await parts(PUMP)), ...(await parts(DISC))]).toMatchObject([{ cost: 3100 }, { cost: 1320, stock: 2 }]);
});

test("the dealer's warehouses add up, and a list without counts keeps their sum", async () => {
  const { load, parts } = await openDesk();
  await load({ [PUMP]: [0, 2, 4].map((stock) => ({ cost: 3000 + stock, stock })) });
  expect(await parts(PUMP)).toMatchObject([{ cost: 3002, stock: 6 }]);
  await load({ [PUMP]: [{ cost: 3500 }, { cost: 3400 }] });
  expect(await parts(PUMP)).toMatchObject([{ cost: 3400, stock: 6 }]);
});

test('a list that was undone gives no brand to a later bare number', async () => {
  const { db, load, parts } = await openDesk();
  await load({ [PUMP]: { brand: 'Febi', cost: 500 } }, supplierNamed('Alpha'));
  await operations.undoLoad(db, supplierNamed('Alpha'));
  await load({ [PUMP]: { cost: 5000 } });
  expect(await parts(PUMP)).toMatchObject([{ brand: null, cost: 5000 }]);
});

test("the stock's bare number stays with its part when a supplier brings a second brand", async () => {
  const { load, parts } = await openDesk();
  await load({ [SHARED]: { brand: 'Febi', cost: 900 } }, supplierNamed('Alpha'));
  await load({ [SHARED]: { stock: 5 } });
  await load({ [SHARED]: { brand: 'NRF', cost: 4000 } }, supplierNamed('Beta'));
  await load({ [SHARED]: { stock: 1 } });
  expect(await parts(SHARED)).toMatchObject([
    { brand: 'Febi', stock: 1 },
    { brand: 'NRF', stock: null },
  ]);
});

test("a schedule's bare number stays with its part too, and its turn loads nothing", async () => {
  const { db, query, load, schedule } = await openDesk();
  await load({ [SHARED]: { brand: 'Febi', cost: 900 } }, supplierNamed('Alpha'));
  await schedule({ [SHARED]: { cost: 800 } }, supplierNamed('Gamma'));
  await load({ [SHARED]: { brand: 'NRF', cost: 4000 } }, supplierNamed('Beta'));
  await operations.fireSchedule(db);
  expect(await query("select facts ->> 'brand' as brand from run_articulums")).toEqual([{ brand: 'Febi' }]);
  expect(await store.listLoads(db)).toHaveLength(3);
});

test('a schedule that falls due while its last run is being pruned waits, and then fires', async () => {
  const { db, query, schedule } = await openDesk();
  await schedule({ [PUMP]: {} });
  const { runId } = await operations.fireSchedule(db);
  await operations.cancel(db, runId);
  await store.setClockAhead(db, DAY_MS);
  const waiting = `select from pg_stat_activity where datname = current_database() and wait_event = 'advisory'`;
  const { firing } = await store.whileDeciding(db, async (trx) => {
    const started = operations.fireSchedule(db);
    await vi.waitUntil(async () => (await query(waiting)).length > 0, { timeout: 30_000 });
    await store.deleteRun(trx, runId);
    return { firing: started };
  });
  expect(await firing).toMatchObject({ runId: expect.any(String), problem: null });
});

test('a schedule whose parts are all removed starts no empty run, which would count as the latest', async () => {
  const { db, parts, schedule } = await openDesk();
  await schedule({ [PUMP]: { cost: 5000 } });
  await operations.removePart(db, (await parts(PUMP))[0].partId);
  expect(await operations.fireSchedule(db)).toMatchObject({ runId: null, problem: { code: 'schedule.no_parts' } });
});
