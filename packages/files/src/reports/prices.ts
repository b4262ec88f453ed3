import type { ArticulumSummary, Report } from '@zamer/domain';
import { stringify } from 'csv-stringify/sync';

/** Queries and import scripts name these, so they are the JSON's names in every language, and new ones go last. */
const COLUMNS = [
  'articulum',
  'brand',
  'name',
  'outcome',
  'incomplete',
  'measuredAt',
  'observedAt',
  'region',
  'offers',
  'minPrice',
  'medianPrice',
  'confirmedOffers',
  'confirmedMinPrice',
  'confirmedMedianPrice',
  'inStockMinPrice',
  'marketPrice',
  'marketVerified',
  'cost',
  'margin',
  'netMargin',
  'ownPrice',
  'ownRank',
  'stock',
  'viewsPerDay',
  'viewsPerDayWeek',
  'viewsToday',
  'marketUrl',
  'supplier',
  'certainty',
  'genuineViewsPerDay',
] as const satisfies readonly (keyof ArticulumSummary)[];

const ROWS_A_WRITE = 500;

export const programLines = (rows: unknown[][]) =>
  stringify(rows, {
    delimiter: ';',
    record_delimiter: 'windows',
    quoted_match: ',',
    cast: {
      boolean: String,
      number: (value) => ({ value: String(value).replace('.', ','), quoted_match: null }),
      // People open it in a spreadsheet too, where this would start a formula.
      string: (text) =>
        text
          .replace(/\p{Cc}+/gu, ' ')
          .replace(/^(?=[\s\p{Cf}]*[=+\-@＝＋－＠])/u, "'")
          .replace(/,(?="*[=+\-@])/g, ', '),
    },
  });

/** For programs: unlike a report's CSV, it has no `="…"` around numbers, and none of the dealer's own columns. */
export async function* pricesCsv(report: Report): AsyncGenerator<string> {
  yield `\ufeff${programLines([[...COLUMNS]])}`;
  const rows: unknown[][] = [];
  for await (const part of report.articulums({ summaryOnly: true })) {
    if (rows.push(COLUMNS.map((column) => part[column])) >= ROWS_A_WRITE) yield programLines(rows.splice(0));
  }
  yield programLines(rows);
}
