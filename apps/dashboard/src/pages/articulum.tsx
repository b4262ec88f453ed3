import type { ArticulumReport, GoneListing, ListingReport } from '@zamer/domain';
import { reasonText } from '@zamer/messages';
import {
  articulumWarnings,
  cardText,
  changeText,
  listingRemarks,
  outcomeLabel,
  outcomeMeaning,
  pricePlot,
  runWarnings,
  stageText,
} from '@zamer/files';
import { type HistoryPoint, isUnfinished, type Run } from '@zamer/store';

import { pageOf } from '../query.ts';
import { Card, Tile } from '../ui/blocks.tsx';
import { historyPlot } from '../ui/history-plot.ts';
import { Page } from '../ui/page.tsx';
import { PriceChange, VIEW_COLUMNS } from '../ui/readings.tsx';
import { RUN_KINDS } from '../ui/run-head.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { counted, figure, measured, OutcomeBadge, roubles, rowPath, SiteLink, Time } from '../ui/text.tsx';

interface Props {
  run: Run;
  articulum: ArticulumReport;
  history: HistoryPoint[];
  pages: Record<'kept' | 'rejected' | 'history', number>;
}

const LISTINGS_A_PAGE = 100;
const RUNS_A_PAGE = 15;

function Verdict({ listing }: { listing: ListingReport }) {
  const { keep, stage, reason, evidence, cardStatus } = listing;
  // The views column already says that a counter fell.
  const remarks = listingRemarks({ ...listing, viewsFell: false }, 'en');
  return (
    <>
      {keep && <span class="badge kept">Kept</span>}
      {keep === false && <b class="caution">{reason ? reasonText(reason, 'en') : 'Rejected'}</b>}
      {keep === false && stage && <span class="quiet"> · {stageText(stage, 'en')}</span>}
      {evidence && <small>Evidence: {evidence}</small>}
      {remarks.length > 0 && <small class="caution">{remarks.join('. ')}</small>}
      {cardStatus === 'error' && <small class="caution">Card — {cardText(listing, 'en')}</small>}
    </>
  );
}

const LISTING_COLUMNS: Column<ListingReport>[] = [
  {
    header: 'Listing',
    kind: 'prose',
    cell: ({ url, title, sellerName, sellerReviews, location }) => (
      <>
        <SiteLink url={url}>{title}</SiteLink>
        <small>
          {[sellerName, sellerReviews !== null && counted(sellerReviews, 'review'), location]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </>
    ),
  },
  {
    header: 'Price, ₽',
    kind: 'figure',
    cell: (listing) => (
      <>
        {figure(listing.price)}
        {listing.pieces > 1 && <small>{`${listing.pieces} pcs at ${figure(listing.unitPrice)}`}</small>}
        <PriceChange reading={listing} />
      </>
    ),
  },
  ...VIEW_COLUMNS,
  { header: 'Verdict', kind: 'prose', cell: (listing) => <Verdict listing={listing} /> },
];

const GONE_COLUMNS: Column<GoneListing>[] = [
  { header: 'Listing', kind: 'prose', cell: ({ url, title }) => <SiteLink url={url}>{title}</SiteLink> },
  { header: 'Last price, ₽', kind: 'figure', cell: ({ price }) => figure(price) },
];

function historyColumns(shown: Run): Column<HistoryPoint>[] {
  return [
    {
      header: 'Run',
      kind: 'prose',
      cell: ({ runId, runKind, position, observedAt }) => (
        <>
          {runId === shown.id ? <b>Run {runId}, shown here</b> : <a href={rowPath(runId, position)}>Run {runId}</a>}
          <small>
            {RUN_KINDS[runKind]} · <Time at={observedAt!} />
          </small>
        </>
      ),
    },
    { header: 'Outcome', cell: (entry) => outcomeLabel(entry.outcome, 'en') },
    { header: 'Offers', kind: 'figure', cell: (entry) => figure(entry.offers) },
    {
      header: 'Appeared / gone',
      kind: 'figure',
      cell: ({ appeared, went }) => (appeared + went > 0 ? `${appeared} / ${went}` : '—'),
    },
    { header: 'Minimum, ₽', kind: 'figure', cell: ({ minPrice }) => figure(minPrice) },
    { header: 'Median, ₽', kind: 'figure', cell: ({ medianPrice }) => figure(medianPrice) },
    { header: 'Views a day', kind: 'figure', cell: ({ viewsPerDay }) => figure(viewsPerDay) },
  ];
}

/** As an image, a plot keeps its own inline styles, which the page's policy forbids. */
function Plot({ title, svg }: { title: string; svg: string }) {
  if (!svg) return null;
  return (
    <Card title={title}>
      <img
        class="plot"
        alt={`Plot: ${title}`}
        src={`data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`}
      />
    </Card>
  );
}

const was = (before: number | null, now: number | null) =>
  before !== null && before !== now && `was ${roubles(before)}`;

function Figures({ articulum: row }: Pick<Props, 'articulum'>) {
  const { lowerQuartile, upperQuartile, viewsGained } = row;
  return (
    <dl class="tiles">
      <Tile
        label="Offers"
        note={row.found > 0 && `of ${counted(row.found, 'listing')}, ${counted(row.sellers, 'seller')}`}
      >
        {measured(row, row.offers)}
      </Tile>
      <Tile label="Minimum" note={was(row.previousMinPrice, row.minPrice)}>
        <SiteLink url={row.cheapestUrl}>{roubles(row.minPrice)}</SiteLink>
      </Tile>
      <Tile label="Median" note={was(row.previousMedianPrice, row.medianPrice)}>
        {roubles(row.medianPrice)}
      </Tile>
      <Tile
        label="Maximum"
        note={lowerQuartile !== null && `middle half ${figure(lowerQuartile)} – ${roubles(upperQuartile)}`}
      >
        {roubles(row.maxPrice)}
      </Tile>
      <Tile label="Views" note={viewsGained !== null && `${changeText(viewsGained, 'en')} gained`}>
        {figure(row.viewsTotal)}
      </Tile>
      <Tile label="Views a day" note={row.viewsTotal !== null && row.viewsPerDay === null && 'needs a second reading'}>
        {figure(row.viewsPerDay)}
      </Tile>
    </dl>
  );
}

function Listings({
  title,
  name,
  listings,
  page,
}: {
  title: string;
  name: string;
  listings: ListingReport[];
  page: number;
}) {
  if (listings.length === 0) return null;
  const priceOf = ({ unitPrice, price }: ListingReport) => unitPrice ?? price ?? Number.MAX_VALUE;
  const cheapestFirst = listings.toSorted((a, b) => priceOf(a) - priceOf(b));
  return (
    <Card title={`${title}: ${figure(listings.length)}`} id={name}>
      <Table columns={LISTING_COLUMNS} name={name} {...pageOf(cheapestFirst, page, LISTINGS_A_PAGE)} />
    </Card>
  );
}

export function ArticulumPage({ run, articulum, history, pages }: Props) {
  const { listings, gone, cells, outcome } = articulum;
  const own = run.columns.flatMap((header, index) => (cells[index] ? `${header}: ${cells[index]}` : []));
  const warnings = [
    ...runWarnings({ demo: run.settings.demo, status: 'finished' }, 'en'),
    ...articulumWarnings(articulum, 'en'),
  ];
  const kept = listings.filter(({ keep }) => keep !== false);
  const rejected = listings.filter(({ keep }) => keep === false);
  return (
    <Page title={articulum.articulum} refreshMs={outcome === 'pending' && isUnfinished(run) ? 5000 : undefined}>
      <header>
        <a href={`/runs/${run.id}`}>{`← Run ${run.id}: ${run.name}`}</a>
        <div class="row">
          <h1>{articulum.articulum}</h1>
          <OutcomeBadge summary={articulum} />
        </div>
        <p class="quiet">{own.join(' · ')}</p>
      </header>
      <Card>
        <p>{outcomeMeaning(outcome, 'en')}</p>
        {warnings.length > 0 && <p class="notice">{warnings.join('. ')}</p>}
        {listings.length > 0 && <Figures articulum={articulum} />}
      </Card>
      <div class="columns">
        <Plot title="Kept and rejected prices" svg={pricePlot(listings, 'en')} />
        <Plot title="Prices over runs, ₽" svg={historyPlot(history)} />
      </div>
      <Listings
        title={kept.every(({ keep }) => keep) ? 'Kept listings' : 'Listings so far'}
        name="kept"
        listings={kept}
        page={pages.kept}
      />
      <Listings title="Rejected listings" name="rejected" listings={rejected} page={pages.rejected} />
      {gone.length > 0 && (
        <Card title={`Gone since the last run: ${figure(gone.length)}`} id="gone">
          <Table columns={GONE_COLUMNS} rows={gone} />
        </Card>
      )}
      <Card title="History" id="history">
        <Table columns={historyColumns(run)} name="history" {...pageOf(history, pages.history, RUNS_A_PAGE)} />
      </Card>
    </Page>
  );
}
