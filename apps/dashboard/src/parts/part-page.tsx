import type { ArticulumReport, ListingReport, PartReport } from '@zamer/domain';
import { runWarnings } from '@zamer/files';
import { message } from '@zamer/messages';
import {
  type CorrectedSeller,
  type DueLook,
  type HistoryPoint,
  isUnfinished,
  type RegionalPrice,
  type Run,
} from '@zamer/store';

import { BackLink, Card, Empty } from '../ui/blocks.tsx';
import { useAddress, useReader, withQuery } from '../ui/context.ts';
import { Page } from '../ui/page.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { OutcomeBadge } from '../ui/text.tsx';
import { NextLook } from '../watching/notes.tsx';
import { CertaintyBadge, partPath } from './columns.tsx';
import { type DetailPages, Details } from './details.tsx';
import { MarkButtons } from './marks.tsx';
import { Offers } from './offers.tsx';
import { Places } from './places.tsx';
import { SellerButtons, SellerName } from './sellers-page.tsx';
import { CheckNow, type Work, WorkUnderWay } from './work.tsx';

const titleOf = ({ brand, articulum }: ArticulumReport) => [brand, articulum].filter(Boolean).join(' ');

/** Each seller of a kept listing with its cheapest one, and each that the user has blocked. */
function Sellers({ listings, corrected }: { listings: ListingReport[]; corrected: CorrectedSeller[] }) {
  const { t, figure } = useReader();
  const correctionOf = (key: string | null) => corrected.find(({ sellerKey }) => sellerKey === key)?.verdict ?? null;
  const known = listings.filter(
    ({ keep, sellerKey }) => (keep || correctionOf(sellerKey)) && !sellerKey?.startsWith('item:'),
  );
  const byPrice = known.toSorted((a, b) => (a.unitPrice ?? Infinity) - (b.unitPrice ?? Infinity));
  const sellers = byPrice
    .filter(({ sellerKey }, index) => byPrice.findIndex((other) => other.sellerKey === sellerKey) === index)
    .map(({ sellerKey, sellerName, own, unitPrice }) => ({
      sellerKey: sellerKey!,
      sellerName,
      own,
      unitPrice,
      correction: correctionOf(sellerKey),
    }));
  const columns: Column<(typeof sellers)[number]>[] = [
    { header: message('sellers.seller'), kind: 'prose', cell: (seller) => <SellerName seller={seller} /> },
    { header: message('listing.price'), kind: 'figure', cell: ({ unitPrice }) => figure(unitPrice) },
    { header: '', kind: 'buttons', cell: (seller) => <SellerButtons seller={seller} anchor="sellers" /> },
  ];
  if (sellers.length === 0) return null;
  return (
    <Card title={`${t('nav.sellers')}: ${figure(sellers.length)}`} id="sellers">
      <Table columns={columns} rows={sellers} counted />
    </Card>
  );
}

interface PartProps extends Work {
  part: PartReport;
  /** Other brands' parts under the same number. */
  others: PartReport[];
  history: HistoryPoint[];
  corrected: CorrectedSeller[];
  pages: DetailPages;
  now: Date;
  regions: RegionalPrice[];
  city: string | undefined;
  /** While it is watched. */
  look: DueLook | undefined;
  /** A check of it that has ended without a result. */
  failed: Run | null;
}

export function PartPage(props: PartProps) {
  const { part, others, history, corrected, pages, now, run, regions, city, failed } = props;
  const isMeasured = part.outcome !== 'pending';
  const { t, time } = useReader();
  const back = useAddress().searchParams.get('back') ?? undefined;
  return (
    <Page title={titleOf(part)} refreshMs={run ? 1500 : undefined}>
      <BackLink to="/parts">{t('nav.parts')}</BackLink>
      <header class="spread">
        <div class="heading">
          <div class="row">
            <h1>{titleOf(part)}</h1>
            {isMeasured && <OutcomeBadge summary={part} />}
            {isMeasured && failed && <span class="badge failed">{t('part.not_checked')}</span>}
            {part.marketPrice !== null && !failed && <CertaintyBadge row={part} now={now} />}
            {part.mark === 'aside' && <span class="badge cancelled">{t('marks.is_aside')}</span>}
          </div>
          <p class="quiet">
            {[part.name, part.aliases.length > 0 && t('part.aliases', { numbers: part.aliases.join(', ') })]
              .filter(Boolean)
              .join(' · ')}{' '}
            {others.map((other) => (
              <a href={withQuery(partPath(other), { back })}>{t('part.other_brand', { name: titleOf(other) })} </a>
            ))}
          </p>
        </div>
        <div class="row">
          <MarkButtons part={part} />
          {!run && <CheckNow number={part.articulum} brand={part.brand} look={isMeasured ? undefined : 'primary'} />}
        </div>
      </header>
      {props.look && <NextLook look={props.look} now={now} />}
      <WorkUnderWay {...props} />
      {failed && (
        <p class="notice bad" role="alert">
          {part.observedAt && t('part.check_failed_known', { time: time(part.observedAt) })}{' '}
          <a href={`/runs/${failed.id}`}>{t(isMeasured ? 'part.see_why' : 'part.check_failed')}</a>
        </p>
      )}
      {!isMeasured && !run && <p class="notice">{`${t('part.unknown_title')}. ${t('part.unknown')}`}</p>}
      {!isMeasured && <Offers part={part} />}
      {isMeasured && (
        <Details
          row={{ ...part, observedAgain: true }}
          columns={part.columns}
          partId={part.partId}
          lead={
            <>
              <Offers part={part} />
              <Places {...{ part, regions, city }} />
            </>
          }
          {...{ history, pages }}
        >
          <Sellers listings={part.listings} corrected={corrected} />
        </Details>
      )}
    </Page>
  );
}

/** `failed` is a check that has ended without a result. */
export function UnknownPartPage({
  number,
  brand,
  failed,
  ...work
}: Work & { number: string; brand: string; failed: Run | null }) {
  const { t } = useReader();
  return (
    <Page title={number} refreshMs={work.run ? 1500 : undefined}>
      <BackLink to="/parts">{t('nav.parts')}</BackLink>
      <h1>{number}</h1>
      <WorkUnderWay {...work} />
      {!work.run && (
        <Empty title={t('part.unknown_title')}>
          <p>{failed ? <a href={`/runs/${failed.id}`}>{t('part.check_failed')}</a> : t('part.unknown')}</p>
          <CheckNow number={number} brand={brand || undefined} look="primary" />
        </Empty>
      )}
    </Page>
  );
}

interface RowProps {
  run: Run;
  row: ArticulumReport;
  /** Where the part's current state is, if it has one. */
  current: string | undefined;
  history: HistoryPoint[];
  pages: DetailPages;
}

export function RunRowPage({ run, row, current, history, pages }: RowProps) {
  const { t, lang } = useReader();
  const [demo] = runWarnings({ demo: run.settings.demo, status: 'finished' }, lang);
  const pending = row.outcome === 'pending';
  return (
    <Page title={titleOf(row)} refreshMs={pending && isUnfinished(run) ? 5000 : undefined}>
      <BackLink to={`/runs/${run.id}`}>{t('run.number', { run: run.id })}</BackLink>
      <header class="spread">
        <div class="heading">
          <div class="row">
            <h1>{titleOf(row)}</h1>
            <OutcomeBadge summary={row} status={run.status} />
          </div>
          <p class="quiet">
            {t('part.as_in_run', { run: run.id })} {demo && <span class="caution">{demo}</span>}
          </p>
        </div>
        {current && (
          <a class="button primary" href={current}>
            {t('part.current_state')}
          </a>
        )}
      </header>
      <Details lead={<Offers part={row} />} columns={run.columns} status={run.status} {...{ row, history, pages }} />
    </Page>
  );
}
