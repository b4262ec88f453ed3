import { InputError, type PartList } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import { collect } from './collect.ts';
import { readBytes } from './file.ts';
import { isKnownHeader } from './headers.ts';
import { LIST_LIMITS, overLimit } from './limits.ts';
import type { ListOptions } from './options.ts';
import { chooseSheets } from './sheet-choice.ts';
import type { Row } from './sheet.ts';
import { readSheets, textRows, tidy } from './table.ts';
import { likeness, splitNumbers } from './values.ts';

const TYPED = message('list.typed');

export async function readListFile(path: string, options: ListOptions & { name?: string } = {}): Promise<PartList> {
  const bytes = await readBytes(path, message('file.list'), LIST_LIMITS.bytes);
  return readList(bytes, { ...options, name: options.name ?? path });
}

/** `name` is only for messages: the format is told by content. */
export async function readList(bytes: Uint8Array, options: ListOptions & { name: string }): Promise<PartList> {
  return collect(chooseSheets(await readSheets(bytes, options.name), options.name, options), options.name);
}

/**
 * Numbers as they are typed or pasted: a line each, between commas, or in a block of a spreadsheet's cells.
 * An array holds numbers only, so none of its items is taken for a title or for another column.
 */
export async function readTypedList(typed: string | readonly string[], options: ListOptions = {}): Promise<PartList> {
  const text = [typed].flat().join('\n').replace(/\r\n?/g, '\n');
  if (Buffer.byteLength(text) > LIST_LIMITS.bytes) throw overLimit(TYPED, 'bytes');
  const lines = (typeof typed === 'string' ? text.split('\n') : typed).map((line, at) => ({
    line: at + 1,
    cells: [line],
  }));
  const pieces = tidy(lines, TYPED).map(({ line, cells }) => ({ line, cells: splitNumbers(cells[0] ?? '') }));
  if (typeof typed === 'string' && (options.column?.trim() || isTable(text, pieces))) {
    return collect(chooseSheets([{ name: '', rows: textRows(text, TYPED) }], TYPED, options), TYPED);
  }
  return listOfValues(
    pieces.flatMap(({ line, cells }) => cells.map((cell) => ({ line, cells: [cell] }))),
    TYPED,
  );
}

function isTable(text: string, rows: readonly Row[]): boolean {
  const [first] = rows;
  if (first?.cells.some((cell) => !/\d/.test(cell) && isKnownHeader(cell))) return true;
  const split = rows.filter(({ cells }) => cells.length > 1);
  if (rows.length === 1) return split.some(({ cells }) => cells.some((cell) => likeness(cell) < 0.3));
  return (
    (split.length > 0 && /\S\t+\S/.test(text)) || split.some(({ cells }) => cells.some((cell) => likeness(cell) <= 0.5))
  );
}

function listOfValues(rows: Row[], name: Text): PartList {
  if (rows.length === 0) throw new InputError(message('list.empty', { name }));
  const layout = { column: 0, header: undefined, start: 0 };
  const table = { name: '', rows, layout, roles: { recognised: {}, ambiguous: {} } };
  return collect({ tables: [table], sheetNames: [], leftOut: [] }, name);
}
