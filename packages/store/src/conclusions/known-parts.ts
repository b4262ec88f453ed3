/** What earlier work knows of parts, for planning a run and saying what it will cost. */
import type { IncompleteReason, PartFacts } from '@zamer/domain';
import { type RawBuilder, sql } from 'kysely';

import type { Database } from '../database.ts';
import type { PartIdentity } from '../dealer/parts.ts';

export interface MeasuredPart extends PartIdentity {
  partId: string;
  facts: PartFacts;
  spelling: string;
  columnSetId: string | null;
  cells: string[];
  searchIds: string[];
  found: number;
  statedTotal: number | null;
  incompleteReason: IncompleteReason | null;
  scope: string;
  /** Those of the asked `itemIds` that it has. */
  itemIds: string[];
}

/** Every given condition holds at once. */
export interface PartChoice {
  partId?: string;
  /** A part that is measured there comes with that state's searches, and not those of the state that is shown. */
  region?: string;
  numbers?: readonly string[];
  itemIds?: readonly string[];
  inStock?: boolean;
  /** So many, the highest net margins first. */
  best?: number;
}

/** What follows `from`, for parts aliased `p`. They come in the order of the dealer's lists, the latest list first. */
function chosen({ partId, numbers, itemIds, inStock, best }: PartChoice) {
  const conditions: (RawBuilder<unknown> | false)[] = [
    sql`p.appraisal_id is not null`,
    partId !== undefined && sql`p.id = ${partId}`,
    numbers !== undefined && sql`number in (select unnest(${numbers}::text[]))`,
    itemIds !== undefined && sql`named.ids is not null`,
    inStock === true && sql`(p.facts -> 'stock')::float8 > 0`,
    best !== undefined && sql`p.figures ? 'netMargin'`,
  ];
  return sql`
    where ${sql.join(conditions.filter(Boolean), sql` and `)}
    order by ${best === undefined ? sql`` : sql`p.figures -> 'netMargin' desc,`} listed_in desc, listed_at
    limit ${best ?? null}`;
}

/** The ids alone, for a page that waits to say what a reparse would cost. */
export async function findMeasuredIds(db: Database, choice: Omit<PartChoice, 'itemIds'>): Promise<string[]> {
  const { rows } = await sql<{
    ids: string[];
  }>`select to_json(array(select id::text from current_parts p ${chosen(choice)})) as ids`.execute(db);
  return rows[0]!.ids;
}

export async function findMeasuredParts(db: Database, choice: PartChoice): Promise<MeasuredPart[]> {
  const { itemIds } = choice;
  const { rows } = await sql<MeasuredPart>`
    select p.id as part_id, number, brand_key, p.spelling, p.facts, column_set_id, p.cells, search_ids::text[], found,
      stated_total, w.incomplete_reason, scope, coalesce(named.ids, '{}') as item_ids
    from current_parts p join appraisals a on a.id = coalesce(
        (select appraisal_id from states where part_id = p.id and region = ${choice.region ?? null}), p.appraisal_id
      ) join run_articulums w using (run_id, position)
      left join (
        select part_id, array_agg(item_id::text) as ids from current_listings
        where ${itemIds !== undefined} and item_id in (select unnest(${itemIds ?? []}::bigint[])) group by part_id
      ) named on named.part_id = p.id
    ${chosen(choice)}
  `.execute(db);
  return rows;
}

const readWithin = (hours: number) => sql`exists (
  select from readings where item_id = l.item_id and read_at >= clock() - ${hours}::float8 * interval '1 hour'
)`;

export interface CardDemand {
  partIds: readonly string[];
  /** A part with fewer offers has only the cards read that are being followed. */
  minOffers: number;
  onlyCheapest: boolean;
  onlyItems: readonly string[] | null;
  /** Younger readings are taken as they are. */
  hours: number;
}

/** How many cards reading these parts again would take, as they stand now. */
export async function countCardsToRead(db: Database, demand: CardDemand): Promise<number> {
  const { partIds, minOffers, onlyCheapest, onlyItems, hours } = demand;
  const { rows } = await sql<{ n: number }>`
    select count(*)::int as n from (
      select distinct item_id from current_listings l join current_parts p on p.id = part_id
      where part_id in (select unnest(${partIds}::bigint[]))
        and (followed or coalesce((figures -> 'offers')::int, 0) >= ${minOffers})
        ${onlyCheapest ? sql`and (cheapest or doubt is not null or (not keep and coalesce(price_ratio <= 1, true)))` : sql``}
        ${onlyItems ? sql`and item_id in (select unnest(${onlyItems}::bigint[]))` : sql`and watched`}
    ) l where not ${readWithin(hours)}
  `.execute(db);
  return rows[0]?.n ?? 0;
}

export async function countUnreadItems(db: Database, itemIds: readonly string[], hours: number): Promise<number> {
  const { rows } = await sql<{ n: number }>`
    select count(*)::int as n from unnest(${itemIds}::bigint[]) as l (item_id) where not ${readWithin(hours)}
  `.execute(db);
  return rows[0]?.n ?? 0;
}

/** What `--reuse` could take from earlier work. */
export interface Reusable {
  numbers: number;
  /** The measured parts of those numbers. */
  partIds: string[];
  searchPages: number;
  cards: number;
  /** Of the oldest of those searches. */
  ageHours: number;
}

export async function countReusable(
  db: Database,
  numbers: readonly string[],
  scope: string,
  hours: number,
): Promise<Reusable> {
  const { rows } = await sql<Reusable>`
    with young as (
      select distinct on (number) number, pages, started_at from searches
      where number in (select unnest(${numbers}::text[])) and scope = ${scope} and finished
        and incomplete_reason is distinct from 'diverted' and started_at >= clock() - ${hours}::float8 * interval '1 hour'
      order by number, started_at desc
    )
    select count(*)::int as numbers, coalesce(sum(pages), 0)::int as search_pages,
      to_json(array(select id::text from young join current_parts using (number) where appraisal_id is not null)) as part_ids,
      coalesce(extract(epoch from clock() - min(started_at)) / 3600, 0)::float8 as age_hours, (
        select count(distinct item_id)::int from young join current_parts p using (number) join appraisals a on a.id = p.appraisal_id,
          unnest(a.reading_ids) as used join readings r on r.id = used
        where read_at >= clock() - ${hours}::float8 * interval '1 hour'
      ) as cards
    from young
  `.execute(db);
  return rows[0] as Reusable;
}

export interface PartToMeasure extends PartIdentity {
  partId: string;
  spelling: string;
  columnSetId: string | null;
  cells: string[];
  aliases: string[] | null;
}

/** In the order of `partIds`, without those that the dealer has removed. */
export async function findPartsToMeasure(db: Database, partIds: readonly string[]): Promise<PartToMeasure[]> {
  const { rows } = await sql<PartToMeasure>`
    select id as part_id, number, brand_key, spelling, column_set_id, cells, facts -> 'aliases' as aliases
    from unnest(${partIds}::bigint[]) with ordinality as k (id, place) join parts using (id) where not removed order by place
  `.execute(db);
  return rows;
}
