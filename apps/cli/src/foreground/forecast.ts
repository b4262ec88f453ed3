import { formatDuration, type FleetStatus, secondsLeft } from '@zamer/domain';
import type { Run } from '@zamer/store';

import { count, figure } from '../terminal.ts';

/** How long a run will take at the set pace. */
export function forecast(run: Run, { pace, pool }: FleetStatus, resumed: boolean): string {
  const work = run.total > 0 ? count(run.total - run.finished, 'articulum') : count(run.cards.pending, 'card');
  const head = resumed ? `Resuming run ${run.id}: ${work} left` : `Run ${run.id}: ${work}`;
  const way = pool.direct ? 'on the direct connection' : `through ${count(pool.total, 'proxy', 'proxies')}`;
  if (run.kind === 'refilter') return `${head}, with no new searches.`;
  if (pace.limit === null) return `${head}, ${way}, with no limit on the pace.`;
  const time = formatDuration(secondsLeft(run, pace.limit) ?? 0);
  return `${head}, about ${time} at ${figure(Math.round(pace.limit * 10) / 10)} requests a minute ${way}.`;
}
