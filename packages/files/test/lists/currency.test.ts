import { describe, expect, it } from 'vitest';
import { read, workbook } from './samples.ts';

const [A, B] = ['06H121026DD', '1K0615301AA'];

async function costOf(content) {
  const { entries, warnings } = await read(content, { source: 'supplier' });
  return [entries[0].facts?.cost, entries[0].facts?.currency, warnings.length];
}

describe('the currency of a cost', () => {
  it.each([
    ['$120', 'USD'],
    ['120 €', 'EUR'],
    ['120,00 долл.', 'USD'],
    ['CNY 120', 'CNY'],
    ['120юаней', 'CNY'],
    ['120 бел. руб.', 'BYN'],
    ['120 руб.', 'RUB'],
    ['120р', 'RUB'],
    ['120', undefined],
  ])('in the cell %s is %s', async (cell, currency) => {
    expect(await costOf(`Артикул;Цена\n${A};${cell}`)).toEqual([120, currency, 0]);
  });

  it.each([
    ['Цена, $', 'USD'],
    ['Закупка (EUR)', 'EUR'],
    ['Цена в евро', 'EUR'],
    ['Цена евро с НДС', 'EUR'],
    ['Цена, юань', 'CNY'],
    ['Price AED', 'AED'],
    ['PriceUSD', 'USD'],
    ['price_usd', 'USD'],
    ['Цена, руб.', 'RUB'],
    ['Цена, р.', 'RUB'],
  ])('under %s is %s', async (header, currency) => {
    expect(await costOf(`Артикул;${header}\n${A};120`)).toEqual([120, currency, 0]);
  });

  it.each([
    ['usd', 'USD'],
    ['RUR', 'RUB'],
    ['руб.', 'RUB'],
    ['Доллар США', 'USD'],
    ['Евро', 'EUR'],
    ['156', 'CNY'],
    ['CHF', 'CHF'],
    ['', undefined],
  ])('beside %j in a column of currencies is %s', async (cell, currency) => {
    expect(await costOf(`Артикул;Цена;Валюта\n${A};120;${cell}\n${B};1;EUR`)).toEqual([120, currency, 0]);
  });

  it.each([
    ['Прайс-лист, цены в долларах США', 'USD'],
    ['Прайс на 05.01.2027 (CNY)', 'CNY'],
    ['Валюта:;EUR', 'EUR'],
    ['Остатки в юанях', 'CNY'],
    ['Цены в рублях, курс USD 92', 'RUB'],
    ['Курс доллара: 92,5', undefined],
    ['Прайс, отгрузка от 500 USD', undefined],
    ['Прайс ООО Евро Авто', undefined],
    ['Прайс-лист запчастей Евро-4', undefined],
  ])('under the title %s is %s', async (title, currency) => {
    expect(await costOf(`${title}\nАртикул;Цена\n${A};120`)).toEqual([120, currency, 0]);
  });

  it.each([
    ['[$$-409]#,##0.00', 'USD'],
    ['"$"#,##0.00_);("$"#,##0.00)', 'USD'],
    ['#,##0.00\\ [$€-1]', 'EUR'],
    ['[$¥-804]#,##0.00', 'CNY'],
    ['[$¥-411]#,##0', 'JPY'],
    ['0.00" USD"', 'USD'],
    ['#,##0.00\\ [$₽-419]', 'RUB'],
    ['#,##0.00"р."', 'RUB'],
    ['#,##0.00_р_.', undefined],
    ['[$-419]#,##0.00', undefined],
  ])('in the format %s is %s', async (format, currency) => {
    const rows = [
      ['Артикул', 'Цена'],
      [A, { value: 120, type: Number, format }],
    ];
    expect(await costOf(await workbook({ Прайс: rows }))).toEqual([120, currency, 0]);
  });

  it("is told by a sheet's name, a sheet of terms or a footnote", async () => {
    const rows = [
      ['Артикул', 'Цена'],
      [A, 120],
    ];
    expect(await costOf(await workbook({ 'VAG USD': rows }))).toEqual([120, 'USD', 0]);
    expect(await costOf(await workbook({ Условия: [['Цены в евро']], VAG: rows }))).toEqual([120, 'EUR', 0]);
    expect(await costOf(`Артикул;Цена\n${A};120\n* Все цены в юанях`)).toEqual([120, 'CNY', 0]);
  });

  it.each([
    [`Артикул;Цена\n${A};¥120`, [120, 'CNY', 1]],
    [`Артикул;Цена, JPY\n${A};¥120`, [120, 'JPY', 0]],
    [`Артикул;Цена, у.е.\n${A};120`, [undefined, undefined, 1]],
    [`Артикул;Цена;Валюта\n${A};120;фантики`, [undefined, undefined, 1]],
    [`Артикул;Цена, руб;Валюта\n${A};120;USD`, [120, 'USD', 1]],
    [`Цены в USD\nАртикул;Цена\n${A};120 руб.`, [120, 'RUB', 0]],
  ])('is never guessed in silence in %j', async (text, expected) => {
    expect(await costOf(text)).toEqual(expected);
  });
});

it('an own price in a foreign currency is none, and one beside a foreign cost is in roubles', async () => {
  const foreign = await read(`Артикул;Наша цена, $\n${A};120`);
  expect([foreign.entries[0].facts, foreign.warnings.length]).toEqual([undefined, 1]);
  const { entries } = await read(`Артикул;Закупка;Валюта;Розница\n${A};120;USD;15000`);
  expect(entries[0].facts).toEqual({ cost: 120, currency: 'USD', ownPrice: 15_000 });
});
