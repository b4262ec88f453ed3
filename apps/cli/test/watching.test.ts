import { expect, test } from 'vitest';

import { partNumbers } from './support/answers.ts';
import { startDesk, until } from './support/zamer.ts';

test('`start` watches an imported list, and `status` says so without the setting', async () => {
  const { write, zamer, json, start, sandbox } = await startDesk({ stock: () => ({ genuine: 3 }) });
  const list = write('stock.csv', ['Артикул;Остаток', ...partNumbers(2).map((number) => `${number};1`)]);
  await zamer(['import', list]);
  expect((await json(['status', '--json'])).watch).toEqual({ allowance: 0, spentToday: 0, parts: 2, fresh: 0 });

  start(['start'], { DAILY_REQUESTS: '2400', DASHBOARD_PORT: '0' });
  await until(() => sandbox.counts.card >= 4);
  await until(async () => (await json(['status', '--json'])).watch.fresh === 2);
  expect((await zamer(['status'])).stdout).toMatch(/Watching +\d+ of 2,400 requests spent today, 2 of 2 parts fresh/);
  expect(await json(['runs', '--json'])).toEqual([]);
});
