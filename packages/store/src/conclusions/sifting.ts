/** Filters and sorts a table of summaries. A page and its download ask the same question here, and so hold the same rows. */
import {
  type ArticulumOutcome,
  CERTAINTIES,
  type Certainty,
  type Figure,
  NO_FIGURES,
  normaliseArticulum,
  OLD_AFTER_DAYS,
  type PartMark,
  withoutMercedesA,
} from '@zamer/domain';
import { type RawBuilder, sql } from 'kysely';

import type { Database } from '../database.ts';
import { amountIn, dateIn } from './cell-values.ts';

type Sql = RawBuilder<unknown>;

/** A run's rows, or the parts' current states. */
export interface SummaryTable {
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
  opening?: boolean;
  /** Its market price was seen to move yesterday or today, by Moscow's clock. */
  moved?: boolean;
  /** The dealer has a price for it, or an advert. */
  own?: boolean;
  /** Days, as `2027-01-05`, between which one of the dealer's columns must be. */
  dates?: { column: string; from?: string; to?: string }[];
  /** Only among parts. */
  mark?: PartMark | 'not_aside';
  changedSince?: Date;
  sellerKey?: string;
  /** `buy` is by prospect, certainty and then score. Unknown values come last either way. */
  order?: Measure | 'position' | 'articulum' | 'observedAt' | 'changedAt' | 'buy';
  descending?: boolean;
}

function valueOf(measure: Measure, table: SummaryTable): Sql {
  if (typeof measure === 'object') return amountIn(table.cell(measure.column));
  if (measure === 'stock' || measure === 'cost') return sql`(facts -> ${sql.lit(measure)})::float8`;
  const value = sql`(figures -> ${sql.lit(measure)})::float8`;
  return NO_FIGURES[measure] === null ? value : sql`case when figures is not null then coalesce(${value}, 0) end`;
}

export const isOld = (asOf: Date | null) => sql`figures ->> 'measuredAt' < (
  select to_char(coalesce(${asOf}::timestamptz, clock()) at time zone 'UTC' - ${OLD_AFTER_DAYS}::int * interval '1 day', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')
) collate "C"`;

/** The place in `CERTAINTIES`. It mirrors `certaintyOf`, and a test holds the two together. */
export const certaintyRank = ({ asOf }: Pick<SummaryTable, 'asOf'>) => sql`case
  when figures -> 'marketPrice' is null then 4
  when figures -> 'marketVerified' is null or incomplete_reason is not null then 3
  when ${isOld(asOf)} then 2
  when figures ? 'marketThin' then 1 else 0 end`;

export const MOVED = sql`(figures -> 'marketPrice' <> figures -> 'previousMarketPrice' and figures ->> 'observedAt' >= (
  select to_char((date_trunc('day', clock(), 'Europe/Moscow') - interval '24 hours') at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI')
) collate "C")`;

/** It mirrors `prospectOf`. */
const PROSPECT = sql`case when figures ? 'netMargin' then case when (figures -> 'netMargin')::float8 > 0 then 0 else 2 end
  when figures ? 'opening' and figures ? 'cost' then 1 else 3 end`;

const contains = (text: Sql, part: string) => sql`strpos(lower(${text}), lower(${part})) > 0`;

/** Words that people put before a number. */
const LABELS = /^(?:арт(?:икул)?|номер|oem?|№|#)[.:]?$/iu;

/** The whole of it in the number, or else each of its words in the number, the brand, the name or the cells. */
function searchFor(search: string): Sql {
  const inNumber = (text: string) => sql`strpos(number, nullif(${withoutMercedesA(normaliseArticulum(text))}, '')) > 0`;
  const words = search
    .replace(/^(арт\.|№)/iu, '$1 ')
    .split(/[\s,]+/)
    .filter((word) => word && !LABELS.test(word))
    .slice(0, 8);
  const text = sql`concat(cells, ' ', facts ->> 'brand', ' ', facts ->> 'name')`;
  const hasEach = words.map((word) => {
    // A Russian word's ending varies.
    const stem = /^[а-яё]{5,}$/iu.test(word) ? word.replace(/[аяыиоеуюйь]{1,2}$/iu, '') : word;
    const isWritten = contains(text, JSON.stringify(stem).slice(1, -1));
    // A list need not name the brand that a person types beside a number.
    const isUnstated = /^[a-z-]+$/i.test(word) && /\d{4}/.test(search) ? sql`not facts ? 'brand'` : sql`false`;
    return sql`(${inNumber(word)} or ${isWritten} or ${isUnstated})`;
  });
  return sql`(${inNumber(search)} or ${hasEach.length > 0 ? sql.join(hasEach, sql` and `) : sql`false`})`;
}

function conditionsOf(query: SummaryQuery, table: SummaryTable): Sql[] {
  const { search, outcome, incomplete, certainty, bounds = [], cells = [], changedSince, sellerKey } = query;
  const conditions = [
    search && searchFor(search),
    outcome && sql`outcome = ${outcome}`,
    incomplete && sql`incomplete_reason is not null`,
    certainty && sql`${certaintyRank(table)} = ${CERTAINTIES.indexOf(certainty)}`,
    query.opening && sql`figures ? 'opening'`,
    query.moved && MOVED,
    query.own && sql`figures ?| '{ownRank,ownRejectedPrice}'`,
    query.mark && (query.mark === 'not_aside' ? sql`mark is distinct from 'aside'` : sql`mark = ${query.mark}`),
    changedSince && sql`changed_at >= ${changedSince}`,
    sellerKey && sql`part_id in (select part_id from current_listings where seller_key = ${sellerKey} and keep)`,
    ...cells.map((cell) => contains(table.cell(cell.column), cell.contains)),
    ...(query.dates ?? []).flatMap(({ column, from, to }) => [
      from && sql`${dateIn(table.cell(column))} >= ${from}`,
      to && sql`${dateIn(table.cell(column))} <= ${to}`,
    ]),
    ...bounds.flatMap(({ measure, atLeast, atMost }) => [
      atLeast !== undefined && sql`${valueOf(measure, table)} >= ${atLeast}`,
      atMost !== undefined && sql`${valueOf(measure, table)} <= ${atMost}`,
    ]),
  ];
  return conditions.filter((condition) => typeof condition === 'object');
}

function orderOf({ order = 'position', descending }: SummaryQuery, table: SummaryTable): Sql {
  const way = descending ? sql`desc nulls last` : sql`asc nulls last`;
  if (typeof order === 'object') {
    const cell = table.cell(order.column);
    return sql`${amountIn(cell)} ${way}, ${dateIn(cell)} ${way}, nullif(${cell}, '') ${way}`;
  }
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
      return sql`${PROSPECT}, ${certaintyRank(table)}, ${valueOf('score', table)} desc nulls last, ${valueOf('netMargin', table)} desc nulls last`;
    default:
      return sql`${valueOf(order, table)} ${way}`;
  }
}

/** The keys of the matching rows in order, all of them unless `limit` is given, and how many match. */
export async function sift(
  db: Database,
  table: SummaryTable,
  query: SummaryQuery & { offset?: number; limit?: number },
) {
  const { offset = 0, limit = 2 ** 30 } = query;
  const { rows } = await sql<{ keys: string[] | null; total: number }>`
    select (array_agg(key::bigint order by ${orderOf(query, table)}, list desc, position, key))[${offset + 1}:${offset + limit}]::text[] as keys,
      count(*)::int as total
    from (${table.rows}) s where ${sql.join([sql`true`, ...conditionsOf(query, table)], sql` and `)}
  `.execute(db);
  return { keys: rows[0]?.keys ?? [], total: rows[0]?.total ?? 0 };
}
