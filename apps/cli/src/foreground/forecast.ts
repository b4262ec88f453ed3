import { formatDuration, paceLimit, type PoolStatus, secondsLeft, type Settings } from '@zamer/domain';
import type { Run } from '@zamer/store';

import { count, figure } from '../terminal.ts';

/** How long a run will take at the set pace. */
export function forecast(run: Run, settings: Settings, pool: PoolStatus, resumed: boolean): string {
  const limit = paceLimit(settings.REQUESTS_PER_MINUTE, settings.PROXY_REQUESTS_PER_MINUTE, pool.available, null);
  const work =
    run.total > 0 ? count(run.total - (resumed ? run.finished : 0), 'articulum') : count(run.cards.pending, 'card');
  const head = resumed ? `Resuming run ${run.id}: ${work} left` : `Run ${run.id}: ${work}`;
  const way = pool.direct ? 'on the direct connection' : `through ${count(pool.total, 'proxy', 'proxies')}`;
  if (run.kind === 'refilter')
    return `${head}, from the searches of run ${run.sourceRunId}. A later \`zamer reparse\` follows these verdicts.`;
  if (limit === null) return `${head}, ${way}, with no limit on the pace.`;
  const time = formatDuration(secondsLeft(run, limit) ?? 0);
  return `${head}, about ${time} at ${figure(Math.round(limit * 10) / 10)} requests a minute ${way}.`;
}
