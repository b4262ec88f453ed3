import {
  type ArticulumWork,
  type IncompleteReason,
  NO_SNIPPET,
  type RunSettings,
  type Snippet,
  type Testimony,
} from '@zamer/domain';
import { sql } from 'kysely';

import { type Database, json } from '../database.ts';
import { withoutDefaults } from '../defaults.ts';
import { keepPage, type KeptPage } from '../market/kept-pages.ts';
import { insertTestimony } from '../market/testimony.ts';
import { type Claim, claimRow, isHeld, NEXT_STEP } from './claims.ts';

interface SearchColumns {
  /** The number and its aliases that are still to be searched for, the present one first. */
  queries: string[];
  settings: Pick<RunSettings, 'baseUrl' | 'search'>;
  /** The checkpoint, once a page is read. */
  open: { pages: number; statedTotal: number | null; itemIds: string[] } | null;
  /** An earlier row with the same number under another brand is being searched for, and that search will serve both. */
  awaitsTwin: boolean;
}

export type SearchClaim = Claim<ArticulumWork> & SearchColumns;

export function claimSearch(db: Database, work: ArticulumWork): Promise<SearchClaim | null> {
  return claimRow<ArticulumWork, SearchColumns>(
    db,
    work,
    sql`(w.spelling || array(select jsonb_array_elements_text(w.facts -> 'aliases')))[cardinality(w.search_ids) + 1:] as queries,
      jsonb_build_object('baseUrl', r.settings -> 'baseUrl', 'search', r.settings -> 'search') as settings, (
        select jsonb_build_object('pages', pages, 'statedTotal', stated_total, 'itemIds', array(
          select jsonb_array_elements(snippets) ->> 'itemId' from search_pages where search_id = s.id
        )) from searches s where id = w.open_search_id
      ) as open,
      w.facts ? 'brand' and w.search_ids = '{}' and exists (
        select from run_articulums
        where run_id = w.run_id and state = 'CATALOG_PARSING' and position < w.position and articulum = w.articulum and search_ids = '{}'
      ) as awaits_twin`,
  );
}

const stateAfterSearch = ({ queries }: SearchClaim) => (queries.length > 1 ? 'CATALOG_PARSING' : 'CATALOG_PARSED');

export interface Query {
  /** Normalised. */
  number: string;
  scope: string;
}

/** Takes a search that the run has made itself, or that is young enough for its policy. False if there is none. */
export async function reuseSearch(db: Database, claim: SearchClaim, { number, scope }: Query): Promise<boolean> {
  const { numAffectedRows } = await sql`
    update run_articulums w
    set search_ids = search_ids || s.id, state = ${stateAfterSearch(claim)}, ${NEXT_STEP}
    from (
      select s.id from runs r, lateral (select (policy ->> 'searchHours')::float8 as hours) p, searches s
      where r.id = ${claim.work.runId} and number = ${number} and scope = ${scope} and finished and (
        made_by = r.id or (hours > 0 and started_at >= r.created_at - hours * interval '1 hour'
          and incomplete_reason is distinct from 'diverted')
      )
      order by started_at desc limit 1
    ) s
    where ${isHeld(claim)}
  `.execute(db);
  return Boolean(numAffectedRows);
}

export interface SearchPage extends Query {
  /** Those that earlier pages did not have. */
  listings: Snippet[];
  testimony: Testimony[];
  statedTotal: number | null;
  last: boolean;
  incomplete: IncompleteReason | null;
  kept: KeptPage | null;
}

/** One statement, so that a page's listings and the checkpoint commit together. False if the claim is void. */
export async function saveSearchPage(db: Database, claim: SearchClaim, page: SearchPage): Promise<boolean> {
  const { number, scope, statedTotal, incomplete, last } = page;
  const snippets = page.listings.map((snippet) => withoutDefaults(snippet, NO_SNIPPET));
  const { rows } = await sql`
    with held as (
      select run_id, open_search_id, greatest(clock(), (select created_at from runs where id = run_id)) as seen_at
      from run_articulums w where ${isHeld(claim)} for update
    ), search as (
      insert into searches as s (id, number, scope, made_by, pages, stated_total, incomplete_reason, started_at, finished)
      select coalesce(open_search_id, nextval('searches_id_seq')), ${number}, ${scope}, run_id, 1, ${statedTotal}, ${incomplete}, seen_at, ${last}
      from held
      on conflict (id) do update set pages = s.pages + 1, stated_total = excluded.stated_total,
        incomplete_reason = excluded.incomplete_reason, finished = excluded.finished
      returning id, pages
    ), listed as (
      insert into search_pages select id, pages, seen_at, ${json(snippets)} from search, held
    ), heard as (
      ${insertTestimony(page.testimony, sql`held`)}
    ), counted as (
      insert into run_tallies select run_id, 'pages', 1 from held
    ), saved as (
      update run_articulums w
      set found = found + ${snippets.length}, stated_total = ${statedTotal}, incomplete_reason = coalesce(${incomplete}, incomplete_reason),
        open_search_id = case when not ${last} then search.id end,
        search_ids = case when ${last} then search_ids || search.id else search_ids end,
        state = ${last ? stateAfterSearch(claim) : 'CATALOG_PARSING'}, ${NEXT_STEP}
      from search where ${isHeld(claim)} returning run_id
    ) ${keepPage(page.kept)}
    select 1 from saved
  `.execute(db);
  return rows.length > 0;
}
