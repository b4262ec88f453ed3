const CYRILLIC = 'АВЕКМНОРСТУХ';
const LATIN = 'ABEKMHOPCTYX';

/** The key under which spellings of one number merge: upper case, look-alikes folded to Latin, no separators. */
export function normaliseArticulum(spelling: string): string {
  return spelling
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/\p{Script=Cyrillic}/gu, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter);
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

export interface ListNote {
  line: number;
  value: string;
  reason: string;
}

/** A user's list after reading. */
export interface PartList {
  entries: ListEntry[];
  /** Headers of the user's other columns. */
  columns: string[];
  duplicates: { line: number; value: string }[];
  rejected: ListNote[];
  warnings: ListNote[];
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
