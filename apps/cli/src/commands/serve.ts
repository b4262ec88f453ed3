import { connectQueues, createLog, type Monitor, type Patience, startFleet, startMonitor } from '@zamer/fleet';
import { checkSchema } from '@zamer/store';

import { loadRunSettings, loadSettings } from '../environment.ts';
import { loadRoles, type RoleChoice } from '../roles.ts';
import { inSession, type Session, withSession } from '../session.ts';
import { stopSignal, untilAborted } from '../signals.ts';
import { count, print } from '../terminal.ts';

/** A process that stands until it is told to stop, and may start before its services. */
async function stand(serve: (session: Session, patience: Patience, monitor: Monitor) => Promise<void>): Promise<void> {
  const settings = await loadSettings();
  const patience = { log: createLog(settings.LOG_LEVEL), signal: stopSignal() };
  const monitor = await startMonitor(settings);
  try {
    await inSession(settings, (session) => serve(session, patience, monitor), patience);
  } catch (error) {
    if (error !== patience.signal.reason) throw error;
  } finally {
    monitor.close();
  }
  patience.log.info({}, 'stopped');
}

export function worker(choice: RoleChoice): Promise<void> {
  return stand(async (session, standing, monitor) => {
    const fleet = await startFleet({
      ...session,
      log: standing.log,
      roles: await loadRoles(choice),
      monitor,
      standing,
    });
    await Promise.race([untilAborted(standing.signal), fleet.broken]).finally(() => fleet.stop());
  });
}

export function dashboard(): Promise<void> {
  return stand(async ({ db, settings, redisUrl }, patience, monitor) => {
    const { startDashboard } = await import('@zamer/dashboard');
    const link = await connectQueues(db, redisUrl, patience);
    try {
      const runSettings = () => loadRunSettings(settings);
      const served = await startDashboard({ settings, db, queues: link.queues, log: patience.log, runSettings });
      monitor.setReadiness(() => Promise.all([checkSchema(db), link.ping()]));
      print(`Dashboard: ${served.url}`);
      await untilAborted(patience.signal);
      await served.close();
    } finally {
      await link.close();
    }
  });
}

export function migrate(): Promise<void> {
  return withSession(({ applied }) => {
    print(
      applied.length > 0
        ? `Applied ${count(applied.length, 'migration')}: ${applied.join(', ')}.`
        : 'The database is up to date.',
    );
    return Promise.resolve();
  });
}
