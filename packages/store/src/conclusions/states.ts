/** The cache of parts' current states, one for each region. Every writer holds the lock on the part. */
import {
  type Figures,
  NO_FIGURES,
  type PartFacts,
  type Shop,
  shopSchema,
  type Told,
  toldPriceAfter,
} from '@zamer/domain';
import { sql } from 'kysely';

import { type Database, json } from '../database.ts';
import { withoutDefaults } from '../defaults.ts';
import type { Findings } from './appraisals.ts';
import { COMMISSION, type Commission } from './evidence.ts';

export interface StateOnFile extends Told {
  region: string;
  shown: boolean;
  stale: boolean;
  /** The row whose searches it rests on. */
  runId: string;
  position: number;
  searchedAt: string;
}

/** All that a part's states follow from, besides the market. */
export interface Standing {
  partId: string;
  facts: PartFacts;
  criteriaId: string;
  removed: boolean;
  /** Counts what has happened to the part, this lock included. */
  revision: number;
  shop: Shop;
  homeRegion: string | null;
  /** Those that are measured. */
  states: StateOnFile[];
}

/** Holds a part until the transaction ends. */
export async function lockPart(trx: Database, partId: string): Promise<Standing> {
  await sql`update parts set revision = revision + 1 where id = ${partId}`.execute(trx);
  // A statement of its own, which sees what was committed while the first waited.
  const { rows } = await sql<Standing>`
    select p.id as part_id, facts, criteria_id, removed, revision, shop, home_region, to_json(array(
      select json_build_object(
        'region', region, 'shown', shown, 'stale', stale, 'runId', run_id::text, 'position', position, 'searchedAt', searched_at,
        'price', s.figures -> 'confirmedMinPrice', 'observedAt', s.figures -> 'observedAt',
        'toldPrice', (select price from told where part_id = p.id and region = s.region)
      ) from states s, lateral (select * from appraisals where id = s.appraisal_id offset 0) a where s.part_id = p.id
    )) as states
    from parts p, installation where p.id = ${partId}
  `.execute(trx);
  return { ...rows[0]!, shop: shopSchema.parse(rows[0]!.shop) };
}

/** The row that a state rests on, as its run was to judge it. */
export async function readBasis(db: Database, { runId, position }: Pick<StateOnFile, 'runId' | 'position'>) {
  const { rows } = await sql<Commission>`
    select ${COMMISSION}, w.criteria_id, w.facts, w.only_items::text[], r.policy
    from run_articulums w join runs r on r.id = w.run_id where w.run_id = ${runId} and w.position = ${position}
  `.execute(db);
  return rows[0]!;
}

export interface NewState {
  region: string;
  shown: boolean;
  appraisalId: string;
  figures: Figures;
}

const LISTING = sql`keep, watched, followed, own, leading_offer, cheapest, price_ratio, doubt, seller_key, seller_name`;

/** The one that is `shown` takes that place from the part's others, and its listings are those that count across parts. */
export async function saveState(trx: Database, part: Standing, state: NewState, findings: Findings): Promise<void> {
  const { partId } = part;
  const { region, shown } = state;
  const listings = shown && !part.removed ? findings.listings : [];
  const before = part.states.find((each) => each.region === region);
  const toldPrice = toldPriceAfter(before, state.figures);
  await sql`
    with saved as (
      insert into states as s (part_id, region, shown, stale, appraisal_id, outcome, incomplete_reason, figures)
      values (
        ${partId}, ${region}, ${shown}, false, ${state.appraisalId}, ${findings.appraisal.outcome},
        ${findings.file.incompleteReason}, ${json(withoutDefaults(state.figures, NO_FIGURES))}
      )
      on conflict (part_id, region) do update
        set (shown, stale, appraisal_id, outcome, incomplete_reason, figures) = (
          excluded.shown, false, excluded.appraisal_id, excluded.outcome, excluded.incomplete_reason, excluded.figures
        ), changed_at = case when (s.figures, s.shown) = (excluded.figures, excluded.shown) then s.changed_at else clock() end
    ), compared as (
      insert into told (part_id, region, price) values (${partId}, ${region}, ${toldPrice})
      on conflict (part_id, region) do update set price = excluded.price where ${toldPrice !== before?.toldPrice}
    ), hidden as (
      update states set shown = false where ${shown} and part_id = ${partId} and region <> ${region} and shown
    ), dropped as (
      delete from current_listings
      where ${shown} and part_id = ${partId} and item_id <> all (${listings.map(({ itemId }) => itemId)}::bigint[])
    )
    insert into current_listings as l (part_id, item_id, ${LISTING})
    select ${partId}, j.* from jsonb_to_recordset(${json(listings)}) as j(
      "itemId" bigint, keep boolean, watched boolean, followed boolean, own boolean, "leadingOffer" boolean, cheapest boolean,
      "priceRatio" real, doubt real, "sellerKey" text, "sellerName" text
    )
    on conflict (part_id, item_id) do update set (${LISTING}) = (select ${LISTING} from (select excluded.*) e)
      where l is distinct from excluded
  `.execute(trx);
}

/** Parts with a stale state: any, or those among `partIds`. */
export async function findStaleParts(
  db: Database,
  partIds: readonly string[] | null,
  limit: number,
): Promise<string[]> {
  const { rows } = await sql<{ partId: string }>`
    select distinct part_id from states where stale ${partIds ? sql`and part_id = any (${partIds}::bigint[])` : sql``}
    order by part_id limit ${limit}
  `.execute(db);
  return rows.map(({ partId }) => partId);
}

export interface StateFigures {
  partId: string;
  region: string;
  facts: PartFacts;
  figures: Figures;
}

export async function readStateFigures(db: Database, partIds: readonly string[]): Promise<StateFigures[]> {
  const { rows } = await sql<StateFigures>`
    select part_id, region, facts, figures from states join parts on id = part_id
    where part_id = any (${partIds}::bigint[]) and appraisal_id is not null
  `.execute(db);
  return rows.map((row) => ({ ...row, figures: { ...NO_FIGURES, ...row.figures } }));
}

export async function saveStateFigures(db: Database, states: readonly Omit<StateFigures, 'facts'>[]): Promise<void> {
  const rows = states.map(({ partId, region, figures }) => ({
    partId,
    region,
    figures: withoutDefaults(figures, NO_FIGURES),
  }));
  await sql`
    update states s set figures = j.figures, changed_at = clock()
    from jsonb_to_recordset(${json(rows)}) as j("partId" bigint, region text, figures jsonb)
    where part_id = "partId" and s.region = j.region and s.figures <> j.figures
  `.execute(db);
}

/**
 * Shows each part's state in the home region, or else the one that it showed, or else any that is measured. One that is
 * newly shown is stale, since its listings have yet to take the other's place.
 */
export async function chooseShownStates(db: Database): Promise<void> {
  await sql`
    update states s set shown = s.region = c.region, stale = appraisal_id is not null, changed_at = clock() from (
      select distinct on (part_id) part_id, region, shown from states, installation
      order by part_id, appraisal_id is null, region is distinct from home_region, not shown, region
    ) c where s.part_id = c.part_id and not c.shown
  `.execute(db);
}

/** How many of the states that tables show have yet to take in a change. It reads no other. */
export async function countStale(db: Database): Promise<number> {
  const { rows } = await sql<{ n: number }>`select count(*)::int as n from current_parts where stale`.execute(db);
  return rows[0]!.n;
}
