import { type ListColumn, normaliseArticulum } from '@zamer/domain';
import { areRunningCodes, valuesOf } from './column-values.ts';
import { holdsFigure, holdsNumber, isWords, wholeHeader, widthOf } from './header-rows.ts';
import { foldHeader } from './header-words.ts';
import { isKnownHeader, numberHeaderRank, rulesOutNumbers } from './headers.ts';
import { chooseColumn, columnScore, FAINT, UNCLEAR } from './number-column.ts';
import {
  cellAt,
  columnLetter,
  columnOfLetter,
  cut,
  filledColumns,
  MAX_TITLE_ROWS,
  type Row,
  SAMPLE_ROWS,
} from './sheet.ts';
import { likeness, PLAUSIBLE, readValue } from './values.ts';

export interface Layout {
  /** Where the part numbers are. */
  column: number;
  header: Row | undefined;
  /** The index of the first row of data. */
  start: number;
  /** A column whose header promises part numbers that it does not hold. */
  passedOver?: number;
}

/** Nothing if no column can hold part numbers. */
export function findLayout(allRows: readonly Row[], wanted?: string): Layout | typeof UNCLEAR | undefined {
  const rows = allRows.slice(0, SAMPLE_ROWS);
  const named = wanted === undefined ? undefined : findNamedColumn(rows, wanted);
  if (named) return named;

  const headerAt = findHeader(rows);
  const { header, end } = wholeHeader(rows, headerAt);
  const body = rows.slice(end);
  const column = wanted === undefined ? chooseColumn(header, body) : columnByPosition(wanted, allRows);
  if (column === undefined || column === UNCLEAR) return column;
  const rank = numberHeaderRank(cellAt(header, column));
  const promised = header?.cells.findIndex((cell) => numberHeaderRank(cell) === 2) ?? -1;
  const isPassedOver =
    wanted === undefined &&
    promised >= 0 &&
    promised !== column &&
    (rank < 2 || areRunningCodes(valuesOf(body, promised)));
  const notes = isPassedOver && header && widthOf(header) > 1 ? { passedOver: promised } : {};

  const isHeaded = header && rank > 0 && (widthOf(header) > 1 || isList(rows));
  if (isHeaded && !startsWithData(rows.slice(0, headerAt), column)) {
    return { column, header, start: end, ...notes };
  }

  const firstData = rows.findIndex((row) => isData(row, column));
  // Whatever stands under a header is read or reported, with a number in it or without.
  if (header && widthOf(header) > 1 && (firstData < 0 || firstData >= end))
    return { column, header, start: end, ...notes };
  const firstGood = rows.findIndex((row, at) => at === firstData || isGood(row, rows[firstData]));
  const start = firstData < 0 ? end : firstGood;
  const above = rows.slice(0, start).findLast((row) => widthOf(row) > 1 && cellAt(row, column));
  return { column, header: above ?? (isHeaded ? header : undefined), start, ...notes };
}

/** A row with no part number is still no title if it has an amount where the data has one. */
function isGood(row: Row, data: Row | undefined): boolean {
  const isAmount = (cell: string) => /^\d[\d ]*(?:[.,]\d+)?$/.test(cell);
  const isLabelled = row.cells.some((cell) => cell.endsWith(':') || rulesOutNumbers(cell));
  return widthOf(row) > 1 && !isLabelled && row.cells.some((cell, at) => isAmount(cell) && isAmount(cellAt(data, at)));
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

function findNamedColumn(rows: readonly Row[], wanted: string): Layout | undefined {
  const folded = foldHeader(wanted);
  // A cell that says "2" or "B" is far likelier to be data than a header.
  if (/^(?:\d+|\p{L}|)$/u.test(folded)) return undefined;
  const whole = wholeHeader(rows, findHeader(rows));
  const titled = whole.header?.cells.findIndex((cell) => foldHeader(cell) === folded) ?? -1;
  if (titled >= 0) return { column: titled, header: whole.header, start: whole.end };
  for (const [at, header] of rows.slice(0, MAX_TITLE_ROWS).entries()) {
    const column = header.cells.findIndex((cell) => foldHeader(cell) === folded);
    const isTitle = header.cells.length === 1 && rows[at + 1]?.cells.some((cell) => foldHeader(cell) === folded);
    if (column >= 0 && !isTitle && likeness(cellAt(header, column)) < 1) {
      const { header: joined, end } = wholeHeader(rows, at);
      return { column, header: joined, start: end };
    }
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
  const { header, end } = wholeHeader(rows, findHeader(rows));
  const body = rows.slice(end);
  return columnsOf(header, body.some(holdsNumber) ? body.filter(holdsNumber) : body);
}

export function columnsOf(header: Row | undefined, body: readonly Row[]): ListColumn[] {
  const short = (cell: string) => cut(cell.replace(/\s+/g, ' '), 100);
  return filledColumns(header ? [header, ...body] : body).map((column) => ({
    letter: columnLetter(column),
    header: short(cellAt(header, column)),
    example: short(body.find((row) => cellAt(row, column))?.cells[column] ?? ''),
  }));
}
