/** The prices in one column, each with its currency. */
import { message, type Text } from '@zamer/messages';
import { type Amount, decimalMarkOf, readMoney } from './amounts.ts';
import { currenciesOfHeader, currenciesOfNotes, currencyNamed, isForeign, UNNAMED, YUAN_OR_YEN } from './currency.ts';
import { headerWords } from './header-words.ts';
import { words } from './headers.ts';
import { cellAt, type Row } from './sheet.ts';

export const WITHOUT_VAT = words(String.raw`без (?:учета )?ндс|ндс не вкл\p{L}*|(?:ex|excl|excluding|without|w o) vat`);
export const WITH_VAT = words(String.raw`(?:с|s|вкл\p{L}*|с учетом|в т ч) ндс|(?:inc|incl|including|with) vat`);
const NOT_FOR_ONE = words(String.raw`тыс\p{L}*|коп|за (?:упаков\p{L}*|уп|короб\p{L}*|\d\d+)|per (?:pack|box|\d\d+)`);

export interface PriceColumn {
  column: number;
  header: string;
  /** Its first cells. */
  sample: string[];
  /** Of the currencies of these prices, or -1. */
  currencyColumn: number;
  /** The titles and remarks around the table. */
  notes: readonly string[];
  isWorkbook: boolean;
}

/** Why a column's prices may not be what is paid for one part, and the words that say so. */
export function doubtsAboutPrices({ header, notes }: PriceColumn): { value: string; reason: Text }[] {
  const saying = (text: string) => WITHOUT_VAT.test(headerWords(text));
  const net = WITH_VAT.test(headerWords(header)) ? undefined : [header, ...notes].find(saying);
  return [
    ...(net ? [{ value: net, reason: message('list.withoutVat') }] : []),
    ...(NOT_FOR_ONE.test(headerWords(header)) ? [{ value: header, reason: message('list.notForOne') }] : []),
  ];
}

export interface Price extends Amount {
  /** An ISO code, or `UNNAMED`. */
  currency?: string;
  doubt?: Text;
}

/** A workbook's own numbers reach us with a point, and never with a zero at the end of the fraction. */
export const isOwnNumber = (cell: string): boolean => /^\d+\.\d*[1-9]$/.test(cell);

export function priceReader({ column, header, sample, currencyColumn, notes, isWorkbook }: PriceColumn) {
  const mark = decimalMarkOf(sample);
  const ofHeader = currenciesOfHeader(header);
  const ofNotes = currenciesOfNotes(notes);
  const named = new Map<string, string>();

  function ofCurrencyCell(row: Row): string[] {
    const cell = cellAt(row, currencyColumn);
    if (!/[^-–—]/.test(cell)) return [];
    if (!named.has(cell)) named.set(cell, currencyNamed(cell) ?? UNNAMED);
    return [named.get(cell) ?? UNNAMED];
  }

  return (row: Row): Price | undefined => {
    const cell = cellAt(row, column);
    const amount = readMoney(cell, isWorkbook && isOwnNumber(cell) ? '.' : mark);
    if (!amount) return undefined;
    const ofColumn = [...ofCurrencyCell(row), ...ofHeader, ...[row.currencies?.[column] ?? []].flat()];
    const said = amount.currency ? [amount.currency] : ofColumn.length > 0 ? ofColumn : ofNotes;
    // Of two that are named, the foreign one is taken, since dollars that pass for roubles promise a gain.
    const currency = said.find(isForeign) ?? said[0];
    if (currency === YUAN_OR_YEN) {
      const told = [...ofColumn, ...ofNotes].find((code) => code === 'CNY' || code === 'JPY');
      return { ...amount, currency: told ?? 'CNY', doubt: told ? undefined : message('list.yuanOrYen') };
    }
    const isAgreed = said.every((code) => code === currency || code === YUAN_OR_YEN);
    return {
      ...amount,
      currency,
      doubt: isAgreed ? undefined : message('list.twoCurrencies', { currency: currency ?? '' }),
    };
  };
}
