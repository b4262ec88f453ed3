import { type FleetStatus, formatDuration, type Hold, messageOf, OperatorError } from '@zamer/domain';
import { readStatus, sleep } from '@zamer/fleet';
import { getRun, isTransient, loadedSince, resumeRun, type Run } from '@zamer/store';

import type { Session } from '../session.ts';
import { say } from '../terminal.ts';
import { createProgress } from './progress.ts';

const POLL_MS = 400;

export function stopped(why: string): OperatorError {
  return new OperatorError(`${why.replace(/\.$/, '')}. Nothing is lost: repeat the command to resume.`);
}

function bears(hold: Hold, run: Run): boolean {
  if (hold.reason === 'review') return run.settings.reviewModel !== null;
  return hold.reason === 'token_budget' || run.states.CATALOG_PARSING + run.cards.pending > 0;
}

/** The hold that waiting will not end. Trouble reaching the site counts only if it has never been reached. */
async function deadEnd({ db }: Session, run: Run, { holds }: FleetStatus, startedAt: Date): Promise<Hold | undefined> {
  const bearing = holds.filter((hold) => bears(hold, run));
  const cutOff = bearing.find(({ reason }) => reason === 'unreachable' || reason === 'no_usable_proxy');
  return (
    bearing.find((hold) => hold.needsPerson) ?? (cutOff && !(await loadedSince(db, startedAt)) ? cutOff : undefined)
  );
}

/** Shows progress until the run finishes, and throws if it cannot. */
export async function watchRun(session: Session, runId: string, startedAt: Date, signal: AbortSignal): Promise<Run> {
  const { db, settings } = session;
  const show = createProgress();
  const patienceMs = settings.GIVE_UP_AFTER_MINUTES * 60_000 || Infinity;
  let mark = '';
  let movedAt = Date.now();
  let obstacle = '';

  async function look(): Promise<Run | null> {
    const run = await getRun(db, runId);
    // Its mark of attendance went with a restart of PostgreSQL, and another command took it for abandoned.
    if (run.pauseReason === 'set_aside') await resumeRun(db, runId);
    const status = await readStatus(db, settings, run);
    if (run.status === 'cancelled')
      throw new OperatorError(`Run ${run.id} was cancelled. \`zamer report\` gives what it has.`);
    const end = run.status === 'finished' ? undefined : await deadEnd(session, run, status, startedAt);
    if (end)
      throw stopped(
        end.reason === 'unreachable'
          ? `Stopped: ${end.message}. Check the network and AVITO_BASE_URL`
          : `Stopped: ${end.message}`,
      );
    show(status);
    obstacle = status.holds[0]?.message ?? '';
    // Failures are not progress, and a pause that the operator asked for is not a stall.
    const now = [run.searchPages, run.finished - run.states.FAILED, run.cards.success, run.cards.unavailable].join();
    if (now !== mark || run.status === 'paused') movedAt = Date.now();
    mark = now;
    return run.status === 'finished' ? run : null;
  }

  while (!signal.aborted) {
    try {
      const run = await look();
      if (run) return run;
    } catch (error) {
      if (error instanceof OperatorError || !isTransient(error)) throw error;
      if (!obstacle.startsWith('PostgreSQL')) say('Waiting for PostgreSQL to come back.');
      obstacle = `PostgreSQL is not answering (${messageOf(error)})`;
    }
    if (Date.now() - movedAt > patienceMs) {
      throw stopped(
        `No progress for ${formatDuration(patienceMs / 1000)} (GIVE_UP_AFTER_MINUTES)${obstacle && `: ${obstacle}`}`,
      );
    }
    await sleep(POLL_MS, signal);
  }
  throw stopped('Interrupted');
}
