/** The parts that are watched: those in any source, unless they are put aside. */
import { DAY_MS, OLD_AFTER_DAYS, type WatchReason } from '@zamer/domain';
import { sql } from 'kysely';

import { readClock } from '../clock.ts';
import { type Database, json } from '../database.ts';

/** Of a part aliased `p`. */
export const IS_WATCHED = sql`p.listed and not p.removed and p.mark is distinct from 'aside'`;

/** Names each watched part `p`, its state in the home region `s`, and its place in the plan `w`. */
const watched = (region: string) => sql`
  parts p left join watched_parts w on w.part_id = p.id
    left join states s on s.part_id = p.id and s.region = ${region} and s.appraisal_id is not null
  where ${IS_WATCHED}`;

const MEASURED_AT = sql`(s.figures ->> 'measuredAt')::timestamptz`;

/** What is kept of a part from one plan to the next. */
export interface WatchRecord {
  partId: string;
  since: Date;
  moves: number;
  days: number;
  pages: number;
  reason: WatchReason;
  everyDays: number;
}

type Nullable<T> = { [Name in keyof T]: T[Name] | null };

export interface WatchRow extends Nullable<Omit<WatchRecord, 'partId'>> {
  partId: string;
  starred: boolean;
  advertised: boolean;
  stock: number | null;
  cost: number | null;
  ownPrice: number | null;
  measuredAt: Date | null;
  marketPrice: number | null;
  netMargin: number | null;
  score: number | null;
  demandIsRough: boolean;
  /** The look before, if it can be compared with the latest. */
  previousObservedAt: Date | null;
  previousMarketPrice: number | null;
  /** What its searches take now. */
  searchPages: number;
}

export async function readWatchRows(db: Database, region: string): Promise<WatchRow[]> {
  const of = (column: 'p.facts' | 's.figures', name: string) => sql`(${sql.raw(column)} ->> ${sql.lit(name)})::float8`;
  const { rows } = await sql<WatchRow>`
    select p.id as part_id, p.mark is not null as starred, p.advertised, ${of('p.facts', 'stock')} as stock,
      ${of('p.facts', 'cost')} as cost, ${of('p.facts', 'ownPrice')} as own_price, ${MEASURED_AT} as measured_at,
      ${of('s.figures', 'marketPrice')} as market_price, ${of('s.figures', 'netMargin')} as net_margin,
      ${of('s.figures', 'score')} as score, (s.figures ->> 'previousObservedAt')::timestamptz as previous_observed_at,
      ${of('s.figures', 'previousMarketPrice')} as previous_market_price,
      coalesce(s.figures @> '{"demandIsRough": true}', false) as demand_is_rough,
      w.since, w.moves, w.days, w.pages, w.reason, w.every_days,
      greatest(1 + coalesce(jsonb_array_length(p.facts -> 'aliases'), 0), case when w.since = ${MEASURED_AT} then w.pages else (
        select sum(searches.pages)::int from appraisals a join run_articulums r using (run_id, position)
          join searches on searches.id = any (r.search_ids)
        where a.id = s.appraisal_id
      ) end) as search_pages
    from ${watched(region)} order by p.id
  `.execute(db);
  return rows;
}

const BATCH = 10_000;

/** A part that was pruned meanwhile is passed over. */
export async function saveWatchRecords(db: Database, records: readonly WatchRecord[]): Promise<void> {
  for (let start = 0; start < records.length; start += BATCH) {
    await sql`
      insert into watched_parts (part_id, since, moves, days, pages, reason, every_days)
      select j.* from jsonb_to_recordset(${json(records.slice(start, start + BATCH))}) as j(
        "partId" bigint, since timestamptz, moves real, days real, pages int, reason text, "everyDays" real
      ) join parts p on p.id = "partId" order by p.id for key share of p
      on conflict (part_id) do update set (since, moves, days, pages, reason, every_days) = (
        excluded.since, excluded.moves, excluded.days, excluded.pages, excluded.reason, excluded.every_days
      )
    `.execute(db);
  }
}

/** Changes whenever a list or a mark does. */
export async function readPartsStamp(db: Database): Promise<string> {
  const { rows } = await sql<{ stamp: string }>`
    select concat_ws(' ', count(*), max(changed_at), sum(id) filter (where mark is not null)) as stamp from parts p where ${IS_WATCHED}
  `.execute(db);
  return rows[0]!.stamp;
}

/** Counts of watched parts. One is fresh until its price turns old, and matters if it is the dealer's own, starred or a best buy. */
export interface Freshness {
  parts: number;
  fresh: number;
  mattering: number;
  matteringFresh: number;
}

export async function readFreshness(db: Database, region: string): Promise<Freshness> {
  const oldBefore = new Date(+(await readClock(db)) - OLD_AFTER_DAYS * DAY_MS);
  const { rows } = await sql<Freshness>`
    select count(*)::int as parts, count(*) filter (where fresh)::int as fresh, count(*) filter (where matters)::int as mattering,
      count(*) filter (where fresh and matters)::int as mattering_fresh
    from (
      select ${MEASURED_AT} >= ${oldBefore} as fresh,
        p.mark is not null or p.advertised or (p.facts ->> 'stock')::float8 > 0 or w.reason = 'best_buy' as matters
      from ${watched(region)} offset 0
    ) each_part
  `.execute(db);
  return rows[0]!;
}

export interface DueLook {
  partId: string;
  number: string;
  brandKey: string;
  spelling: string;
  brand: string | null;
  name: string | null;
  reason: WatchReason;
  everyDays: number;
  measuredAt: Date | null;
  /** Null while it waits for its first look. */
  dueAt: Date | null;
}

/** The parts of the latest plan, the soonest due first. */
export async function findDueLooks(
  db: Database,
  region: string,
  { partId, offset = 0, limit = 1 }: { partId?: string; offset?: number; limit?: number },
): Promise<{ looks: DueLook[]; total: number }> {
  const { rows } = await sql<DueLook & { total: number }>`
    select p.id as part_id, p.number, p.brand_key, p.spelling, p.facts ->> 'brand' as brand, p.facts ->> 'name' as name, w.reason,
      w.every_days, ${MEASURED_AT} as measured_at, ${MEASURED_AT} + w.every_days * interval '1 day' as due_at,
      count(*) over ()::int as total
    from ${watched(region)} and w.part_id is not null ${partId ? sql`and p.id = ${partId}` : sql``}
    order by due_at nulls first, w.every_days, p.id offset ${offset} limit ${limit}
  `.execute(db);
  return { looks: rows, total: rows[0]?.total ?? 0 };
}
