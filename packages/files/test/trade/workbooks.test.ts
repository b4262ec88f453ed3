import { buffer } from 'node:stream/consumers';

import { read, utils } from '@e965/xlsx';
import { expect, test } from 'vitest';

import { priceTable, supplierWorkbook, workbookNames } from '../../src/index.ts';

const date = '2026-03-01T22:00:00.000Z';

async function rowsOf(blocks) {
  const { Sheets } = read(await buffer(blocks));
  expect(Object.keys(Sheets)).toHaveLength(1);
  return utils.sheet_to_json(Object.values(Sheets)[0], { header: 1, defval: null });
}

test("a supplier's workbook has that supplier's spelling, words and currency, and nothing of the dealer's", async () => {
  const line = {
    articulum: 'A0004212112',
    name: 'Колодки, дешевле у Восхода',
    supplier: 'Hansa',
    spelling: '0004212112',
    listedAs: { brand: 'MB', name: '=Bremsbelag' },
    quantity: 3,
    price: 41.35,
    currency: 'EUR',
    cost: 4962,
    amount: 14_886,
    marketPrice: 9000,
    netMargin: 4038,
  };
  const [caption, ...rows] = await rowsOf(supplierWorkbook({ supplier: 'Hansa', lines: [line], date }, 'en'));
  expect(caption[0]).toMatch(/^Order to Hansa of .*: 1 part for 124.05 EUR$/);
  expect(rows).toEqual([
    ['Part number', 'Brand', 'Name', 'Quantity', 'Price', 'Sum', 'Currency'],
    ['0004212112', 'MB', '=Bremsbelag', 3, 41.35, 124.05, 'EUR'],
  ]);
});

test("a supplier's name makes a file name that is safe and its own", () => {
  expect(workbookNames(['../ООО "Восход"', 'A/B', 'a:b', '***'].map((supplier) => ({ supplier, date })))).toEqual([
    'order-2026-03-02-ООО-Восход.xlsx',
    'order-2026-03-02-A-B.xlsx',
    'order-2026-03-02-a-b-2.xlsx',
    'order-2026-03-02.xlsx',
  ]);
});

test("the table of prices keeps the dealer's codes as they are written", async () => {
  const row = {
    articulum: '0004212112',
    id: '007',
    oldPrice: 9500,
    newPrice: 8910,
    reason: 'undercut',
    cells: ['00-0012'],
  };
  const prices = { columns: ['Код'], rows: [row] };
  const reason = 'Чуть ниже самого дешёвого конкурента';
  expect(await rowsOf(priceTable(prices, 'xlsx', 'ru'))).toEqual([
    ['Артикул', 'Код', 'Id объявления', 'Старая цена, ₽', 'Новая цена, ₽', 'Причина'],
    ['0004212112', '00-0012', '007', 9500, 8910, reason],
  ]);
  expect(String(await buffer(priceTable(prices, 'csv', 'ru'))).split('\r\n')[1]).toBe(
    `0004212112;00-0012;007;9500;8910;${reason}`,
  );
});
