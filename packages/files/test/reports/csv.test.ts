import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readList } from '../../src/lists/index.ts';
import { articulum, everyOutcome, item, listing, report, written } from './sample.ts';

const rowsOf = async (source, options = {}) =>
  parse(await written(source, 'csv', options), { bom: true, delimiter: ';', columns: true });

const withCell = (cell, header = 'Own') => report([articulum('A1', [], { cells: [cell] })], { columns: [header] });

describe('the CSV report', () => {
  it('has a BOM, semicolons, Windows line ends and decimal commas', async () => {
    const text = (await written(report(everyOutcome()), 'csv', { lang: 'ru' })).toString();
    const [first] = await rowsOf(report(everyOutcome()));

    expect(text).toMatch(/^\ufeffАртикул;Итог;[^\n]*\r\n/);
    expect(first).toMatchObject({ 'Minimum, ₽': '9500,5', 'Views a day': '12,35', 'Views gained': '' });
  });

  it.each(['0004212112', '06E103404', '11427512300123', '12-05', '1.2', 'MAR1', '0 986 452 041'])(
    'keeps Excel from converting the part number %s',
    async (number) => {
      expect(await rowsOf(report([articulum(number)]))).toMatchObject([{ 'Part number': `="${number}"` }]);
    },
  );

  it.each(['en', 'ru'])('words every outcome differently in %s', async (lang) => {
    const rows = await rowsOf(report(everyOutcome()), { lang });

    expect(new Set(rows.map((row) => Object.values(row)[1])).size).toBe(7);
  });

  it('gives 0 offers for an empty search, and no count for one that failed or waits', async () => {
    const rows = await rowsOf(report(everyOutcome()));

    expect(rows.map((row) => row.Offers)).toEqual(['3', '1', '0', '0', '', '', '3']);
  });

  it("keeps its first twenty columns and the user's in their places, and never repeats a header of theirs", async () => {
    const [row] = await rowsOf(withCell('Kazan', 'Region'));

    expect(Object.keys(row).slice(0, 22).join(';')).toBe(
      'Part number;Outcome;Offers;Sellers;Minimum, ₽;Lower quartile, ₽;Median, ₽;Upper quartile, ₽;Maximum, ₽;' +
        'Views a day;Views gained;Views in all;Notes;Cheapest offer;Listings found;Unverified offers;' +
        'Previous minimum, ₽;Previous median, ₽;Offers appeared;Offers gone;Region;Observed (Moscow)',
    );
    expect(row).toMatchObject({ Region: 'Kazan', 'Region (Zamer)': 'All of Russia (/all/zapchasti_i_aksessuary)' });
  });

  it('says when a row was observed, what is confirmed, what demand covers and what was left out', async () => {
    const moving = { viewsPerDay: 4, viewsSince: '2026-03-01T06:00:00.000Z' };
    const row = articulum('A1', [listing('1', 900, { confirmed: false }), listing('2', 5000, moving)]);
    const [first, second] = await rowsOf(report([row, row], { leftOut: ['Row 4', 'Sheet "Old"'] }));

    expect(first).toMatchObject({
      'Observed (Moscow)': '2026-03-03 00:30',
      'Minimum, ₽': '900',
      'Confirmed minimum, ₽': '5000',
      'Minimum is confirmed': 'No',
      Notes: 'The minimum is not confirmed. Demand covers 1 of 2 offers',
      'Offers that demand covers': '1',
      'Demand from (Moscow)': '2026-03-01 09:00',
      'Demand to (Moscow)': '2026-03-03 00:30',
    });
    expect(first['Left out of the list']).toMatch(/Row 4.*Sheet "Old"/);
    expect(second['Left out of the list']).toBe('');
  });

  it("words a failure, a date and a count in the reader's language", async () => {
    const failure = { failure: 'attempt_limit: no answer', failureDetail: 'нет ответа' };
    const row = articulum('A1', [], { ...failure, observedAgain: false, belowMinPrice: 22, belowMinPriceFrom: 1200 });
    const [{ Примечания }] = await rowsOf(report([row]), { lang: 'ru' });

    expect(Примечания).toMatch(
      /^Ошибка: все попытки исчерпаны: нет ответа.* с 03\.03\.2026.* 22 объявления, от 1\s200 ₽$/,
    );
  });

  it.each(['en', 'ru'])(
    "can be read back in %s as a list, with no figure of ours taken for the user's",
    async (lang) => {
      const rows = ['A2128201234', '0004212112'].map((number) =>
        articulum(number, [listing('1', 9000)], {
          cost: 5000,
          ownPrice: 8000,
          aftermarketPrice: 412_500,
          cells: ['5000'],
        }),
      );
      const list = await readList(await written(report(rows, { columns: ['Закупка'] }), 'csv', { lang }), {
        name: 'report.csv',
      });

      expect(list.entries.map(({ facts }) => facts)).toEqual([{ cost: 5000 }, { cost: 5000 }]);
    },
  );

  it('marks demo data, a cancelled run, unverified prices and fallen counters', async () => {
    const row = articulum('A1', [], { offers: 4, unverifiedOffers: 2, fallenCounters: 1 });
    const [{ Notes }] = await rowsOf(report([row], { demo: true, status: 'cancelled' }));

    expect(Notes).toMatch(/Demo data.*cancelled.*Unverified prices: 2 of 4.*counters that fell: 1/);
  });

  it.each([
    ['1500.50', '1500,50'],
    ['1 200,00', '1200,00'],
    ['-3', '-3'],
    ['007', '="007"'],
    ['Диск; "тормозной"', 'Диск; "тормозной"'],
    ['=1+1', "'=1+1"],
    ['\t@SUM(A1)', "' @SUM(A1)"],
    ['1"&A1&"', '1"&A1&"'],
  ])("writes the user's cell %j as %j", async (cell, expected) => {
    expect(await rowsOf(withCell(cell))).toMatchObject([{ Own: expected }]);
  });

  it('lets no text start a formula, whichever separator a spreadsheet expects', async () => {
    const text = fc.string({ unit: fc.constantFrom(...'=+-@",;\t\r\n 1A('.split('')), maxLength: 8 });
    const harmless = /^(?:[^=+\-@]|$|="[^"]*"$|-\d+(?:,\d+)?$)/;

    await fc.assert(
      fc.asyncProperty(text, text, async (cell, header) => {
        const csv = (await written(withCell(cell, header), 'csv')).toString();
        for (const field of parse(csv, { bom: true, delimiter: ';' }).flat()) expect(field).toMatch(harmless);
        expect(csv).not.toMatch(/[,\t\r\n]"*[=+\-@]/);
      }),
      { seed: 6, numRuns: 300 },
    );
  });

  it('lists the listings of a run of ids', async () => {
    const items = [item('4200000001', { title: '=1+1', viewsPerDay: 2.5 }), item('2', { cardStatus: 'unavailable' })];

    expect(await rowsOf(report([], { items }))).toMatchObject([
      { 'Listing id': '="4200000001"', Title: "'=1+1", 'Views a day': '2,5', 'Read at (Moscow)': '2026-03-03 00:30' },
      { Card: 'Removed' },
    ]);
  });

  it("keeps the summary's header when the filters leave nothing", async () => {
    const csv = await written(report(everyOutcome(), { items: [item('9')] }), 'csv', { minOffers: 99 });

    expect(csv.toString()).toMatch(/^\ufeffPart number;[^\n]*\n$/);
  });
});
