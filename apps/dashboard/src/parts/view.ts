/** What a table of parts shows, as its address says. The page and its download read it alike. */
import { CERTAINTIES, LISTED_FIGURES, OUTCOMES } from '@zamer/domain';
import type { Bound, Measure, SummaryQuery } from '@zamer/store';
import type { Request } from 'express';
import { z } from 'zod';

import { oneOf, pageNumber, readQuery, readValues, searchText, typedNumber } from '../query.ts';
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

export const LIST_ORDER: Sorting = { sort: 'position', direction: 'asc' };

const ORDERS = ['position', 'articulum', 'observedAt', 'buy'] as const;
const bound = typedNumber(z.number().min(-1e12).max(1e12)).optional();

/** "05.01.2027" or "2027-01-05", as the latter. */
function typedDay(typed: string | null): string | undefined {
  const day = typed
    ?.trim()
    .replace(/^(\d\d?)\.(\d\d?)\.(\d{4})$/, '$3-$2-$1')
    .replace(/\b\d\b/g, '0$&');
  return z.iso.date().safeParse(day).data;
}

export interface View {
  query: SummaryQuery;
  sorting: Sorting;
  page: number;
  /** The figures and the dealer's columns that have a filter in view, and the one among them that was just added. */
  measures: Measure[];
  added: Measure | undefined;
  /** Some rows may be left out. */
  filtered: boolean;
}

export const nameOf = (measure: Measure) => (typeof measure === 'object' ? columnName(measure.column) : measure);

/** `usual` are a page's own conditions, as parameters. */
export function readView(
  request: Request,
  columns: readonly string[],
  first: Sorting,
  usual: Record<string, string> = {},
): View {
  const measures = new Map<string, Measure>([
    ...FIGURES.map((figure) => [figure, figure] as const),
    ...columns.map((column) => [columnName(column), { column }] as const),
  ]);
  const given = readValues(
    { ...usual, ...request.query },
    {
      q: searchText,
      outcome: oneOf(OUTCOMES).optional(),
      incomplete: oneOf(['on']).optional(),
      certainty: oneOf(CERTAINTIES).optional(),
      seller: searchText,
      mark: oneOf(['starred', 'aside', 'not_aside']).optional(),
      opening: oneOf(['on']).optional(),
      own: oneOf(['on']).optional(),
      moved: oneOf(['on']).optional(),
      add: oneOf([...measures.keys()]).optional(),
      sort: oneOf([...ORDERS, ...measures.keys()]).default(first.sort),
      direction: oneOf(['asc', 'desc']).optional(),
      page: pageNumber,
    },
  );
  const { searchParams } = addressOf(request);
  const dayAt = (name: string) => typedDay(searchParams.get(name));
  const dates = columns.flatMap((column) => {
    const [from, to] = boundNames(columnName(column)).map(dayAt);
    return from || to ? [{ column, from, to }] : [];
  });
  const numberNames = [
    ...FIGURES.flatMap(boundNames),
    ...columns
      .map(columnName)
      .flatMap(boundNames)
      .filter((name) => !dayAt(name)),
  ];
  const numbers = readQuery(request, Object.fromEntries(numberNames.map((name) => [name, bound])));
  const bounds = [...measures].flatMap(([name, measure]): Bound[] => {
    const [atLeast, atMost] = boundNames(name).map((end) => numbers[end]);
    // "At least 0 offers" has always meant every row, those without a result too.
    const least = name === 'offers' ? atLeast || undefined : atLeast;
    return least === undefined && atMost === undefined ? [] : [{ measure, atLeast: least, atMost }];
  });
  const cells = columns.flatMap((column) => {
    const contains = searchText.catch('').parse(searchParams.get(textName(column)) ?? '');
    return contains ? [{ column, contains }] : [];
  });
  const { q, outcome, incomplete, certainty, seller, mark, opening, own, moved, sort, page } = given;
  const added = given.add ? measures.get(given.add) : undefined;
  const inView = [
    ...bounds.map(({ measure }) => nameOf(measure)),
    ...[...cells, ...dates].map(({ column }) => columnName(column)),
    given.add,
  ];
  const direction = given.direction ?? (sort === first.sort ? first.direction : 'asc');
  return {
    page,
    sorting: { sort, direction },
    measures: [...new Set(inView)].flatMap((name) => (name && measures.get(name)) || []),
    added,
    filtered:
      Boolean(q || outcome || incomplete || certainty || seller || moved || mark !== usual.mark) ||
      bounds.length + cells.length + dates.length > 0,
    query: {
      search: q,
      outcome,
      incomplete: incomplete && true,
      certainty,
      sellerKey: seller,
      mark,
      opening: opening && true,
      own: own && true,
      moved: moved && true,
      bounds,
      cells,
      dates,
      order: measures.get(sort) ?? (sort as (typeof ORDERS)[number]),
      descending: direction === 'desc',
    },
  };
}
