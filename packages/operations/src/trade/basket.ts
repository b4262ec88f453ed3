/** The terminal and the API ask for a basket and keep it themselves. The dashboard's is stored while the dealer edits it. */
import {
  type BasketItem,
  type BasketLimits,
  type BasketLine,
  type BasketTerms,
  costedOffers,
  fillBasket,
  InputError,
  lineOf,
  type PartToBuy,
  type PlacedOrder,
  roundToKopeck,
} from '@zamer/domain';
import { message } from '@zamer/messages';
import * as store from '@zamer/store';
import { type Database, type StoredBasket, whileTrading } from '@zamer/store';

import { onePart } from '../parts.ts';
import { findSource, supplierNamed } from '../sources.ts';
import { keyOf } from './approvals.ts';
import { placeOrders } from './orders.ts';

/** A part that the dealer names. It comes from the best supplier and at the least quantity, unless these are given. */
export interface WantedPart {
  articulum: string;
  brand?: string | null;
  supplier?: string;
  quantity?: number;
}

export const hasSuppliers = async (db: Database): Promise<boolean> =>
  (await store.listSources(db)).some(({ kind }) => kind === 'supplier');

const termsOf = async (db: Database, maxLeadDays: number | null): Promise<BasketTerms> => ({
  ...(await store.readShop(db)),
  maxLeadDays,
});

async function wantedLine(db: Database, wanted: WantedPart, terms: BasketTerms): Promise<BasketLine> {
  const { articulum: number, brand, quantity } = wanted;
  if ((await store.lookUpParts(db, number)).length === 0) throw new InputError(message('basket.no_offer', { number }));
  const { partId } = await onePart(db, number, 'en', brand ?? undefined);
  const supplier = wanted.supplier && ((await findSource(db, supplierNamed(wanted.supplier)))?.name ?? wanted.supplier);
  const [part] = await store.readPartsToBuy(db, [partId]);
  const line = part && lineOf(part, { supplier, quantity, byHand: true }, terms);
  if (line) return line;
  throw new InputError(
    supplier ? message('basket.not_from', { number, supplier }) : message('basket.no_offer', { number }),
  );
}

export async function wantedLines(db: Database, wanted: readonly WantedPart[], maxLeadDays: number | null = null) {
  const terms = await termsOf(db, maxLeadDays);
  const lines = new Map<string, BasketLine>();
  for (const each of wanted) {
    const line = await wantedLine(db, each, terms);
    if (lines.has(line.partId)) throw new InputError(message('basket.twice', { number: each.articulum }));
    lines.set(line.partId, line);
  }
  return [...lines.values()];
}

/** The dealer's own lines, and the best parts for the rest of the budget. Nothing is stored. */
export async function proposeBasket(db: Database, limits: BasketLimits, own: readonly BasketLine[] = []) {
  const terms = await termsOf(db, limits.maxLeadDays);
  return fillBasket(own, await store.findPartsWorthBuying(db), { ...terms, ...limits });
}

export interface Basket extends Omit<StoredBasket, 'items'> {
  lines: BasketLine[];
  /** Those that their supplier no longer offers. They are not ordered. */
  lost: (BasketItem & { articulum: string })[];
  /** By part: who has it. */
  suppliersOf: (partId: string) => string[];
}

export async function readBasket(db: Database): Promise<Basket> {
  const { items, ...limits } = await store.readBasket(db);
  const terms = await termsOf(db, limits.maxLeadDays);
  const found = await store.readPartsToBuy(
    db,
    items.map(({ partId }) => partId),
  );
  const parts = new Map<string, PartToBuy>(found.map((part) => [part.partId, part]));
  const basket: Basket = {
    ...limits,
    lines: [],
    lost: [],
    suppliersOf: (partId) => [...new Set(costedOffers(parts.get(partId)!).map(({ supplier }) => supplier))],
  };
  for (const item of items) {
    const part = parts.get(item.partId);
    const line = part && lineOf(part, item, terms);
    if (line) basket.lines.push(line);
    else if (part) basket.lost.push({ ...item, articulum: part.articulum });
  }
  return basket;
}

const itemOf = ({ partId, supplier, quantity, byHand }: BasketItem): BasketItem => ({
  partId,
  supplier,
  quantity,
  byHand,
});

/** Proposes anew, around the lines that the dealer added or changed. */
export function refillBasket(db: Database, limits: BasketLimits): Promise<BasketLine[]> {
  return whileTrading(db, async (trx) => {
    await store.saveBasket(trx, {
      ...limits,
      items: (await store.readBasket(trx)).items.filter(({ byHand }) => byHand),
    });
    const lines = await proposeBasket(trx, limits, (await readBasket(trx)).lines);
    await store.saveBasket(trx, { ...limits, items: lines.map(itemOf) });
    return lines;
  });
}

function changeItems(db: Database, change: (items: BasketItem[]) => BasketItem[]): Promise<void> {
  return whileTrading(db, async (trx) => {
    const basket = await store.readBasket(trx);
    await store.saveBasket(trx, { ...basket, items: change(basket.items) });
  });
}

/** It comes first, in place of any line that the part had. */
export async function addToBasket(db: Database, wanted: WantedPart): Promise<BasketLine> {
  const line = await wantedLine(db, wanted, await termsOf(db, (await store.readBasket(db)).maxLeadDays));
  await changeItems(db, (items) => [itemOf(line), ...items.filter(({ partId }) => partId !== line.partId)]);
  return line;
}

/** A quantity of 0 takes a line out. */
export function editBasket(db: Database, edits: readonly Omit<BasketItem, 'byHand'>[]): Promise<void> {
  const byPart = new Map(edits.map((edit) => [edit.partId, edit]));
  const edited = (item: BasketItem): BasketItem => {
    const { supplier, quantity } = byPart.get(item.partId) ?? item;
    return supplier === item.supplier && quantity === item.quantity
      ? item
      : { ...item, supplier, quantity, byHand: true };
  };
  return changeItems(db, (items) => items.map(edited).filter(({ quantity }) => quantity > 0));
}

export const emptyBasket = (db: Database): Promise<void> => changeItems(db, () => []);

/** Changes with anything that the supplier would be sent, or that the dealer would pay. */
export const keyOfLines = (lines: readonly BasketLine[]): string =>
  keyOf(lines.map(({ partId, supplier, quantity, price, cost }) => [partId, supplier, quantity, price, cost]));

/** One supplier's lines, if they are still those that the dealer saw. */
export async function linesAsSeen(db: Database, supplier: string, seen: string): Promise<BasketLine[]> {
  const lines = (await readBasket(db)).lines.filter((line) => line.supplier === supplier);
  if (lines.length === 0 || keyOfLines(lines) !== seen) throw new InputError(message('basket.changed'));
  return lines;
}

export function placeFromBasket(db: Database, supplier: string, seen: string): Promise<PlacedOrder> {
  return whileTrading(db, async (trx) => {
    const lines = await linesAsSeen(trx, supplier, seen);
    await changeItems(trx, (items) => items.filter((item) => item.supplier !== supplier));
    const [order] = await placeOrders(trx, lines);
    // What is spent is no longer there to propose for.
    const { budget, ...rest } = await store.readBasket(trx);
    await store.saveBasket(trx, { ...rest, budget: budget && Math.max(0, roundToKopeck(budget - order!.total)) });
    return order!;
  });
}
