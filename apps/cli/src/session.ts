import type { Settings } from '@zamer/domain';
import { connectDatabase, followSavedSettings, type Patience } from '@zamer/fleet';
import type { Database } from '@zamer/store';
import pTimeout from 'p-timeout';

import { loadSettings } from './environment.ts';
import { defaultDataDir, openPrivateServices, type PrivateServices } from './services/index.ts';
import { say, words } from './terminal.ts';

/** A command's services, with the schema up to date. */
export interface Session {
  /** The environment over the saved settings. Its values follow what the dashboard saves. */
  settings: Settings;
  db: Database;
  redisUrl: string;
  /** The migrations that this command applied. */
  applied: string[];
}

function openServices(settings: Settings): Promise<PrivateServices> {
  const { DATABASE_URL: databaseUrl, REDIS_URL: redisUrl } = settings;
  if (databaseUrl && redisUrl) return Promise.resolve({ databaseUrl, redisUrl, release: () => Promise.resolve() });
  return openPrivateServices(settings.ZAMER_DATA_DIR ?? defaultDataDir());
}

export async function inSession<T>(
  settings: Settings,
  work: (session: Session) => Promise<T>,
  patience?: Patience,
): Promise<T> {
  const services = await openServices(settings);
  try {
    const { databaseUrl, redisUrl } = services;
    const { db, applied } = await connectDatabase(databaseUrl, settings.DATABASE_POOL_SIZE, patience);
    try {
      const unfollow = await followSavedSettings(db, settings, (text) =>
        patience ? patience.log.warn({}, words(text)) : say(text),
      );
      return await work({ settings, db, redisUrl, applied }).finally(unfollow);
    } finally {
      await pTimeout(db.destroy(), { milliseconds: 1000, message: false });
    }
  } finally {
    await services.release();
  }
}

/** For a command with nothing to check before its services start. */
export async function withSession<T>(work: (session: Session) => Promise<T>): Promise<T> {
  return inSession(await loadSettings(), work);
}
