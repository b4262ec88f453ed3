import { crc32 } from 'node:zlib';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { cityOf } from '../../src/reports/city.ts';
import { Selection } from '../../src/reports/selection.ts';
import { xlsxReport } from '../../src/reports/xlsx/report.ts';
import { columnLetters } from '../../src/reports/xlsx/xml.ts';
import {
  articulum,
  everyOutcome,
  item,
  listing,
  manyArticulums,
  rejected,
  report,
  sheetsOf,
  urlOf,
  written,
} from './sample.ts';

const xmlOf = (bytes, path) => strFromU8(unzipSync(bytes)[`xl/worksheets/${path}`]);

async function withLimits(source, limits) {
  const selection = new Selection(source, {});
  const chunks = [];
  for await (const chunk of xlsxReport(selection, limits)) chunks.push(chunk);
  return { bytes: Buffer.concat(chunks), notes: selection.notes };
}

describe('the workbook', () => {
  it('has numbers as numbers, codes as text, and the cheapest offer first', async () => {
    const rows = everyOutcome();
    rows[0].cells = ['1500,50', '007'];
    const sheets = await sheetsOf(await written(report(rows, { columns: ['Cost', 'Shelf'] }), 'xlsx'));

    expect(Object.keys(sheets)).toEqual(['Summary', 'Offers', 'Rejected', 'About', 'What to buy', 'Rivals']);
    expect(sheets.Summary[0]).toMatchObject({
      'Part number': '0004212112',
      Offers: 3,
      'Minimum, ₽': 9500.5,
      'Views gained': null,
      Cost: 1500.5,
      Shelf: '007',
    });
    expect(new Set(sheets.Summary.map((row) => row.Outcome)).size).toBe(7);
    expect(sheets.Offers[0]).toMatchObject({ 'Listing id': '101', 'Price a piece, ₽': 9500.5, Notes: null });
    expect(Math.abs(sheets.Offers[0]['Read at (Moscow)'] - Date.UTC(2026, 2, 3, 0, 30))).toBeLessThan(1000);
    expect(sheets.Offers[3]).toMatchObject({ 'Part number': '06E103404', Notes: 'Unverified price' });
    expect(sheets.Rejected[0]).toMatchObject({ 'Listing id': '104', Reason: 'Used or damaged', Evidence: 'б/у' });
  });

  it('keeps the columns of listings in their places, and then says when, how sure and whose', async () => {
    const own = { own: true, confirmed: false, grounds: 'Says nothing', availability: 'to_order', sellerId: '007' };
    const listings = [listing('1', 5, { ...own, location: 'Московская обл., Химки' }), rejected('2', 5)];
    const gone = [{ itemId: '5', url: urlOf('5'), title: 'Фара', price: 9900 }];
    const source = report([articulum('A1', listings, { gone, name: 'Фара', stock: 4 })]);
    const { Offers, Rejected, Gone, Summary } = await sheetsOf(await written(source, 'xlsx'));

    expect([Offers, Rejected, Gone].map(([row]) => Object.keys(row).indexOf('Link'))).toEqual([17, 10, 4]);
    for (const [row] of [Offers, Rejected, Gone, Summary]) expect(row['Observed (Moscow)']).toBeInstanceOf(Date);
    expect(Offers[0]).toMatchObject({
      Confirmed: 'No',
      'Why confirmed or not': 'Says nothing',
      'Stock or order': 'To order',
      Yours: 'Yes',
      'Seller id': '007',
      City: 'Химки',
      'Your name for the part': 'Фара',
      'Your stock': 4,
    });
  });

  it.each([
    [{ leftOut: ['Row 4'] }, { Subject: 'Left out of the list', Details: 'Row 4' }],
    [{ region: '/kazan/zapchasti' }, { Subject: 'Region', Details: '/kazan/zapchasti' }],
    [
      { kind: 'check', name: 'A1' },
      { Subject: 'Check', Details: '7: A1' },
    ],
    [
      { id: 'parts', name: '' },
      { Subject: 'Report', Details: expect.stringContaining('as of 2 Mar 2026, 12:00') },
    ],
  ])('says of %j what it is', async (run, line) => {
    expect((await sheetsOf(await written(report([], run), 'xlsx'))).About).toContainEqual(line);
  });

  it('freezes and filters its header, and links to the cheapest offer', async () => {
    const bytes = await written(report(everyOutcome()), 'xlsx');
    const summary = xmlOf(bytes, 'sheet1.xml');

    expect(summary).toMatch(/<pane [^>]*ySplit="1"[^>]*state="frozen"/);
    expect(summary).toContain('<autoFilter ref="A1:BG8"/>');
    expect(summary).toContain('<hyperlink ref="N2" r:id="rId1"/>');
    expect(/Id="rId1"[^>]* Target="([^"]*)"/.exec(xmlOf(bytes, '_rels/sheet1.xml.rels'))[1]).toBe(urlOf('101'));
  });

  it('adds sheets for unjudged, gone and loose listings, in Russian', async () => {
    const gone = [{ itemId: '5', url: urlOf('5'), title: 'Фара', price: 9900 }];
    const source = report([articulum('A1', [listing('1', 5, { keep: null })], { gone })], {
      items: [item('9')],
      demo: true,
      status: 'running',
    });
    const sheets = await sheetsOf(await written(source, 'xlsx', { lang: 'ru' }));

    expect(sheets).toMatchObject({
      Предложения: [],
      'Ещё не проверенные': [{ 'Номер объявления': '1' }],
      Ушедшие: [{ 'Последняя цена, ₽': 9900 }],
      'Объявления по номерам': [{ 'Номер объявления': '9' }],
    });
    expect(sheets.Сводка[0].Примечания).toMatch(/Демо.*не закончен/);
  });

  it.each([
    ['a summary', report(everyOutcome()), { summaryOnly: true }, ['Summary', 'About', 'What to buy']],
    ['a run of ids', report([], { items: [item('9')] }), {}, ['Listings by id', 'About']],
    ['an empty run', report([]), {}, ['Summary', 'Offers', 'Rejected', 'About']],
  ])('has the sheets that %s needs', async (_, source, options, names) => {
    expect(Object.keys(await sheetsOf(await written(source, 'xlsx', options)))).toEqual(names);
  });

  it("keeps sellers' text as text that XML allows", async () => {
    const hostile = listing('1', 5, {
      title: '=1+1 <f>&"\0\v\ud83d\uffff 😀',
      sellerName: '_x0041_',
      url: 'file:///c:/a.exe',
    });
    const bytes = await written(report([articulum('A1', [hostile])]), 'xlsx');

    expect((await sheetsOf(bytes)).Offers[0].Title).toBe(`=1+1 <f>&"${'\ufffd'.repeat(4)} 😀`);
    expect(xmlOf(bytes, 'sheet2.xml')).toContain('_x005F_x0041_');
    expect(xmlOf(bytes, 'sheet2.xml')).not.toMatch(/<f>|<hyperlink/);
  });

  it("cuts a cell at Excel's limit, between characters, and says so", async () => {
    const source = report([articulum('A1', [listing('1', 5, { title: `a${'😀'.repeat(20_000)}` })])]);
    const sheets = await sheetsOf(await written(source, 'xlsx'));

    expect(sheets.Offers[0].Title).toBe(`a${'😀'.repeat(16_382)}…`);
    expect(JSON.stringify(sheets.About)).toContain('32,767 characters: 1');
  });

  it('continues on further sheets at the row limit, and says so', async () => {
    const { bytes, notes } = await withLimits(report(manyArticulums(4, 3)), { rows: 4, links: 99 });
    const sheets = await sheetsOf(bytes);

    expect(
      Object.entries(sheets)
        .map(([name, rows]) => `${name}: ${rows.length}`)
        .slice(0, 7),
    ).toEqual([
      'Summary: 3',
      'Summary 2: 1',
      'Offers: 3',
      'Offers 2: 1',
      'Rejected: 3',
      'Rejected 2: 3',
      'Rejected 3: 2',
    ]);
    expect(notes[2]).toContain('continues on "Rejected 2", "Rejected 3"');
    expect(sheets.About).toContainEqual({ Subject: 'Note', Details: notes[2] });
  });

  it('keeps addresses as text past the limit on links', async () => {
    const { bytes, notes } = await withLimits(report(manyArticulums(3, 1)), { rows: 99, links: 2 });

    expect(xmlOf(bytes, 'sheet1.xml').match(/<hyperlink /g)).toHaveLength(2);
    expect((await sheetsOf(bytes)).Summary[2]['Cheapest offer']).toBe(urlOf('4000000002'));
    expect(notes[0]).toContain('plain text');
  });

  it('joins sheets that were compressed in turns, with the right checksum', async () => {
    const bytes = await written(report(manyArticulums(100, 20)), 'xlsx');
    const rejected = unzipSync(bytes)['xl/worksheets/sheet3.xml'];
    // In the zip's directory, a file's checksum stands 30 bytes before its name.
    const recorded = bytes.readUInt32LE(bytes.lastIndexOf('xl/worksheets/sheet3.xml') - 30);

    expect(rejected.length).toBeGreaterThan(1_000_000);
    expect(strFromU8(rejected).match(/<row /g)).toHaveLength(1301);
    expect(recorded).toBe(crc32(rejected));
  });

  it.each([
    ['Москва, м. Тушинская', 'Москва'],
    ['Республика Татарстан, г. Казань, ул. Баумана, 5', 'Казань'],
    ['Краснодарский край, Сочи', 'Сочи'],
    ['Ростов-на-Дону', 'Ростов-на-Дону'],
    ['р-н Центральный', null],
  ])('finds the city in %j', (location, city) => {
    expect(cityOf(location)).toBe(city);
  });

  it('names columns past Z', () => {
    expect([0, 25, 26, 701, 702].map(columnLetters)).toEqual(['A', 'Z', 'AA', 'ZZ', 'AAA']);
  });
});
