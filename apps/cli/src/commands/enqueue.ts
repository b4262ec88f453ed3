import type { PartList } from '@zamer/domain';
import { readListFile } from '@zamer/files';

import { loadSettings } from '../environment.ts';
import { fullSubject, listSummary, loadList, noteText, planOf, requireEntries } from '../subjects.ts';
import { print, printJson, say } from '../terminal.ts';

function reading({ entries, duplicates, rejected, warnings, columns }: PartList) {
  return { accepted: entries.map(({ spelling }) => spelling), duplicates, rejected, warnings, columns };
}

function printReading(list: PartList): void {
  for (const { line, value } of list.duplicates) print(`duplicate: line ${line}, "${value}"`);
  for (const note of list.warnings) print(`warning: ${noteText(note)}`);
  for (const note of list.rejected) print(`rejected: ${noteText(note)}`);
  const first = list.entries.slice(0, 5).map(({ spelling }) => spelling);
  if (first.length > 0) print(`First numbers: ${first.join(', ')}`);
  if (list.columns.length > 0) print(`Other columns: ${list.columns.join(', ')}`);
  print(`${listSummary(list)}.`);
}

export async function enqueue(
  path: string,
  flags: { column?: string; dryRun?: boolean; json?: boolean },
): Promise<void> {
  if (flags.dryRun) {
    const list = await readListFile(path, flags);
    if (flags.json) printJson(reading(list));
    else printReading(list);
    return requireEntries(path, list);
  }
  const settings = await loadSettings();
  const list = await loadList(path, flags.column);
  const plan = await planOf(fullSubject(path, list), settings);
  // Loaded here, so that a dry run needs none of the fleet's code.
  const [{ inSession }, { createRun, listWorkers }] = await Promise.all([
    import('../session.ts'),
    import('@zamer/store'),
  ]);
  await inSession(settings, async ({ db }) => {
    const id = await createRun(db, plan, false);
    if (flags.json) printJson({ run: { id }, ...reading(list) });
    else print(`Started run ${id}.`);
    if ((await listWorkers(db)).length === 0)
      say('No worker is running yet. `zamer worker all` starts every kind in one process.');
  });
}
