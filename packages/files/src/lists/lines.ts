/** One row of a table to the part that it names, or to the reason why it names none. */
import type { ListFacts } from '@zamer/domain';
import { brandKeyOf, isKnownBrand } from '@zamer/filter';
import { message, type Text } from '@zamer/messages';
import { brandIn, factReader, type Warn } from './facts.ts';
import { widthOf } from './header-rows.ts';
import { labelledNumber } from './names.ts';
import { cellAt, type Row } from './sheet.ts';
import type { Table } from './table.ts';
import { type Reading, readValue } from './values.ts';

/** `value` is the text to show in a note on the row. */
export type Line = { value: string } & (
  | { spelling: string; key: string; facts: ListFacts; doubt: Text | undefined }
  | { fault: Text }
);

export type LineReader = (row: Row) => Line;

export function lineOf(
  value: string,
  reading: Reading,
  brand: string | undefined,
  factsOf: (key: string) => ListFacts,
): Line {
  if ('fault' in reading) return { value, fault: reading.fault };
  const { spelling, key, doubt } = reading;
  return { value, spelling, key, doubt, facts: brand ? { brand, ...factsOf(key) } : factsOf(key) };
}

/** Rows must come in order: where a table has no column of brands, a supplier's name above a group of goods is theirs. */
export function lineReader(table: Table, warn: Warn): LineReader {
  const { layout, roles } = table;
  const factsOf = factReader(table, warn);
  const hasAmounts = [roles.recognised, roles.ambiguous].some(
    (found) => 'cost' in found || 'ownPrice' in found || 'stock' in found,
  );
  const isInNames = roles.recognised.name === layout.column;
  let groupBrand: string | undefined;

  /** The text of a row that heads a group. 1C puts the group's totals beside it. */
  function headingIn(row: Row, cell: string): string | undefined {
    if (!layout.header || widthOf(layout.header) < 2 || /\d/.test(cell)) return undefined;
    const texts = row.cells.filter((each) => /\p{L}/u.test(each));
    const [text = ''] = texts;
    if (texts.length !== 1 || /^(?:итого|всего|total|#|=)/i.test(text)) return undefined;
    return isKnownBrand(text) || (hasAmounts && widthOf(row) === 1) ? text : undefined;
  }

  return (row) => {
    const cell = cellAt(row, layout.column);
    const name = cellAt(row, roles.recognised.name ?? -1);
    const value = cell || (labelledNumber(name) ? name : '');
    const heading = headingIn(row, value);
    if (heading) {
      const isBrand = !('brand' in roles.recognised) && isKnownBrand(heading) && brandKeyOf(heading) !== '';
      groupBrand = isBrand ? heading : undefined;
      return { value: heading, fault: message(isBrand ? 'list.brandHeading' : 'list.heading') };
    }
    const listedBrand = brandIn(row, table);
    const reading = readValue(value, listedBrand);
    if ('fault' in reading || (isInNames && !/\d/.test(reading.key))) {
      // It may head another group.
      if (cell && !/\d/.test(cell)) groupBrand = undefined;
      const fault = 'fault' in reading ? reading.fault : message('value.text');
      return { value: value || name || (row.cells.find((each) => /\p{L}{3}/u.test(each)) ?? ''), fault };
    }
    return lineOf(value, reading, listedBrand ?? reading.brand ?? groupBrand, (key) => factsOf(row, key));
  };
}
