import type { Dashboard } from '@zamer/dashboard';
import type { Logger, Queues } from '@zamer/fleet';

import type { Session } from './session.ts';

/** The dashboard of a session, for every command that serves one. */
export async function serveDashboard(session: Session, queues: Queues, log: Logger): Promise<Dashboard> {
  const { startDashboard } = await import('@zamer/dashboard');
  // Loaded on first use, so that a dashboard on its own does not pay for Playwright.
  async function* checkSite(articulum: string, stopping: AbortSignal) {
    yield* (await import('./site-check.ts')).siteCheck(session, log)(articulum, stopping);
  }
  return startDashboard({ ...session, queues, log, checkSite });
}
