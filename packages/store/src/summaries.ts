import { type ArticulumOutcome, type ArticulumSummary, normaliseArticulum, OUTCOMES } from '@zamer/domain';
import { sql } from 'kysely';

import type { Database } from './database.ts';
import { summaryOf } from './reports.ts';
import type { Run } from './runs.ts';

export const SUMMARY_ORDERS = [
  'position',
  'articulum',
  'offers',
  'sellers',
  'minPrice',
  'medianPrice',
  'viewsTotal',
  'viewsPerDay',
] as const;

export interface SummaryQuery {
  /** Part of a number in any spelling, or of one of the user's cells. */
  search?: string;
  outcome?: ArticulumOutcome;
  incomplete?: boolean;
  minOffers?: number;
  minPrice?: number;
  order?: (typeof SUMMARY_ORDERS)[number];
  descending?: boolean;
  offset?: number;
  limit: number;
}

const OUTCOME = sql<ArticulumOutcome>`case when state in ('DONE', 'REJECTED_BY_MIN_COUNT', 'FAILED') then outcome else 'pending' end`;

/** A page of a run's summary, and how many rows match in all. */
export async function findSummaries(db: Database, run: Run, query: SummaryQuery) {
  let matching = db.selectFrom('runArticulums').where('runId', '=', run.id);
  if (query.search) {
    matching = matching.where(sql<boolean>`(
      strpos(articulum, nullif(${normaliseArticulum(query.search)}, '')) > 0
      or exists (select from jsonb_each_text(cells) where strpos(lower(value), lower(${query.search})) > 0)
    )`);
  }
  if (query.outcome) matching = matching.where(OUTCOME, '=', query.outcome);
  if (query.incomplete) matching = matching.where('incompleteReason', 'is not', null);
  if (query.minOffers !== undefined) matching = matching.where('offers', '>=', query.minOffers);
  if (query.minPrice !== undefined) matching = matching.where('minPrice', '>=', query.minPrice);
  const [rows, { total }] = await Promise.all([
    matching
      .selectAll()
      .orderBy(query.order ?? 'position', (order) => (query.descending ? order.desc() : order.asc()).nullsLast())
      .orderBy('position')
      .offset(query.offset ?? 0)
      .limit(query.limit)
      .execute(),
    matching.select(sql<number>`count(*)::int`.as('total')).executeTakeFirstOrThrow(),
  ]);
  const summaries: ArticulumSummary[] = rows.map((row) => summaryOf(run.columns, row));
  return { summaries, total };
}

export type OutcomeCounts = Record<ArticulumOutcome | 'incomplete', number>;

/** Reads the whole run, so it is for a closing summary or a page and not for a loop. */
export async function countOutcomes(db: Database, runId: string): Promise<OutcomeCounts> {
  const { rows } = await sql<{ outcome: ArticulumOutcome; n: number; incomplete: number }>`
    select ${OUTCOME} as outcome, count(*)::int as n, count(incomplete_reason)::int as incomplete
    from run_articulums where run_id = ${runId} group by 1
  `.execute(db);
  const counts = OUTCOMES.map((outcome) => [outcome, rows.find((row) => row.outcome === outcome)?.n ?? 0]);
  return {
    ...Object.fromEntries(counts),
    incomplete: rows.reduce((sum, row) => sum + row.incomplete, 0),
  } as OutcomeCounts;
}
