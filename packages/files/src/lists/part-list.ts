import { isUtf8 } from 'node:buffer';
import { InputError, type PartList } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import iconv from 'iconv-lite';
import { isXmlFeed, scanFeed } from '../feeds/scan.ts';
import { collect } from './collect.ts';
import { knownEncoding } from './encoding.ts';
import { sheetOfAdverts } from './feed.ts';
import { readBytes } from './file.ts';
import { isKnownHeader } from './headers.ts';
import { LIST_LIMITS, overLimit } from './limits.ts';
import { given, type ListOptions } from './options.ts';
import { chooseSheets } from './sheet-choice.ts';
import type { Row } from './sheet.ts';
import { readSheets, textRows, tidy, unpacked } from './sheets.ts';
import { likeness, splitNumbers } from './values.ts';

const TYPED = message('list.typed');
const HEAD_BYTES = 2000;

export async function readListFile(path: string, options: ListOptions & { name?: string } = {}): Promise<PartList> {
  const limitOf = (head: Buffer) => (isXmlFeed(head) ? LIST_LIMITS.unpackedBytes : LIST_LIMITS.bytes);
  return readList(await readBytes(path, message('file.list'), limitOf), { ...options, name: options.name ?? path });
}

/** `name` is only for messages: the format is told by content. */
export async function readList(file: Uint8Array, options: ListOptions & { name: string }): Promise<PartList> {
  const { name } = options;
  const bytes = await unpacked(file, name);
  const encoding = given(options.encoding) ?? rememberedEncoding(bytes, options);
  const sheets = isXmlFeed(bytes)
    ? [sheetOfAdverts(scanFeed(bytes, name, encoding).adverts)]
    : await readSheets(bytes, name, encoding);
  const list = collect(chooseSheets(sheets, name, options), name);
  return { ...list, choices: { ...list.choices, ...(encoding && { encoding }) } };
}

/** It fits while the file's headers read as words in it. A supplier may move to another program. */
function rememberedEncoding(bytes: Buffer, { remembered: { encoding } = {} }: ListOptions): string | undefined {
  if (!encoding || isUtf8(bytes)) return undefined;
  const head = bytes.subarray(0, HEAD_BYTES);
  const hasHeaders = (name: string) =>
    iconv
      .decode(head, knownEncoding(name))
      .match(/[А-Я][а-я]+|[А-Я]{3,}/g)
      ?.some(isKnownHeader);
  return !hasHeaders(encoding) && hasHeaders('windows-1251') ? undefined : encoding;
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
  const table = { name: '', rows, layout, roles: { recognised: {}, ambiguous: {} }, notes: [] };
  return collect({ tables: [table], sheetNames: [], leftOut: [], choices: {} }, name);
}
