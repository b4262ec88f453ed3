/** A header that takes several rows, made into one. */
import { isAmountHeader, isKnownHeader, isPriceHeader, numberHeaderRank } from './headers.ts';
import { cellAt, type Row } from './sheet.ts';
import { likeness, PLAUSIBLE } from './values.ts';

const MAX_ROWS_BELOW = 3;
const UNIT = /^\(?(?:шт|дн(?:ей|и)?|[$€¥₽]|usd|eur|cny|rub|с ндс|без ндс)\.?\)?$/i;

export const widthOf = (row: Row): number => row.cells.filter(Boolean).length;
export const holdsNumber = (row: Row): boolean => row.cells.some((cell) => likeness(cell) >= PLAUSIBLE);
export const holdsFigure = (row: Row): boolean => row.cells.some((cell) => /^\d[\d .,]*$/.test(cell));
export const namesNumbers = (row: Row): boolean => row.cells.some((cell) => numberHeaderRank(cell) === 2);

export function isWords(row: Row): boolean {
  return !holdsNumber(row) && (!holdsFigure(row) || namesNumbers(row));
}

/** The header whose main row is `rows[at]`, and the index of the first row below it. */
export function wholeHeader(rows: readonly Row[], at: number): { header: Row | undefined; end: number } {
  let header = rows[at];
  let end = at + 1;
  if (!header) return { header, end };
  const above = rows[at - 1];
  if (above && above.line === header.line - 1 && headsColumns(above, header)) header = joined(above, header) ?? header;

  for (const row of rows.slice(end, end + MAX_ROWS_BELOW)) {
    if (!numbersColumns(row) && !isTranslation(row, header)) {
      const longer: Row | undefined = goesOn(header, row) ? joined(header, row) : undefined;
      if (!longer) break;
      header = longer;
    }
    end++;
  }
  return { header, end };
}

/** Accounting forms put "1 2 3 4" under their header. */
function numbersColumns(row: Row): boolean {
  return widthOf(row) > 2 && row.cells.filter(Boolean).every((cell, at) => cell === String(at + 1));
}

function isTranslation(row: Row, header: Row): boolean {
  const isRussian = ({ cells }: Row) => /[а-я]/i.test(cells.join());
  const repeatsNumbers = row.cells.some(
    (cell, at) => numberHeaderRank(cellAt(header, at)) > 0 && numberHeaderRank(cell) > 0,
  );
  return isWords(row) && repeatsNumbers && (widthOf(header) === 1 || isRussian(row) !== isRussian(header));
}

/** As against a title, or an order's details. */
function headsColumns(above: Row, header: Row): boolean {
  if (above.cells.some((cell) => /\d{3}|:/.test(cell) || cell.split(' ').length > 4)) return false;
  const fillsGap = above.cells.some((cell, at) => !cellAt(header, at) && isKnownHeader(cell));
  const repeats = above.cells.some((cell, at) => cell && cell === cellAt(header, at));
  const spans = above.cells.some((cell, at) => at > 0 && isKnownHeader(cell) && !cellAt(above, at + 1));
  return fillsGap || repeats || (spans && (widthOf(above) > 2 || !cellAt(above, 0)));
}

/** As against the heading of the first group of goods, or a good with neither number nor price. */
function goesOn(header: Row, row: Row): boolean {
  if (!isWords(row) || holdsFigure(row) || widthOf(header) < 2) return false;
  const cells = row.cells.filter(Boolean);
  const known = cells.filter(
    (cell) => UNIT.test(cell) || ((isKnownHeader(cell) || /^[а-я]/.test(cell)) && cell.split(' ').length <= 3),
  );
  const isUnderSpan = row.cells.some((cell, at) => cell && at > 0 && !cellAt(header, at) && cellAt(row, at - 1));
  return known.length * 2 >= cells.length || (isUnderSpan && !cellAt(row, header.cells.findIndex(Boolean)));
}

/** Nothing if the part numbers would lose their header by it. */
function joined(upper: Row, lower: Row): Row | undefined {
  let span = '';
  const cells = Array.from({ length: Math.max(upper.cells.length, lower.cells.length) }, (_, at) => {
    const [own, below] = [cellAt(upper, at), cellAt(lower, at)];
    // A merged cell has its text in its first column only.
    const top = own || (isSpannedBy(span, below) ? span : '');
    span = below && top;
    return top === below ? top : `${top} ${below}`.trim();
  });
  const row = { line: upper.line, cells };
  return namesNumbers(row) || !(namesNumbers(upper) || namesNumbers(lower)) ? row : undefined;
}

/** "Цена" stands over "опт" and "розница", and not over a "Бренд" or an "Остаток" that comes next. */
function isSpannedBy(span: string, below: string): boolean {
  if (!below || !isKnownHeader(below)) return below !== '';
  if (!isAmountHeader(span)) return !isAmountHeader(below) && isKnownHeader(span);
  return isAmountHeader(below) && (isPriceHeader(below) || !isPriceHeader(span));
}
