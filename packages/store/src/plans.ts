import { createHash } from 'node:crypto';

import { InputError, type ListEntry, normaliseArticulum, type RunSettings } from '@zamer/domain';
import { type RawBuilder, sql } from 'kysely';

import { ANY_AGE_HOURS, insertCards } from './cards.ts';
import { MEASURED } from './claims.ts';
import { type Database, json, lock, transact } from './database.ts';

/** What a run is to measure. */
export type Subject =
  | { kind: 'full'; entries: ListEntry[]; columns: string[] }
  /** With neither list, everything that was ever finished. */
  | { kind: 'reparse'; articulums?: string[]; itemIds?: string[] }
  | { kind: 'refilter'; sourceRunId: string };

export interface RunPlan {
  name: string;
  subject: Subject;
  settings: RunSettings;
  tokenBudget: number;
}

export function hashSubject(subject: Subject): string {
  return createHash('sha256').update(JSON.stringify(subject)).digest('hex');
}

async function insertList(trx: Database, runId: string, entries: ListEntry[], columns: string[]): Promise<void> {
  const BATCH = 20_000;
  // Two lists that share numbers would otherwise deadlock on them.
  await lock(trx, 'enqueue');
  for (let start = 0; start < entries.length; start += BATCH) {
    const batch = entries.slice(start, start + BATCH).map(({ spelling, cells }, index) => ({
      position: start + index + 1,
      number: normaliseArticulum(spelling),
      spelling,
      cells: Object.fromEntries(columns.map((header, i) => [header, cells[i] ?? ''])),
    }));
    await sql`
      with list as (select * from jsonb_to_recordset(${json(batch)}) as l(position int, number text, spelling text, cells jsonb)),
      numbers as (insert into articulums select number, spelling from list on conflict do nothing)
      insert into run_articulums (run_id, search_run_id, position, articulum, spelling, cells)
      select ${runId}, ${runId}, position, number, spelling, cells from list
    `.execute(trx);
  }
}

const SEARCH = sql`articulum, spelling, cells, search_run_id, next_page, found, claimed, incomplete_reason`;
const SNIPPET = sql`item_id, rank, path, title, snippet_price, price_unit, description, seller_name, seller_id, seller_rating,
  seller_reviews, location, published_text, published_at, promoted`;
const VERDICT = sql`keep, stage, reason, evidence, price, pieces, unit_price, seller_key, repeat_of, verified`;

/** A search that failed stays failed, and a retry takes it up at its checkpoint. */
async function copyForRefilter(trx: Database, runId: string, sourceRunId: string): Promise<void> {
  await sql`
    insert into run_articulums (run_id, position, ${SEARCH}, state, failed_in, failure_reason, failure_detail, outcome)
    select ${runId}, w.position, ${SEARCH}, coalesce(f.state, 'NEW'), f.failed_in, f.failure_reason, f.failure_detail, f.outcome
    from run_articulums w left join lateral (
      select w.state, w.failed_in, w.failure_reason, w.failure_detail, w.outcome where w.failed_in = 'CATALOG_PARSING'
    ) f on true
    where w.run_id = ${sourceRunId}
  `.execute(trx);
  await sql`
    insert into catalog_listings (run_id, position, price, ${SNIPPET})
    select ${runId}, position, snippet_price, ${SNIPPET} from catalog_listings where run_id = ${sourceRunId}
  `.execute(trx);
  await sql`update runs set columns = (select columns from runs where id = ${sourceRunId}) where id = ${runId}`.execute(
    trx,
  );
}

type Reparse = Extract<Subject, { kind: 'reparse' }>;

/** Which articulums a reparse takes (alias `w`), and which of their listings it reads again (alias `l`). */
function reparseScope(
  { articulums, itemIds }: Reparse,
  minOffers: number,
): Record<'articulums' | 'listings', RawBuilder<unknown>> {
  if (itemIds) {
    const listings = sql`(l.keep or l.wants_card) and l.item_id in (select unnest(${itemIds}::bigint[]))`;
    return {
      listings,
      articulums: sql`(w.run_id, w.position) in (select run_id, position from catalog_listings l where ${listings})`,
    };
  }
  if (articulums) {
    return {
      articulums: sql`w.articulum in (select unnest(${articulums.map(normaliseArticulum)}::text[]))`,
      listings: sql`l.keep`,
    };
  }
  // Too few offers are not worth their first cards, by today's minimum, since that one decides the outcome.
  return { articulums: sql`true`, listings: sql`l.keep and (l.wants_card or s.offers >= ${minOffers})` };
}

/** Takes each articulum from its latest finished search, with the latest verdicts on that search. */
async function copyForReparse(trx: Database, runId: string, subject: Reparse, settings: RunSettings): Promise<void> {
  const scope = reparseScope(subject, settings.minOffers);
  await sql`
    create temporary table sources on commit drop as
    select w.*, row_number() over (order by search_run_id desc, run_id desc, position)::int as new_position from (
      select distinct on (articulum) run_id, position, offers, ${SEARCH} from run_articulums
      where state in ${MEASURED} order by articulum, search_run_id desc, run_id desc
    ) w where ${scope.articulums}
  `.execute(trx);
  await sql`analyze sources`.execute(trx);
  await sql`
    insert into run_articulums (run_id, position, ${SEARCH}) select ${runId}, new_position, ${SEARCH} from sources
  `.execute(trx);
  const listings = sql`(
    select s.new_position, l.*, ${scope.listings} as again from sources s join catalog_listings l using (run_id, position)
  ) l`;
  await sql`
    insert into catalog_listings (run_id, position, wants_card, ${SNIPPET}, ${VERDICT})
    select ${runId}, new_position, wants_card or again, ${SNIPPET}, ${VERDICT} from ${listings}
  `.execute(trx);
  // Cards that are not read again, such as those that rejected their listing, come along whatever their age.
  await sql`
    with wanted as (
      select item_id, min(path) as path, false as loose from ${listings}
      group by item_id having bool_or(wants_card) and not bool_or(again)
    ) ${insertCards(runId, ANY_AGE_HOURS, null)}
  `.execute(trx);
  await sql`
    with wanted as (
      select item_id, null as path, true as loose from unnest(${subject.itemIds ?? []}::bigint[]) as ids(item_id)
      where not exists (select from catalog_listings where item_id = ids.item_id and run_id = ${runId} and wants_card)
    ) ${insertCards(runId, settings.reparseIntervalHours, null)}
  `.execute(trx);
  await sql`
    update runs set columns = (
      select coalesce(jsonb_agg(header order by place), '[]') from (
        select header, min(place) as place from runs, jsonb_array_elements_text(columns) with ordinality as c(header, place)
        where id in (select run_id from sources) group by header
      ) headers
    ) where id = ${runId}
  `.execute(trx);
  const { rows } = await sql`select 1 from run_tallies where run_id = ${runId} limit 1`.execute(trx);
  if (rows.length === 0) {
    const what = subject.articulums ? 'None of these articulums has' : 'No articulum has';
    const hint = subject.articulums ? ' A list of item ids goes after --items.' : '';
    throw new InputError(
      `${what} been measured yet, so there are no cards to read again. Start with \`zamer run LIST\`.${hint}`,
    );
  }
}

/** Creates a run with all its rows, or nothing. */
export function createRun(db: Database, plan: RunPlan, foreground: boolean): Promise<string> {
  const { subject, settings } = plan;
  return transact(db, async (trx) => {
    const { id } = await trx
      .insertInto('runs')
      .values({
        kind: subject.kind,
        name: plan.name,
        settings: JSON.stringify(settings),
        listHash: hashSubject(subject),
        columns: JSON.stringify(subject.kind === 'full' ? subject.columns : []),
        sourceRunId: subject.kind === 'refilter' ? subject.sourceRunId : null,
        foreground,
        tokenBudget: plan.tokenBudget,
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    if (subject.kind === 'full') await insertList(trx, id, subject.entries, subject.columns);
    else if (subject.kind === 'refilter') await copyForRefilter(trx, id, subject.sourceRunId);
    else await copyForReparse(trx, id, subject, settings);
    return id;
  });
}

/** The given spellings that are not in the run. */
export async function missingFromRun(db: Database, runId: string, spellings: string[]): Promise<string[]> {
  const rows = await db.selectFrom('runArticulums').select('articulum').where('runId', '=', runId).execute();
  const present = new Set(rows.map(({ articulum }) => articulum));
  return spellings.filter((spelling) => !present.has(normaliseArticulum(spelling)));
}
