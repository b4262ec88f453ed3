import type { ListOptions } from '@zamer/files';

import { dryRun, readingJson } from '../dry-run.ts';
import { loadSettings } from '../environment.ts';
import { fullSubject, loadList, planOf } from '../subjects.ts';
import { print, printJson, say } from '../terminal.ts';

export async function enqueue(path: string, flags: ListOptions & { dryRun?: boolean; json?: boolean }): Promise<void> {
  if (flags.dryRun) return dryRun(path, flags);
  const settings = await loadSettings();
  const list = await loadList(path, flags);
  const plan = await planOf(fullSubject(path, list), settings);
  // Loaded here, so that a dry run needs none of the fleet's code.
  const [{ inSession }, { createRun, listWorkers }] = await Promise.all([
    import('../session.ts'),
    import('@zamer/store'),
  ]);
  await inSession(settings, async ({ db }) => {
    const id = await createRun(db, plan, false);
    if (flags.json) printJson({ run: { id }, ...readingJson(list) });
    else print(`Started run ${id}.`);
    if ((await listWorkers(db)).length === 0)
      say('No worker is running yet. `zamer worker all` starts every kind in one process.');
  });
}
