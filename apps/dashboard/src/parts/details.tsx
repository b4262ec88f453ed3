/** The body of a part's page, whether it shows the current state or one run's result. */
import type { ArticulumReport, GoneListing, RunStatus } from '@zamer/domain';
import { articulumWarnings, countOf, outcomeLabel, pricePlot } from '@zamer/files';
import { message } from '@zamer/messages';
import type { HistoryPoint } from '@zamer/store';
import type { ComponentChildren } from 'preact';

import { pageOf } from '../query.ts';
import { Card, Tile } from '../ui/blocks.tsx';
import { useOnward, useReader } from '../ui/context.ts';
import { Plot } from '../ui/plot.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { meaningOf, rowPath, SiteLink, Time } from '../ui/text.tsx';
import { Listings } from './listings.tsx';
import { demandHistoryPlot, priceHistoryPlot } from './plots.ts';

const POINTS_A_PAGE = 15;

function Figures({ row }: { row: ArticulumReport }) {
  const { t, figure, roubles, percent, date } = useReader();
  const was = (before: number | null, now: number | null) =>
    before !== null && before !== now && t('page.was', { price: roubles(before) });
  const notes = (...all: (string | false | null)[]) => all.filter(Boolean).join('; ');
  const { viewsPerDay, demandFrom, demandTo, viewsToday, ownPrice, undercutBy, priceRoom } = row;
  return (
    <dl class="tiles">
      <Tile
        label={t('figure.offers')}
        note={t('part.offers_note', { found: row.found, sellers: row.sellers, confirmed: row.confirmedOffers })}
      >
        {figure(countOf(row, row.offers))}
      </Tile>
      <Tile
        label={t('part.minimum')}
        note={notes(
          row.minPrice !== null && !row.minPriceConfirmed && t('parts.unconfirmed'),
          was(row.previousMinPrice, row.minPrice),
        )}
      >
        <SiteLink url={row.cheapestUrl}>{roubles(row.minPrice)}</SiteLink>
      </Tile>
      <Tile
        label={t('part.median')}
        note={notes(
          row.offers > 2 && t('part.middle_half', { from: figure(row.lowerQuartile), to: roubles(row.upperQuartile) }),
          was(row.previousMedianPrice, row.medianPrice),
        )}
      >
        {roubles(row.medianPrice)}
      </Tile>
      <Tile label={t('part.market')} note={notes(row.marketSeller, was(row.previousMarketPrice, row.marketPrice))}>
        <SiteLink url={row.marketUrl}>{roubles(row.marketPrice)}</SiteLink>
      </Tile>
      {row.cost !== null && (
        <Tile
          label={t('part.margin_title')}
          note={notes(
            row.marginPercent !== null && percent(row.marginPercent),
            t('part.cost', { cost: roubles(row.cost) }),
          )}
        >
          {roubles(row.netMargin && Math.round(row.netMargin))}
        </Tile>
      )}
      {ownPrice !== null && (
        <Tile
          label={t('part.own_price')}
          note={notes(
            t('part.rank', { rank: row.ownRank ?? 1 }),
            undercutBy !== null && t('part.undercut', { by: roubles(undercutBy) }),
            priceRoom !== null && t('part.room', { by: roubles(priceRoom) }),
          )}
        >
          {roubles(ownPrice)}
        </Tile>
      )}
      <Tile
        label={t('figure.viewsPerDay')}
        note={
          demandFrom && demandTo
            ? t('part.period', { from: date(demandFrom), to: date(demandTo), n: row.demandOffers, of: row.offers })
            : viewsToday !== null && t('part.second_reading', { n: viewsToday })
        }
      >
        {figure(viewsPerDay && Math.round(viewsPerDay))}
      </Tile>
    </dl>
  );
}

const GONE_COLUMNS: Column<GoneListing>[] = [
  { header: message('listing.title'), kind: 'prose', cell: ({ url, title }) => <SiteLink url={url}>{title}</SiteLink> },
  { header: message('part.last_price'), kind: 'figure', cell: ({ price }, { figure }) => figure(price) },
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
  ...(['offers', 'minPrice', 'confirmedMinPrice', 'medianPrice', 'viewsPerDay'] as const).map(
    (name): Column<HistoryPoint> => ({
      header: message(`figure.${name}`),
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
  /** Stands between the listings and the history. */
  children?: ComponentChildren;
}

export function Details({ row, columns, history, pages, status, partId, children }: Props) {
  const reader = useReader();
  const { t, lang, figure, time } = reader;
  const { listings, gone, cells, measuredAt, observedAt, region } = row;
  const own = columns.flatMap((header, index) => (cells[index] ? `${header}: ${cells[index]}` : []));
  const warnings = articulumWarnings(row, lang);
  const kept = listings.filter(({ keep }) => keep !== false);
  return (
    <>
      <Card>
        <p>{meaningOf(row.outcome, reader, status)}</p>
        {warnings.length > 0 && <p class="notice">{warnings.join('. ')}</p>}
        {listings.length > 0 && <Figures row={row} />}
        {measuredAt && observedAt && (
          <small>
            {t('part.observed', { searched: time(measuredAt), observed: time(observedAt), region: region ?? '' })}
          </small>
        )}
        {own.length > 0 && <small class="quiet">{own.join(' · ')}</small>}
      </Card>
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
