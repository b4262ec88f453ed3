// Ready-made readers give a numeric cell's value without its format, and so turn 0004212112 into 4212112.
import { posix } from 'node:path';
import { InputError, messageOf } from '@zamer/domain';
import { Archive } from './archive.ts';
import { LIST_LIMITS, overLimit } from './limits.ts';
import { builtInFormat, numberFormatter } from './number-format.ts';
import { columnOfLetter, type Row, type Sheet } from './sheet.ts';

interface Workbook {
  archive: Archive;
  name: string;
  strings: string[];
  formatters: ((stored: string) => string)[];
  /** Over all sheets, with the empty cells to the left of a filled one. */
  cellCount: number;
}

const OTHER_FORMATS: [part: string, format: string][] = [
  ['content.xml', 'an OpenDocument file (.ods)'],
  ['xl/workbook.bin', 'a binary workbook (.xlsb)'],
  ['word/document.xml', 'a Word document'],
  ['Index/Document.iwa', 'a Numbers document'],
];
const WORKBOOK_PART = 'xl/workbook.xml';
const general = numberFormatter('General', false);

/** The visible sheets of an xlsx file, with every cell as text. */
export async function readWorkbook(bytes: Buffer, name: string): Promise<Sheet[]> {
  try {
    const archive = await Archive.open(bytes, name);
    if (archive.has(WORKBOOK_PART)) return await readVisibleSheets(archive, name);
    const format = OTHER_FORMATS.find(([part]) => archive.has(part))?.[1];
    throw new InputError(
      format
        ? `${name} is ${format}, which Zamer does not read. Save the list as .xlsx, CSV or plain text.`
        : `${name} is a zip archive, not a workbook. Unpack it and give the list inside.`,
    );
  } catch (error) {
    if (error instanceof InputError) throw error;
    const cause = messageOf(error).replace(/\.(?: .*)?$/, '');
    throw new InputError(`${name} is a damaged workbook (${cause}). Save it again, as .xlsx or CSV.`, { cause: error });
  }
}

async function readVisibleSheets(archive: Archive, name: string): Promise<Sheet[]> {
  const relations = await archive.attributesOf('xl/_rels/workbook.xml.rels', 'Relationship');
  const parts = relations.map(({ Id, Type = '', Target = '' }) => ({
    id: Id,
    type: posix.basename(Type),
    path: posix.resolve('/xl', Target).slice(1),
  }));
  const pathOf = (type: string) => parts.find((part) => part.type === type && archive.has(part.path))?.path;
  const [properties] = await archive.attributesOf(WORKBOOK_PART, 'workbookPr');
  const workbook: Workbook = {
    archive,
    name,
    strings: await readStrings(archive, pathOf('sharedStrings')),
    formatters: await readFormatters(archive, pathOf('styles'), /^(?:1|true)$/.test(properties?.date1904 ?? '')),
    cellCount: 0,
  };

  const sheets: Sheet[] = [];
  for (const sheet of await archive.attributesOf(WORKBOOK_PART, 'sheet')) {
    const id = Object.entries(sheet).find(([attribute]) => attribute.endsWith(':id'))?.[1];
    const part = parts.find((each) => each.id === id);
    if (part?.type !== 'worksheet' || /hidden/i.test(sheet.state ?? '')) continue;
    sheets.push({ name: sheet.name ?? '', rows: await readRows(workbook, part.path) });
  }
  return sheets;
}

function unescape(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

async function readStrings(archive: Archive, path: string | undefined): Promise<string[]> {
  const strings: string[] = [];
  if (!path) return strings;
  let runs: string[] = [];
  await archive.visit(path, {
    close(tag, text) {
      if (tag === 't') runs.push(text);
      // A phonetic hint, which is no part of the text.
      else if (tag === 'rPh') runs.pop();
      else if (tag === 'si') {
        strings.push(unescape(runs.join('')));
        runs = [];
      }
    },
  });
  return strings;
}

/** By the index that a cell gives as its style. */
async function readFormatters(archive: Archive, path: string | undefined, uses1904: boolean) {
  if (!path) return [];
  const codes = new Map<number, string>();
  const ids: number[] = [];
  let section = '';
  await archive.visit(path, {
    open(tag, { numFmtId, formatCode = '' }) {
      if (['numFmts', 'cellStyleXfs', 'cellXfs', 'dxfs'].includes(tag)) section = tag;
      else if (tag === 'numFmt' && section === 'numFmts') codes.set(Number(numFmtId), formatCode);
      else if (tag === 'xf' && section === 'cellXfs') ids.push(Number(numFmtId ?? 0));
    },
  });
  const byId = new Map(
    [...new Set(ids)].map((id) => [id, numberFormatter(codes.get(id) ?? builtInFormat(id), uses1904)]),
  );
  return ids.map((id) => byId.get(id) ?? general);
}

async function readRows(workbook: Workbook, path: string): Promise<Row[]> {
  const rows: Row[] = [];
  let row: Row = { line: 0, cells: [] };
  let column = -1;
  let cell: Record<string, string> = {};
  let stored = '';
  let formula = '';

  function place(text: string): void {
    if (!text) return;
    workbook.cellCount += Math.max(1, column + 1 - row.cells.length);
    if (workbook.cellCount > LIST_LIMITS.cells) throw overLimit(workbook.name, 'cells');
    while (row.cells.length < column) row.cells.push('');
    row.cells[column] = text;
  }

  await workbook.archive.visit(path, {
    open(tag, attributes) {
      if (tag === 'row') {
        row = { line: Number(attributes.r) || row.line + 1, cells: [] };
        column = -1;
      } else if (tag === 'c') {
        const letters = /^[A-Z]{1,3}/i.exec(attributes.r ?? '')?.[0];
        column = letters ? columnOfLetter(letters) : column + 1;
        cell = attributes;
        stored = formula = '';
      }
    },
    close(tag, text) {
      if (tag === 'v' || tag === 't') stored += text;
      else if (tag === 'f') formula = `=${text}`;
      // A program that writes formulas may leave them uncalculated.
      else if (tag === 'c') place(stored || cell.t === 'str' ? cellText(workbook, cell, stored) : formula);
      else if (tag === 'row' && row.cells.length > 0 && rows.push(row) > LIST_LIMITS.rows) {
        throw overLimit(workbook.name, 'rows');
      }
    },
  });
  return rows;
}

function cellText(
  { strings, formatters }: Workbook,
  { t: type = 'n', s: style = '0' }: Record<string, string>,
  stored: string,
): string {
  if (type === 'n') return (formatters[Number(style)] ?? general)(stored);
  if (type === 'b') return stored === '1' ? 'TRUE' : 'FALSE';
  if (type !== 's') return unescape(stored);
  const text = strings[Number(stored)];
  if (text === undefined) throw new Error('a cell has lost its text');
  return text;
}
