import { basename } from 'node:path';

import { InputError, type ListNote, type PartList, type Settings } from '@zamer/domain';
import { describeReading, type ListOptions, noteText, readItemIdsFile, readListFile } from '@zamer/files';
import { message, type Text } from '@zamer/messages';
import type { RunPlan } from '@zamer/store';

import { loadRunSettings } from './environment.ts';
import { say, words } from './terminal.ts';

const NOTES_SHOWN = 5;

export type NamedSubject = Pick<RunPlan, 'name' | 'subject'>;

const sayIndented = (text: Text) => say(`  ${words(text)}`);

function sayNotes(kind: 'rejected' | 'warning', notes: ListNote[]): void {
  const shown = notes.slice(0, NOTES_SHOWN).map(noteText);
  if (notes.length > NOTES_SHOWN) shown.push(message('list.more', { n: notes.length - NOTES_SHOWN }));
  for (const note of shown) sayIndented(message(`list.${kind}`, { note }));
}

export const listSummary = ({ entries, duplicates, rejected, warnings }: PartList): Text =>
  message('list.summary', {
    entries: entries.length,
    duplicates: duplicates.length,
    rejected: rejected.length,
    warnings: warnings.length,
  });

export function requireEntries(path: string, list: PartList): void {
  const [first] = list.rejected;
  if (list.entries.length > 0) return;
  throw new InputError(
    first ? message('list.unusable', { name: path, note: noteText(first) }) : message('list.noNumbers', { name: path }),
  );
}

/** Reads a list, and says on stderr what was not taken as it stands. */
export async function loadList(path: string, flags: ListOptions): Promise<PartList> {
  const list = await readListFile(path, flags);
  requireEntries(path, list);
  say(`${basename(path)}: ${words(listSummary(list))}`);
  describeReading(list).forEach(sayIndented);
  sayNotes('rejected', list.rejected);
  sayNotes('warning', list.warnings);
  if (Math.max(list.rejected.length, list.warnings.length) > NOTES_SHOWN) sayIndented(message('list.seeDryRun'));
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
