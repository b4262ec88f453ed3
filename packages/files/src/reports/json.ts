import type { ArticulumReport, ListingReport } from '@zamer/domain';
import { type Language, reasonText } from '@zamer/messages';
import type { Chunks, Selection } from './selection.ts';

/** One articulum a line, so that a report too large to parse at once can still be searched. */
export async function* jsonReport(selection: Selection): Chunks {
  yield `{"run":${JSON.stringify({ ...selection.run, filters: selection.filters })},\n"articulums":`;
  yield* array(selection.articulums(), (articulum) =>
    articulumJson(articulum, selection.run.columns, selection.lang, selection.summaryOnly),
  );
  yield ',\n"items":';
  yield* array(selection.items(), (item) => item);
  yield '}\n';
}

/** A report's articulum as programs get it. `columns` are the headers of its cells. */
export function articulumJson(
  { cells, listings, gone, departures, ...summary }: ArticulumReport,
  columns: readonly string[],
  lang: Language,
  summaryOnly = false,
) {
  const explained = (listing: ListingReport) => ({
    ...listing,
    reasonText: listing.reason && reasonText(listing.reason, lang),
  });
  return {
    ...summary,
    tooFew: summary.outcome === 'too_few',
    columns: Object.fromEntries(columns.map((header, index) => [header, cells[index] ?? ''])),
    ...(!summaryOnly && { listings: listings.map(explained), gone, departures }),
  };
}

async function* array<Row>(rows: AsyncIterable<Row>, shape: (row: Row) => unknown): Chunks {
  let separator = '';
  yield '[';
  for await (const row of rows) {
    yield `${separator}\n${JSON.stringify(shape(row))}`;
    separator = ',';
  }
  yield '\n]';
}
