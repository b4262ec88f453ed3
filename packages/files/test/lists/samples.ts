import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { render } from '@zamer/messages';
import { zipSync } from 'fflate';
import { expect, onTestFinished } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import { readList } from '../../src/lists/index.ts';

/** With its sentences in English. */
export function inEnglish(list) {
  const worded = (note) => ({ ...note, reason: render(note.reason, 'en') });
  const { rejected, warnings, leftOut } = list;
  const rest = warnings && { warnings: warnings.map(worded), leftOut: leftOut.map((text) => render(text, 'en')) };
  return { ...list, rejected: rejected.map(worded), ...rest };
}

export async function read(content: string | Uint8Array, column?: string | object) {
  const options = typeof column === 'object' ? column : { column };
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  return inEnglish(await readList(bytes, { name: 'list', ...options }));
}

export async function spellings(content: string | Uint8Array, column?: string | object) {
  return (await read(content, column)).entries.map((entry) => entry.spelling);
}

export function refusal(message: RegExp) {
  return { name: 'InputError', message: expect.stringMatching(message) };
}

export function encode(text: string, encoding: string): Buffer {
  if (encoding === 'utf-8') return Buffer.from(text);
  if (encoding === 'utf-16le') return Buffer.from(text, 'utf16le');
  if (encoding === 'utf-16be') return Buffer.from(text, 'utf16le').swap16();
  const alphabet = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Buffer.from(
    Array.from(text, (character) => (character < '\x7f' ? character.charCodeAt(0) : alphabet.indexOf(character))),
  );
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'zamer-list-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function saved(content: string | Uint8Array): string {
  const path = join(scratchFolder(), 'list.txt');
  writeFileSync(path, content);
  return path;
}

export const workbook = (sheets) =>
  writeXlsx(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();

export function zip(parts: Record<string, string | Uint8Array>): Buffer {
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([path, content]) => [path, Buffer.from(content)]))),
  );
}

/** A workbook of one sheet, from the XML of its rows. */
export function rawWorkbook(rows: string, state = 'visible', main = 'xl/workbook.xml'): Buffer {
  const relations = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const related = (type: string, target: string) =>
    `<Relationships><Relationship Id="a" Type="${relations}/${type}" Target="${target}"/></Relationships>`;
  const [folder, file] = main.split('/');
  return zip({
    [`${folder}/worksheets/one.xml`]: `<x:worksheet><x:sheetData>${rows}</x:sheetData></x:worksheet>`,
    [main]:
      '<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">' +
      `<sheets><sheet name="One" state="${state}" r:id="a"/></sheets></workbook>`,
    [`${folder}/_rels/${file}.rels`]: related('worksheet', 'worksheets/one.xml'),
    '_rels/.rels': related('officeDocument', main),
    '[Content_Types].xml':
      `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Override PartName="/${main}" ` +
      'ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/></Types>',
  });
}
