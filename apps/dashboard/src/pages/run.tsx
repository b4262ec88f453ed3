import {
  type ArticulumOutcome,
  type ArticulumSummary,
  type FleetStatus,
  type ItemReport,
  OUTCOMES,
} from '@zamer/domain';
import { articulumWarnings, outcomeLabel, type ReportFormat } from '@zamer/files';
import { isUnfinished, type OutcomeCounts, type Run } from '@zamer/store';

import type { Paging } from '../query.ts';
import { Card, Chips, Hidden } from '../ui/blocks.tsx';
import { Holds } from '../ui/holds.tsx';
import { Page, useLink } from '../ui/page.tsx';
import { Progress, RunHead } from '../ui/run-head.tsx';
import { type Column, type Sorting, Table } from '../ui/table.tsx';
import { Change, counted, figure, measured, OutcomeBadge, roubles, rowPath, SiteLink } from '../ui/text.tsx';
import { ITEM_COLUMNS } from './items.tsx';

interface View extends Sorting {
  q?: string;
  outcome?: ArticulumOutcome;
  incomplete?: 'on';
  minOffers?: number;
  minPrice?: number;
}

interface Props {
  run: Run;
  status: FleetStatus;
  redisUp: boolean;
  outcomes: OutcomeCounts;
  /** Cards that belong to no articulum. */
  items: { first: ItemReport[]; total: number };
  view: View;
  summaries: ArticulumSummary[];
  paging: Paging;
}

const FORMATS: Record<ReportFormat, string> = { xlsx: 'Excel', csv: 'CSV', html: 'HTML', json: 'JSON' };

const MAX_CELLS_TEXT = 120;

const rising = (sort: string): Sorting => ({ sort, direction: 'asc' });
const falling = (sort: string): Sorting => ({ sort, direction: 'desc' });

function columnsOf(run: Run): Column<ArticulumSummary>[] {
  return [
    {
      header: 'Articulum',
      kind: 'prose',
      sort: rising('articulum'),
      cell: ({ articulum, position, cells }) => {
        const own = cells.filter(Boolean).join(' · ');
        return (
          <>
            <a href={rowPath(run.id, position)}>
              <b>{articulum}</b>
            </a>
            <small>{own.length > MAX_CELLS_TEXT ? `${own.slice(0, MAX_CELLS_TEXT)}…` : own}</small>
          </>
        );
      },
    },
    {
      header: 'Outcome',
      kind: 'prose',
      cell: (row) => (
        <>
          <OutcomeBadge summary={row} />
          <small>{articulumWarnings(row, 'en').join('. ')}</small>
        </>
      ),
    },
    { header: 'Offers', kind: 'figure', sort: falling('offers'), cell: (row) => measured(row, row.offers) },
    { header: 'Sellers', kind: 'figure', sort: falling('sellers'), cell: (row) => measured(row, row.sellers) },
    {
      header: 'Minimum, ₽',
      kind: 'figure',
      sort: falling('minPrice'),
      cell: (row) => (
        <>
          <SiteLink url={row.cheapestUrl}>{figure(row.minPrice)}</SiteLink>
          <Change from={row.previousMinPrice} to={row.minPrice} />
        </>
      ),
    },
    {
      header: 'Median, ₽',
      kind: 'figure',
      sort: falling('medianPrice'),
      cell: (row) => (
        <>
          {figure(row.medianPrice)}
          <Change from={row.previousMedianPrice} to={row.medianPrice} />
        </>
      ),
    },
    { header: 'Views', kind: 'figure', sort: falling('viewsTotal'), cell: (row) => figure(row.viewsTotal) },
    { header: 'Views a day', kind: 'figure', sort: falling('viewsPerDay'), cell: (row) => figure(row.viewsPerDay) },
  ];
}

function Downloads({ run, view }: Pick<Props, 'run' | 'view'>) {
  const { q, outcome, incomplete, minOffers, minPrice } = view;
  const filters = [
    outcome && outcomeLabel(outcome, 'en').toLowerCase(),
    incomplete && 'incomplete searches',
    minOffers && `at least ${counted(minOffers, 'offer')}`,
    minPrice !== undefined && `minimum price from ${roubles(minPrice)}`,
  ].filter(Boolean);
  const scope = [
    filters.length > 0 ? `Filtered as the table is: ${filters.join(', ')}.` : 'The whole run.',
    q && 'The search does not apply to it.',
    isUnfinished(run) && 'It has the results so far.',
  ];
  return (
    <form class="spread" action={`/runs/${run.id}/report`}>
      <div>
        <h2>Download a report</h2>
        <small>{scope.filter(Boolean).join(' ')}</small>
      </div>
      <div class="row">
        <label class="check">
          <input type="checkbox" name="summaryOnly" /> Summary only
        </label>
        <select name="lang" aria-label="Language of the report">
          <option value="en">English</option>
          <option value="ru">Русский</option>
        </select>
        <span class="row">
          {Object.entries(FORMATS).map(([format, label]) => (
            <button name="format" value={format} class={format === 'xlsx' ? 'primary' : undefined}>
              {label}
            </button>
          ))}
        </span>
      </div>
      <Hidden values={{ outcome, incomplete, minOffers, minPrice }} />
    </form>
  );
}

function Filters({ run, view }: Pick<Props, 'run' | 'view'>) {
  const { q, outcome, incomplete, minOffers, minPrice, sort, direction } = view;
  const changed =
    [q, outcome, incomplete, minOffers, minPrice].some((value) => value !== undefined) || sort !== 'position';
  return (
    <form class="row fields" role="search">
      <label class="grow">
        <small>Search</small>
        <input type="search" name="q" value={q} maxLength={200} placeholder="A part number, or words from your list" />
      </label>
      <label>
        <small>Offers, at least</small>
        <input type="number" name="minOffers" value={minOffers} min={0} max={1e9} />
      </label>
      <label>
        <small>Min. price from, ₽</small>
        <input type="number" name="minPrice" value={minPrice} min={0} max={1e9} step="any" />
      </label>
      <button>Apply</button>
      {changed && (
        <a class="button" href={`/runs/${run.id}`}>
          Reset
        </a>
      )}
      <Hidden values={{ outcome, incomplete, sort, direction }} />
    </form>
  );
}

function Results({ run, outcomes, view, summaries, paging }: Props) {
  const link = useLink();
  const choices = OUTCOMES.map((value) => ({ value, label: outcomeLabel(value, 'en'), count: outcomes[value] }));
  return (
    <Card id="results">
      <div class="spread">
        <Chips
          name="outcome"
          chosen={view.outcome}
          choices={[{ value: undefined, label: 'All', count: run.total }, ...choices]}
        />
        {(outcomes.incomplete > 0 || view.incomplete) && (
          <a
            class="chip caution"
            href={link({ incomplete: view.incomplete ? undefined : 'on', page: undefined })}
            aria-current={view.incomplete && true}
          >
            Incomplete searches <b>{figure(outcomes.incomplete)}</b>
          </a>
        )}
      </div>
      <Filters run={run} view={view} />
      {summaries.length > 0 ? (
        <Table columns={columnsOf(run)} rows={summaries} sorting={view} paging={paging} />
      ) : (
        <div class="empty stack">
          <p>No articulum of this run matches the search and the filters.</p>
        </div>
      )}
      <small>The minimum links to the cheapest offer. A figure under a price is its change since the last run.</small>
    </Card>
  );
}

export function RunPage(props: Props) {
  const { run, status, redisUp, items, view } = props;
  const unfinished = isUnfinished(run);
  return (
    <Page title={run.name} refreshMs={unfinished ? 3000 : undefined}>
      <RunHead run={run} />
      <Holds holds={unfinished ? status.holds : []} redisUp={redisUp} />
      <div class="stack">
        {run.status !== 'finished' && <Progress run={run} secondsLeft={status.run?.secondsLeft} />}
      </div>
      <Card>
        <Downloads run={run} view={view} />
      </Card>
      {run.total > 0 && <Results {...props} />}
      {items.total > 0 && (
        <Card title={`Listings read by id: ${figure(items.total)}`}>
          <Table columns={ITEM_COLUMNS} rows={items.first} />
          {items.total > items.first.length && <a href={`/runs/${run.id}/items`}>See all {figure(items.total)}</a>}
        </Card>
      )}
    </Page>
  );
}
