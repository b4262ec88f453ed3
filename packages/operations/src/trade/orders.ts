import {
  type BasketLine,
  bySupplier,
  InputError,
  netMarginAt,
  type OrderState,
  type PlacedLine,
  type PlacedOrder,
  RECEIVED_COUNTS_DAYS,
  type SupplierLine,
} from '@zamer/domain';
import { type Message, message } from '@zamer/messages';
import * as store from '@zamer/store';
import type { Database } from '@zamer/store';

/** Adds the supplier's own words for each part. The part's name may be the dealer's, or another supplier's. */
export async function inSuppliersWords(db: Database, lines: readonly BasketLine[]): Promise<SupplierLine[]> {
  const listed = await store.readLines(db, [...new Set(lines.map(({ partId }) => partId))]);
  return lines.map((inBasket) => {
    const {
      cautions: _cautions,
      byHand: _byHand,
      stock: _stock,
      minQuantity: _least,
      score: _score,
      ...line
    } = inBasket;
    const { facts } =
      listed
        .get(line.partId)!
        .find(
          ({ source, spelling, facts: { cost } }) =>
            source.name === line.supplier && spelling === line.spelling && cost === line.price,
        ) ?? {};
    return { ...line, listedAs: { brand: facts?.brand ?? line.brand, name: facts?.name ?? null } };
  });
}

export async function getOrder(db: Database, id: string): Promise<PlacedOrder> {
  const [order] = /^\d{1,18}$/.test(id) ? await store.listOrders(db, { id }) : [];
  if (!order) throw new InputError(message('orders.unknown', { id: id.slice(0, 20) }));
  return order;
}

/** One order for each supplier. Zamer sends nothing: it remembers what the dealer has sent. */
export function placeOrders(db: Database, lines: readonly BasketLine[]): Promise<PlacedOrder[]> {
  return store.whileTrading(db, async (trx) => {
    const orders = [];
    for (const each of bySupplier(await inSuppliersWords(trx, lines)))
      orders.push(await getOrder(trx, await store.insertOrder(trx, each.supplier, each.lines)));
    return orders;
  });
}

export async function linesOfOrder(db: Database, { id }: PlacedOrder): Promise<PlacedLine[]> {
  const [lines, shop] = await Promise.all([store.readOrderLines(db, id), store.readShop(db)]);
  return lines.map((line) => ({ ...line, netMarginNow: netMarginAt(line.marketPriceNow, line.cost, shop) }));
}

/** Any state may follow any other, so a wrong press can be taken back. */
export async function markOrder(db: Database, id: string, state: OrderState): Promise<PlacedOrder> {
  await store.saveOrderState(db, (await getOrder(db, id)).id, state);
  return getOrder(db, id);
}

export const placedText = ({ id, supplier, parts, total }: PlacedOrder): Message =>
  message('orders.placed', { id, supplier, n: parts, total });

export const markedText = ({ id, state }: PlacedOrder): Message =>
  message(`orders.marked.${state}`, { id, days: RECEIVED_COUNTS_DAYS });

/** For the demo, which starts afresh each time. */
export const forgetTrade = (db: Database): Promise<void> => store.deleteTrade(db);
