import type { ReadingReport } from '@zamer/domain';
import { changeText } from '@zamer/files';

import type { Column } from './table.tsx';
import { figure } from './text.tsx';

export function PriceChange({ reading: { priceChange, previousPrice } }: { reading: ReadingReport }) {
  return priceChange ? <small>{`${changeText(priceChange, 'en')}, was ${figure(previousPrice)}`}</small> : null;
}

export const VIEW_COLUMNS: Column<ReadingReport>[] = [
  {
    header: 'Views',
    kind: 'figure',
    cell: ({ viewsTotal, viewsGained, viewsFell }) => (
      <>
        {figure(viewsTotal)}
        {viewsGained !== null && <small>{changeText(viewsGained, 'en')} gained</small>}
        {viewsFell && <small class="caution">counter fell</small>}
      </>
    ),
  },
  { header: 'Views a day', kind: 'figure', cell: ({ viewsPerDay }) => figure(viewsPerDay) },
];
