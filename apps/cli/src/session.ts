import { type Log, OperatorError, type Settings } from '@zamer/domain';
import {
  closeDatabase,
  connectDatabase,
  followSavedSettings,
  type Patience,
  warnOnce,
  workersOnDemand,
} from '@zamer/fleet';
import type { Context } from '@zamer/operations';
import { type Database, databaseFailure } from '@zamer/store';

import { loadRunSettings, loadSettings } from './environment.ts';
import { defaultDataDir, openPrivateServices, type PrivateServices } from './services/index.ts';
import { TERMINAL_LOG } from './terminal.ts';

/** A command's services, with the schema up to date. */
export interface Session extends Context {
  /** The environment over the saved settings. Its values follow what the dashboard saves. */
  settings: Settings;
  redisUrl: string;
  /** The migrations that this command applied. */
  applied: string[];
}

function openServices(settings: Settings, log: Log): Promise<PrivateServices> {
  const { DATABASE_URL: databaseUrl, REDIS_URL: redisUrl } = settings;
  if (databaseUrl && redisUrl)
    return Promise.resolve({ databaseUrl, redisUrl, lost: new Promise(() => {}), release: () => Promise.resolve() });
  return openPrivateServices(settings.ZAMER_DATA_DIR ?? defaultDataDir(), (text) => warnOnce(log, text));
}

function explained(error: unknown): unknown {
  const failure = databaseFailure(error);
  return failure ? new OperatorError(failure.text, { cause: error }) : error;
}

export async function inSession<T>(
  settings: Settings,
  work: (session: Session) => Promise<T>,
  patience?: Patience,
): Promise<T> {
  const log = patience?.log ?? TERMINAL_LOG;
  const services = await openServices(settings, log);
  try {
    const { databaseUrl, redisUrl } = services;
    const { db, applied } = await connectDatabase(databaseUrl, settings.DATABASE_POOL_SIZE, patience, {
      settings,
      log,
    });
    const { workers, close } = workersOnDemand(db, redisUrl, { settings, log });
    try {
      const session = { settings, db, redisUrl, applied, workers, runSettings: () => loadRunSettings(settings) };
      const unfollow = await followSavedSettings(db, settings, (text) => warnOnce(log, text), patience);
      return await Promise.race([work(session), services.lost]).finally(unfollow);
    } finally {
      await close();
      await closeDatabase(db);
    }
  } catch (error) {
    throw explained(error);
  } finally {
    await services.release();
  }
}

/** For a command with nothing to check before its services start. */
export async function withSession<T>(work: (session: Session) => Promise<T>): Promise<T> {
  return inSession(await loadSettings(), work);
}

/** For a restore, which must be able to tell that every other connection is another process's. */
export async function withOneConnection<T>(settings: Settings, work: (db: Database) => Promise<T>): Promise<T> {
  const services = await openServices(settings, TERMINAL_LOG);
  try {
    const { db } = await connectDatabase(services.databaseUrl, 1, undefined, { settings, log: TERMINAL_LOG });
    return await Promise.race([work(db), services.lost]).finally(() => closeDatabase(db));
  } catch (error) {
    throw explained(error);
  } finally {
    await services.release();
  }
}
