import { readFileSync } from 'node:fs';
import { render } from '@zamer/messages';
import { describe, expect, it } from 'vitest';
import { describeReading } from '../../src/lists/index.ts';
import { encode, read, refusal, spellings, workbook } from './samples.ts';

const [A, B, C] = ['06H121026DD', '1K0615301AA', '51117294477'];

describe('a price list', () => {
  // One made-up list, saved in each format by LibreOffice 7.4.
  it.each(['xls', 'ods', 'xlsx'])('is read from .%s, without its hidden sheet', async (ending) => {
    const list = await read(readFileSync(new URL(`fixtures/price-list.${ending}`, import.meta.url)));
    expect(list.entries).toEqual([
      {
        spelling: A,
        cells: ['Помпа', '20000.5', '2026-02-01'],
        facts: { name: 'Помпа', cost: 20_000.5, currency: 'RUB' },
      },
      { spelling: '0004212112', cells: ['Колодки', '1500', ''], facts: { name: 'Колодки', cost: 1500 } },
      { spelling: '17201-11080', cells: ['Турбина', '123.456', ''], facts: { name: 'Турбина', cost: 123.46 } },
      { spelling: C, cells: ['', '', ''] },
    ]);
    expect(list).toMatchObject({ warnings: [], leftOut: ['Sheet "Архив" was not read: it is hidden.'] });
  });

  it('is read from a web page that is named .xls', async () => {
    const page =
      '<html><table><tr><td>Артикул</td><td>Закупка</td></tr><tr><td>0004212112</td><td>1,50</td></tr></table>';
    expect((await read(encode(page, 'windows-1251'))).entries).toMatchObject([
      { spelling: '0004212112', facts: { cost: 1.5 } },
    ]);
  });
});

describe('a workbook of several sheets', () => {
  const makes = () =>
    workbook({
      Cover: [['Прайс 2026'], ['Доставка от 3000 рублей']],
      VAG: [
        ['Артикул', 'Закупка'],
        [A, 900],
        [B, 800],
        ['нет', 1],
      ],
      BMW: [
        ['Склад', 'закупка', 'OEM'],
        ['Юг', 700, C],
        ['Юг', 600, A],
      ],
      Contacts: [
        ['Отдел', 'Телефон'],
        ['Продажи', '8-495-000-00-00'],
      ],
    });

  it('gives the numbers of each, and says what was left out', async () => {
    const list = await read(await makes());
    expect(list).toMatchObject({
      columns: ['Закупка', 'Склад'],
      entries: [
        { spelling: A, cells: ['900', ''], facts: { cost: 900 }, repeats: [{ facts: { cost: 600 } }] },
        { spelling: B, cells: ['800', ''] },
        { spelling: C, cells: ['700', 'Юг'], facts: { cost: 700 } },
      ],
      duplicates: [{ sheet: 'BMW', line: 3, repeats: { sheet: 'VAG', line: 2 } }],
      sheets: [
        { name: 'VAG', entries: 2 },
        { name: 'BMW', entries: 1, recognised: { number: { letter: 'C' } } },
      ],
    });
    expect(list.leftOut).toEqual([
      'Sheet "Cover" was not read: it has no column of part numbers.',
      'Sheet "Contacts" was not read: it has no column of part numbers.',
      'Not searched: sheet "VAG", line 4, "нет": This is text, not a part number.',
      '1 row repeats an earlier one. Each part is measured once, and its best row counts.',
    ]);
  });

  it.each(['bmw', '3'])('is narrowed to the sheet %s', async (sheet) => {
    const list = await read(await makes(), { sheet });
    expect(list.entries).toMatchObject([{ spelling: C }, { spelling: A }]);
    expect(list.leftOut).toContain('Sheet "VAG" was not read: another sheet was chosen.');
  });

  it('lists its sheets for a name that it lacks', async () => {
    await expect(read(await makes(), { sheet: 'Audi' })).rejects.toMatchObject(refusal(/"Audi".*"Cover", "VAG"/));
    await expect(read(A, { sheet: 'Audi' })).rejects.toMatchObject(refusal(/leave out --sheet/));
  });

  it('leaves out a sheet that lacks the named column', async () => {
    const list = await read(await makes(), 'OEM');
    expect(list.entries).toHaveLength(2);
    expect(list.leftOut).toContain('Sheet "VAG" was not read: it has no part numbers in the chosen column.');
  });

  it('asks about its main sheet, and names a lesser one that is unclear', async () => {
    const [clear, unclear] = [
      [['Артикул'], [A]],
      [
        ['Артикул', 'OEM'],
        [B, C],
      ],
    ];
    await expect(read(await workbook({ unclear, clear }))).rejects.toMatchObject(refusal(/sheet "unclear"/));
    const bytes = await workbook({ clear, unclear });
    expect(await spellings(bytes)).toEqual([A]);
    expect((await read(bytes)).leftOut).toEqual([expect.stringMatching(/"unclear".*not clear/)]);
  });
});

it('a dry run is told what was recognised, and what must be chosen', async () => {
  const list = await read(`Бренд;Артикул;Цена;Остаток\nVAG;${A};900;1`);
  expect(describeReading(list).map((line) => render(line, 'en'))).toEqual([
    'Columns: part number in B "Артикул", brand in A "Бренд", stock in D "Остаток".',
    'No cost is read, as the headers do not make it plain. Choose with --cost: C "Цена" (900).',
    'No own price is read, as the headers do not make it plain. Choose with --own-price: C "Цена" (900).',
  ]);
});
