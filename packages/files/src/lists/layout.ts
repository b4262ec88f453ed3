import { type ListColumn, normaliseArticulum } from '@zamer/domain';
import { foldHeader, isAmountHeader, isKnownHeader, numberHeaderRank, rulesOutNumbers } from './headers.ts';
import { cellAt, columnLetter, columnOfLetter, cut, filledColumns, type Row, SAMPLE_ROWS } from './sheet.ts';
import { likeness, readValue } from './values.ts';

export interface Layout {
  /** Where the part numbers are. */
  column: number;
  header: Row | undefined;
  /** The index of the first row of data. */
  start: number;
  /** A column whose header promises part numbers that it does not hold. */
  passedOver?: number;
}

/** Several columns can hold the part numbers, and the user must choose. */
export const UNCLEAR = 'unclear';

const MAX_TITLE_ROWS = 50;
/** The `likeness` from which a cell is taken for data. */
export const PLAUSIBLE = 0.3;
/** A column that scores less holds no part numbers. */
const FAINT = 0.09;
/** By how much a column must lead to be chosen unasked. */
const CLEAR_LEAD = 0.29;

/** Nothing if no column can hold part numbers. */
export function findLayout(allRows: readonly Row[], wanted?: string): Layout | typeof UNCLEAR | undefined {
  const rows = allRows.slice(0, SAMPLE_ROWS);
  const named = wanted === undefined ? undefined : findNamedColumn(rows, wanted);
  if (named) return named;

  const headerAt = findHeader(rows);
  const header = rows[headerAt];
  const body = rows.slice(headerAt + 1);
  const column = wanted === undefined ? chooseColumn(header, body) : columnByPosition(wanted, allRows);
  if (column === undefined || column === UNCLEAR) return column;
  const promised = header?.cells.findIndex((cell) => numberHeaderRank(cell) === 2) ?? -1;
  const isPassedOver = wanted === undefined && promised >= 0 && numberHeaderRank(cellAt(header, column)) < 2;
  const notes = isPassedOver && header && widthOf(header) > 1 ? { passedOver: promised } : {};

  const isHeaded = header && numberHeaderRank(cellAt(header, column)) > 0 && (widthOf(header) > 1 || isList(rows));
  if (isHeaded && !startsWithData(rows.slice(0, headerAt), column)) {
    // A header may go on for a second row, as in another language.
    const goesOn = (row: Row) => numbersColumns(row) || (isWords(row) && isKnownHeader(cellAt(row, column)));
    const extra = body.findIndex((row) => !goesOn(row));
    return { column, header, start: headerAt + 1 + Math.max(extra, 0), ...notes };
  }

  const firstData = rows.findIndex((row) => isData(row, column));
  const start = firstData < 0 ? headerAt + 1 : firstData;
  const above = rows.slice(0, start).findLast((row) => widthOf(row) > 1 && cellAt(row, column));
  const headsOthers = header && headerAt < start && widthOf(header) > 1;
  return { column, header: above ?? (isHeaded || headsOthers ? header : undefined), start, ...notes };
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
  if (isShortCode || likeness(cell) >= PLAUSIBLE || 'brand' in readValue(cell)) return true;
  if (holdsFigure(row)) return !cell.includes(' ') && !row.cells.some(rulesOutNumbers);
  // Lists do hold words, such as TAYCANGTS, and write them as they write numbers.
  return /^[A-Z-]{4,}$/.test(cell) && !row.cells.some(isKnownHeader);
}

/** Above such a row, "Price list" or "Заказ" is a title, and does not say what the column holds. */
function isNoAmount(row: Row): boolean {
  return row.cells.some((cell) => /\p{L}|-|^0|\d{9}/u.test(cell) && likeness(cell) > 0.5);
}

function chooseColumn(header: Row | undefined, body: readonly Row[]): number | typeof UNCLEAR | undefined {
  const data = body.filter(holdsNumber);
  const filled = filledColumns(header ? [header, ...body] : body);
  const all = filled.map((column) => {
    const title = cellAt(header, column);
    return { column, title, rank: numberHeaderRank(title), score: columnScore(data, column) };
  });
  const columns = withoutCopies(
    all
      .filter(({ title }) => !rulesOutNumbers(title) || (filled.length === 1 && data.some(isNoAmount)))
      .sort((a, b) => b.rank - a.rank),
    data,
  )
    .map((each) => ({ ...each, score: each.score + (each.rank === 1 && each.score >= FAINT ? CLEAR_LEAD : 0) }))
    .sort((a, b) => b.score - a.score);

  const [named, secondNamed] = columns.filter(({ rank }) => rank === 2);
  const [best, second] = columns.filter(({ rank }) => rank < 2);
  const leads = best && best.score >= 0.5 && best.score - (second?.score ?? 0) >= CLEAR_LEAD;
  if (named) {
    if (secondNamed && secondNamed.score >= FAINT) return UNCLEAR;
    // The values count for more than the header. Row numbers and 1C's codes stand under "Артикул" too.
    if (named.score < FAINT && leads) return best.column;
    const hasLetters = (column: number) => data.some((row) => /[A-Z]/i.test(cellAt(row, column)));
    const rivals = all.filter(({ rank, score, column }) => rank < 2 && score > 0.7 && hasLetters(column));
    const isShifted = named.score <= PLAUSIBLE + 0.01 && rivals.some(({ title }) => isAmountHeader(title));
    return isShifted || (named.score < 2 * FAINT && rivals.length > 0) ? UNCLEAR : named.column;
  }
  if (!best || !body.some((row) => row.cells.some((cell) => /\d/.test(cell)))) return undefined;
  const isAlone = best.score > PLAUSIBLE + 0.01 && (second?.score ?? 0) < FAINT;
  return filled.length === 1 || isAlone || leads ? best.column : UNCLEAR;
}

/** Of columns that hold the same numbers, however they are spelt, only the first. */
function withoutCopies<Column extends { column: number }>(columns: Column[], data: readonly Row[]): Column[] {
  if (data.length === 0) return columns;
  const contents = columns.map(({ column }) => data.map((row) => normaliseArticulum(cellAt(row, column))).join());
  return columns.filter((_, at) => contents.indexOf(contents[at] ?? '') === at);
}

function findNamedColumn(rows: readonly Row[], wanted: string): Layout | undefined {
  const folded = foldHeader(wanted);
  // A cell that says "2" or "B" is far likelier to be data than a header.
  if (/^(?:\d+|\p{L}|)$/u.test(folded)) return undefined;
  for (const [at, header] of rows.slice(0, MAX_TITLE_ROWS).entries()) {
    const column = header.cells.findIndex((cell) => foldHeader(cell) === folded);
    const isTitle = header.cells.length === 1 && rows[at + 1]?.cells.some((cell) => foldHeader(cell) === folded);
    if (column >= 0 && !isTitle && likeness(cellAt(header, column)) < 1) return { column, header, start: at + 1 };
  }
  return undefined;
}

/** A letter typed on a Russian keyboard counts as the Latin one that it looks like. */
export function columnByPosition(wanted: string, rows: readonly Row[]): number | undefined {
  const letters = normaliseArticulum(wanted);
  const column = /^[A-Z]{1,2}$/.test(letters) ? columnOfLetter(letters) : Number(wanted) - 1;
  return rows.some((row) => cellAt(row, column)) ? column : undefined;
}

/** What the user can choose from. */
export function columnsOfSheet(allRows: readonly Row[]): ListColumn[] {
  const rows = allRows.slice(0, SAMPLE_ROWS);
  const headerAt = findHeader(rows);
  const body = rows.slice(headerAt + 1);
  return columnsOf(rows[headerAt], body.some(holdsNumber) ? body.filter(holdsNumber) : body);
}

export function columnsOf(header: Row | undefined, body: readonly Row[]): ListColumn[] {
  const short = (cell: string) => cut(cell.replace(/\s+/g, ' '), 100);
  return filledColumns(header ? [header, ...body] : body).map((column) => ({
    letter: columnLetter(column),
    header: short(cellAt(header, column)),
    example: short(body.find((row) => cellAt(row, column))?.cells[column] ?? ''),
  }));
}
