/** Reads what a command line asks to be measured. */
import { basename } from 'node:path';

import { type CardChoice, HOUR_MS, InputError, type Priority, type RunOptions, type Subject } from '@zamer/domain';
import { readItemIdsFile } from '@zamer/files';
import { message } from '@zamer/messages';
import { listSubject, type RunRequest, reparseOfList } from '@zamer/operations';
import type { Database } from '@zamer/store';

import { openList, type SourceFlags } from './sources.ts';
import { loadList, sayNotes } from './subjects.ts';

export interface RunFlags extends SourceFlags {
  /** In milliseconds. */
  reuse?: number;
  priority?: Exclude<Priority, 'check'>;
  cards?: CardChoice;
  few?: boolean;
  items?: string;
  inStock?: true;
  best?: number;
}

export const optionsOf = ({ reuse, priority, cards, few }: RunFlags): RunOptions => ({
  reuseHours: reuse === undefined ? undefined : reuse / HOUR_MS,
  priority,
  cards,
  few,
});

export async function listRequest(path: string, flags: RunFlags) {
  const read = await openList(path, flags);
  return async (db: Database) => {
    const { list, owner } = await read(db);
    const request: RunRequest = { name: basename(path), subject: listSubject(list, owner), options: optionsOf(flags) };
    return { list, request };
  };
}

async function itemsSubject(path: string): Promise<Subject & { kind: 'reparse' }> {
  const { itemIds, rejected } = await readItemIdsFile(path);
  sayNotes('rejected', rejected);
  if (itemIds.length === 0) throw new InputError(message('reparse.no_item_ids', { file: path }));
  return { kind: 'reparse', itemIds };
}

export async function reparseRequest(path: string | undefined, flags: RunFlags): Promise<RunRequest> {
  const { items, inStock, best } = flags;
  if (items && (path || inStock || best)) throw new InputError(message('reparse.list_or_items'));
  const subject = path ? reparseOfList(await loadList(path, flags)) : items ? await itemsSubject(items) : null;
  const name = basename(path ?? items ?? (best ? 'best_margins' : inStock ? 'in_stock' : 'everything'));
  return { name, subject: { kind: 'reparse', ...subject, inStock, best }, options: optionsOf(flags) };
}
