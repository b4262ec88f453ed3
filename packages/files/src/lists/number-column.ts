/** Which of a table's columns holds the part numbers. */
import { normaliseArticulum } from '@zamer/domain';
import { areNumbers, areRunningCodes, areUniformCodes, valuesOf } from './column-values.ts';
import { holdsNumber } from './header-rows.ts';
import { isAmountHeader, isFitmentHeader, numberHeaderRank, rulesOutNumbers } from './headers.ts';
import { cellAt, filledColumns, type Row } from './sheet.ts';
import { likeness, PLAUSIBLE } from './values.ts';

/** Several columns can hold the part numbers, and the user must choose. */
export const UNCLEAR = 'unclear';

/** A column that scores less holds no part numbers. */
export const FAINT = 0.09;
/** By how much a column must lead to be chosen unasked. */
const CLEAR_LEAD = 0.29;

/** The mean `likeness` of a column's cells. */
export function columnScore(rows: readonly Row[], column: number): number {
  return rows.reduce((sum, row) => sum + likeness(cellAt(row, column)), 0) / (rows.length || 1);
}

/** Above such a row, "Price list" or "Заказ" is a title, and does not say what the column holds. */
function isNoAmount(row: Row): boolean {
  return row.cells.some((cell) => /\p{L}|-|^0|\d{9}/u.test(cell) && likeness(cell) > 0.5);
}

export function chooseColumn(header: Row | undefined, body: readonly Row[]): number | typeof UNCLEAR | undefined {
  const data = body.filter(holdsNumber);
  const filled = filledColumns(header ? [header, ...body] : body);
  const all = withoutShopCodes(
    filled.map((column) => {
      const title = cellAt(header, column);
      const rank = numberHeaderRank(title);
      // "E46" and "W212" look like numbers, but a battery's "Модель" is one.
      const weight = rank === 0 && isFitmentHeader(title) ? 0.4 : 1;
      return { column, title, rank, score: weight * columnScore(data, column), values: valuesOf(data, column) };
    }),
  );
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

interface Candidate {
  column: number;
  title: string;
  rank: number;
  score: number;
  values: string[];
}

/** A shop's own codes look like part numbers, and may be headed so. They yield to a column of less regular numbers. */
function withoutShopCodes(all: Candidate[]): Candidate[] {
  const rivals = all
    .filter(({ title, values }) => !rulesOutNumbers(title) && !isFitmentHeader(title) && areNumbers(values))
    // With no header to vouch for them, plain figures may be prices or other codes.
    .filter(({ rank, score, values }) =>
      rank > 0 ? score >= FAINT && !areRunningCodes(values) : score > PLAUSIBLE + 0.01 && !areUniformCodes(values),
    );
  return all.map((each) => (rivals.some((rival) => yieldsTo(each, rival)) ? { ...each, score: 0 } : each));
}

function yieldsTo({ column, rank, values }: Candidate, rival: Candidate): boolean {
  if (rival.column === column || rival.values.length < values.length / 2) return false;
  if (rank < 2)
    return (
      areRunningCodes(values) ||
      (rank === 1 && rival.score >= 0.6 && areUniformCodes(values) && !areUniformCodes(rival.values))
    );
  // Febi's own numbers run too, and the car makers' beside them name other parts.
  const isOwnNumbers = rival.rank > 0 && !/oem?|оем?|ориг|orig|код$|code$/i.test(rival.title);
  return isOwnNumbers && areRunningCodes(values) && values.every(({ length }) => length > 5);
}

/** Of columns that hold the same numbers, however they are spelt, only the first. */
function withoutCopies<Column extends { column: number }>(columns: Column[], data: readonly Row[]): Column[] {
  if (data.length === 0) return columns;
  const contents = columns.map(({ column }) => data.map((row) => normaliseArticulum(cellAt(row, column))).join());
  return columns.filter((_, at) => contents.indexOf(contents[at] ?? '') === at);
}
