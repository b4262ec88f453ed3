/** A process that stands until it is told to stop, and may start before its services. */
import { InputError, messageOf, OperatorError, parseSettings, type Settings } from '@zamer/domain';
import { message } from '@zamer/messages';

import { closeDatabase, connectDatabase, type Patience } from './connect.ts';
import type { Role } from './context.ts';
import { type FleetOptions, startFleet } from './lifecycle.ts';
import { createLog, type Logger, warnOnce } from './log.ts';
import { type Monitor, startMonitor } from './monitor.ts';
import { followSavedSettings } from './saved-settings.ts';
import { stopSignal, untilAborted } from './signals.ts';

/** Answers health checks while `serve` runs, which must end once its signal is aborted. */
export async function standUntilStopped(
  settings: Settings,
  log: Logger,
  serve: (patience: Patience, monitor: Monitor) => Promise<void>,
): Promise<void> {
  const signal = stopSignal();
  const monitor = await startMonitor(settings);
  try {
    await serve({ log, signal }, monitor);
  } catch (error) {
    if (error !== signal.reason) throw error;
  } finally {
    monitor.close();
  }
  log.info({}, 'stopped');
}

export async function workUntilStopped(options: FleetOptions & { standing: Patience }, onReady?: () => void) {
  const fleet = await startFleet(options);
  onReady?.();
  await Promise.race([untilAborted(options.standing.signal), fleet.broken]).finally(() => fleet.stop());
}

async function workAs(role: Role, settings: Settings): Promise<void> {
  const { DATABASE_URL: databaseUrl, REDIS_URL: redisUrl } = settings;
  if (!databaseUrl || !redisUrl) throw new InputError(message('worker.needs_services', { role: role.name }));
  const log = createLog(settings.LOG_LEVEL);
  await standUntilStopped(settings, log, async (standing, monitor) => {
    const { db } = await connectDatabase(databaseUrl, settings.DATABASE_POOL_SIZE, standing, { settings, log });
    try {
      const unfollow = await followSavedSettings(db, settings, (text) => warnOnce(log, text), standing);
      await workUntilStopped({ settings, db, redisUrl, log, roles: [role], monitor, standing }).finally(unfollow);
    } finally {
      await closeDatabase(db);
    }
  });
}

/** The whole of a worker app's process. Its settings come from its environment, and its exit statuses are `zamer`'s. */
export async function runWorkerApp(role: Role): Promise<never> {
  try {
    await workAs(role, parseSettings(process.env));
  } catch (error) {
    const stack = error instanceof Error && !(error instanceof OperatorError) ? error.stack : undefined;
    createLog('error').error({ stack }, messageOf(error));
    process.exitCode = error instanceof InputError ? 2 : 1;
  }
  // A connection that is still retrying must not keep the process.
  return process.exit();
}
