import { InputError, normaliseArticulum } from '@zamer/domain';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import { encode, rawWorkbook, read } from './samples.ts';

const RUNS = { seed: 3, numRuns: 300 };

const partNumber = fc.oneof(
  ...[/^\d{10}$/, /^0\d[A-Z]\d{6}[A-Z]?$/, /^A\d{10}$/, /^\d{5}-\d\d[A-Z]\d\d$/, /^LR\d{6}$/].map((shape) =>
    fc.stringMatching(shape),
  ),
);
const remark = fc
  .array(fc.constantFrom('фара', 'левая', 'Bosch', 'OEM', ',', ';', '"', '|', ' ', '\n'), { maxLength: 6 })
  .map((pieces) => `Деталь ${pieces.join('')}`.trim());
const price = fc.stringMatching(/^[1-9]\d{2,5}(?:,\d\d)?$/);

const table = fc
  .record({
    rows: fc.uniqueArray(fc.tuple(partNumber, remark, price), {
      minLength: 1,
      selector: ([number]) => normaliseArticulum(number),
    }),
    order: fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
    header: fc.constantFrom([], [['Артикул', 'Название', 'Цена, руб.']], [['Part No.', 'Name', 'Price']]),
    title: fc.constantFrom([], [['Остатки на 01.02.2026']]),
  })
  .map(({ rows, order, header, title }) => ({
    grid: [...title, ...[...header, ...rows].map((row) => order.map((column) => row[column]))],
    entries: rows.map((row) => ({ spelling: row[0], cells: order.filter(Boolean).map((column) => row[column]) })),
  }));

describe('for any input, the list reader', () => {
  it('gives the same entries however a table is saved as text', async () => {
    const saving = fc.record({
      delimiter: fc.constantFrom(',', ';', '\t', '|'),
      record_delimiter: fc.constantFrom('\n', '\r\n', '\r'),
      quoted: fc.boolean(),
      quoted_match: fc.constant('\n'),
    });
    const encoding = fc.constantFrom('utf-8', 'utf-16le', 'utf-16be', 'windows-1251');
    const property = fc.asyncProperty(table, saving, encoding, async ({ grid, entries }, options, name) => {
      expect(await read(encode(stringify(grid, { ...options, bom: name.startsWith('utf-16') }), name))).toMatchObject({
        entries,
        rejected: [],
      });
    });
    await fc.assert(property, RUNS);
  });

  it('gives the same entries from a workbook', async () => {
    const property = fc.asyncProperty(table, async ({ grid, entries }) => {
      expect(await read(await writeXlsx(grid).toBuffer())).toMatchObject({ entries, rejected: [] });
    });
    await fc.assert(property, { ...RUNS, numRuns: 25 });
  });

  it('accounts for every row once', async () => {
    const value = fc.oneof(partNumber, fc.constantFrom('06E103404', '06e 103 404', '2,2101E+11', 'TAYCANGTS', 'нет'));
    const property = fc.asyncProperty(fc.array(value, { minLength: 1 }), async (values) => {
      const { entries, duplicates, rejected } = await read(['Артикул', ...values].join('\n'));
      const noted = new Set([...duplicates, ...rejected].map(({ line }) => line));
      expect(entries.map(({ spelling }) => spelling)).toEqual(values.filter((_, at) => !noted.has(at + 2)));
      expect(new Set(entries.map(({ spelling }) => normaliseArticulum(spelling))).size).toBe(entries.length);
    });
    await fc.assert(property, RUNS);
  });

  it('returns a sound list or an InputError', async () => {
    const workbook = rawWorkbook('<row><c><v>51117294477</v></c></row>');
    const damaged = fc
      .tuple(fc.nat(workbook.length - 1), fc.nat(255))
      .map(([at, byte]) => Uint8Array.from(workbook).with(at, byte));
    const piece = fc.oneof(
      partNumber,
      fc.constantFrom('\n', '\n', ';', ',', '"', '\0', '#', 'Артикул', 'Цена', 'ʰ'),
      fc.string(),
    );
    const noise = fc.oneof(
      fc.uint8Array(),
      damaged,
      fc.array(piece, { size: 'medium' }).map((pieces) => pieces.join('')),
    );
    const property = fc.asyncProperty(noise, async (content) => {
      const list = await read(content).catch((error) =>
        error instanceof InputError ? undefined : Promise.reject(error),
      );
      const { entries = [], columns = [] } = list ?? {};
      expect(new Set(columns.filter(Boolean)).size).toBe(columns.length);
      for (const { spelling, cells } of entries) {
        expect(normaliseArticulum(spelling)).not.toBe('');
        expect(cells).toHaveLength(columns.length);
        expect(spelling + cells.join('')).not.toContain('\0');
      }
    });
    await fc.assert(property, { ...RUNS, numRuns: 600 });
  });
});
