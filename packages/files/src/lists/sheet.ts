export interface Row {
  /** The line of a text file on which the row starts, or a workbook's row number. */
  line: number;
  cells: string[];
  /** By column, where a workbook's number format names one. */
  currencies?: (string | undefined)[];
}

export interface Sheet {
  /** Empty for a text file. */
  name: string;
  rows: Row[];
  /** Its rows are not read. */
  hidden?: boolean;
}

/** How many of a sheet's first rows decide its layout. */
export const SAMPLE_ROWS = 1000;
/** How far down a header is looked for. */
export const MAX_TITLE_ROWS = 50;

export function cellAt(row: Row | undefined, column: number): string {
  return row?.cells[column] ?? '';
}

/** For a list that was pasted as one line. */
export function asColumn({ line, cells }: Row): Row[] {
  return cells.filter(Boolean).map((cell) => ({ line, cells: [cell] }));
}

/** The columns that hold anything. */
export function filledColumns(rows: readonly Row[]): number[] {
  const filled = new Set<number>();
  for (const { cells } of rows) cells.forEach((cell, column) => cell && filled.add(column));
  return [...filled].sort((a, b) => a - b);
}

/** 0 is A, and 26 is AA. */
export function columnLetter(column: number): string {
  return (column < 26 ? '' : columnLetter(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

export function columnOfLetter(letters: string): number {
  return Buffer.from(letters.toUpperCase()).reduce((column, code) => column * 26 + code - 64, 0) - 1;
}

/** Never through the middle of an emoji: PostgreSQL refuses half of one. */
export const cut = (text: string, length: number) => text.slice(0, length).replace(/\p{Cs}$/u, '');
