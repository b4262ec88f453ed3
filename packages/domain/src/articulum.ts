const CYRILLIC = 'АВЕКМНОРСТУХ';
const LATIN = 'ABEKMHOPCTYX';

/** The key under which spellings of one number merge: upper case, look-alikes folded to Latin, no separators. */
export function normaliseArticulum(spelling: string): string {
  // Most spellings are their own key, and a list asks for each several times.
  if (/^[A-Z\d]+$/.test(spelling)) return spelling;
  return spelling
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/\p{Script=Cyrillic}/gu, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter);
}

/** Mercedes numbers are written both with and without their leading `A`. */
export const withoutMercedesA = (number: string): string => number.replace(/^A(?=\d{7})/, '');

/** The normalised numbers under which a lookup finds this one. */
export function spellingsOf(number: string): string[] {
  const digits = withoutMercedesA(number);
  return /^\d{10}(?:\d\d|\d[\dA-Z]\d\d)?$/.test(digits) ? [digits, `A${digits}`] : [number];
}

export const STATES = [
  'NEW',
  'CATALOG_PARSING',
  'CATALOG_PARSED',
  'VALIDATING',
  'VALIDATED',
  'OBJECT_PARSING',
  'DONE',
  'REJECTED_BY_MIN_COUNT',
  'FAILED',
] as const;

export type State = (typeof STATES)[number];

export const FINAL_STATES: readonly State[] = ['DONE', 'REJECTED_BY_MIN_COUNT', 'FAILED'];
