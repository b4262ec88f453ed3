import { type FactRole, type ListFacts } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import { decimalMarkOf, readRoubles, readStock } from './amounts.ts';
import type { Roles } from './roles.ts';
import { cellAt, cut, type Row, SAMPLE_ROWS } from './sheet.ts';
import { readValue, splitNumbers } from './values.ts';

const MAX_BRAND_LENGTH = 60;
const MAX_NAME_LENGTH = 500;
const MAX_ALIASES = 20;
/** So that a column of "по запросу" does not bury the other warnings. */
const WARNINGS_A_ROLE = 20;

const NOTHING = /^(?:[-–—?.]*|n\/a|#.*|null|none)$/i;
const NO_BRAND =
  /^(?:нет|оригинал\p{L}*|original|genuine|oem?|аналог|неоригинал|без бренда|no ?name|китай|россия|прочие)$/iu;
const AMOUNTS = ['cost', 'ownPrice', 'stock'] as const;

export const roleName = (role: FactRole | 'number') => message('list.role', { role });

type Warn = (row: Row, value: string, reason: Text) => void;

/** Reads what the rows of one sheet say of their parts. */
export function factReader(body: readonly Row[], columns: Roles['recognised'], isWorkbook: boolean, warn: Warn) {
  const cellOf = (row: Row, role: FactRole) => {
    const cell = cellAt(row, columns[role] ?? -1);
    return NOTHING.test(cell) ? '' : cell;
  };
  const amounts = AMOUNTS.filter((role) => role in columns).map((role) => ({
    role,
    read: role === 'stock' ? readStock : readRoubles,
    mark: decimalMarkOf(body.slice(0, SAMPLE_ROWS).map((row) => cellOf(row, role))),
  }));
  const warned = new Map<FactRole, Set<string>>();
  function warnOnce(role: FactRole, kind: string, ...warning: Parameters<Warn>): void {
    const kinds = warned.get(role) ?? new Set();
    if (kinds.has(kind) || kinds.size >= WARNINGS_A_ROLE) return;
    warned.set(role, kinds.add(kind));
    warn(...warning);
  }

  function aliasesOf(row: Row, key: string): string[] {
    const found = new Map<string, string>();
    for (const piece of splitNumbers(cellOf(row, 'aliases'))) {
      const reading = readValue(piece);
      if ('key' in reading && /\d/.test(reading.key) && reading.key.length > 4)
        found.set(reading.key, reading.spelling);
      else if (!NO_BRAND.test(piece)) warnOnce('aliases', piece, row, piece, message('list.badAlias'));
    }
    found.delete(key);
    if (found.size > MAX_ALIASES) warn(row, cellOf(row, 'aliases'), message('list.manyAliases', { most: MAX_ALIASES }));
    return [...found.values()].slice(0, MAX_ALIASES);
  }

  return {
    brandOf(row: Row): string | undefined {
      const brand = cellOf(row, 'brand').replace(/\s+/g, ' ');
      return brand && brand.length <= MAX_BRAND_LENGTH && !NO_BRAND.test(brand) ? brand : undefined;
    },

    factsOf(row: Row, key: string): ListFacts {
      const facts: ListFacts = {};
      const name = cellOf(row, 'name');
      if (name) facts.name = cut(name.replace(/\s+/g, ' '), MAX_NAME_LENGTH);
      for (const { role, read, mark } of amounts) {
        const cell = cellOf(row, role);
        if (!cell) continue;
        // A workbook's own numbers reach us with a point, and never with a zero at the end of the fraction.
        const amount = read(cell, isWorkbook && /^\d+\.\d*[1-9]$/.test(cell) ? '.' : mark);
        if (!amount) warnOnce(role, cell, row, cell, message('list.badAmount', { role }));
        else if (amount.value > 0 || role === 'stock') facts[role] = amount.value;
        if (amount?.guessed)
          warnOnce(role, '', row, cell, message('list.guessedAmount', { value: String(amount.value) }));
      }
      const aliases = 'aliases' in columns ? aliasesOf(row, key) : [];
      if (aliases.length > 0) facts.aliases = aliases;
      return facts;
    },
  };
}
