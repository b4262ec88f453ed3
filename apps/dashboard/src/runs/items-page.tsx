import type { ItemReport } from '@zamer/domain';
import { cardText } from '@zamer/files';
import { message } from '@zamer/messages';
import { isUnfinished, type Run } from '@zamer/store';

import type { Paging } from '../query.ts';
import { BackLink, Card, Heading } from '../ui/blocks.tsx';
import { useReader } from '../ui/context.ts';
import { Page } from '../ui/page.tsx';
import { PriceChange, VIEW_COLUMNS } from '../ui/readings.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { SiteLink, Time } from '../ui/text.tsx';

export const itemColumns = ({ status }: Run): Column<ItemReport>[] => [
  {
    header: message('listing.title'),
    kind: 'prose',
    cell: ({ url, title, itemId, card }) => (
      <>
        <SiteLink url={url}>{title ?? itemId}</SiteLink>
        <small>{[title && itemId, card?.sellerName].filter(Boolean).join(' · ')}</small>
      </>
    ),
  },
  {
    header: message('listing.price'),
    kind: 'figure',
    cell: (item, { figure }) => (
      <>
        {figure(item.price)}
        <PriceChange reading={item} />
      </>
    ),
  },
  ...VIEW_COLUMNS,
  {
    header: message('header.card'),
    kind: 'prose',
    cell: (item, { lang }) => (
      <>
        {cardText(item, lang, status)}
        <small>{item.readAt && <Time at={item.readAt} />}</small>
      </>
    ),
  },
];

export function ItemsPage({ run, items, paging }: { run: Run; items: ItemReport[]; paging: Paging }) {
  const { t } = useReader();
  return (
    <Page title={t('run.items')} refreshMs={isUnfinished(run) ? 3000 : undefined}>
      <BackLink to={`/runs/${run.id}`}>{t('run.number', { run: run.id })}</BackLink>
      <Heading title={t('run.items')} />
      <Card>
        <Table columns={itemColumns(run)} rows={items} paging={paging} none={t('run.no_items')} />
      </Card>
    </Page>
  );
}
