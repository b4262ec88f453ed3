/** A sheet may hold several tables, side by side or one under another. */
import { namesNumbers, isWords, widthOf } from './header-rows.ts';
import { isKnownHeader } from './headers.ts';
import { cellAt, MAX_TITLE_ROWS, type Row, type Sheet } from './sheet.ts';

const HEADER_ROWS = 2;

const isHeader = (row: Row) =>
  row.cells.length > 1 &&
  !row.cells.some((cell) => /^\d|\d{3}/.test(cell)) &&
  row.cells.filter(isKnownHeader).length > Math.max(widthOf(row) / 2, 1) &&
  namesNumbers(row) &&
  isWords(row);

/** A sheet of the same name for each table. A header that only repeats starts no new one. */
export function tablesIn(sheet: Sheet): Sheet[] {
  const { rows } = sheet;
  const first = rows.slice(0, MAX_TITLE_ROWS).findIndex(isHeader);
  const header = rows[first];
  if (!header) return [sheet];
  const titles = rows.slice(0, first).filter((row) => widthOf(row) === 1);
  const stacked = sideBySide(header, rows.slice(first + 1));
  if (stacked) return [{ ...sheet, rows: [...rows.slice(0, first), ...stacked] }];

  const known = new Set(rows.slice(first, first + HEADER_ROWS).map(({ cells }) => cells.join()));
  const starts = [0];
  for (const [at, row] of rows.entries()) {
    if (at <= first || !isHeader(row) || known.has(row.cells.join())) continue;
    // A title above the header goes with it.
    const above = rows[at - 1];
    starts.push(above && widthOf(above) === 1 && isWords(above) ? at - 1 : at);
    known.clear();
    for (const { cells } of rows.slice(at, at + HEADER_ROWS)) known.add(cells.join());
  }
  return starts.map((start, at) => ({
    ...sheet,
    rows: [...(at > 0 ? titles : []), ...rows.slice(start, starts[at + 1])],
  }));
}

/** A list that is laid out for print repeats its columns across the page. */
function sideBySide(header: Row, body: Row[]): Row[] | undefined {
  const first = header.cells.findIndex(Boolean);
  const starts = header.cells.flatMap((cell, at) => (cell === cellAt(header, first) ? at : []));
  const blocksOf = ({ line, cells, currencies }: Row): Row[] =>
    starts.map((from, at) => ({ line, cells: cells.slice(from, starts[at + 1]), currencies: currencies?.slice(from) }));
  const headers = blocksOf(header);
  const kinds = new Set(headers.map(({ cells }) => cells.filter(Boolean).join()));
  if (starts.length < 2 || kinds.size > 1 || widthOf(header) < 2 * starts.length) return undefined;
  return [...headers.slice(0, 1), ...body.flatMap(blocksOf).filter(widthOf)];
}
