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
/** The `likeness` from which a cell is taken for data. */
export const PLAUSIBLE = 0.3;
/** A column that scores less holds no part numbers. */
const FAINT = 0.09;
/** By how much a column must lead to be chosen unasked. */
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

  const isHeaded = header && numberHeaderRank(cellAt(header, column)) > 0 && (widthOf(header) > 1 || isList(rows));
  if (isHeaded && !startsWithData(rows.slice(0, headerAt), column)) {
    // A header may go on for a second row, as in another language.
    const goesOn = (row: Row) => numbersColumns(row) || (isWords(row) && isKnownHeader(cellAt(row, column)));
    const extra = body.findIndex((row) => !goesOn(row));
    return { column, header, start: headerAt + 1 + Math.max(extra, 0) };
  }

  const firstData = rows.findIndex((row) => isData(row, column));
  const start = firstData < 0 ? headerAt + 1 : firstData;
  const above = rows.slice(0, start).findLast((row) => widthOf(row) > 1 && cellAt(row, column));
  return { column, header: above ?? (isHeaded ? header : undefined), start };
}

/** The mean `likeness` of a column's cells. */
function columnScore(rows: readonly Row[], column: number): number {
  return rows.reduce((sum, row) => sum + likeness(cellAt(row, column)), 0) / (rows.length || 1);
}

function holdsNumber(row: Row): boolean {
  return row.cells.some((cell) => likeness(cell) >= PLAUSIBLE);
}

function holdsFigure(row: Row): boolean {
  return row.cells.some((cell) => /^\d[\d .,]*$/.test(cell));
}

function isWords(row: Row): boolean {
  return !holdsNumber(row) && (!holdsFigure(row) || row.cells.some((cell) => numberHeaderRank(cell) === 2));
}

/** Accounting forms put "1 2 3 4" under their header. */
function numbersColumns(row: Row): boolean {
  return widthOf(row) > 2 && row.cells.filter(Boolean).every((cell, at) => cell === String(at + 1));
}

function widthOf(row: Row): number {
  return row.cells.filter(Boolean).length;
}

function isList(rows: readonly Row[]): boolean {
  return filledColumns(rows).length === 1;
}

/** The row of known headers, or -1. A title can use the same words, so a wide row with numbers below it wins. */
function findHeader(rows: readonly Row[]): number {
  const firstNumbers = rows.findIndex(holdsNumber);
  const hasOneColumn = isList(rows);
  const candidates = rows.slice(0, MAX_TITLE_ROWS).flatMap((row, at) => {
    if (!isWords(row) || !row.cells.some(isKnownHeader)) return [];
    const below = rows.slice(at + 1, at + 1 + MAX_TITLE_ROWS);
    const rank = Math.max(
      ...row.cells.map((cell, column) => (columnScore(below, column) >= FAINT ? numberHeaderRank(cell) : 0)),
    );
    const width = widthOf(row);
    const opensTable = (firstNumbers < 0 || at < firstNumbers) && (width > 1 || hasOneColumn);
    return rank > 0 || opensTable ? { at, rank, width, wide: Number(width > 1) } : [];
  });
  return candidates.sort((a, b) => b.wide - a.wide || b.rank - a.rank || b.width - a.width)[0]?.at ?? -1;
}

/** Rows above a header are data where two files were joined, and not where they give an order's details. */
function startsWithData(above: readonly Row[], column: number): boolean {
  const isLabelled = (row: Row) => row.cells.some((cell) => cell.endsWith(':') || rulesOutNumbers(cell));
  return above.filter((row) => likeness(cellAt(row, column)) > 0.5 && !isLabelled(row)).length > above.length / 3;
}

/** Whether a row with no header above it is data rather than a title or an unfamiliar header. */
function isData(row: Row, column: number): boolean {
  const cell = cellAt(row, column);
  if (isKnownHeader(cell) && (likeness(cell) <= 0.5 || !/\d{3}/.test(cell))) return false;
  const isShortCode = /^\S{1,7}$/.test(cell) && /\d/.test(cell) && !/\p{Ll}{3}/u.test(cell);
  if (isShortCode || likeness(cell) >= PLAUSIBLE) return true;
  if (holdsFigure(row)) return !cell.includes(' ') && !row.cells.some(rulesOutNumbers);
  // Lists do hold words, such as TAYCANGTS, and write them as they write numbers.
  return /^[A-Z-]{4,}$/.test(cell) && !row.cells.some(isKnownHeader);
}

/** Above such a row, "Price list" or "Заказ" is a title, and does not say what the column holds. */
function isNoAmount(row: Row): boolean {
  return row.cells.some((cell) => /\p{L}|-|^0|\d{9}/u.test(cell) && likeness(cell) > 0.5);
}

function chooseColumn(header: Row | undefined, body: readonly Row[], name: string): number | undefined {
  const data = body.filter(holdsNumber);
  const filled = filledColumns(header ? [header, ...body] : body);
  const columns = filled
    .map((column) => ({ column, title: cellAt(header, column), score: columnScore(data, column) }))
    .filter(({ title }) => !rulesOutNumbers(title) || (filled.length === 1 && data.some(isNoAmount)))
    .map((each) => ({ ...each, rank: numberHeaderRank(each.title) }))
    .map((each) => ({ ...each, score: each.score + (each.rank === 1 && each.score >= FAINT ? CLEAR_LEAD : 0) }))
    .sort((a, b) => b.score - a.score);

  const named = columns.filter(({ rank }) => rank === 2);
  const [best, second] = named.length > 0 ? named : columns;
  if (!best) return undefined;
  if (named.length > 0) {
    if (!second || second.score < FAINT) return best.column;
  } else {
    if (!body.some((row) => row.cells.some((cell) => /\d/.test(cell)))) return undefined;
    if (filled.length === 1) return best.column;
    const isAlone = best.score > PLAUSIBLE + 0.01 && (second?.score ?? 0) < FAINT;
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
