import { InputError } from '@zamer/domain';
import { message } from '@zamer/messages';
import type { Request } from 'express';
import { z } from 'zod';

export const PAGE_SIZE = 50;

/**
 * A number as people type it: "7,5" or "1 200". A browser's own number field drops a comma that its language does not use, and
 * makes 75 of it. "1,200" has two readings, so it is left as it is, to be refused.
 */
export const plainNumber = (typed: string): string =>
  /^[-−]?[\d\s]+([.,]\d+)?\s*$/.test(typed) && !/^[-−]?[1-9]\d{0,2},\d{3}$/.test(typed.trim())
    ? typed.replace(/\s/g, '').replace(',', '.').replace('−', '-')
    : typed;

export const typedNumber = (schema: z.ZodNumber) =>
  z.preprocess((typed) => (typeof typed === 'string' ? Number(plainNumber(typed)) : typed), schema);

export const amount = z.coerce.number().min(0).max(1e9);

export const count = amount.int();

export const pageNumber = count.min(1).default(1);

export const searchText = z
  .string()
  .max(200)
  .transform((text) => text.replace(/\p{Cc}/gu, ' ').trim())
  .optional();

export const oneOf = <const T extends readonly string[]>(values: T) => z.enum(values);

/** A field that was left blank counts as absent. */
export function readValues<Shape extends z.ZodRawShape>(values: object, shape: Shape) {
  const given: Record<string, unknown> = Object.fromEntries(Object.entries(values).filter(([, value]) => value !== ''));
  const parsed = z.object(shape).safeParse(given);
  if (parsed.success) return parsed.data;
  throw new InputError(
    message('failure.bad_values', {
      values: parsed.error.issues
        .map(({ path }) => given[String(path[0])])
        .map((value) => JSON.stringify(value ?? '').slice(0, 60))
        .join(', '),
    }),
  );
}

export const readQuery = <Shape extends z.ZodRawShape>(request: Request, shape: Shape) =>
  readValues(request.query, shape);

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

/** Reads one page from the store, which is asked again if that page is past the end. */
export async function findPage<Found extends { total: number }>(
  wanted: number,
  find: (offset: number) => Promise<Found>,
) {
  let found = await find((wanted - 1) * PAGE_SIZE);
  if (wanted > 1 && found.total === 0) found = await find(0);
  const paging = pagingOf(found.total, wanted);
  return { ...(paging.page === wanted ? found : await find(paging.offset)), paging };
}
