import { FACT_ROLES, InputError, type ReadingChoices, type ListColumn, type PartList } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import { tablesIn } from './blocks.ts';
import {
  choiceFor,
  columnChosen,
  type Laid,
  priceRemarks,
  rememberedFor,
  rememberedLayout,
  tableOf,
} from './column-choice.ts';
import { roleName } from './facts.ts';
import { feedTable } from './feed.ts';
import { numberHeaderRank, rulesOutNumbers } from './headers.ts';
import { columnsOf, columnsOfSheet, findLayout } from './layout.ts';
import { UNCLEAR } from './number-column.ts';
import { ChoiceError, given, type ListOptions, ROLE_OPTIONS, sameName } from './options.ts';
import { placeText } from './places.ts';
import { asColumn, cellAt, MAX_TITLE_ROWS, type Row, SAMPLE_ROWS, type Sheet } from './sheet.ts';
import type { Table } from './table.ts';
import { likeness, PLAUSIBLE } from './values.ts';

export interface Chosen {
  tables: Table[];
  sheetNames: string[];
  /** Why each of the other sheets is not read. */
  leftOut: Text[];
  unclearSheets?: PartList['unclearSheets'];
  choices: ReadingChoices;
}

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
  for (const sheet of Object.keys(options.forSheet ?? {})) {
    if (!visible.some((each) => sameName(each.name, sheet))) throw noSheet(visible, sheet, name);
  }
  const wanted = given(options.sheet) ?? sheetNames.find((each) => each === options.remembered?.sheet);
  const only = wanted ? namedSheet(visible, wanted, name) : undefined;
  const offered = (only ? [only] : visible).filter(({ rows }) => rows.length);

  const feeds = offered.flatMap((sheet) => feedTable(sheet) ?? []);
  const sheets = feeds.length > 0 ? offered : offered.flatMap(tablesIn);
  const found = new Map(feeds.length > 0 ? [] : sheets.map((sheet) => [sheet, layOut(sheet, options)]));
  const read = feeds.length > 0 ? [] : tablesAmong(found, name, options, sheetNames);
  const isRead = (sheet: Sheet) =>
    read.some((one) => one.sheet === sheet) || feeds.some(({ rows }) => rows === sheet.rows);
  const unread = all
    .flatMap((sheet) => (offered.includes(sheet) ? sheets.filter((each) => each.name === sheet.name) : sheet))
    .filter((sheet) => (sheet.hidden || sheet.rows.length) && !isRead(sheet));
  const remarks = unread.flatMap((sheet) =>
    listRank(sheet) > 0 ? [] : priceRemarks(sheet.rows.slice(0, MAX_TITLE_ROWS)),
  );
  const tables = [...feeds, ...read.map((laid) => tableOf(laid, options, remarks))];

  const whyNot = (sheet: Sheet) => {
    if (sheet.hidden) return 'hidden';
    if (!sheets.includes(sheet)) return 'notChosen';
    if (found.get(sheet) === UNCLEAR && listRank(sheet) > 0) return 'unclear';
    return choiceFor(sheet.name, 'number', options) && listRank(sheet) > 0 ? 'noColumn' : 'noNumbers';
  };
  const leftOutText = (sheet: Sheet) =>
    sheets.filter((other) => other.name === sheet.name).length > 1
      ? message('list.tableLeftOut', {
          place: placeText({ line: sheet.rows.at(-1)?.line ?? 0, sheet: sheet.name || undefined }),
        })
      : message('list.sheetLeftOut', { sheet: sheet.name, why: whyNot(sheet) });
  const hasChoices = tables.some(({ choices = {} }) => Object.keys(choices).length > 0);
  const forSheet = Object.fromEntries(tables.toReversed().map((table) => [table.name, table.choices ?? {}]));
  return {
    tables,
    sheetNames,
    leftOut: unread.map(leftOutText),
    unclearSheets: unread
      .filter((sheet) => ['unclear', 'noColumn'].includes(whyNot(sheet)))
      .map((sheet) => ({ name: sheet.name, columns: columnsOfSheet(sheet.rows) })),
    choices: { ...(only?.name && { sheet: only.name }), ...(hasChoices && { forSheet }) },
  };
}

/** The sheets to read, or a refusal that offers the columns to choose from. */
function tablesAmong(
  found: Map<Sheet, ReturnType<typeof layOut>>,
  name: Text,
  options: ListOptions,
  sheetNames: string[],
): Laid[] {
  const sheets = [...found.keys()];
  // A cover or a sheet of notes may come first.
  const [likeliest] = sheets.toSorted((a, b) => listRank(b) - listRank(a));
  if (!likeliest) throw new InputError(message('list.empty', { name }));
  const wantedOn = (sheet: Sheet) => choiceFor(sheet.name, 'number', options);
  const refuse = (problem: Text, sheet = likeliest, option: string = ROLE_OPTIONS.number.flag) => {
    const columns = columnsOfSheet(sheet.rows);
    const advice = message('list.chooseColumn', { option, columns: describeColumns(columns) });
    return new ChoiceError(message('list.choose', { problem, advice }), { columns, sheetNames, sheet: sheet.name });
  };

  // The main list must not be passed over for a lesser one.
  if (found.get(likeliest) === UNCLEAR)
    throw refuse(message('list.unclearColumn', { name: placeOf(likeliest, sheets, name) }));
  const laidOut = [...found.values()].filter((laid) => typeof laid === 'object');
  let read = laidOut.filter(isConvincing);
  if (read.length === 0) read = laidOut.filter(({ sheet }) => sheet === likeliest || wantedOn(sheet)).slice(0, 1);
  if (read.length === 0) {
    const wanted = found.get(likeliest) === undefined && wantedOn(likeliest);
    throw refuse(wanted ? message('list.noColumn', { name, wanted }) : message('list.noNumbers', { name }));
  }

  // A sheet that lacks a chosen column is read by its own headers, but some sheet must have it.
  for (const role of FACT_ROLES) {
    for (const [wanted, asked] of groupBy(read, ({ sheet }) => choiceFor(sheet.name, role, options))) {
      if (wanted && asked.every(({ rows, layout }) => columnChosen(wanted, rows, layout) === undefined)) {
        throw refuse(
          message('list.noColumnFor', { name, wanted, role: roleName(role) }),
          asked[0]?.sheet,
          ROLE_OPTIONS[role].flag,
        );
      }
    }
  }
  return read;
}

function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  return new Map(items.map((item) => [keyOf(item), items.filter((other) => keyOf(other) === keyOf(item))]));
}

const placeOf = (sheet: Sheet, sheets: readonly Sheet[], name: Text) =>
  sheets.length > 1 ? message('list.sheetOf', { name, sheet: sheet.name }) : name;

function namedSheet(sheets: readonly Sheet[], wanted: string, name: Text): Sheet {
  const sheet =
    sheets.find((each) => sameName(each.name, wanted)) ?? (/^\d+$/.test(wanted) && sheets[Number(wanted) - 1]);
  if (!sheet) throw noSheet(sheets, wanted, name);
  return sheet;
}

function noSheet(sheets: readonly Sheet[], wanted: string, name: Text): ChoiceError {
  const sheetNames = sheets.map((each) => each.name).filter(Boolean);
  const problem = message('list.noSheet', { name, wanted });
  const advice =
    sheetNames.length > 0
      ? message('list.chooseSheet', { sheets: sheetNames.map((each) => `"${each}"`).join(', ') })
      : message('list.hasNoSheets');
  return new ChoiceError(message('list.choose', { problem, advice }), { columns: [], sheetNames });
}

function layOut(sheet: Sheet, options: ListOptions): Laid | typeof UNCLEAR | 'empty' | undefined {
  const wanted = choiceFor(sheet.name, 'number', options);
  const rows = wanted ? sheet.rows : unfold(sheet.rows);
  const remembered = wanted ? undefined : rememberedLayout(rows, rememberedFor(sheet, options).column);
  const layout = remembered ?? findLayout(rows, wanted);
  if (typeof layout !== 'object') return layout;
  return layout.start < rows.length ? { sheet, rows, layout, isChosen: Boolean(wanted ?? remembered) } : 'empty';
}

/** Terms of sale and contacts have figures too, but neither a header of part numbers nor a column of them. */
function isConvincing({ sheet, rows, layout }: Laid): boolean {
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

export const columnsOfTable = ({ rows, layout: { header, start } }: Table) =>
  columnsOf(header, rows.slice(start, start + SAMPLE_ROWS));
