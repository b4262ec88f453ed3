import { durationOf, InputError, type PrunePlan, type RunPlan } from '@zamer/domain';
import { message, render, type Text } from '@zamer/messages';
import { addSchedule, asScheduled, type RunRequest, planRun, removeSchedule } from '@zamer/operations';
import { type Database, listSchedules } from '@zamer/store';

import { costOf, sayNote } from '../costs.ts';
import { loadRunSettings, loadSettings } from '../environment.ts';
import { listRequest, type RunFlags, reparseRequest } from '../requests.ts';
import { inSession, type Session, withSession } from '../session.ts';
import { clock, headers, print, printJson, say, table, words } from '../terminal.ts';

type Kind = 'run' | 'reparse' | 'prune';

interface Flags extends RunFlags {
  every: number;
  at?: Date;
  olderThan?: number;
  keep: number;
}

async function requestOf(kind: Kind, path: string | undefined, flags: Flags) {
  const given = (request: RunRequest | PrunePlan) => () => Promise.resolve(request);
  if (kind === 'reparse') return given(await reparseRequest(path, flags));
  if (kind === 'prune') {
    // Nothing is deleted unasked, so a schedule that deletes has no default age.
    if (flags.olderThan === undefined || path) throw new InputError(message('schedule.prune_needs_age'));
    return given({ subject: { kind }, olderThanMs: flags.olderThan, keep: flags.keep });
  }
  if (!path || flags.items) throw new InputError(message('schedule.run_needs_list'));
  const read = await listRequest(path, flags);
  return async (db: Database) => (await read(db)).request;
}

/** A reparse may be scheduled before anything is measured. */
async function costOfTurn(session: Session, plan: RunPlan): Promise<Text> {
  try {
    return message('cost.each_time', { cost: await costOf(session, plan) });
  } catch (error) {
    if (error instanceof InputError) return message('cost.unknown_yet');
    throw error;
  }
}

export async function add(kind: Kind, path: string | undefined, flags: Flags): Promise<void> {
  const settings = await loadSettings();
  const read = await requestOf(kind, path, flags);
  await loadRunSettings(settings);
  await inSession(settings, async (session) => {
    const request = await read(session.db);
    const plan = 'keep' in request ? request : await planRun(session, request);
    // Its first turn may find every card fresh, while each later one reads them all.
    const typical = 'keep' in plan ? null : asScheduled(plan, 0);
    const cost = typical && (await costOfTurn(session, typical));
    const { id, nextAt, notes } = await addSchedule(session.db, plan, flags.every, flags.at ?? null);
    notes.forEach(sayNote);
    const name = 'keep' in plan ? durationOf(plan.olderThanMs / 1000) : plan.name;
    print(message('schedule.added', { id, kind, name, every: durationOf(flags.every / 1000), first: clock(nextAt) }));
    if (cost) print(cost);
    if (!(await session.workers())?.length) say(message('schedule.no_worker'));
  });
}

export function list(flags: { json?: boolean }): Promise<void> {
  return withSession(async ({ db }) => {
    const schedules = await listSchedules(db);
    if (flags.json)
      return printJson(schedules.map((each) => ({ ...each, problem: each.problem && render(each.problem, 'en') })));
    if (schedules.length === 0) return print(message('schedule.none'));
    const rows = schedules.map((s) => [
      s.id,
      words(message('status.kind', { kind: s.kind })),
      words(message('run.name', { name: s.name })),
      words(durationOf(s.everyMs / 1000)),
      clock(s.nextAt),
      s.lastRunId,
    ]);
    print(table(headers('schedule', 'kind', 'name', 'every', 'next', 'last_run'), rows));
    for (const { id, problem } of schedules) if (problem) print(message('schedule.skipped', { id, problem }));
  });
}

export function remove(id: string): Promise<void> {
  return withSession(async ({ db }) => {
    await removeSchedule(db, id);
    print(message('schedule.removed', { id }));
  });
}
