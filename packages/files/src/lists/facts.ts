import type { ColumnRole, FactRole, ListFacts } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import { type Amount, decimalMarkOf, readDays, readStock } from './amounts.ts';
import { valuesOf } from './column-values.ts';
import { isForeign, UNNAMED } from './currency.ts';
import { doubtsAboutPrices, isOwnNumber, priceReader } from './prices.ts';
import { cellAt, cut, type Row, SAMPLE_ROWS } from './sheet.ts';
import type { Table } from './table.ts';
import { readValue, splitNumbers } from './values.ts';

const MAX_BRAND_LENGTH = 60;
const MAX_NAME_LENGTH = 500;
const MAX_ALIASES = 20;
/** So that a column of "по запросу" does not bury the other warnings. */
const WARNINGS_A_ROLE = 20;

const BLANK = /^(?:[-–—?.]*|n\/a|null|none)$/i;
const NO_BRAND =
  /^(?:нет|оригинал\p{L}*|original|genuine|oem?|аналог|неоригинал|без бренда|no ?name|китай|россия|прочие)$/iu;

export const roleName = (role: ColumnRole) => message('list.role', { role });

export type Warn = (row: Row, value: string, reason: Text) => void;

/** Adds what one column of a row says. `key` is the row's normalised number. */
type ColumnReader = (row: Row, facts: ListFacts, key: string) => void;

/** Warns once of each value, or of each `kind` of doubt. */
export function sparing(warn: Warn) {
  const kinds = new Set<string>();
  return (row: Row, value: string, reason: Text, kind = value): void => {
    if (kinds.has(kind) || kinds.size >= WARNINGS_A_ROLE) return;
    kinds.add(kind);
    warn(row, value, reason);
  };
}

/** A spreadsheet's error value is no text. */
function textAt(row: Row, column = -1): string {
  const cell = cellAt(row, column);
  return BLANK.test(cell) || cell.startsWith('#') ? '' : cell;
}

export function brandIn(row: Row, { roles }: Table): string | undefined {
  const brand = textAt(row, roles.recognised.brand).replace(/\s+/g, ' ');
  return brand && brand.length <= MAX_BRAND_LENGTH && !NO_BRAND.test(brand) ? brand : undefined;
}

/** Reads what the rows of one table say of their parts, but for the brand. */
export function factReader(table: Table, warn: Warn): (row: Row, key: string) => ListFacts {
  const columns = table.roles.recognised;
  const readers = [
    columns.name !== undefined && nameReader(columns.name),
    ...(['cost', 'ownPrice'] as const).map((role) => role in columns && moneyReader(table, role, warn)),
    ...(['stock', 'leadDays', 'minQuantity'] as const).map((role) => role in columns && countReader(table, role, warn)),
    columns.aliases !== undefined && aliasReader(columns.aliases, warn),
  ].filter((reader) => reader !== false);
  return (row, key) => {
    const facts: ListFacts = {};
    for (const read of readers) read(row, facts, key);
    return facts;
  };
}

function nameReader(column: number): ColumnReader {
  return (row, facts) => {
    const name = textAt(row, column);
    if (name) facts.name = cut(name.normalize().replace(/\s+/g, ' '), MAX_NAME_LENGTH);
  };
}

function columnOf({ name, rows, layout, roles }: Table, role: FactRole) {
  const column = roles.recognised[role] ?? -1;
  const sample = valuesOf(rows.slice(layout.start, layout.start + SAMPLE_ROWS), column);
  return { column, sample, header: cellAt(layout.header, column), isWorkbook: name !== '' };
}

/** Warns of a cell that gave no amount, and of a guess. */
function amountWarner(role: FactRole, warnOnce: ReturnType<typeof sparing>) {
  return (row: Row, cell: string, amount: Amount | undefined): void => {
    if (amount?.guessed) warnOnce(row, cell, message('list.guessedAmount', { value: String(amount.value) }), '');
    if (!amount && !BLANK.test(cell)) warnOnce(row, cell, message('list.badAmount', { role }));
  };
}

function moneyReader(table: Table, role: 'cost' | 'ownPrice', warn: Warn): ColumnReader {
  const { cost, currency: currencies = -1 } = table.roles.recognised;
  const own = columnOf(table, role);
  const hasCurrencies = role === 'cost' || cost === undefined || currencies === own.column + 1;
  const prices = { ...own, notes: table.notes, currencyColumn: hasCurrencies ? currencies : -1 };
  const read = priceReader(prices);
  const warnOnce = sparing(warn);
  const warnOfAmount = amountWarner(role, warnOnce);
  const top = table.layout.header ?? table.rows[0];
  for (const { value, reason } of doubtsAboutPrices(prices)) if (top) warn(top, value, reason);

  return (row, facts) => {
    const cell = cellAt(row, own.column);
    const price = cell ? read(row) : undefined;
    warnOfAmount(row, cell, price);
    if (!price?.value) return;
    const { value, currency, doubt } = price;
    if (role === 'ownPrice' && isForeign(currency))
      return warnOnce(row, cell, message('list.foreignOwnPrice'), 'foreign');
    if (currency === UNNAMED) return warnOnce(row, cell, message('list.unnamedCurrency'), UNNAMED);
    if (doubt) warnOnce(row, cell, doubt, `doubt ${currency}`);
    facts[role] = value;
    if (role === 'cost' && currency) facts.currency = currency;
  };
}

function countReader(table: Table, role: 'stock' | 'leadDays' | 'minQuantity', warn: Warn): ColumnReader {
  const { column, sample, header, isWorkbook } = columnOf(table, role);
  const mark = decimalMarkOf(sample);
  // 1C writes every quantity with three decimals, so beside a plain "4", "1,500" is no fraction.
  const guess = sample.some((cell) => /^[1-9]\d*$/.test(cell)) ? 'groups' : 'fraction';
  const warnOfAmount = amountWarner(role, sparing(warn));
  return (row, facts) => {
    const cell = cellAt(row, column);
    if (!cell) return;
    const amount =
      role === 'leadDays'
        ? readDays(cell, header)
        : readStock(cell, isWorkbook && isOwnNumber(cell) ? '.' : mark, guess);
    warnOfAmount(row, cell, amount);
    if (amount && (amount.value > 0 || role !== 'minQuantity')) facts[role] = amount.value;
  };
}

function aliasReader(column: number, warn: Warn): ColumnReader {
  const warnOnce = sparing(warn);
  return (row, facts, key) => {
    const cell = textAt(row, column);
    const found = new Map<string, string>();
    for (const piece of splitNumbers(cell)) {
      const reading = readValue(piece);
      if ('key' in reading && /\d/.test(reading.key) && reading.key.length > 4)
        found.set(reading.key, reading.spelling);
      else if (!NO_BRAND.test(piece)) warnOnce(row, piece, message('list.badAlias'));
    }
    found.delete(key);
    if (found.size > MAX_ALIASES) warn(row, cell, message('list.manyAliases', { most: MAX_ALIASES }));
    if (found.size > 0) facts.aliases = [...found.values()].slice(0, MAX_ALIASES);
  };
}
