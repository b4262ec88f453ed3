import type { SellerCorrection } from '@zamer/domain';
import { sql } from 'kysely';

import type { Database } from '../database.ts';
import type { Window } from './summaries.ts';
import { judgementsOf } from './verdicts.ts';

/** A seller across the parts' current states. */
export interface Rival {
  sellerKey: string;
  sellerName: string | null;
  own: boolean;
  /** How many of the dealer's parts it offers, and for how many nobody is cheaper. */
  parts: number;
  cheapest: number;
  /** Its prices over the parts' medians, on average: 0.9 is a tenth below. */
  priceRatio: number | null;
  correction: SellerCorrection | null;
}

export const RIVAL_ORDERS = ['parts', 'cheapest', 'priceRatio'] as const;

export interface RivalQuery extends Window {
  /** Part of a name or of an id. */
  search?: string;
  order?: (typeof RIVAL_ORDERS)[number];
  descending?: boolean;
}

/** A seller whom no page names cannot be followed from part to part, and is left out. */
export async function findRivals(db: Database, query: RivalQuery): Promise<{ rivals: Rival[]; total: number }> {
  const { search = '', order = 'parts', descending = true, offset = 0, limit } = query;
  const { rows } = await sql<Rival & { total: number }>`
    select s.*, (select verdict from seller_corrections where seller_key = s.seller_key) as correction from (
      select seller_key, min(seller_name collate "C") as seller_name, bool_or(own) as own, count(*)::int as parts,
        count(*) filter (where cheapest)::int as cheapest, avg(price_ratio) as price_ratio, count(*) over ()::int as total
      from current_listings where leading_offer and seller_key not like 'item:%'
        ${search ? sql`and strpos(lower(concat(seller_name, ' ', seller_key)), lower(${search})) > 0` : sql``}
      group by seller_key order by ${sql.ref(order)} ${descending ? sql`desc` : sql`asc`} nulls last, parts desc, seller_key
      offset ${offset} limit ${limit}
    ) s
  `.execute(db);
  return { rivals: rows, total: rows[0]?.total ?? 0 };
}

/** Every seller who is known by name or id, for finding the one that a person means. */
export async function listSellers(db: Database) {
  const { rows } = await sql<Pick<Rival, 'sellerKey' | 'sellerName'>>`
    select seller_key, min(seller_name) as seller_name from (
      select seller_key, seller_name from current_listings union all select seller_key, seller_name from seller_corrections
    ) s where seller_key not like 'item:%' group by seller_key
  `.execute(db);
  return rows;
}

export async function partsOfSeller(db: Database, sellerKey: string): Promise<string[]> {
  const rows = await db
    .selectFrom('currentListings')
    .select('partId')
    .distinct()
    .where('sellerKey', '=', sellerKey)
    .execute();
  return rows.map(({ partId }) => partId);
}

export interface Doubt {
  partId: string;
  itemId: string;
}

/** Unconfirmed offers, those first that would change a market price by the most roubles. */
export async function findDoubts(
  db: Database,
  { offset = 0, limit }: Window,
): Promise<{ doubts: Doubt[]; total: number }> {
  const doubtful = db.selectFrom('currentListings').where('doubt', 'is not', null);
  const [doubts, { total }] = await Promise.all([
    doubtful
      .select(['partId', 'itemId'])
      .orderBy('doubt', 'desc')
      .orderBy('partId')
      .orderBy('itemId')
      .offset(offset)
      .limit(limit)
      .execute(),
    doubtful.select(sql<number>`count(*)::int`.as('total')).executeTakeFirstOrThrow(),
  ]);
  return { doubts, total };
}

export async function sellerNamed(db: Database, sellerKey: string): Promise<string | null> {
  const named = db.selectFrom('currentListings').select('sellerName').where('sellerKey', '=', sellerKey).limit(1);
  return (await named.executeTakeFirst())?.sellerName ?? null;
}

/** The sellers of all the listings of the parts' current states, rejected ones too. It reads every one of their searches. */
export async function listSightedSellers(db: Database) {
  const { rows } = await sql<Pick<Rival, 'sellerKey' | 'sellerName'>>`
    select seller_key, min(name) as seller_name from (
      select v ->> 'sellerKey' as seller_key, (
        select s ->> 'sellerName' from search_pages, jsonb_array_elements(snippets) s
        where search_id = any (search_ids) and s -> 'itemId' = v -> 'itemId' limit 1
      ) as name
      from (
        select distinct on (v ->> 'sellerKey') v, search_ids
        from states join appraisals a on a.id = appraisal_id join run_articulums using (run_id, position),
          jsonb_array_elements(${judgementsOf('a')}) v
      ) first
    ) s where seller_key not like 'item:%' group by seller_key
  `.execute(db);
  return rows;
}
