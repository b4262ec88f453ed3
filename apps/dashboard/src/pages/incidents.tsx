import { type Incident, INCIDENT_LIMIT } from '@zamer/store';

import type { Paging } from '../query.ts';
import { Card, Empty } from '../ui/blocks.tsx';
import { Page } from '../ui/page.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { Time } from '../ui/text.tsx';

const KINDS: Record<string, string> = { challenge: 'Captcha', unrecognised: 'Page not recognised' };

const COLUMNS: Column<Incident>[] = [
  {
    header: 'What happened',
    kind: 'prose',
    cell: ({ kind, detail }) => (
      <>
        <b>{KINDS[kind] ?? kind}</b>
        <small>{detail}</small>
      </>
    ),
  },
  {
    header: 'Address',
    kind: 'prose',
    cell: ({ url, exitLabel }) => (
      <>
        {url}
        <small>{exitLabel === 'direct' ? 'direct connection' : `through ${exitLabel}`}</small>
      </>
    ),
  },
  { header: 'When', cell: ({ createdAt }) => <Time at={createdAt} /> },
  { header: 'HTTP status', kind: 'figure', cell: ({ status }) => status ?? '—' },
  {
    header: 'Saved page',
    kind: 'figure',
    cell: ({ id }) => (
      <>
        <a href={`/incidents/${id}`}>As text</a> · <a href={`/incidents/${id}?download`}>Download</a>
      </>
    ),
  },
];

export function IncidentsPage({ rows, paging }: { rows: Incident[]; paging: Paging }) {
  return (
    <Page title="Incidents">
      <header>
        <h1>Incidents</h1>
        <p class="quiet">Captchas, and pages that Zamer could not read. The latest {INCIDENT_LIMIT} are kept.</p>
      </header>
      {rows.length > 0 ? (
        <Card>
          <Table columns={COLUMNS} rows={rows} paging={paging} />
        </Card>
      ) : (
        <Empty title="No incidents">
          <p>The site has shown no captcha, and no page that Zamer did not recognise.</p>
        </Empty>
      )}
    </Page>
  );
}
