import type { PoolStatus } from '@zamer/domain';
import type { ProxyReport } from '@zamer/store';

import type { Paging } from '../query.ts';
import { Card, Chips, Empty, Hidden } from '../ui/blocks.tsx';
import { Page, useAddress } from '../ui/page.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { figure, Time } from '../ui/text.tsx';

export const PROXY_STATES = ['live', 'on_trial', 'unchecked', 'dead', 'quarantined', 'disabled'] as const;

const STATE_LABELS: Record<ProxyReport['state'], string> = {
  live: 'Live',
  on_trial: 'On trial',
  unchecked: 'Not checked lately',
  dead: 'Not answering',
  quarantined: 'Resting',
  disabled: 'Disabled',
};

const REASONS: Record<string, string> = {
  credentials: 'Its password was refused',
  operator: 'Blocked by you',
  unreachable: 'It could not be reached',
  strikes: 'Several requests failed in a row',
  blocked: 'The site blocked it',
  challenge: 'The site showed a captcha',
};

function Switch({ exit: { id, state, source } }: { exit: ProxyReport }) {
  const { search } = useAddress();
  const out = state === 'disabled' || state === 'quarantined';
  // Blocking the only exit would be a pause under another name.
  if (!out && source === 'direct') return null;
  return (
    <form method="post" action={`/proxies/${id}/${out ? 'unblock' : 'block'}${search}`}>
      <button>{out ? 'Unblock' : 'Block'}</button>
    </form>
  );
}

const COLUMNS: Column<ProxyReport>[] = [
  {
    header: 'Address',
    kind: 'prose',
    cell: ({ address, source }) =>
      source === 'direct' ? (
        'Direct connection'
      ) : (
        <>
          <span class="nowrap">{address}</span>
          <small>Source: {source}</small>
        </>
      ),
  },
  {
    header: 'State',
    kind: 'prose',
    cell: ({ state, reason, until, lastProblem }) => (
      <>
        <span class={`badge ${state}`}>{STATE_LABELS[state]}</span> {reason && (REASONS[reason] ?? reason)}
        {until && (
          <small>
            until <Time at={until} />
          </small>
        )}
        {state !== 'live' && lastProblem && <small>{lastProblem}</small>}
      </>
    ),
  },
  { header: 'In flight', kind: 'figure', cell: ({ leased }) => figure(leased) },
  {
    header: 'Pages ✓ / ✕',
    kind: 'figure',
    cell: (exit) => `${figure(exit.successes)} / ${figure(exit.failures)}`,
  },
  { header: 'Page, ms', kind: 'figure', cell: ({ latencyMs }) => figure(latencyMs) },
  {
    header: 'Probes ✓ / ✕',
    kind: 'figure',
    cell: (exit) => `${figure(exit.probeSuccesses)} / ${figure(exit.probeFailures)}`,
  },
  { header: 'Probe, ms', kind: 'figure', cell: ({ probeLatencyMs }) => figure(probeLatencyMs) },
  { header: '', kind: 'figure', cell: (exit) => <Switch exit={exit} /> },
];

interface Props {
  exits: ProxyReport[];
  pool: PoolStatus;
  rows: ProxyReport[];
  paging: Paging;
  state: ProxyReport['state'] | undefined;
  q: string;
}

function Pool({ exits, rows, paging, state, q }: Props) {
  const choices = PROXY_STATES.map((value) => ({
    value,
    label: STATE_LABELS[value],
    count: exits.filter((exit) => exit.state === value).length,
  }));
  return (
    <Card>
      <div class="spread">
        <Chips
          name="state"
          chosen={state}
          choices={[{ value: undefined, label: 'All', count: exits.length }, ...choices]}
        />
        <form class="row" role="search">
          <input type="search" name="q" value={q} maxLength={200} placeholder="Address" aria-label="Address" />
          <button>Search</button>
          <Hidden values={{ state }} />
        </form>
      </div>
      {rows.length > 0 ? (
        <Table columns={COLUMNS} rows={rows} paging={paging} />
      ) : (
        <p class="quiet">No proxy matches.</p>
      )}
    </Card>
  );
}

export function ProxiesPage(props: Props) {
  const { pool, exits } = props;
  return (
    <Page title="Proxies">
      <header>
        <h1>Proxies</h1>
        <p class="quiet">
          {pool.direct
            ? 'There are none, so Zamer uses the direct connection. To add yours, name their file in PROXY_FILE.'
            : `${figure(pool.live)} of ${figure(pool.total)} are live: they answered lately, and collection can use them.`}
        </p>
      </header>
      {pool.challenged > 0 && (
        <p class="notice">
          The site is asking for a person. <code>zamer challenges open</code> lets you answer its captcha.
        </p>
      )}
      {pool.direct && (
        <Card>
          <Table columns={COLUMNS} rows={exits} />
        </Card>
      )}
      {!pool.direct && pool.total > 0 && <Pool {...props} />}
      {pool.total === 0 && (
        <Empty title="The pool is empty">
          <p>A worker loads PROXY_FILE and PROXY_FEEDS when it starts. If one is running, they gave no proxy.</p>
        </Empty>
      )}
    </Page>
  );
}
