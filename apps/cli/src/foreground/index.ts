import { existsSync, statSync } from 'node:fs';

import { createProbe } from '@zamer/browser';
import { InputError, OPEN_REVIEW_GATE, type Settings } from '@zamer/domain';
import { checkReportPath, type Language } from '@zamer/files';
import {
  createLog,
  hostOf,
  isPooled,
  type Logger,
  type RunningFleet,
  startFleet,
  sweep,
  stopSignal,
  untilAborted,
} from '@zamer/fleet';
import {
  attendRun,
  concludeRun,
  createRun,
  databaseTime,
  getRun,
  liftOwnPauses,
  readPool,
  resumeRun,
  type RunPlan,
  updateReviewGate,
} from '@zamer/store';

import { saveRunReport } from '../commands/report.ts';
import { loadRunSettings, loadSettings } from '../environment.ts';
import { EXIT } from '../exit-status.ts';
import { loadRoles } from '../roles.ts';
import type { Session } from '../session.ts';
import { endLine, say } from '../terminal.ts';
import { forecast } from './forecast.ts';
import { printResults } from './results.ts';
import { findResumable, setOthersAside } from './resumption.ts';
import { stopped, watchRun } from './watch.ts';

export interface WaitingFlags {
  out?: string;
  lang: Language;
  dashboard?: boolean;
  proxies?: string;
  fresh?: boolean;
}

/** A run to go on with, or a plan for one. */
export type Task = { runId: string } | { plan: RunPlan; onCreated?(runId: string): Promise<void> };

function isSameFile(one: string, other: string): boolean {
  const [a, b] = [one, other].map((path) => (existsSync(path) ? statSync(path) : null));
  return Boolean(a && b && a.dev === b.dev && a.ino === b.ino);
}

/** Settings for a command that will wait for a run. A bad `--out` is refused now, not after days of work. */
export async function prepare({ out, ...flags }: WaitingFlags, ...inputs: (string | undefined)[]): Promise<Settings> {
  if (out) await checkReportPath(out);
  if (out && [...inputs, flags.proxies].some((input) => input && isSameFile(input, out))) {
    throw new InputError(`--out ${out} would overwrite the file that this command reads. Choose another name.`);
  }
  return loadSettings(flags);
}

/** Warnings as plain sentences, unless the operator asked for the whole log. */
function foregroundLog({ LOG_LEVEL: level }: Settings): Logger {
  if (level === 'debug') return createLog(level);
  return createLog(level === 'info' ? 'warn' : level, {
    write: (line) => say((JSON.parse(line) as { msg: string }).msg),
  });
}

/** A person has just typed the command, perhaps after mending something, so waits of our own making are over. */
async function startAfresh({ db, settings }: Session): Promise<void> {
  await liftOwnPauses(db, hostOf(settings));
  await updateReviewGate(db, (gate) => (gate.needsPerson ? OPEN_REVIEW_GATE : gate));
}

async function checkWayOut(session: Session, signal: AbortSignal, searching: boolean): Promise<void> {
  const { db, settings } = session;
  const pool = await readPool(db, isPooled(settings));
  if (pool.direct && searching) {
    const result = await createProbe(settings)(null, signal);
    if (result.kind === 'open' || signal.aborted) return;
    throw stopped(
      `Cannot reach the site at ${settings.AVITO_BASE_URL} (${result.detail.split(': ').at(-1)}). Check the network and AVITO_BASE_URL`,
    );
  }
  // Proxies that were all silent last time may have been mended since.
  if (!pool.direct && pool.live + pool.unchecked === 0) await sweep(session, createProbe(settings), signal);
}

async function serveDashboard({ db, settings }: Session, fleet: RunningFleet, log: Logger) {
  const { startDashboard } = await import('@zamer/dashboard');
  const dashboard = await startDashboard({
    settings,
    db,
    log,
    queues: fleet.link.queues,
    runSettings: () => loadRunSettings(settings),
  });
  say(`Dashboard: ${dashboard.url}`);
  return dashboard;
}

async function openRun({ db }: Session, task: Task, resumedId: string | undefined): Promise<string> {
  if ('runId' in task) {
    await resumeRun(db, task.runId);
    return task.runId;
  }
  if (resumedId) {
    await resumeRun(db, resumedId, task.plan.tokenBudget);
    return resumedId;
  }
  const runId = await createRun(db, task.plan, true);
  await task.onCreated?.(runId);
  return runId;
}

async function conclude({ db }: Session, runId: string, flags: WaitingFlags): Promise<number> {
  const run = await getRun(db, runId);
  await printResults(db, run);
  if (flags.out) await saveRunReport(db, run, flags.out, { lang: flags.lang });
  else if (!run.settings.demo) say('`zamer report --out report.xlsx` writes the full report.');
  await concludeRun(db, runId);
  if (run.states.FAILED + run.cards.error === 0) return EXIT.done;
  say(`Some work failed. \`zamer retry ${run.id} --wait\` tries it again.`);
  return EXIT.someFailed;
}

/** Does a run's work in this process, and reports on it. Returns the exit status. */
export async function workUntilDone(session: Session, task: Task, flags: WaitingFlags): Promise<number> {
  const { db, settings } = session;
  const signal = stopSignal();
  const log = foregroundLog(settings);
  const startedAt = await databaseTime(db);
  const resumedId = 'runId' in task ? task.runId : (await findResumable(db, task.plan, flags.fresh ?? false))?.id;
  await setOthersAside(db, resumedId);
  await startAfresh(session);

  const fleet = await startFleet({ ...session, log, roles: await loadRoles('all') });
  const closers = [() => fleet.stop()];
  try {
    const dashboard = flags.dashboard ? await serveDashboard(session, fleet, log) : null;
    if (dashboard) closers.push(() => dashboard.close());
    const runId = await openRun(session, task, resumedId);
    closers.push(await attendRun(db, runId));
    const run = await getRun(db, runId);
    say(forecast(run, settings, await readPool(db, isPooled(settings)), resumedId !== undefined));
    await checkWayOut(session, signal, run.kind === 'full' && run.states.NEW + run.states.CATALOG_PARSING > 0);
    fleet.admit();

    await Promise.race([watchRun(session, runId, startedAt, signal), fleet.broken]);
    const status = await conclude(session, runId, flags);
    if (dashboard && process.stdin.isTTY) {
      say(`The dashboard stays at ${dashboard.url} until you press Ctrl-C.`);
      await untilAborted(signal);
    }
    return status;
  } finally {
    endLine();
    await Promise.allSettled(closers.map((close) => close()));
  }
}
