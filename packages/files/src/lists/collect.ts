import { type ListEntry, type ListNote, type ListPlace, type ListSheet, type PartList } from '@zamer/domain';
import { brandKeyOf } from '@zamer/filter';
import { message, type Text } from '@zamer/messages';
import { areRunningCodes, valuesOf } from './column-values.ts';
import { roleName, type Warn } from './facts.ts';
import { advertReader } from './feed.ts';
import { holdsFigure } from './header-rows.ts';
import { isKnownHeader, numberHeaderRank } from './headers.ts';
import { LIST_LIMITS, overLimit } from './limits.ts';
import { lineReader } from './lines.ts';
import { noteText } from './places.ts';
import { type Chosen, columnsOfTable } from './sheet-choice.ts';
import { cellAt, columnLetter, cut, filledColumns, type Row, SAMPLE_ROWS } from './sheet.ts';
import type { Table } from './table.ts';
import { likeness, readValue } from './values.ts';

const MAX_VALUE_SHOWN = 200;
/** A report names this many rejected rows, and counts the rest. */
const ROWS_IN_REPORT = 100;

interface Seen extends ListPlace {
  entry: ListEntry;
}

/** By normalised number, followed by the brand where that is a part of the identity. */
type SeenParts = Map<string, Seen>;

/** One list of all the tables' rows. Columns of one header are one column, whichever sheet has them. */
export function collect({ tables, ...chosen }: Chosen, name: Text): PartList {
  const columns = new Map<string, string>();
  const bodies = tables.map((table) => {
    const body = bodyOf(table);
    const carried = carriedColumns(table, body);
    for (const [key, { title }] of carried) if (!columns.has(key)) columns.set(key, title);
    return { table, body, carried };
  });
  const rows = bodies.reduce((sum, { body }) => sum + body.length, 0);
  if (rows > LIST_LIMITS.rows) throw overLimit(name, 'rows');
  if (rows * columns.size > LIST_LIMITS.cells) throw overLimit(name, 'cells');

  const notes = { duplicates: [], rejected: [], warnings: [] };
  const kind = tables.some(({ isFeed }) => isFeed) ? 'feed' : 'table';
  const list: PartList = {
    kind,
    entries: [],
    columns: [...columns.values()],
    ...notes,
    sheets: [],
    ...chosen,
  };
  const seen: SeenParts = new Map();
  for (const { table, body, carried } of bodies) {
    const sources = [...columns.keys()].map((key) => carried.get(key)?.column ?? -1);
    const before = list.entries.length;
    addRows(list, seen, {
      ...table,
      body,
      sources,
      sheet: tables.some((other) => other.name !== table.name) ? { sheet: table.name } : {},
    });
    list.sheets.push(describeTable(table, list.entries.length - before));
  }

  const order = new Map(tables.map((table, at) => [table.name, at]));
  const rank = ({ sheet }: ListPlace) => order.get(sheet ?? '') ?? 0;
  list.warnings = list.warnings.concat(twinWarnings(seen)).sort((a, b) => rank(a) - rank(b) || a.line - b.line);
  return { ...list, leftOut: [...list.leftOut, ...rowsLeftOut(list)] };
}

/** Joined files and printed pages repeat the header. */
function bodyOf({ rows, layout: { column, header, start } }: Table): Row[] {
  const title = cellAt(header, column);
  return rows.slice(start).filter((row) => {
    const cell = cellAt(row, column);
    return !cell || (cell !== title && (/\d/.test(cell) || holdsFigure(row) || numberHeaderRank(cell) < 2));
  });
}

/** The user's other columns, under headers that are made unique. */
function carriedColumns({ layout: { column: numbers, header } }: Table, body: Row[]) {
  const carried = new Map<string, { title: string; column: number }>();
  for (const column of filledColumns(header ? [header, ...body] : body)) {
    if (column === numbers) continue;
    const written = cellAt(header, column).replace(/\s+/g, ' ') || `Column ${columnLetter(column)}`;
    let title = written;
    for (let copy = 2; carried.has(title.toLowerCase()); copy++) title = `${written} (${copy})`;
    carried.set(title.toLowerCase(), { title, column });
  }
  return carried;
}

interface Source extends Table {
  body: Row[];
  /** This sheet's column for each of the list's, or -1. */
  sources: number[];
  sheet: Pick<ListPlace, 'sheet'>;
}

function addRows(list: PartList, seen: SeenParts, source: Source): void {
  const { body, sources, sheet } = source;
  const note = ({ line }: Row, value: string, reason: Text): ListNote => ({
    ...sheet,
    line,
    value: cut(value, MAX_VALUE_SHOWN),
    reason,
  });
  const warn = (row: Row, value: string, reason: Text) => void list.warnings.push(note(row, value, reason));
  const readLine = (source.isFeed ? advertReader : lineReader)(source, warn);
  const brandKeys = new Map<string, string>();
  warnOfLayout(source, warn);

  for (const row of body) {
    const line = readLine(row);
    if ('fault' in line) {
      list.rejected.push(note(row, line.value, line.fault));
      continue;
    }
    const { spelling, key, facts, doubt } = line;
    const { brand } = facts;
    if (brand && !brandKeys.has(brand)) brandKeys.set(brand, brandKeyOf(brand));
    const brandKey = brand && brandKeys.get(brand);
    const identity = brandKey ? `${key} ${brandKey}` : key;
    const cells = sources.map((other) => (other < 0 ? '' : cellAt(row, other)));
    const whole = Object.keys(facts).length > 0 ? { cells, facts } : { cells };

    const first = seen.get(identity);
    if (first) {
      const { entry, ...repeats } = first;
      list.duplicates.push({ ...sheet, line: row.line, value: spelling, repeats });
      (entry.repeats ??= []).push(whole);
    } else {
      const entry: ListEntry = { spelling, ...whole };
      seen.set(identity, { ...sheet, line: row.line, entry });
      list.entries.push(entry);
      if (doubt) warn(row, line.value, doubt);
    }
  }
}

function warnOfLayout({ rows, body, layout, sources, lapsed = [], isFeed }: Source, warn: Warn): void {
  const { column, header, start, passedOver } = layout;
  if (isFeed) return;
  const top = header ?? rows[0];
  for (const { role, choice } of lapsed) if (top) warn(top, choice, message('list.lapsed', { role: roleName(role) }));
  if (header && passedOver !== undefined) {
    warn(header, cellAt(header, passedOver), message('list.headerPassedOver', { letter: columnLetter(column) }));
  }
  if (top && holdsShopCodes(cellAt(header, column), valuesOf(body.slice(0, SAMPLE_ROWS), column))) {
    warn(top, cellAt(top, column), message('list.shopCodes'));
  }
  for (const row of rows.slice(0, start)) {
    const isAbove = row.line < (header?.line ?? Infinity);
    if (isAbove && couldBeNumber(cellAt(row, column))) warn(row, cellAt(row, column), message('list.title'));
  }

  // In a plain list, a second number on a line would otherwise pass for a remark.
  if (header) return;
  const sample = body.slice(0, SAMPLE_ROWS);
  const isSparse = (other: number) => sample.filter((row) => cellAt(row, other)).length < sample.length * 0.7;
  for (const other of sources.filter((each) => each >= 0 && isSparse(each))) {
    for (const row of body)
      if (likeness(cellAt(row, other)) === 1) warn(row, cellAt(row, other), message('list.stray'));
  }
}

const holdsShopCodes = (title: string, values: string[]) => numberHeaderRank(title) === 1 && areRunningCodes(values);

/** A title is passed over in silence only if it could not have been a number. */
function couldBeNumber(title: string): boolean {
  if (isKnownHeader(title) && !/\d{3}/.test(title)) return false;
  return 'key' in readValue(title) && (likeness(title) > 0.1 || /^[a-z]+$/i.test(title));
}

/** Spellings that are probably one part, yet are different searches. */
function twinWarnings(seen: SeenParts): ListNote[] {
  const warnings: ListNote[] = [];
  for (const [identity, full] of seen) {
    const [lead] = /^A(?=\d{10})|^0+(?=\d+(?: |$))/.exec(identity) ?? [];
    const twin = lead && seen.get(identity.slice(lead.length));
    if (!twin) continue;
    const { entry, ...place } = twin;
    const other = { line: full.line, sheet: full.sheet ?? '', value: full.entry.spelling };
    const where = full.sheet === twin.sheet ? 'here' : 'elsewhere';
    const reason = message('list.twin', { ...other, where, lead: lead === 'A' ? 'letter' : 'zeros' });
    warnings.push({ ...place, value: entry.spelling, reason });
  }
  return warnings;
}

function describeTable(table: Table, entries: number): ListSheet {
  const columns = columnsOfTable(table);
  const described = (column: number) => {
    const letter = columnLetter(column);
    return columns.find((each) => each.letter === letter) ?? { letter, header: '', example: '' };
  };
  const recognised = Object.entries({ number: table.layout.column, ...table.roles.recognised }).filter(
    ([, column]) => column >= 0,
  );
  const ambiguous = Object.entries(table.roles.ambiguous);
  return {
    name: table.name,
    entries,
    columns,
    recognised: Object.fromEntries(recognised.map(([role, column]) => [role, described(column)])),
    ambiguous: Object.fromEntries(ambiguous.map(([role, candidates]) => [role, candidates.map(described)])),
  };
}

function rowsLeftOut({ rejected, duplicates }: PartList): Text[] {
  const texts: Text[] = rejected
    .slice(0, ROWS_IN_REPORT)
    .map((note) => message('list.rowLeftOut', { note: noteText(note) }));
  if (rejected.length > ROWS_IN_REPORT)
    texts.push(message('list.moreLeftOut', { n: rejected.length - ROWS_IN_REPORT }));
  if (duplicates.length > 0) texts.push(message('list.duplicatesLeftOut', { n: duplicates.length }));
  return texts;
}
