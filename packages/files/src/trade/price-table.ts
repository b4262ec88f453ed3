/** New prices for 1C or Excel. */
import type { PriceTable } from '@zamer/domain';
import { type Language, message, render } from '@zamer/messages';
import type { Column } from '../reports/columns.ts';
import { programLines } from '../reports/prices.ts';
import { Table } from '../reports/xlsx/table.ts';
import { priceReasonText } from './json.ts';
import { workbookOf } from './one-sheet.ts';

export const PRICE_TABLE_FORMATS = ['xlsx', 'csv'] as const;

export type PriceTableFormat = (typeof PRICE_TABLE_FORMATS)[number];

type Row = PriceTable['rows'][number];

function columnsOf({ columns, rows }: PriceTable): Column<Row>[] {
  const id: Column<Row> = { header: message('reprice.column.id'), kind: 'code', width: 20, value: (row) => row.id };
  const own = columns.map((header, at): Column<Row> => ({
    header,
    kind: 'cell',
    width: rows.reduce((width, { cells }) => Math.max(width, Math.min(cells[at]!.length + 2, 40)), 14),
    value: ({ cells }) => cells[at] || null,
  }));
  return [
    { header: message('order.column.number'), kind: 'code', width: 20, value: (row) => row.articulum },
    ...own,
    ...(rows.some((row) => row.id !== null) ? [id] : []),
    { header: message('reprice.column.oldPrice'), kind: 'money', width: 16, value: (row) => row.oldPrice },
    { header: message('reprice.column.newPrice'), kind: 'money', width: 16, value: (row) => row.newPrice },
    {
      header: message('reprice.column.reason'),
      kind: 'text',
      width: 56,
      value: (row, lang) => render(priceReasonText(row), lang),
    },
  ];
}

/** The CSV is for programs, so its codes stand bare, though Excel would take the zeros off them. */
export async function* priceTable(
  prices: PriceTable,
  format: PriceTableFormat,
  lang: Language,
): AsyncGenerator<Uint8Array | string> {
  const columns = columnsOf(prices);
  if (format === 'csv') {
    yield `\ufeff${programLines([columns.map(({ header }) => render(header, lang))])}`;
    yield programLines(prices.rows.map((row) => columns.map(({ value }) => value(row, lang))));
    return;
  }
  yield* workbookOf(lang, async (book) => {
    const table = new Table(book, 'prices', columns);
    for (const row of prices.rows) await table.add(row);
    return table;
  });
}
