import { durationOf } from '@zamer/domain';
import { readStatus, type RunningFleet, sleep, stopSignal } from '@zamer/fleet';
import { message } from '@zamer/messages';
import { attendRun, cancel, concludeRun, hasStandingFleet, startRun } from '@zamer/operations';
import { databaseTime, getRun, isUnfinished, type Run } from '@zamer/store';

import type { Session } from '../session.ts';
import { endLine, say } from '../terminal.ts';
import { sendOwnAlerts } from './alerts.ts';
import type { Task } from './index.ts';
import { checkWayOut, foregroundLog, startOwnFleet } from './own-fleet.ts';
import { watchRun } from './watch.ts';

const LOOK_FOR_FLEET_MS = 2000;

/**
 * Waits for a run that goes ahead of all others. A standing fleet does the work if there is one, and this process does if
 * there is none or it leaves. A check that nobody waits for any more is cancelled, or it would hold up the next run.
 */
export async function awaitUrgent(session: Session, task: Task): Promise<Run> {
  const { db, settings } = session;
  const signal = stopSignal();
  const startedAt = await databaseTime(db);
  const runId = 'runId' in task ? task.runId : (await startRun(db, task.plan, true)).runId;
  const leave = await attendRun(db, runId);
  const ended = new AbortController();
  let fleet: RunningFleet | undefined;

  async function workIfAlone(): Promise<void> {
    while (!ended.signal.aborted && (await hasStandingFleet(session))) await sleep(LOOK_FOR_FLEET_MS, ended.signal);
    if (ended.signal.aborted) return;
    fleet = await startOwnFleet(session, foregroundLog(settings), runId);
    await checkWayOut(session, await getRun(db, runId), signal);
  }

  const working = workIfAlone();
  working.catch(() => undefined);
  try {
    if (!(await hasStandingFleet(session))) await working;
    const seconds = (await readStatus(session, await getRun(db, runId))).run?.secondsLeft;
    say(
      seconds
        ? message('check.takes', { run: runId, time: durationOf(seconds) })
        : message('check.started', { run: runId }),
    );
    const broken = working.then(() => fleet?.broken ?? new Promise<never>(() => {}));
    const run = await Promise.race([watchRun(session, runId, startedAt, signal), broken]);
    await concludeRun(db, runId);
    return run;
  } catch (error) {
    if ('plan' in task && isUnfinished(await getRun(db, runId))) await cancel(db, runId);
    throw error;
  } finally {
    endLine();
    ended.abort();
    await Promise.allSettled([working, leave()]);
    if (fleet) await sendOwnAlerts(session, signal);
    await fleet?.stop();
  }
}
