// The XML is written here because no maintained library streams several sheets side by side with links, filters and
// styled cells. docs/architecture.md lists those that were weighed.
import { itemColumns, summaryColumns } from '../columns.ts';
import { cheapestFirst } from '../figures.ts';
import type { Chunks, Selection } from '../selection.ts';
import { words } from '../words.ts';
import { aboutSheet } from './about.ts';
import { Archive } from './archive.ts';
import { GONE_COLUMNS, OFFER_COLUMNS, REJECTED_COLUMNS } from './listing-columns.ts';
import { EXCEL_LIMITS, type SheetLimits } from './sheet.ts';
import { type Book, Table } from './table.ts';
import { workbookBytes } from './workbook.ts';

export async function* xlsxReport(selection: Selection, limits: SheetLimits = EXCEL_LIMITS): Chunks {
  const archive = await Archive.open();
  try {
    const book = { archive, lang: selection.lang, limits };
    const tables = await fillTables(book, selection);
    for (const table of tables) {
      await table.end();
      selection.notes.push(...table.notes());
    }
    const about = await aboutSheet({ ...book, limits: EXCEL_LIMITS }, selection);
    yield* workbookBytes(archive, [...tables.flatMap((table) => table.sheets), about]);
  } finally {
    await archive.close();
  }
}

async function fillTables(book: Book, selection: Selection) {
  const { run, lang, summaryOnly } = selection;
  const summary = new Table(book, words('Summary', 'Сводка')[lang], summaryColumns(run));
  const offers = new Table(book, words('Offers', 'Предложения')[lang], OFFER_COLUMNS);
  const rejected = new Table(book, words('Rejected', 'Отсеянные')[lang], REJECTED_COLUMNS);
  const unjudged = new Table(book, words('Not judged yet', 'Ещё не проверенные')[lang], OFFER_COLUMNS);
  const gone = new Table(book, words('Gone', 'Ушедшие')[lang], GONE_COLUMNS);
  const items = new Table(book, words('Listings by id', 'Объявления по номерам')[lang], itemColumns(run));

  for await (const row of selection.articulums()) {
    // Green would say that all is well.
    await summary.add(row, row.incomplete && row.outcome === 'priced' ? 'incomplete' : row.outcome);
    if (summaryOnly) continue;
    const { articulum } = row;
    for (const listing of cheapestFirst(row.listings)) {
      const table = listing.keep === null ? unjudged : listing.keep ? offers : rejected;
      await table.add({ articulum, listing });
    }
    for (const listing of row.gone) await gone.add({ articulum, listing });
  }
  for await (const item of selection.items()) await items.add(item);

  // A run of ids alone opens on its listings, not on three empty sheets.
  if (selection.seen > 0 || items.sheets.length === 0) {
    for (const table of summaryOnly ? [summary] : [summary, offers, rejected]) await table.show();
  }
  return [summary, offers, rejected, unjudged, gone, items];
}
