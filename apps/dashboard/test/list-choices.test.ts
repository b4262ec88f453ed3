import { expect, test } from 'vitest';

import { encode, workbook } from '../../../packages/files/test/lists/samples.ts';
import { startRig } from '../../cli/test/support/rig.ts';
import { choose, inspect, openTab, serve } from './support.ts';

const [PUMP, BUMPER] = ['06H121026DD', '51117294477'];

test("a sheet's columns and a file's encoding are picked in the preview, and a supplier's next file asks nothing", async () => {
  const rig = await startRig();
  const { url } = await serve(rig);
  const { page, complaints } = await openTab(url, 'ru-RU');
  const press = (name) => page.getByRole('button', { name, exact: true }).first().click();
  async function upload(supplier, buffer) {
    await page.goto('/upload');
    await page.getByLabel('Прайс нового поставщика').check();
    await page.getByLabel('Название поставщика').fill(supplier);
    await page.locator('input[type=file]').setInputFiles({ name: 'прайс', mimeType: 'text/plain', buffer });
    await press('Проверить список');
  }
  const shown = (text) => page.locator('#accepted').getByText(text, { exact: true }).waitFor();
  const prices = (more) =>
    workbook({
      VAG: [
        ['Артикул', 'Опт 1', 'Опт 2'],
        [PUMP, 1, 800 + more],
      ],
      BMW: [
        ['Артикул', 'OEM', 'Цена'],
        ['GDB1550', BUMPER, 600 + more],
      ],
    });

  await upload('Юг', await prices(0));
  await choose(page.locator('[name="column:BMW"]'), 'OEM');
  await shown(BUMPER);
  await choose(page.locator('[name="cost:VAG"]'), 'Опт 2');
  await shown('800 ₽');
  await inspect(page);
  await press('Загрузить без замера');
  await page.waitForURL('/suppliers');

  await upload('Юг', await prices(50));
  await Promise.all(['850 ₽', '650 ₽', BUMPER].map(shown));
  expect(await page.locator('#columns .notice').count()).toBe(0);

  await upload('Запад', encode(`Артикул;Название;Цена\n${PUMP};Помпа;900`, 'ibm866'));
  await choose(page.getByLabel('Кодировка'), 'cp866');
  await press('Прочитать заново');
  await Promise.all(['Помпа', '900 ₽'].map(shown));
  expect(complaints.filter((complaint) => !complaint.includes('422'))).toEqual([]);
});

test("the dealer's own columns filter and sort as amounts and dates", async () => {
  const rig = await startRig();
  const rows = {
    '8K0407151B': ['15,090.00', '05.01.2027'],
    [PUMP]: ['950.00', '28.12.2026'],
    [BUMPER]: ['2,400.00', '01.02.2027'],
  };
  const entries = Object.entries(rows).map(([spelling, cells]) => ({ spelling, cells }));
  await rig.begin({ kind: 'full', entries, columns: ['Опт', 'Приход'] });
  const { ask } = await serve(rig);
  const [arm] = Object.keys(rows);
  for (const [view, expected] of [
    [{ sort: 'column:Опт' }, [PUMP, BUMPER, arm]],
    [{ sort: 'column:Приход' }, [PUMP, arm, BUMPER]],
    [{ 'from.column:Опт': '10000' }, [arm]],
    [{ 'from.column:Приход': '1.1.2027', 'to.column:Приход': '2027-01-05' }, [arm]],
  ]) {
    const { body } = await ask(`/runs/1?${new URLSearchParams(view)}`);
    expect([...new Set(body.match(new RegExp(Object.keys(rows).join('|'), 'g')))]).toEqual(expected);
  }
});
