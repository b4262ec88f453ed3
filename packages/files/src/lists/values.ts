import { normaliseArticulum } from '@zamer/domain';
import { isKnownBrand } from '@zamer/filter';
import { type PlainCode, message, type Text } from '@zamer/messages';
import { rulesOutNumbers } from './headers.ts';
import { labelledNumber, type NamedNumber, numberBesideBrand, supplierIn, withoutUnit } from './names.ts';

export type Reading = { spelling: string; key: string; brand?: string; doubt: Text | undefined } | { fault: Text };

/** The `likeness` from which a cell is taken for data. */
export const PLAUSIBLE = 0.3;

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
/** What 1C gives each of a shop's goods, such as УТ-00000123 or ЦБ000701. А0004212112 and МЕ001234 are look-alikes of real numbers. */
const STOCK_CODE = /^(?:(?:00-|[А-Я]{2}-?)00\d{6,7}|(?![АВЕКМНОРСТУХ]+\d)[А-Я]{1,4}-?0\d{4,})$/;

export const isStockCode = (cell: string): boolean => STOCK_CODE.test(cell);

const FAULTS: [RegExp, PlainCode][] = [
  [EXPONENT, 'value.exponent'],
  [DATE, 'value.date'],
  [PLACEHOLDER, 'value.placeholder'],
  [FOOTER, 'value.footer'],
  [MONEY, 'value.amount'],
  [/:\/\/|^www\./i, 'value.link'],
  [/[\ufffd?]/, 'value.lostCharacters'],
  [/^[^\p{L}\p{N}]+$/u, 'value.noLetter'],
  [/^(?=\D*$).*(?:\p{sc=Cyrillic}|\p{Ll} | \p{Ll})/u, 'value.text'],
  [RUSSIAN_WORD, 'value.words'],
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

/** `listedBrand` is what the row's own column of brands says. */
export function readValue(cell: string, listedBrand?: string): Reading {
  if (!cell) return { fault: message('value.missing') };
  const tooLong = () => ({ fault: message('value.tooLong', { most: MAX_LENGTH }) });
  if (cell.length > 10 * MAX_LENGTH) return tooLong();

  const whole = withoutUnit(bare(cell));
  const labelled = labelledIn(whole);
  const written = labelled?.number ?? whole;
  const branded = splitBrand(written, listedBrand) ?? numberInName(written);
  const spelling = (branded?.number ?? written).replace(ZERO_FRACTION, '');
  const fault = FAULTS.find(([pattern]) => pattern.test(spelling))?.[1];
  if (fault) return { fault: message(fault) };
  if (holdsSeveralNumbers(spelling)) return { fault: message('value.several') };
  if (spelling.length > MAX_LENGTH) return tooLong();

  const key = normaliseArticulum(spelling);
  const code = doubtAbout(spelling, key);
  if (spelling === written)
    return { spelling, key, ...(labelled?.brand && { brand: labelled.brand }), doubt: code && message(code) };
  if (!branded?.brand) return { spelling, key, doubt: message('value.partOfCell', { spelling }) };
  const { brand } = branded;
  return { spelling, key, brand, doubt: code ? message(code) : message('value.branded', { spelling, brand }) };
}

function numberInName(name: string): NamedNumber | undefined {
  if (!RUSSIAN_WORD.test(name)) {
    const number = numberAmongWords(name);
    return number ? { number } : undefined;
  }
  const [first = '', second = '', ...others] = name.split(' ');
  // What follows a name may be any car's model, where the number opens it.
  const opens =
    isWholeNumber(first) && likeness(first) === 1 && /^[А-Я][а-я]/.test(second) && !others.some(isWholeNumber);
  const beside = opens ? undefined : numberBesideBrand(name);
  const number = opens ? first : !beside && numberAmongWords(name);
  return number ? { number, brand: supplierIn(name) } : beside;
}

const labelledIn = (text: string) => (RUSSIAN_WORD.test(text) ? labelledNumber(text) : undefined);

/** "VAG 7L6413031", "MANN-FILTER W 712/75" or "51117294477 (BMW)". The longest name wins. */
function splitBrand(text: string, listedBrand = ''): { brand: string; number: string } | undefined {
  const gaps = [...text.matchAll(/ ?[(/_:] ?|,? (?:[-–—] )?/g)];
  const cuts = gaps.map(({ index, 0: gap }) => [text.slice(0, index), text.slice(index + gap.length)] as const);
  const readings = [
    ...cuts.toReversed().map(([brand, number]) => ({ brand, number })),
    ...cuts.map(([number, brand]) => ({ brand: brand.replace(/\)$/, ''), number })),
  ];
  // Two letters open or end many a number: LR 026141, MB 831055, 1K0 615 301 MB.
  const isBrand = (name: string) =>
    /^(?:\D{3,}|GM|VW|ZF)$/.test(name) &&
    (isKnownBrand(name) || (listedBrand !== '' && normaliseArticulum(name) === normaliseArticulum(listedBrand)));
  return readings.find(
    ({ brand, number }) => /\d/.test(number) && number.length >= 4 && !RUSSIAN_WORD.test(number) && isBrand(brand),
  );
}

/** The values in a cell or a typed line. A space or a slash parts them only between whole numbers. */
export function splitNumbers(text: string): string[] {
  if (EXPONENT.test(text)) return [text];
  return text
    .split(/[,;|\t\n]/)
    .map((piece) => piece.trim())
    .filter(Boolean)
    .flatMap((piece) => {
      const numbers = piece.split(/[\s/\\]+/);
      return numbers.every(isWholeNumber) ? numbers : piece;
    });
}

/** The number in "Клапан, 06E103404" or "06E103404 2 шт", if nothing beside it could be a part of it or another one. */
function numberAmongWords(text: string): string | undefined {
  if (!RUSSIAN_WORD.test(text) && !QUANTITY.test(text) && !/^[a-z]{4,} | \(?[a-z]{4,}\)?$/i.test(text))
    return undefined;
  if (PLACEHOLDER.test(text) || rulesOutNumbers(text)) return undefined;
  const [number = '', ...others] = text
    .replace(QUANTITY, '')
    .split(/[,;()[\]]| [-–—/] |(?<![^ (])(?:[а-яё-]{3,}|[a-z]{4,})[.:]?(?![^ ,;)])/i)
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

function doubtAbout(spelling: string, key: string): PlainCode | undefined {
  if (!/\d/.test(key)) return 'value.noDigit';
  if (isStockCode(spelling)) return 'value.stockCode';
  if (key.length <= SHORT_LENGTH) return 'value.short';
  if (/^\d{6,}0{6}$/.test(spelling)) return 'value.rounded';
  if (/^([A-Z]+)\d{6,}\1\d{6,}$/.test(key)) return 'value.runTogether';
  if (/^\p{L}{3,}(?:-\p{L}+)?[ /_]|[ (]\p{L}{3,}\)?$|^[A-Z]{5,}\d{5}|,/u.test(spelling)) return 'value.joinedWord';
  if (/^\d+ \S{9}|\S{9} \d/.test(spelling)) return 'value.joinedFigure';
  return /[^\w ./+()\p{Pd}\p{sc=Cyrillic}]/u.test(spelling) ? 'value.oddCharacters' : undefined;
}

/** How much a cell looks like a part number and like nothing else, from 0 to 1. */
export function likeness(cell: string): number {
  if (cell.length > 10 * MAX_LENGTH) return 0;
  if (labelledIn(cell)) return 0.7;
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
