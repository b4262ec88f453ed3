import { type BasketItem, type PartToBuy, RECEIVED_COUNTS_DAYS } from '@zamer/domain';
import { type RawBuilder, sql } from 'kysely';

import { type Database, json, lock, transact } from '../database.ts';
import { CERTAINTY, NAMES } from './part-columns.ts';

export interface StoredBasket {
  /** Null until one is entered. */
  budget: number | null;
  maxLeadDays: number | null;
  items: BasketItem[];
}

/** Runs `work` alone among all that change the basket, place an order or approve prices. */
export function whileTrading<T>(db: Database, work: (trx: Database) => Promise<T>): Promise<T> {
  return transact(db, async (trx) => {
    await lock(trx, 'trade');
    return work(trx);
  });
}

export async function readBasket(db: Database): Promise<StoredBasket> {
  const basket = await db.selectFrom('basket').select(['budget', 'maxLeadDays', 'items']).executeTakeFirst();
  return basket ?? { budget: null, maxLeadDays: null, items: [] };
}

export async function saveBasket(db: Database, { budget, maxLeadDays, items }: StoredBasket): Promise<void> {
  const row = { budget, maxLeadDays, items: json(items) };
  await db
    .insertInto('basket')
    .values(row)
    .onConflict((conflict) => conflict.column('onlyRow').doUpdateSet(row))
    .execute();
}

export const ON_ORDER = sql`p.id in (select part_id from order_lines join orders o on o.id = order_id where state = 'open')`;

export const IN_STOCK = sql`(coalesce((facts -> 'stock')::float8, 0) > 0 or p.id in (
  select part_id from order_lines l join orders o on o.id = order_id
  where state = 'received' and closed_at > clock() - ${RECEIVED_COUNTS_DAYS}::int * interval '1 day' and not exists (
    select from source_lines s join loads d on d.id = s.load_id join sources on sources.id = d.source_id
    where s.part_id = l.part_id and kind = 'stock' and loaded_at > closed_at and s.facts ? 'stock'
  )
))`;

async function partsToBuy(db: Database, which: RawBuilder<unknown>): Promise<PartToBuy[]> {
  const { rows } = await sql<PartToBuy>`
    select ${NAMES}, ${CERTAINTY} as certainty, (figures -> 'marketPrice')::float8 as market_price,
      coalesce((figures -> 'rivals')::int, 0) as rivals, (figures -> 'genuineViewsPerDay')::float8 as genuine_views_per_day,
      (figures -> 'departedViewsPerDay')::float8 as departed_views_per_day, ${IN_STOCK} as in_stock, ${ON_ORDER} as on_order,
      mark is not distinct from 'aside' as aside, coalesce(facts -> 'supplierOffers', '[]') as offers
    from current_parts p where ${which}
  `.execute(db);
  return rows;
}

export const readPartsToBuy = (db: Database, partIds: readonly string[]) =>
  partsToBuy(db, sql`p.id in (select unnest(${partIds}::bigint[]))`);

/** It only spares the reading of parts that `fillBasket` would pass over. */
export const findPartsWorthBuying = (db: Database) =>
  partsToBuy(
    db,
    sql`(figures -> 'score')::float8 > 0 and facts ? 'supplier' and ${CERTAINTY} = 'sure' and not ${IN_STOCK}`,
  );
