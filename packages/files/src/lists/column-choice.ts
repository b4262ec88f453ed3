/** The columns that a user has chosen for one sheet, now or for an earlier file of the same source. */
import { type ColumnChoices, type ColumnRole, FACT_ROLES } from '@zamer/domain';
import { areNumbers, valuesOf } from './column-values.ts';
import { foldHeader } from './header-words.ts';
import { isKnownHeader } from './headers.ts';
import { columnByPosition, findLayout, type Layout } from './layout.ts';
import { ROLE_OPTIONS, given, type ListOptions, NO_COLUMN, sameName } from './options.ts';
import { type ChosenColumns, type FilledColumn, findRoles, valuesFit } from './roles.ts';
import { cellAt, columnLetter, filledColumns, MAX_TITLE_ROWS, type Row, SAMPLE_ROWS, type Sheet } from './sheet.ts';
import type { Table } from './table.ts';

const ofSheet = (choices: Record<string, ColumnChoices> = {}, sheet: string) =>
  Object.entries(choices).find(([name]) => sameName(name, sheet))?.[1];

/** What is chosen for this sheet prevails over what is chosen for all. */
export function choiceFor(sheet: string, role: ColumnRole, options: ListOptions): string | undefined {
  const { option } = ROLE_OPTIONS[role];
  return given(ofSheet(options.forSheet, sheet)?.[option]) ?? given(options[option]);
}

/** A sheet may be named after the day, so one that is new takes after the earlier sheet whose chosen headers it has. */
export function rememberedFor({ name, rows }: Sheet, { remembered }: ListOptions): ColumnChoices {
  const own = ofSheet(remembered?.forSheet, name);
  if (own) return own;
  const titles = new Set(rows.slice(0, MAX_TITLE_ROWS).flatMap(({ cells }) => cells.map(foldHeader)));
  const fit = (choices: ColumnChoices) =>
    Object.values(choices).filter((title) => titles.has(foldHeader(title))).length;
  return Object.values(remembered?.forSheet ?? {}).sort((a, b) => fit(b) - fit(a))[0] ?? {};
}

/** A header finds its column wherever that moves. Only a column that has none of its own is kept by its letter. */
function choiceOf({ header }: Layout, column: number): string {
  const title = cellAt(header, column);
  return /\p{L}\p{L}/u.test(title) && header?.cells.indexOf(title) === column ? title : columnLetter(column);
}

const bodyOf = (rows: readonly Row[], { start }: Layout) => rows.slice(start, start + SAMPLE_ROWS);

/** Nothing if that column is gone, or holds something else now. */
export function rememberedLayout(rows: readonly Row[], choice: string | undefined): Layout | undefined {
  const layout = choice === undefined ? undefined : findLayout(rows, choice);
  if (typeof layout !== 'object' || foldHeader(choiceOf(layout, layout.column)) !== foldHeader(choice ?? ''))
    return undefined;
  return areNumbers(valuesOf(bodyOf(rows, layout), layout.column).filter((cell) => /\d/.test(cell)))
    ? layout
    : undefined;
}

/** Null for no column, and nothing where the sheet has none such. */
export function columnChosen(wanted: string, rows: readonly Row[], layout: Layout): number | null | undefined {
  if (wanted.toLowerCase() === NO_COLUMN) return null;
  const titles = layout.header?.cells ?? [];
  // "Цена, $" and "Цена, ₽" fold alike.
  const fold = (title: string) => `${foldHeader(title)} ${title.replace(/\P{Sc}/gu, '')}`;
  const column =
    [
      titles.indexOf(wanted),
      titles.findIndex((title) => title && fold(title) === fold(wanted)),
      /\p{Sc}/u.test(wanted) ? -1 : titles.findIndex((title) => title && foldHeader(title) === foldHeader(wanted)),
    ].find((at) => at >= 0) ?? columnByPosition(wanted, rows);
  return column === layout.column ? undefined : column;
}

export interface Laid {
  sheet: Sheet;
  rows: Row[];
  layout: Layout;
  /** Whether the user named the column of part numbers. */
  isChosen: boolean;
}

/** A role that nobody chose a column for on this sheet is recognised. `remarks` are those of the workbook's other sheets. */
export function tableOf(
  { sheet, rows, layout, isChosen }: Laid,
  options: ListOptions,
  remarks: readonly string[],
): Table {
  const body = bodyOf(rows, layout);
  const remembered = rememberedFor(sheet, options);
  const chosen: ChosenColumns = {};
  const choices: ColumnChoices = isChosen ? { column: choiceOf(layout, layout.column) } : {};
  const lapsed: Table['lapsed'] = remembered.column && !isChosen ? [{ role: 'number', choice: remembered.column }] : [];

  for (const role of FACT_ROLES) {
    const wanted = choiceFor(sheet.name, role, options);
    const column = wanted === undefined ? undefined : columnChosen(wanted, rows, layout);
    if (column !== undefined) chosen[role] = column;
  }
  for (const role of FACT_ROLES) {
    const choice = remembered[ROLE_OPTIONS[role].option];
    if (choice === undefined || role in chosen) continue;
    const column = columnChosen(choice, rows, layout);
    const isThere = typeof column === 'number' && foldHeader(choiceOf(layout, column)) === foldHeader(choice);
    const fits = isThere && !Object.values(chosen).includes(column) && valuesFit(role, valuesOf(body, column));
    if (column === null || fits) chosen[role] = column;
    else lapsed.push({ role, choice });
  }
  for (const role of FACT_ROLES) {
    const column = chosen[role];
    if (column !== undefined)
      choices[ROLE_OPTIONS[role].option] = column === null ? NO_COLUMN : choiceOf(layout, column);
  }

  const describe = (column: number): FilledColumn => {
    const values = valuesOf(body, column);
    // A column may be empty for its first thousand rows.
    return {
      column,
      title: cellAt(layout.header, column),
      values: values.length > 0 ? values : valuesOf(rows.slice(layout.start), column).slice(0, SAMPLE_ROWS),
    };
  };
  const others = filledColumns(rows.slice(layout.start)).filter((column) => column !== layout.column);
  const roles = findRoles(others.map(describe), chosen, options.source ?? 'stock');
  if (!('name' in chosen || 'name' in roles.recognised) && holdsNames(describe(layout.column)))
    roles.recognised.name = layout.column;
  return {
    name: sheet.name,
    rows,
    layout,
    roles,
    notes: [sheet.name, ...notesAround(rows, layout), ...remarks],
    choices,
    lapsed,
  };
}

const holdsNames = ({ title, values }: FilledColumn) =>
  isKnownHeader(title) &&
  values.filter((cell) => /[а-яё]{4}/i.test(cell) && /\d/.test(cell)).length >= values.length / 4 &&
  values.length > 0;

/** The titles above a table, and the remarks on prices at its top or foot. */
function notesAround(rows: readonly Row[], { header, start }: Layout): string[] {
  const text = ({ cells }: Row) => cells.filter(Boolean).join(' ');
  const titles = rows.slice(0, start).filter(({ line }) => line < (header?.line ?? Infinity));
  return [...titles.map(text), ...priceRemarks([...rows.slice(start, start + 2), ...rows.slice(start).slice(-10)])];
}

export const priceRemarks = (rows: readonly Row[]): string[] =>
  rows.flatMap(({ cells }) => {
    const filled = cells.filter(Boolean);
    return filled.length <= 2 && /^[*\s]*(?:все |all )?(?:цен[аы]|валюта|prices?|currency)/i.test(filled[0] ?? '')
      ? filled.join(' ')
      : [];
  });
