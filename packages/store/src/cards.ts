import type { ArticulumWork, Card, CardWork } from '@zamer/domain';
import { sql } from 'kysely';

import { AWAITS_CARDS, type Claim, claimRow, isHeld, states } from './claims.ts';
import { type Database, json } from './database.ts';
import { keepPage, type KeptPage } from './searches.ts';

interface CardColumns {
  path: string | null;
  keepHtml: boolean;
}

export function claimCard(db: Database, work: CardWork): Promise<(Claim<CardWork> & CardColumns) | null> {
  return claimRow<CardWork, CardColumns>(
    db,
    work,
    sql`w.path, (r.settings #> '{cards,keepHtml}')::boolean as keep_html`,
  );
}

const SNAPSHOT = sql`
  title, price, price_unit, description, characteristics, seller_name, seller_id, seller_profile_url, seller_reviews,
  published_text, published_at, location_address, location_metro, location_region, views_total, views_today`;

const READING = sql`processed_at, previous_views, previous_price, previous_read_at, ${SNAPSHOT}`;

/** A century: any reading will do. */
export const ANY_AGE_HOURS = 876_000;

/**
 * Inserts into a run the cards of a step named `wanted` (item_id, path, loose). One that was read within `reuseHours` is
 * carried over with its own time, from the preferred run if that has it, and the rest become pending.
 */
export function insertCards(runId: string, reuseHours: number, preferredRunId: string | null) {
  // In order of id, so that two articulums which share cards cannot deadlock.
  return sql`
    insert into cards (run_id, item_id, path, loose, status, ${READING})
    select ${runId}, item_id, path, loose, coalesce(status, 'pending'), ${READING}
    from wanted left join lateral (
      select status, ${READING} from cards
      where ${reuseHours > 0} and item_id = wanted.item_id and status in ('success', 'unavailable')
        and processed_at > now() - ${reuseHours}::float8 * interval '1 hour'
      order by run_id is not distinct from ${preferredRunId}::bigint desc, processed_at desc limit 1
    ) known on true
    order by item_id
    on conflict do nothing`;
}

/** Those of the items that any run has read. */
export async function itemsEverRead(db: Database, itemIds: string[]): Promise<Set<string>> {
  const { rows } = await sql<{ itemId: string }>`
    select id as item_id from unnest(${itemIds}::bigint[]) as id, lateral (
      select from cards where item_id = id and processed_at is not null and status in ('success', 'unavailable') limit 1
    ) reading
  `.execute(db);
  return new Set(rows.map(({ itemId }) => itemId));
}

/** How many of a run's readings it carried over for being younger than its reparse interval. */
export async function countRecentReadings(db: Database, runId: string, hours: number): Promise<number> {
  const { rows } = await sql<{ n: number }>`
    select count(*)::int as n from cards
    where run_id = ${runId} and processed_at < created_at and processed_at > created_at - ${hours}::float8 * interval '1 hour'
  `.execute(db);
  return rows[0]?.n ?? 0;
}

/** Saves a reading; a null card is a removed listing. False if the claim is void. */
export async function saveCard(db: Database, claim: Claim<CardWork>, card: Card | null, kept: KeptPage | null) {
  const { rows } = await sql`
    with saved as (
      update cards w
      set status = ${card ? 'success' : 'unavailable'}, processed_at = now(), not_before = null, failure_detail = null,
        (${SNAPSHOT}) = (
          select * from jsonb_to_record(${json(card ?? {})}) as c(
            title text, price numeric, "priceUnit" text, description text, characteristics jsonb, "sellerName" text,
            "sellerId" text, "sellerProfileUrl" text, "sellerReviews" int, "publishedText" text, "publishedAt" timestamptz,
            "locationAddress" text, "locationMetro" text, "locationRegion" text, "viewsTotal" int, "viewsToday" int
          )
        ),
        (previous_views, previous_price, previous_read_at) = (
          select views_total, price, processed_at from cards
          where item_id = w.item_id and processed_at is not null and status = 'success' order by processed_at desc limit 1
        )
      where ${isHeld(claim)} returning run_id
    ) ${keepPage(kept)}
    select 1 from saved
  `.execute(db);
  return rows.length > 0;
}

/**
 * The articulums for which this was the last card. Called after the card's commit, never inside it: of two last cards,
 * at least one then sees the other.
 */
export async function noteCardEnded(db: Database, card: CardWork): Promise<ArticulumWork[]> {
  // `offset 0` keeps each lookup a step of its own, by its whole key.
  const { rows } = await sql<ArticulumWork>`
    with wanting as (
      select w.* from (
        select run_id, position from catalog_listings where item_id = ${card.itemId} and run_id = ${card.runId} and wants_card offset 0
      ) l, lateral (
        select run_id, position, spelling, state from run_articulums where run_id = l.run_id and position = l.position offset 0
      ) w
    ), started as (
      update run_articulums set state = 'OBJECT_PARSING'
      where run_id = ${card.runId} and state = 'VALIDATED'
        and position = (select position from wanting where state = 'VALIDATED' limit 1)
    )
    select 'settle' as kind, run_id, position, spelling as articulum from wanting w
    where state in ${states('settle')} and not ${AWAITS_CARDS}
  `.execute(db);
  return rows;
}

/** Some other card of the run, if possible one that has loaded. */
export async function otherCard(db: Database, card: CardWork) {
  const { rows } = await sql<{ itemId: string; path: string | null }>`
    select item_id, path from (
      select item_id, path, status from cards
      where run_id = ${card.runId} and item_id <> ${card.itemId} and misses = 0 and status <> 'error' limit 200
    ) some_cards order by status = 'pending', random() limit 1
  `.execute(db);
  return rows[0] ?? null;
}
