/** Filters and sorts a table of summaries. A page and its download ask the same question here, and so hold the same rows. */
import {
  type ArticulumOutcome,
  CERTAINTIES,
  type Certainty,
  type Figure,
  NO_FIGURES,
  normaliseArticulum,
  OLD_AFTER_DAYS,
  withoutMercedesA,
} from '@zamer/domain';
import { type RawBuilder, sql } from 'kysely';

import type { Database } from '../database.ts';

type Sql = RawBuilder<unknown>;

/** A run's rows, or the parts' current states. */
export interface Sheet {
  /** A query with the columns of `SummaryRow`, and `number` and `list`. */
  rows: Sql;
  /** The text in one of the dealer's columns. */
  cell(header: string): Sql;
  /** When prices are to be judged old or not; null for now. */
  asOf: Date | null;
}

/** A figure of ours, or the number in one of the dealer's columns. */
export type Measure = Figure | { column: string };

export interface Bound {
  measure: Measure;
  atLeast?: number;
  atMost?: number;
}

export interface SummaryQuery {
  /** Part of a number in any spelling, or of one of the user's cells. */
  search?: string;
  outcome?: ArticulumOutcome;
  incomplete?: boolean;
  certainty?: Certainty;
  bounds?: Bound[];
  /** Text that one of the dealer's columns must contain. */
  cells?: { column: string; contains: string }[];
  /** Only among parts. */
  changedSince?: Date;
  sellerKey?: string;
  /** `buy` is by certainty and then by score. Unknown values come last either way. */
  order?: Measure | 'position' | 'articulum' | 'observedAt' | 'changedAt' | 'buy';
  descending?: boolean;
}

/** "20 000,00 руб." is 20000, and a cell that does not begin with a number has none. */
const amountIn = (cell: Sql) =>
  sql`replace(substring(translate(${cell}, ${' \u00a0\u202f'}, '') from '^[<>]?(-?\\d{1,15}(?:[.,]\\d{1,6})?)'), ',', '.')::float8`;

function valueOf(measure: Measure, sheet: Sheet): Sql {
  if (typeof measure === 'object') return amountIn(sheet.cell(measure.column));
  if (measure === 'stock' || measure === 'cost') return sql`(facts -> ${sql.lit(measure)})::float8`;
  const value = sql`(figures -> ${sql.lit(measure)})::float8`;
  return NO_FIGURES[measure] === null ? value : sql`case when figures is not null then coalesce(${value}, 0) end`;
}

/** The place in `CERTAINTIES`. It mirrors `certaintyOf`, and a test holds the two together. */
export const certaintyRank = ({ asOf }: Pick<Sheet, 'asOf'>) => sql`case
  when figures -> 'marketPrice' is null then 3
  when figures -> 'marketVerified' is null or incomplete_reason is not null then 2
  when figures ->> 'measuredAt' < (
    select to_char(coalesce(${asOf}::timestamptz, clock()) at time zone 'UTC' - ${OLD_AFTER_DAYS}::int * interval '1 day', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')
  ) collate "C" then 1 else 0 end`;

const contains = (text: Sql, part: string) => sql`strpos(lower(${text}), lower(${part})) > 0`;

function conditionsOf(query: SummaryQuery, sheet: Sheet): Sql[] {
  const { search, outcome, incomplete, certainty, bounds = [], cells = [], changedSince, sellerKey } = query;
  const conditions = [
    search &&
      sql`(strpos(number, nullif(${withoutMercedesA(normaliseArticulum(search))}, '')) > 0
        or ${contains(sql`cells::text`, JSON.stringify(search).slice(1, -1))})`,
    outcome && sql`outcome = ${outcome}`,
    incomplete && sql`incomplete_reason is not null`,
    certainty && sql`${certaintyRank(sheet)} = ${CERTAINTIES.indexOf(certainty)}`,
    changedSince && sql`changed_at >= ${changedSince}`,
    sellerKey && sql`part_id in (select part_id from current_listings where seller_key = ${sellerKey} and keep)`,
    ...cells.map((cell) => contains(sheet.cell(cell.column), cell.contains)),
    ...bounds.flatMap(({ measure, atLeast, atMost }) => [
      atLeast !== undefined && sql`${valueOf(measure, sheet)} >= ${atLeast}`,
      atMost !== undefined && sql`${valueOf(measure, sheet)} <= ${atMost}`,
    ]),
  ];
  return conditions.filter((condition) => typeof condition === 'object');
}

function orderOf({ order = 'position', descending }: SummaryQuery, sheet: Sheet): Sql {
  const way = descending ? sql`desc nulls last` : sql`asc nulls last`;
  if (typeof order === 'object')
    return sql`${valueOf(order, sheet)} ${way}, nullif(${sheet.cell(order.column)}, '') ${way}`;
  switch (order) {
    case 'position':
      return descending ? sql`list, position desc` : sql`list desc, position`;
    case 'articulum':
      return sql`number ${way}`;
    case 'observedAt':
      return sql`figures ->> 'observedAt' collate "C" ${way}`;
    case 'changedAt':
      return sql`changed_at ${way}`;
    case 'buy':
      return sql`${certaintyRank(sheet)}, ${valueOf('score', sheet)} desc nulls last, ${valueOf('netMargin', sheet)} desc nulls last`;
    default:
      return sql`${valueOf(order, sheet)} ${way}`;
  }
}

/** The keys of the matching rows in order, all of them unless `limit` is given, and how many match. */
export async function sift(db: Database, sheet: Sheet, query: SummaryQuery & { offset?: number; limit?: number }) {
  const { offset = 0, limit = 2 ** 30 } = query;
  const { rows } = await sql<{ keys: string[] | null; total: number }>`
    select (array_agg(key::bigint order by ${orderOf(query, sheet)}, list desc, position, key))[${offset + 1}:${offset + limit}]::text[] as keys,
      count(*)::int as total
    from (${sheet.rows}) s where ${sql.join([sql`true`, ...conditionsOf(query, sheet)], sql` and `)}
  `.execute(db);
  return { keys: rows[0]?.keys ?? [], total: rows[0]?.total ?? 0 };
}
