import { InputError } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';

export const MEGABYTE = 2 ** 20;

export const LIST_LIMITS = {
  bytes: 64 * MEGABYTE,
  /** Of a zip or a workbook once unpacked, and of a feed, which is mostly descriptions. */
  unpackedBytes: 256 * MEGABYTE,
  /** As many as an Excel sheet holds. */
  rows: 1_048_576,
  columns: 256,
  cells: 20_000_000,
  /** Enough for a link over a whole column. */
  linkedCells: 1_500_000,
} as const;

export function overLimit(name: Text, limit: keyof typeof LIST_LIMITS): InputError {
  const most = LIST_LIMITS[limit] / (limit === 'bytes' || limit === 'unpackedBytes' ? MEGABYTE : 1);
  return new InputError(message('list.overLimit', { name, limit, most }));
}
