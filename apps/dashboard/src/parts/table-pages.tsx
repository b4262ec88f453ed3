/** Four views of the parts' current states: what to buy, openings, the dealer's own adverts, and everything. */
import { type ArticulumSummary, CERTAINTIES, costToCover, type PartSummary } from '@zamer/domain';
import { runWarnings } from '@zamer/files';
import { message, reasonText } from '@zamer/messages';
import type { RowPlace } from '@zamer/store';

import { Chips, Empty, Heading } from '../ui/blocks.tsx';
import { useLink, useOnward, useReader } from '../ui/context.ts';
import { Page } from '../ui/page.tsx';
import { Plot } from '../ui/plot.tsx';
import type { Column } from '../ui/table.tsx';
import { rowPath } from '../ui/text.tsx';
import {
  cellOfPart,
  certaintyColumn,
  figureColumn,
  GENUINE_DEMAND,
  MARGIN,
  MARKET_PRICE,
  MEDIAN_PRICE,
  MIN_PRICE,
  OBSERVED,
  OPENING_COLUMNS,
  outcomeColumn,
  ownColumns,
  SCORE_COLUMNS,
} from './columns.tsx';
import { marginPlot } from './plots.ts';
import { type PartsTable, Results, Toggle } from './results.tsx';
import { CheckNow, NothingMeasured } from './work.tsx';

interface BuyProps extends PartsTable {
  demo: boolean;
}

export function BuyPage(props: BuyProps) {
  const { counts, view, now, parts, demo } = props;
  const reader = useReader();
  const { t } = reader;
  const onward = useOnward();
  const choices = CERTAINTIES.map((value) => ({
    value,
    label: t(`certainty.${value}`),
    count: counts.certainties[value] ?? 0,
  }));
  const all = { value: undefined, label: t('page.all'), count: choices.reduce((sum, { count }) => sum + count, 0) };
  return (
    <Page title={t('nav.buy')} refreshMs={counts.stale > 0 ? 5000 : undefined}>
      <Heading title={t('nav.buy')}>
        {demo && <span class="caution">{runWarnings({ demo, status: 'finished' }, reader.lang)}</span>}
        {counts.measured > 0 && (
          <a class="button" href={onward('/reparse')}>
            {t('reparse.title')}
          </a>
        )}
      </Heading>
      {counts.measured === 0 ? (
        <NothingMeasured />
      ) : (
        <>
          {parts.length > 0 && !view.filtered && parts.every(({ cost }) => cost === null) && (
            <p class="notice">{t('buy.no_costs')}</p>
          )}
          <Results {...props} shown={[...SCORE_COLUMNS, certaintyColumn(now)]}>
            <Chips name="certainty" chosen={view.query.certainty} choices={[all, ...choices]} />
          </Results>
          <p class="quiet">{t('buy.formula')}</p>
          <Plot
            title={t('buy.plot')}
            svg={marginPlot(parts, now, reader, 1100)}
            narrow={marginPlot(parts, now, reader, 380)}
          />
        </>
      )}
    </Page>
  );
}

export function OpeningsPage(props: PartsTable) {
  const { t } = useReader();
  return (
    <Page title={t('morning.openings')}>
      <Heading title={t('morning.openings')} lead={t('openings.lead')} />
      {props.paging.total > 0 || props.view.filtered ? (
        <Results {...props} shown={[...OPENING_COLUMNS, OBSERVED]} />
      ) : (
        <p class="card empty">{t('morning.openings.none')}</p>
      )}
    </Page>
  );
}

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
    figureColumn('ownPrice', (row, { figure, lang }) => (
      <>
        {figure(row.ownPrice)}
        {row.ownPrice !== null && row.ownOffers === 0 && <small>{t('mine.from_list')}</small>}
        {row.ownRejectedReason && (
          <small class="caution wraps">
            {t('mine.rejected', { price: figure(row.ownRejectedPrice), why: reasonText(row.ownRejectedReason, lang) })}
          </small>
        )}
      </>
    )),
    figureColumn('ownRank'),
    figureColumn('cost', (row, { figure }) => (
      <>
        {figure(row.cost)}
        {(costToCover(row) ?? 0) > (row.cost ?? 0) && <small>{t('mine.paid', { cost: figure(row.ownCost) })}</small>}
      </>
    )),
    MARKET_PRICE,
    { header: message('mine.cheapest_rival'), kind: 'prose', cell: ({ marketSeller }) => marketSeller ?? '—' },
    figureColumn('undercutBy', (row) => <Undercut {...row} />),
    figureColumn('priceRoom'),
    GENUINE_DEMAND,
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
        <Results {...props} shown={shown} />
      ) : (
        <Empty title={t('mine.none_title')}>
          <p>{t('mine.none')}</p>
          <a href="/sellers">{t('nav.sellers')}</a>
        </Empty>
      )}
    </Page>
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
  const { certainty } = props.view.query;
  const shown = [
    outcomeColumn(),
    figureColumn('offers'),
    MIN_PRICE,
    MARKET_PRICE,
    MEDIAN_PRICE,
    MARGIN,
    GENUINE_DEMAND,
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
      {counts.measured > 0 || props.paging.total > 0 ? (
        <Results {...props} shown={shown}>
          <Toggle name="moved" value="on">
            {t('morning.moved')}
          </Toggle>
          <Toggle name="outcome" value="pending">
            {t('parts.unmeasured')}
          </Toggle>
          {certainty && (
            <Toggle name="certainty" value={certainty}>
              {t(`certainty.${certainty}`)}
            </Toggle>
          )}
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
