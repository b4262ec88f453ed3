import { currenciesIn, ROUBLE, withoutCurrency } from './currency.ts';

export type DecimalMark = '.' | ',';

/** How to take "1,500" where nothing tells. */
type Guess = 'groups' | 'fraction';

export interface Amount {
  value: number;
  /** "1,500" is fifteen hundred in one country and one and a half in another, and its column did not tell. */
  guessed: boolean;
}

const ENDING = /(?:р?\.?|[,.]-|=)(?:(?:\/|за)шт\.?)?$/i;
const PIECES = /^(?:[>≥]=?|более|больше|от)|(?:\+|шт\.?|штук[аи]?|компл\.?|к-т|ед\.?|pcs?\.?)$/gi;
const NONE =
  /^(?:[-–—]+|-\d[\d.,]*|нет|нетвналичии|нетнаскладе|отсутствует|подзаказ|ожидается|впути|no|none|outofstock)$/i;
const PLAIN = /^\d+(?:[.,]\d+)?$/;
const GROUPED = /^[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;
const EITHER_WAY = /^[1-9]\d{0,2}[.,]\d{3}$/;

const squeeze = (cell: string) => cell.normalize('NFKC').replace(/[\s'’]/g, '');
const moneyIn = (cell: string) =>
  PLAIN.test(cell)
    ? cell
    : squeeze(withoutCurrency(cell))
        .replace(ENDING, '')
        .replace(/^\.(?=\d{3})/, '');
const figureIn = (cell: string) => moneyIn(cell.replace(PIECES, '')).replace(PIECES, '');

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

function readFigure(figure: string, mark: DecimalMark | undefined, guess: Guess): Amount | undefined {
  const guessed = EITHER_WAY.test(figure) && !mark;
  const isFraction = EITHER_WAY.test(figure) && (mark ? figure.includes(mark) : guess === 'fraction');
  const groupMark = isFraction ? undefined : GROUPED.exec(figure)?.[1];
  const plain = (groupMark ? figure.replaceAll(groupMark, '') : figure).replace(',', '.');
  return /^\d{1,9}(?:\.\d+)?$|^\d(?:\.\d+)?E\+0?\d$/i.test(plain) ? { value: Number(plain), guessed } : undefined;
}

/** A price as people type it: "20 000,00 руб.", "20,000.00", "1500р", "$120". Nothing for a range. */
export function readMoney(cell: string, mark?: DecimalMark): (Amount & { currency?: string }) | undefined {
  // "1500 1700" is two prices, not fifteen million.
  if (/\d{4}\s+\d|\d\s+(?:\d\d?|\d{4,})(?!\d)|\d[^\d.,]*[\p{L}\p{Sc}][^\d+]*\d/u.test(cell)) return undefined;
  const amount = readFigure(moneyIn(cell), mark, 'groups');
  if (!amount) return undefined;
  const [currency = /р\.?(?:\/|$)/i.test(cell) ? ROUBLE : undefined] = PLAIN.test(cell) ? [] : currenciesIn(cell);
  return { guessed: amount.guessed, value: Math.round(amount.value * 100) / 100, currency };
}

/** ">10", "10+" and "10-50" count as 10, and "<10" as 1. 1C writes five pieces as "5,000". */
export function readStock(cell: string, mark?: DecimalMark, guess: Guess = 'fraction'): Amount | undefined {
  const written = squeeze(cell);
  if (NONE.test(written)) return { value: 0, guessed: false };
  const least = written.replace(PIECES, '').replace(/^(?:[<≤]=?|менее|меньше|до)\d+$/i, '1');
  return readFigure(least.replace(/^(\d{1,4})(?:[-–]|\.\.+|до)\d{1,4}$/, '$1'), mark, guess);
}

const DAYS_IN: [RegExp, number][] = [
  [/нед|week|wk/i, 7],
  [/мес|month/i, 30],
  [/час|(?<!\p{L})[чh](?!\p{L})|hour/iu, 1 / 24],
  [/дн|ден|сут|(?<!\p{L})[дd](?!\p{L})|day/iu, 1],
];

/** "3-5 дней" is 5, and "2 недели" 14. The unit may be in the column's `header`. */
export function readDays(cell: string, header = ''): Amount | undefined {
  if (/^(?:в наличии|на складе|склад|сегодня|in stock|today)$/i.test(cell)) return { value: 0, guessed: false };
  if (/^(?:завтра|tomorrow)$/i.test(cell)) return { value: 1, guessed: false };
  const [, figure, unit = ''] =
    /^(?:(?:от|до|около|[~≈<≤]) ?)?(?:\d{1,3} ?(?:[-–—/]|\.\.+|до) ?)?(\d{1,3}(?:[.,]\d)?) ?(\p{L}[\p{L}. ]*)?$/iu.exec(
      cell,
    ) ?? [];
  const days = DAYS_IN.find(([name]) => name.test(unit || header))?.[1] ?? (unit ? undefined : 1);
  if (figure === undefined || days === undefined) return undefined;
  return { value: Math.ceil(Number(figure.replace(',', '.')) * days), guessed: false };
}
