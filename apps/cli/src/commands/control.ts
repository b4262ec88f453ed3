import { InputError } from '@zamer/domain';
import { progressOf } from '@zamer/fleet';
import {
  cancelRun,
  getRun,
  isUnfinished,
  listRuns,
  listWorkers,
  pauseRun,
  reopenRun,
  resumeRun,
  type Run,
} from '@zamer/store';

import { readEnvironment } from '../environment.ts';
import { prepare, type WaitingFlags, workUntilDone } from '../foreground/index.ts';
import { inSession, type Session, withSession } from '../session.ts';
import { clock, count, print, printJson, say, table } from '../terminal.ts';

interface Flags extends WaitingFlags {
  run?: string;
  wait?: boolean;
}

export function runsTable(runs: Run[]): string {
  return table(
    ['Run', 'Kind', 'Name', 'Started', 'Status', 'Articulums', 'Finished', 'Failed'],
    runs.map((run) => [
      run.id,
      run.kind,
      run.name,
      clock(run.createdAt),
      run.status,
      run.total,
      run.finished,
      run.states.FAILED + run.cards.error,
    ]),
  );
}

export function runs(flags: { json?: boolean }): Promise<void> {
  return withSession(async ({ db }) => {
    const all = await listRuns(db);
    if (flags.json) printJson(all.map(progressOf));
    else print(all.length > 0 ? runsTable(all) : 'There is no run yet. Start one with `zamer run LIST`.');
  });
}

async function unfinished({ db }: Session, id: string | undefined, verb: string): Promise<Run> {
  const run = await getRun(db, id);
  if (isUnfinished(run)) return run;
  const other = (await listRuns(db)).find(isUnfinished);
  const advice = other ? `Run ${other.id} is ${other.status}: try \`zamer ${verb} ${other.id}\`.` : 'See `zamer runs`.';
  throw new InputError(`Run ${run.id} is ${run.status}, so there is nothing to ${verb}. ${advice}`);
}

export function pause(id: string | undefined, flags: Flags): Promise<void> {
  return withSession(async (session) => {
    const run = await unfinished(session, id ?? flags.run, 'pause');
    await pauseRun(session.db, run.id, 'operator');
    print(`Run ${run.id} is paused. Pages in flight will finish. \`zamer resume ${run.id}\` lifts the pause.`);
  });
}

export function cancel(id: string | undefined, flags: Flags): Promise<void> {
  return withSession(async (session) => {
    const run = await unfinished(session, id ?? flags.run, 'cancel');
    await cancelRun(session.db, run.id);
    print(`Run ${run.id} is cancelled. \`zamer report --run ${run.id}\` gives what it has.`);
  });
}

/** Makes a run's work due again, and either does it here or leaves it to the fleet. */
async function reactivate(flags: Flags, change: (session: Session) => Promise<Run | null>): Promise<number | void> {
  return inSession(await prepare(flags), async (session) => {
    const run = await change(session);
    if (!run) return undefined;
    if (flags.wait || flags.out || flags.dashboard) return workUntilDone(session, { runId: run.id }, flags);
    if ((await listWorkers(session.db)).length === 0)
      say(`No worker is running. \`zamer resume ${run.id} --wait\` does the work here.`);
    return undefined;
  });
}

export function resume(id: string | undefined, flags: Flags): Promise<number | void> {
  return reactivate(flags, async (session) => {
    const run = await unfinished(session, id ?? flags.run, 'resume');
    const budget = (await readEnvironment()).AI_TOKEN_BUDGET ? session.settings.AI_TOKEN_BUDGET : run.tokenBudget;
    if (run.pauseReason === 'budget' && budget > 0 && budget <= run.tokens) {
      throw new InputError(
        `Run ${run.id} has spent ${count(run.tokens, 'token')}. Set AI_TOKEN_BUDGET above that, or to 0 for no limit.`,
      );
    }
    await resumeRun(session.db, run.id, budget);
    print(`Run ${run.id} is resumed.`);
    return run;
  });
}

export function retry(id: string | undefined, flags: Flags): Promise<number | void> {
  return reactivate(flags, async ({ db }) => {
    const run = await getRun(db, id ?? flags.run);
    if (run.status === 'cancelled')
      throw new InputError(`Run ${run.id} was cancelled. Start a new one with \`zamer run LIST\`.`);
    const { articulums, cards } = await reopenRun(db, run.id);
    print(`Run ${run.id}: reopened ${count(articulums, 'articulum')} and ${count(cards, 'card')}.`);
    if (run.pauseReason && !flags.wait) say(`The run is paused. \`zamer resume ${run.id}\` lifts the pause.`);
    return articulums + cards > 0 || isUnfinished(run) ? run : null;
  });
}
