import type { ArticulumWork, IncompleteReason, RunSettings, Snippet } from '@zamer/domain';
import { sql } from 'kysely';

import { type Claim, claimRow, isHeld, NO_TRIES } from './claims.ts';
import { type Database, json } from './database.ts';

interface SearchColumns {
  nextPage: number;
  claimed: number | null;
  /** From the pages before the checkpoint. */
  itemIds: string[];
  settings: RunSettings['search'];
}

export type SearchClaim = Claim<ArticulumWork> & SearchColumns;

export function claimSearch(db: Database, work: ArticulumWork): Promise<SearchClaim | null> {
  return claimRow<ArticulumWork, SearchColumns>(
    db,
    work,
    sql`w.next_page, w.claimed, r.settings -> 'search' as settings,
      array(select item_id::text from catalog_listings l where l.run_id = w.run_id and l.position = w.position) as item_ids`,
  );
}

/** A page to keep beside its reading. */
export interface KeptPage {
  url: string;
  htmlGzip: Buffer;
}

/** A step for a statement whose `saved` step holds the row only while the claim does. */
export function keepPage(page: KeptPage | null) {
  if (!page) return sql``;
  return sql`, kept as (
    insert into kept_pages select run_id, ${page.url}, ${page.htmlGzip} from saved
    on conflict (run_id, url) do update set html_gzip = excluded.html_gzip
  )`;
}

export interface SearchPage {
  /** Those that earlier pages did not have. */
  listings: Snippet[];
  claimed: number | null;
  last: boolean;
  incomplete: IncompleteReason | null;
  kept: KeptPage | null;
}

/** One statement, so that a page's listings and the checkpoint commit together. False if the claim is void. */
export async function saveSearchPage(db: Database, claim: Claim<ArticulumWork>, page: SearchPage): Promise<boolean> {
  const { rows } = await sql`
    with saved as (
      update run_articulums w
      set next_page = next_page + 1, found = found + ${page.listings.length}, claimed = ${page.claimed},
        incomplete_reason = ${page.incomplete}, state = ${page.last ? 'CATALOG_PARSED' : 'CATALOG_PARSING'}, ${NO_TRIES}
      where ${isHeld(claim)} returning run_id, position, found
    ), listed as (
      insert into catalog_listings (
        run_id, position, rank, price, item_id, path, title, snippet_price, price_unit, description, seller_name, seller_id,
        seller_rating, seller_reviews, location, published_text, published_at, promoted
      )
      select run_id, position, found - s.back, s.price, s."itemId", s.path, s.title, s.price, s."priceUnit", s.description,
        s."sellerName", s."sellerId", s."sellerRating", s."sellerReviews", s.location, s."publishedText", s."publishedAt", s.promoted
      from saved, jsonb_to_recordset(${json(page.listings.map((s, i, all) => ({ ...s, back: all.length - 1 - i })))}) as s(
        back int, "itemId" bigint, path text, title text, price numeric, "priceUnit" text, description text, "sellerName" text,
        "sellerId" text, "sellerRating" real, "sellerReviews" int, location text, "publishedText" text,
        "publishedAt" timestamptz, promoted boolean
      )
    ) ${keepPage(page.kept)}
    select 1 from saved
  `.execute(db);
  return rows.length > 0;
}
