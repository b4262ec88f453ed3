import type { Text } from '@zamer/messages';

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

/** What the dealer's list says of a part, in the columns that Zamer understands. Absent where it says nothing. */
export interface PartFacts {
  brand?: string;
  /** The dealer's name for the part. */
  name?: string;
  /** Roubles: what the dealer pays, and what the dealer asks. */
  cost?: number;
  ownPrice?: number;
  stock?: number;
  /** Superseded numbers. */
  aliases?: string[];
}

export interface ListEntry {
  /** As the user wrote it. */
  spelling: string;
  /** The user's other cells, in the order of `PartList.columns`. */
  cells: string[];
  facts?: PartFacts;
}

/** What a column can tell of a part, besides its number. */
export const FACT_ROLES = ['brand', 'name', 'cost', 'ownPrice', 'stock', 'aliases'] as const;

export type FactRole = (typeof FACT_ROLES)[number];
export type ColumnRole = 'number' | FactRole;

export interface ListPlace {
  line: number;
  /** Only where several sheets were read. */
  sheet?: string;
}

export interface ListNote extends ListPlace {
  value: string;
  reason: Text;
}

export interface ListDuplicate extends ListPlace {
  value: string;
  /** The row that is searched. */
  repeats: ListPlace;
}

export interface ListColumn {
  letter: string;
  /** Empty where it has none. */
  header: string;
  example: string;
}

export interface ListSheet {
  /** Empty for a text file. */
  name: string;
  /** How many of the list's entries it gave. */
  entries: number;
  columns: ListColumn[];
  recognised: Partial<Record<ColumnRole, ListColumn>>;
  /** Roles that are left unused until the user chooses among these columns. */
  ambiguous: Partial<Record<FactRole, ListColumn[]>>;
}

/** A user's list after reading. */
export interface PartList {
  entries: ListEntry[];
  /** Headers of the user's other columns. */
  columns: string[];
  duplicates: ListDuplicate[];
  rejected: ListNote[];
  warnings: ListNote[];
  /** The sheets that were read. */
  sheets: ListSheet[];
  /** Every visible sheet of a workbook, read or not. */
  sheetNames: string[];
  /** The sheets and rows that gave no entry, for the run's report. */
  leftOut: Text[];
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
