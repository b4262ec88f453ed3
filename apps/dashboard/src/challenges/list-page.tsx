import { message } from '@zamer/messages';
import type { ProxyReport } from '@zamer/store';

import type { Paging } from '../query.ts';
import { Card, Empty, Heading } from '../ui/blocks.tsx';
import { useReader } from '../ui/context.ts';
import { Page } from '../ui/page.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { Sentence, Time } from '../ui/text.tsx';

interface Props {
  rows: ProxyReport[];
  paging: Paging;
  /** What Redis knows, or null while it does not answer. */
  live: { hasWorker: boolean; viewed: Set<string> } | null;
}

export function ChallengesPage({ rows, paging, live }: Props) {
  const { t } = useReader();
  const columns: Column<ProxyReport>[] = [
    { header: message('challenges.column.exit'), kind: 'prose', cell: ({ address }) => <b>{address}</b> },
    { header: message('challenges.column.since'), cell: ({ since }) => since && <Time at={since} /> },
    { header: message('challenges.column.until'), cell: ({ until }) => until && <Time at={until} /> },
    {
      header: '',
      cell: ({ id }) =>
        live?.viewed.has(id) ? (
          <span class="quiet">{t('challenges.beingAnswered')}</span>
        ) : (
          <a class="button primary" href={`/challenges/${id}`}>
            {t('challenges.answer')}
          </a>
        ),
    },
  ];
  return (
    <Page title={t('nav.challenges')} refreshMs={3000}>
      <Heading title={t('nav.challenges')} lead={t('challenges.lead')} />
      {rows.length > 0 && !live?.hasWorker && (
        <p class="notice bad">
          <Sentence text={t(live ? 'challenges.refusal.no_worker' : 'challenges.refusal.redis_down')} />
        </p>
      )}
      {rows.length > 0 ? (
        <Card>
          <Table {...{ columns, rows, paging }} />
        </Card>
      ) : (
        <Empty title={t('challenges.noneTitle')}>
          <p>{t('challenges.noneText')}</p>
        </Empty>
      )}
    </Page>
  );
}
