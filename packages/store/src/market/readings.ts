import { type Card, type CardHistory, DEMAND_WINDOW_DAYS, NO_CARD, type Reading } from '@zamer/domain';
import { sql } from 'kysely';

import { type Database, json } from '../database.ts';
import { withoutDefaults } from '../defaults.ts';

/**
 * Steps that store a reading of the card in a step named `held` (run_id, item_id, created_at), and name it `reading`. Its
 * time never precedes its run or an earlier reading, even when the clock has been set back.
 */
export function insertReading(card: Card | null) {
  const {
    itemId: _,
    price,
    viewsTotal,
    viewsToday,
    publishedText,
    publishedAt,
    sellerReviews,
    ...rest
  } = card ?? { ...NO_CARD, itemId: '' };
  const content = card ? json(withoutDefaults(rest, NO_CARD)) : sql`null::jsonb`;
  return sql`
    latest as (
      select r.* from held, lateral (select read_at, content_id from readings where item_id = held.item_id order by read_at desc limit 1) r
    ), same as (
      select id from card_contents
      where id = (select content_id from latest) and content = ${content}
      for key share
    ), fresh as (
      insert into card_contents (content) select ${content} from held where ${card !== null} and not exists (select from same) returning id
    ), reading as (
      insert into readings (item_id, read_at, wanted_at, content_id, price, views_total, views_today, published_text, published_at, seller_reviews)
      select item_id,
        greatest(clock(), (select created_at from runs where id = run_id), (select read_at from latest) + interval '1 millisecond'),
        created_at, coalesce((select id from same), (select id from fresh)),
        ${price}, ${viewsTotal}, ${viewsToday}, ${publishedText}, ${publishedAt}, ${sellerReviews}
      from held returning id, read_at
    )`;
}

interface ReadingRow extends Pick<Card, 'itemId' | 'price' | 'viewsTotal' | 'viewsToday' | 'publishedText'> {
  id: string;
  readAt: Date;
  publishedAt: Date | null;
  sellerReviews: number | null;
  content: Partial<Card> | null;
}

/** Of a reading aliased `r`. */
const READING = sql`r.id, r.item_id, r.read_at, r.price, r.views_total, r.views_today, r.published_text, r.published_at,
  r.seller_reviews, (select content from card_contents where id = r.content_id)`;

function readingOf({ id, readAt, content, publishedAt, ...counters }: ReadingRow): Reading {
  const card = content && {
    ...NO_CARD,
    ...content,
    ...counters,
    publishedAt: publishedAt?.toISOString() ?? null,
  };
  return { id, readAt, card };
}

export async function readReadings(db: Database, ids: readonly string[]): Promise<Map<string, Reading>> {
  if (ids.length === 0) return new Map();
  const { rows } = await sql<ReadingRow>`
    select ${READING} from unnest(${ids}::bigint[]) as wanted, lateral (select * from readings where id = wanted offset 0) r
  `.execute(db);
  return new Map(rows.map((row) => [row.id, readingOf(row)]));
}

type EarlierRow = [readAt: string, found: boolean, price: number | null, total: number | null, today: number | null];

/** By item. Each goes back to the first reading beyond the week, or beyond `minHours` if that is longer. */
export async function readCardHistories(
  db: Database,
  itemIds: readonly string[],
  minHours: number,
): Promise<Map<string, CardHistory>> {
  if (itemIds.length === 0) return new Map();
  const { rows } = await sql<ReadingRow & { before: EarlierRow[] | null }>`
    select ${READING}, (
      select json_agg(json_build_array(read_at, content_id is not null, price, views_total, views_today) order by read_at desc)
      from readings where item_id = r.item_id and read_at < r.read_at and read_at >= coalesce((
        select read_at from readings
        where item_id = r.item_id and content_id is not null
          and read_at < r.read_at - ${Math.max(DEMAND_WINDOW_DAYS * 24, minHours)}::float8 * interval '1 hour'
        order by read_at desc limit 1
      ), '-infinity')
    ) as before
    from unnest(${itemIds}::bigint[]) as wanted, lateral (select * from readings where item_id = wanted order by read_at desc limit 1) r
  `.execute(db);
  return new Map(
    rows.map(({ before, ...row }) => [
      row.itemId,
      {
        latest: readingOf(row),
        earlier: (before ?? []).flatMap(([readAt, found, price, viewsTotal, viewsToday]) =>
          found ? [{ readAt: new Date(readAt), price, viewsTotal, viewsToday }] : [],
        ),
        removedTwice: row.content === null && before?.[0]?.[1] === false,
      },
    ]),
  );
}
