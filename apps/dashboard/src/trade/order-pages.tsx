import type { OrderState, PlacedLine, PlacedOrder } from '@zamer/domain';
import { message } from '@zamer/messages';

import { pageOf } from '../query.ts';
import { BackLink, Card, Heading, Tile } from '../ui/blocks.tsx';
import { useReader } from '../ui/context.ts';
import { Action } from '../ui/forms.tsx';
import { Page } from '../ui/page.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { Change } from '../ui/text.tsx';
import { Margin, numberColumn, partColumn } from './columns.tsx';

const LOOKS: Record<OrderState, string> = { open: 'running', received: 'finished', dropped: 'cancelled' };

const StateBadge = ({ state }: PlacedOrder) => (
  <span class={`badge ${LOOKS[state]}`}>{useReader().t(`orders.state.${state}`)}</span>
);

function Buttons({ id, state }: PlacedOrder) {
  const { t } = useReader();
  const next: OrderState[] = state === 'open' ? ['received', 'dropped'] : ['open'];
  return (
    <div class="row">
      <a class="button" href={`/orders/${id}/workbook`}>
        {t('order.workbook')}
      </a>
      {next.map((to) => (
        <Action path={`/orders/${id}`} values={{ state: to }} look={to === 'dropped' ? 'danger' : undefined}>
          {t(`orders.mark.${to}`)}
        </Action>
      ))}
    </div>
  );
}

const ORDER_COLUMNS: Column<PlacedOrder>[] = [
  {
    header: message('orders.id'),
    kind: 'prose',
    cell: ({ id, supplier }, { t }) => (
      <a href={`/orders/${id}`}>
        <b>{t('orders.one', { id, supplier })}</b>
      </a>
    ),
  },
  { header: message('orders.state'), cell: (order) => <StateBadge {...order} /> },
  { header: message('orders.placedAt'), cell: ({ placedAt }, { date }) => date(placedAt) },
  {
    header: message('orders.dueAt'),
    cell: ({ dueAt, state }, { date }) => (dueAt && state === 'open' ? date(dueAt) : '—'),
  },
  numberColumn(message('order.parts'), (order) => order.parts),
  numberColumn(message('order.amount'), (order) => order.total),
  { header: '', kind: 'buttons', cell: (order) => <Buttons {...order} /> },
];

export function OrdersPage({ orders, page }: { orders: PlacedOrder[]; page: number }) {
  const { t } = useReader();
  return (
    <Page title={t('orders.title')}>
      <Heading title={t('orders.title')} lead={t('orders.lead')} />
      <Card id="rows">
        <Table columns={ORDER_COLUMNS} {...pageOf(orders, page)} none={t('orders.none')} counted />
      </Card>
    </Page>
  );
}

const LINE_COLUMNS: Column<PlacedLine>[] = [
  partColumn(),
  numberColumn(message('order.quantity'), (line) => line.quantity),
  numberColumn(message('order.cost'), (line) => line.cost),
  numberColumn(message('order.leadDays'), (line) => line.leadDays),
  numberColumn(message('orders.marketThen'), (line) => line.marketPrice),
  {
    header: message('orders.marketNow'),
    kind: 'figure',
    cell: ({ marketPrice, marketPriceNow, certaintyNow }, { t, figure }) => (
      <>
        {figure(marketPriceNow)}
        <Change from={marketPrice} to={marketPriceNow} />
        {certaintyNow !== 'sure' && <small class="caution">{t(`certainty.${certaintyNow}`)}</small>}
      </>
    ),
  },
  { header: message('orders.marginThen'), kind: 'figure', cell: (line) => <Margin of={line.netMargin} /> },
  { header: message('orders.marginNow'), kind: 'figure', cell: (line) => <Margin of={line.netMarginNow} /> },
];

export function OrderPage({ order, lines, page }: { order: PlacedOrder; lines: PlacedLine[]; page: number }) {
  const { t, date, roubles } = useReader();
  const title = t('orders.one', { id: order.id, supplier: order.supplier });
  return (
    <Page title={title}>
      <BackLink to="/orders">{t('orders.title')}</BackLink>
      <Heading title={title}>
        <Buttons {...order} />
      </Heading>
      <Card>
        <dl class="tiles">
          <Tile label={t('orders.state')} note={order.closedAt && date(order.closedAt)}>
            <StateBadge {...order} />
          </Tile>
          <Tile label={t('orders.placedAt')}>{date(order.placedAt)}</Tile>
          {order.dueAt && <Tile label={t('orders.dueAt')}>{date(order.dueAt)}</Tile>}
          <Tile label={t('order.amount')}>{roubles(order.total)}</Tile>
        </dl>
      </Card>
      <Card id="rows">
        <Table columns={LINE_COLUMNS} {...pageOf(lines, page)} />
      </Card>
    </Page>
  );
}
