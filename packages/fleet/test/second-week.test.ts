import {
  correctListing,
  correctSeller,
  estimateRun,
  findPrunable,
  listSubject,
  lookUp,
  prune,
  reparseOfList,
  savingOf,
} from '@zamer/operations';
import { pauseRun, readHistory, readReport, reopenRun, resumeRun } from '@zamer/store';
import { expect, test } from 'vitest';

import { partNumbers } from '../../../apps/cli/test/support/answers.ts';
import { startRig } from '../../../apps/cli/test/support/rig.ts';
import { multiplyRun } from '../../../scripts/benchmark/multiply-run.ts';

const [FIRST, SECOND, FEW, LATER] = partNumbers(4);
const stock = (number) => (number === FEW ? { genuine: 2 } : { genuine: 4, aftermarket: 1 });

const priceList = (costs) => ({
  columns: ['Закупка'],
  leftOut: [],
  entries: Object.entries(costs).map(([spelling, cost]) => ({ spelling, cells: [String(cost)], facts: { cost } })),
});

async function working(options = { stock }) {
  const rig = await startRig(options);
  await rig.work();
  return {
    ...rig,
    /** Finishes a run, and leaves only its requests in the log. */
    async measure(subject, settings = {}, runOptions = {}) {
      rig.sandbox.requests.length = 0;
      return rig.finish(await rig.begin(subject, settings, runOptions));
    },
    requested: (kind) =>
      rig.sandbox.requests.filter((each) => each.status !== 301 && (!kind || each.kind === kind)).length,
    current: async (number) => (await lookUp(rig.db, number, 'en'))[0],
  };
}

const bare = (...numbers) => ({
  kind: 'full',
  entries: numbers.map((spelling) => ({ spelling, cells: [] })),
  columns: [],
});
const REPARSE = { kind: 'reparse' };
const offersOf = (row) => row.listings.filter(({ keep }) => keep);

test("a lone run spoils neither demand nor the dealer's columns, and a reparse marks what it did not read", async () => {
  const rig = await working();
  const week1 = priceList({ [FIRST]: 100, [FEW]: 300 });
  const [, searched] = await rig.measure(listSubject(week1));
  await rig.pass(24);
  const [daily] = await rig.measure(REPARSE);
  const truth = rig.sandbox.answer(FIRST).viewsPerDay;
  expect(daily.viewsPerDay).toBeCloseTo(truth, 0);
  expect(daily).toMatchObject({ demandOffers: 4, observedAgain: true, cost: 100, margin: daily.marketPrice - 100 });

  const [viewed] = offersOf(daily);
  rig.sandbox.edit(viewed.itemId, { views: viewed.viewsTotal + 1 });
  const [alone] = await rig.measure(bare(FIRST));
  expect(alone).toMatchObject({ viewsGained: 1, cost: 100 });
  expect(alone.viewsPerDay).toBeCloseTo(truth + 1, 0);

  const [recent, few] = await rig.measure(REPARSE);
  expect(rig.requested()).toBe(0);
  expect(recent).toMatchObject({
    cells: ['100'],
    observedAgain: false,
    observedAt: alone.observedAt,
    viewsGained: null,
  });
  expect(few).toMatchObject({
    observedAgain: false,
    observedAt: searched.observedAt,
    compared: false,
    previousMinPrice: null,
  });
  expect(await readHistory(rig.db, (await rig.current(FEW)).partId)).toHaveLength(1);

  await rig.measure(listSubject(priceList({ [FIRST]: 200 })));
  expect(await rig.measure(reparseOfList(week1))).toMatchObject([{ cells: ['100'], cost: 100 }, { cells: ['300'] }]);
  expect(await rig.current(FIRST)).toMatchObject({ cells: ['200'], cost: 200 });
});

test('a card that fails, is missing or dips for a day is marked for that day, and is as before on the next', async () => {
  const rig = await working({ stock: () => ({ genuine: 6, price: 20_000 }) });
  const [before] = await rig.measure(bare(FIRST));
  const [missing, dipped, failing] = offersOf(before).map(({ itemId }) => itemId);
  await rig.pass(24);
  rig.sandbox.edit(missing, { card: 'missing', days: 1 });
  rig.sandbox.edit(dipped, { cardPrice: 1100, days: 1 });
  const mend = rig.sandbox.addFault({ kind: 'status', status: 500, when: ({ itemId }) => itemId === failing });
  expect(await rig.measure(REPARSE)).toMatchObject([{ offers: 4, demandOffers: 3, unverifiedOffers: 1, went: 1 }]);
  mend();
  await rig.pass(24);
  expect(await rig.measure(REPARSE)).toMatchObject([{ offers: 6, demandOffers: 6, minPrice: before.minPrice }]);
});

test('another region is not compared, nor reused, and the report names it', async () => {
  const rig = await working();
  const [first] = await rig.measure(bare(FIRST));
  rig.sandbox.edit(offersOf(first)[0].itemId, { removed: true });
  const SEARCH_PATH = '/moskva/zapchasti_i_aksessuary';
  const [row] = await rig.measure(bare(FIRST), { SEARCH_PATH }, { reuseHours: 24 });
  expect(rig.requested('search')).toBe(1);
  expect(row).toMatchObject({ region: SEARCH_PATH, compared: false, previousMinPrice: null, gone: [] });
  expect(readReport(rig.db, await rig.run()).run.region).toBe(SEARCH_PATH);
});

test('reuse fetches only what is new or old, and its saving and the cost of a reparse are known beforehand', async () => {
  const rig = await working();
  const [first] = await rig.measure(bare(FIRST, SECOND, FEW), {}, { cards: 'cheapest' });
  expect(rig.requested()).toBe(6);
  await rig.pass(50);
  const overlapping = bare(FIRST, FEW, LATER);
  expect(await savingOf(rig.db, rig.plan(overlapping))).toEqual({ days: 3, numbers: 2, requests: 4 });
  const [reused] = await rig.measure(overlapping, {}, { reuseHours: 72 });
  expect([rig.requested('search'), rig.requested('card')]).toEqual([1, 3 + 4]);
  expect(reused).toMatchObject({ measuredAt: first.measuredAt, unverifiedOffers: 0 });
  await rig.measure(bare(SECOND), {}, { reuseHours: 48 });
  expect(rig.requested()).toBe(5);

  await rig.pass(48);
  const { requests } = await estimateRun(rig.db, rig.plan(REPARSE), null);
  await rig.measure(REPARSE);
  expect([requests, rig.requested()]).toEqual([13, 13]);
});

test("a large reparse's cost is scaled from a sample", async () => {
  const numbers = ['51110000000', '51110000001', '51110000002'];
  const rig = await startRig({ stock: (number) => ({ genuine: number === numbers[2] ? 2 : 4 }) });
  const fleet = await rig.work();
  await rig.finish(await rig.enqueue(numbers));
  await fleet.stop();
  await multiplyRun(rig.client, 3, 1002);
  await rig.pass(48);
  expect(await estimateRun(rig.db, rig.plan(REPARSE), 60)).toEqual({ parts: 3006, requests: 8016, seconds: 8016 });
});

test('one search serves two brands of a number, and a superseded number is measured with its part', async () => {
  const rig = await working();
  const entry = (spelling, facts) => ({ spelling, cells: [], facts });
  const entries = [
    entry('32650', { brand: 'NRF' }),
    entry('32650', { brand: 'Febi' }),
    entry(FIRST, { aliases: [SECOND] }),
  ];
  const rows = await rig.measure({ kind: 'full', entries, columns: [] }, {}, { cards: 'none' });
  expect(rig.requested()).toBe(3);
  expect(rows).toMatchObject([{ brand: 'NRF', found: 5 }, { brand: 'Febi', found: 5 }, { found: 10 }]);
  expect(await lookUp(rig.db, '32650', 'en')).toHaveLength(2);
  expect(await rig.current(SECOND)).toMatchObject({ articulum: FIRST });
  expect((await rig.zamer(['explain', '32650', '--brand', 'febi'])).stdout).toMatch(/^Febi 32650 in run 1/);
});

test("a correction holds at once, in later runs and after a prune, and leaves finished runs' reports alone", async () => {
  const rig = await working();
  const [before] = await rig.measure(bare(FIRST));
  const cheapest = offersOf(before).find(({ unitPrice }) => unitPrice === before.minPrice);
  const copy = before.listings.find(({ keep }) => !keep);
  const verdictOn = (row, { itemId }) => row.listings.find((listing) => listing.itemId === itemId);
  const correct = async (listing, verdict) =>
    (await correctListing(rig, await rig.current(FIRST), listing.itemId, verdict)).runId;

  expect(await correct(cheapest, 'reject')).toBeNull();
  expect((await rig.current(FIRST)).minPrice).toBeGreaterThan(before.minPrice);
  rig.sandbox.requests.length = 0;
  await rig.finish(await correct(copy, 'keep'));
  expect(rig.requested()).toBe(1);
  expect(verdictOn(await rig.current(FIRST), copy)).toMatchObject({
    keep: true,
    stage: 'user',
    confirmed: true,
    verified: true,
  });
  expect(await rig.report('1')).toEqual([before]);

  await rig.pass(24 * 20);
  await rig.measure(bare(SECOND));
  const { runs, lostParts } = await findPrunable(rig.db, { olderThanMs: 86_400_000, keep: 1 });
  expect([runs.length, lostParts]).toEqual([2, 1]);
  expect(await prune(rig.db, runs)).toEqual({ searches: 1, readings: 5, reviews: 0 });
  expect(await rig.current(FIRST)).toBeUndefined();
  expect(await rig.sql('select from judgement_sets')).toHaveLength(1);
  const [after] = await rig.measure(bare(FIRST));
  expect([verdictOn(after, cheapest).reason, verdictOn(after, copy).keep]).toEqual(['user_rejected', true]);

  await rig.finish((await correct(cheapest, 'clear')) ?? undefined);
  expect(verdictOn(await rig.current(FIRST), cheapest)).toMatchObject({ keep: true, verified: true });
  await correctSeller(rig.db, cheapest, 'block');
  expect(verdictOn(await rig.current(FIRST), cheapest).keep).toBe(false);
  await correctSeller(rig.db, cheapest, 'clear');
  expect(verdictOn(await rig.current(FIRST), cheapest).keep).toBe(true);
});

test('a part stays one part, with its cells and corrections, when a supplier lists its number or it is checked in other words', async () => {
  const rig = await working();
  const noCards = (subject) => rig.measure(subject, {}, { cards: 'none' });
  const check = (spelling, facts) => noCards({ kind: 'check', entries: [{ spelling, cells: [], facts }], columns: [] });
  const week1 = priceList({ 32650: 100, '0004212112': 200 });
  const [before] = await noCards(listSubject(week1));
  await correctListing(rig, await rig.current('32650'), before.listings[0].itemId, 'reject');

  week1.entries[0].facts = { brand: 'NRF', cost: 50 };
  await noCards(listSubject(week1));
  await check('32650', { brand: 'nrf' });
  const parts = await lookUp(rig.db, '32650', 'en');
  expect(parts.map(({ brand, cost, listings }) => [brand, cost, listings[0].reason === 'user_rejected'])).toEqual([
    [null, 100, true],
    ['NRF', 50, false],
  ]);

  const [checked] = await check('A 000 421 21 12');
  expect(await rig.current('0004212112')).toMatchObject({ measuredAt: checked.measuredAt, cost: 200 });
});

test('a state counts the cards that its run did not read again, and a new alias is no change in the market', async () => {
  const rig = await working();
  await rig.measure(bare(FIRST));
  await rig.pass(24 * 30);
  const entries = [{ spelling: FIRST, cells: [], facts: { aliases: [SECOND] } }];
  const [row] = await rig.measure({ ...bare(), entries }, {}, { cards: 'cheapest' });
  expect(row).toMatchObject({ compared: false, appeared: 0 });

  const verified = (part) => offersOf(part).filter((offer) => offer.verified).length;
  expect([verified(row), verified(await rig.current(FIRST)) >= 4]).toEqual([1, true]);
});

test('a refilter is not undone by a reparse that began before it', async () => {
  const rig = await startRig({ stock });
  const fleet = await rig.work();
  const [before] = await rig.finish(await rig.enqueue([FIRST], {}, { cards: 'none' }));
  await fleet.stop();
  const reparse = await rig.begin(REPARSE);
  await pauseRun(rig.db, reparse, 'operator');
  expect(await prune(rig.db, []), 'a prune beside it').toEqual({ searches: 0, readings: 0, reviews: 0 });
  await rig.work();
  const MIN_PRICE = String(before.minPrice + 1);
  const [strict] = await rig.finish(await rig.begin({ kind: 'refilter', sourceRunId: '1' }, { MIN_PRICE }));
  await resumeRun(rig.db, reparse);
  await rig.finish(reparse);
  expect(strict.minPrice).toBeGreaterThan(before.minPrice);
  expect(await lookUp(rig.db, FIRST, 'en')).toMatchObject([{ minPrice: strict.minPrice }]);
});

test("an old run's retried card reaches the current state, and does not undo a later refilter", async () => {
  const rig = await working();
  const [cheapest, , , dearest] = offersOf(rig.sandbox.answer(FIRST)).sort((a, b) => a.price - b.price);
  const mend = rig.sandbox.addFault({ kind: 'status', status: 500, when: ({ itemId }) => itemId === dearest.itemId });
  await rig.measure(bare(FIRST));
  const MIN_PRICE = String(cheapest.price + 1);
  const [strict] = await rig.measure({ kind: 'refilter', sourceRunId: '1' }, { MIN_PRICE }, { cards: 'none' });
  expect(strict).toMatchObject({ offers: 3, unverifiedOffers: 1 });
  mend();
  await reopenRun(rig.db, '1');
  expect(await rig.finish('1')).toMatchObject([{ offers: 4, unverifiedOffers: 0 }]);
  expect(await rig.current(FIRST)).toMatchObject({ offers: 3, unverifiedOffers: 0, minPrice: strict.minPrice });
});

test('a reparse stores no judgement twice, and a prune keeps the reading that a monthly rate rests on', async () => {
  const rig = await working();
  await rig.measure(bare(FIRST));
  await rig.pass(24 * 30);
  const [monthly] = await rig.measure(REPARSE);
  expect(await rig.sql('select from judgement_sets')).toHaveLength(1);
  expect(monthly.viewsPerDay).toBeGreaterThan(0);

  await rig.pass(1);
  expect(await prune(rig.db, [{ id: '1' }])).toMatchObject({ readings: 0 });
  await correctListing(rig, await rig.current(FIRST), monthly.listings.find(({ keep }) => !keep).itemId, 'reject');
  expect(await rig.current(FIRST)).toMatchObject({ viewsPerDay: monthly.viewsPerDay });
  expect(await rig.report('2')).toEqual([monthly]);
});

test("a fortnight of two lists, daily reparses, lone checks and a refilter gives each day's true prices and demand", async () => {
  const rig = await working({ stock: () => ({ genuine: 3, used: 1, price: 20_000 }) });
  const lists = { 0: [FIRST, SECOND], 7: [SECOND, LATER] };
  const firstSeen = {};
  for (let day = 0; day < 14; day++, await rig.pass(24)) {
    for (const number of Object.keys(firstSeen)) {
      const { itemId, price } = offersOf(rig.sandbox.answer(number))[day % 3];
      rig.sandbox.edit(itemId, { price: price + (day % 2 === 0 ? 170 : -230) });
    }
    for (const number of lists[day] ?? []) firstSeen[number] ??= day;
    if (lists[day]) await rig.measure(bare(...lists[day]), {}, { reuseHours: 12 });
    await rig.measure(REPARSE, { MIN_REPARSE_INTERVAL_HOURS: '12' });
    if (day % 5 === 3) await rig.measure({ ...bare(SECOND), kind: 'check' });
    if (day === 9) await rig.measure({ kind: 'refilter', sourceRunId: '1' }, { MIN_PRICE: '1500' });

    for (const [number, since] of Object.entries(firstSeen)) {
      const { offers, minPrice, medianPrice, viewsPerDay } = rig.sandbox.answer(number);
      const rate = day > since ? viewsPerDay : null;
      const part = await rig.current(number);
      const [daily, weekly] = [part.viewsPerDay, part.viewsPerDayWeek].map((views) => views && Math.round(views));
      expect({ ...part, daily, weekly }, `${number} on day ${day}`).toMatchObject({
        offers,
        minPrice,
        medianPrice,
        daily: rate,
        weekly: rate,
      });
    }
  }
  expect(await rig.sql('select from card_contents')).toHaveLength(9);
}, 180_000);
