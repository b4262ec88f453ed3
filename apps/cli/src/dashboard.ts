import type { Dashboard } from '@zamer/dashboard';
import type { Logger, Queues } from '@zamer/fleet';
import { message } from '@zamer/messages';

import type { Session } from './session.ts';
import { print, say } from './terminal.ts';

/** The dashboard of a session, for every command that serves one. */
export async function serveDashboard(
  session: Session,
  queues: Queues,
  log: Logger,
  keyless = false,
): Promise<Dashboard> {
  const { startDashboard } = await import('@zamer/dashboard');
  // Loaded on first use, so that a dashboard on its own does not pay for Playwright.
  async function* checkSite(articulum: string, stopping: AbortSignal) {
    yield* (await import('./site-check.ts')).siteCheck(session, log)(articulum, stopping);
  }
  return startDashboard({ ...session, queues, log, checkSite, keyless });
}

/** Under systemd the output is the journal, which other accounts may read. */
export function announceDashboard({ url, entrance }: Dashboard, tell = print): void {
  const journaled = Boolean(process.env.JOURNAL_STREAM) && !process.stdout.isTTY && entrance !== url;
  tell(message('start.dashboard', { url: journaled ? url : entrance }));
  if (journaled) say(message('access.not_in_journal'));
}
