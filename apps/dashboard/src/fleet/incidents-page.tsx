import { message } from '@zamer/messages';
import { type Incident, INCIDENT_LIMIT } from '@zamer/store';

import type { Paging } from '../query.ts';
import { BackLink, Card, Empty, Heading } from '../ui/blocks.tsx';
import { useOnward, useReader } from '../ui/context.ts';
import { Page } from '../ui/page.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { Time } from '../ui/text.tsx';

function Title({ incident: { id, kind } }: { incident: Incident }) {
  return (
    <a href={useOnward()(`/incidents/${id}/advice`)}>
      <b>{useReader().t('incident.kind', { kind })}</b>
    </a>
  );
}

const COLUMNS: Column<Incident>[] = [
  { header: message('incident.what'), kind: 'prose', cell: (incident) => <Title incident={incident} /> },
  {
    header: message('incident.address'),
    kind: 'prose',
    cell: ({ url, exitLabel }, { t }) => (
      <>
        {url}
        <small>{t('incident.exit', { exit: exitLabel })}</small>
      </>
    ),
  },
  { header: message('header.when'), cell: ({ createdAt }) => <Time at={createdAt} /> },
  { header: message('incident.status'), kind: 'figure', cell: ({ status }) => status ?? '—' },
];

export function IncidentsPage({ rows, paging }: { rows: Incident[]; paging: Paging }) {
  const { t } = useReader();
  return (
    <Page title={t('nav.incidents')}>
      <Heading title={t('nav.incidents')} lead={t('incident.lead', { n: INCIDENT_LIMIT })} />
      {rows.length > 0 ? (
        <Card>
          <Table columns={COLUMNS} rows={rows} paging={paging} />
        </Card>
      ) : (
        <Empty title={t('incident.none_title')}>
          <p>{t('incident.none')}</p>
        </Empty>
      )}
    </Page>
  );
}

export function IncidentPage({ incident }: { incident: Incident }) {
  const { t } = useReader();
  const { id, kind, url, detail, exitLabel, createdAt } = incident;
  const isCaptcha = kind === 'challenge';
  return (
    <Page title={t('incident.kind', { kind })}>
      <BackLink to="/incidents">{t('nav.incidents')}</BackLink>
      <Heading title={t('incident.kind', { kind })} />
      <Card>
        <p class="quiet">
          {url} · {t('incident.exit', { exit: exitLabel })} · <Time at={createdAt} />
        </p>
        <details>
          <summary>{t('incident.technical')}</summary>
          <code lang="en">{detail}</code>
        </details>
        <p>{t(isCaptcha ? 'incident.captcha_advice' : 'incident.markup_advice')}</p>
        <div class="row">
          <a class="button primary" href={isCaptcha ? '/challenges' : '/settings#check'}>
            {t(isCaptcha ? 'nav.challenges' : 'site_check.start')}
          </a>
          <a class="button" href={`/incidents/${id}`} target="_blank">
            {t('incident.as_text')}
          </a>
          <a class="button" href={`/incidents/${id}?download`}>
            {t('incident.download')}
          </a>
        </div>
      </Card>
    </Page>
  );
}
