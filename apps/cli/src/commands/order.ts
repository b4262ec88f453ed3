import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';

import {
  type BasketLine,
  bySupplier,
  InputError,
  messageOf,
  type OrderState,
  type PlacedLine,
  type PlacedOrder,
  totalOf,
} from '@zamer/domain';
import { basketJson, orderJson, saveWhole, type SupplierOrder, supplierWorkbook, workbookNames } from '@zamer/files';
import { message } from '@zamer/messages';
import * as trade from '@zamer/operations';
import { listOrders, readClock } from '@zamer/store';

import { withSession } from '../session.ts';
import { clock, labels, print, printJson, say, spoken, table, words } from '../terminal.ts';

interface OrderFlags {
  budget: number;
  maxLeadDays?: number;
  add?: trade.WantedPart[];
  out?: string;
  place?: boolean;
  json?: boolean;
}

async function saveWorkbooks(orders: SupplierOrder[], folder: string): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((error: unknown) => {
    throw new InputError(message('basket.bad_folder', { path: folder, cause: messageOf(error) }));
  });
  for (const [at, name] of workbookNames(orders).entries()) {
    const path = join(folder, name);
    await saveWhole(path, supplierWorkbook(orders[at]!, spoken()));
    say(message('basket.saved_as', { path }));
  }
}

function printBasket(lines: readonly BasketLine[]): void {
  const head = labels(
    'order.column.number',
    'order.column.brand',
    'order.supplier',
    'order.quantity',
    'order.cost',
    'order.amount',
    'order.leadDays',
    'report.column.marketPrice',
    'report.column.netMargin',
  );
  const rows = lines.map((line) => [
    line.articulum,
    line.brand,
    line.supplier,
    line.quantity,
    line.cost,
    line.amount,
    line.leadDays,
    line.marketPrice,
    line.netMargin,
    line.cautions.map((caution) => words(message(`caution.${caution}`))).join('. '),
  ]);
  print(table([...head, ''], rows));
  print(message('basket.proposed', { n: lines.length, total: totalOf(lines) }));
}

export function order({ budget, maxLeadDays, add = [], out, place, json }: OrderFlags): Promise<void> {
  return withSession(async (session) => {
    const { db } = session;
    await trade.catchUp(session);
    const limits = { budget, maxLeadDays: maxLeadDays ?? null };
    const own = await trade.wantedLines(db, add, limits.maxLeadDays);
    if (totalOf(own) > budget) throw new InputError(message('basket.over_budget', { total: totalOf(own) }));
    const lines = await trade.proposeBasket(db, limits, own);
    if (out) {
      const date = (await readClock(db)).toISOString();
      const orders = bySupplier(await trade.inSuppliersWords(db, lines)).map((each) => ({ ...each, date }));
      await saveWorkbooks(orders, out);
    }
    const placed = place ? await trade.placeOrders(db, lines) : [];
    if (json) printJson({ ...basketJson(lines), ...(place && { orders: placed }) });
    else if (lines.length > 0) printBasket(lines);
    for (const each of placed) say(trade.placedText(each));
    if (lines.length === 0) say(message((await trade.hasSuppliers(db)) ? 'basket.nothing' : 'basket.no_suppliers'));
    else if (!place && !json) say(message('basket.place_hint'));
  });
}

function printOrders(orders: readonly PlacedOrder[]): void {
  const head = labels(
    'orders.id',
    'order.supplier',
    'orders.state',
    'orders.placedAt',
    'orders.dueAt',
    'order.parts',
    'order.amount',
  );
  const rows = orders.map(({ id, supplier, state, placedAt, dueAt, parts, total }) => [
    id,
    supplier,
    words(message(`orders.state.${state}`)),
    ...[placedAt, dueAt].map((time) => time && clock(time).slice(0, 10)),
    parts,
    total,
  ]);
  print(table(head, rows));
}

function printPlacedLines(lines: readonly PlacedLine[]): void {
  const head = labels(
    'order.column.number',
    'order.quantity',
    'order.cost',
    'orders.marketThen',
    'orders.marketNow',
    'orders.marginThen',
    'orders.marginNow',
  );
  const rows = lines.map((line) => [
    line.articulum,
    line.quantity,
    line.cost,
    line.marketPrice,
    line.marketPriceNow,
    line.netMargin,
    line.netMarginNow,
    words(message(`certainty.${line.certaintyNow}`)),
  ]);
  print(`\n${table([...head, ''], rows)}`);
}

export function list(flags: { json?: boolean }): Promise<void> {
  return withSession(async ({ db }) => {
    const orders = await listOrders(db);
    if (flags.json) printJson(orders);
    else if (orders.length === 0) print(message('orders.none'));
    else printOrders(orders);
  });
}

export function show(id: string, flags: { json?: boolean; out?: string }): Promise<void> {
  return withSession(async (session) => {
    await trade.catchUp(session);
    const placed = await trade.getOrder(session.db, id);
    const lines = await trade.linesOfOrder(session.db, placed);
    if (flags.out) await saveWorkbooks([{ supplier: placed.supplier, lines, date: placed.placedAt }], flags.out);
    if (flags.json) return printJson(orderJson(placed, lines));
    printOrders([placed]);
    printPlacedLines(lines);
  });
}

export const mark = (id: string, state: OrderState): Promise<void> =>
  withSession(async ({ db }) => print(trade.markedText(await trade.markOrder(db, id, state))));
