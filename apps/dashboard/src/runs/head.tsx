import { failuresOf, type RunProgress } from '@zamer/domain';
import { runWarnings } from '@zamer/files';
import { actionsOf } from '@zamer/operations';
import type { Run } from '@zamer/store';

import { useReader } from '../ui/context.ts';
import { Action } from '../ui/forms.tsx';
import { Time } from '../ui/text.tsx';

export function StatusBadge({ run }: { run: RunProgress }) {
  const { t } = useReader();
  if (run.status === 'finished' && failuresOf(run) > 0)
    return <span class="badge failed">{t('status.with_failures')}</span>;
  return <span class={`badge ${run.status}`}>{t('run.status', { status: run.status })}</span>;
}

export function Progress({ run, secondsLeft }: { run: RunProgress; secondsLeft?: number | null }) {
  const { t, duration } = useReader();
  const { pending, success, unavailable, error } = run.cards;
  // A reparse of bare ids has cards and no articulums.
  const read = success + unavailable + error;
  const [done, total] = run.total > 0 ? [run.finished, run.total] : [read, read + pending];
  const counts = t(run.total > 0 ? 'run.parts_done' : 'run.cards_done', { done, total });
  return (
    <div class="stack">
      <progress value={done} max={Math.max(total, 1)} aria-label={t('run.progress')} />
      <small>{secondsLeft ? `${counts} · ${t('progress.left', { time: duration(secondsLeft) })}` : counts}</small>
    </div>
  );
}

function Actions({ run, onOverview }: { run: Run; onOverview: boolean }) {
  const { t } = useReader();
  const canRefilter = !onOverview && run.status === 'finished' && (run.kind === 'full' || run.kind === 'refilter');
  return (
    <div class="row">
      {actionsOf(run).map((action) => (
        <Action
          path={`/runs/${run.id}/${action}`}
          look={action === 'cancel' ? 'danger' : undefined}
          question={action === 'cancel' ? t('run.cancel_question', { run: run.id }) : undefined}
        >
          {t('run.action', { action, n: failuresOf(run) })}
        </Action>
      ))}
      {canRefilter && (
        <Action path={`/runs/${run.id}/refilter`} question={t('run.refilter_question')}>
          {t('run.refilter')}
        </Action>
      )}
      {onOverview && (
        <a class="button primary" href={`/runs/${run.id}`}>
          {t('run.results')}
        </a>
      )}
    </div>
  );
}

export function RunHead({ run, onOverview = false }: { run: Run; onOverview?: boolean }) {
  const { t, lang } = useReader();
  const [demo] = runWarnings({ demo: run.settings.demo, status: 'finished' }, lang);
  return (
    <header class="spread">
      <div class="heading">
        <div class="row">
          <h1>{t('run.name', { name: run.name })}</h1>
          <StatusBadge run={run} />
        </div>
        <p class="quiet">
          {t('run.number', { run: run.id })} · {t('run.kind', { kind: run.kind })} · <Time at={run.createdAt} /> ·{' '}
          {run.region}
          {demo && <span class="caution"> · {demo}</span>}
        </p>
      </div>
      <Actions run={run} onOverview={onOverview} />
    </header>
  );
}
