import { stripVTControlCharacters } from 'node:util';
import { InputError } from '@zamer/domain';
import { readDelimited } from './delimited.ts';
import { decodeText } from './encoding.ts';
import { asBuffer, binaryFormatOf, isEncryptedWorkbook, isZip } from './format.ts';
import { LIST_LIMITS, overLimit } from './limits.ts';
import { asColumn, type Row, type Sheet } from './sheet.ts';
import { readWorkbook } from './workbook.ts';

/** The sheets of a workbook or of a text file, told apart by content, with no comment or empty row. */
export async function readSheets(bytes: Uint8Array, name: string): Promise<Sheet[]> {
  if (bytes.length > LIST_LIMITS.bytes) throw overLimit(name, 'bytes');
  const buffer = asBuffer(bytes);
  const sheets = isZip(buffer) ? await readWorkbook(buffer, name) : [{ name: '', rows: readText(buffer, name) }];
  return sheets.map((sheet) => ({ name: sheet.name, rows: tidy(sheet.rows, name) }));
}

function readText(bytes: Buffer, name: string): Row[] {
  const unreadable = (format: string) =>
    new InputError(`${name} is ${format}, which Zamer does not read. Save the list as .xlsx, CSV or plain text.`);
  if (isEncryptedWorkbook(bytes)) {
    throw new InputError(`${name} is protected by a password. Save a copy without the password.`);
  }
  const format = binaryFormatOf(bytes);
  if (format) throw unreadable(format);

  const text = decodeText(bytes, name);
  // Accounting programs export web pages and XML under the name .xls.
  if (/^\s*<(?:\?xml|!doctype|html|table|meta|head|body)/i.test(text)) throw unreadable('a web page or XML');
  if (/^\s*(?:\[\s*)?[[{]\s*"/.test(text)) throw unreadable('JSON');
  return readDelimited(text, name);
}

function tidy(rows: Row[], name: string): Row[] {
  const kept: Row[] = [];
  let width = 0;
  for (const row of rows) {
    const cells = row.cells.map(cleanCell);
    while (cells.at(-1) === '') cells.pop();
    if (cells.length === 0 || isComment(cells) || isRule(cells)) continue;
    kept.push({ line: row.line, cells });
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

function cleanCell(cell: string): string {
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
