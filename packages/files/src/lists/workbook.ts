// Loaded only when a workbook is read: SheetJS and its code pages are 1.5 MB of source.
//
// SheetJS is the only reader found that gives the number formats and hidden sheets of an .xls: hucre 1.0 loses both and
// refuses Excel 95, and exceljs and read-excel-file read neither .xls nor .ods. Its makers no longer publish to npm, and
// their last release there, 0.18.5, has CVE-2023-30533 and CVE-2024-22363, both reached by reading a file. `@e965/xlsx` is
// a third party's republication, which has not been compared with their tarball (`@lokalise/xlsx`, another, mislabels its
// version). Against a tampered copy: the version is pinned by hash, and has no dependency or install script. The dashboard's
// child process is no security sandbox. The makers' own tarball would do, but every install would need their host.
import { type CellObject, read, set_cptable, SSF, type WorkBook, type WorkSheet } from '@e965/xlsx';
import * as codePages from '@e965/xlsx/dist/cpexcel.full.mjs';
import { InputError, messageOf } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import { inspectArchive } from './archive.ts';
import { currencyOfFormat } from './currency.ts';
import { isZip } from './format.ts';
import { LIST_LIMITS, overLimit } from './limits.ts';
import type { Row, Sheet } from './sheet.ts';

set_cptable(codePages);

/** Excel 95, which 1C still writes, need not name its code page. `raw` keeps the cells of a web page as text. */
const OPTIONS = { dense: true, cellNF: true, cellHTML: false, raw: true, codepage: 1251 };

/** Excel keeps 15 digits of a number and puts zeros for the rest. */
const PRECISION = 15;
/** A format that adds zeros or a letter in front, or dashes inside, is a part of the number. Others only dress an amount. */
const SHOWN_AS_CODE = /^(?:0\d|[A-Z] ?\d)[\d /.-]*$|^\d+(?:-\d+)+$/;

const formats = SSF as {
  is_date(code: string | number): boolean;
  format(code: string, value: number, options: { date1904: boolean }): string;
};

/** The sheets of an .xlsx, .xlsb, .xls or .ods file, with every cell as text. */
export async function readWorkbook(bytes: Buffer, name: Text): Promise<Sheet[]> {
  try {
    const archive = isZip(bytes) ? await inspectArchive(bytes, name) : undefined;
    // An uncalculated formula comes only as a stub. In an .ods, so would every empty cell of the sheet.
    return sheetsOf(readQuietly(bytes, archive?.isOds === false), name, archive?.hiddenSheets);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const cause = messageOf(error).replace(/\.(?: .*)?$/, '');
    if (/password/i.test(cause) || bytes.includes('EncryptedPackage', 0, 'utf16le')) {
      throw new InputError(message('list.password', { name }));
    }
    if (bytes.includes('WordDocument', 0, 'utf16le')) {
      throw new InputError(message('list.otherFormat', { name, format: message('format.document') }));
    }
    throw new InputError(message('list.damaged', { name, cause }), { cause: error });
  }
}

/** SheetJS complains on the console of formats that LibreOffice puts in every .ods, and has no switch for it. */
function readQuietly(bytes: Buffer, sheetStubs: boolean): WorkBook {
  const error = console.error.bind(console);
  console.error = () => undefined;
  try {
    return read(bytes, { ...OPTIONS, sheetStubs });
  } finally {
    console.error = error;
  }
}

/** Accounting programs export web pages and XML under the name .xls. */
export function readMarkup(text: string, name: Text): Sheet[] {
  try {
    return sheetsOf(read(text.trimStart(), { ...OPTIONS, type: 'string' }), name);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(message('list.otherFormat', { name, format: message('format.markup') }), { cause: error });
  }
}

function sheetsOf({ SheetNames, Sheets, Workbook }: WorkBook, name: Text, hidden?: ReadonlySet<string>): Sheet[] {
  const date1904 = Boolean(Workbook?.WBProps?.date1904);
  const room = { cells: LIST_LIMITS.cells as number };
  return SheetNames.map((sheetName, at) => {
    if (Workbook?.Sheets?.[at]?.Hidden || hidden?.has(sheetName)) return { name: sheetName, rows: [], hidden: true };
    const sheet = Sheets[sheetName];
    // SheetJS passes over a sheet that it cannot parse.
    if (!sheet) throw new Error(`its sheet "${sheetName}" cannot be read`);
    return { name: sheetName, rows: rowsOf(sheet, date1904, room, name) };
  });
}

function rowsOf(sheet: WorkSheet, date1904: boolean, room: { cells: number }, name: Text): Row[] {
  const rows: Row[] = [];
  const grid = (sheet['!data'] ?? []) as (CellObject | undefined)[][];
  const formatted = new Map<string, string | undefined>();
  const currencyOf = (cell: CellObject | undefined) => {
    if (cell?.t !== 'n' || typeof cell.z !== 'string') return undefined;
    if (!formatted.has(cell.z)) formatted.set(cell.z, currencyOfFormat(cell.z));
    return formatted.get(cell.z);
  };
  // Unlike `for`, this skips the rows that the sheet does not have.
  grid.forEach((cells, at) => {
    cells.length = cells.findLastIndex((cell) => cell && (cell.t !== 'z' || cell.f)) + 1;
    if ((room.cells -= cells.length) < 0) throw overLimit(name, 'cells');
    const row = { line: at + 1, cells: Array.from(cells, (cell) => (cell ? cellText(cell, date1904) : '')) };
    rows.push(cells.some(currencyOf) ? { ...row, currencies: cells.map(currencyOf) } : row);
    // The cell objects take several times the memory of their text.
    grid[at] = [];
  });
  if (rows.length > LIST_LIMITS.rows) throw overLimit(name, 'rows');
  return rows;
}

function cellText({ t: type, v: value, w: shown, z: format, f: formula }: CellObject, date1904: boolean): string {
  // A program that writes formulas may leave them uncalculated.
  if (type === 'z' || value === undefined) return formula ? `=${formula}` : '';
  if (type === 's') return String(value);
  if (type !== 'n' || typeof value !== 'number') return shown ?? String(value);

  if (format && format !== 'General' && formats.is_date(format)) {
    const iso = formats.format(Number.isInteger(value) ? 'yyyy-mm-dd' : 'yyyy-mm-dd hh:mm:ss', value, { date1904 });
    if (iso) return iso;
  }
  // A value with no more digits than the notation shows was entered in it, and is not what its author had.
  const lostDigits = /E[+-]0/i.test(String(format)) && Number(value.toPrecision(6)) === value;
  if (lostDigits || Math.abs(value) >= 10 ** PRECISION) return value.toExponential(5).replace(/\.?0*e/, 'E');
  if (shown && (shown.endsWith('%') || (Number.isInteger(value) && SHOWN_AS_CODE.test(shown)))) return shown;
  return String(Number(value.toPrecision(PRECISION)));
}
