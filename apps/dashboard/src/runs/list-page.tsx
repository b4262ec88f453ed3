import { failuresOf } from '@zamer/domain';
import { message } from '@zamer/messages';
import { isUnfinished, type Run } from '@zamer/store';

import type { Paging } from '../query.ts';
import { Card, Empty, Heading } from '../ui/blocks.tsx';
import { useReader } from '../ui/context.ts';
import { Page } from '../ui/page.tsx';
import { Progress, StatusBadge } from './head.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { Time } from '../ui/text.tsx';

export const RUN_COLUMNS: Column<Run>[] = [
  {
    header: message('header.run'),
    kind: 'prose',
    cell: ({ id, name, kind }, { t }) => (
      <>
        <a href={`/runs/${id}`}>
          <b>{t('run.name', { name })}</b>
        </a>
        <small>{`${t('run.number', { run: id })} · ${t('run.kind', { kind })}`}</small>
      </>
    ),
  },
  { header: message('header.status'), cell: (run) => <StatusBadge run={run} /> },
  { header: message('header.started'), cell: (run) => <Time at={run.createdAt} /> },
  { header: message('header.failed'), kind: 'figure', cell: (run, { figure }) => figure(failuresOf(run)) },
  { header: message('run.progress'), kind: 'prose', cell: (run) => <Progress run={run} /> },
];

export function RunsPage({ rows, paging }: { rows: Run[]; paging: Paging }) {
  const { t } = useReader();
  return (
    <Page title={t('nav.runs')} refreshMs={rows.some(isUnfinished) ? 5000 : undefined}>
      <Heading title={t('nav.runs')}>
        {rows.length > 0 && (
          <a class="button" href="/reparse">
            {t('reparse.title')}
          </a>
        )}
      </Heading>
      {rows.length > 0 ? (
        <Card>
          <Table columns={RUN_COLUMNS} rows={rows} paging={paging} />
        </Card>
      ) : (
        <Empty title={t('run.none_title')}>
          <p>{t('run.none')}</p>
          <a href="/upload">{t('parts.upload_first')}</a>
        </Empty>
      )}
    </Page>
  );
}
