import { fireSchedule, lookUp } from '@zamer/operations';
import { listUnfinishedRuns } from '@zamer/store';
import { expect, test } from 'vitest';

import { partNumbers } from './support/answers.ts';
import { startRig } from './support/rig.ts';
import { until } from './support/zamer.ts';

const NUMBERS = partNumbers(4);
const FEE = 7;

/** Each has three of the four parts, and each week another is out of stock. */
const SUPPLIERS = [
  { name: 'Рублёвый', currency: 'RUB', rate: 1, extra: 0, day: 0 },
  { name: 'Guangzhou', currency: 'CNY', rate: 12.5, extra: 18, day: 2 },
  { name: 'Emirates', currency: 'USD', rate: 92, extra: 25, day: 4 },
];

const listOf = (at, week) =>
  NUMBERS.map((number, place) => ({
    number,
    price: Math.round((9000 + 700 * ((place + at + week) % 3)) / SUPPLIERS[at].rate / (1 + SUPPLIERS[at].extra / 110)),
    stock: (place + week) % 4 === 0 ? 0 : 5,
  })).filter((_, place) => place !== (at + week) % 4);

test('a month with three suppliers in three currencies, own stock and a weekly schedule has the right cost and margin on every day', async () => {
  const rig = await startRig({ stock: () => ({ genuine: 3, price: 20_000 }) }, { SALE_FEE_PERCENT: String(FEE) });
  await rig.work();
  const succeeds = async (...args) => expect(await rig.zamer(args)).toMatchObject({ status: 0 });
  const stock = rig.write('stock.csv', ['Артикул;Закупка;Остаток', ...NUMBERS.map((number) => `${number};12000;1`)]);
  await succeeds('schedule', 'add', 'run', stock, '--every', '1w');
  const lists = SUPPLIERS.map(() => []);
  const rates = SUPPLIERS.map(({ rate }) => rate);
  const givers = new Set();

  for (let day = 0; day < 28; day++) {
    if (day > 0) await rig.pass(24);
    for (const [at, { name, currency, rate, extra, day: usual }] of SUPPLIERS.entries()) {
      if (day % 14 !== usual) continue;
      lists[at] = listOf(at, Math.floor(day / 7));
      const file = rig.write('list.csv', [
        'Артикул;Цена;Наличие',
        ...lists[at].map((line) => Object.values(line).join(';')),
      ]);
      const terms = [
        '--currency',
        currency,
        '--extra-percent',
        String(extra),
        ...(rate > 1 ? ['--rate', `${currency}=${rate}`] : []),
      ];
      await succeeds('import', file, '--supplier', name, ...(day < 7 ? terms : []));
    }
    if (day === 10)
      await succeeds('suppliers', 'set', 'guangzhou', '--rate', `CNY=${(rates[1] = 13.9)}`.replace('.', ','));
    await fireSchedule(rig.db);
    await until(async () => (await rig.sql('select from schedules where next_at <= clock()')).length === 0);
    await until(async () => (await listUnfinishedRuns(rig.db)).length === 0);

    for (const number of NUMBERS) {
      const offers = lists.flatMap((list, at) =>
        list
          .filter((line) => line.number === number && line.stock > 0)
          .map(({ price }) => ({
            supplier: SUPPLIERS[at].name,
            cost: price * rates[at] * (1 + SUPPLIERS[at].extra / 100),
          })),
      );
      const { supplier, cost } = offers.sort((a, b) => a.cost - b.cost)[0] ?? { supplier: null, cost: 12_000 };
      const netMargin = rig.sandbox.answer(number).minPrice * (1 - FEE / 100) - cost;
      expect(await lookUp(rig.db, number, 'en'), `${number} on day ${day}`).toMatchObject([
        { supplier, ownCost: 12_000, cost: expect.closeTo(cost, 1), netMargin: expect.closeTo(netMargin, 1) },
      ]);
      givers.add(supplier);
    }
  }
  expect(givers.size).toBe(4);
  expect(await rig.json(['suppliers', '--json'])).toMatchObject([{ name: 'Emirates' }, { rates: { CNY: 13.9 } }, {}]);
  expect(rig.sandbox.requests.filter(({ kind, status }) => kind === 'search' && status === 200)).toHaveLength(16);
}, 240_000);
