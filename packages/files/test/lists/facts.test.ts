import { describe, expect, it } from 'vitest';
import { readTypedList } from '../../src/lists/index.ts';
import { read, refusal } from './samples.ts';

const [A, B, C] = ['06H121026DD', '1K0615301AA', '51117294477'];
const column = (header, ...cells) =>
  read(`Артикул;${header}\n${cells.map((cell, at) => `${[A, B, C][at]};${cell}`).join('\n')}`);

describe('a header', () => {
  const HEADERS = {
    brand: ['Бренд', 'ПРОИЗВОДИТЕЛЬ', 'Марка', 'Brand', 'Manufacturer'],
    name: ['Наименование товара', 'Номенклатура', 'Description', 'Part name'],
    cost: [
      'Закупка',
      'Цена закупки, руб.',
      'Закупочная цена',
      'Себестоимость',
      'Входящая цена',
      'Cost',
      'Purchase price',
    ],
    ownPrice: ['Наша цена', 'Розница', 'Цена продажи', 'Retail price', 'Our price'],
    leadDays: ['Срок поставки', 'Срок, дн.', 'Доставка, дней', 'Lead time'],
    minQuantity: ['Мин. партия', 'Мин. кол-во', 'Кратность', 'MOQ'],
    stock: ['Остаток', 'Наличие', 'Кол-во, шт', 'Qty', 'In stock'],
    aliases: ['Замены', 'Старый артикул', 'Заменяемые номера', 'Superseded numbers', 'Replaces'],
  };
  it.each(Object.entries(HEADERS).flatMap(([role, headers]) => headers.map((header) => [header, role])))(
    '%s names the %s',
    async (header, role) => {
      const [sheet] = (await column(header, '15000')).sheets;
      expect(Object.keys(sheet.recognised)).toEqual(['number', role]);
    },
  );

  it.each([
    'Аналоги',
    'Кроссы',
    'Страна производитель',
    'Марка авто',
    'Сумма закупки',
    'Дата закупки',
    'Кол-во в упаковке',
    'Кол-во продаж',
    'Срок годности',
    'Мин. остаток',
    'Резерв',
  ])('%s names nothing', async (header) => {
    expect((await column(header, '15000')).entries[0].facts).toBeUndefined();
  });

  it('that could mean two things is left to the user', async () => {
    const text = `Артикул;Цена;Закупка 1;Закупка 2\n${A};900;500;400`;
    const { entries, sheets } = await read(text);
    expect(entries[0].facts).toBeUndefined();
    expect(sheets[0].ambiguous).toMatchObject({
      cost: [{ letter: 'C' }, { letter: 'D' }],
      ownPrice: [{ letter: 'B' }],
    });
    expect((await read(text, { cost: 'закупка 2', ownPrice: 'В' })).entries[0].facts).toEqual({
      cost: 400,
      ownPrice: 900,
    });
    await expect(read(text, { cost: 'Опт' })).rejects.toMatchObject(refusal(/no column "Опт".*--cost.*B "Цена"/));
  });

  it('of a bare price is the own price beside a cost, and may be switched off', async () => {
    const text = `Артикул;Закупка;Цена\n${A};500;900`;
    expect((await read(text)).entries[0].facts).toEqual({ cost: 500, ownPrice: 900 });
    expect((await read(text, { ownPrice: 'none' })).entries[0].facts).toEqual({ cost: 500 });
  });
});

describe('an amount', () => {
  it.each([
    ['20 000,00 руб.', 20_000],
    ['20\u00a0000,5\u00a0₽', 20_000.5],
    ['20,000.50', 20_000.5],
    ['20.000,50', 20_000.5],
    ['1.234.567', 1_234_567],
    ["20'000", 20_000],
    ['1500р', 1500],
    ['1500 р.', 1500],
    ['RUB 1500', 1500],
    ['1500,-', 1500],
    ['1500 руб/шт', 1500],
    ['1234,567', 1234.57],
    ['1.5E+03', 1500],
    ['0', undefined],
    ['-', undefined],
  ])('%s is %s', async (cell, cost) => {
    const { entries, warnings } = await column('Закупка', cell);
    expect([entries[0].facts?.cost, warnings]).toEqual([cost, []]);
  });

  it.each([
    '#DIV/0!',
    '#Н/Д',
    '$120 / 9000р',
    '1500-1700',
    '1500 1700',
    '150 17',
    '-5',
    'по запросу',
    '15%',
    '01.02.2026',
    '20 тыс',
  ])('%s is no cost, with one warning', async (cell) => {
    const { entries, warnings } = await column('Закупка', cell, cell);
    expect(entries[0].facts).toBeUndefined();
    expect(warnings).toMatchObject([{ line: 2, value: cell, reason: expect.stringMatching(/no cost/) }]);
  });

  it.each([
    ['12.50', 1500, 0],
    ['12,50', 1.5, 0],
    ['900', 1500, 1],
  ])('of 1,500 beside %s is %s', async (other, cost, warnings) => {
    const list = await column('Закупка', '1,500', other);
    expect([list.entries[0].facts.cost, list.warnings.length]).toEqual([cost, warnings]);
  });

  it.each([
    ['5 шт.', 5],
    ['>10', 10],
    ['10+', 10],
    ['нет', 0],
    ['0', 0],
    ['5,000', 5],
    ['10-50', 10],
    ['<5', 1],
    ['-', 0],
    ['-2', 0],
    ['много', undefined],
  ])('%s in stock is %s', async (cell, stock) => {
    expect((await column('Остаток', cell)).entries[0].facts?.stock).toBe(stock);
  });
});

describe('a brand', () => {
  it.each([
    ['VAG 7L6413031', '7L6413031', 'VAG'],
    ['VAG/7L6413031', '7L6413031', 'VAG'],
    ['Land Rover LR026141', 'LR026141', 'Land Rover'],
    ['MANN-FILTER W 712/75', 'W 712/75', 'MANN-FILTER'],
    ['Febi Bilstein 32650', '32650', 'Febi Bilstein'],
    ['51117294477 (BMW)', C, 'BMW'],
    ['06H 121 026 DD Audi', '06H 121 026 DD', 'Audi'],
    ['LR 026141', 'LR 026141', undefined],
  ])('in %s leaves %s', async (value, spelling, brand) => {
    const [entry] = (await read(`${value}\n${B}`)).entries;
    expect([entry.spelling, entry.facts?.brand]).toEqual([spelling, brand]);
  });

  it("tells suppliers' numbers apart, and not car makers'", async () => {
    const rows = ['NRF;32650', 'Febi;32650', 'FEBI BILSTEIN;32650', `VAG;${A}`, `Audi;${A}`, `Оригинал;${A}`];
    expect(await read(['Бренд;Артикул', ...rows].join('\n'))).toMatchObject({
      entries: [{ facts: { brand: 'NRF' } }, { facts: { brand: 'Febi' } }, { spelling: A }],
      duplicates: [{ line: 4, repeats: { line: 3 } }, { line: 6, repeats: { line: 5 } }, { line: 7 }],
    });
  });
});

it('repeated rows stay whole', async () => {
  const rows = [`${A};26857;3;Москва`, `${A};20000;0;Казань`];
  expect((await read(['Артикул;Закупка;Остаток;Город', ...rows].join('\n'))).entries).toEqual([
    {
      spelling: A,
      cells: ['26857', '3', 'Москва'],
      facts: { cost: 26_857, stock: 3 },
      repeats: [{ cells: ['20000', '0', 'Казань'], facts: { cost: 20_000, stock: 0 } }],
    },
  ]);
});

it.each([
  ['Срок', '3-5', 5],
  ['Срок', 'до 10 раб. дней', 10],
  ['Срок', '2 недели', 14],
  ['Срок, нед.', '4-6', 42],
  ['Срок', '36 ч', 2],
  ['Срок', 'в наличии', 0],
  ['Срок', 'уточняйте', undefined],
  ['Срок', '05.01.2027', undefined],
])('under %s, %s is %s days', async (header, cell, days) => {
  const { entries, warnings } = await column(header, cell);
  expect([entries[0].facts?.leadDays, warnings.length]).toEqual([days, Number(days === undefined)]);
});

describe('typed numbers', () => {
  it.each([
    [`${A}, ${B}\n${C}`, [A, B, C]],
    [`${A} ${B};${C}`, [A, B, C]],
    [`${A}\t${B}\t${C}`, [A, B, C]],
    ['32650, 32651', ['32650', '32651']],
    ['06H 121 026 DD', ['06H 121 026 DD']],
    [`VAG ${A}, BMW ${C}`, [A, C]],
    [`Артикул\r\n${A}`, [A]],
    [`${A}\t900\r\n${B}\t800\r\n`, [A, B]],
    [`${A};900`, [A]],
    [
      ['W712', `${A},${B}`, '32650'],
      ['W712', A, B, '32650'],
    ],
  ])('%j are %j', async (typed, numbers) => {
    const { entries, rejected } = await readTypedList(typed);
    expect([entries.map(({ spelling }) => spelling), rejected]).toEqual([numbers, []]);
  });

  it('are refused when there are none, and rejected by their place', async () => {
    await expect(readTypedList(' \n')).rejects.toMatchObject(refusal(/empty/));
    expect((await readTypedList([A, '2,2101E+11', 'помпа'])).rejected).toMatchObject([{ line: 2 }, { line: 3 }]);
  });
});
