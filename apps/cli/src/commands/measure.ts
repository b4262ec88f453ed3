import { InputError, type RunPlan } from '@zamer/domain';
import { message } from '@zamer/messages';
import { planRefilter, planRun, startRun } from '@zamer/operations';

import { costOf, sayNote } from '../costs.ts';
import { prepare, type WaitingFlags, workUntilDone } from '../foreground/index.ts';
import { listRequest, optionsOf, type RunFlags, reparseRequest } from '../requests.ts';
import { inSession, type Session } from '../session.ts';
import { print, say } from '../terminal.ts';

interface Flags extends WaitingFlags, RunFlags {
  run?: string;
  wait?: boolean;
}

export async function run(path: string, flags: Flags): Promise<number> {
  const settings = await prepare(flags, path);
  const read = await listRequest(path, flags);
  return inSession(settings, async (session) => {
    const { request } = await read(session.db);
    return workUntilDone(session, { plan: await planRun(session, request) }, flags);
  });
}

async function start(session: Session, plan: RunPlan, flags: Flags): Promise<number | void> {
  if (flags.wait === false && flags.out) throw new InputError(message('runs.out_needs_waiting'));
  if (plan.subject.kind === 'reparse') say(message('cost.of_reparse', { cost: await costOf(session, plan) }));
  if (flags.wait !== false) return workUntilDone(session, { plan }, flags);
  const { runId, notes } = await startRun(session.db, plan);
  notes.forEach(sayNote);
  print(message('runs.started', { run: runId }));
}

export async function reparse(path: string | undefined, flags: Flags): Promise<number | void> {
  const settings = await prepare(flags, path, flags.items);
  const order = await reparseRequest(path, flags);
  return inSession(settings, async (session) => start(session, await planRun(session, order), flags));
}

export async function refilter(flags: Flags): Promise<number | void> {
  return inSession(await prepare(flags), async (session) =>
    start(session, await planRefilter(session, flags.run, optionsOf(flags)), flags),
  );
}
