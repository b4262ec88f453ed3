import { readSavedSettings } from '@zamer/store';
import { expect, test } from 'vitest';

import { startRig } from '../../cli/test/support/rig.ts';
import { offersIn } from '../src/parts/places.tsx';
import { choose, inspect, openTab, serve } from './support.ts';

const [PUMP, DISC] = ['06H121026DD', '1K0615301AA'];

test('two suppliers are loaded without a request, compared on a part’s page, repriced and undone', async () => {
  const rig = await startRig();
  const { url, db } = await serve(rig);
  const { page, complaints } = await openTab(url, 'ru-RU');
  page.on('dialog', (dialog) => dialog.accept());
  const press = (name) => page.getByRole('button', { name, exact: true }).first().click();
  async function upload(supplier, rows) {
    await page.goto('/upload');
    await page.getByLabel('Прайс нового поставщика').check();
    await page.getByLabel('Название поставщика').fill(supplier);
    await page.locator('input[type=file]').setInputFiles(rig.write('прайс.csv', ['Артикул;Закупка', ...rows]));
    await press('Проверить список');
  }
  async function load() {
    await press('Загрузить без замера');
    await page.waitForURL('/suppliers');
  }
  async function offers() {
    await page.goto(`/parts/${PUMP}`);
    const rows = await page.locator('#offers tbody tr').allInnerTexts();
    return rows.map((row) => row.split('\t').slice(0, 2).join(' ').replace(/\s+/g, ' '));
  }

  await upload('Восток', [`${PUMP};400`, `${DISC};100`]);
  await choose(page.locator('[name=currency]'), 'CNY');
  await page.getByText('сколько рублей стоит один CNY').waitFor();
  await inspect(page);
  await page.getByLabel('Рублей за 1 CNY').fill('12,500');
  await page.getByLabel('Доставка, пошлина и налог').fill('20');
  await page.locator('#SALE_FEE_PERCENT').fill('7,5');
  await load();
  expect((await readSavedSettings(db)).variables).toEqual({ SALE_FEE_PERCENT: '7.5' });

  await upload('Север', [`${PUMP};6500`]);
  expect(await page.locator('#fees').count()).toBe(0);
  await load();
  await inspect(page);
  expect(await offers()).toEqual(['Восток Лучшее 6 000', 'Север 6 500']);
  await inspect(page);

  await upload('восток', [`${DISC};90`]);
  expect((await page.locator('#changes').innerText()).replace(/\s+/g, ' ')).toBe(
    'Новых артикулов 0 Пропадёт из списка 1 Закупка подешевеет 1 Закупка подорожает 1',
  );
  await load();
  expect(await offers()).toEqual(['Север Лучшее 6 500']);

  await page.goto('/suppliers');
  await press('Отменить загрузку');
  await page.getByText('отменена').waitFor();
  await page.getByLabel('Рублей за 1 CNY').fill('15');
  await press('Сохранить');
  await page.getByText('закупочные цены пересчитаны').waitFor();
  expect(await offers()).toEqual(['Север Лучшее 6 500', 'Восток 7 200']);

  await press('Удалить');
  await page.getByText(`Артикул ${PUMP} удалён`).waitFor();
  expect(await offers()).toEqual([]);
  expect([rig.sandbox.requests, complaints]).toEqual([[], []]);
});

test('a city’s offers are the confirmed ones of other sellers there, and not of a place with a longer name', () => {
  const offer = (unitPrice, location, more = {}) => ({ keep: true, confirmed: true, unitPrice, location, ...more });
  const listings = [
    offer(900, 'Орёл, ул. Ленина'),
    offer(800, 'Орловская обл., Орел'),
    offer(700, 'Орелье'),
    offer(600, 'Орёл', { own: true }),
    offer(500, 'Орёл', { confirmed: false }),
    offer(400, 'Орёл', { availability: 'to_order' }),
    offer(300, null),
  ];
  expect(offersIn('г. Орёл', listings).map(({ unitPrice }) => unitPrice)).toEqual([800, 900]);
});
