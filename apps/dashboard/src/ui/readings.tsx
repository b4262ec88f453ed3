import { labelOf, type ReadingReport } from '@zamer/domain';

import { useReader } from './context.ts';
import type { Column } from './table.tsx';

export function PriceChange({ reading: { priceChange, previousPrice } }: { reading: ReadingReport }) {
  const { t, change, figure } = useReader();
  return priceChange ? (
    <small>{`${change(priceChange)}, ${t('page.was', { price: figure(previousPrice) })}`}</small>
  ) : null;
}

export const VIEW_COLUMNS: Column<ReadingReport>[] = [
  {
    header: labelOf('viewsTotal'),
    kind: 'figure',
    cell: ({ viewsTotal, viewsGained, viewsFell }, { figure, change, t }) => (
      <>
        {figure(viewsTotal)}
        {viewsGained !== null && <small>{change(viewsGained)}</small>}
        {viewsFell && <small class="caution">{t('listing.counter_fell')}</small>}
      </>
    ),
  },
  {
    header: labelOf('viewsPerDay'),
    kind: 'figure',
    cell: ({ viewsPerDay }, { figure }) => figure(viewsPerDay && Math.round(viewsPerDay * 10) / 10),
  },
];
