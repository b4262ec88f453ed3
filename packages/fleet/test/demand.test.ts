import { addSchedule } from '@zamer/operations';
import { readReport, reopenRun, setClockAhead } from '@zamer/store';
import { describe, expect, test } from 'vitest';

import { partNumbers, reported, rightAnswers } from '../../../apps/cli/test/support/answers.ts';
import { startRig } from '../../../apps/cli/test/support/rig.ts';
import { until } from '../../../apps/cli/test/support/zamer.ts';

const [FIRST, SECOND, FEW] = partNumbers(3);
const stock = (number) => (number === FEW ? { genuine: 2 } : { genuine: 4, usedOnCard: 1, aftermarket: 1 });

/** A finished run of the three numbers, with the request log cleared. */
async function measured() {
  const rig = await startRig({ stock });
  await rig.enqueue([FIRST, SECOND, FEW]);
  await rig.work();
  const first = await rig.finish();
  let ahead = 0;
  return {
    ...rig,
    first,
    offers: first[0].listings.filter(({ keep }) => keep),
    /** Makes every reading so far this much older, while the market stands still. */
    age: (hours) => setClockAhead(rig.db, (ahead += hours) * 3_600_000),
    async again(subject, settings = {}) {
      rig.sandbox.requests.length = 0;
      return rig.finish(await rig.begin(subject, settings));
    },
  };
}

const byId = (row, { itemId }) => row.listings.find((listing) => listing.itemId === itemId);
const requested = (rig) => rig.sandbox.requests.filter(({ status }) => status !== 301).map(({ kind }) => kind);

describe('a reparse', () => {
  test('gives views a day, price changes, fallen counters and what went, with prices from the offers still live', async () => {
    const rig = await measured();
    const [grown, cheaper, fallen, removed] = rig.offers;
    await rig.age(48);
    rig.sandbox.edit(grown.itemId, { views: grown.viewsTotal + 30 });
    rig.sandbox.edit(cheaper.itemId, { price: rig.first[0].minPrice - 100 });
    rig.sandbox.edit(fallen.itemId, { views: 1 });
    rig.sandbox.edit(removed.itemId, { removed: true });

    const [row, , few] = await rig.again({ kind: 'reparse' });
    expect(requested(rig)).toEqual(Array(8).fill('card'));
    expect(row).toMatchObject({
      offers: 3,
      minPrice: rig.first[0].minPrice - 100,
      previousMinPrice: rig.first[0].minPrice,
      viewsGained: 30,
      fallenCounters: 1,
      gone: [{ itemId: removed.itemId }],
    });
    expect(row.viewsPerDay).toBeCloseTo(15, 1);
    expect(byId(row, cheaper)).toMatchObject({ priceChange: row.minPrice - cheaper.price, viewsGained: 0 });
    expect(byId(row, fallen)).toMatchObject({ viewsFell: true, viewsGained: null });
    expect(row.listings.filter(({ stage }) => stage === 'card')).toHaveLength(2);
    expect(few).toMatchObject({ state: 'REJECTED_BY_MIN_COUNT', offers: 2, unverifiedOffers: 2 });

    await rig.age(48);
    expect((await rig.again({ kind: 'reparse' }))[0]).toMatchObject({ offers: 3, gone: [], viewsGained: 0 });
    // A card that was once missing is given a second look, and then no more.
    expect(requested(rig)).toHaveLength(8);
    await rig.age(48);
    await rig.again({ kind: 'reparse' });
    expect(requested(rig)).toHaveLength(7);
  });

  test('carries over recent readings with their own time, and takes a list of articulums or of item ids', async () => {
    const rig = await measured();
    const carried = await rig.again({ kind: 'reparse' });
    expect(requested(rig)).toEqual([]);
    expect(carried.map(({ listings }) => listings)).toEqual(rig.first.map(({ listings }) => listings));

    await rig.age(30);
    expect(await rig.again({ kind: 'reparse', articulums: [SECOND.toLowerCase()] })).toMatchObject([
      { articulum: SECOND, offers: 4 },
    ]);
    expect(requested(rig)).toHaveLength(4);

    const rejected = rig.first[0].listings.find(({ stage }) => stage === 'card');
    const stranger = rig.sandbox.spareItemId(1);
    const rows = await rig.again({
      kind: 'reparse',
      itemIds: [rig.offers[0].itemId, rejected.itemId, stranger, '12345'],
    });
    expect(rows).toMatchObject([{ articulum: FIRST, offers: 4, unverifiedOffers: 0 }]);
    expect(requested(rig)).toHaveLength(4);
    const items = [];
    for await (const item of readReport(rig.db, await rig.run()).items()) items.push(item);
    expect(items).toMatchObject([
      { itemId: '12345', cardStatus: 'unavailable' },
      { itemId: stranger, cardStatus: 'success', title: rig.sandbox.listing(stranger).title },
    ]);
  });

  test('follows the latest search, though an older one was copied into a newer run', async () => {
    const rig = await measured();
    const [latest] = await rig.finish(await rig.enqueue([FIRST]));
    await rig.again({ kind: 'refilter', sourceRunId: '1' });
    expect((await rig.again({ kind: 'reparse', articulums: [FIRST] }))[0].measuredAt).toBe(latest.measuredAt);
  });

  test('on a daily schedule really reads daily, though the cards are a little under a day old', async () => {
    const rig = await measured();
    await rig.age(23.5);
    rig.sandbox.requests.length = 0;
    await addSchedule(rig.db, rig.plan({ kind: 'reparse' }), 86_400_000, null);
    await until(async () => (await rig.run()).kind === 'reparse');
    await rig.finish();
    expect(requested(rig)).toHaveLength(8);
  });
});

test('a later run tells which listings appeared and which went', async () => {
  const rig = await startRig({ stock: () => ({ genuine: 8, churn: true }) });
  const list = partNumbers(4);
  await rig.work();
  const before = await rig.finish(await rig.enqueue(list));
  rig.sandbox.advance(7);
  const after = await rig.finish(await rig.enqueue(list));
  expect(reported(after)).toEqual(rightAnswers(rig.sandbox, list));

  const ids = (rows, pick = ({ keep }) => keep) =>
    rows.flatMap(({ listings }) => listings.filter(pick).map(({ itemId }) => itemId));
  const arrived = ids(after).filter((id) => !ids(before).includes(id));
  const left = ids(before).filter((id) => !ids(after).includes(id));
  expect(Math.min(arrived.length, left.length)).toBeGreaterThan(0);
  expect(ids(after, ({ appeared }) => appeared)).toEqual(arrived);
  expect(after.flatMap(({ gone }) => gone.map(({ itemId }) => itemId))).toEqual(left);
});

test('a refilter judges again as a new run, with no searches and only the cards that it lacks', async () => {
  const rig = await measured();
  const { id: sourceRunId } = await rig.run();
  await rig.age(1000);
  const rows = await rig.again({ kind: 'refilter', sourceRunId }, { MIN_VALIDATED_ITEMS: '2' });
  expect(requested(rig)).toEqual(['card', 'card']);
  expect(rows[2]).toMatchObject({ state: 'DONE', outcome: 'priced', unverifiedOffers: 0 });
  expect(reported(rows.slice(0, 2))).toEqual(reported(rig.first.slice(0, 2)));

  const stricter = await rig.again({ kind: 'refilter', sourceRunId }, { MIN_PRICE: '9000000' });
  expect(stricter.map(({ outcome }) => outcome)).toEqual(Array(3).fill('all_filtered'));
  expect(reported(await rig.report(sourceRunId))).toEqual(reported(rig.first));
});

test('a refilter under a higher minimum count keeps what the cards said, and so does the reparse after it', async () => {
  const rig = await measured();
  const figures = (rows) => rows.map(({ offers, minPrice, unverifiedOffers }) => [offers, minPrice, unverifiedOffers]);
  const rows = await rig.again({ kind: 'refilter', sourceRunId: '1' }, { MIN_VALIDATED_ITEMS: '9' });
  expect(requested(rig)).toEqual([]);
  expect(rows).toMatchObject(Array(3).fill({ state: 'REJECTED_BY_MIN_COUNT', outcome: 'too_few' }));
  expect(figures(rows)).toEqual(figures(rig.first));
  expect(await rig.run()).toMatchObject({ cards: { success: 10 }, carriedCards: 10 });

  await rig.age(48);
  expect(figures(await rig.again({ kind: 'reparse' }))).toEqual(figures(rig.first));
  expect(requested(rig)).toHaveLength(8);
});

test('a reparse under a lower minimum count reads the cards of what it then calls priced', async () => {
  const rig = await measured();
  const rows = await rig.again({ kind: 'reparse' }, { MIN_VALIDATED_ITEMS: '2' });
  expect(rows[2]).toMatchObject({ outcome: 'priced', offers: 2, unverifiedOffers: 0 });
  expect(requested(rig)).toEqual(['card', 'card']);
});

test('a retried card has the last word, as if it had been read the first time', async () => {
  const rig = await startRig({ stock });
  const used = rig.sandbox.answer(FIRST).listings.find(({ nature }) => nature === 'usedOnCard');
  const mend = rig.sandbox.addFault({ kind: 'status', status: 500, when: ({ itemId }) => itemId === used.itemId });
  const id = await rig.enqueue([FIRST]);
  await rig.work();
  expect(await rig.finish()).toMatchObject([{ offers: 5, unverifiedOffers: 1 }]);
  mend();
  expect(await reopenRun(rig.db, id)).toEqual({ articulums: 0, cards: 1 });
  expect(reported(await rig.finish())).toEqual(rightAnswers(rig.sandbox, [FIRST]));
});
