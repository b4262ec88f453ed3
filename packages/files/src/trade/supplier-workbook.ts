/** The file that the dealer sends to a supplier. It holds only what that supplier's own list said, and the quantities. */
import { invoicedFor, invoiceOf, type SupplierLine } from '@zamer/domain';
import { type Language, message, render } from '@zamer/messages';
import type { Column } from '../reports/columns.ts';
import { clip, dayText, moscowTimeText } from '../reports/figures.ts';
import { Table } from '../reports/xlsx/table.ts';
import { workbookOf } from './one-sheet.ts';

export interface SupplierOrder {
  supplier: string;
  lines: readonly SupplierLine[];
  /** ISO 8601. */
  date: string;
}

type Header = 'number' | 'brand' | 'name' | 'quantity' | 'price' | 'sum' | 'currency';

const column = (
  header: Header,
  kind: Column<SupplierLine>['kind'],
  width: number,
  value: Column<SupplierLine>['value'],
): Column<SupplierLine> => ({ header: message(`order.column.${header}`), kind, width, value });

const COLUMNS = [
  column('number', 'code', 22, (line) => line.spelling),
  column('brand', 'text', 18, (line) => line.listedAs.brand),
  column('name', 'text', 44, (line) => line.listedAs.name),
  column('quantity', 'count', 18, (line) => line.quantity),
  column('price', 'invoiced', 14, (line) => line.price),
  column('sum', 'invoiced', 16, invoicedFor),
  column('currency', 'text', 12, (line) => line.currency),
];

export function supplierWorkbook({ supplier, lines, date }: SupplierOrder, lang: Language): AsyncGenerator<Uint8Array> {
  // Above the header, so that a supplier's program that reads the rows finds no total among them.
  const total = invoiceOf(lines)
    .map((sum) => render(message('order.sum', sum), lang))
    .join(' + ');
  const value = render(message('order.caption', { supplier, date: dayText(date, lang), n: lines.length, total }), lang);
  return workbookOf(lang, async (book) => {
    const table = new Table(book, 'order', COLUMNS, { printed: true, captions: [{ value, style: 'paragraph' }] });
    for (const line of lines) await table.add(line);
    return table;
  });
}

/** One for each order, good on any system, and different even where the case of letters is not told apart. */
export function workbookNames(orders: readonly Omit<SupplierOrder, 'lines'>[]): string[] {
  const taken = new Set<string>();
  return orders.map(({ supplier, date }) => {
    const words = clip(supplier, 60).match(/[\p{L}\p{N}]+/gu) ?? [];
    const stem = ['order', moscowTimeText(date).slice(0, 10), ...words].join('-');
    let name = stem;
    for (let n = 2; taken.has(name.toLowerCase()); n++) name = `${stem}-${n}`;
    taken.add(name.toLowerCase());
    return `${name}.xlsx`;
  });
}
