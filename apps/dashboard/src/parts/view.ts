/** What a table of parts shows, as its address says. The page and its download read it alike. */
import { CERTAINTIES, LISTED_FIGURES, OUTCOMES } from '@zamer/domain';
import type { Bound, Measure, SummaryQuery } from '@zamer/store';
import type { Request } from 'express';
import { z } from 'zod';

import { oneOf, pageNumber, readQuery, searchText, typedNumber } from '../query.ts';
import type { Sorting } from '../ui/table.tsx';
import { addressOf } from '../visit.ts';

/** Those that a person can sort and filter by. */
export const FIGURES = [...LISTED_FIGURES, 'stock'] as const;

export type ShownFigure = (typeof FIGURES)[number];

/** A list may have hundreds. The workbook has them all. */
export const MOST_OWN_COLUMNS = 30;

/** How one of the dealer's columns is named in an address. */
export const columnName = (header: string) => `column:${header}`;

const RELEASED_BOUNDS: Record<string, [string, string]> = {
  offers: ['minOffers', 'maxOffers'],
  minPrice: ['minPrice', 'maxPrice'],
};

/** The parameters of a measure's "at least" and "at most". */
export const boundNames = (name: string): [string, string] => RELEASED_BOUNDS[name] ?? [`from.${name}`, `to.${name}`];

export const textName = (header: string) => `has.${columnName(header)}`;

export const filterNames = (columns: readonly string[]): string[] => [
  'q',
  ...[...FIGURES, ...columns.map(columnName)].flatMap(boundNames),
  ...columns.map(textName),
];

export const LIST_ORDER: Sorting = { sort: 'position', direction: 'asc' };

const ORDERS = ['position', 'articulum', 'observedAt', 'buy'] as const;
const bound = typedNumber(z.number().min(-1e12).max(1e12)).optional();

export interface View {
  query: SummaryQuery;
  sorting: Sorting;
  page: number;
  /** Some rows may be left out. */
  filtered: boolean;
}

export function readView(request: Request, columns: readonly string[], first: Sorting): View {
  const measures = new Map<string, Measure>([
    ...FIGURES.map((figure) => [figure, figure] as const),
    ...columns.map((column) => [columnName(column), { column }] as const),
  ]);
  const given = readQuery(request, {
    q: searchText,
    outcome: oneOf(OUTCOMES).optional(),
    incomplete: oneOf(['on']).optional(),
    certainty: oneOf(CERTAINTIES).optional(),
    seller: searchText,
    sort: oneOf([...ORDERS, ...measures.keys()]).default(first.sort),
    direction: oneOf(['asc', 'desc']).optional(),
    page: pageNumber,
  });
  const numbers = readQuery(
    request,
    Object.fromEntries([...measures.keys()].flatMap(boundNames).map((name) => [name, bound])),
  );
  const bounds = [...measures].flatMap(([name, measure]): Bound[] => {
    const [atLeast, atMost] = boundNames(name).map((end) => numbers[end]);
    // "At least 0 offers" has always meant every row, those without a result too.
    const least = name === 'offers' ? atLeast || undefined : atLeast;
    return least === undefined && atMost === undefined ? [] : [{ measure, atLeast: least, atMost }];
  });
  const { searchParams } = addressOf(request);
  const cells = columns.flatMap((column) => {
    const contains = searchText.catch('').parse(searchParams.get(textName(column)) ?? '');
    return contains ? [{ column, contains }] : [];
  });
  const { q, outcome, incomplete, certainty, seller, sort, page } = given;
  const direction = given.direction ?? (sort === first.sort ? first.direction : 'asc');
  return {
    page,
    sorting: { sort, direction },
    filtered: Boolean(q || outcome || incomplete || certainty || seller) || bounds.length + cells.length > 0,
    query: {
      search: q,
      outcome,
      incomplete: incomplete && true,
      certainty,
      sellerKey: seller,
      bounds,
      cells,
      order: measures.get(sort) ?? (sort as (typeof ORDERS)[number]),
      descending: direction === 'desc',
    },
  };
}
