import type { ArticulumSummary } from '@zamer/domain';
import { reasonText } from '@zamer/messages';
import { text, time } from '../columns.ts';
import type { Selection } from '../selection.ts';
import { ARTICULUM, certaintyColumn, figureColumn, MARKET_PRICE } from '../summary-columns.ts';
import { type Book, Table } from './table.ts';

/** What to charge. It has a sheet of its own because What to buy would no longer be legible on a page. */
export const ownPricesTable = (book: Book, selection: Selection) =>
  new Table<ArticulumSummary>(
    book,
    'own',
    [
      ARTICULUM,
      text('name', 'text', 24, (row) => row.name),
      figureColumn('ownPrice'),
      figureColumn('ownRank'),
      MARKET_PRICE,
      figureColumn('priceRoom'),
      figureColumn('undercutBy'),
      text('undercutter', 'text', 30, (row) => (row.undercutBy === null ? null : row.marketSeller)),
      certaintyColumn(selection),
      time('observedAt', (row) => row.observedAt),
      text('ownRejected', 'text', 30, (row, lang) => row.ownRejectedReason && reasonText(row.ownRejectedReason, lang)),
    ],
    { printed: true },
  );
