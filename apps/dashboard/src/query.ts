import { InputError } from '@zamer/domain';
import type { Request } from 'express';
import { z } from 'zod';

export const PAGE_SIZE = 50;

export const amount = z.coerce.number('must be a number').min(0, 'must be 0 or more').max(1e9, 'is too large');

export const count = amount.int('must be a whole number');

export const pageNumber = count.min(1, 'must be 1 or more').default(1);

export const searchText = z
  .string()
  .max(200, 'must be at most 200 characters')
  .transform((text) => text.replace(/\p{Cc}/gu, ' ').trim())
  .optional();

export const oneOf = <const T extends readonly string[]>(values: T) =>
  z.enum(values, `must be one of ${values.join(', ')}`);

/** A field that was left blank counts as absent. */
export function readQuery<Shape extends z.ZodRawShape>(request: Request, shape: Shape) {
  const given = Object.fromEntries(Object.entries(request.query).filter(([, value]) => value !== ''));
  const parsed = z.object(shape).safeParse(given);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) => `"${String(path[0])}" ${message}`);
  throw new InputError(`In this page's address, ${problems.join(', and ')}. Go back and correct it.`);
}

export interface Paging {
  page: number;
  pages: number;
  offset: number;
  limit: number;
  total: number;
}

/** A page past the end is the last page, since a list can shrink while it is being read. */
export function pagingOf(total: number, wanted: number, limit = PAGE_SIZE): Paging {
  const pages = Math.max(1, Math.ceil(total / limit));
  const page = Math.min(wanted, pages);
  return { page, pages, offset: (page - 1) * limit, limit, total };
}

export function pageOf<Row>(all: readonly Row[], wanted: number, limit = PAGE_SIZE): { rows: Row[]; paging: Paging } {
  const paging = pagingOf(all.length, wanted, limit);
  return { paging, rows: all.slice(paging.offset, paging.offset + limit) };
}
