import { durationOf, paceLimit, type PoolStatus, secondsLeft, type Settings } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import type { Run } from '@zamer/store';

/** How long a run will take at the set pace, beside the others. */
export function forecast(run: Run, others: Run[], settings: Settings, pool: PoolStatus, resumed: boolean): Text {
  const limit = paceLimit(settings.REQUESTS_PER_MINUTE, settings.PROXY_REQUESTS_PER_MINUTE, pool.available, null);
  const work =
    run.total > 0
      ? message('forecast.parts', { n: run.total - (resumed ? run.finished : 0) })
      : message('progress.cards', { n: run.cards.pending });
  const head = message(resumed ? 'forecast.resuming' : 'forecast.starting', { run: run.id, work });
  const way = pool.direct ? message('forecast.direct') : message('forecast.proxies', { n: pool.total });
  if (run.sourceRunId !== null) return message('forecast.refilter', { head, source: run.sourceRunId });
  if (limit === null) return message('forecast.unlimited', { head, way });
  const time = durationOf(secondsLeft(run, limit, others) ?? 0);
  return message('forecast.timed', { head, way, time, pace: Math.round(limit * 10) / 10 });
}
