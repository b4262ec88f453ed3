import {
  type Card,
  type CardReading,
  type Judgement,
  movementOf,
  NO_PART_FIELDS,
  type ReadingReport,
  type Snippet,
} from '@zamer/domain';
import { sql } from 'kysely';

import type { Database } from './database.ts';
import type { CardRow, ListingRow } from './tables.ts';

export interface StoredListing {
  row: ListingRow;
  /** Only where this articulum asked for it. */
  card: CardRow | null;
}

export const isoOrNull = (date: Date | null) => date?.toISOString() ?? null;

/** The listings of the articulums from `first` to `last`, in the site's order. */
export async function readListings(db: Database, runId: string, first: number, last: number): Promise<StoredListing[]> {
  const rows = await db
    .selectFrom('catalogListings')
    .selectAll()
    .where('runId', '=', runId)
    .where((eb) => eb.between('position', first, last))
    .orderBy('position')
    .orderBy('rank')
    .execute();
  const wanted = rows.filter((row) => row.wantsCard).map((row) => row.itemId);
  const lookup = sql<CardRow>`
    select c.* from unnest(${wanted}::bigint[]) as id, lateral (select * from cards where run_id = ${runId} and item_id = id offset 0) c`;
  const cards = wanted.length === 0 ? [] : (await lookup.execute(db)).rows;
  const byId = new Map(cards.map((card) => [card.itemId, card]));
  return rows.map((row) => ({ row, card: (row.wantsCard && byId.get(row.itemId)) || null }));
}

export function snippetOf(row: ListingRow): Snippet {
  const { itemId, path, title, priceUnit, description, sellerName, sellerId, sellerRating, sellerReviews } = row;
  return {
    itemId,
    path,
    title,
    price: row.snippetPrice,
    priceUnit,
    description,
    sellerName,
    sellerId,
    sellerRating,
    sellerReviews,
    location: row.location,
    publishedText: row.publishedText,
    publishedAt: isoOrNull(row.publishedAt),
    promoted: row.promoted,
    ...NO_PART_FIELDS,
  };
}

export function judgementOf(row: ListingRow): Judgement {
  const { itemId, keep, stage, reason, evidence, price, pieces, unitPrice, sellerKey, repeatOf, verified } = row;
  if (keep === null || sellerKey === null) throw new Error(`Listing ${itemId} of run ${row.runId} has no verdict`);
  return {
    itemId,
    keep,
    stage,
    reason,
    evidence,
    price,
    pieces,
    unitPrice,
    sellerKey,
    repeatOf,
    verified,
    confirmed: false,
    grounds: null,
    availability: null,
  };
}

function cardOf(row: CardRow): Card {
  return {
    itemId: row.itemId,
    title: row.title,
    price: row.price,
    priceUnit: row.priceUnit,
    description: row.description,
    characteristics: row.characteristics ?? {},
    sellerName: row.sellerName,
    sellerId: row.sellerId,
    sellerProfileUrl: row.sellerProfileUrl,
    sellerReviews: row.sellerReviews,
    publishedText: row.publishedText,
    publishedAt: isoOrNull(row.publishedAt),
    locationAddress: row.locationAddress,
    locationMetro: row.locationMetro,
    locationRegion: row.locationRegion,
    viewsTotal: row.viewsTotal,
    viewsToday: row.viewsToday,
    reserved: false,
    photos: [],
  };
}

export function readingOf(row: CardRow | null): CardReading | null {
  if (!row || row.status === 'pending') return null;
  return row.status === 'success' ? { status: 'success', card: cardOf(row) } : { status: row.status };
}

export function listingUrl(baseUrl: string, { itemId, path }: { itemId: string; path: string | null }): string {
  return baseUrl + (path?.startsWith('/') ? path : `/${itemId}`);
}

const UNREAD = {
  viewsTotal: null,
  price: null,
  processedAt: null,
  previousViews: null,
  previousPrice: null,
  previousReadAt: null,
};

export function readingReport(card: CardRow | null): ReadingReport {
  return {
    cardStatus: card?.status ?? null,
    cardFailure: card?.failureReason ?? null,
    readAt: isoOrNull(card?.processedAt ?? null),
    ...movementOf(card ?? UNREAD),
    card: card?.status === 'success' ? cardOf(card) : null,
  };
}
