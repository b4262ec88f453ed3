import {
  type FleetStatus,
  formatDuration,
  OUTCOMES,
  type PoolStatus,
  type State,
  STATES,
  type WorkerStatus,
} from '@zamer/domain';
import { outcomeLabel } from '@zamer/files';
import type { OutcomeCounts, Run } from '@zamer/store';

import { Card, Empty, Tile } from '../ui/blocks.tsx';
import { Holds } from '../ui/holds.tsx';
import { Page } from '../ui/page.tsx';
import { Progress, RunHead } from '../ui/run-head.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { counted, figure } from '../ui/text.tsx';
import { RUN_COLUMNS } from './runs.tsx';

const STEPS: Record<State, string> = {
  NEW: 'Not started',
  CATALOG_PARSING: 'Searching',
  CATALOG_PARSED: 'Waiting to be judged',
  VALIDATING: 'Judging listings',
  VALIDATED: 'Waiting for cards',
  OBJECT_PARSING: 'Reading cards',
  DONE: 'Done',
  REJECTED_BY_MIN_COUNT: 'Too few or no offers',
  FAILED: 'Failed',
};

interface Props {
  run: Run | null;
  status: FleetStatus;
  outcomes: OutcomeCounts | null;
  /** Unfinished runs besides the one shown. */
  others: Run[];
  redisUp: boolean;
}

function Figures({ run, status: { pace, run: progress } }: { run: Run; status: FleetStatus }) {
  const { pending, success, unavailable, error } = run.cards;
  const limit = pace.limit === null ? 'no limit' : `limit ${figure(Math.round(pace.limit * 10) / 10)}`;
  return (
    <dl class="tiles">
      <Tile label="Time left">{progress?.secondsLeft ? formatDuration(progress.secondsLeft) : '—'}</Tile>
      <Tile label="Requests a minute" note={pace.throttled ? `${limit}, lowered at the site's request` : limit}>
        {run.status === 'running' ? figure(Math.round(pace.observed)) : '—'}
      </Tile>
      <Tile label="Search pages">{figure(run.searchPages)}</Tile>
      <Tile label="Cards read" note={`${figure(pending)} waiting, ${figure(error)} failed`}>
        {figure(success + unavailable)}
      </Tile>
      {run.settings.reviewModel && (
        <Tile label="LLM tokens" note={run.tokenBudget > 0 ? `of ${figure(run.tokenBudget)}` : 'no limit'}>
          {figure(run.tokens)}
        </Tile>
      )}
    </dl>
  );
}

function Outcomes({ run, outcomes }: { run: Run; outcomes: OutcomeCounts }) {
  return (
    <div class="row">
      {OUTCOMES.filter((outcome) => outcomes[outcome] > 0).map((outcome) => (
        <a class={`chip ${outcome}`} href={`/runs/${run.id}?outcome=${outcome}`}>
          {outcomeLabel(outcome, 'en')} <b>{figure(outcomes[outcome])}</b>
        </a>
      ))}
    </div>
  );
}

function Funnel({ run }: { run: Run }) {
  return (
    <Card title="Articulums by state" id="funnel">
      <div class="funnel">
        {STATES.map((state) => (
          <>
            <span title={state}>{STEPS[state]}</span>
            <progress value={run.states[state]} max={run.total} aria-label={STEPS[state]} />
            <b>{figure(run.states[state])}</b>
          </>
        ))}
      </div>
    </Card>
  );
}

function Pool({ pool }: { pool: PoolStatus }) {
  return (
    <Card title="Proxy pool" id="pool">
      {pool.direct ? (
        <p>
          There are no proxies, so Zamer uses the direct connection. It is{' '}
          {pool.onTrial > 0 ? 'on trial' : pool.live > 0 ? 'live' : 'not available now'}.
        </p>
      ) : (
        <dl class="tiles">
          <Tile label="Live" note={`of ${figure(pool.total)}`}>
            {figure(pool.live - pool.onTrial)}
          </Tile>
          <Tile label="On trial">{figure(pool.onTrial)}</Tile>
          <Tile label="Requests in flight">{figure(pool.leased)}</Tile>
          <Tile label="Not checked lately">{figure(pool.unchecked)}</Tile>
          <Tile label="Not answering">{figure(pool.available - pool.live - pool.unchecked)}</Tile>
          <Tile
            label="Resting"
            note={pool.quarantined > 0 && `${figure(pool.blocked)} blocked, ${figure(pool.challenged)} at a captcha`}
          >
            {figure(pool.quarantined)}
          </Tile>
          <Tile label="Disabled">{figure(pool.disabled)}</Tile>
        </dl>
      )}
      <a href="/proxies">See the proxies</a>
    </Card>
  );
}

const WORKER_COLUMNS: Column<[holder: string, roles: WorkerStatus[]]>[] = [
  {
    header: 'Process, and its jobs at once',
    kind: 'prose',
    cell: ([holder, roles]) => (
      <>
        {holder}
        <small>{roles.map(({ role, slots }) => `${role} ${slots}`).join(' · ')}</small>
      </>
    ),
  },
  {
    header: 'Up for',
    kind: 'figure',
    cell: ([, [first]]) => first && formatDuration(Math.max(0, Date.now() - Date.parse(first.startedAt)) / 1000),
  },
];

function Workers({ workers }: { workers: WorkerStatus[] }) {
  const processes = new Map<string, WorkerStatus[]>();
  for (const worker of workers) processes.set(worker.holder, [...(processes.get(worker.holder) ?? []), worker]);
  return (
    <Card title={processes.size > 0 ? counted(processes.size, 'live worker') : 'No live worker'} id="workers">
      {processes.size > 0 ? (
        <Table columns={WORKER_COLUMNS} rows={[...processes]} />
      ) : (
        <p>
          Runs wait until one starts: <code>zamer worker all</code>
        </p>
      )}
    </Card>
  );
}

export function OverviewPage({ run, status, outcomes, others, redisUp }: Props) {
  return (
    <Page title="Overview" refreshMs={2000}>
      {run ? <RunHead run={run} onOverview /> : <h1>Overview</h1>}
      <Holds holds={status.holds} redisUp={redisUp} />
      {run && outcomes ? (
        <Card>
          <Progress run={run} />
          <Figures run={run} status={status} />
          <Outcomes run={run} outcomes={outcomes} />
        </Card>
      ) : (
        <Empty title="Nothing has been measured yet">
          <p>
            Give Zamer a list of part numbers. It finds the new, genuine offers of each, their prices and their demand.
          </p>
          <a href="/upload">Upload your first list</a>
        </Empty>
      )}
      <div class="columns">
        {run && run.total > 0 && <Funnel run={run} />}
        <Pool pool={status.pool} />
        <Workers workers={status.workers} />
      </div>
      {others.length > 0 && (
        <Card title="Other unfinished runs">
          <Table columns={RUN_COLUMNS} rows={others} />
        </Card>
      )}
    </Page>
  );
}
