import { message } from '@zamer/messages';

import { dryRun, readingJson } from '../dry-run.ts';
import { loadRunSettings, loadSettings } from '../environment.ts';
import type { RunFlags } from '../requests.ts';
import { print, printJson, say } from '../terminal.ts';

export async function enqueue(path: string, flags: RunFlags & { dryRun?: boolean; json?: boolean }): Promise<void> {
  if (flags.dryRun) return dryRun(path, flags);
  const settings = await loadSettings();
  // Loaded here, so that a dry run needs none of the fleet's code.
  const [{ inSession }, { listRequest }, { sayNote, saySaving }, { planRun, startRun }] = await Promise.all([
    import('../session.ts'),
    import('../requests.ts'),
    import('../costs.ts'),
    import('@zamer/operations'),
  ]);
  const read = await listRequest(path, flags);
  await loadRunSettings(settings);
  await inSession(settings, async (session) => {
    const { list, request } = await read(session.db);
    const plan = await planRun(session, request);
    await saySaving(session, plan);
    const { runId, notes } = await startRun(session.db, plan);
    notes.forEach(sayNote);
    if (flags.json) printJson({ run: { id: runId }, ...readingJson(list) });
    else print(message('runs.started', { run: runId }));
    if (!(await session.workers())?.length) say(message('runs.no_worker_yet'));
  });
}
