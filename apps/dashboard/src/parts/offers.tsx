import type { ArticulumSummary, SupplierOffer } from '@zamer/domain';
import { isBestOffer } from '@zamer/files';
import { message } from '@zamer/messages';

import { Card } from '../ui/blocks.tsx';
import { useReader } from '../ui/context.ts';
import { type Column, Table } from '../ui/table.tsx';

/** Every supplier's offer of a part, the best first, and what the dealer holds. */
export function Offers({ part }: { part: ArticulumSummary }) {
  const { t, figure, roubles, date } = useReader();
  const { supplierOffers, stock, ownCost } = part;
  const isHeld = stock !== null || ownCost !== null;
  if (supplierOffers.length === 0 && !isHeld) return null;
  const columns: Column<SupplierOffer>[] = [
    {
      header: message('offers.supplier'),
      kind: 'prose',
      cell: (offer) => (
        <>
          {offer.supplier} {isBestOffer(offer, part) && <span class="badge sure">{t('offers.best')}</span>}
        </>
      ),
    },
    {
      header: message('offers.cost'),
      kind: 'figure',
      cell: ({ cost }) => (cost === null ? <a href="/suppliers">{t('sources.no_rate')}</a> : <b>{figure(cost)}</b>),
    },
    { header: message('offers.price'), kind: 'figure', cell: ({ price, currency }) => `${figure(price)} ${currency}` },
    {
      header: message('offers.stock'),
      kind: 'figure',
      cell: (offer) => <span class={offer.stock === 0 ? 'caution' : undefined}>{figure(offer.stock)}</span>,
    },
    { header: message('header.lead'), kind: 'figure', cell: ({ leadDays }) => figure(leadDays) },
    { header: message('offers.least'), kind: 'figure', cell: ({ minQuantity }) => figure(minQuantity) },
    { header: message('header.loaded'), cell: ({ listedAt }) => date(listedAt) },
  ];
  return (
    <Card title={t('offers.title')} id="offers">
      {supplierOffers.length > 0 && <Table columns={columns} rows={supplierOffers} counted />}
      {isHeld && <p class="quiet">{t('offers.own', { stock: figure(stock), cost: roubles(ownCost) })}</p>}
    </Card>
  );
}
