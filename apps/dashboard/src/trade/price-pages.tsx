import { isChange, needsAttention, type NewPrice, type PriceProposal, type Settings } from '@zamer/domain';
import { FEED_BYTES, FEED_TOO_LARGE, PRICE_TABLE_FORMATS, priceReasonText } from '@zamer/files';
import { message } from '@zamer/messages';
import { keyOfChange, keyOfChanges, type PriceReview } from '@zamer/operations';

import { pageOf } from '../query.ts';
import { BackLink, Card, Chips, Empty, Heading, Hidden } from '../ui/blocks.tsx';
import { useOnward, useReader } from '../ui/context.ts';
import { Action, Field } from '../ui/forms.tsx';
import { Page } from '../ui/page.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { Change, SiteLink } from '../ui/text.tsx';
import { Margin, numberColumn, partColumn } from './columns.tsx';

export const KEPT_VIEWS = ['attention', 'kept'] as const;

const ADVERT = partColumn<PriceProposal>(({ id }) => id && <small>Id {id}</small>);

const OLD_PRICE = numberColumn<PriceProposal>(message('reprice.column.oldPrice'), (each) => each.oldPrice);

const NEW_PRICE: Column<PriceProposal> = {
  header: message('reprice.column.newPrice'),
  kind: 'figure',
  cell: ({ oldPrice, newPrice }, { figure }) => (
    <>
      <b>{figure(newPrice)}</b>
      <Change from={oldPrice} to={newPrice} />
    </>
  ),
};

const MARGIN_AFTER: Column<PriceProposal> = {
  header: message('reprice.column.marginAfter'),
  kind: 'figure',
  cell: (each) => <Margin of={each.marginAfter} />,
};

const COST_AND_MARGIN: Column<PriceProposal>[] = [
  numberColumn(message('report.column.cost'), (each) => each.cost),
  { header: message('orders.marginNow'), kind: 'figure', cell: (each) => <Margin of={each.marginBefore} /> },
];

const GROUNDS: Column<PriceProposal>[] = [
  {
    header: message('reprice.column.rival'),
    kind: 'figure',
    cell: ({ marketPrice, marketUrl, marketSeller }, { figure }) => (
      <>
        <SiteLink url={marketUrl}>{figure(marketPrice)}</SiteLink>
        <small>{marketSeller?.replace(/(?<=^.{24}).+/su, '…')}</small>
      </>
    ),
  },
  { header: message('reprice.column.reason'), kind: 'prose', cell: (each, { say }) => say(priceReasonText(each)) },
];

function Changes({ changes, approved, page }: PriceReview & { page: number }) {
  const { t } = useReader();
  const ticked = new Set(approved);
  const tick: Column<NewPrice> = {
    header: message('reprice.approve'),
    cell: (change) => (
      <>
        <Hidden values={{ shown: keyOfChange(change) }} />
        <input
          type="checkbox"
          name="ticked"
          value={keyOfChange(change)}
          checked={ticked.has(change)}
          aria-label={t('reprice.approve_one', { number: change.articulum })}
        />
      </>
    ),
  };
  const columns = [tick, ADVERT, OLD_PRICE, NEW_PRICE, ...COST_AND_MARGIN, MARGIN_AFTER, ...GROUNDS];
  const action = useOnward()('/reprice/approve', 'rows');
  if (changes.length === 0) return <p class="none">{t('reprice.no_changes')}</p>;
  return (
    <>
      <div class="row">
        <Action path="/reprice/approve-all" values={{ seen: keyOfChanges(changes) }} look="primary" inPlace>
          {t('reprice.approve_all', { n: changes.length })}
        </Action>
        <Action path="/reprice/approve-none" inPlace>
          {t('reprice.approve_none')}
        </Action>
        <a href="#files">{t('reprice.approved_of', { n: approved.length, of: changes.length })}</a>
      </div>
      <form class="stack" method="post" action={action}>
        <Table columns={columns} {...pageOf(changes, page)} counted />
        <div class="scriptless">
          <button data-in-place data-on-change>
            {t('reprice.approve_ticked')}
          </button>
        </div>
      </form>
    </>
  );
}

function Files() {
  const { t, say } = useReader();
  return (
    <div class="columns" id="files">
      <Card title={t('reprice.feed_title')}>
        <form class="stack" method="post" action="/reprice/feed" enctype="multipart/form-data">
          <Field label={t('reprice.feed_field')} hint={t('reprice.feed_hint')}>
            <input type="file" name="feed" required data-max-bytes={FEED_BYTES} data-too-large={say(FEED_TOO_LARGE)} />
          </Field>
          <div>
            <button class="primary">{t('reprice.feed_button')}</button>
          </div>
        </form>
      </Card>
      <Card title={t('reprice.table_title')}>
        <p class="quiet">{t('reprice.table_hint')}</p>
        <div class="row">
          {PRICE_TABLE_FORMATS.map((format) => (
            <a class="button" href={`/reprice/table?format=${format}`}>
              {t(`reprice.table.${format}`)}
            </a>
          ))}
        </div>
      </Card>
    </div>
  );
}

interface PricesProps {
  review: PriceReview;
  settings: Settings;
  show?: (typeof KEPT_VIEWS)[number];
  page: number;
  stale: number;
}

export function PricesPage({ review, settings, show, page, stale }: PricesProps) {
  const { t } = useReader();
  const { proposals, changes } = review;
  const staying = {
    attention: proposals.filter(needsAttention),
    kept: proposals.filter((each) => !isChange(each) && !needsAttention(each)),
  };
  const choices = [
    { value: undefined, label: t('reprice.show.changes'), count: changes.length },
    ...KEPT_VIEWS.map((value) => ({ value, label: t(`reprice.show.${value}`), count: staying[value].length })),
  ];
  const lead = t('reprice.lead', {
    undercut: settings.REPRICE_UNDERCUT_PERCENT,
    margin: settings.REPRICE_MIN_MARGIN_PERCENT,
    step: settings.REPRICE_MAX_STEP_PERCENT,
  });
  return (
    <Page title={t('reprice.title')}>
      <Heading title={t('reprice.title')} lead={lead}>
        <a class="button" href="/settings#reprice">
          {t('reprice.rules')}
        </a>
      </Heading>
      {stale > 0 && <p class="notice">{t('parts.revising', { n: stale })}</p>}
      {proposals.length === 0 ? (
        <Empty title={t('reprice.none_title')}>
          <p>{t('reprice.none')}</p>
          <a class="button primary" href="/upload">
            {t('nav.upload')}
          </a>
        </Empty>
      ) : (
        <Card id="rows">
          <Chips name="show" choices={choices} chosen={show} />
          {show ? (
            <Table
              columns={[
                ADVERT,
                { ...OLD_PRICE, header: message('report.column.ownPrice') },
                ...COST_AND_MARGIN,
                ...GROUNDS,
              ]}
              {...pageOf(staying[show], page)}
              counted
            />
          ) : (
            <Changes {...review} page={page} />
          )}
        </Card>
      )}
      {!show && changes.length > 0 && <Files />}
    </Page>
  );
}

export interface RepricedFeed {
  id: string;
  /** The original's. */
  name: string;
  path: string;
  adverts: number;
  changed: number;
  /** Approved for an advert, and not put in. */
  missed: NewPrice[];
}

export function FeedPage({ feed: { id, adverts, changed, missed }, page }: { feed: RepricedFeed; page: number }) {
  const { t } = useReader();
  return (
    <Page title={t('reprice.ready')}>
      <BackLink to="/reprice">{t('reprice.title')}</BackLink>
      <Heading title={t('reprice.ready')} />
      <Card>
        <p>{t('reprice.written', { n: changed, adverts })}</p>
        <div>
          <a class="button primary" href={`/reprice/feed/${id}/file`}>
            {t('reprice.download')}
          </a>
        </div>
        <p class="quiet">
          {t('reprice.afterwards')} <a href="/upload">{t('nav.upload')}</a>
        </p>
      </Card>
      {missed.length > 0 && (
        <Card title={t('reprice.missed_title')} id="rows">
          <p class="notice">{t('reprice.missed')}</p>
          <Table columns={[ADVERT, OLD_PRICE, NEW_PRICE]} {...pageOf(missed, page)} />
        </Card>
      )}
    </Page>
  );
}
