import { normaliseArticulum } from '@zamer/domain';
import { rulesOutNumbers } from './headers.ts';

export type Reading = { spelling: string; key: string; doubt: string | undefined } | { fault: string };

const MAX_LENGTH = 40;
const SHORT_LENGTH = 4;

/** `06E103404` is a real number: only a decimal mark or a plus sign shows a spreadsheet's work. */
export const EXPONENT = /^\d(?:[.,]\d+E[+-]?|E\+)\d+$/i;
const DAY = String.raw`(?:0?[1-9]|[12]\d|3[01])`;
const YEAR = String.raw`(?:19|20)\d\d`;
const MONTH_NAME = 'янв|фев|мар|апр|май|июн|июл|авг|сен|окт|ноя|дек|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec';
const DATE = new RegExp(
  String.raw`^(?:(?:${DAY}([./-])${DAY}\1${YEAR}|${YEAR}([./-])(?:0[1-9]|1[0-2])\2${DAY})(?:[ T]\d+:.*| ?г\.?)?` +
    String.raw`|\d\d?[.-](?:${MONTH_NAME})(?:[.-]\d+)?|(?:${MONTH_NAME})[.-]\d\d)$`,
  'i',
);
const MONEY = /^[-\d ]+,\d\d?$|^[$€₽]|[$€₽%]$|^[\d ,.]+(?:руб|р\.|rub)\.?$|^[\d ,.]+ р$/i;
const PLACEHOLDER = /^(?:[#=].*|n\/a|nan|null|none|true|false|(?:grand |sub)?totals?\b.*|итого.*|всего.*)$/is;
const FOOTER = /^(?:(?:стр\.?|page) ?\d+(?: (?:из|of) \d+)?|\d+ ?(?:шт|поз|pcs)\.?)$/i;
const ZERO_FRACTION = /(?<=^\d{5,}|^\d{1,3}(?: \d{3}){3,4})[.,]00?$/;
const RUSSIAN_WORD = /[а-яё]{3}|[А-ЯЁ]{5}/;
const QUANTITY = /(?: [-–—])? (?:\d{1,3} ?(?:шт|компл|pcs)\.?|[xх×] ?\d\d?)$/;
/** What 1C gives each of a shop's goods, such as УТ-00000123. */
const STOCK_CODE = /^(?:00-|[А-Я]{2}-?)00\d{6,7}$/;

const FAULTS: [RegExp, string][] = [
  [
    EXPONENT,
    'A spreadsheet turned the number into scientific notation and lost digits. Format the column as text and enter it again.',
  ],
  [DATE, 'This is a date. If a spreadsheet made it from a number, format the column as text and enter it again.'],
  [PLACEHOLDER, 'This is a total, a formula or a placeholder, not a part number.'],
  [FOOTER, 'This is a page number or a count, not a part number.'],
  [MONEY, 'This is an amount, not a part number.'],
  [/:\/\/|^www\./i, 'This is a link, not a part number.'],
  [/[\ufffd?]/, 'Some characters were lost when the file was saved. Enter the number again.'],
  [/^[^\p{L}\p{N}]+$/u, 'The value has no letter or digit.'],
  [/^(?=\D*$).*(?:\p{sc=Cyrillic}|\p{Ll} | \p{Ll})/u, 'This is text, not a part number.'],
  [RUSSIAN_WORD, 'The value holds words. Keep the number in a column of its own.'],
];

/** Drops what surrounds a number in a pasted list: quotes, bullets, a label, a trailing comma or comment. */
function bare(cell: string): string {
  return cell
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(/ (?:#|\/\/)(?: .*|\D.*|)$/, '')
    .replace(/^(?:[-–—•*]|\d{1,5}[.)]) (?=.{5})/, '')
    .replace(/^(?:(?:арт|артикул|oem)[.: ]|№) ?(?=.{5})(?=[^а-я]*\d{3})/i, '')
    .replace(/^['"«“‘]+(?=.)|(?<=[\p{L}\p{N}])['"»”’,; ]+$/gu, '');
}

export function readValue(cell: string): Reading {
  if (!cell) return { fault: 'The row has no part number.' };
  const tooLong = {
    fault: `The value is longer than ${MAX_LENGTH} characters. Keep the number in a column of its own.`,
  };
  if (cell.length > 10 * MAX_LENGTH) return tooLong;

  const written = bare(cell);
  const spelling = (numberAmongWords(written) ?? written).replace(ZERO_FRACTION, '');
  const fault = FAULTS.find(([pattern]) => pattern.test(spelling))?.[1];
  if (fault) return { fault };
  if (holdsSeveralNumbers(spelling)) return { fault: 'The value holds several numbers. Put each on a row of its own.' };
  if (spelling.length > MAX_LENGTH) return tooLong;

  const key = normaliseArticulum(spelling);
  const doubt = spelling === written ? doubtAbout(spelling, key) : `Read as ${spelling}, without the rest of the cell.`;
  return { spelling, key, doubt };
}

/** The number in "Клапан, 06E103404" or "06E103404 2 шт", if nothing beside it could be a part of it or another one. */
function numberAmongWords(text: string): string | undefined {
  if (!RUSSIAN_WORD.test(text) && !QUANTITY.test(text)) return undefined;
  if (PLACEHOLDER.test(text) || rulesOutNumbers(text)) return undefined;
  const [number = '', ...others] = text
    .replace(QUANTITY, '')
    .split(/[,;()]| [-–—] |(?<![^ (])(?:[а-яё-]{3,}|[a-z]{4,})[.:]?(?![^ ,;)])/i)
    .map((piece) => piece.trim())
    .filter((piece) => /\d/.test(piece));
  return others.length === 0 && !number.includes(' ') && isWholeNumber(number) && likeness(number) === 1
    ? number
    : undefined;
}

function isWholeNumber(piece: string): boolean {
  return piece.length >= 7 && /\d{3}/.test(piece);
}

function holdsSeveralNumbers(spelling: string): boolean {
  return spelling.split(/[ ,;|/\\]+/).filter(isWholeNumber).length > 1;
}

function doubtAbout(spelling: string, key: string): string | undefined {
  if (!/\d/.test(key)) return 'The value has no digit, and may match unrelated listings.';
  if (key.length <= SHORT_LENGTH) return 'The value is very short, and may match unrelated listings.';
  if (/^\d{6,}0{6}$/.test(spelling)) return 'The value ends in many zeros: a spreadsheet may have rounded it.';
  if (/^([A-Z]+)\d{6,}\1\d{6,}$/.test(key)) return 'The value looks like two numbers run together.';
  if (/^\p{L}{3,}(?:-\p{L}+)?[ /_]|[ (]\p{L}{3,}\)?$|^[A-Z]{5,}\d{5}|,/u.test(spelling)) {
    return 'A brand or a word seems to be joined to the number. It is searched too, which may miss listings without it.';
  }
  if (/^\d+ \S{9}|\S{9} \d/.test(spelling)) return 'A row number, quantity or price seems to be joined to the number.';
  if (/[^\w ./+()\p{Pd}\p{sc=Cyrillic}]/u.test(spelling))
    return 'The value holds characters that part numbers do not have.';
  return undefined;
}

/** How much a cell looks like a part number and like nothing else, from 0 to 1. */
export function likeness(cell: string): number {
  if (cell.length > 2 * MAX_LENGTH) return 0;
  const text = bare(cell).replace(ZERO_FRACTION, '');
  // A small power of ten can be a price.
  if (EXPONENT.test(text)) return /E\D?0?[0-5]$/i.test(text) ? 0.3 : 1;
  if (STOCK_CODE.test(text)) return 0;
  if (!/\d/.test(text) || DATE.test(text) || MONEY.test(text) || /[:@+=]|^-|^[\d ,]+\.\d\d?$/.test(text)) return 0;

  const tokens = text.split(' ');
  const kept = tokens.filter((token) => !/^\P{N}{4,}$|^\p{L}?\p{Ll}{2}\P{N}*$|[а-яё]{3}/u.test(token));
  const rest = kept.join(' ');
  const holdsMore = kept.length < tokens.length || /[,;|]/.test(rest);
  return DATE.test(rest) ? 0 : shapeLikeness(rest) * (holdsMore ? 0.5 : 1);
}

function shapeLikeness(text: string): number {
  const key = text.replace(/[^\p{L}\p{N}]/gu, '');
  const digits = key.replace(/\D/g, '').length;
  if (digits === 0 || key.length < 4) return 0;
  // A run of years, as in "2015-2019", says which cars a part fits.
  if (/^(?:19|20)\d\d ?[-–] ?(?:19|20)\d\d$/.test(text)) return 0.1;
  if (digits < key.length) return key.length >= 6 && digits >= 3 ? 1 : 0.6;
  if (digits >= 7 || (digits >= 5 && /^0\d|-/.test(text))) return 1;
  // As long as a price.
  return digits >= 5 ? 0.3 : 0.1;
}
