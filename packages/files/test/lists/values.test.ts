import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { readListFile } from '../../src/lists/index.ts';
import { read } from './samples.ts';

const REAL_LIST = fileURLToPath(new URL('../../../../../shared/articulums/real-list.txt', import.meta.url));
const readValue = (value: string) => read(`sep=;\nАртикул\n${value}`);

describe('a value', () => {
  it.each([
    '0004212112',
    '06E103404',
    '5E0941015',
    '06E 109 465',
    'W 712/75',
    '09.9772.11',
    'А0004212112',
    'Д-245-1005',
    '2108-3501080',
  ])('%s is accepted as written', async (spelling) => {
    expect(await readValue(spelling)).toMatchObject({ entries: [{ spelling }], rejected: [], warnings: [] });
  });

  it.each([
    ['2,2101E+11', /scientific/],
    ['2.2101e11', /scientific/],
    ['1E+11', /scientific/],
    ['01.02.2026', /date/],
    ['12.янв', /date/],
    ['#N/A', /placeholder/],
    ['#ЗНАЧ!', /placeholder/],
    ['Total', /total/],
    ['=A1&B1', /formula/],
    ['1 500,50', /amount/],
    ['Тормоза', /text/],
    ['Клапан 06E103404 F', /words/],
    ['Крыло W212 A2128800118', /words/],
    ['Клапан 06E103404, прокладка 06E103405', /words/],
    ['Заказ 1234567', /words/],
    ['Итого 1234567', /total/],
    ['Стр. 1', /page/],
    ['3 шт.', /count/],
    ['?0004212112', /lost/],
    ['06E103404, 06E103405', /several/],
    ['-', /no letter or digit/],
    ['A1'.repeat(21), /longer/],
  ])('%s is rejected with its line and cause', async (value, reason) => {
    expect(await readValue(value)).toMatchObject({
      entries: [],
      rejected: [{ line: 3, value, reason: expect.stringMatching(reason) }],
    });
  });

  it.each([
    ['BRABUSAMG', /no digit/],
    ['OC90', /short/],
    ['221010000000', /rounded/],
    ['LR026141LR026142', /run together/],
    ['VAG 7L6413031', /brand/],
    ['MANN-FILTER W 712/75', /brand/],
    ['51117294477 (BMW)', /brand/],
    ['VAG/7L6413031', /brand/],
    ['51 117 294 477,00', /Read as 51 117 294 477,/],
    ['Клапан обратный, 06E103404', /Read as 06E103404,/],
    ['Крыло Lexus (53801-60E20)', /Read as 53801-60E20,/],
    ['0004212112 - колодки', /Read as 0004212112,/],
    ['КАМАЗ 740.1003010', /Read as 740.1003010,/],
    ['Unheard 7L6413031', /Read as 7L6413031,/],
    ['06E103404 - 2 шт.', /Read as 06E103404,/],
    ['1 06E103404', /row number/],
    ['06E103404 1500', /price/],
    ['<b>LR026141</b>', /characters/],
    ['51117294477.0', /Read as 51117294477,/],
  ])('%s is accepted with a warning', async (value, reason) => {
    expect(await readValue(value)).toMatchObject({
      entries: [{}],
      warnings: [{ line: 3, value, reason: expect.stringMatching(reason) }],
    });
  });
});

describe('a list', () => {
  it('merges spellings of one number under the first', async () => {
    expect(await read('a 008 096 50 99\nА0080965099\nA-0080965099')).toMatchObject({
      entries: [{ spelling: 'a 008 096 50 99' }],
      duplicates: [
        { line: 2, value: 'А0080965099' },
        { line: 3, value: 'A-0080965099' },
      ],
    });
  });

  it('keeps a number with and without its A or zeros, and warns', async () => {
    const list = await read('0080965099\nA0080965099\n0445010646\n445010646');
    expect(list.entries).toHaveLength(4);
    expect(list.warnings).toMatchObject([
      { line: 1, reason: expect.stringMatching(/Line 2.*Mercedes/) },
      { line: 4, reason: expect.stringMatching(/Line 3.*zeros/) },
    ]);
  });

  it('is returned when all its values are rejected', async () => {
    expect(await read('2,2101E+11\n1,00097E+11')).toMatchObject({ entries: [], rejected: [{ line: 1 }, { line: 2 }] });
  });

  it.skipIf(!existsSync(REAL_LIST))("is read as counted from a dealer's real file in ../shared", async () => {
    const { entries, duplicates, rejected } = await readListFile(REAL_LIST);
    expect([entries.length, duplicates.length, rejected.length]).toEqual([28_669, 27, 116]);
  });
});
