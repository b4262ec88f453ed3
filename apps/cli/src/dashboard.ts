import type { Dashboard } from '@zamer/dashboard';
import type { Logger, Queues } from '@zamer/fleet';

import { loadRunSettings } from './environment.ts';
import type { Session } from './session.ts';

/** The dashboard of a session, for every command that serves one. */
export async function serveDashboard({ db, settings }: Session, queues: Queues, log: Logger): Promise<Dashboard> {
  const { startDashboard } = await import('@zamer/dashboard');
  return startDashboard({ settings, db, queues, log, runSettings: () => loadRunSettings(settings) });
}
