import { DAY_MS } from '@zamer/domain';
import type { Language } from '@zamer/messages';
import type { Column, ColumnKind } from '../columns.ts';
import { moscowClock, plainNumber, webAddress } from '../figures.ts';
import type { Cell } from './sheet.ts';
import type { Style } from './styles.ts';

/** Excel counts days, and this is 1 January 1970. */
const UNIX_EPOCH_DAY = 25_569;

export function cellsOf<Row>(columns: readonly Column<Row>[], row: Row, lang: Language): Cell[] {
  return columns.map((column): Cell => {
    const value = column.value(row, lang);
    if (value === null) return null;
    const tone = column.tone?.(row);
    if (typeof value === 'string') return tone ? { value, style: tone } : textCell(column.kind, value);
    if (!Number.isFinite(value)) return null;
    const link = webAddress(column.link?.(row) ?? null);
    if (link) return { value, style: 'linkedWhole', link };
    return { value, style: tone ? 'cautionWhole' : numberStyle(column.kind, value) };
  });
}

function textCell(kind: ColumnKind, value: string): Cell {
  switch (kind) {
    case 'code':
      return { value, style: 'code' };
    case 'link':
      return webAddress(value) ? { value, style: 'link', link: value } : { value, style: 'general' };
    case 'time':
    case 'day':
      return { value: moscowClock(value).getTime() / DAY_MS + UNIX_EPOCH_DAY, style: kind };
    case 'cell': {
      const number = plainNumber(value);
      if (!number) return { value, style: 'general' };
      return {
        value: number.value,
        style: (['plainNumber', 'tenths', 'hundredths'] as const)[number.decimals] ?? 'general',
      };
    }
    default:
      return { value, style: 'general' };
  }
}

/** Prices show in whole roubles, so that a column's digits line up; the cell keeps the kopecks. */
function numberStyle(kind: ColumnKind, value: number): Style {
  if (kind === 'invoiced') return 'hundredths';
  if (kind === 'rate') return value > 0 && value < 0.05 ? 'hundredths' : 'tenths';
  return kind === 'change' ? 'change' : 'whole';
}
