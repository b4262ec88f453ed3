import { InputError } from '@zamer/domain';

export const LIST_LIMITS = {
  bytes: 64 * 2 ** 20,
  /** Of a workbook, once unzipped. */
  unpackedBytes: 256 * 2 ** 20,
  /** As many as an Excel sheet holds. */
  rows: 1_048_576,
  columns: 256,
  cells: 20_000_000,
} as const;

export function sizeLabel(bytes: number): string {
  return bytes >= 2 ** 20 ? `${Math.round(bytes / 2 ** 20)} MB` : `${bytes} bytes`;
}

export function overLimit(name: string, limit: keyof typeof LIST_LIMITS): InputError {
  const most = LIST_LIMITS[limit];
  let excess = `has more than ${most.toLocaleString('en')} ${limit}`;
  if (limit === 'bytes') excess = `is larger than ${sizeLabel(most)}`;
  if (limit === 'unpackedBytes') excess = `unpacks to more than ${sizeLabel(most)}`;
  return new InputError(`${name} ${excess}. Remove what you do not need from it, or split it into several lists.`);
}
