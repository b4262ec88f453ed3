import { type FleetStatus, durationOf, type Hold, OperatorError } from '@zamer/domain';
import { readStatus, sleep, warnOnce } from '@zamer/fleet';
import { message, type Text } from '@zamer/messages';
import { recordEnd, takeUp } from '@zamer/operations';
import { databaseFailure, getRun, loadedSince, type Run } from '@zamer/store';
import pTimeout from 'p-timeout';

import type { Session } from '../session.ts';
import { TERMINAL_LOG, words } from '../terminal.ts';
import { createProgress } from './progress.ts';
import { StallClock } from './stall.ts';

const POLL_MS = 400;
/** A look that takes longer goes on, but is no longer waited for in silence. */
const LOOK_MS = 4000;

export function stopped(why: Text): OperatorError {
  return new OperatorError(message('watch.stopped', { why: typeof why === 'string' ? why.replace(/\.$/, '') : why }));
}

/** A person can end these while the command runs: a captcha is answered in the dashboard. */
const MENDED_MEANWHILE = new Set<Hold['reason']>(['exits_resting', 'blocked', 'no_workers']);

/** These may be a moment's gap, as between removing the old proxies and adding the new. */
const CUT_OFF = new Set<Hold['reason']>(['unreachable', 'no_usable_proxy', 'direct_not_agreed']);

function bears(hold: Hold, run: Run): boolean {
  if (MENDED_MEANWHILE.has(hold.reason)) return false;
  return (
    hold.reason === 'review' || hold.reason === 'token_budget' || run.states.CATALOG_PARSING + run.cards.pending > 0
  );
}

/** The hold that waiting will not end. Trouble reaching the site counts only if it has never been reached. */
async function deadEnd(
  run: Run,
  { holds }: FleetStatus,
  wasReached: () => Promise<boolean>,
): Promise<Hold | undefined> {
  const bearing = holds.filter((hold) => bears(hold, run));
  const cutOff = bearing.find(({ reason }) => CUT_OFF.has(reason));
  return (
    bearing.find((hold) => hold.needsPerson && hold.reason !== 'direct_not_agreed') ??
    (cutOff && !(await wasReached()) ? cutOff : undefined)
  );
}

/** Shows progress until the run finishes, and throws if it cannot. */
export async function watchRun(session: Session, runId: string, startedAt: Date, signal: AbortSignal): Promise<Run> {
  const { db, settings } = session;
  const show = createProgress();
  const patienceMs = settings.GIVE_UP_AFTER_MINUTES * 60_000 || Infinity;
  const stall = new StallClock();
  let mark: string | undefined;
  let hasMoved = false;
  let obstacle: Text | undefined;
  // The stored times alone would not do: the clock may have been set back since the start.
  const wasReached = async () => hasMoved || loadedSince(db, startedAt);

  async function look(): Promise<Run | null> {
    const run = await getRun(db, runId);
    // Its mark of attendance went with a restart of PostgreSQL, and another command took it for abandoned.
    if (run.pauseReason === 'set_aside') await takeUp(db, runId);
    const status = await readStatus(session, run);
    if (run.status === 'cancelled') throw new OperatorError(message('watch.cancelled', { run: run.id }));
    const end = run.status === 'finished' ? undefined : await deadEnd(run, status, wasReached);
    if (end)
      throw stopped(
        message(end.reason === 'unreachable' ? 'watch.unreachable' : 'watch.held', {
          hold: words(end.text).replace(/\.$/, ''),
        }),
      );
    show(status);
    obstacle = status.holds[0]?.text;
    // Failures are not progress, and a pause that the operator asked for is not a stall.
    const now = [run.searchPages, run.finished - run.states.FAILED, run.cards.success, run.cards.unavailable].join();
    hasMoved ||= mark !== undefined && now !== mark;
    if (now !== mark || run.status === 'paused') stall.reset();
    mark = now;
    return run.status === 'finished' ? recordEnd(db, run.id) : null;
  }

  function waitFor(text: Text): void {
    obstacle = text;
    warnOnce(TERMINAL_LOG, text);
  }

  let looking: Promise<Run | null> | undefined;
  while (!signal.aborted) {
    looking ??= look().finally(() => (looking = undefined));
    try {
      const run = await pTimeout(looking, { milliseconds: LOOK_MS, message: false, signal });
      if (run) return run;
      if (run === undefined) waitFor(message('watch.waiting'));
    } catch (error) {
      if (error === signal.reason) break;
      const failure = databaseFailure(error);
      if (!failure) throw error;
      waitFor(failure.text);
    }
    if (stall.read() > patienceMs) {
      const time = durationOf(patienceMs / 1000);
      throw stopped(
        obstacle
          ? message('watch.stalled_by', { time, obstacle: words(obstacle).replace(/\.$/, '') })
          : message('watch.stalled', { time }),
      );
    }
    await sleep(POLL_MS, signal);
  }
  throw stopped(message('watch.interrupted'));
}
