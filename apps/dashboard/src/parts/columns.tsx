import { type ArticulumSummary, certaintyOf, FIGURES, labelOf, type PartSummary, type RunStatus } from '@zamer/domain';
import { articulumWarnings, countOf, sourceOfCost } from '@zamer/files';
import { message } from '@zamer/messages';
import type { ComponentChildren } from 'preact';

import type { Reader } from '../reader.ts';
import { useOnward, useReader, withQuery } from '../ui/context.ts';
import type { Column } from '../ui/table.tsx';
import { Change, OutcomeBadge, SiteLink } from '../ui/text.tsx';
import { columnName, type ShownFigure } from './view.ts';

type Row = ArticulumSummary;

const MAX_CELL_LENGTH = 120;

export const partPath = ({ number, brandKey }: Pick<PartSummary, 'number' | 'brandKey'>) =>
  withQuery(`/parts/${encodeURIComponent(number)}`, { brand: brandKey || undefined });

export function PartLink({ path, row }: { path: string; row: Row }) {
  return (
    <>
      <a href={useOnward()(path, 'rows')}>
        <b>{row.articulum}</b>
      </a>
      <small class="one-line" title={row.name ?? undefined}>
        {[row.brand, row.name].filter(Boolean).join(' · ')}
      </small>
    </>
  );
}

export const nameColumn = <R extends Row>(pathOf: (row: R) => string): Column<R> => ({
  header: message('figure.articulum'),
  kind: 'prose',
  sort: { sort: 'articulum', direction: 'asc' },
  cell: (row) => <PartLink path={pathOf(row)} row={row} />,
});

export function figureColumn(name: ShownFigure, cell?: (row: Row, reader: Reader) => ComponentChildren): Column<Row> {
  const plain = (row: Row, { figure }: Reader) => figure(row[name] === null ? null : countOf(row, row[name]));
  return {
    header: labelOf(name),
    kind: 'figure',
    sort: { sort: name, direction: name !== 'stock' && FIGURES[name].rising ? 'asc' : 'desc' },
    cell: cell ?? plain,
  };
}

export const MIN_PRICE = figureColumn('minPrice', (row, { figure, t }) => (
  <>
    <SiteLink url={row.cheapestUrl}>{figure(row.minPrice)}</SiteLink>
    <Change from={row.previousMinPrice} to={row.minPrice} />
    {row.minPrice !== null && !row.minPriceConfirmed && <small class="caution">{t('parts.unconfirmed')}</small>}
  </>
));

export const MEDIAN_PRICE = figureColumn('medianPrice', (row, { figure }) => (
  <>
    {figure(row.medianPrice)}
    <Change from={row.previousMedianPrice} to={row.medianPrice} />
  </>
));

export const MARKET_PRICE = figureColumn('marketPrice', (row, { figure }) => (
  <>
    <SiteLink url={row.marketUrl}>{figure(row.marketPrice)}</SiteLink>
    <Change from={row.previousMarketPrice} to={row.marketPrice} />
  </>
));

export const MARGIN = figureColumn('netMargin', ({ netMargin, marginPercent }, { figure, percent }) => (
  <>
    <span class={netMargin !== null && netMargin <= 0 ? 'caution' : 'strong'}>{figure(netMargin)}</span>
    {marginPercent !== null && <small>{percent(marginPercent)}</small>}
  </>
));

export const RIVALS = figureColumn('rivals', (row, { figure, t }) => (
  <>
    {figure(row.rivals)}
    {row.rivalsInStock > 0 && <small>{t('parts.in_stock', { n: row.rivalsInStock })}</small>}
    {row.rivalsToOrder > 0 && <small>{t('parts.to_order', { n: row.rivalsToOrder })}</small>}
  </>
));

export const DEMAND = figureColumn('viewsPerDay', (row, { figure, t }) => (
  <>
    {figure(row.viewsPerDay && Math.round(row.viewsPerDay))}
    {row.viewsPerDay === null && row.viewsToday !== null && (
      <small>{t('parts.views_today', { n: row.viewsToday })}</small>
    )}
    {row.viewsPerAdvert !== null && <small>{t('parts.per_advert', { n: Math.round(row.viewsPerAdvert) })}</small>}
    {row.viewsPerDay !== null && row.demandOffers < row.offers && (
      <small class="caution">{t('parts.covers', { n: row.demandOffers, of: row.offers })}</small>
    )}
  </>
));

export const COST = figureColumn('cost', (row, { figure, date, lang }) => (
  <>
    {figure(row.cost)}
    {row.cost !== null && (
      <small>{[sourceOfCost(row, lang), row.costListedAt && date(row.costListedAt)].filter(Boolean).join(', ')}</small>
    )}
  </>
));

export const GENUINE_DEMAND = figureColumn('genuineViewsPerDay', (row, { figure, t }) => (
  <>
    {figure(row.genuineViewsPerDay)}
    {row.departedViewsPerDay !== null && <small>{t('figure.departed_views', { n: row.departedViewsPerDay })}</small>}
    {row.demandIsRough && <small class="caution">{t('figure.rough_demand')}</small>}
  </>
));

/** Every figure that the score uses, unrounded, so that it can be worked out from its row. */
export const SCORE_COLUMNS: Column<Row>[] = [
  MARKET_PRICE,
  COST,
  figureColumn('fees'),
  MARGIN,
  GENUINE_DEMAND,
  RIVALS,
  { ...figureColumn('score'), sort: { sort: 'buy', direction: 'desc' } },
];

/** An opening has no market price, so it shows what bounds one. */
export const OPENING_COLUMNS: Column<Row>[] = [
  COST,
  figureColumn('breakEvenPrice'),
  GENUINE_DEMAND,
  figureColumn('went90Days'),
  figureColumn('rivals', (row, { figure, t }) => (
    <>
      {figure(row.rivals)}
      {row.ownOffers > 0 && <small>{t('figure.own_offers')}</small>}
    </>
  )),
  figureColumn('aftermarketPrice'),
  figureColumn('usedPrice'),
];

export const OBSERVED: Column<Row> = {
  header: message('figure.observedAt'),
  sort: { sort: 'observedAt', direction: 'desc' },
  cell: ({ observedAt }, { date }) => <span class="nowrap">{observedAt ? date(observedAt) : '—'}</span>,
};

export function CertaintyBadge({ row, now }: { row: Row; now: Date }) {
  const { t } = useReader();
  const certainty = certaintyOf(row, now);
  return (
    <span class={`badge ${certainty}`} title={t('parts.certainty_means', { certainty })}>
      {t(`certainty.${certainty}`)}
    </span>
  );
}

export const certaintyColumn = (now: Date): Column<Row> => ({
  header: message('parts.how_sure'),
  sort: { sort: 'observedAt', direction: 'desc' },
  cell: (row, { t, date }) => (
    <>
      <CertaintyBadge {...{ row, now }} />
      {row.measuredAt && <small class="nowrap">{t('parts.searched_on', { date: date(row.measuredAt) })}</small>}
    </>
  ),
});

/** What the price and demand columns already show is not said again. */
const warningsOf = (row: Row, { lang }: Reader) =>
  articulumWarnings({ ...row, minPriceConfirmed: true, demandIsRough: false, demandOffers: row.offers }, lang).join(
    '. ',
  );

export const outcomeColumn = (status?: RunStatus): Column<Row> => ({
  header: message('parts.outcome'),
  kind: 'prose',
  cell: (row, reader) => (
    <>
      <OutcomeBadge summary={row} status={status} />
      <small>{warningsOf(row, reader)}</small>
    </>
  ),
});

/** The dealer's columns, under their own headers. */
export const ownColumns = <R extends Row>(
  headers: readonly string[],
  cellOf: (row: R, header: string) => string | undefined,
) =>
  headers.map((header): Column<R> => ({
    header,
    kind: 'own',
    sort: { sort: columnName(header), direction: 'asc' },
    cell(row) {
      const text = cellOf(row, header) ?? '';
      return text.length > MAX_CELL_LENGTH ? `${text.slice(0, MAX_CELL_LENGTH)}…` : text;
    },
  }));

export const cellOfPart = ({ cells, columns }: PartSummary, header: string) => cells[columns.indexOf(header)];
