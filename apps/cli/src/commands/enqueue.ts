import { message } from '@zamer/messages';

import { dryRun, readingJson } from '../dry-run.ts';
import { loadRunSettings, loadSettings } from '../environment.ts';
import type { OrderFlags } from '../orders.ts';
import { print, printJson, say } from '../terminal.ts';

export async function enqueue(path: string, flags: OrderFlags & { dryRun?: boolean; json?: boolean }): Promise<void> {
  if (flags.dryRun) return dryRun(path, flags);
  const settings = await loadSettings();
  // Loaded here, so that a dry run needs none of the fleet's code.
  const [{ inSession }, { listOrder }, { saySaving }, { planRun, startRun }] = await Promise.all([
    import('../session.ts'),
    import('../orders.ts'),
    import('../costs.ts'),
    import('@zamer/operations'),
  ]);
  const { list, order } = await listOrder(path, flags);
  await loadRunSettings(settings);
  await inSession(settings, async (session) => {
    const plan = await planRun(session, order);
    await saySaving(session, plan);
    const { runId } = await startRun(session.db, plan);
    if (flags.json) printJson({ run: { id: runId }, ...readingJson(list) });
    else print(message('runs.started', { run: runId }));
    if (!(await session.workers())?.length) say(message('runs.no_worker_yet'));
  });
}
