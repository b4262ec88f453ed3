import {
  durationOf,
  failuresOf,
  type FleetStatus,
  type PoolStatus,
  recipientsOf,
  recipientText,
  type RunProgress,
} from '@zamer/domain';
import { readStatus } from '@zamer/fleet';
import { message, type Text } from '@zamer/messages';
import { readWatchStatus } from '@zamer/operations';
import { findRun, getRun, listUnfinishedRuns, readRecipients } from '@zamer/store';

import { withSession } from '../session.ts';
import { figure, holdText, print, printJson, words } from '../terminal.ts';
import { recipientJson } from './alerts.ts';

const line = (name: string, text: Text) =>
  print(`${words(message('status.label', { line: name })).padEnd(14)}${words(text)}`);

const list = (texts: Text[]) => texts.map(words).join(', ') || words(message('status.none'));

/** The counts that are not zero. */
const counts = (code: `status.${'parts' | 'cards' | 'exits' | 'workers'}`, named: Record<string, number>) =>
  list(Object.entries(named).flatMap(([name, n]) => (n > 0 ? message(code, { name, n }) : [])));

const stateOf = (run: RunProgress) =>
  message('status.state', { status: run.status === 'finished' && failuresOf(run) > 0 ? 'with_failures' : run.status });

function printRun(run: NonNullable<FleetStatus['run']>): void {
  const { id, name, finished, total } = run;
  const kind = message('status.kind', { kind: run.kind });
  const head = message('status.run', { run: id, kind, name, status: stateOf(run), finished, total });
  print(list(run.secondsLeft ? [head, message('progress.left', { time: durationOf(run.secondsLeft) })] : [head]));
  line('parts', counts('status.parts', run.states));
  line('cards', counts('status.cards', run.cards));
  if (failuresOf(run) > 0 && run.status !== 'cancelled')
    line('failed', message('status.failures', { n: failuresOf(run), run: id }));
  if (run.tokens > 0) line('llm', message('status.tokens', { n: run.tokens, budget: run.tokenBudget }));
}

function poolText({ direct, total, available, live, onTrial, unchecked, quarantined, disabled }: PoolStatus): Text {
  if (direct) return message(disabled > 0 ? 'status.none' : 'status.direct');
  const states = {
    live: live - onTrial,
    onTrial,
    unchecked,
    dead: available - live - unchecked,
    quarantined,
    disabled,
  };
  return `${figure(total)}: ${counts('status.exits', states)}`;
}

function printStatus({ run, pace, pool, workers, holds }: FleetStatus): void {
  if (run) printRun(run);
  else print(message('status.no_run'));
  const limit = pace.limit === null ? 'none' : figure(Math.round(pace.limit));
  line('pace', message('status.pace', { n: Math.round(pace.observed), limit, slowed: String(pace.throttled) }));
  line('proxies', poolText(pool));
  const roles: Record<string, number> = {};
  for (const { role } of workers) roles[role] = (roles[role] ?? 0) + 1;
  line('workers', counts('status.workers', roles));
  for (const hold of holds) line(hold.needsPerson ? 'person' : 'waiting', holdText(hold));
}

export function status(id: string | undefined, flags: { run?: string; json?: boolean }): Promise<void> {
  return withSession(async (session) => {
    const { db } = session;
    const wanted = id ?? flags.run;
    const run = await (wanted === undefined ? findRun(db) : getRun(db, wanted));
    const standing = await readStatus(session, run);
    const recipients = await readRecipients(db, recipientsOf(session.settings));
    const { allowance, spentToday, parts, fresh } = await readWatchStatus(session);
    const watch = { allowance, spentToday, parts, fresh };
    if (flags.json) return printJson({ ...standing, watch, alerts: recipients.map(recipientJson) });
    printStatus(standing);
    if (allowance > 0) line('watch', message('watch.status', watch));
    for (const recipient of recipients) if (recipient.state !== 'working') line('alerts', recipientText(recipient));
    const others = (await listUnfinishedRuns(db)).filter((other) => other.id !== run?.id);
    if (others.length > 0)
      line('also', list(others.map((other) => message('status.other_run', { run: other.id, status: stateOf(other) }))));
  });
}
