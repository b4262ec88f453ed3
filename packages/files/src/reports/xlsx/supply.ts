import { type ArticulumSummary, type SupplierOffer, viewsForScore } from '@zamer/domain';
import { type Column, figure, text } from '../columns.ts';
import { isBestOffer } from '../costs.ts';
import { ARTICULUM, COST_SOURCE, figureColumn } from '../summary-columns.ts';
import { yesOrNo } from '../words.ts';
import { cellsOf } from './cells.ts';
import type { Cell } from './sheet.ts';
import { type Book, Table } from './table.ts';

export const suppliersTable = (book: Book) =>
  new Table<{ part: ArticulumSummary; offer: SupplierOffer }>(book, 'suppliers', [
    text('articulum', 'code', 20, ({ part }) => part.articulum),
    text('supplier', 'text', 24, ({ offer }) => offer.supplier),
    text('best', 'text', 10, ({ part, offer }, lang) => (isBestOffer(offer, part) ? yesOrNo(true, lang) : null)),
    figure('landedCost', 'money', ({ offer }) => offer.cost),
    figure('supplierPrice', 'money', ({ offer }) => offer.price),
    text('currency', 'text', 10, ({ offer }) => offer.currency),
    figure('supplierStock', 'count', ({ offer }) => offer.stock),
    figure('leadDays', 'count', ({ offer }) => offer.leadDays),
    figure('minQuantity', 'count', ({ offer }) => offer.minQuantity),
    text('listedAt', 'day', 12, ({ offer }) => offer.listedAt),
  ]);

const OPENING_COLUMNS: Column<ArticulumSummary>[] = [
  ARTICULUM,
  text('name', 'text', 24, (row) => row.name),
  figureColumn('breakEvenPrice'),
  figureColumn('cost'),
  ...COST_SOURCE,
  ...(['genuineViewsPerDay', 'departedViewsPerDay', 'went90Days', 'ownOffers', 'rivals'] as const).map(figureColumn),
  figureColumn('usedPrice'),
  figureColumn('aftermarketPrice'),
  text('measuredAt', 'day', 12, (row) => row.measuredAt),
];

/** Parts with demand and no genuine rival, the most viewed first. */
export class Openings {
  readonly #entries: { views: number; cells: Cell[] }[] = [];

  add(part: ArticulumSummary, { lang }: Book): void {
    this.#entries.push({ views: viewsForScore(part) ?? 0, cells: cellsOf(OPENING_COLUMNS, part, lang) });
  }

  async write(book: Book): Promise<Table<ArticulumSummary>> {
    const table = new Table(book, 'openings', OPENING_COLUMNS, { printed: true });
    for (const { cells } of this.#entries.sort((a, b) => b.views - a.views)) await table.addCells(cells);
    return table;
  }
}
