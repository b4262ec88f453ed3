export type DecimalMark = '.' | ',';

export interface Amount {
  value: number;
  /** "1,500" is fifteen hundred in one country and one and a half in another, and its column did not tell. */
  guessed: boolean;
}

const ROUBLES = /^(?:₽|rub|rur|руб\.?)|(?:₽|rub|rur|руб(?:\.|л[а-я]+)?|р\.?|[,.]-|=)(?:\/шт\.?)?$/gi;
const PIECES = /^(?:[>≥]=?|более|больше|от)|(?:\+|шт\.?|штук[аи]?|компл\.?|к-т|ед\.?|pcs?\.?)$/gi;
const NONE = /^(?:нет|нетвналичии|отсутствует|подзаказ|no|none|outofstock)$/i;
const GROUPED = /^[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;
const EITHER_WAY = /^[1-9]\d{0,2}[.,]\d{3}$/;

const squeeze = (cell: string) => cell.normalize('NFKC').replace(/[\s'’]/g, '');
const figureIn = (cell: string) => squeeze(cell).replace(ROUBLES, '').replace(PIECES, '');

/** The decimal mark that a column's plain cases show, if they agree. */
export function decimalMarkOf(cells: readonly string[]): DecimalMark | undefined {
  const marks = new Set<DecimalMark>();
  for (const figure of cells.map(figureIn)) {
    if (EITHER_WAY.test(figure)) continue;
    const groupMark = GROUPED.exec(figure)?.[1];
    const mark = groupMark ? { '.': ',', ',': '.' }[groupMark] : /^\d+([.,])\d+$/.exec(figure)?.[1];
    if (mark) marks.add(mark as DecimalMark);
  }
  return marks.size === 1 ? [...marks][0] : undefined;
}

function readFigure(figure: string, mark: DecimalMark | undefined, guess: 'groups' | 'fraction'): Amount | undefined {
  const guessed = EITHER_WAY.test(figure) && !mark;
  const isFraction = EITHER_WAY.test(figure) && (mark ? figure.includes(mark) : guess === 'fraction');
  const groupMark = isFraction ? undefined : GROUPED.exec(figure)?.[1];
  const plain = (groupMark ? figure.replaceAll(groupMark, '') : figure).replace(',', '.');
  return /^\d{1,9}(?:\.\d+)?$|^\d(?:\.\d+)?E\+0?\d$/i.test(plain) ? { value: Number(plain), guessed } : undefined;
}

/** Roubles as people type them: "20 000,00 руб.", "20,000.00", "1500р". Nothing for another currency, or a range. */
export function readRoubles(cell: string, mark?: DecimalMark): Amount | undefined {
  // "1500 1700" is two prices, not fifteen million.
  if (/\d{4}\s+\d|\d\s+(?:\d\d?|\d{4,})(?!\d)/.test(cell)) return undefined;
  const amount = readFigure(squeeze(cell).replace(ROUBLES, ''), mark, 'groups');
  return amount && { ...amount, value: Math.round(amount.value * 100) / 100 };
}

/** ">10" and "10+" count as 10. 1C writes five pieces as "5,000". */
export function readStock(cell: string, mark?: DecimalMark): Amount | undefined {
  if (NONE.test(squeeze(cell))) return { value: 0, guessed: false };
  return readFigure(squeeze(cell).replace(PIECES, ''), mark, 'fraction');
}
