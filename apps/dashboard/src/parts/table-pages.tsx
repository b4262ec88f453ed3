/** Three views of the parts' current states: what to buy, the dealer's own adverts, and everything. */
import {
  type ArticulumSummary,
  CERTAINTIES,
  type Certainty,
  costToCover,
  type FleetStatus,
  type PartSummary,
} from '@zamer/domain';
import { runWarnings } from '@zamer/files';
import { message } from '@zamer/messages';
import type { RowPlace, Run } from '@zamer/store';
import type { ComponentChildren } from 'preact';

import type { Paging } from '../query.ts';
import { Card, Chips, Empty, Heading } from '../ui/blocks.tsx';
import { useLink, useOnward, useReader } from '../ui/context.ts';
import { Action } from '../ui/forms.tsx';
import { Holds } from '../ui/holds.tsx';
import { Page } from '../ui/page.tsx';
import { Plot } from '../ui/plot.tsx';
import { Progress } from '../runs/head.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { rowPath } from '../ui/text.tsx';
import {
  cellOfPart,
  certaintyColumn,
  DEMAND,
  figureColumn,
  MARGIN,
  MARKET_PRICE,
  MEDIAN_PRICE,
  MIN_PRICE,
  nameColumn,
  OBSERVED,
  outcomeColumn,
  ownColumns,
  partPath,
  SCORE_COLUMNS,
} from './columns.tsx';
import { Downloads, PartFilters } from './filters.tsx';
import { marginPlot } from './plots.ts';
import type { ShownFigure, View } from './view.ts';

export interface PartsTable {
  view: View;
  parts: PartSummary[];
  paging: Paging;
  /** The dealer's own headers. */
  columns: string[];
  counts: { measured: number; stale: number };
  now: Date;
}

interface ResultsProps extends PartsTable {
  shown: Column<PartSummary>[];
  main: ShownFigure[];
  fixed?: Record<string, string>;
  children?: ComponentChildren;
}

function Results({ view, parts, paging, columns, counts, shown, main, fixed, children }: ResultsProps) {
  const { t } = useReader();
  return (
    <>
      <Card id="results">
        {children}
        {counts.stale > 0 && <p class="notice">{t('parts.revising', { n: counts.stale })}</p>}
        <PartFilters {...{ view, columns, main }} />
        <Table columns={shown} rows={parts} sorting={view.sorting} paging={paging} none={t('parts.no_match')} />
      </Card>
      {paging.total > 0 && (
        <Card>
          <Downloads path="/parts.report" {...{ view, fixed }} note={t('parts.download_note', { n: paging.total })} />
        </Card>
      )}
    </>
  );
}

export function NothingMeasured() {
  const { t } = useReader();
  return (
    <Empty title={t('parts.nothing_title')}>
      <p>{t('parts.nothing')}</p>
      <a class="button primary" href="/upload">
        {t('parts.upload_first')}
      </a>
    </Empty>
  );
}

export interface Work {
  run: Run | null;
  status: FleetStatus;
}

/** The run under way, and why it stands still if it does. */
export function WorkUnderWay({ run, status }: Work) {
  const { t } = useReader();
  if (!run) return null;
  return (
    <>
      <Holds holds={status.holds} />
      <Card>
        <p>
          <a href={`/runs/${run.id}`}>{t('parts.under_way', { name: run.name, run: run.id })}</a>
        </p>
        <Progress run={run} secondsLeft={status.run?.secondsLeft} />
      </Card>
    </>
  );
}

interface BuyProps extends PartsTable, Work {
  /** The best of those that match, for the plot. */
  best: PartSummary[];
  demo: boolean;
  totals: Record<Certainty, number> & { withCost: number; fewUnread: number };
}

export function BuyPage(props: BuyProps) {
  const { counts, totals, view, now, best, run, demo } = props;
  const reader = useReader();
  const { t } = reader;
  const onward = useOnward();
  const shown = [nameColumn<PartSummary>(partPath), ...SCORE_COLUMNS, figureColumn('went30Days'), certaintyColumn(now)];
  const choices = CERTAINTIES.map((value) => ({ value, label: t(`certainty.${value}`), count: totals[value] }));
  return (
    <Page title={t('nav.buy')} refreshMs={run || counts.stale > 0 ? 5000 : undefined}>
      <Heading title={t('nav.buy')} lead={counts.measured > 0 ? t('buy.formula') : undefined}>
        {counts.measured > 0 && (
          <>
            <a class="button" href={onward('/reparse')}>
              {t('reparse.title')}
            </a>
            <a class="button primary" href="/upload">
              {t('nav.upload')}
            </a>
          </>
        )}
      </Heading>
      {demo && <p class="caution">{runWarnings({ demo, status: 'finished' }, reader.lang)}</p>}
      <WorkUnderWay {...props} />
      {counts.measured === 0 && !run && <NothingMeasured />}
      {counts.measured > 0 && totals.withCost === 0 && <p class="notice">{t('buy.no_costs')}</p>}
      {totals.fewUnread > 0 && !run && (
        <p class="notice">
          {t('buy.few_unread', { n: totals.fewUnread })} <a href={onward('/reparse?which=few')}>{t('buy.read_them')}</a>
        </p>
      )}
      <Plot
        title={t('buy.plot')}
        svg={marginPlot(best, now, reader, 1100)}
        narrow={marginPlot(best, now, reader, 380)}
      />
      {counts.measured > 0 && (
        <Results {...props} shown={shown} main={['netMargin', 'rivals']}>
          <Chips
            name="certainty"
            chosen={view.query.certainty}
            choices={[{ value: undefined, label: t('page.all'), count: counts.measured }, ...choices]}
          />
        </Results>
      )}
    </Page>
  );
}

export const OWN_ONLY = { 'from.ownRank': '1' };

/** A rival that cannot be followed without a loss is no cause for alarm. */
function Undercut({ undercutBy, marketPrice, cost, ownCost, stock, fees }: ArticulumSummary) {
  const { t, figure } = useReader();
  if (!undercutBy) return <>{figure(undercutBy)}</>;
  const margin = marketPrice! - (costToCover({ cost, ownCost, stock }) ?? -Infinity);
  if (margin >= (fees ?? 0)) return <span class="caution strong">{figure(undercutBy)}</span>;
  return (
    <>
      {figure(undercutBy)}
      <small>{t(margin < 0 ? 'mine.below_cost' : 'mine.below_break_even')}</small>
    </>
  );
}

export function MinePage(props: PartsTable) {
  const { t } = useReader();
  const shown: Column<PartSummary>[] = [
    nameColumn<PartSummary>(partPath),
    figureColumn('ownPrice', (row, { figure }) => (
      <>
        {figure(row.ownPrice)}
        {row.ownOffers === 0 && <small>{t('mine.from_list')}</small>}
      </>
    )),
    figureColumn('ownRank'),
    figureColumn('cost'),
    MARKET_PRICE,
    { header: message('mine.cheapest_rival'), kind: 'prose', cell: ({ marketSeller }) => marketSeller ?? '—' },
    figureColumn('undercutBy', (row) => <Undercut {...row} />),
    figureColumn('priceRoom'),
    DEMAND,
    certaintyColumn(props.now),
  ];
  return (
    <Page title={t('nav.mine')} refreshMs={props.counts.stale > 0 ? 5000 : undefined}>
      <Heading title={t('nav.mine')} lead={t('mine.lead')}>
        <a class="button primary" href="/reprice">
          {t('mine.reprice')}
        </a>
      </Heading>
      {props.paging.total > 0 || props.view.filtered || props.counts.stale > 0 ? (
        <Results {...props} shown={shown} main={['undercutBy', 'priceRoom']} fixed={OWN_ONLY} />
      ) : (
        <Empty title={t('mine.none_title')}>
          <p>{t('mine.none')}</p>
          <a href="/sellers">{t('nav.sellers')}</a>
        </Empty>
      )}
    </Page>
  );
}

export function CheckNow({ number, brand, look }: { number: string; brand?: string | null; look?: 'primary' }) {
  return (
    <Action path="/check" values={{ number, brand: brand ?? undefined }} look={look}>
      {useReader().t('parts.check_now')}
    </Action>
  );
}

interface PartsProps extends PartsTable {
  /** The search reads as a part number. */
  number: string | undefined;
  /** Where a list has that number, though it is not measured. */
  listed: RowPlace | undefined;
  sellerName: string | undefined;
}

export function PartsPage(props: PartsProps) {
  const { counts, columns, number, listed, sellerName } = props;
  const { t } = useReader();
  const link = useLink();
  const shown = [
    nameColumn<PartSummary>(partPath),
    outcomeColumn(),
    figureColumn('offers'),
    MIN_PRICE,
    figureColumn('confirmedMinPrice'),
    MEDIAN_PRICE,
    MARGIN,
    DEMAND,
    OBSERVED,
    ...ownColumns(columns, cellOfPart),
  ];
  return (
    <Page title={t('nav.parts')}>
      <Heading title={t('nav.parts')} lead={t('parts.lead')} />
      {number && (
        <section class="card" id="check">
          <div class="spread">
            <p>
              {t('parts.check_offer', { number })}{' '}
              {listed && (
                <a href={rowPath(listed.runId, listed.position)}>{t('parts.listed_in', { run: listed.runId })}</a>
              )}
            </p>
            <CheckNow number={number} look="primary" />
          </div>
        </section>
      )}
      {counts.measured > 0 ? (
        <Results {...props} shown={shown} main={['offers', 'minPrice']}>
          {sellerName && (
            <p>
              {t('parts.of_seller', { seller: sellerName })}{' '}
              <a href={link({ seller: undefined, page: undefined })}>{t('parts.show_all')}</a>
            </p>
          )}
        </Results>
      ) : (
        <NothingMeasured />
      )}
    </Page>
  );
}
