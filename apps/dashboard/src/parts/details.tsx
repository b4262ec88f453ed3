/** The body of a part's page, whether it shows the current state or one run's result. */
import { type ArticulumReport, type Departure, type GoneListing, labelOf, type RunStatus } from '@zamer/domain';
import { articulumWarnings, outcomeLabel, pricePlot } from '@zamer/files';
import { message } from '@zamer/messages';
import type { HistoryPoint } from '@zamer/store';
import type { ComponentChildren } from 'preact';

import { pageOf } from '../query.ts';
import { Card } from '../ui/blocks.tsx';
import { useOnward, useReader } from '../ui/context.ts';
import { Plot } from '../ui/plot.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { meaningOf, rowPath, SiteLink, Time } from '../ui/text.tsx';
import { FigureTiles } from './figure-tiles.tsx';
import { Listings } from './listings.tsx';
import { demandHistoryPlot, priceHistoryPlot } from './plots.ts';

const POINTS_A_PAGE = 15;

const GONE_COLUMNS: Column<GoneListing>[] = [
  { header: message('listing.title'), kind: 'prose', cell: ({ url, title }) => <SiteLink url={url}>{title}</SiteLink> },
  { header: message('part.last_price'), kind: 'figure', cell: ({ price }, { figure }) => figure(price) },
];

const DEPARTURE_COLUMNS: Column<Departure>[] = [
  {
    header: message('figure.went_between'),
    kind: 'prose',
    cell: ({ lastSeenAt, missedAt, confirmed, own }, { date, t }) => (
      <>
        {date(lastSeenAt)} – {date(missedAt)}
        {own ? <small>{t('report.mark.own')}</small> : !confirmed && <small>{t('parts.unconfirmed')}</small>}
      </>
    ),
  },
  { header: message('part.last_price'), kind: 'figure', cell: ({ price }, { figure }) => figure(price) },
  { header: message('figure.days_listed'), kind: 'figure', cell: ({ daysListed }, { figure }) => figure(daysListed) },
  { header: labelOf('viewsPerDay'), kind: 'figure', cell: ({ views }, { figure }) => figure(views) },
];

function Observation({ point }: { point: HistoryPoint }) {
  const { t } = useReader();
  const { runId, position, runKind, comparable, region } = point;
  return (
    <>
      <Time at={point.observedAt!} />
      <small>
        <a href={useOnward()(rowPath(runId, position), 'history')}>{t('run.number', { run: runId })}</a> ·{' '}
        {t('run.kind', { kind: runKind })}
        {!comparable && ` · ${region}`}
      </small>
    </>
  );
}

const HISTORY_COLUMNS: Column<HistoryPoint>[] = [
  { header: message('figure.observedAt'), kind: 'prose', cell: (point) => <Observation point={point} /> },
  {
    header: message('parts.outcome'),
    cell: ({ outcome }, { lang }) => <span class={`badge ${outcome}`}>{outcomeLabel(outcome, lang)}</span>,
  },
  {
    header: message('part.came_and_went'),
    kind: 'figure',
    cell: ({ compared, appeared, went }) => (compared ? `${appeared} / ${went}` : '—'),
  },
  ...(['offers', 'marketPrice', 'minPrice', 'medianPrice', 'genuineViewsPerDay'] as const).map(
    (name): Column<HistoryPoint> => ({
      header: labelOf(name),
      kind: 'figure',
      cell: (point, { figure }) => figure(point[name] && Math.round(point[name])),
    }),
  ),
];

export interface DetailPages {
  kept: number;
  rejected: number;
  history: number;
}

interface Props {
  row: ArticulumReport;
  /** The headers of its cells. */
  columns: readonly string[];
  history: HistoryPoint[];
  pages: DetailPages;
  /** Of the run whose result it is. */
  status?: RunStatus;
  partId?: string;
  /** Stands under the figures. */
  lead?: ComponentChildren;
  /** Stands between the listings and the history. */
  children?: ComponentChildren;
}

export function Details({ row, columns, history, pages, status, partId, lead, children }: Props) {
  const reader = useReader();
  const { t, lang, figure, time } = reader;
  const { listings, gone, departures, cells, measuredAt, observedAt, region } = row;
  const own = columns.flatMap((header, index) => (cells[index] ? `${header}: ${cells[index]}` : []));
  const warnings = articulumWarnings(row, lang);
  const kept = listings.filter(({ keep }) => keep !== false);
  return (
    <>
      <Card>
        <p>{meaningOf(row.outcome, reader, status)}</p>
        {warnings.length > 0 && <p class="notice">{warnings.join('. ')}</p>}
        {listings.length > 0 && <FigureTiles row={row} />}
        {measuredAt && observedAt && (
          <small>
            {t('part.observed', { searched: time(measuredAt), observed: time(observedAt), region: region ?? '' })}
          </small>
        )}
        {own.length > 0 && <small class="quiet">{own.join(' · ')}</small>}
      </Card>
      {lead}
      <div class="columns">
        <Plot title={t('part.prices_over_time')} svg={priceHistoryPlot(history, reader)} />
        <Plot title={t('part.demand_over_time')} svg={demandHistoryPlot(history, reader)} />
        <Plot title={t('part.price_spread')} svg={pricePlot(listings, lang)} />
      </div>
      <Listings
        title={t(kept.every(({ keep }) => keep) ? 'part.kept' : 'part.so_far')}
        name="kept"
        listings={kept}
        page={pages.kept}
        partId={partId}
      />
      <Listings
        title={t('part.rejected')}
        name="rejected"
        listings={listings.filter(({ keep }) => keep === false)}
        page={pages.rejected}
        partId={partId}
      />
      {gone.length > 0 && (
        <Card title={`${t('part.gone')}: ${figure(gone.length)}`} id="gone">
          <Table columns={GONE_COLUMNS} rows={gone} counted />
        </Card>
      )}
      {departures.length > 0 && (
        <Card title={`${t('figure.departures')}: ${figure(departures.length)}`} id="departures">
          <Table columns={DEPARTURE_COLUMNS} rows={departures.toReversed()} counted />
        </Card>
      )}
      {children}
      <Card title={t('part.history')} id="history">
        <Table
          columns={HISTORY_COLUMNS}
          name="history"
          none={t('part.no_history')}
          {...pageOf(history.toReversed(), pages.history, POINTS_A_PAGE)}
        />
      </Card>
    </>
  );
}
