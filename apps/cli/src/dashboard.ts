import type { Dashboard } from '@zamer/dashboard';
import type { Logger, Queues } from '@zamer/fleet';

import type { Session } from './session.ts';

/** The dashboard of a session, for every command that serves one. */
export async function serveDashboard(
  { db, settings, runSettings, workers }: Session,
  queues: Queues,
  log: Logger,
): Promise<Dashboard> {
  const { startDashboard } = await import('@zamer/dashboard');
  return startDashboard({ settings, db, queues, log, runSettings, workers });
}
