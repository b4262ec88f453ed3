import { basename } from 'node:path';

import { InputError, type ListNote, type PartList, type Settings } from '@zamer/domain';
import { type ListOptions, readItemIdsFile, readListFile } from '@zamer/files';
import type { RunPlan } from '@zamer/store';

import { loadRunSettings } from './environment.ts';
import { count, say, words } from './terminal.ts';

const NOTES_SHOWN = 5;

export type NamedSubject = Pick<RunPlan, 'name' | 'subject'>;

export const noteText = ({ line, value, reason }: ListNote) => `line ${line}, "${value}": ${words(reason)}`;

function sayNotes(kind: string, notes: ListNote[]): void {
  for (const note of notes.slice(0, NOTES_SHOWN)) say(`  ${kind}: ${noteText(note)}`);
  if (notes.length > NOTES_SHOWN) say(`  ${kind}: ${notes.length - NOTES_SHOWN} more`);
}

export function listSummary({ entries, duplicates, rejected, warnings }: PartList): string {
  const rest = `${count(duplicates.length, 'duplicate')}, ${rejected.length} rejected, ${count(warnings.length, 'warning')}`;
  return `${count(entries.length, 'number')} accepted, ${rest}`;
}

export function requireEntries(path: string, list: PartList): void {
  const [first] = list.rejected;
  if (list.entries.length > 0) return;
  throw new InputError(
    `${path} holds no usable part number${first ? `; ${noteText(first)}` : ''}. Correct it and try again.`,
  );
}

/** Reads a list, and says on stderr what was not taken as it stands. */
export async function loadList(path: string, flags: ListOptions): Promise<PartList> {
  const list = await readListFile(path, flags);
  requireEntries(path, list);
  say(`${basename(path)}: ${listSummary(list)}.`);
  sayNotes('rejected', list.rejected);
  sayNotes('warning', list.warnings);
  if (Math.max(list.rejected.length, list.warnings.length) > NOTES_SHOWN)
    say('  `zamer enqueue LIST --dry-run` shows them all.');
  return list;
}

export function fullSubject(path: string, { entries, columns }: PartList): NamedSubject {
  return { name: basename(path), subject: { kind: 'full', entries, columns } };
}

export async function reparseSubject(
  path: string | undefined,
  flags: { column?: string; items?: string },
): Promise<NamedSubject> {
  if (path && flags.items) throw new InputError('Give either a list of articulums or --items, not both.');
  if (path) {
    const { entries } = await loadList(path, flags);
    return { name: basename(path), subject: { kind: 'reparse', articulums: entries.map(({ spelling }) => spelling) } };
  }
  if (!flags.items) return { name: 'everything', subject: { kind: 'reparse' } };
  const { itemIds, rejected } = await readItemIdsFile(flags.items);
  sayNotes('rejected', rejected);
  if (itemIds.length === 0)
    throw new InputError(`${flags.items} holds no item id. Write one id or listing address a line.`);
  return { name: basename(flags.items), subject: { kind: 'reparse', itemIds } };
}

export async function planOf(subject: NamedSubject, settings: Settings): Promise<RunPlan> {
  return { ...subject, settings: await loadRunSettings(settings), tokenBudget: settings.AI_TOKEN_BUDGET };
}
