import { DAY_MS, freezeSettings, parseSettings } from '@zamer/domain';
import { expect, test } from 'vitest';

import { readTypedList } from '../../files/src/index.ts';
import * as operations from '../../operations/src/index.ts';
import * as store from '../src/index.ts';
import { doStep, dueWork, NUMBERS, REGIONS } from './model/market.ts';
import { Model } from './model/model.ts';
import { openStore } from './store.ts';

const [PUMP, DISC] = NUMBERS;
const [COUNTRY, CITY] = REGIONS;

const ownerOf = (name) => (name ? operations.supplierNamed(name) : operations.MY_STOCK);
const line = (facts) => ({ cells: [JSON.stringify(facts)], facts });
const listOf = (lines, name?) => ({
  kind: 'full',
  columns: ['Строка'],
  owner: ownerOf(name),
  entries: Object.entries(lines).map(([spelling, each]) => {
    const [first, ...repeats] = [each].flat().map(line);
    return { spelling, ...first, ...(repeats.length > 0 && { repeats }) };
  }),
});

/** On its first day the pump sells from 9,000. */
async function openDesk() {
  const { db, query } = await openStore();
  const market = new Model();
  const contextOf = (variables = {}) => {
    const settings = parseSettings({ SEARCH_PATH: COUNTRY, ...variables });
    return { db, settings, runSettings: async () => freezeSettings(settings) };
  };
  const plan = (subject, variables?, options?) =>
    operations.planRun(contextOf(variables), { name: 'test', subject, options });
  const start = async (...given) => (await operations.startRun(db, await plan(...given))).runId;
  async function settle() {
    const kinds = [];
    for (let due; (due = await dueWork(db)).length > 0; kinds.push(due[0].kind))
      await doStep(db, due[0], market, false);
    await store.finishRuns(db);
    return kinds;
  }
  return {
    db,
    market,
    query,
    contextOf,
    plan,
    start,
    settle,
    load: (...given) => operations.loadList(db, 'list.csv', listOf(...given)),
    async run(...given) {
      const id = await start(...given);
      await settle();
      return (await store.findSummaries(db, await store.getRun(db, id), { limit: 10 })).summaries;
    },
    part: async (number = PUMP, region?) => (await operations.lookUp(db, number, 'en', undefined, region))[0],
    async pass(days) {
      await store.setClockAhead(db, (market.day += days) * DAY_MS);
      while (await operations.fireSchedule(db));
      return settle();
    },
  };
}

test("a second supplier's dearer offer stands beside the first, whose cost gives the margin", async () => {
  const desk = await openDesk();
  await desk.run(listOf({ [PUMP]: { cost: 7000 } }, 'Alpha'));
  const [row] = await desk.run(listOf({ [PUMP]: { cost: 9500 } }, 'Beta'));
  const supplierOffers = [
    { supplier: 'Alpha', cost: 7000 },
    { supplier: 'Beta', cost: 9500 },
  ];
  expect([row, await desk.part()]).toMatchObject(Array(2).fill({ supplier: 'Alpha', margin: 2000, supplierOffers }));
});

test.each(['Alpha', undefined])(
  'of two lines for a part, the one in stock gives the cost and the cells (%s)',
  async (name) => {
    const desk = await openDesk();
    const moscow = { cost: 8000, stock: 3 };
    const [row] = await desk.run(listOf({ [PUMP]: [{ cost: 6000, stock: 0 }, moscow] }, name));
    expect([row, await desk.part()]).toMatchObject(Array(2).fill({ cost: 8000, cells: line(moscow).cells }));
    expect(row.supplierOffers.map(({ stock }) => stock)).toEqual(name ? [3, 0] : []);
  },
);

test('a currency with no rate gives no cost and a question, and its rate gives the landed cost at once', async () => {
  const desk = await openDesk();
  const { notes } = await operations.startRun(
    desk.db,
    await desk.plan(listOf({ [PUMP]: { cost: 50, currency: 'USD' } }, 'Alpha')),
  );
  await desk.settle();
  expect(notes).toEqual([{ code: 'sources.needs_rate', params: { currency: 'USD', name: 'Alpha' } }]);
  expect(await desk.part()).toMatchObject({ cost: null, margin: null, supplierOffers: [{ price: 50, cost: null }] });
  await operations.setTerms(desk.db, { ...ownerOf(' alpha'), terms: { rates: { USD: 90 }, extraPercent: 20 } });
  expect((await store.findParts(desk.db, { limit: 1 })).parts).toMatchObject([{ cost: 5400, margin: 3600 }]);
});

test("a list whose price was not chosen does not pass another's cost and stock off as its own", async () => {
  const desk = await openDesk();
  await desk.load({ [PUMP]: { cost: 7000, stock: 2 } });
  const [row] = await desk.run(operations.listSubject(await readTypedList(`Артикул\tЦена\n${PUMP}\t8800`)));
  expect(row).toMatchObject({ cells: ['8800'], cost: null, stock: null, margin: null });
});

test("a schedule's turn brings back neither its list's cost nor its criteria, and searches each time despite --reuse", async () => {
  const desk = await openDesk();
  const weekly = await desk.plan(listOf({ [PUMP]: { cost: 5000 } }), { MIN_PRICE: '2000' }, { reuseHours: 7 * 24 });
  await operations.addSchedule(desk.db, weekly, 7 * DAY_MS, null);
  await desk.pass(0);
  await desk.load({ [PUMP]: { cost: 11_000 } });
  await operations.saveSettings(desk.contextOf(), { MIN_PRICE: '10000' });
  expect(await desk.pass(7)).toContain('search');
  const today = { cost: 11_000, marketPrice: 10_070, margin: -930 };
  expect(await desk.part()).toMatchObject(today);
  expect((await store.findSummaries(desk.db, await store.getRun(desk.db), { limit: 1 })).summaries).toMatchObject([
    today,
  ]);
  expect(await desk.pass(7)).toContain('search');
});

test('a run from a folder with no settings changes no other part', async () => {
  const desk = await openDesk();
  await desk.run(listOf({ [PUMP]: { cost: 5000 } }), { OWN_SELLERS: 'shop0', SALE_FEE_PERCENT: '10' });
  const before = await desk.part();
  await desk.run(listOf({ [DISC]: {} }));
  expect(before).toMatchObject({ marketPrice: 10_000, netMargin: 4000 });
  expect(await desk.part()).toEqual(before);
});

test("a check in a city stands beside the country's state, which reparses go on following", async () => {
  const desk = await openDesk();
  await desk.run(listOf({ [PUMP]: {} }));
  await desk.run({ kind: 'check', entries: [{ spelling: PUMP, cells: [] }], columns: [] }, { SEARCH_PATH: CITY });
  expect([await desk.part(), await desk.part(PUMP, CITY)]).toMatchObject([
    { region: COUNTRY, offers: 4 },
    { region: CITY, offers: 2 },
  ]);
  expect(await desk.run({ kind: 'reparse' }, { SEARCH_PATH: '' })).toMatchObject([{ region: COUNTRY }]);
  await operations.saveSettings(desk.contextOf({ SEARCH_PATH: '' }), { SEARCH_PATH: CITY });
  expect(await desk.part()).toMatchObject({ region: CITY });
  expect(await desk.query('select from current_listings')).toHaveLength(2);
});

test("a preview says what a load then does, a part that a supplier's list lacks is no longer on offer, and a load can be undone", async () => {
  const desk = await openDesk();
  await desk.load({ [PUMP]: { cost: 8500 } });
  await desk.load({ [PUMP]: { cost: 7000 }, [DISC]: { cost: 900 } }, 'Alpha');
  const next = listOf({ [DISC]: { cost: 800 }, [NUMBERS[2]]: { cost: 100 } }, 'Alpha');
  const changes = { parts: 2, added: 1, dropped: 1, costSet: 1, costFell: 1, costRose: 1, costLost: 0 };
  expect(await operations.previewLoad(desk.db, next)).toMatchObject(changes);
  await operations.cancel(desk.db, await desk.start(next));
  expect(await desk.part()).toMatchObject({ cost: 8500, supplier: null, supplierOffers: [] });

  await operations.undoLoad(desk.db, ownerOf('Alpha'));
  expect([await desk.part(), await desk.part(DISC), await desk.part(NUMBERS[2])]).toMatchObject([
    { cost: 7000 },
    { cost: 900 },
    undefined,
  ]);
});

test('only the latest loads are kept for undoing, and the stock keeps what no later list has replaced', async () => {
  const desk = await openDesk();
  await desk.load({ [DISC]: { cost: 1, stock: 5 } });
  for (const cost of [1, 2, 3, 4, 5, 6])
    await Promise.all(['Alpha', undefined].map((name) => desk.load({ [PUMP]: { cost } }, name)));
  expect(await desk.query('select from source_lines')).toHaveLength(1 + 2 * (operations.UNDO_DEPTH + 1));
  for (let undone = 0; undone < operations.UNDO_DEPTH; undone++)
    await operations.undoLoad(desk.db, operations.MY_STOCK);
  await expect(operations.undoLoad(desk.db, operations.MY_STOCK)).rejects.toThrow('no such load to undo');
  await desk.load({ [DISC]: { stock: 4 } });
  expect([await desk.part(), await desk.part(DISC)]).toMatchObject([
    { ownCost: 3, cost: 6 },
    { cost: 1, stock: 4 },
  ]);
});

test('a removed part stays out of tables and schedules until a list names it again', async () => {
  const desk = await openDesk();
  await operations.addSchedule(desk.db, await desk.plan(listOf({ [PUMP]: { cost: 5000 }, [DISC]: {} })), DAY_MS, null);
  await desk.pass(0);
  await operations.removePart(desk.db, (await desk.part()).partId);
  await desk.pass(1);
  expect([await desk.part(), (await store.getRun(desk.db)).total]).toEqual([undefined, 1]);
  const copied = await store.findParts(desk.db, { limit: 5, among: 'ever', order: 'articulum' });
  expect(copied.parts).toMatchObject([{ outcome: 'pending', marketPrice: null }, { outcome: 'priced' }]);
  await desk.load({ [PUMP]: { cost: 6000 } });
  expect(await desk.part()).toMatchObject({ margin: 3000 });
});

test('a prune keeps the readings that the next rate of views needs', async () => {
  const desk = await openDesk();
  await desk.run(listOf({ [PUMP]: {} }));
  await desk.pass(2);
  await desk.run(listOf({ [PUMP]: {} }), {}, { cards: 'cheapest' });
  await operations.prune(desk.db, (await operations.findPrunable(desk.db, { olderThanMs: DAY_MS, keep: 1 })).runs);
  await desk.pass(1);
  expect((await desk.run(listOf({ [PUMP]: {} })))[0].viewsPerDay).toBeCloseTo(40, 0);
});

test('reuse is estimated with the cards that the earlier run did not read', async () => {
  const desk = await openDesk();
  await desk.run(listOf({ [PUMP]: {} }), {}, { cards: 'none' });
  const again = await desk.plan(listOf({ [PUMP]: {} }), {}, { reuseHours: 24 });
  expect(await operations.estimateRun(desk.db, again, null)).toMatchObject({ requests: 4 });
});

test('a seller whose every listing was rejected can be named, and a reparse names the numbers that it cannot take', async () => {
  const desk = await openDesk();
  await desk.run(listOf({ [PUMP]: {} }), { MIN_PRICE: '9500' });
  expect(await operations.findSeller(desk.db, 'id:shop0')).toMatchObject({ sellerKey: 'id:shop0' });
  const run = await store.getRun(desk.db, await desk.start({ kind: 'reparse', articulums: [PUMP, DISC] }));
  expect(run.leftOut).toMatchObject([{ params: { n: 1, some: DISC } }]);
});

test('a repeated command resumes its run unless the costs in its list differ, and a repeat is scheduled once', async () => {
  const desk = await openDesk();
  const list = listOf({ [PUMP]: { cost: 50, currency: 'USD' } }, 'Alpha');
  const id = await desk.start(list, { MIN_PRICE: '1500' });
  const resumed = async (...given) => (await operations.findResumable(desk.db, await desk.plan(...given))).same?.id;
  expect([
    await resumed(list, { MIN_PRICE: '1500' }),
    await resumed(list),
    await resumed(list, { MIN_PRICE: '9' }),
  ]).toEqual([id, id, undefined]);
  expect(await resumed({ ...list, owner: { ...list.owner, terms: { rates: { USD: 90 } } } })).toBeUndefined();
  for (const _ of [1, 2]) await operations.repeatPlan(desk.db, await desk.plan(list), DAY_MS);
  expect(await store.listSchedules(desk.db)).toHaveLength(1);
});

test('small moves add up until they are told, being undercut is told from the first look, a cancel loses no news, and a correction is none', async () => {
  const desk = await openDesk();
  await store.enterRecipients(desk.db, parseSettings({ WEBHOOK_URL: 'http://127.0.0.1:9/hook' }));
  const list = listOf({ [PUMP]: { ownPrice: 9500 } });
  async function news(act) {
    await act();
    const events = await desk.query(`delete from events where type <> 'run.finished' returning type, data`);
    return events.map(
      ({ type, data }) => data.changes?.map(({ previousPrice, price }) => [previousPrice, price]) ?? type,
    );
  }
  const lookAt = (share) => async () => {
    desk.market.priceShare = share;
    await desk.run(list);
  };
  expect(await news(lookAt(1))).toEqual(['own.undercut']);
  expect(await news(lookAt(0.92))).toEqual([]);
  expect(await news(lookAt(0.85))).toEqual([[[9000, 7650]]]);

  const part = await desk.part();
  await operations.correctListing(desk.contextOf(), part, part.listings[0].itemId, 'reject');
  expect(await news(lookAt(0.85))).toEqual([]);

  desk.market.priceShare = 0.7;
  const id = await desk.start(listOf({ [PUMP]: { ownPrice: 9500 }, [DISC]: {} }), {}, { cards: 'none' });
  while ((await store.getRun(desk.db, id)).finished === 0)
    await doStep(
      desk.db,
      (await dueWork(desk.db)).find(({ articulum }) => articulum === PUMP),
      desk.market,
      false,
    );
  expect(await news(() => operations.cancel(desk.db, id))).toEqual([[[8500, 7000]]]);
});

test("a refilter reports today's costs, and none where its source withheld them", async () => {
  const desk = await openDesk();
  await desk.run(listOf({ [PUMP]: { cost: 5000 } }, 'Alpha'));
  await desk.run({ ...listOf({ [PUMP]: {} }), unchosenPrice: true });
  await desk.load({ [PUMP]: { cost: 8000 } }, 'Alpha');
  expect(await desk.run({ kind: 'refilter', sourceRunId: '1' })).toMatchObject([{ cost: 8000, netMargin: 1000 }]);
  expect(await desk.run({ kind: 'refilter', sourceRunId: '2' })).toMatchObject([{ cost: null }]);
});
