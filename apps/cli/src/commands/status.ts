import { type FleetStatus, formatDuration, STATES } from '@zamer/domain';
import { readStatus } from '@zamer/fleet';
import { findRun, getRun, isUnfinished, listRuns } from '@zamer/store';

import { withSession } from '../session.ts';
import { count, figure, holdText, print, printJson } from '../terminal.ts';

const line = (label: string, text: string) => print(`${label.padEnd(11)}${text}`);

/** The counts that are not zero. */
const counts = (named: [string, number][]) =>
  named.flatMap(([name, n]) => (n > 0 ? `${figure(n)} ${name}` : [])).join(', ') || 'none';

function printRun(run: NonNullable<FleetStatus['run']>): void {
  const left = run.secondsLeft ? `, about ${formatDuration(run.secondsLeft)} left` : '';
  print(
    `Run ${run.id} (${run.kind}, ${run.name}) is ${run.status}: ${figure(run.finished)} of ${figure(run.total)} finished${left}`,
  );
  line('Articulums', counts(STATES.map((state) => [state, run.states[state]])));
  const { pending, success, unavailable, error } = run.cards;
  line('Cards', counts(Object.entries({ pending, read: success, removed: unavailable, failed: error })));
  if (run.tokens > 0)
    line('LLM', count(run.tokens, 'token') + (run.tokenBudget > 0 ? ` of ${figure(run.tokenBudget)}` : ''));
}

function printStatus({ run, pace, pool, workers, holds }: FleetStatus): void {
  if (run) printRun(run);
  else print('There is no run yet. Start one with `zamer run LIST`.');
  const limit = pace.limit === null ? 'no limit' : `limit ${figure(Math.round(pace.limit))}`;
  line(
    'Pace',
    `${figure(Math.round(pace.observed))} requests a minute, ${limit}${pace.throttled ? ', slowed by the site' : ''}`,
  );
  const { live, unchecked, quarantined, disabled } = pool;
  line(
    'Proxies',
    pool.direct
      ? 'none; the direct connection is used'
      : `${figure(pool.total)}: ${counts(Object.entries({ live, unchecked, quarantined, disabled }))}`,
  );
  const roles = [...new Set(workers.map(({ role }) => role))];
  line('Workers', counts(roles.map((role) => [role, workers.filter((worker) => worker.role === role).length])));
  for (const hold of holds) line('Waiting', holdText(hold));
}

export function status(id: string | undefined, flags: { run?: string; json?: boolean }): Promise<void> {
  return withSession(async ({ db, settings }) => {
    const wanted = id ?? flags.run;
    const run = await (wanted === undefined ? findRun(db) : getRun(db, wanted));
    const standing = await readStatus(db, settings, run);
    if (flags.json) return printJson(standing);
    printStatus(standing);
    const others = (await listRuns(db)).filter((other) => other.id !== run?.id && isUnfinished(other));
    if (others.length > 0) line('Also', others.map((other) => `run ${other.id} is ${other.status}`).join(', '));
  });
}
