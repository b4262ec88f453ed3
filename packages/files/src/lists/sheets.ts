import { stripVTControlCharacters } from 'node:util';
import { InputError } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import { readDelimited } from './delimited.ts';
import { decodeText, ENCODINGS } from './encoding.ts';
import { asBuffer, binaryFormatOf, isOle, isZip } from './format.ts';
import { LIST_LIMITS, overLimit } from './limits.ts';
import { ChoiceError } from './options.ts';
import { asColumn, type Row, type Sheet } from './sheet.ts';

/** No Russian list has Serbian letters, or words such as "бТФЙЛХМ". With its headers lost, it would be misread in silence. */
const GARBLED = /[ЂЃѓЉЊЌЋЏђљњќћџЈјЅѕҐ¤¬]|(?<!\p{L})[а-я][А-Я]{3}/gu;

/** The list inside a zip, or any other file as it is. */
export async function unpacked(bytes: Uint8Array, name: Text): Promise<Buffer> {
  const buffer = asBuffer(bytes);
  return isZip(buffer) ? (await import('./archive.ts')).unzipList(buffer, name) : buffer;
}

/** The sheets of a workbook or of a text file, told apart by content, with no comment or empty row. */
export async function readSheets(bytes: Uint8Array, name: Text, encoding?: string): Promise<Sheet[]> {
  if (bytes.length > LIST_LIMITS.bytes) throw overLimit(name, 'bytes');
  const buffer = asBuffer(bytes);
  const tidied = (sheets: Sheet[]) => sheets.map((sheet) => ({ ...sheet, rows: tidy(sheet.rows, name) }));
  if (isZip(buffer) || isOle(buffer)) return tidied(await (await import('./workbook.ts')).readWorkbook(buffer, name));

  const format = binaryFormatOf(buffer);
  if (format) throw new InputError(message('list.otherFormat', { name, format }));
  const text = await decodeText(buffer, name, encoding);
  if (!encoding && (text.slice(0, 4000).match(GARBLED)?.length ?? 0) >= 3) {
    const problem = message('list.garbled', { name });
    const advice = message('list.chooseEncoding', { known: ENCODINGS.join(', ') });
    throw new ChoiceError(message('list.choose', { problem, advice }), { columns: [], sheetNames: [] });
  }
  if (/^\s*<(?:\?xml|!doctype|html|table|meta|head|body)/i.test(text)) {
    return tidied((await import('./workbook.ts')).readMarkup(text, name));
  }
  if (/^\s*(?:\[\s*)?[[{]\s*"/.test(text)) throw new InputError(message('list.otherFormat', { name, format: 'JSON' }));
  return [{ name: '', rows: textRows(text, name) }];
}

export const textRows = (text: string, name: Text): Row[] => tidy(readDelimited(text, name), name);

/** Cleans the rows in place, since a second copy of a large sheet would double its memory. */
export function tidy(rows: Row[], name: Text): Row[] {
  const kept: Row[] = [];
  let width = 0;
  for (const row of rows) {
    const { cells } = row;
    for (const [at, cell] of cells.entries()) if (cell) cells[at] = cleanCell(cell);
    while (cells.at(-1) === '') cells.pop();
    if (cells.length === 0 || isComment(cells) || isRule(cells)) continue;
    kept.push(row);
    width = Math.max(width, cells.length);
  }
  if (width > LIST_LIMITS.columns) {
    if (kept.length > 1) throw overLimit(name, 'columns');
    if (width > LIST_LIMITS.rows) throw overLimit(name, 'rows');
    return kept.flatMap(asColumn);
  }
  if (width * kept.length > LIST_LIMITS.cells) throw overLimit(name, 'cells');
  return kept;
}

export function cleanCell(cell: string): string {
  return stripVTControlCharacters(cell)
    .replace(/[^\P{Cc}\t\n]|[\p{Cs}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/gu, '')
    .trim()
    .replace(/^="([^"]*)"$/, '$1')
    .trim();
}

/** `#` also heads a column of row numbers, and opens a row number and a spreadsheet's error value. */
function isComment([first = '', ...others]: string[]): boolean {
  if (/^#(?:N\/A|Н\/Д|[\p{Lu}/0]+[!?])$/u.test(first) || (others.length > 0 && /^#\d{0,5}$/.test(first))) return false;
  return first.startsWith('#') || first.startsWith('//');
}

/** The fences and rules of a table pasted from a chat or a terminal. */
function isRule(cells: string[]): boolean {
  return cells.every((cell) => /^(?:```\w*|[-=+:_]{3,}|)$/.test(cell));
}
