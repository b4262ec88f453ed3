import { formatDuration, type Hold, type RunKind, type RunProgress } from '@zamer/domain';
import { runWarnings } from '@zamer/files';
import { isUnfinished, type Run } from '@zamer/store';

import { REDIS_DOWN } from '../redis-health.ts';
import { counted, figure, Sentence, Time } from './text.tsx';

export const RUN_ACTIONS = ['pause', 'resume', 'retry', 'cancel'] as const;

export type RunAction = (typeof RUN_ACTIONS)[number];

export const RUN_KINDS: Record<RunKind, string> = { full: 'Full search', reparse: 'Reparse', refilter: 'Refilter' };

const STATUSES = { running: 'Running', paused: 'Paused', cancelled: 'Cancelled', finished: 'Finished' };

export const failuresOf = (run: RunProgress) => run.states.FAILED + run.cards.error;

export function actionsOf(run: RunProgress): RunAction[] {
  const possible = {
    pause: run.status === 'running',
    resume: run.status === 'paused',
    retry: run.status !== 'cancelled' && failuresOf(run) > 0,
    cancel: isUnfinished(run),
  };
  return RUN_ACTIONS.filter((action) => possible[action]);
}

export function StatusBadge({ run }: { run: RunProgress }) {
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

function HoldNotice({ hold: { reason, message, nextTryAt, needsPerson } }: { hold: Hold }) {
  const seconds = nextTryAt === null ? null : (Date.parse(nextTryAt) - Date.now()) / 1000;
  return (
    <p class={needsPerson ? 'notice bad' : 'notice'}>
      <b>{needsPerson ? 'Needs you: ' : 'On hold: '}</b>
      <Sentence text={reason === 'run_paused' ? 'this run is paused. Resume carries on where it stopped' : message} />
      {seconds !== null && (seconds > 0 ? ` Next try in ${formatDuration(seconds)}.` : ' Trying again now.')}
    </p>
  );
}

/** Why work is not moving. */
export function Holds({ holds, redisUp }: { holds: Hold[]; redisUp: boolean }) {
  return (
    <div class="stack" role="status">
      {!redisUp && <p class="notice bad">{REDIS_DOWN}</p>}
      {holds.map((hold) => (
        <HoldNotice hold={hold} />
      ))}
    </div>
  );
}
