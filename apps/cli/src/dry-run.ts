import type { ListNote, PartList } from '@zamer/domain';
import { describeReading, type ListOptions, noteText, placeText, readListFile } from '@zamer/files';
import { message, render } from '@zamer/messages';

import { listSummary, requireEntries } from './subjects.ts';
import { print, printJson } from './terminal.ts';

/** How a list was read, for programs. Its sentences are English. */
export function readingJson({ entries, duplicates, rejected, warnings, columns, sheets, leftOut }: PartList) {
  const inWords = (note: ListNote) => ({ ...note, reason: render(note.reason, 'en') });
  return {
    accepted: entries.map(({ spelling }) => spelling),
    duplicates,
    rejected: rejected.map(inWords),
    warnings: warnings.map(inWords),
    columns,
    sheets,
    leftOut: leftOut.map((text) => render(text, 'en')),
    parts: entries.map(({ spelling, facts }) => ({ articulum: spelling, ...facts })),
  };
}

function printReading(list: PartList): void {
  for (const { value, repeats, ...place } of list.duplicates) {
    print(message('list.duplicate', { place: placeText(place), value, first: placeText(repeats) }));
  }
  for (const note of list.warnings) print(message('list.warning', { note: noteText(note) }));
  for (const note of list.rejected) print(message('list.rejected', { note: noteText(note) }));
  const first = list.entries.slice(0, 5).map(({ spelling }) => spelling);
  if (first.length > 0) print(message('list.firstNumbers', { numbers: first.join(', ') }));
  if (list.columns.length > 0) print(message('list.otherColumns', { columns: list.columns.join(', ') }));
  for (const line of describeReading(list)) print(line);
  print(listSummary(list));
}

export async function dryRun(path: string, flags: ListOptions & { json?: boolean; supplier?: string }): Promise<void> {
  const list = await readListFile(path, { ...flags, source: flags.supplier ? 'supplier' : 'stock' });
  if (flags.json) printJson(readingJson(list));
  else printReading(list);
  requireEntries(path, list);
}
