import { basename } from 'node:path';

import { InputError, type ListNote, type PartList } from '@zamer/domain';
import { describeReading, type ListOptions, noteText, readListFile } from '@zamer/files';
import { message, type Text } from '@zamer/messages';

import { say, words } from './terminal.ts';

const NOTES_SHOWN = 5;

const sayIndented = (text: Text) => say(`  ${words(text)}`);

export function sayNotes(kind: 'rejected' | 'warning', notes: ListNote[]): void {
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
