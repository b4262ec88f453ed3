import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, onTestFinished } from 'vitest';
import { readList } from '../../src/lists/index.ts';

export function read(content: string | Uint8Array, column?: string) {
  return readList(typeof content === 'string' ? Buffer.from(content) : content, { name: 'list', column });
}

export async function spellings(content: string | Uint8Array, column?: string) {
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

export function zip(parts: Record<string, string>): Buffer {
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, strToU8(text)]))));
}

/** A workbook of one sheet, from the XML of its rows. */
export function rawWorkbook(rows: string, state = 'visible'): Buffer {
  return zip({
    'xl/worksheets/one.xml': `<x:worksheet><x:sheetData>${rows}</x:sheetData></x:worksheet>`,
    'xl/workbook.xml': `<workbook><sheets><sheet name="One" state="${state}" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels':
      '<Relationships><Relationship Id="a" Type="x/worksheet" Target="/xl/worksheets/one.xml"/></Relationships>',
  });
}
