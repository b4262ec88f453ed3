/** A user's list, after reading. */
import type { Text } from '@zamer/messages';

/** What one line says of a part, in the columns that Zamer understands. Absent where it says nothing. */
export interface ListFacts {
  brand?: string;
  /** The list's name for the part. */
  name?: string;
  /** What the dealer pays, as it is written, and the ISO code of its currency where the file tells. */
  cost?: number;
  currency?: string;
  /** What the dealer asks, in roubles. */
  ownPrice?: number;
  stock?: number;
  leadDays?: number;
  minQuantity?: number;
  /** Superseded numbers. */
  aliases?: string[];
  /** Of an advert in a feed: the dealer's id for it, and the site's. */
  advertId?: string;
  avitoId?: string;
  condition?: 'new' | 'used';
  originality?: 'genuine' | 'aftermarket';
}

export interface ListLine {
  /** The user's other cells, in the order of `PartList.columns`. */
  cells: string[];
  facts?: ListFacts;
}

/** A part, by the first line that names it. */
export interface ListEntry extends ListLine {
  /** As the user wrote it. */
  spelling: string;
  /** The later lines that name it, each whole. */
  repeats?: ListLine[];
}

/** What a column can tell of a part, besides its number. */
export const FACT_ROLES = [
  'brand',
  'name',
  'cost',
  'ownPrice',
  'stock',
  'aliases',
  'currency',
  'leadDays',
  'minQuantity',
] as const;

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

/** Each is a header, a number from 1 or a letter. `column` is of the part numbers. An empty one counts as not given. */
export type ColumnChoices = Partial<
  Record<
    | 'column'
    | 'brand'
    | 'partName'
    | 'cost'
    | 'ownPrice'
    | 'stock'
    | 'aliases'
    | 'currencyColumn'
    | 'leadDaysColumn'
    | 'minQuantityColumn',
    string
  >
>;

/** How a user wants a file read. */
export type ReadingChoices = ColumnChoices & {
  /** The only one to read, by its name or its number from 1. */
  sheet?: string;
  /** By a sheet's name, which is empty for a text file. They prevail over the choices for all sheets. */
  forSheet?: Record<string, ColumnChoices>;
  /** Of a text file that is neither in Unicode nor in Windows-1251. */
  encoding?: string;
};

export interface PartList {
  /** A feed is the dealer's adverts, as the site takes them. */
  kind: 'table' | 'feed';
  entries: ListEntry[];
  /** Headers of the user's other columns. */
  columns: string[];
  duplicates: ListDuplicate[];
  rejected: ListNote[];
  warnings: ListNote[];
  /** The sheets that were read. */
  sheets: ListSheet[];
  /** Those that would be, if their column of part numbers were chosen. */
  unclearSheets?: Pick<ListSheet, 'name' | 'columns'>[];
  /** Every visible sheet of a workbook, read or not. */
  sheetNames: string[];
  /** The sheets and rows that gave no entry, for the run's report. */
  leftOut: Text[];
  /** What to remember for the next file from the same source. */
  choices: ReadingChoices;
}
