import { awaitsConsent, type PoolStatus } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import type { ProxyReport } from '@zamer/store';

import type { Paging } from '../query.ts';
import { Card, Chips, Empty, Heading, Hidden } from '../ui/blocks.tsx';
import { useReader } from '../ui/context.ts';
import { Action, Field } from '../ui/forms.tsx';
import { Page } from '../ui/page.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { capitalised, Time } from '../ui/text.tsx';

export const PROXY_STATES = ['live', 'on_trial', 'unchecked', 'dead', 'quarantined', 'disabled'] as const;

export const nameOf = ({ address, source }: ProxyReport): Text =>
  source === 'direct' ? message('exits.direct') : address;

const column = (name: string) => message('exits.column', { name });

function Switches({ exit: { id, state, source } }: { exit: ProxyReport }) {
  const { t } = useReader();
  return (
    <div class="row">
      {(state === 'disabled' || state === 'quarantined') && (
        <Action path={`/proxies/${id}/unblock`}>{t('exits.unblock')}</Action>
      )}
      {state !== 'disabled' && source !== 'direct' && <Action path={`/proxies/${id}/block`}>{t('exits.block')}</Action>}
      {source === 'manual' && (
        <Action path={`/proxies/${id}/remove`} look="danger" question={t('exits.remove_question')}>
          {t('schedules.remove')}
        </Action>
      )}
    </div>
  );
}

const COLUMNS: Column<ProxyReport>[] = [
  {
    header: column('address'),
    kind: 'prose',
    cell: (exit, { t, say }) => (
      <>
        <span class="nowrap">{say(nameOf(exit))}</span>
        {exit.source !== 'direct' && (
          <small>
            {exit.source === 'manual' ? t('exits.added_by_hand') : t('exits.source', { source: exit.source })}
          </small>
        )}
      </>
    ),
  },
  {
    header: column('state'),
    kind: 'prose',
    cell: ({ state, reason, until }, { t, time }) => (
      <>
        <span class={`badge ${state}`}>{t('exits.state', { state })}</span>
        {reason && <small>{t('exits.reason', { reason })}</small>}
        {until && <small>{t('exits.until', { time: time(until) })}</small>}
      </>
    ),
  },
  {
    header: column('problem'),
    kind: 'prose',
    cell: ({ problem, problemAt }, { say }) => (
      <>
        {problem ? capitalised(say(problem)) : '—'}
        {problemAt && (
          <small>
            <Time at={problemAt} />
          </small>
        )}
      </>
    ),
  },
  {
    header: column('share'),
    kind: 'figure',
    cell: ({ goodShare, successes, failures }, { t, percent }) => (
      <>
        {percent(goodShare === null ? null : goodShare * 100)}
        {goodShare !== null && <small>{t('exits.pages', { good: successes, all: successes + failures })}</small>}
      </>
    ),
  },
  { header: column('latency'), kind: 'figure', cell: ({ latencyMs }, { figure }) => figure(latencyMs) },
  { header: column('leased'), kind: 'figure', cell: ({ leased }, { figure }) => figure(leased) },
  {
    header: column('probes'),
    kind: 'figure',
    cell: ({ probeSuccesses, probeFailures, probeLatencyMs }, { t, figure }) => (
      <>
        {figure(probeSuccesses)} / {figure(probeFailures)}
        {probeLatencyMs !== null && <small>{t('exits.milliseconds', { n: probeLatencyMs })}</small>}
      </>
    ),
  },
  { header: '', cell: (exit) => <Switches exit={exit} /> },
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
  const { t, say } = useReader();
  const choices = PROXY_STATES.map((value) => ({
    value,
    label: t('exits.state', { state: value }),
    count: exits.filter((exit) => exit.state === value).length,
  }));
  const address = say(column('address'));
  return (
    <Card>
      <div class="spread">
        <Chips
          name="state"
          chosen={state}
          choices={[{ value: undefined, label: t('page.all'), count: exits.length }, ...choices]}
        />
        <form class="row" role="search" aria-label={t('page.filters')}>
          <input type="search" name="q" value={q} maxLength={200} placeholder={address} aria-label={address} />
          <button>{t('page.search')}</button>
          <Hidden values={{ state }} />
        </form>
      </div>
      <Table columns={COLUMNS} rows={rows} paging={paging} none={t('exits.no_match')} />
    </Card>
  );
}

export function ProxiesPage(props: Props) {
  const { t } = useReader();
  const { pool, exits } = props;
  const count = (state: ProxyReport['state']) => exits.filter((exit) => exit.state === state).length;
  const lead = pool.direct
    ? t(awaitsConsent(pool) ? 'exits.not_agreed' : 'exits.lead_direct')
    : t('exits.lead', { live: count('live'), trial: count('on_trial'), total: pool.total });
  return (
    <Page title={t('nav.proxies')} refreshMs={3000}>
      <Heading title={t('nav.proxies')} lead={lead} />
      <div role="status">
        {pool.stuck > 0 && <p class="notice bad">{t('exits.stuck', { n: pool.stuck })}</p>}
        {pool.challenged > 0 && (
          <p class="notice">
            {t('exits.captcha_waits')} <a href="/challenges">{t('hold.go', { page: 'challenges' })}</a>
          </p>
        )}
      </div>
      {awaitsConsent(pool) && (
        <div class="row">
          <Action path="/proxies/direct" question={t('exits.go_direct_question')}>
            {t('exits.go_direct')}
          </Action>
        </div>
      )}
      {pool.direct && !awaitsConsent(pool) && (
        <Card>
          <Table columns={COLUMNS} rows={exits} counted />
        </Card>
      )}
      {!pool.direct && pool.total > 0 && <Pool {...props} />}
      {pool.total === 0 && (
        <Empty title={t('exits.empty_title')}>
          <p>{t('exits.empty')}</p>
        </Empty>
      )}
      <form class="card" method="post" action="/proxies" id="add">
        <h2>{t('exits.add')}</h2>
        <Field label={t('exits.add_lines')} hint={t('exits.add_hint')}>
          <textarea
            name="list"
            rows={3}
            spellcheck={false}
            autocomplete="off"
            required
            placeholder={t('exits.example')}
          />
        </Field>
        <div class="row">
          <button>{t('exits.add')}</button>
        </div>
      </form>
    </Page>
  );
}
