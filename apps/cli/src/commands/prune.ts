import { createInterface } from 'node:readline/promises';

import { InputError } from '@zamer/domain';
import { message } from '@zamer/messages';
import * as operations from '@zamer/operations';

import { withSession } from '../session.ts';
import { print, words } from '../terminal.ts';
import { runsTable } from './control.ts';

async function confirmed(): Promise<boolean> {
  if (!process.stdin.isTTY) throw new InputError(message('prune.no_terminal'));
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${words(message('prune.question'))} `).catch(() => '');
  terminal.close();
  return /^(y|yes|д|да)$/i.test(answer.trim());
}

export function prune(flags: { olderThan: number; keep: number; yes?: boolean }): Promise<void> {
  return withSession(async ({ db }) => {
    const { runs, rounds, lostParts } = await operations.findPrunable(db, {
      olderThanMs: flags.olderThan,
      keep: flags.keep,
    });
    if (runs.length + rounds.length === 0) return print(message('prune.nothing_old'));
    if (runs.length > 0) [message('prune.deletes', { n: runs.length }), runsTable(runs)].forEach((text) => print(text));
    if (rounds.length > 0) print(message('watch.pruned', { n: rounds.length }));
    if (lostParts > 0) print(message('prune.loses', { n: lostParts }));
    if (!flags.yes && !(await confirmed())) return print(message('prune.declined'));
    print(message('prune.done', { n: runs.length, ...(await operations.prune(db, [...runs, ...rounds])) }));
  });
}
