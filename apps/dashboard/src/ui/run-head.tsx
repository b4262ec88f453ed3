import { failuresOf, formatDuration, type RunKind, type RunProgress } from '@zamer/domain';
import { runWarnings } from '@zamer/files';
import { actionsOf } from '@zamer/operations';
import type { Run } from '@zamer/store';

import { useReader } from './context.ts';
import { counted, figure, Time } from './text.tsx';

export const RUN_KINDS: Record<RunKind, string> = {
  full: 'Full search',
  reparse: 'Reparse',
  refilter: 'Refilter',
  check: 'Check',
};

const STATUSES = { running: 'Running', paused: 'Paused', cancelled: 'Cancelled', finished: 'Finished' };

export function StatusBadge({ run }: { run: RunProgress }) {
  const { t } = useReader();
  if (run.status === 'finished' && failuresOf(run) > 0)
    return <span class="badge failed">{t('status.with_failures')}</span>;
  return <span class={`badge ${run.status}`}>{STATUSES[run.status]}</span>;
}

export function Progress({ run, secondsLeft }: { run: RunProgress; secondsLeft?: number | null }) {
  const { pending, success, unavailable, error } = run.cards;
  // A reparse of bare ids has cards and no articulums.
  const read = success + unavailable + error;
  const [done, total, noun] = run.total > 0 ? [run.finished, run.total, 'articulum'] : [read, read + pending, 'card'];
  return (
    <div class="stack">
      <progress value={done} max={Math.max(total, 1)} aria-label="Progress" />
      <small>
        {`${figure(done)} of ${counted(total, noun)}${secondsLeft ? ` · about ${formatDuration(secondsLeft)} left` : ''}`}
      </small>
    </div>
  );
}

function Actions({ run, onOverview }: { run: Run; onOverview: boolean }) {
  const labels = {
    pause: 'Pause',
    resume: 'Resume',
    retry: `Retry ${figure(failuresOf(run))} failed`,
    cancel: 'Cancel run',
  };
  const question = `Cancel run ${run.id}? Its results so far are kept, but it cannot be resumed.`;
  return (
    <div class="row">
      {actionsOf(run).map((action) => (
        <form
          method="post"
          action={`/runs/${run.id}/${action}${onOverview ? '?overview' : ''}`}
          data-confirm={action === 'cancel' ? question : undefined}
        >
          <button class={action === 'cancel' ? 'danger' : undefined}>{labels[action]}</button>
        </form>
      ))}
      {onOverview && (
        <a class="button primary" href={`/runs/${run.id}`}>
          Results and reports
        </a>
      )}
    </div>
  );
}

export function RunHead({ run, onOverview = false }: { run: Run; onOverview?: boolean }) {
  const [demo] = runWarnings({ demo: run.settings.demo, status: 'finished' }, 'en');
  return (
    <header class="spread">
      <div>
        <div class="row">
          <h1>{run.name}</h1>
          <StatusBadge run={run} />
        </div>
        <p class="quiet">
          Run {run.id} · {RUN_KINDS[run.kind]} · <Time at={run.createdAt} />
          {demo && <span class="caution"> · {demo}</span>}
        </p>
      </div>
      <Actions run={run} onOverview={onOverview} />
    </header>
  );
}
