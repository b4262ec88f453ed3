import type { ArticulumSummary, SupplierOffer } from '@zamer/domain';
import { figure, text } from '../columns.ts';
import { isBestOffer } from '../costs.ts';
import { ARTICULUM, COST_SOURCE, figureColumn } from '../summary-columns.ts';
import { yesOrNo } from '../words.ts';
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

/** Parts with demand and no genuine rival. */
export const openingsTable = (book: Book) =>
  new Table<ArticulumSummary>(book, 'openings', [
    ARTICULUM,
    text('name', 'text', 24, (row) => row.name),
    figureColumn('breakEvenPrice'),
    figureColumn('cost'),
    ...COST_SOURCE,
    ...(
      ['genuineViewsPerDay', 'departedViewsPerDay', 'went30Days', 'rivals', 'usedPrice', 'aftermarketPrice'] as const
    ).map(figureColumn),
    text('measuredAt', 'day', 12, (row) => row.measuredAt),
  ]);
