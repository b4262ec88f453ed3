import { layerSettings, type Settings, type Variables } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import { type Database, readSavedSettings, readSettingsRevision } from '@zamer/store';

import { outlastingRestart, type Patience } from './connect.ts';
import { repeat } from './timers.ts';

const EVERY_MS = 2000;

/** Changes `settings` in place, since every part of a process holds that one object. Returns what was left out. */
export function applySavedSettings(settings: Settings, saved: Variables): Text[] {
  const layered = layerSettings(settings.environment, saved);
  Object.assign(settings, layered.settings);
  return layered.problems.map(({ describe }) => message('settings.ignored', { problem: describe((name) => name) }));
}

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
