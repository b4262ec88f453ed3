import type { Settings } from '@zamer/domain';
import type { Text } from '@zamer/messages';
import { applySavedSettings } from '@zamer/operations';
import { type Database, readSavedSettings, readSettingsRevision } from '@zamer/store';

import { outlastingRestart, type Patience } from './connect.ts';
import { repeat } from './timers.ts';

const EVERY_MS = 2000;

/** Applies the saved settings now, and again within seconds of each change, until the returned function is called. */
export async function followSavedSettings(
  db: Database,
  settings: Settings,
  warn: (text: Text) => void,
  patience?: Patience,
): Promise<() => void> {
  let applied: string;
  async function load() {
    const { variables, revision } = await readSavedSettings(db);
    for (const problem of applySavedSettings(settings, variables)) warn(problem);
    applied = revision;
  }
  await outlastingRestart(patience, load);
  const stop = new AbortController();
  void repeat(EVERY_MS, stop.signal, async () => {
    try {
      if ((await readSettingsRevision(db)) !== applied) await load();
    } catch {
      // The work that needs the database reports its outage. Until it is back, the last settings stand.
    }
  });
  return () => stop.abort();
}
