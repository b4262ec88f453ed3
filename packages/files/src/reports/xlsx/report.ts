// The XML is written here because no maintained library streams several sheets side by side with links, filters and
// styled cells. By their interfaces and releases, not timed: exceljs does, but its last release is of 2023, and its
// successor excelts needs Node 22; hucre streams one table of plain values; write-excel-file takes all the rows at once.
import { itemColumns } from '../columns.ts';
import { cheapestFirst } from '../figures.ts';
import type { Chunks, Selection } from '../selection.ts';
import { summaryColumns } from '../summary-columns.ts';
import { aboutSheet } from './about.ts';
import { Archive } from './archive.ts';
import { GONE_COLUMNS, offerColumns, REJECTED_COLUMNS } from './listing-columns.ts';
import { ownPricesTable } from './own-prices.ts';
import { Rivals } from './rivals.ts';
import { EXCEL_LIMITS, type SheetLimits } from './sheet.ts';
import { Openings, suppliersTable } from './supply.ts';
import { type Book, Table } from './table.ts';
import { WhatToBuy } from './what-to-buy.ts';
import { workbookBytes } from './workbook.ts';

export async function* xlsxReport(selection: Selection, limits: SheetLimits = EXCEL_LIMITS): Chunks {
  const archive = await Archive.open();
  try {
    const book = { archive, lang: selection.lang, limits };
    const { leading, trailing } = await fillTables(book, selection);
    for (const table of [...leading, ...trailing]) {
      await table.end();
      selection.notes.push(...table.notes());
    }
    const about = await aboutSheet({ ...book, limits: EXCEL_LIMITS }, selection);
    // Programs read the sheets up to About by place.
    const sheets = [...leading.flatMap((table) => table.sheets), about, ...trailing.flatMap((table) => table.sheets)];
    yield* workbookBytes(archive, sheets, book.lang);
  } finally {
    await archive.close();
  }
}

async function fillTables(book: Book, selection: Selection) {
  const { run, summaryOnly } = selection;
  const summary = new Table(book, 'summary', summaryColumns(selection));
  const offers = new Table(book, 'offers', offerColumns(run));
  const rejected = new Table(book, 'rejected', REJECTED_COLUMNS);
  const unjudged = new Table(book, 'unjudged', offerColumns(run));
  const gone = new Table(book, 'gone', GONE_COLUMNS);
  const items = new Table(book, 'items', itemColumns(run));
  const whatToBuy = new WhatToBuy(selection);
  const ownPrices = ownPricesTable(book, selection);
  const rivals = new Rivals();
  const openings = new Openings();
  const suppliers = suppliersTable(book);

  for await (const part of selection.articulums()) {
    await summary.add(part);
    whatToBuy.add(part);
    if (part.ownPrice !== null || part.ownRejectedPrice !== null) await ownPrices.add(part);
    if (part.opening) openings.add(part, book);
    for (const offer of part.supplierOffers) await suppliers.add({ part, offer });
    if (summaryOnly) continue;
    const listings = cheapestFirst(part.listings);
    rivals.add(part, listings);
    for (const listing of listings) {
      const table = listing.keep === null ? unjudged : listing.keep ? offers : rejected;
      await table.add({ part, listing });
    }
    for (const listing of part.gone) await gone.add({ part, listing });
  }
  for await (const item of selection.items()) await items.add(item);

  // A run of ids alone opens on its listings, not on three empty sheets.
  if (selection.seen > 0 || items.sheets.length === 0) {
    for (const table of summaryOnly ? [summary] : [summary, offers, rejected]) await table.show();
  }
  return {
    leading: [summary, offers, rejected, unjudged, gone, items],
    trailing: [await whatToBuy.write(book), ownPrices, await rivals.write(book), await openings.write(book), suppliers],
  };
}
