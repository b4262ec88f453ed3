/** A sheet may hold several tables, side by side or one under another. They are brought under the first one's header. */
import { namesNumbers, isWords, widthOf } from './header-rows.ts';
import { headerWords } from './header-words.ts';
import { isKnownHeader, numberHeaderRank } from './headers.ts';
import { cellAt, MAX_TITLE_ROWS, type Row } from './sheet.ts';

const isHeader = (row: Row) =>
  row.cells.length > 1 &&
  !row.cells.some((cell) => /^\d|\d{3}/.test(cell)) &&
  row.cells.filter(isKnownHeader).length > Math.max(widthOf(row) / 2, 1) &&
  namesNumbers(row) &&
  isWords(row);

export function asOneTable(rows: Row[]): Row[] {
  const at = rows.slice(0, MAX_TITLE_ROWS).findIndex(isHeader);
  const header = rows[at];
  if (!header) return rows;
  const body = rows.slice(at + 1);
  return [...rows.slice(0, at), ...(sideBySide(header, body) ?? oneUnderAnother(header, body))];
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

/** A later header may put the columns in another order, or have others. */
function oneUnderAnother(header: Row, body: Row[]): Row[] {
  const titles = [...header.cells];
  const keyOf = (title: string) => (numberHeaderRank(title) === 2 ? '#' : headerWords(title));
  let places: number[] | undefined;
  const moved = body.flatMap((row, at): Row[] => {
    // The first may be the second row of the header.
    if (at > 0 && isHeader(row)) {
      const keys: (string | undefined)[] = titles.map(keyOf);
      places = row.cells.map((title) => {
        const known = keys.indexOf(keyOf(title));
        if (known < 0) return titles.push(title) - 1;
        keys[known] = undefined;
        return known;
      });
      if (places.every((place, column) => place === column)) places = undefined;
      return [];
    }
    if (!places) return [row];
    const cells = titles.map(() => '');
    const currencies: Row['currencies'] = [];
    for (const [column, cell] of row.cells.entries()) {
      const place = places[column] ?? cells.length;
      [cells[place], currencies[place]] = [cell, row.currencies?.[column]];
    }
    return [{ line: row.line, cells, currencies }];
  });
  return [{ line: header.line, cells: titles }, ...moved];
}
