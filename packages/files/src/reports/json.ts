import type { ArticulumReport, ListingReport } from '@zamer/domain';
import { reasonText } from '@zamer/messages';
import type { Chunks, Selection } from './selection.ts';

/** One articulum a line, so that a report too large to parse at once can still be searched. */
export async function* jsonReport(selection: Selection): Chunks {
  yield `{"run":${JSON.stringify({ ...selection.run, filters: selection.filters })},\n"articulums":`;
  yield* array(selection.articulums(), (articulum) => articulumJson(articulum, selection));
  yield ',\n"items":';
  yield* array(selection.items(), (item) => item);
  yield '}\n';
}

function articulumJson({ cells, listings, gone, ...summary }: ArticulumReport, { run, lang, summaryOnly }: Selection) {
  const explained = (listing: ListingReport) => ({
    ...listing,
    reasonText: listing.reason && reasonText(listing.reason, lang),
  });
  return {
    ...summary,
    tooFew: summary.outcome === 'too_few',
    columns: Object.fromEntries(run.columns.map((header, index) => [header, cells[index] ?? ''])),
    ...(!summaryOnly && { listings: listings.map(explained), gone }),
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
