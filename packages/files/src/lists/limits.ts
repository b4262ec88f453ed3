import { InputError } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';

export const MEGABYTE = 2 ** 20;

export const LIST_LIMITS = {
  bytes: 64 * MEGABYTE,
  /** Of a workbook, once unzipped. */
  unpackedBytes: 256 * MEGABYTE,
  /** As many as an Excel sheet holds. */
  rows: 1_048_576,
  columns: 256,
  cells: 20_000_000,
} as const;

export function overLimit(name: Text, limit: keyof typeof LIST_LIMITS): InputError {
  const most = LIST_LIMITS[limit] / (limit === 'bytes' || limit === 'unpackedBytes' ? MEGABYTE : 1);
  return new InputError(message('list.overLimit', { name, limit, most }));
}
