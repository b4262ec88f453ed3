import { labelOf, type ListingReport, type PartReport } from '@zamer/domain';
import { message } from '@zamer/messages';
import type { Accuracy } from '@zamer/operations';
import type { ListingCorrection } from '@zamer/store';

import type { Paging } from '../query.ts';
import { Card, Empty, Heading, Tile } from '../ui/blocks.tsx';
import { useLink, useReader } from '../ui/context.ts';
import { Page } from '../ui/page.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { SiteLink, Time } from '../ui/text.tsx';
import { PartLink, partPath } from './columns.tsx';
import { highlight } from './highlight.ts';
import { Correct, SellerLine } from './listings.tsx';

export interface Case {
  part: PartReport;
  listing: ListingReport;
}

function Marked({ text, part, listing }: Case & { text: string }) {
  return (
    <>
      {highlight(text, listing.decidingWords, part.number).map((piece, index) =>
        index % 2 === 1 ? <mark>{piece}</mark> : piece,
      )}
    </>
  );
}

export function AccuracyText({ checked, genuine, low, high }: Accuracy) {
  const percents = { low: Math.floor(low * 100), high: Math.ceil(high * 100) };
  return <p id="accuracy">{useReader().t('check.result', { checked, genuine, ...percents })}</p>;
}

/** A `blind` question gives away nothing of what the filter made of the listing. */
export function Question({ part, listing, skipped, blind = false }: Case & { skipped: number; blind?: boolean }) {
  const { t, roubles } = useReader();
  const { itemId, card, partNumber, manufacturer, originality, condition } = listing;
  const fields = [
    partNumber && t('review.number_field', { text: partNumber }),
    manufacturer && t('review.maker_field', { text: manufacturer }),
    (originality || condition) &&
      t('review.badges', { originality: originality ?? 'none', condition: condition ?? 'none' }),
  ].filter(Boolean);
  const shown = blind ? { ...listing, decidingWords: null } : listing;
  const marked = (text: string) => <Marked text={text} part={part} listing={shown} />;
  const answer = { partId: part.partId, itemId, path: blind ? '/review/check' : '/corrections' };
  return (
    <Card id="question">
      <div>
        <PartLink path={partPath(part)} row={part} />
      </div>
      <div>
        <h2>
          <SiteLink url={listing.url}>{marked(listing.title)}</SiteLink>
        </h2>
        <SellerLine listing={listing} />
      </div>
      <dl class="tiles">
        <Tile label={t('review.its_price')}>{roubles(listing.unitPrice)}</Tile>
        {!blind && (
          <Tile label={t('review.market_now')} note={part.marketPrice === null && t('review.no_market')}>
            {roubles(part.marketPrice)}
          </Tile>
        )}
        {part.cost !== null && <Tile label={t('review.your_cost')}>{roubles(part.cost)}</Tile>}
      </dl>
      {!blind && listing.grounds && <p class="notice">{listing.grounds}</p>}
      {fields.length > 0 && <p class="quiet">{marked(fields.join(' · '))}</p>}
      <div class="row">
        <Correct {...answer} verdict="keep" {...(!blind && { look: 'primary' })} hotkey="1" />
        <Correct {...answer} verdict="reject" look="danger" hotkey="2" />
        <a class="button" href={useLink()({ skip: skipped + 1 })} aria-keyshortcuts="3">
          {t(blind ? 'check.skip' : 'review.skip')} <kbd aria-hidden="true">3</kbd>
        </a>
      </div>
      <p class="description">{marked(card?.description ?? listing.snippet ?? t('review.no_text'))}</p>
    </Card>
  );
}

const NEXT_COLUMNS: Column<Case>[] = [
  {
    header: message('figure.articulum'),
    kind: 'prose',
    cell: ({ part }) => <PartLink path={partPath(part)} row={part} />,
  },
  { header: message('listing.title'), kind: 'prose', cell: (each) => <Marked text={each.listing.title} {...each} /> },
  { header: message('listing.price'), kind: 'figure', cell: ({ listing }, { figure }) => figure(listing.unitPrice) },
  { header: labelOf('marketPrice'), kind: 'figure', cell: ({ part }, { figure }) => figure(part.marketPrice) },
];

const DECIDED_COLUMNS: Column<ListingCorrection>[] = [
  {
    header: message('listing.title'),
    kind: 'prose',
    cell: ({ articulum, snippet, url }) => (
      <>
        <SiteLink url={url}>{snippet.title}</SiteLink>
        <small>{articulum}</small>
      </>
    ),
  },
  { header: message('listing.verdict'), cell: ({ verdict }, { t }) => t('correct.verdict', { verdict }) },
  { header: message('header.when'), cell: ({ createdAt }) => <Time at={createdAt} /> },
  {
    header: '',
    kind: 'buttons',
    cell: ({ partId, snippet }) => <Correct partId={partId} itemId={snippet.itemId} verdict="clear" anchor="decided" />,
  },
];

interface Props {
  cases: Case[];
  total: number;
  skipped: number;
  accuracy: Accuracy;
  decided: { rows: ListingCorrection[]; paging: Paging };
}

export function ReviewPage({ cases: [first, ...next], total, skipped, accuracy, decided }: Props) {
  const { t, figure } = useReader();
  return (
    <Page title={t('nav.review')}>
      <Heading title={t('nav.review')} lead={t('review.lead', { n: total })} />
      {first ? (
        <Question {...first} skipped={skipped} />
      ) : (
        <Empty title={t('review.none_title')}>
          <p>{total > 0 ? <a href="/review">{t('review.skipped', { n: total })}</a> : t('review.none')}</p>
        </Empty>
      )}
      <Card title={t('check.title')} id="check">
        {accuracy.checked > 0 ? <AccuracyText {...accuracy} /> : <p>{t('check.unmeasured')}</p>}
        <div class="row">
          <a class="button" href="/review/check">
            {t('check.start')}
          </a>
        </div>
      </Card>
      {next.length > 0 && (
        <Card title={t('review.next')}>
          <Table columns={NEXT_COLUMNS} rows={next} />
        </Card>
      )}
      {decided.paging.total > 0 && (
        <Card title={`${t('review.decided')}: ${figure(decided.paging.total)}`} id="decided">
          <Table columns={DECIDED_COLUMNS} name="decided" counted {...decided} />
        </Card>
      )}
    </Page>
  );
}
