import { recipientsOf, type RecipientStatus } from '@zamer/domain';
import { readRecipients } from '@zamer/store';

import { sleep } from '../timers.ts';
import { type Watch, watchEpisodes } from './watcher.ts';

/** A large workbook takes a while to make and to upload, but a recipient that has failed may go on failing. */
const PATIENCE_MS = { working: 180_000, failing: 20_000, dead: 2000 };

/** For a process that runs a courier and is about to end. Returns the recipients for which something still waits. */
export async function drainAlerts(watch: Watch, signal: AbortSignal): Promise<RecipientStatus[]> {
  const { db, settings } = watch;
  const own = recipientsOf(settings);
  if (own.length === 0) return [];
  await watchEpisodes(watch);
  const startedAt = performance.now();
  for (;;) {
    // Ours come first.
    const behind = (await readRecipients(db, own)).slice(0, own.length).filter(({ waiting }) => waiting > 0);
    const elapsedMs = performance.now() - startedAt;
    if (signal.aborted || behind.every(({ state }) => elapsedMs >= PATIENCE_MS[state])) return behind;
    await sleep(100, signal);
  }
}
