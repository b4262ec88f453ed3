import { CERTAINTIES, normaliseArticulum, prospectOf, viewsForScore } from '@zamer/domain';
import { correctListing, historyOf, onePart } from '@zamer/operations';
import { findParts } from '@zamer/store';
import { expect, test } from 'vitest';

import { partNumbers } from '../../../apps/cli/test/support/answers.ts';
import { startRig } from '../../../apps/cli/test/support/rig.ts';

const [BUSY, PAIR, LOSS, ALONE, COPIES] = partNumbers(5).map(normaliseArticulum);
const STOCK = {
  [BUSY]: { genuine: 10, silent: 2, churn: true },
  [PAIR]: { genuine: 2 },
  [LOSS]: { genuine: 3 },
  [ALONE]: { genuine: 1 },
  [COPIES]: { aftermarket: 2 },
};
const entries = [COPIES, LOSS, ALONE, PAIR, BUSY].map((spelling) => ({
  spelling,
  cells: [],
  facts: { cost: spelling === LOSS ? 14_000 : 6000 },
}));

test("the ranking follows a lively market through a fortnight, and keeps the dealer's corrections out of its history", async () => {
  const rig = await startRig({ stock: (number) => ({ ...STOCK[number], lively: true, price: 10_000 }) });
  const { db, sandbox } = rig;
  await rig.work();
  const measure = async (options) =>
    rig.finish(await rig.begin({ kind: 'full', entries, columns: [] }, { SALE_FEE_PERCENT: '7' }, options));
  const ranking = async () => (await findParts(db, { order: 'buy' })).parts;
  const part = (number) => onePart(db, number, 'en');

  await measure({ few: true });
  const everSeen = sandbox.answer(BUSY).listings;
  await rig.pass(7 * 24);
  await measure({ few: true });
  everSeen.push(...sandbox.answer(BUSY).listings);
  const week = await ranking();
  expect(week.map(({ articulum, certainty }) => [articulum, certainty])).toEqual([
    [expect.any(String), 'sure'],
    [expect.any(String), 'sure'],
    [ALONE, 'thin'],
    [LOSS, 'sure'],
    [COPIES, 'unpriced'],
  ]);
  // The order is worked out in SQL, and must be the one that a workbook gives.
  const places = week.map((row) => 10 * prospectOf(row) + CERTAINTIES.indexOf(row.certainty));
  expect(places).toEqual(places.toSorted((a, b) => a - b));
  for (const row of week.slice(0, 4)) {
    expect(row.fees).toBeCloseTo(0.07 * row.marketPrice);
    const margin = row.marketPrice - row.cost - row.fees;
    expect(row.score).toBe(Math.round((margin * viewsForScore(row)) / (row.rivals + 1)));
  }
  const pair = await part(PAIR);
  expect(pair.genuineViewsPerDay / sandbox.answer(PAIR).genuineViewsPerDay).toBeCloseTo(1, 0.7);

  await rig.pass(7 * 24);
  const last = await measure({ cards: 'none' });
  expect(last.find(({ articulum }) => articulum === PAIR).genuineViewsPerDay).toBe(pair.genuineViewsPerDay);
  const { listings } = sandbox.answer(BUSY);
  const gone = everSeen.filter(({ itemId }) => !listings.some((listing) => listing.itemId === itemId));
  const sold = gone.filter(({ sellerId }) => !listings.some((listing) => listing.sellerId === sellerId));
  const busy = await part(BUSY);
  expect(Math.min(sold.length, gone.length - sold.length)).toBeGreaterThan(0);
  expect(busy.went30Days).toBe(new Set(sold.map(({ sellerId }) => sellerId)).size);

  const history = async () =>
    (await historyOf(db, pair.partId)).map(({ marketPrice, previousMarketPrice, went }) => [
      marketPrice,
      previousMarketPrice,
      went,
    ]);
  const steady = (price) => [
    [price, null, 0],
    [price, price, 0],
    [price, price, 0],
  ];
  const cheapest = pair.listings.find(({ unitPrice }) => unitPrice === pair.marketPrice);
  await correctListing(rig, await part(PAIR), cheapest.itemId, 'reject');
  expect(await history()).toEqual(steady(pair.maxPrice));
  expect(await part(PAIR)).toMatchObject({ marketPrice: pair.maxPrice, previousMarketPrice: pair.maxPrice });
  await correctListing(rig, await part(PAIR), cheapest.itemId, 'clear');
  expect(await history()).toEqual(steady(pair.marketPrice));
});
