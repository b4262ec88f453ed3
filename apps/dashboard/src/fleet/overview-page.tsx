import { FINAL_STATES, type FleetStatus, OUTCOMES, type PoolStatus, STATES, type WorkerStatus } from '@zamer/domain';
import { outcomeLabel } from '@zamer/files';
import { message } from '@zamer/messages';
import type { OutcomeCounts, Run } from '@zamer/store';

import { NothingMeasured } from '../parts/work.tsx';
import { Card, Tile } from '../ui/blocks.tsx';
import { useReader } from '../ui/context.ts';
import { Holds } from '../ui/holds.tsx';
import { Page } from '../ui/page.tsx';
import { Progress, RunHead } from '../runs/head.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { Sentence } from '../ui/text.tsx';
import { RUN_COLUMNS } from '../runs/list-page.tsx';

interface Props {
  run: Run | null;
  status: FleetStatus;
  outcomes: OutcomeCounts | null;
  /** Unfinished runs besides the one shown. */
  others: Run[];
}

function Figures({ run, status: { pace, run: progress } }: { run: Run; status: FleetStatus }) {
  const { t, figure, duration } = useReader();
  const { pending, success, unavailable, error } = run.cards;
  const limit =
    pace.limit === null
      ? t('fleet.no_limit')
      : t('fleet.limit', { n: Math.round(pace.limit * 10) / 10, throttled: String(pace.throttled) });
  return (
    <dl class="tiles">
      <Tile label={t('fleet.time_left')}>{progress?.secondsLeft ? duration(progress.secondsLeft) : '—'}</Tile>
      <Tile label={t('fleet.pace')} note={limit}>
        {run.status === 'running' ? figure(Math.round(pace.observed)) : '—'}
      </Tile>
      <Tile label={t('fleet.search_pages')}>{figure(run.searchPages)}</Tile>
      <Tile label={t('fleet.cards')} note={t('fleet.cards_note', { pending, error, carried: run.carriedCards })}>
        {figure(success + unavailable)}
      </Tile>
      {run.settings.reviewModel && (
        <Tile
          label={t('fleet.tokens')}
          note={run.tokenBudget > 0 ? t('fleet.of', { n: run.tokenBudget }) : t('fleet.no_limit')}
        >
          {figure(run.tokens)}
        </Tile>
      )}
    </dl>
  );
}

/** The steps on the way, and then the same outcomes that the run's table has. */
function Funnel({ run, outcomes }: { run: Run; outcomes: OutcomeCounts }) {
  const { t, figure, lang } = useReader();
  const cancelled = run.status === 'cancelled';
  const steps = cancelled ? [] : STATES.filter((state) => !FINAL_STATES.includes(state));
  const rows = [
    ...steps.map((state) => ({ label: t('fleet.step', { state }), n: run.states[state], href: undefined })),
    ...OUTCOMES.filter((outcome) => cancelled || outcome !== 'pending').map((outcome) => ({
      label: outcomeLabel(outcome, lang, run.status),
      n: outcomes[outcome],
      href: `/runs/${run.id}?outcome=${outcome}`,
    })),
  ];
  return (
    <Card title={t('fleet.funnel')} id="funnel">
      <div class="funnel">
        {rows.map(({ label, n, href }) => (
          <>
            {href && n > 0 ? <a href={href}>{label}</a> : <span>{label}</span>}
            <progress value={n} max={run.total} aria-label={label} />
            <b>{figure(n)}</b>
          </>
        ))}
      </div>
    </Card>
  );
}

function Pool({ pool }: { pool: PoolStatus }) {
  const { t, figure } = useReader();
  const { blocked, challenged } = pool;
  return (
    <Card title={t('fleet.pool')} id="pool">
      {pool.direct ? (
        <p>
          {pool.disabled > 0
            ? t('exits.not_agreed')
            : t('fleet.direct', { state: pool.onTrial > 0 ? 'trial' : pool.live > 0 ? 'live' : 'down' })}
        </p>
      ) : (
        <dl class="tiles">
          <Tile label={t('fleet.live')} note={t('fleet.of', { n: pool.total })}>
            {figure(pool.live - pool.onTrial)}
          </Tile>
          <Tile label={t('fleet.on_trial')}>{figure(pool.onTrial)}</Tile>
          <Tile label={t('fleet.in_flight')}>{figure(pool.leased)}</Tile>
          <Tile label={t('fleet.unchecked')}>{figure(pool.unchecked)}</Tile>
          <Tile label={t('fleet.silent')}>{figure(pool.available - pool.live - pool.unchecked)}</Tile>
          <Tile
            label={t('fleet.resting')}
            note={pool.quarantined > 0 && t('fleet.resting_note', { blocked, challenged })}
          >
            {figure(pool.quarantined)}
          </Tile>
          <Tile label={t('fleet.disabled')}>{figure(pool.disabled)}</Tile>
        </dl>
      )}
      <a href="/proxies">{t('fleet.see_proxies')}</a>
    </Card>
  );
}

const WORKER_COLUMNS: Column<[holder: string, roles: WorkerStatus[]]>[] = [
  {
    header: message('fleet.process'),
    kind: 'prose',
    cell: ([holder, roles], { t }) => (
      <>
        {holder}
        <small>{roles.map(({ role, slots }) => t('fleet.role', { role, slots })).join(' · ')}</small>
      </>
    ),
  },
  {
    header: message('fleet.up_for'),
    kind: 'figure',
    cell: ([, [first]], { duration }) =>
      first && duration(Math.max(0, Date.now() - Date.parse(first.startedAt)) / 1000),
  },
];

function Workers({ workers }: { workers: WorkerStatus[] }) {
  const { t } = useReader();
  const processes = new Map<string, WorkerStatus[]>();
  for (const worker of workers) processes.set(worker.holder, [...(processes.get(worker.holder) ?? []), worker]);
  return (
    <Card title={t('fleet.workers', { n: processes.size })} id="workers">
      {processes.size > 0 ? (
        <Table columns={WORKER_COLUMNS} rows={[...processes]} counted />
      ) : (
        <p>
          <Sentence text={t('fleet.no_workers')} />
        </p>
      )}
    </Card>
  );
}

export function OverviewPage({ run, status, outcomes, others }: Props) {
  const { t } = useReader();
  return (
    <Page title={t('nav.fleet')} refreshMs={2000}>
      {run ? <RunHead run={run} onOverview /> : <h1>{t('nav.fleet')}</h1>}
      <Holds holds={status.holds} />
      {run ? (
        <Card>
          <Progress run={run} />
          <Figures run={run} status={status} />
        </Card>
      ) : (
        <NothingMeasured />
      )}
      <div class="columns">
        {run && outcomes && run.total > 0 && <Funnel run={run} outcomes={outcomes} />}
        <Pool pool={status.pool} />
        <Workers workers={status.workers} />
      </div>
      {others.length > 0 && (
        <Card title={t('fleet.other_runs')}>
          <Table columns={RUN_COLUMNS} rows={others} />
        </Card>
      )}
    </Page>
  );
}
