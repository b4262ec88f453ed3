import { InputError, type ListNote, type PartList } from '@zamer/domain';
import { readBytes } from './file.ts';
import { isKnownHeader, numberHeaderRank, rulesOutNumbers } from './headers.ts';
import { describeSheet, findLayout, type Layout, PLAUSIBLE } from './layout.ts';
import { LIST_LIMITS } from './limits.ts';
import type { ListOptions } from './options.ts';
import { asColumn, cellAt, columnLetter, filledColumns, type Row, SAMPLE_ROWS, type Sheet } from './sheet.ts';
import { readSheets } from './table.ts';
import { likeness, readValue } from './values.ts';

export async function readListFile(path: string, options: ListOptions & { name?: string } = {}): Promise<PartList> {
  return readList(await readBytes(path, 'list', LIST_LIMITS.bytes), { ...options, name: options.name ?? path });
}

/** `name` is only for messages: the format is told by content. */
export async function readList(bytes: Uint8Array, options: ListOptions & { name: string }): Promise<PartList> {
  const { name } = options;
  const wanted = options.column?.trim() || undefined;
  const sheets = (await readSheets(bytes, name)).filter((sheet) => sheet.rows.length > 0);
  // A cover or a sheet of notes may come first.
  const [first, ...others] = sheets.toSorted((a, b) => listRank(b) - listRank(a));
  if (!first) throw new InputError(`${name} is empty. Put one part number on each line.`);

  for (const sheet of wanted ? [first, ...others] : [first]) {
    const rows = wanted ? sheet.rows : unfold(sheet.rows);
    const layout = findLayout(rows, name, wanted);
    if (!layout) continue;
    if (layout.start >= rows.length) throw noNumbers(name);
    const list = collect(rows, layout);
    for (const other of sheets.filter((each) => each !== sheet && listRank(each) > 0)) {
      const reason = `This sheet was not read, only "${sheet.name}". Move its rows there, or save it as a file of its own.`;
      list.warnings.unshift({ line: 1, value: other.name, reason });
    }
    return list;
  }
  if (!wanted) throw noNumbers(name);
  throw new InputError(`${name} has no column "${wanted}". Give --column one of these: ${describeSheet(first.rows)}.`);
}

/** Numbers as they are typed or pasted: a line each, between commas, or in a block of a spreadsheet's cells. */
export function readTypedList(typed: string | readonly string[], options: ListOptions = {}): Promise<PartList> {
  return readList(Buffer.from([typed].flat().join('\n')), { ...options, name: 'The text' });
}

function noNumbers(name: string): InputError {
  return new InputError(
    `${name} holds no part number. Check that it is the right file, with one number on each row, or name their column with --column.`,
  );
}

/** 2 for a sheet with a header of part numbers, 1 for one that only has such numbers. */
function listRank({ rows }: Sheet): number {
  const sample = rows.slice(0, SAMPLE_ROWS / 10).map((row) => row.cells);
  // A cover gives a telephone or a tax number after its label.
  const isNumber = (cell: string, at: number, cells: string[]) =>
    likeness(cell) >= PLAUSIBLE && !rulesOutNumbers(`${cells[at - 1] ?? ''} ${cell}`);
  if (!sample.some((cells) => cells.some(isNumber))) return 0;
  return sample.flat().some((cell) => numberHeaderRank(cell) === 2) ? 2 : 1;
}

/** A file that is one line of numbers is a list, not a row. */
function unfold(rows: Row[]): Row[] {
  const [row] = rows;
  if (!row || rows.length > 1) return rows;
  const cells = row.cells.filter(Boolean);
  const isList = cells.filter((cell) => likeness(cell) > 0.5).length > cells.length * 0.7;
  return isList ? asColumn(row) : rows;
}

function collect(rows: readonly Row[], { column, header, start }: Layout): PartList {
  const title = cellAt(header, column);
  // Joined files and printed pages repeat the header.
  const body = rows.slice(start).filter((row) => {
    const cell = cellAt(row, column);
    return !cell || (cell !== title && (/\d/.test(cell) || numberHeaderRank(cell) < 2));
  });
  const carried = filledColumns(header ? [header, ...body] : body).filter((other) => other !== column);
  const list: PartList = {
    entries: [],
    columns: uniqueHeaders(header, carried),
    duplicates: [],
    rejected: [],
    sheets: [],
    sheetNames: [],
    leftOut: [],
    warnings: rows.slice(0, start).flatMap((row) => (row === header ? [] : titleWarning(row, column))),
  };

  const seen = new Map<string, { line: number; value: string }>();
  for (const row of body) {
    const { line } = row;
    const value = cellAt(row, column);
    const reading = readValue(value);
    if ('fault' in reading) {
      list.rejected.push({ line, value: value.slice(0, 200), reason: reading.fault });
    } else if (seen.has(reading.key)) {
      list.duplicates.push({ line, value: reading.spelling, repeats: { line: seen.get(reading.key)?.line ?? line } });
    } else {
      seen.set(reading.key, { line, value: reading.spelling });
      list.entries.push({ spelling: reading.spelling, cells: carried.map((other) => cellAt(row, other)) });
      if (reading.doubt) list.warnings.push({ line, value, reason: reading.doubt });
    }
  }
  const strays = header ? [] : strayNumbers(body, carried);
  list.warnings = [...list.warnings, ...strays, ...twinWarnings(seen)].sort((a, b) => a.line - b.line);
  return list;
}

/** A title is passed over in silence only if it could not have been a number. */
function titleWarning(row: Row, column: number): ListNote[] {
  const value = cellAt(row, column);
  const couldBeNumber = 'key' in readValue(value) && (likeness(value) > 0.1 || /^[a-z]+$/i.test(value));
  if (!couldBeNumber || (isKnownHeader(value) && !/\d{3}/.test(value))) return [];
  return [
    { line: row.line, value, reason: 'Taken for a title and not searched. If it is a part number, move it down.' },
  ];
}

/** In a plain list, a second number on a line would otherwise pass for a remark. */
function strayNumbers(body: readonly Row[], carried: number[]): ListNote[] {
  const sample = body.slice(0, SAMPLE_ROWS);
  const sparse = carried.filter((column) => sample.filter((row) => cellAt(row, column)).length < sample.length * 0.7);
  const reason = 'This is not in the column of part numbers, and is not searched. Put it on a row of its own.';
  return sparse.flatMap((column) =>
    body
      .filter((row) => likeness(cellAt(row, column)) === 1)
      .map((row) => ({ line: row.line, value: cellAt(row, column), reason })),
  );
}

/** Spellings that are probably one part, yet are different searches. */
function twinWarnings(seen: ReadonlyMap<string, { line: number; value: string }>): ListNote[] {
  const warnings: ListNote[] = [];
  for (const [key, full] of seen) {
    const [lead] = /^A(?=\d{10})|^0+(?=\d+$)/.exec(key) ?? [];
    const twin = lead && seen.get(key.slice(lead.length));
    if (!twin) continue;
    const difference = lead === 'A' ? 'the Mercedes A' : 'leading zeros';
    warnings.push({
      ...twin,
      reason: `Line ${full.line} has the same number with ${difference}, ${full.value}. Both are searched.`,
    });
  }
  return warnings;
}

function uniqueHeaders(header: Row | undefined, columns: number[]): string[] {
  const taken = new Set<string>();
  return columns.map((column) => {
    const title = cellAt(header, column).replace(/\s+/g, ' ') || `Column ${columnLetter(column)}`;
    let unique = title;
    for (let copy = 2; taken.has(unique.toLowerCase()); copy++) unique = `${title} (${copy})`;
    taken.add(unique.toLowerCase());
    return unique;
  });
}
