import { createInterface } from 'node:readline/promises';

import { InputError } from '@zamer/domain';
import { countMeasuredOnlyIn, deleteRun, isUnfinished, listRuns } from '@zamer/store';

import { withSession } from '../session.ts';
import { count, print } from '../terminal.ts';
import { runsTable } from './control.ts';

async function confirmed(question: string): Promise<boolean> {
  if (!process.stdin.isTTY)
    throw new InputError('Nothing was deleted, as there is no terminal to ask at. Add --yes to go ahead.');
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${question} [y/N] `).catch(() => '');
  terminal.close();
  return /^(y|yes|д|да)$/i.test(answer.trim());
}

export function prune(flags: { olderThan: number; keep: number; yes?: boolean }): Promise<void> {
  return withSession(async ({ db }) => {
    const runs = await listRuns(db);
    // An unfinished refilter still takes its cards from its source.
    const needed = new Set(runs.filter(isUnfinished).flatMap((run) => [run.id, run.sourceRunId]));
    const old = runs
      .slice(flags.keep)
      .filter((run) => !needed.has(run.id) && Date.parse(run.createdAt) <= Date.now() - flags.olderThan);
    if (old.length === 0) return print('No run is old enough to delete. See --older-than and --keep.');
    print(`This deletes ${count(old.length, 'run')} for good, listings and cards included:\n${runsTable(old)}`);
    const ids = old.map(({ id }) => id);
    const lost = await countMeasuredOnlyIn(db, ids);
    if (lost > 0)
      print(`No other run has ${count(lost, 'articulum')} of theirs, which \`zamer reparse\` will then leave out.`);
    if (!flags.yes && !(await confirmed('Go ahead?'))) return print('Nothing was deleted.');
    for (const id of ids) await deleteRun(db, id);
    print(`Deleted ${count(old.length, 'run')}.`);
  });
}
