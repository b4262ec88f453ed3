import { formatDuration, InputError } from '@zamer/domain';
import { addSchedule, listSchedules, listWorkers, removeSchedule } from '@zamer/store';

import { loadSettings } from '../environment.ts';
import { inSession, withSession } from '../session.ts';
import { fullSubject, loadList, type NamedSubject, planOf, reparseSubject } from '../subjects.ts';
import { clock, print, printJson, say, table } from '../terminal.ts';

interface Flags {
  every: number;
  at?: Date;
  column?: string;
  items?: string;
}

async function subjectOf(kind: string, path: string | undefined, flags: Flags): Promise<NamedSubject> {
  if (kind === 'reparse') return reparseSubject(path, flags);
  if (!path || flags.items)
    throw new InputError('A scheduled run needs a list: zamer schedule add run LIST --every 1w');
  return fullSubject(path, await loadList(path, flags));
}

export async function add(kind: string, path: string | undefined, flags: Flags): Promise<void> {
  if (flags.every < 1000) throw new InputError('--every is too short. Give a period such as 1d.');
  const settings = await loadSettings();
  const plan = await planOf(await subjectOf(kind, path, flags), settings);
  await inSession(settings, async ({ db }) => {
    const firstAt = flags.at ?? new Date();
    const id = await addSchedule(db, plan, flags.every, firstAt);
    print(
      `Schedule ${id}: a ${kind} of ${plan.name} every ${formatDuration(flags.every / 1000)}, first at ${clock(firstAt)}.`,
    );
    if ((await listWorkers(db)).length === 0)
      say('Schedules fire only while a standing worker runs. `zamer worker all` starts one.');
  });
}

export function list(flags: { json?: boolean }): Promise<void> {
  return withSession(async ({ db }) => {
    const schedules = await listSchedules(db);
    if (flags.json) return printJson(schedules);
    if (schedules.length === 0)
      return print('There is no schedule. Add one with `zamer schedule add reparse --every 1d`.');
    const rows = schedules.map((s) => [
      s.id,
      s.kind,
      s.name,
      formatDuration(s.everyMs / 1000),
      clock(s.nextAt),
      s.lastRunId,
    ]);
    print(table(['Schedule', 'Kind', 'Name', 'Every', 'Next', 'Last run'], rows));
  });
}

export function remove(id: string): Promise<void> {
  return withSession(async ({ db }) => {
    if (!(await removeSchedule(db, id)))
      throw new InputError(`There is no schedule ${id}. \`zamer schedule list\` shows them.`);
    print(`Removed schedule ${id}.`);
  });
}
