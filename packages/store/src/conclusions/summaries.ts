import {
  type ArticulumOutcome,
  type ArticulumSummary,
  certaintyOf,
  type Figures,
  type IncompleteReason,
  NO_FIGURES,
  OUTCOMES,
  type PartFacts,
  type State,
} from '@zamer/domain';
import { type Language, render, type Text } from '@zamer/messages';
import { sql } from 'kysely';

import type { Database } from '../database.ts';
import type { Run } from '../work/runs.ts';
import { type SummaryTable, sift, type SummaryQuery } from './sifting.ts';

/** A line of a run's table or of the table of parts, as SQL gives it. */
export interface SummaryRow {
  key: string;
  partId: string;
  appraisalId: string | null;
  position: number;
  spelling: string;
  cells: string[];
  facts: PartFacts;
  state: State;
  outcome: ArticulumOutcome;
  figures: Partial<Figures> | null;
  searchIds: string[];
  found: number;
  statedTotal: number | null;
  incompleteReason: IncompleteReason | null;
  failureReason: string | null;
  failureDetail: Text | null;
  /** When its price is judged old or not. */
  asOf: Date;
}

export function summaryOf(row: SummaryRow, lang: Language): ArticulumSummary {
  const { facts, failureReason, incompleteReason } = row;
  const detail = (language: Language) =>
    (failureReason && row.failureDetail && render(row.failureDetail, language)) || null;
  const figures = { ...NO_FIGURES, cost: facts.cost ?? null, ownPrice: facts.ownPrice ?? null, ...row.figures };
  return {
    articulum: row.spelling,
    position: row.position,
    state: row.state,
    outcome: row.outcome,
    incomplete: incompleteReason !== null,
    incompleteReason,
    failure: failureReason && [failureReason, detail('en')].filter(Boolean).join(': '),
    failureDetail: detail(lang),
    brand: facts.brand ?? null,
    name: facts.name ?? null,
    stock: facts.stock ?? null,
    aliases: facts.aliases ?? [],
    cells: row.cells,
    found: row.found,
    claimed: row.statedTotal,
    ...figures,
    certainty: certaintyOf({ ...figures, incomplete: incompleteReason !== null }, row.asOf),
    supplier: facts.supplier ?? null,
    costListedAt: facts.costListedAt ?? null,
    ownCost: facts.ownCost ?? null,
    supplierOffers: facts.supplierOffers ?? [],
  };
}

const OUTCOME = sql<ArticulumOutcome>`
  case when state in ('DONE', 'REJECTED_BY_MIN_COUNT') then w.outcome when state = 'FAILED' then 'failed' else 'pending' end`;

export function tableOfRun(run: Run): SummaryTable {
  return {
    rows: sql`
      select w.position as key, w.position, 0 as list, w.part_id, a.id as appraisal_id, articulum as number, spelling, cells, facts,
        state, ${OUTCOME} as outcome, figures, (search_ids || array_remove(array[open_search_id], null))::text[] as search_ids, found,
        stated_total, incomplete_reason, failure_reason, failure_detail
      from run_articulums w left join appraisals a on a.run_id = w.run_id and a.position = w.position and not revised
        and (final or state <> 'FAILED')
      where w.run_id = ${run.id}`,
    cell: (header) => sql`(cells ->> nullif(${run.columns.indexOf(header)}::int, -1))`,
    // A finished run's prices are as old as they were then.
    asOf: run.finishedAt,
  };
}

/** Rows by their keys, in that order. */
export async function readRows<Row extends SummaryRow>(
  db: Database,
  table: SummaryTable,
  keys: readonly string[],
): Promise<Row[]> {
  const { rows } = await sql<Row>`
    select s.*, coalesce(${table.asOf}::timestamptz, clock()) as as_of from unnest(${keys}::bigint[]) with ordinality as k (key, place),
      lateral (select * from (${table.rows}) s where s.key = k.key offset 0) s order by place
  `.execute(db);
  return rows;
}

export interface Window {
  offset?: number;
  limit: number;
}

/** A page of a run's summary, and how many rows match in all. */
export async function findSummaries(db: Database, run: Run, query: SummaryQuery & Window, lang: Language = 'en') {
  const table = tableOfRun(run);
  const { keys, total } = await sift(db, table, query);
  return { summaries: (await readRows(db, table, keys)).map((row) => summaryOf(row, lang)), total };
}

export type OutcomeCounts = Record<ArticulumOutcome | 'incomplete', number>;

/** Reads the whole run, so it is for a closing summary or a page and not for a loop. */
export async function countOutcomes(db: Database, runId: string): Promise<OutcomeCounts> {
  const { rows } = await sql<{ outcome: ArticulumOutcome; n: number; incomplete: number }>`
    select ${OUTCOME} as outcome, count(*)::int as n, count(incomplete_reason)::int as incomplete
    from run_articulums w where run_id = ${runId} group by 1
  `.execute(db);
  const counts = OUTCOMES.map((outcome) => [outcome, rows.find((row) => row.outcome === outcome)?.n ?? 0]);
  return {
    ...Object.fromEntries(counts),
    incomplete: rows.reduce((sum, row) => sum + row.incomplete, 0),
  } as OutcomeCounts;
}

/** How many of a run's parts it took wholly from earlier work. */
export async function countNotObserved(db: Database, runId: string): Promise<number> {
  const { rows } = await sql<{ n: number }>`
    select count(*)::int as n from appraisals
    where run_id = ${runId} and final and not revised and figures -> 'observedAgain' is distinct from 'true'
  `.execute(db);
  return rows[0]?.n ?? 0;
}
