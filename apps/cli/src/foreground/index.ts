import { existsSync, statSync } from 'node:fs';

import { failuresOf, InputError, type RunPlan, type Settings } from '@zamer/domain';
import { checkReportPath } from '@zamer/files';
import { isPooled, stopSignal, untilAborted } from '@zamer/fleet';
import { type Language, message } from '@zamer/messages';
import {
  attendRun,
  concludeRun,
  findResumable,
  resumeOrStart,
  type Started,
  startRun,
  takeUp,
} from '@zamer/operations';
import { databaseTime, getRun, listUnfinishedRuns, readPool } from '@zamer/store';

import { saveRunReport } from '../commands/report.ts';
import { sayNote, saySaving } from '../costs.ts';
import { announceDashboard, serveDashboard } from '../dashboard.ts';
import { loadRunSettings, loadSettings } from '../environment.ts';
import { EXIT } from '../exit-status.ts';
import type { Session } from '../session.ts';
import { endLine, say } from '../terminal.ts';
import { sendOwnAlerts } from './alerts.ts';
import { forecast } from './forecast.ts';
import { checkWayOut, foregroundLog, startOwnFleet } from './own-fleet.ts';
import { printResults } from './results.ts';
import { watchRun } from './watch.ts';

export interface WaitingFlags {
  out?: string;
  lang: Language;
  dashboard?: boolean;
  proxies?: string;
  fresh?: boolean;
}

/** A run to go on with, or a plan for one. */
export type Task = { runId: string } | { plan: RunPlan };

function isSameFile(one: string, other: string): boolean {
  const [a, b] = [one, other].map((path) => (existsSync(path) ? statSync(path) : null));
  return Boolean(a && b && a.dev === b.dev && a.ino === b.ino);
}

/** Settings for a command that will wait for a run. A bad `--out` or vocabulary is refused now, not after days of work. */
export async function prepare({ out, ...flags }: WaitingFlags, ...inputs: (string | undefined)[]): Promise<Settings> {
  if (out) await checkReportPath(out);
  if (out && [...inputs, flags.proxies].some((input) => input && isSameFile(input, out)))
    throw new InputError(message('runs.out_overwrites', { file: out }));
  const settings = await loadSettings(flags);
  if (inputs.length > 0) await loadRunSettings(settings);
  return settings;
}

/** The run that the task will resume, if any. It says why another is not resumed, and what reuse would save. */
async function lookAhead(session: Session, task: Task, fresh: boolean): Promise<string | undefined> {
  if ('runId' in task) return task.runId;
  const { same, whyNot } = fresh ? {} : await findResumable(session.db, task.plan);
  if (whyNot) say(whyNot);
  if (!same && !task.plan.settings.demo) await saySaving(session, task.plan);
  return same?.id;
}

async function openRun({ db }: Session, task: Task, fresh: boolean): Promise<Started> {
  if ('plan' in task) return fresh ? startRun(db, task.plan, true) : resumeOrStart(db, task.plan);
  await takeUp(db, task.runId);
  return { runId: task.runId, notes: [], resumed: true };
}

async function conclude({ db }: Session, runId: string, flags: WaitingFlags): Promise<number> {
  const run = await getRun(db, runId);
  await printResults(db, run);
  if (flags.out) await saveRunReport(db, run, flags.out, { lang: flags.lang });
  else if (!run.settings.demo) say(message('runs.full_report'));
  await concludeRun(db, runId);
  if (failuresOf(run) === 0) return EXIT.done;
  say(message('runs.some_failed', { run: run.id }));
  return EXIT.someFailed;
}

/** Does a run's work in this process, and reports on it. Returns the exit status. */
export async function workUntilDone(session: Session, task: Task, flags: WaitingFlags): Promise<number> {
  const { db, settings } = session;
  const { fresh = false } = flags;
  const signal = stopSignal();
  const log = foregroundLog(settings);
  const startedAt = await databaseTime(db);
  const fleet = await startOwnFleet(session, log, await lookAhead(session, task, fresh));
  const closers = [() => fleet.stop()];
  try {
    const isDemo = 'plan' in task && task.plan.settings.demo;
    const dashboard = flags.dashboard ? await serveDashboard(session, fleet.link.queues, log, isDemo) : null;
    if (dashboard) {
      closers.push(() => dashboard.close());
      announceDashboard(dashboard, say);
    }
    const { runId, notes, resumed } = await openRun(session, task, fresh);
    closers.push(await attendRun(db, runId));
    notes.forEach(sayNote);
    const run = await getRun(db, runId);
    say(forecast(run, await listUnfinishedRuns(db), settings, await readPool(db, isPooled(settings)), resumed));
    await checkWayOut(session, run, signal);
    fleet.admit();

    await Promise.race([watchRun(session, runId, startedAt, signal), fleet.broken]);
    const status = await conclude(session, runId, flags);
    if (dashboard && process.stdin.isTTY) {
      say(message('runs.dashboard_stays', { url: dashboard.entrance }));
      await untilAborted(signal);
    }
    return status;
  } finally {
    endLine();
    await sendOwnAlerts(session, signal);
    await Promise.allSettled(closers.map((close) => close()));
  }
}
