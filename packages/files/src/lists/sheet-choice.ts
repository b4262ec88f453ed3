import { FACT_ROLES, type FactRole, InputError, type ListColumn } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import { roleName } from './facts.ts';
import { foldHeader, numberHeaderRank, rulesOutNumbers } from './headers.ts';
import { columnByPosition, columnsOf, columnsOfSheet, findLayout, type Layout, PLAUSIBLE, UNCLEAR } from './layout.ts';
import { ChoiceError, type ListOptions, NO_COLUMN, ROLE_OPTIONS } from './options.ts';
import { findRoles, type Roles } from './roles.ts';
import { asColumn, cellAt, filledColumns, type Row, SAMPLE_ROWS, type Sheet } from './sheet.ts';
import { likeness } from './values.ts';

/** A sheet that is to be read, and how. */
export interface Table {
  name: string;
  rows: Row[];
  layout: Layout;
  roles: Roles;
}

export interface Chosen {
  tables: Table[];
  sheetNames: string[];
  /** Why each of the other sheets is not read. */
  leftOut: Text[];
}

const given = (option: string | undefined) => option?.trim() || undefined;

export function describeColumns(columns: readonly ListColumn[]): string {
  const short = (cell: string) => cell.slice(0, 30);
  return columns
    .slice(0, 26)
    .map(({ letter, header, example }) => `${letter}${header && ` "${short(header)}"`} (${short(example) || '–'})`)
    .join(', ');
}

/** Every visible sheet that has part numbers, or the one that was asked for. */
export function chooseSheets(all: readonly Sheet[], name: Text, options: ListOptions): Chosen {
  const visible = all.filter((sheet) => !sheet.hidden);
  const sheetNames = visible.map((sheet) => sheet.name).filter(Boolean);
  const wantedSheet = given(options.sheet);
  const wanted = given(options.column);
  const sheets = (wantedSheet ? [namedSheet(visible, wantedSheet, name)] : visible).filter(({ rows }) => rows.length);
  // A cover or a sheet of notes may come first.
  const [likeliest] = sheets.toSorted((a, b) => listRank(b) - listRank(a));
  if (!likeliest) throw new InputError(message('list.empty', { name }));

  const refuse = (problem: Text, { rows }: Sheet, option = '--column') => {
    const columns = columnsOfSheet(rows);
    const advice = message('list.chooseColumn', { option, columns: describeColumns(columns) });
    return new ChoiceError(message('list.choose', { problem, advice }), { columns, sheetNames });
  };

  const found = new Map(sheets.map((sheet) => [sheet, layOut(sheet, wanted)]));
  const laidOut = [...found].flatMap(([sheet, table]) => (typeof table === 'object' ? { sheet, ...table } : []));
  let read = laidOut.filter(isConvincing);
  // The main list must not be passed over for a lesser one.
  const isMainUnclear = found.get(likeliest) === UNCLEAR;
  if (isMainUnclear) throw refuse(message('list.unclearColumn', { name: placeOf(likeliest, sheets, name) }), likeliest);
  if (read.length === 0) read = laidOut.filter(({ sheet }) => sheet === likeliest || wanted).slice(0, 1);
  if (read.length === 0) {
    const isAbsent = wanted && found.get(likeliest) === undefined;
    throw refuse(
      isAbsent ? message('list.noColumn', { name, wanted }) : message('list.noNumbers', { name }),
      likeliest,
    );
  }

  const choices = read.map(({ rows, layout }) => chosenColumns(rows, layout, options));
  for (const role of FACT_ROLES) {
    const { option, flag } = ROLE_OPTIONS[role];
    const column = given(options[option]);
    if (!column || column.toLowerCase() === NO_COLUMN) continue;
    if (choices.every((chosen) => chosen[role] === null)) {
      throw refuse(message('list.noColumnFor', { name, wanted: column, role: roleName(role) }), likeliest, flag);
    }
  }

  const whyNot = (sheet: Sheet) => {
    if (sheet.hidden) return 'hidden';
    if (!found.has(sheet)) return 'notChosen';
    if (found.get(sheet) === UNCLEAR && listRank(sheet) > 0) return 'unclear';
    return wanted && listRank(sheet) > 0 ? 'noColumn' : 'noNumbers';
  };
  const unread = all.filter((sheet) => (sheet.hidden || sheet.rows.length) && !read.some((one) => one.sheet === sheet));
  return {
    tables: read.map(({ sheet, rows, layout }, at) => ({
      name: sheet.name,
      rows,
      layout,
      roles: findRoles(titlesOf(rows, layout), choices[at] ?? {}),
    })),
    sheetNames,
    leftOut: unread.map((sheet) => message('list.sheetLeftOut', { sheet: sheet.name, why: whyNot(sheet) })),
  };
}

const placeOf = (sheet: Sheet, sheets: readonly Sheet[], name: Text) =>
  sheets.length > 1 ? message('list.sheetOf', { name, sheet: sheet.name }) : name;

function namedSheet(sheets: readonly Sheet[], wanted: string, name: Text): Sheet {
  const fold = (text: string) => text.normalize().trim().toLowerCase();
  const sheet =
    sheets.find((each) => fold(each.name) === fold(wanted)) ?? (/^\d+$/.test(wanted) && sheets[Number(wanted) - 1]);
  if (sheet) return sheet;
  const sheetNames = sheets.map((each) => each.name).filter(Boolean);
  const problem = message('list.noSheet', { name, wanted });
  const advice =
    sheetNames.length > 0
      ? message('list.chooseSheet', { sheets: sheetNames.map((each) => `"${each}"`).join(', ') })
      : message('list.hasNoSheets');
  throw new ChoiceError(message('list.choose', { problem, advice }), { columns: [], sheetNames });
}

function layOut(sheet: Sheet, wanted: string | undefined) {
  const rows = wanted ? sheet.rows : unfold(sheet.rows);
  const layout = findLayout(rows, wanted);
  if (typeof layout !== 'object') return layout;
  return layout.start < rows.length ? { rows, layout } : 'empty';
}

/** Terms of sale and contacts have figures too, but neither a header of part numbers nor a column of them. */
function isConvincing({ sheet, rows, layout }: { sheet: Sheet; rows: Row[]; layout: Layout }): boolean {
  const { column, header, start } = layout;
  const cells = rows.slice(start, start + SAMPLE_ROWS).flatMap((row) => cellAt(row, column) || []);
  if (numberHeaderRank(cellAt(header, column)) === 2) return cells.some((cell) => /\d/.test(cell));
  return listRank(sheet) > 0 && cells.filter((cell) => likeness(cell) >= PLAUSIBLE).length >= cells.length / 2;
}

/** 2 for a sheet with a header of part numbers, 1 for one that only has such numbers. */
function listRank({ rows }: Sheet): number {
  const sample = rows.slice(0, SAMPLE_ROWS / 10).map((row) => row.cells);
  // A cover gives a telephone or a tax number after its label, and a sheet of contacts under it.
  const isLabelled = (cells: string[], at: number) =>
    rulesOutNumbers(`${cells[at - 1] ?? ''} ${cells[at]}`) ||
    ((sample[0]?.length ?? 0) > 1 &&
      cells !== sample[0] &&
      rulesOutNumbers(sample[0]?.[at] ?? '') &&
      !/[A-Z]/.test(cells[at] ?? ''));
  const isNumber = (cell: string, at: number, cells: string[]) => likeness(cell) >= PLAUSIBLE && !isLabelled(cells, at);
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

function titlesOf(rows: readonly Row[], { column, header, start }: Layout): Map<number, string> {
  const others = header ? filledColumns(rows.slice(start)).filter((other) => other !== column) : [];
  return new Map(others.map((other) => [other, cellAt(header, other)]));
}

/** Null where the user wants no column for a role, or named one that this sheet lacks. */
function chosenColumns(rows: readonly Row[], layout: Layout, options: ListOptions) {
  const chosen: Partial<Record<FactRole, number | null>> = {};
  for (const role of FACT_ROLES) {
    const wanted = given(options[ROLE_OPTIONS[role].option]);
    if (!wanted) continue;
    const titles = layout.header?.cells ?? [];
    // "Цена, $" and "Цена, ₽" fold alike.
    const exact = titles.indexOf(wanted);
    const titled = exact >= 0 ? exact : titles.findIndex((title) => title && foldHeader(title) === foldHeader(wanted));
    const column = titled >= 0 ? titled : columnByPosition(wanted, rows);
    const isUnused = wanted.toLowerCase() === NO_COLUMN || column === undefined || column === layout.column;
    chosen[role] = isUnused ? null : column;
  }
  return chosen;
}

export const columnsOfTable = ({ rows, layout: { header, start } }: Table) =>
  columnsOf(header, rows.slice(start, start + SAMPLE_ROWS));
