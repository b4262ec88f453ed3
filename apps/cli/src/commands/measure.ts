import { InputError } from '@zamer/domain';
import { createRun, getRun, listRuns, missingFromRun, type Run, type RunPlan } from '@zamer/store';

import { prepare, type WaitingFlags, workUntilDone } from '../foreground/index.ts';
import { inSession, type Session } from '../session.ts';
import { fullSubject, loadList, planOf, reparseSubject } from '../subjects.ts';
import { count, print, say } from '../terminal.ts';

interface Flags extends WaitingFlags {
  column?: string;
  items?: string;
  run?: string;
  wait?: boolean;
}

export async function run(path: string, flags: Flags): Promise<number> {
  const settings = await prepare(flags, path);
  const plan = await planOf(fullSubject(path, await loadList(path, flags)), settings);
  return inSession(settings, (session) => workUntilDone(session, { plan }, flags));
}

async function start(session: Session, plan: RunPlan, flags: Flags): Promise<number | void> {
  async function onCreated(runId: string): Promise<void> {
    if (plan.subject.kind !== 'reparse' || !plan.subject.articulums) return;
    const missing = await missingFromRun(session.db, runId, plan.subject.articulums);
    if (missing.length === 0) return;
    const some = missing.slice(0, 5).join(', ') + (missing.length > 5 ? ', …' : '');
    say(`Left out ${count(missing.length, 'number')} never measured (${some}). \`zamer run\` searches for them.`);
  }
  if (flags.wait !== false) return workUntilDone(session, { plan, onCreated }, flags);
  if (flags.out)
    throw new InputError('--out needs the command to wait. Leave out --no-wait, or run `zamer report` later.');
  const runId = await createRun(session.db, plan, false);
  await onCreated(runId);
  print(`Started run ${runId}.`);
}

export async function reparse(path: string | undefined, flags: Flags): Promise<number | void> {
  const settings = await prepare(flags, path, flags.items);
  const plan = await planOf(await reparseSubject(path, flags), settings);
  return inSession(settings, (session) => start(session, plan, flags));
}

async function sourceOf({ db }: Session, id: string | undefined): Promise<Run> {
  // The latest finished run with a list of its own, so that repeating an interrupted refilter names the same source and resumes.
  const latest =
    id === undefined
      ? (await listRuns(db)).find((run) => run.status === 'finished' && run.kind !== 'reparse')
      : undefined;
  const source = latest ?? (await getRun(db, id));
  if (source.status === 'finished') return source;
  throw new InputError(
    `Run ${source.id} is ${source.status}, and only a finished run can be judged again. See \`zamer runs\`.`,
  );
}

export async function refilter(flags: Flags): Promise<number | void> {
  const settings = await prepare(flags);
  return inSession(settings, async (session) => {
    const source = await sourceOf(session, flags.run);
    const plan = await planOf({ name: source.name, subject: { kind: 'refilter', sourceRunId: source.id } }, settings);
    // The searches are the source's, so their settings and their site are too.
    const { search, baseUrl } = source.settings;
    return start(session, { ...plan, settings: { ...plan.settings, search, baseUrl } }, flags);
  });
}
