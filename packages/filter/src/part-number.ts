import { normaliseArticulum, type Part } from '@zamer/domain';
import { type Brand, brandLexicon, brandNamed } from './brands.ts';
import type { Lexicon } from './lexicon.ts';
import { keyOf, quote, readText, type Span, type Text, type Word } from './text.ts';

/** Car makers' formats. */
const SHAPES = {
  mercedes: /^A\d{10}(?:\d\d|\d[\dA-Z]\d\d)?$/,
  vag: /^(?:\d[A-Z\d]{2}|WHT|PA[BDF])\d{6}[A-Z]{0,3}$/,
  /** Less the ranges of ATE's brakes and KKK's turbochargers. */
  bmw: /^(?!240[13]|1304|53|5439)[1-8]\d{10}$/,
  porsche: /^9\d{10}$/,
  landRover: /^LR\d{6}$/,
  volvo: /^3[0-26]\d{6}$/,
  /** Toyota, Nissan, Hyundai and Suzuki. */
  fiveAndFive: /^\d{5}(?=\d*[A-Z])[A-Z\d]{5}$/,
};

const FIVE_DASH_FIVE = /^\d{3}\w\w-\w{5}$/;

type Shape = keyof typeof SHAPES;

function shapeOf(key: string): Shape | undefined {
  const number = normaliseArticulum(key);
  // Nine bare digits may as well be LuK's or INA's.
  if (/^\d{9}$/.test(number)) return undefined;
  return (Object.keys(SHAPES) as Shape[]).find((shape) => SHAPES[shape].test(number));
}

export interface PartNumber {
  /** The keys under which sellers may write it. */
  keys: string[];
  /** The brand that the user wrote beside it. */
  brand: Brand | null;
  /** The car maker's format that it has. */
  shape: Shape | undefined;
  brands: Lexicon<Brand>;
}

export interface Mention extends Span {
  /** False for another maker's code built on the number, such as "ST-" and the number. */
  exact: boolean;
}

const A = keyOf('A');
const MERCEDES = keyOf('MB');
const SHORTEST_BRAND = 3;
const SHORTEST_NUMBER = 5;
const hasDigit = (key: string) => /\d/.test(key);
const digitsIn = (key: string) => key.replace(/\D/g, '').length;

/** "TEXTAR2468501" or "2468501TEXTAR" as its brand and its number. */
function unglue(key: string, brands: Lexicon<Brand>): [Brand, string] | null {
  for (let end = key.search(/\d/); end >= SHORTEST_BRAND; end--) {
    const brand = brands.get(key.slice(0, end));
    if (brand && key.length - end >= SHORTEST_NUMBER) return [brand, key.slice(end)];
  }
  // Shorter endings are as likely a colour or a revision: VAG's "GRU", Toyota's "B0".
  for (let start = key.search(/\D*$/); start >= SHORTEST_NUMBER && key.length - start > SHORTEST_BRAND + 1; start++) {
    const brand = brands.get(key.slice(start));
    if (brand) return [brand, key.slice(0, start)];
  }
  return null;
}

function variantsOf(key: string): string[] {
  const digits = key.startsWith(A) ? key.slice(1) : key;
  if (/^\d{10}(?:\d\d|\d{4})?$/.test(digits)) return [digits, A + digits, MERCEDES + A + digits];
  // Spreadsheets drop leading zeros.
  if (/^\d{7,9}$/.test(key)) return [key, key.padStart(10, '0'), A + key.padStart(10, '0')];
  return [key];
}

/** Reads a value of the user's list, which may carry a brand or a model beside the number. */
function readPartNumber(spelling: string, brands: Lexicon<Brand>): PartNumber {
  const text = readText(spelling);
  const whole = text.words.map((word) => word.key).join('');
  const named = hasDigit(whole) ? brands.find(text) : [];
  const rest = text.words.filter(
    ({ key }, at) =>
      !named.some(({ from, to }) => at >= from && at < to) && (hasDigit(key) || !hasDigit(whole) || key.length < 4),
  );
  let key = rest.map((word) => word.key).join('');
  // "LR 026141" and "MB 831047" begin with letters that are also brands.
  if (/^\D{2}\d{6}$/.test(whole) || key === '') key = whole;
  const long = rest.filter((word) => word.key.length >= 8 && digitsIn(word.key) >= 5);
  if (long.length === 1 && rest.every((word) => word === long[0] || (word.key.length > 3 && /^\D/.test(word.key)))) {
    key = long[0]!.key;
  }
  const glued = unglue(key, brands);
  const number = glued?.[1] ?? key;
  const shape = FIVE_DASH_FIVE.test(spelling.trim()) ? 'fiveAndFive' : shapeOf(number);
  const brand = glued?.[0] ?? named[0]?.meaning ?? null;
  return {
    keys: [...new Set([...variantsOf(number), whole])].filter(Boolean),
    brand,
    shape,
    brands,
  };
}

/** The number with its aliases, and the brand of the list's column where the number's own cell has none. */
export function readPart({ articulum, brand, aliases }: Part, known: Lexicon<Brand>): PartNumber {
  const listed = brand === null ? null : brandNamed(readText(brand), known);
  const brands = brand !== null && listed?.unknown ? brandLexicon([brand], known) : known;
  const number = readPartNumber(articulum, brands);
  const keys = [number, ...aliases.map((alias) => readPartNumber(alias, brands))].flatMap((read) => read.keys);
  return { ...number, keys: [...new Set(keys)], brand: listed ?? number.brand };
}

/** Whether a code has the wanted number's format, as its successor would. */
export function isOfSameFormat(code: string, { keys, shape }: PartNumber): boolean {
  const key = keyOf(code);
  if (shape !== undefined && shapeOf(key) === shape) return true;
  return keys.some((own) => own.length === key.length && own.slice(0, 3) === key.slice(0, 3));
}

const INSIDE_NUMBER = /^(?:[ .\-–—_/]|\. | [-–—] | {2})$/;
const HYPHEN = /^[-–]$/;
const LATIN = /^[a-z\d]+$/i;
const NOT_AFFIXES = new Set(
  ['oem', 'oe', 'art', 'new', 'org', 'orig', 'sku', 'ref', 'pn', 'no', 'n', 'a', 'l', 'r', 'lh', 'rh'].map(keyOf),
);
const PACKERS_PREFIXES = new Set(['st', 'nsp'].map(keyOf));

/** The same part in a colour or from a certain plant: Mercedes adds two or four places, VAG and Toyota a colour code. */
function isFinish(suffix: string, key: string): boolean {
  const code = normaliseArticulum(suffix);
  if (key.startsWith(A) && key.length === 11) return /^(?:\d\d|\d[\dA-Z]\d\d)$/.test(code);
  if (key.startsWith(MERCEDES + A)) return /^\d\d$/.test(code);
  return /^(?:GRU|9B9)$/.test(code) || (key.length === 10 && /^[A-E]\d$/.test(code));
}

/** Where a mention that begins at a word ends, or 0. */
function endOfMention(words: readonly Word[], from: number, first: string, key: string): number {
  let written = first;
  let to = from + 1;
  while (written.length < key.length) {
    const word = words[to++];
    if (!word || !key.startsWith(written) || !INSIDE_NUMBER.test(word.gap)) return 0;
    written += word.key;
  }
  return written === key || (written.startsWith(key) && isFinish(written.slice(key.length), key)) ? to : 0;
}

function hasAffix({ source, words }: Text, { from, to }: Span, number: PartNumber): boolean {
  const isCode = (word: Word | undefined): word is Word =>
    word !== undefined &&
    word.key.length <= 4 &&
    LATIN.test(source.slice(word.start, word.end)) &&
    !NOT_AFFIXES.has(word.key) &&
    !number.brands.get(word.key);
  const before = words[from - 1];
  if (isCode(before)) {
    const { gap } = words[from]!;
    if (HYPHEN.test(gap) ? /^\D/.test(before.key) : gap === ' ' && PACKERS_PREFIXES.has(before.key)) return true;
  }
  const after = words[to];
  if (!isCode(after) || number.keys.some((key) => isFinish(after.key, key))) return false;
  return HYPHEN.test(after.gap) && /^\D/.test(after.key);
}

/** VAG's revision letters make another number, and stand apart in one that is grouped: "1K0 615 301 AA". */
function hasRevision({ source, words }: Text, { from, to }: Span, number: PartNumber): boolean {
  const next = words[to];
  if (number.shape !== 'vag' || to - from !== 3 || next?.gap !== ' ') return false;
  return /^[a-z]{1,2}$/i.test(source.slice(next.start, next.end)) && !number.brands.get(next.key);
}

/** A seller who writes ten bare digits with an "A" or as five and five shows that they are a car maker's. */
export function isWrittenAsCarMakers(text: Text, mention: Mention): boolean {
  const written = quote(text, mention);
  return FIVE_DASH_FIVE.test(written) || shapeOf(keyOf(written)) === 'mercedes';
}

export function findMentions(text: Text, number: PartNumber): Mention[] {
  const { words } = text;
  const mentions: Mention[] = [];
  for (let from = 0; from < words.length; from++) {
    const { key: word } = words[from]!;
    const bare = (word.length > 7 && unglue(word, number.brands)?.[1]) || word;
    let to = 0;
    for (const key of number.keys) {
      if (word[0] === key[0]) to ||= endOfMention(words, from, word, key);
      if (bare !== word) to ||= endOfMention(words, from, bare, key);
    }
    if (to > 0 && !hasRevision(text, { from, to }, number)) {
      mentions.push({ from, to, exact: !hasAffix(text, { from, to }, number) });
      from = to - 1;
    }
  }
  return mentions;
}

const YEARS = /(?<!\d)(?:19|20)\d\d(?!\d)/g;
const ENGINE_OR_SIZE = /^\D{0,2}\d{3}\.\d{3}(?!\.?\d)|^о?м\d{6}$|^\D?\d+х\d+|\d(?:мм|км|кг|руб|р)$/;

/** Tells a part number from the years, engines, bodies and sizes that also fill a title. */
function looksLikeNumber(code: string): boolean {
  if (code.length < 6 || ENGINE_OR_SIZE.test(code)) return false;
  if (/^\D{2,4}(?<!-)-?\d{4}/.test(code) && !/^\D+(?:19|20)\d\d(?:-|$)/.test(code)) return true;
  const yearless = code.replace(YEARS, '');
  return /\d{5}/.test(yearless) || (/\d{3}/.test(yearless) && digitsIn(yearless) >= 7);
}

/** Part numbers other than the wanted one. */
export function findOtherNumbers({ words }: Text, number: PartNumber, mentions: readonly Mention[]): Span[] {
  const taken = new Set(mentions.flatMap(({ from, to }) => Array.from({ length: to - from }, (_, at) => from + at)));
  const found: Span[] = [];
  for (let from = 0, to = 1; from < words.length; from = to++) {
    if (taken.has(from)) continue;
    let code = words[from]!.key;
    for (
      let next;
      (next = words[to]) && (next.gap === '-' || next.gap === '.') && !taken.has(to) && to - from < 5;
      to++
    ) {
      code += next.gap + next.key;
    }
    // The site cuts titles and snippets short, even inside the wanted number.
    const cut = to === words.length && number.keys.some((key) => key.startsWith(code.replace(/[-.]/g, '')));
    if (!cut && hasDigit(code) && looksLikeNumber(code)) found.push({ from, to });
  }
  return found;
}
