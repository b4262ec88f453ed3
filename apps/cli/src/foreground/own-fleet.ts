/** Workers inside a command that waits for its run. */
import { createProbe } from '@zamer/browser';
import { awaitsConsent, type Settings } from '@zamer/domain';
import { createLog, hostOf, isPooled, type Logger, type RunningFleet, startFleet, sweep } from '@zamer/fleet';
import { message } from '@zamer/messages';
import { endOwnWaits } from '@zamer/operations';
import { readPool, type Run } from '@zamer/store';

import { loadRoles } from '../roles.ts';
import type { Session } from '../session.ts';
import { say } from '../terminal.ts';
import { setOthersAside } from './resumption.ts';
import { stopped } from './watch.ts';

/** Warnings as plain sentences, unless the operator asked for the whole log. */
export function foregroundLog({ LOG_LEVEL: level }: Settings): Logger {
  if (level === 'debug') return createLog(level);
  return createLog(level === 'info' ? 'warn' : level, {
    write: (line) => say((JSON.parse(line) as { msg: string }).msg),
  });
}

export async function startOwnFleet(
  session: Session,
  log: Logger,
  ownRunId: string | undefined,
): Promise<RunningFleet> {
  const { db, settings } = session;
  await setOthersAside(db, ownRunId);
  await endOwnWaits(db, hostOf(settings));
  return startFleet({ ...session, log, roles: await loadRoles('all') });
}

export async function checkWayOut(session: Session, run: Run, signal: AbortSignal): Promise<void> {
  const { db, settings } = session;
  const pool = await readPool(db, isPooled(settings));
  const searching =
    run.policy.searchHours !== null && run.expectedRequests > 0 && run.states.NEW + run.states.CATALOG_PARSING > 0;
  if (pool.direct && searching) {
    // Even a probe would show the site the dealer's address.
    if (awaitsConsent(pool)) throw stopped(message('exits.how_to_agree'));
    const result = await createProbe(settings)(null, signal);
    if (result.kind === 'open' || signal.aborted) return;
    throw stopped(
      message('runs.cannot_reach', { url: settings.AVITO_BASE_URL, cause: result.detail.split(': ').at(-1) ?? '' }),
    );
  }
  // Proxies that were all silent last time may have been mended since.
  if (!pool.direct && pool.live + pool.unchecked === 0) await sweep(session, createProbe(settings), signal);
}
