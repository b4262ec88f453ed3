import type { Criteria, IncompleteReason, PartFacts, Policy, RunKind, RunSettings, State } from '@zamer/domain';
import type { Text } from '@zamer/messages';
import { sql } from 'kysely';

import { CLOCK } from '../clock.ts';
import { insertLooseItems } from '../conclusions/loose-items.ts';
import { type Database, json, lock, transact } from '../database.ts';
import { saveCriteria } from '../dealer/criteria.ts';

/** One part in a run that is about to start. */
export interface NewRow {
  number: string;
  brandKey: string;
  spelling: string;
  /** In the order of the run's columns. */
  cells: string[];
  facts: PartFacts;
  /** The part was known without a brand until now, and takes this one. */
  learnsBrand?: true;
  /** The rest is for a row that brings its searches with it. */
  searchIds?: string[];
  found?: number;
  statedTotal?: number | null;
  incompleteReason?: IncompleteReason | null;
  /** The run's own, unless given. */
  criteriaId?: string;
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
  listHash: string;
  factsHash: string | null;
  columns: string[];
  region: string;
  leftOut: Text[];
  /** The run that a refilter stands in for. */
  source: { id: string; newsSince: Date } | null;
  rows: NewRow[];
  /** The rows are a list of the dealer's, whose cells and facts the parts take. */
  isList: boolean;
  looseItemIds: string[];
  expectedRequests: number;
  foreground: boolean;
  /** For rows that do not wait their turn in admission. */
  firstState: State;
}

/** Runs `work` alone among all that create or prune runs, so that what it has read still holds when it writes. */
export function whilePlanning<T>(db: Database, work: (trx: Database) => Promise<T>): Promise<T> {
  return transact(db, async (trx) => {
    await lock(trx, 'enqueue');
    return work(trx);
  });
}

const BATCH_CELLS = 100_000;

async function saveColumnSet(trx: Database, headers: string[]): Promise<string> {
  const { rows } = await sql<{ id: string }>`
    with given as (select md5(headers::text)::uuid as id, headers from (select ${json(headers)} as headers) h),
    saved as (insert into column_sets select * from given on conflict do nothing)
    select id from given
  `.execute(trx);
  return rows[0]!.id;
}

const LISTED = sql`(spelling, column_set_id, cells, listed_in, listed_at) = (
  excluded.spelling, excluded.column_set_id, excluded.cells, excluded.listed_in, excluded.listed_at
),`;

async function insertRows(trx: Database, runId: string, run: NewRun, criteria: Criteria): Promise<void> {
  const criteriaId = await saveCriteria(trx, criteria);
  const columnSetId = await saveColumnSet(trx, run.columns);
  const size = Math.ceil(BATCH_CELLS / (run.columns.length + 20));
  for (let start = 0; start < run.rows.length; start += size) {
    const batch = run.rows.slice(start, start + size).map((row, index) => ({ ...row, position: start + index + 1 }));
    const branded = batch.filter(({ learnsBrand }) => learnsBrand);
    if (branded.length > 0) {
      await sql`
        update parts p set brand_key = l."brandKey" from jsonb_to_recordset(${json(branded)}) as l(number text, "brandKey" text)
        where p.number = l.number and brand_key = ''
      `.execute(trx);
    }
    // A list of bare numbers says nothing of the dealer's columns, so it leaves them be.
    await sql`
      with list as (
        select * from jsonb_to_recordset(${json(batch)}) as l(
          position int, number text, "brandKey" text, spelling text, cells jsonb, facts jsonb, "searchIds" bigint[], found int,
          "statedTotal" int, "incompleteReason" text, "criteriaId" uuid, "onlyItems" bigint[], "searchFailure" jsonb
        )
      ), listed as (
        insert into parts as p (number, brand_key, spelling, facts, column_set_id, cells, listed_in, listed_at)
        select number, "brandKey", spelling, facts, ${columnSetId}, cells, ${runId}, position from list where ${run.isList}
        on conflict (number, brand_key) do update
          set ${run.columns.length > 0 ? LISTED : sql``} facts = excluded.facts, changed_at = clock(),
            stale = p.appraisal_id is not null and (p.stale or p.facts <> excluded.facts)
          where ${run.columns.length > 0} or p.facts <> excluded.facts
        returning id, number, brand_key
      )
      insert into run_articulums (
        run_id, position, part_id, articulum, spelling, cells, facts, criteria_id, search_ids, found, stated_total,
        incomplete_reason, only_items, state, failed_in, failure_reason, failure_detail
      )
      select ${runId}, position, coalesce(listed.id, (select id from parts where number = l.number and brand_key = "brandKey")),
        l.number, spelling, cells, facts, coalesce("criteriaId", ${criteriaId}), coalesce("searchIds", '{}'), coalesce(found, 0),
        "statedTotal", "incompleteReason", "onlyItems", coalesce(f.state, ${run.firstState}), failed_in, failure_reason, "searchFailure"
      from list l left join listed on listed.number = l.number and brand_key = "brandKey"
        left join (values ('FAILED', 'CATALOG_PARSING', 'attempt_limit')) f (state, failed_in, failure_reason) on "searchFailure" is not null
      order by position
    `.execute(trx);
  }
}

/**
 * A reparse judges by its parts' criteria. One that is under way takes a refilter's for the rows that it has yet to end, or it
 * would undo the refilter, and every later reparse would follow it. A row that is being written is passed over: to wait for it
 * could deadlock.
 */
async function passCriteriaOn(trx: Database, refilterId: string): Promise<void> {
  await sql`
    with taken as (
      select w.run_id, w.position, own.criteria_id
      from runs r join run_articulums w on w.run_id = r.id
        join run_articulums own on own.run_id = ${refilterId} and own.part_id = w.part_id and own.search_ids = w.search_ids
      where r.kind = 'reparse' and r.finished_at is null and r.cancelled_at is null and w.finished_at is null
      for no key update of w skip locked
    )
    update run_articulums w set criteria_id = t.criteria_id from taken t where w.run_id = t.run_id and w.position = t.position
  `.execute(trx);
}

/** Creates a run with all its rows. Call it within `whilePlanning`. */
export async function insertRun(trx: Database, run: NewRun): Promise<string> {
  const { kind, name, settings, listHash, factsHash, region, foreground, tokenBudget, expectedRequests } = run;
  const { id } = await trx
    .insertInto('runs')
    .values({
      kind,
      name,
      listHash,
      factsHash,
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
  await insertRows(trx, id, run, settings);
  if (run.source) await passCriteriaOn(trx, id);
  await insertLooseItems(trx, id, run.looseItemIds, run.policy.cardHours ?? 0);
  return id;
}

/** A finished run's rows, to be judged again. */
export async function readRowsOf(db: Database, runId: string): Promise<NewRow[]> {
  const { rows } = await sql<NewRow>`
    select number, brand_key, w.spelling, w.cells, w.facts, search_ids::text[], found, stated_total, w.incomplete_reason,
      case when failed_in = 'CATALOG_PARSING' then coalesce(failure_detail, '""') end as search_failure
    from run_articulums w join parts p on p.id = part_id where run_id = ${runId} order by position
  `.execute(db);
  return rows;
}
