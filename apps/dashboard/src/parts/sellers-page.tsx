import { message } from '@zamer/messages';
import type { Rival } from '@zamer/store';

import type { Paging } from '../query.ts';
import { Card, Heading } from '../ui/blocks.tsx';
import { useReader, withQuery } from '../ui/context.ts';
import { Action, Field, Filters } from '../ui/forms.tsx';
import { Page } from '../ui/page.tsx';
import { type Column, type Sorting, Table } from '../ui/table.tsx';

type Seller = Pick<Rival, 'sellerKey' | 'sellerName' | 'own' | 'correction'>;

export const nameOf = ({ sellerKey, sellerName }: Pick<Seller, 'sellerKey' | 'sellerName'>) =>
  sellerName ?? sellerKey.replace(/^\w+:/, '');

export function SellerName({ seller }: { seller: Seller }) {
  const { t } = useReader();
  const { sellerKey, own, correction } = seller;
  return (
    <>
      <a href={withQuery('/parts', { seller: sellerKey })}>{nameOf(seller)}</a>{' '}
      {own && <span class="badge own">{t('sellers.own')}</span>}
      {correction && (
        <span class={`badge ${correction === 'block' ? 'failed' : 'kept'}`}>
          {t('correct.verdict', { verdict: correction })}
        </span>
      )}
    </>
  );
}

export function SellerButtons({ seller, anchor }: { seller: Seller; anchor: string }) {
  const { t } = useReader();
  const { sellerKey, sellerName, own, correction } = seller;
  const button = (verdict: string, look?: 'danger') => (
    <Action path="/sellers" values={{ key: sellerKey, name: sellerName ?? undefined, verdict }} {...{ anchor, look }}>
      {t('sellers.action', { verdict })}
    </Action>
  );
  if (own) return <div class="row">{button('not_own')}</div>;
  if (correction) return <div class="row">{button('clear')}</div>;
  return (
    <div class="row">
      {button('own')}
      {button('trust')}
      {button('block', 'danger')}
    </div>
  );
}

const COLUMNS: Column<Rival>[] = [
  { header: message('sellers.seller'), kind: 'prose', cell: (seller) => <SellerName seller={seller} /> },
  {
    header: message('sellers.parts'),
    kind: 'figure',
    sort: { sort: 'parts', direction: 'desc' },
    cell: ({ parts }, { figure }) => figure(parts),
  },
  {
    header: message('sellers.cheapest'),
    kind: 'figure',
    sort: { sort: 'cheapest', direction: 'desc' },
    cell: ({ cheapest, parts }, { figure, percent }) => (
      <>
        {figure(cheapest)}
        <small>{percent(Math.round((100 * cheapest) / parts))}</small>
      </>
    ),
  },
  {
    header: message('sellers.against_median'),
    kind: 'figure',
    sort: { sort: 'priceRatio', direction: 'asc' },
    cell: ({ priceRatio }, { percent }) => {
      const above = priceRatio === null ? null : Math.round(100 * (priceRatio - 1)) || 0;
      return `${above && above > 0 ? '+' : ''}${percent(above)}`;
    },
  },
  { header: '', kind: 'buttons', cell: (seller) => <SellerButtons seller={seller} anchor="rows" /> },
];

interface Props {
  rivals: Rival[];
  blocked: Seller[];
  paging: Paging;
  sorting: Sorting;
  q: string | undefined;
}

export function SellersPage({ rivals, blocked, paging, sorting, q }: Props) {
  const { t, figure } = useReader();
  const [name, , , , buttons] = COLUMNS as Column<Seller>[];
  return (
    <Page title={t('nav.sellers')}>
      <Heading title={t('nav.sellers')} lead={t('sellers.lead')} />
      <Card>
        <Filters names={['q']}>
          <Field label={t('page.search')} grow>
            <input type="search" name="q" value={q} maxLength={200} placeholder={t('sellers.search_hint')} />
          </Field>
        </Filters>
        <Table columns={COLUMNS} rows={rivals} none={t('sellers.none')} {...{ sorting, paging }} />
      </Card>
      {blocked.length > 0 && (
        <Card title={`${t('sellers.blocked')}: ${figure(blocked.length)}`} id="blocked">
          <Table columns={[name!, buttons!]} rows={blocked} counted />
        </Card>
      )}
    </Page>
  );
}
