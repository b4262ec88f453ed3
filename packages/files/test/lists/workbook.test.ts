import { describe, expect, it } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import { rawWorkbook, read, refusal, spellings, zip } from './samples.ts';

const ODS_CELLS = '<table:table-cell office:value-type="float" table:number-columns-repeated="999"/>';

const numberCell = (value: number, format?: string) =>
  writeXlsx([['Артикул'], [{ value, type: Number, format }]]).toBuffer();

const linked = (range: string) =>
  rawWorkbook(
    `<row><c><v>51117294477</v></c></row></x:sheetData><hyperlinks><hyperlink ref="${range}"/></hyperlinks><x:sheetData>`,
  );

function linkedInBinary() {
  const record = Buffer.concat([
    Buffer.from([0xee, 0x03, 16]),
    Buffer.from(Uint32Array.of(0, 1_048_575, 0, 16_383).buffer),
  ]);
  return zip({ '[Content_Types].xml': '', 'xl/worksheets/sheet1.bin': record });
}

describe('a zip', () => {
  it('is read as the one list in it, whatever came with that', async () => {
    const clutter = { 'Прайс/': '', '__MACOSX/._list.csv': 'x', 'readme.txt': 'Цены с НДС', 'Thumbs.db': '' };
    expect(await spellings(zip({ ...clutter, 'Прайс/list.csv': '06E103404' }))).toEqual(['06E103404']);
    expect(await spellings(zip({ 'list.xlsx': await numberCell(51117294477) }))).toEqual(['51117294477']);
  });
});

describe('a workbook', () => {
  it('is read with a link over a thousand rows', async () => {
    expect(await spellings(linked('A1:F1000'))).toEqual(['51117294477']);
  });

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
    [zip({ 'a.csv': '06E103404', 'b.csv': '06E103405' }), /several files: a.csv, b.csv/],
    [zip({ 'list.zip': zip({ 'list.csv': '06E103404' }) }), /another archive/],
    [zip({ 'list.pdf': '%PDF-1.7' }), /PDF/],
    [linked('A1:XFD1048576'), /link that covers/],
    [linkedInBinary(), /link that covers/],
  ])('is refused with the cause in case %#', async (bytes, message) => {
    await expect(read(bytes)).rejects.toMatchObject(refusal(message));
  });
});
