/** Reads what a command line asks to be measured. */
import { basename } from 'node:path';

import { type CardChoice, HOUR_MS, InputError, type Priority, type RunOptions, type Subject } from '@zamer/domain';
import { type ListOptions, readItemIdsFile } from '@zamer/files';
import { message } from '@zamer/messages';
import { listSubject, type Order, reparseOfList } from '@zamer/operations';

import { loadList, sayNotes } from './subjects.ts';

export interface OrderFlags extends ListOptions {
  /** In milliseconds. */
  reuse?: number;
  priority?: Exclude<Priority, 'check'>;
  cards?: CardChoice;
  few?: boolean;
  items?: string;
  inStock?: true;
  best?: number;
}

export const optionsOf = ({ reuse, priority, cards, few }: OrderFlags): RunOptions => ({
  reuseHours: reuse === undefined ? undefined : reuse / HOUR_MS,
  priority,
  cards,
  few,
});

export async function listOrder(path: string, flags: OrderFlags) {
  const list = await loadList(path, flags);
  const order: Order = { name: basename(path), subject: listSubject(list), options: optionsOf(flags) };
  return { list, order };
}

async function itemsSubject(path: string): Promise<Subject & { kind: 'reparse' }> {
  const { itemIds, rejected } = await readItemIdsFile(path);
  sayNotes('rejected', rejected);
  if (itemIds.length === 0) throw new InputError(message('reparse.no_item_ids', { file: path }));
  return { kind: 'reparse', itemIds };
}

export async function reparseOrder(path: string | undefined, flags: OrderFlags): Promise<Order> {
  const { items, inStock, best } = flags;
  if (items && (path || inStock || best)) throw new InputError(message('reparse.list_or_items'));
  const subject = path ? reparseOfList(await loadList(path, flags)) : items ? await itemsSubject(items) : null;
  const name = basename(path ?? items ?? (best ? 'best_margins' : inStock ? 'in_stock' : 'everything'));
  return { name, subject: { kind: 'reparse', ...subject, inStock, best }, options: optionsOf(flags) };
}
