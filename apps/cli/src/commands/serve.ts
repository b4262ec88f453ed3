import type { Dashboard } from '@zamer/dashboard';
import { checkDashboardAddress, type Settings } from '@zamer/domain';
import {
  connectQueues,
  createLog,
  type Logger,
  type Monitor,
  outlastingRestart,
  type Patience,
  type QueueLink,
  startCourier,
  standUntilStopped,
  untilAborted,
  workUntilStopped,
} from '@zamer/fleet';
import { message } from '@zamer/messages';
import { adoptHomeRegion } from '@zamer/operations';
import { checkSchema } from '@zamer/store';

import { announceDashboard, serveDashboard } from '../dashboard.ts';
import { loadSettings } from '../environment.ts';
import { plainLog } from '../plain-log.ts';
import { loadRoles, type RoleChoice } from '../roles.ts';
import { inSession, type Session, withSession } from '../session.ts';
import { count, print, say } from '../terminal.ts';

interface Standing {
  session: Session;
  patience: Patience;
  monitor: Monitor;
}

const jsonLog = (settings: Settings) => createLog(settings.LOG_LEVEL);

async function stand(
  logFor: (settings: Settings) => Logger,
  serve: (standing: Standing) => Promise<void>,
  check?: (settings: Settings) => void,
) {
  const settings = await loadSettings();
  check?.(settings);
  await standUntilStopped(settings, logFor(settings), (patience, monitor) =>
    inSession(settings, (session) => serve({ session, patience, monitor }), patience),
  );
}

async function work({ session, patience, monitor }: Standing, choice: RoleChoice, onReady?: () => void) {
  const roles = await loadRoles(choice);
  await workUntilStopped({ ...session, log: patience.log, roles, monitor, standing: patience }, onReady);
}

async function withDashboard(
  { session, patience, monitor }: Standing,
  meanwhile: (served: Dashboard, link: QueueLink) => Promise<void>,
) {
  const link = await connectQueues(session.db, session.redisUrl, patience, { ...session, log: patience.log });
  try {
    await outlastingRestart(patience, () => adoptHomeRegion(session));
    const served = await outlastingRestart(patience, () => serveDashboard(session, link.queues, patience.log));
    monitor.setReadiness(() => Promise.all([checkSchema(session.db), link.ping()]));
    await meanwhile(served, link).finally(() => served.close());
  } finally {
    await link.close();
  }
}

export const worker = (choice: RoleChoice) => stand(jsonLog, (standing) => work(standing, choice));

export function dashboard(): Promise<void> {
  return stand(
    jsonLog,
    (standing) =>
      withDashboard(standing, async (served, link) => {
        const { session, patience } = standing;
        // So that somebody is left to tell that the workers are gone.
        const [validation] = await loadRoles('validation');
        const courier = await startCourier({
          ...session,
          log: patience.log,
          link,
          writeWorkbook: validation?.writeWorkbook,
        });
        announceDashboard(served);
        await untilAborted(patience.signal).finally(() => courier.stop());
      }),
    checkDashboardAddress,
  );
}

/** The dashboard comes first, so that a second start ends at the busy port before it has taken any work. */
export async function start(): Promise<void> {
  await stand(
    plainLog,
    (standing) =>
      withDashboard(standing, (served) =>
        work(standing, 'all', () => {
          announceDashboard(served);
          say(message('start.running'));
        }),
      ),
    checkDashboardAddress,
  );
  say(message('start.stopped'));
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
