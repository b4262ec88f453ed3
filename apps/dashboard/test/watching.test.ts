import { loadList, replan } from '@zamer/operations';
import { readSavedSettings } from '@zamer/store';
import { expect, test } from 'vitest';

import { partNumbers } from '../../cli/test/support/answers.ts';
import { startRig } from '../../cli/test/support/rig.ts';
import { inspect, openTab, serve } from './support.ts';

test('a dealer sees what an allowance buys, switches watching on, and learns when a part is due', async () => {
  const rig = await startRig();
  const numbers = partNumbers(200);
  const entries = numbers.map((spelling, index) => ({
    spelling,
    cells: [],
    facts: { cost: 5000, stock: index < 20 ? 3 : 0 },
  }));
  await loadList(rig.db, 'склад.csv', { entries, columns: [] });
  const { url, db } = await serve(rig);
  const { page, complaints } = await openTab(url, 'ru-RU');
  const bought = (words) => page.locator('#allowance tbody tr', { hasText: words }).waitFor();

  await page.goto('/suppliers');
  await page.getByRole('link', { name: 'Настроить наблюдение' }).click();
  await bought(/Ваш склад\s*20\s*каждый день/);
  await page.getByLabel('Запросов в день').fill('10');
  await page.getByRole('button', { name: 'Рассчитать' }).click();
  await bought(/Ваш склад\s*20\s*раз в \d/);
  await page.getByLabel('Запросов в день').fill('1 000');
  await page.getByRole('button', { name: 'Включить наблюдение' }).click();
  await page.getByText('Обработчики не запущены').waitFor();
  expect((await readSavedSettings(db)).variables).toEqual({ DAILY_REQUESTS: '1000' });

  await replan({ db, settings: { ...rig.settings, DAILY_REQUESTS: 1000 } });
  await page.reload();
  await inspect(page);
  await page.getByRole('link', { name: numbers[0] }).click();
  await page.getByText('Ваш склад, каждый день. Следующий замер: в очереди на первый.').waitFor();
  await page.goto('/watch');
  await page.getByRole('button', { name: 'Выключить наблюдение' }).click();
  await page.getByText('Наблюдение выключено.').waitFor();
  expect(complaints).toEqual([]);
});
