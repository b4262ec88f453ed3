import { describe, expect, it } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import { rawWorkbook, read, refusal, spellings, zip } from './samples.ts';

const ODS_CELLS = '<table:table-cell office:value-type="float" table:number-columns-repeated="999"/>';

const numberCell = (value: number, format?: string) =>
  writeXlsx([['Артикул'], [{ value, type: Number, format }]]).toBuffer();

describe('a workbook', () => {
  it('gives its cells as text, and its row numbers as lines', async () => {
    const day = { value: new Date('2026-02-01T00:00:00Z'), format: 'dd.mm.yyyy' };
    const rows = [
      ['Прайс'],
      [],
      ['Бренд', 'Артикул', 'Цена', 'Дата'],
      ['A & <B>', '06E103404', 0.1 + 0.2, day],
      ['A & <B>', '06e103404'],
    ];
    expect(await read(await writeXlsx(rows).toBuffer())).toMatchObject({
      columns: ['Бренд', 'Цена', 'Дата'],
      entries: [{ spelling: '06E103404', cells: ['A & <B>', '0.3', '2026-02-01'] }],
      duplicates: [{ line: 5 }],
    });
  });

  it.each([
    [123456789012345, undefined, '123456789012345'],
    [4212112, '0000000000', '0004212112'],
    [1720111080, '00000\\-00000', '17201-11080'],
    [4212112, '"A"000\\ 000\\ 00\\ 00', 'A000 421 21 12'],
    [1720111080, '#####-#####', '17201-11080'],
    [4212112, '000000000#', '0004212112'],
    [4212112, '"000"General', '0004212112'],
    [4212112, '\\0\\0\\0#', '0004212112'],
    [51117294477, '0" шт"', '51117294477'],
    [51117294477, '00000', '51117294477'],
    [51117294477, '#,##0.00', '51117294477'],
    [51117294477, '0.00E+00', '51117294477'],
  ])('reads the number %d in format %s as %s', async (value, format, spelling) => {
    expect(await spellings(await numberCell(value, format))).toEqual([spelling]);
  });

  it.each([
    [1234567890123450000, undefined, /scientific/],
    [5e101, undefined, /scientific/],
    [221010000000, '0.00E+00', /scientific/],
    [46054, 'd-mmm', /date/],
  ])('rejects the number %d in format %s', async (value, format, reason) => {
    expect((await read(await numberCell(value, format))).rejected).toMatchObject([
      { reason: expect.stringMatching(reason) },
    ]);
  });

  it('passes over a cover with a telephone and a tax number', async () => {
    const sheets = [{ data: [['Телефон', '8-495-000-00-00'], ['ИНН 7700000000']] }, { data: [['06E103404']] }];
    expect(await read(await writeXlsx(sheets).toBuffer())).toMatchObject({
      entries: [{ spelling: '06E103404' }],
      warnings: [],
    });
  });

  it('reads inline text, formulas and cells without addresses', async () => {
    const cells = [
      '<x:c t="inlineStr"><x:is><x:r><x:t>06E</x:t></x:r><x:r><x:t>103404_x0000_</x:t></x:r></x:is></x:c>',
      '<x:c t="str"><x:f>B1</x:f><x:v>LR026141</x:v></x:c>',
      '<x:c><x:v>5.1117294477E10</x:v></x:c>',
      '<x:c><x:f>B2</x:f></x:c>',
      '<x:c t="e"><x:v>#REF!</x:v></x:c>',
    ];
    expect(await read(rawWorkbook(cells.map((cell) => `<x:row>${cell}</x:row>`).join('')))).toMatchObject({
      entries: [{ spelling: '06E103404' }, { spelling: 'LR026141' }, { spelling: '51117294477' }],
      rejected: [{ line: 4, value: '=B2' }, { line: 5 }],
    });
  });

  it('is read where its own index says that its parts are', async () => {
    const bytes = rawWorkbook('<row><c><v>51117294477</v></c></row>', 'visible', 'book/main.xml');
    expect(await spellings(bytes)).toEqual(['51117294477']);
  });

  it('does not read a hidden sheet', async () => {
    const bytes = rawWorkbook('<row><c><v>51117294477</v></c></row>', 'hidden');
    await expect(read(bytes)).rejects.toMatchObject(refusal(/empty/));
  });

  it.each([
    [2 ** 31, /unpacks to more than 256 MB/],
    [100, /damaged/],
  ])('is refused as a zip bomb when a large part claims %d bytes', async (claimed, message) => {
    const bytes = rawWorkbook(' '.repeat(1_000_000));
    bytes.writeUInt32LE(claimed, bytes.indexOf('PK\x01\x02') + 24);
    await expect(read(bytes)).rejects.toMatchObject(refusal(message));
  });

  it.each([
    [
      rawWorkbook(
        Array.from({ length: 1300 }, (_, at) => `<row r="${at + 1}"><c r="XFD${at + 1}"><v>1</v></c></row>`).join(''),
      ),
      /20,000,000 cells/,
    ],
    [rawWorkbook('<row><c t="s"><v>7</v></c></row>'), /damaged.*sheet "One"/],
    [rawWorkbook('').subarray(0, 200), /damaged/],
    [zip({ 'content.xml': `<table:table-row table:number-rows-repeated="999999">${ODS_CELLS}` }), /20,000,000 cells/],
    [zip({ 'word/document.xml': '' }), /Word/],
    [zip({ 'list.csv': '06E103404' }), /Unpack/],
  ])('is refused with the cause in case %#', async (bytes, message) => {
    await expect(read(bytes)).rejects.toMatchObject(refusal(message));
  });
});
