/** A table of the parts' current states, with its filters, saved views and download. */
import type { PartSummary, Trend } from '@zamer/domain';
import type { Overview, SavedView } from '@zamer/store';
import type { ComponentChildren } from 'preact';

import type { Paging } from '../query.ts';
import { Card } from '../ui/blocks.tsx';
import { useAddress, useLink, useReader } from '../ui/context.ts';
import { Sparkline } from '../ui/sparkline.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { GENUINE_DEMAND, MARKET_PRICE, nameColumn, partPath } from './columns.tsx';
import { Downloads, PartFilters, withFiltered } from './filters.tsx';
import { STAR_COLUMN } from './marks.tsx';
import { SavedViews } from './saved-views.tsx';
import type { View } from './view.ts';

export interface PartsTable {
  view: View;
  /** The page's own conditions, which its address does not show. */
  usual: Record<string, string>;
  parts: PartSummary[];
  trends: Map<string, Trend>;
  paging: Paging;
  /** The dealer's own headers. */
  columns: string[];
  counts: Overview;
  views: SavedView[];
  now: Date;
}

function withTrend(column: Column<PartSummary>, trends: PartsTable['trends']): Column<PartSummary> {
  const line = column === MARKET_PRICE ? 'prices' : column === GENUINE_DEMAND ? 'demand' : undefined;
  if (!line) return column;
  return {
    ...column,
    cell: (part, reader) => (
      <div class="trend">
        <Sparkline values={trends.get(part.partId)?.[line] ?? []} />
        <div>{column.cell(part, reader)}</div>
      </div>
    ),
  };
}

/** A chip that sets one parameter, and takes it away again. */
export function Toggle({ name, value, children }: { name: string; value: string; children: ComponentChildren }) {
  const isOn = useAddress().searchParams.get(name) === value;
  return (
    <a
      class="chip"
      href={useLink()({ [name]: isOn ? undefined : value, page: undefined })}
      aria-current={isOn || undefined}
    >
      {children}
    </a>
  );
}

interface Props extends PartsTable {
  /** After the part's name. */
  shown: Column<PartSummary>[];
  /** The page's own chips. */
  children?: ComponentChildren;
}

export function Results({ view, usual, parts, trends, paging, columns, counts, views, shown, children }: Props) {
  const { t } = useReader();
  const all = [STAR_COLUMN, nameColumn<PartSummary>(partPath), ...shown.map((column) => withTrend(column, trends))];
  const { searchParams } = useAddress();
  const fixed = Object.fromEntries(Object.entries(usual).filter(([name]) => !searchParams.get(name)));
  return (
    <>
      <Card id="results">
        <div class="row chips">
          {children}
          <Toggle name="mark" value="starred">
            ★ {t('marks.starred')}
          </Toggle>
          <Toggle name="mark" value="aside">
            {t('marks.aside')}
          </Toggle>
        </div>
        {counts.stale > 0 && <p class="notice">{t('parts.revising', { n: counts.stale })}</p>}
        <PartFilters {...{ view, columns }} />
        <SavedViews views={views} />
        <Table
          columns={withFiltered(all, view)}
          rows={parts}
          sorting={view.sorting}
          paging={paging}
          none={t('parts.no_match')}
        />
      </Card>
      {paging.total > 0 && view.query.outcome !== 'pending' && (
        <Card>
          <Downloads path="/parts.report" {...{ view, fixed }} note={t('parts.download_note', { n: paging.total })} />
        </Card>
      )}
    </>
  );
}
