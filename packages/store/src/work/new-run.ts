import type { IncompleteReason, PartFacts, Policy, RunKind, RunSettings, State } from '@zamer/domain';
import type { Text } from '@zamer/messages';
import { sql } from 'kysely';

import { CLOCK } from '../clock.ts';
import { insertLooseItems } from '../conclusions/loose-items.ts';
import { type Database, json } from '../database.ts';
import { saveCriteria } from '../dealer/criteria.ts';

/** One part in a run that is about to start. */
export interface NewRow {
  /** Of a part that was known when the row was drafted. */
  partId?: string;
  number: string;
  brandKey: string;
  spelling: string;
  /** In the order of the run's columns. */
  cells: string[];
  /** The part's of today, unless given. */
  facts?: PartFacts;
  criteriaId?: string;
  /** The rest is for a row that brings its searches with it. */
  searchIds?: string[];
  found?: number;
  statedTotal?: number | null;
  incompleteReason?: IncompleteReason | null;
  onlyItems?: string[];
  /** The search that it was to bring had failed. It stays failed until a retry. */
  searchFailure?: Text;
}

export interface NewRun {
  kind: RunKind;
  name: string;
  settings: RunSettings;
  policy: Policy;
  rank: number;
  tokenBudget: number;
  columns: string[];
  region: string;
  leftOut: Text[];
  /** The run that a refilter stands in for. */
  source: { id: string; newsSince: Date } | null;
  rows: NewRow[];
  /** Whose criteria judge a row that names none. */
  judgedBy: 'run' | 'part';
  /** The parts' facts that its report leaves out. */
  withheld: (keyof PartFacts)[];
  looseItemIds: string[];
  expectedRequests: number;
  foreground: boolean;
  /** For rows that do not wait their turn in admission. */
  firstState: State;
}

const BATCH_CELLS = 100_000;

async function insertRows(trx: Database, runId: string, run: NewRun): Promise<void> {
  const ownCriteriaId = run.judgedBy === 'run' ? await saveCriteria(trx, run.settings) : null;
  const size = Math.ceil(BATCH_CELLS / (run.columns.length + 20));
  for (let start = 0; start < run.rows.length; start += size) {
    const batch = run.rows.slice(start, start + size).map((row, index) => ({ ...row, position: start + index + 1 }));
    await sql`
      insert into run_articulums (
        run_id, position, part_id, articulum, spelling, cells, facts, criteria_id, search_ids, found, stated_total,
        incomplete_reason, only_items, state, failed_in, failure_reason, failure_detail
      )
      select ${runId}, position, p.id, l.number, l.spelling, l.cells, coalesce(l.facts, p.facts) - ${run.withheld}::text[],
        coalesce("criteriaId", ${ownCriteriaId}, p.criteria_id), coalesce("searchIds", '{}'), coalesce(found, 0), "statedTotal",
        "incompleteReason", "onlyItems", coalesce(f.state, ${run.firstState}), failed_in, failure_reason, "searchFailure"
      from jsonb_to_recordset(${json(batch)}) as l(
        position int, number text, "brandKey" text, spelling text, cells jsonb, facts jsonb, "searchIds" bigint[], found int,
        "statedTotal" int, "incompleteReason" text, "criteriaId" uuid, "onlyItems" bigint[], "searchFailure" jsonb
      )
        left join lateral (select * from parts where number = l.number and brand_key = "brandKey" offset 0) p on true
        left join (values ('FAILED', 'CATALOG_PARSING', 'attempt_limit')) f (state, failed_in, failure_reason) on "searchFailure" is not null
      order by position
    `.execute(trx);
  }
}

/** Creates a run with all its rows. Call it within `whileDeciding`. */
export async function insertRun(trx: Database, run: NewRun): Promise<string> {
  const { kind, name, settings, region, foreground, tokenBudget, expectedRequests } = run;
  const { id } = await trx
    .insertInto('runs')
    .values({
      kind,
      name,
      region,
      foreground,
      tokenBudget,
      expectedRequests,
      settings: JSON.stringify(settings),
      policy: JSON.stringify(run.policy),
      columns: JSON.stringify(run.columns),
      leftOut: JSON.stringify(run.leftOut),
      priority: run.rank,
      sourceRunId: run.source?.id,
      newsSince: run.source?.newsSince ?? CLOCK,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await insertRows(trx, id, run);
  await insertLooseItems(trx, id, run.looseItemIds, run.policy.cardHours ?? 0);
  return id;
}

export interface FrozenRow extends NewRow {
  partId: string;
  facts: PartFacts;
}

/** A run's rows as it froze them. */
export async function readRowsOf(db: Database, runId: string): Promise<FrozenRow[]> {
  const { rows } = await sql<FrozenRow>`
    select part_id, number, brand_key, w.spelling, w.cells, w.facts, search_ids::text[], found, stated_total, w.incomplete_reason,
      case when failed_in = 'CATALOG_PARSING' then coalesce(failure_detail, '""') end as search_failure
    from run_articulums w join parts p on p.id = part_id where run_id = ${runId} order by position
  `.execute(db);
  return rows;
}
