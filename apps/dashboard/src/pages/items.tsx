import type { ItemReport } from '@zamer/domain';
import { cardText } from '@zamer/files';
import { isUnfinished, type Run } from '@zamer/store';

import type { Paging } from '../query.ts';
import { Card, Empty } from '../ui/blocks.tsx';
import { Page } from '../ui/page.tsx';
import { PriceChange, VIEW_COLUMNS } from '../ui/readings.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { figure, SiteLink, Time } from '../ui/text.tsx';

export const ITEM_COLUMNS: Column<ItemReport>[] = [
  {
    header: 'Listing',
    kind: 'prose',
    cell: ({ url, title, itemId, card }) => (
      <>
        <SiteLink url={url}>{title ?? itemId}</SiteLink>
        <small>{[title && itemId, card?.sellerName].filter(Boolean).join(' · ')}</small>
      </>
    ),
  },
  {
    header: 'Price, ₽',
    kind: 'figure',
    cell: (item) => (
      <>
        {figure(item.price)}
        <PriceChange reading={item} />
      </>
    ),
  },
  ...VIEW_COLUMNS,
  {
    header: 'Card',
    kind: 'prose',
    cell: (item) => (
      <>
        {cardText(item, 'en')}
        <small>{item.readAt && <Time at={item.readAt} />}</small>
      </>
    ),
  },
];

export function ItemsPage({ run, items, paging }: { run: Run; items: ItemReport[]; paging: Paging }) {
  return (
    <Page title="Listings by id" refreshMs={isUnfinished(run) ? 3000 : undefined}>
      <header>
        <a href={`/runs/${run.id}`}>{`← Run ${run.id}: ${run.name}`}</a>
        <h1>Listings read by id</h1>
      </header>
      {items.length > 0 ? (
        <Card>
          <Table columns={ITEM_COLUMNS} rows={items} paging={paging} />
        </Card>
      ) : (
        <Empty title="This run has none">
          <p>A reparse by item ids lists here the listings that belong to none of its articulums.</p>
        </Empty>
      )}
    </Page>
  );
}
