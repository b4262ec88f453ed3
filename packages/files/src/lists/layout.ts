import { InputError } from '@zamer/domain';
import { foldHeader, isKnownHeader, numberHeaderRank, rulesOutNumbers } from './headers.ts';
import { cellAt, columnLetter, columnOfLetter, filledColumns, type Row, SAMPLE_ROWS } from './sheet.ts';
import { likeness } from './values.ts';

export interface Layout {
  /** Where the part numbers are. */
  column: number;
  header: Row | undefined;
  /** The index of the first row of data. */
  start: number;
}

const MAX_TITLE_ROWS = 50;
/** The `likeness` from which a cell is taken for data, and by which a column must lead to be chosen unasked. */
export const PLAUSIBLE = 0.3;
const CLEAR_LEAD = 0.29;

/** Nothing if no column can hold part numbers. Where several can, the user must choose. */
export function findLayout(allRows: readonly Row[], name: string, wanted?: string): Layout | undefined {
  const rows = allRows.slice(0, SAMPLE_ROWS);
  const named = wanted === undefined ? undefined : findNamedColumn(rows, wanted);
  if (named) return named;

  const headerAt = findHeader(rows);
  const header = rows[headerAt];
  const body = rows.slice(headerAt + 1);
  const column = wanted === undefined ? chooseColumn(header, body, name) : columnByPosition(wanted, allRows);
  if (column === undefined) return undefined;

  const isList = filledColumns(rows).length === 1;
  // In a list of one column, a header below numbers is where a second file was joined on.
  if (header && !(isList && headerAt > 0 && isData(rows[headerAt - 1], column)))
    return { column, header, start: headerAt + 1 };
  const firstData = rows.findIndex((row) => isData(row, column));
  const start = firstData < 0 ? Number(isKnownHeader(cellAt(rows[0], column))) : firstData;
  const above = rows[start - 1];
  return { column, header: above && above.cells.filter(Boolean).length > 1 ? above : undefined, start };
}

/** The share of a column that looks like part numbers. */
function columnScore(rows: readonly Row[], column: number): number {
  return rows.reduce((sum, row) => sum + likeness(cellAt(row, column)), 0) / (rows.length || 1);
}

function holdsNumber(row: Row): boolean {
  return row.cells.some((cell) => likeness(cell) >= PLAUSIBLE);
}

function holdsFigure(row: Row): boolean {
  return row.cells.some((cell) => /^\d[\d .,]*$/.test(cell));
}

/** The row of known headers, or -1. A title can use the same words, so of rows before the data the fullest wins. */
function findHeader(rows: readonly Row[]): number {
  let best = { at: -1, width: 0 };
  for (const [at, row] of rows.slice(0, MAX_TITLE_ROWS).entries()) {
    const width = row.cells.filter(Boolean).length;
    const below = rows.slice(at + 1, at + 1 + MAX_TITLE_ROWS);
    const headsNumbers = row.cells.some(
      (cell, column) => numberHeaderRank(cell) > 0 && columnScore(below, column) >= PLAUSIBLE / 3,
    );
    const isWords = !holdsNumber(row) && !holdsFigure(row);
    const isFirst = !rows.slice(0, at).some(holdsNumber);
    const isHeader =
      headsNumbers || (isWords && isFirst && row.cells.some((cell) => !/\d/.test(cell) && isKnownHeader(cell)));
    if (isHeader && width >= best.width) best = { at, width };
    else if (
      !isHeader &&
      holdsNumber(row) &&
      best.at >= 0 &&
      (best.width > 1 || below.every((next) => next.cells.length <= 1))
    )
      break;
  }
  const header = rows[best.at];
  // A lone cell above a wider table is a title, unless it names the numbers below it and nothing else is headed.
  if (header && best.width === 1 && filledColumns(rows).length > 1) {
    const column = header.cells.length - 1;
    const next = rows[best.at + 1];
    if (
      !next ||
      !holdsNumber(next) ||
      columnScore(rows.slice(best.at + 1), column) < PLAUSIBLE ||
      !numberHeaderRank(cellAt(header, column))
    )
      return -1;
  }
  return best.at;
}

/** Whether a row with no header above it is data rather than a title or an unfamiliar header. */
function isData(row: Row | undefined, column: number): boolean {
  const cell = cellAt(row, column);
  if (!row || (isKnownHeader(cell) && likeness(cell) < 1)) return false;
  if (likeness(cell) >= PLAUSIBLE || (/^[^\s]*\d[^\s]*$/.test(cell) && cell.length <= 7 && !/\p{Ll}{3}/u.test(cell)))
    return true;
  const others = { ...row, cells: row.cells.filter((_, at) => at !== column) };
  if (others.cells.some(isKnownHeader) && !holdsFigure(others)) return false;
  return /^[A-Z-]{4,}$/.test(cell) || (holdsFigure(others) && !cell.includes(' '));
}

function chooseColumn(header: Row | undefined, body: readonly Row[], name: string): number | undefined {
  const data = body.filter(holdsNumber);
  const filled = filledColumns(header ? [header, ...body] : body);
  const columns = filled
    .map((column) => ({ column, title: cellAt(header, column), score: columnScore(data, column) }))
    .filter(({ title }) => !rulesOutNumbers(title))
    .map((each) => ({ ...each, rank: numberHeaderRank(each.title) }))
    .map((each) => ({ ...each, score: each.score + (each.rank === 1 && each.score >= 0.1 ? PLAUSIBLE : 0) }))
    .sort((a, b) => b.score - a.score);

  const named = columns.filter(({ rank }) => rank === 2);
  const [best, second] = named.length > 0 ? named : columns;
  if (!best) return undefined;
  if (named.length > 0) {
    if (!second || second.score < PLAUSIBLE / 3) return best.column;
  } else {
    if (!body.some((row) => row.cells.some((cell) => /\d/.test(cell)))) return undefined;
    if (filled.length === 1) return best.column;
    const isAlone = best.score > PLAUSIBLE + 0.01 && (second?.score ?? 0) < PLAUSIBLE / 3;
    if (isAlone || (best.score >= 0.5 && best.score - (second?.score ?? 0) >= CLEAR_LEAD)) return best.column;
  }
  throw new InputError(
    `It is not clear which column of ${name} holds the part numbers. Choose one with --column, by letter, number or header: ${describeColumns(header, data.length > 0 ? data : body)}.`,
  );
}

function findNamedColumn(rows: readonly Row[], wanted: string): Layout | undefined {
  const folded = foldHeader(wanted);
  // A cell that says "2" or "B" is far likelier to be data than a header.
  if (/^(?:\d+|[a-z]|)$/.test(folded)) return undefined;
  for (const [at, header] of rows.slice(0, MAX_TITLE_ROWS).entries()) {
    const column = header.cells.findIndex((cell) => foldHeader(cell) === folded);
    const isTitle = header.cells.length === 1 && rows[at + 1]?.cells.some((cell) => foldHeader(cell) === folded);
    if (column >= 0 && !isTitle && likeness(cellAt(header, column)) < 1) return { column, header, start: at + 1 };
  }
  return undefined;
}

function columnByPosition(wanted: string, rows: readonly Row[]): number | undefined {
  const column = /^[a-z]{1,2}$/i.test(wanted) ? columnOfLetter(wanted) : Number(wanted) - 1;
  return rows.some((row) => cellAt(row, column)) ? column : undefined;
}

/** For a message that asks the user to choose. */
export function describeSheet(allRows: readonly Row[]): string {
  const rows = allRows.slice(0, SAMPLE_ROWS);
  const headerAt = findHeader(rows);
  return describeColumns(rows[headerAt], rows.slice(headerAt + 1));
}

function describeColumns(header: Row | undefined, body: readonly Row[]): string {
  const short = (cell: string) => cell.replace(/\s+/g, ' ').slice(0, 30);
  return filledColumns(header ? [header, ...body] : body)
    .slice(0, 26)
    .map((column) => {
      const title = cellAt(header, column);
      const example = cellAt(
        body.find((row) => cellAt(row, column)),
        column,
      );
      return `${columnLetter(column)}${title && ` "${short(title)}"`} (${short(example) || 'empty'})`;
    })
    .join(', ');
}
