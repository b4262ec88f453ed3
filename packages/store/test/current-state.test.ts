import { DAY_MS, freezeSettings, InputError, parseSettings } from '@zamer/domain';
import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, test } from 'vitest';

import * as operations from '../../operations/src/index.ts';
import * as store from '../src/index.ts';
import { doStep, dueWork, NUMBERS, REGIONS } from './model/market.ts';
import { Model } from './model/model.ts';
import { openStore } from './store.ts';

/** Prices are not weighed against each other, so that the model needs no filter of its own. */
const ENVIRONMENT = { ENABLE_PRICE_VALIDATION: 'false', MIN_VALIDATED_ITEMS: '1' };

const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const number = fc.constantFrom(...NUMBERS);
const line = fc.record({ cost: fc.integer({ min: 400, max: 900 }), stock: fc.constantFrom(0, 3, 3) });
const list = fc.uniqueArray(fc.tuple(number, line), { minLength: 1, selector: ([each]) => each });
const source = fc.constantFrom('', 'Alpha', 'Beta');
const variables = fc.record({
  MIN_PRICE: optional(fc.constantFrom('5000', '9500', '10500')),
  SALE_FEE_PERCENT: optional(fc.constantFrom('0', '10')),
  OWN_SELLERS: optional(fc.constantFrom('shop0', 'shop1')),
  SEARCH_PATH: fc.constantFrom(REGIONS[0], ...REGIONS),
});
const options = fc.record({ cards: fc.constantFrom('all', 'cheapest', 'none'), reuseHours: fc.constantFrom(0, 0, 72) });

const ACTS = {
  load: [2, { source, list }],
  undo: [1, { source }],
  rate: [1, { rate: fc.constantFrom(1, 2) }],
  save: [1, { changes: fc.constantFrom({ MIN_PRICE: '9800' }, { MIN_PRICE: '' }, { SALE_FEE_PERCENT: '20' }) }],
  run: [4, { source, list, variables, options }],
  check: [1, { number, variables }],
  reparse: [2, { variables }],
  refilter: [1, { variables }],
  correct: [2, { number, shop: fc.nat(1), verdict: fc.constantFrom('reject', 'clear') }],
  schedule: [1, { source, list, variables, options }],
  retry: [1, { pick: fc.nat() }],
  cancel: [1, { pick: fc.nat() }],
  prune: [1, { days: fc.nat(3) }],
  day: [3, {}],
  work: [8, { picks: fc.array(fc.nat(), { minLength: 3, maxLength: 12 }), fails: fc.constantFrom(false, false, true) }],
  settle: [3, { picks: fc.array(fc.nat(), { minLength: 1 }) }],
};

const act = fc.oneof(
  ...Object.entries(ACTS).map(([name, [weight, fields]]) => ({
    weight,
    arbitrary: fc.record({ name: fc.constant(name), ...fields }),
  })),
);

function actsOn(db, model) {
  let saved = {};
  const settingsOf = (given = {}) => {
    const settings = parseSettings({ ...ENVIRONMENT, ...given });
    operations.applySavedSettings(settings, saved);
    return settings;
  };
  const contextOf = (given?) => {
    const settings = settingsOf(given);
    return { db, settings, runSettings: async () => freezeSettings(settings) };
  };
  /** A saved value counts as set. */
  const setIn = (given) => ({ ...saved, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value)) });
  const ownerOf = (name) =>
    name
      ? { ...operations.supplierNamed(name), terms: name === 'Beta' ? { currency: 'CNY' } : {} }
      : operations.MY_STOCK;
  const listOf = (name, lines) => ({
    columns: ['Цена'],
    leftOut: [],
    owner: ownerOf(name),
    entries: lines.map(([spelling, facts]) => ({ spelling, cells: [String(facts.cost)], facts })),
  });
  const planOf = (subject, given, chosen?) =>
    operations.planRun(contextOf(given), { name: 'test', subject, options: chosen });
  const refused = (error) => {
    if (!(error instanceof InputError)) throw error;
  };

  function decideShop(set) {
    model.fee = Number(set.SALE_FEE_PERCENT ?? model.fee);
    model.ownSeller = set.OWN_SELLERS ?? model.ownSeller;
  }
  function tookList({ source, list, variables }) {
    const set = setIn(variables);
    model.loads[source].push(new Map(list));
    model.home ??= set.SEARCH_PATH;
    decideShop(set);
    for (const [each] of list) model.minPrice.set(each, Number(set.MIN_PRICE ?? model.minPrice.get(each) ?? 0));
  }
  async function pickRun(pick) {
    const runs = await store.listRuns(db);
    return runs[pick % runs.length]?.id;
  }

  return {
    async load({ source, list }) {
      await operations.loadList(db, 'list', listOf(source, list));
      model.loads[source].push(new Map(list));
    },
    undo: ({ source }) => operations.undoLoad(db, ownerOf(source)).then(() => model.loads[source].pop(), refused),
    async rate({ rate }) {
      await operations.setTerms(db, { ...ownerOf('Beta'), terms: { currency: 'CNY', rates: { CNY: rate } } });
      model.rate = rate;
    },
    async save({ changes }) {
      await operations.saveSettings(contextOf(), changes);
      const before = saved;
      saved = (await store.readSavedSettings(db)).variables;
      if (before.SALE_FEE_PERCENT !== saved.SALE_FEE_PERCENT) model.fee = Number(saved.SALE_FEE_PERCENT);
      if (before.MIN_PRICE !== saved.MIN_PRICE)
        for (const each of model.minPrice.keys()) model.minPrice.set(each, Number(saved.MIN_PRICE ?? 0));
    },
    async run(given) {
      const subject = { kind: 'full', ...listOf(given.source, given.list) };
      await operations.startRun(db, await planOf(subject, given.variables, given.options));
      tookList(given);
    },
    async schedule(given) {
      const subject = { kind: 'full', ...listOf(given.source, given.list) };
      await operations.addSchedule(db, await planOf(subject, given.variables, given.options), DAY_MS, null);
      tookList(given);
    },
    async check({ number, variables }) {
      const subject = { kind: 'check', entries: [{ spelling: number, cells: [] }], columns: [] };
      await operations.startRun(db, await planOf(subject, variables));
      if (!model.minPrice.has(number)) model.minPrice.set(number, Number(setIn(variables).MIN_PRICE ?? 0));
    },
    reparse: async ({ variables }) =>
      operations.startRun(db, await planOf({ kind: 'reparse' }, variables)).catch(refused),
    async refilter({ variables }) {
      const plan = await operations.planRefilter(contextOf(variables)).catch(refused);
      if (!plan) return;
      await operations.startRun(db, plan);
      decideShop(setIn(variables));
      for (const row of await store.readRowsOf(db, plan.subject.sourceRunId))
        model.minPrice.set(row.number, Number(setIn(variables).MIN_PRICE ?? 0));
    },
    async correct({ number, shop, verdict }) {
      const [part] = await operations.lookUp(db, number, 'en');
      const itemId = part?.listings[shop]?.itemId;
      if (!itemId) return;
      await operations.correctListing(contextOf(), part, itemId, verdict);
      model.rejected[verdict === 'reject' ? 'add' : 'delete'](itemId);
    },
    retry: async ({ pick }) => operations.retry(db, await pickRun(pick)).catch(refused),
    cancel: async ({ pick }) => operations.cancel(db, await pickRun(pick)).catch(refused),
    async prune({ days }) {
      const { runs } = await operations.findPrunable(db, { olderThanMs: days * DAY_MS, keep: 1 });
      await operations.prune(db, runs);
      model.pruned(runs.map(({ id }) => id));
      const left = await sql`select distinct item_id::text from readings`.execute(db);
      model.forgetCardsBut(left.rows.map(({ itemId }) => itemId));
      const { rows } = await sql`select number from parts where criteria_id is not null`.execute(db);
      for (const each of NUMBERS) if (!rows.some((row) => row.number === each)) model.minPrice.delete(each);
    },
    async day() {
      await store.setClockAhead(db, ++model.day * DAY_MS);
      while (await operations.fireSchedule(db));
    },
    async work({ picks, fails }) {
      for (const pick of picks) {
        const due = await dueWork(db);
        if (due.length > 0) await doStep(db, due[pick % due.length], model, fails);
      }
    },
    async settle({ picks }) {
      for (let due, step = 0; (due = await dueWork(db)).length > 0; step++)
        await doStep(db, due[picks[step % picks.length] % due.length], model, false);
      await store.finishRuns(db);
    },
  };
}

/** A table reads the cache as it stands, so this holds with no worker and no revision. */
async function expectCosts(db, model) {
  for (const part of (await store.findParts(db, { limit: 10, among: 'known' })).parts) {
    const { cost, supplier } = model.costOf(part.number);
    const isKnown = part.marketPrice !== null && cost !== null;
    const netMargin = isKnown ? part.marketPrice - (part.marketPrice * model.fee) / 100 - cost : null;
    expect(part).toMatchObject({ cost, supplier, netMargin });
  }
}

async function expectStates(db, model) {
  let compared = 0;
  for (const each of NUMBERS) {
    const expected = REGIONS.flatMap((region) => model.stateOf(each, region) ?? []);
    for (const state of expected) {
      expect(await operations.lookUp(db, each, 'en', undefined, state.region), each).toMatchObject([state]);
      compared++;
    }
    const [shown] = await operations.lookUp(db, each, 'en');
    const atHome = expected.find(({ region }) => region === model.home);
    expect(
      (atHome ? [atHome] : expected).map(({ region }) => region).concat(expected.length > 0 ? [] : [null]),
    ).toContain(shown?.region ?? null);
  }
  return compared;
}

test("a part's current state follows from the facts alone, in whatever order the work ends", async () => {
  let compared = 0;
  const property = fc.asyncProperty(fc.array(act, { minLength: 45, maxLength: 45 }), async (sequence) => {
    const { db } = await openStore();
    const model = new Model();
    const acts = actsOn(db, model);
    for (const each of [...sequence, { name: 'settle', picks: [0] }]) {
      await acts[each.name](each);
      await expectCosts(db, model);
      if (each.name === 'settle') compared += await expectStates(db, model);
    }
    await db.destroy();
  });
  await fc.assert(property, {
    seed: Number(process.env.SEED ?? 21),
    numRuns: Number(process.env.RUNS ?? 6),
    endOnFailure: true,
  });
  expect(compared).toBeGreaterThan(40);
}, 600_000);
