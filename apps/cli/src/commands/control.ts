import { failuresOf } from '@zamer/domain';
import { progressOf } from '@zamer/fleet';
import { message } from '@zamer/messages';
import * as operations from '@zamer/operations';
import { isUnfinished, listRuns, type Run } from '@zamer/store';

import { prepare, type WaitingFlags, workUntilDone } from '../foreground/index.ts';
import { inSession, type Session, withSession } from '../session.ts';
import { clock, headers, print, printJson, say, table, words } from '../terminal.ts';

interface Flags extends WaitingFlags {
  run?: string;
  wait?: boolean;
}

export function runsTable(runs: Run[]): string {
  return table(
    headers('run', 'kind', 'name', 'started', 'status', 'parts', 'finished', 'failed'),
    runs.map((run) => [
      run.id,
      words(message('status.kind', { kind: run.kind })),
      words(message('run.name', { name: run.name })),
      clock(run.createdAt),
      words(message('status.state', { status: run.status })),
      run.total,
      run.finished,
      failuresOf(run),
    ]),
  );
}

export function runs(flags: { json?: boolean }): Promise<void> {
  return withSession(async ({ db }) => {
    const all = await listRuns(db);
    if (flags.json) printJson(all.map(progressOf));
    else print(all.length > 0 ? runsTable(all) : message('runs.none'));
  });
}

export function pause(id: string | undefined, flags: Flags): Promise<void> {
  return withSession(async ({ db }) => {
    const run = await operations.pause(db, id ?? flags.run);
    print(message('runs.paused', { run: run.id }));
  });
}

export function cancel(id: string | undefined, flags: Flags): Promise<void> {
  return withSession(async ({ db }) => {
    const run = await operations.cancel(db, id ?? flags.run);
    print(message('runs.cancelled', { run: run.id }));
  });
}

/** Makes a run's work due again, and either does it here or leaves it to the fleet. */
async function reactivate(flags: Flags, change: (session: Session) => Promise<Run | null>): Promise<number | void> {
  return inSession(await prepare(flags), async (session) => {
    const run = await change(session);
    if (!run) return undefined;
    if (flags.wait || flags.out || flags.dashboard) return workUntilDone(session, { runId: run.id }, flags);
    if (!(await session.workers())?.length) say(message('runs.no_worker', { run: run.id }));
    return undefined;
  });
}

export function resume(id: string | undefined, flags: Flags): Promise<number | void> {
  return reactivate(flags, async (session) => {
    const run = await operations.resume(session, id ?? flags.run);
    print(message('runs.resumed', { run: run.id }));
    return run;
  });
}

export function retry(id: string | undefined, flags: Flags): Promise<number | void> {
  return reactivate(flags, async ({ db }) => {
    const { run, articulums, cards } = await operations.retry(db, id ?? flags.run);
    print(message('runs.reopened', { run: run.id, articulums, cards }));
    if (run.pauseReason && !flags.wait) say(message('runs.still_paused', { run: run.id }));
    return articulums + cards > 0 || isUnfinished(run) ? run : null;
  });
}
