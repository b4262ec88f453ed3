import { expect, test } from 'vitest';

import { encode, workbook } from '../../../packages/files/test/lists/samples.ts';
import { startRig } from '../../cli/test/support/rig.ts';
import { inspect, openTab, serve } from './support.ts';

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
  await page.locator('[name="column:BMW"]').selectOption('OEM');
  await shown(BUMPER);
  await page.locator('[name="cost:VAG"]').selectOption('Опт 2');
  await shown('800 ₽');
  await inspect(page);
  await press('Загрузить без замера');
  await page.waitForURL('/suppliers');

  await upload('Юг', await prices(50));
  await Promise.all(['850 ₽', '650 ₽', BUMPER].map(shown));
  expect(await page.locator('#columns .notice').count()).toBe(0);

  await upload('Запад', encode(`Артикул;Название;Цена\n${PUMP};Помпа;900`, 'ibm866'));
  await page.getByLabel('Кодировка').selectOption('cp866');
  await press('Прочитать заново');
  await Promise.all(['Помпа', '900 ₽'].map(shown));
  expect(complaints.filter((complaint) => !complaint.includes('422'))).toEqual([]);
});
