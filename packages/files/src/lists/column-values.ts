/** What a column holds, by its values alone. Each test takes the filled cells of a sheet's first rows. */
import { brandKeyOf, isKnownBrand } from '@zamer/filter';
import { cellAt, type Row } from './sheet.ts';
import { isStockCode, readValue } from './values.ts';

/** The mean step between a shop's codes, when a list has a fraction of its goods. */
const MAX_CODE_STEP = 5000;

export const valuesOf = (rows: readonly Row[], column: number): string[] =>
  rows.flatMap((row) => cellAt(row, column) || []);

export const shareOf = (values: readonly string[], test: (value: string) => unknown): number =>
  values.filter((value) => test(value)).length / (values.length || 1);

/** Digits of one length, none repeated. So are the numbers of some makers, so this decides only against a rival. */
export function areUniformCodes(values: readonly string[]): boolean {
  const digits = values.map((value) => /^(?:[А-Я]{1,4}-?|[A-Z]{1,4}-?(?=000))?(\d{3,9})$/.exec(value)?.[1] ?? '');
  const lengths = new Set(digits.map(({ length }) => length));
  return values.length >= 3 && lengths.size === 1 && !lengths.has(0) && new Set(digits).size > values.length * 0.9;
}

/** Codes that a shop's own program counts out, one for each good. */
export function areRunningCodes(values: readonly string[]): boolean {
  if (shareOf(values, isStockCode) > 0.9) return true;
  const figures = values.map((value) => Number(value.replace(/\D/g, '')));
  const [least, most] = [Math.min(...figures), Math.max(...figures)];
  // Any few short numbers lie close together.
  const step = Math.min(MAX_CODE_STEP, Math.max(most / 1000, 10));
  return areUniformCodes(values) && most - least <= step * values.length;
}

export const areNumbers = (values: readonly string[]): boolean =>
  shareOf(values, (value) => {
    const reading = readValue(value);
    return 'key' in reading && /\d/.test(reading.key) && reading.key.length > 3;
  }) >= 0.6;

/** Car makers alone may as well be what the parts fit. */
export function brandsAmong(values: readonly string[]): 'suppliers' | 'carMakers' | undefined {
  const isBrand = (value: string) => value.length < 40 && isKnownBrand(value);
  const distinct = [...new Set(values)];
  // A wholesaler has many brands that Zamer does not know.
  const known = distinct.filter(isBrand);
  const isBrandLike = (value: string) => /^[a-z][^\d]{1,24}$/i.test(value) || known.includes(value);
  const isEnough = known.length >= distinct.length / 2 || (known.length >= 2 && shareOf(distinct, isBrandLike) >= 0.8);
  if (known.length === 0 || !isEnough) return undefined;
  return known.some((brand) => brandKeyOf(brand) !== '') ? 'suppliers' : 'carMakers';
}

/** Figures and codes, which are neither brands nor names. One value alone overrules no header. */
export const areCodes = (values: readonly string[]): boolean =>
  values.length > 1 && shareOf(values, (value) => /\d\d/.test(value) && !/\p{L}{4}|\p{Ll}{3}/u.test(value)) >= 0.7;

export const areNames = (values: readonly string[]): boolean =>
  shareOf(values, (value) => /^[А-ЯЁ][а-яёА-ЯЁ]{3,}/.test(value)) >= 0.7 &&
  shareOf(values, (value) => value.includes(' ')) >= 0.5 &&
  new Set(values).size > values.length / 3;
