import {
  DAY_MS,
  longestLeadOf,
  type OrderState,
  type PlacedLine,
  type PlacedOrder,
  type SupplierLine,
  totalOf,
} from '@zamer/domain';
import { sql } from 'kysely';

import { type Database, json } from '../database.ts';
import { CERTAINTY } from './part-columns.ts';

export async function insertOrder(db: Database, supplier: string, lines: readonly SupplierLine[]): Promise<string> {
  const { id } = await db
    .insertInto('orders')
    .values({
      supplier,
      state: 'open',
      parts: lines.length,
      total: totalOf(lines),
      leadDays: longestLeadOf(lines),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await sql`
    insert into order_lines
    select ${id}, position, (line ->> 'partId')::bigint, line
    from jsonb_array_elements(${json(lines)}) with ordinality l (line, position)
  `.execute(db);
  return id;
}

/** The open ones first, and the newest first. */
export async function listOrders(db: Database, only: { id?: string; state?: OrderState } = {}): Promise<PlacedOrder[]> {
  const rows = await db
    .selectFrom('orders')
    .selectAll()
    .where((where) => where.and(only))
    .orderBy(sql`state = 'open'`, 'desc')
    .orderBy('id', 'desc')
    .execute();
  return rows.map(({ placedAt, closedAt, leadDays, ...order }) => ({
    ...order,
    placedAt: placedAt.toISOString(),
    closedAt: closedAt?.toISOString() ?? null,
    dueAt: leadDays === null ? null : new Date(+placedAt + leadDays * DAY_MS).toISOString(),
  }));
}

export async function readOrderLines(db: Database, orderId: string): Promise<Omit<PlacedLine, 'netMarginNow'>[]> {
  const { rows } = await sql<{ line: SupplierLine } & Pick<PlacedLine, 'marketPriceNow' | 'certaintyNow'>>`
    select line, (figures -> 'marketPrice')::float8 as market_price_now, ${CERTAINTY} as certainty_now
    from order_lines left join current_parts p on p.id = part_id where order_id = ${orderId} order by position
  `.execute(db);
  return rows.map(({ line, ...now }) => ({ ...line, ...now }));
}

export async function saveOrderState(db: Database, id: string, state: OrderState): Promise<void> {
  await db
    .updateTable('orders')
    .set({ state, closedAt: state === 'open' ? null : sql<Date>`clock()` })
    .where('id', '=', id)
    .where('state', '<>', state)
    .execute();
}

/** Every order, the basket and the approved prices. */
export async function deleteTrade(db: Database): Promise<void> {
  await sql`delete from orders; delete from basket; delete from approved_prices`.execute(db);
}
