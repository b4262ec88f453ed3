import type { ListingReport } from '@zamer/domain';
import { cardText, listingRemarks, stageText } from '@zamer/files';
import { message, reasonText } from '@zamer/messages';

import { pageOf } from '../query.ts';
import { Card } from '../ui/blocks.tsx';
import { useReader } from '../ui/context.ts';
import { Action } from '../ui/forms.tsx';
import { PriceChange, VIEW_COLUMNS } from '../ui/readings.tsx';
import { type Column, Table } from '../ui/table.tsx';
import { SiteLink } from '../ui/text.tsx';

const LISTINGS_A_PAGE = 100;

function Verdict({ listing }: { listing: ListingReport }) {
  const { t, lang } = useReader();
  const { keep, confirmed, stage, reason, evidence, grounds, cardStatus } = listing;
  // Other columns already say these.
  const remarks = listingRemarks({ ...listing, viewsFell: false, own: false, availability: null }, lang);
  return (
    <>
      {keep && (
        <span class={`badge ${confirmed ? 'kept' : 'doubtful'}`}>
          {t(confirmed ? 'listing.confirmed' : 'listing.kept')}
        </span>
      )}
      {keep === false && <b class="caution">{reason ? reasonText(reason, lang) : t('listing.rejected')}</b>}
      {keep === false && stage && <span class="quiet"> · {stageText(stage, lang)}</span>}
      {(evidence ?? grounds) && <small>{evidence ?? grounds}</small>}
      {remarks.length > 0 && <small class="caution">{remarks.join('. ')}</small>}
      {cardStatus === 'error' && (
        <small class="caution">{t('listing.card', { status: cardText(listing, lang) })}</small>
      )}
    </>
  );
}

export function SellerLine({ listing }: { listing: ListingReport }) {
  const { t } = useReader();
  const { sellerName, sellerReviews, location, availability, own } = listing;
  const facts = [
    sellerName,
    sellerReviews !== null && t('listing.reviews', { n: sellerReviews }),
    location,
    availability && t('listing.availability', { availability }),
  ];
  return (
    <small>
      {own && <span class="badge own">{t('listing.own')}</span>} {facts.filter(Boolean).join(' · ')}
    </small>
  );
}

const COLUMNS: Column<ListingReport>[] = [
  {
    header: message('listing.title'),
    kind: 'prose',
    cell: (listing) => (
      <>
        <SiteLink url={listing.url}>{listing.title}</SiteLink>
        <SellerLine listing={listing} />
      </>
    ),
  },
  {
    header: message('listing.price'),
    kind: 'figure',
    cell: (listing, { figure, t }) => (
      <>
        {figure(listing.price)}
        {listing.pieces > 1 && (
          <small>{t('listing.pieces', { n: listing.pieces, price: figure(listing.unitPrice) })}</small>
        )}
        <PriceChange reading={listing} />
      </>
    ),
  },
  ...VIEW_COLUMNS,
  { header: message('listing.verdict'), kind: 'prose', cell: (listing) => <Verdict listing={listing} /> },
];

interface CorrectProps {
  partId: string;
  itemId: string;
  verdict: 'keep' | 'reject' | 'clear';
  /** Where the answer goes, if it is more than a correction. */
  path?: string;
  anchor?: string;
  look?: 'primary' | 'danger';
  hotkey?: string;
}

export function Correct({ partId, itemId, verdict, path = '/corrections', ...rest }: CorrectProps) {
  return (
    <Action path={path} values={{ part: partId, item: itemId, verdict }} {...rest}>
      {useReader().t('listing.correct', { verdict })}
    </Action>
  );
}

const buttons = (partId: string, anchor: string): Column<ListingReport> => ({
  header: '',
  kind: 'buttons',
  cell: ({ itemId, keep, confirmed, stage }) => (
    <div class="row">
      {stage === 'user' ? (
        <Correct {...{ partId, itemId, anchor }} verdict="clear" />
      ) : (
        <>
          {!confirmed && <Correct {...{ partId, itemId, anchor }} verdict="keep" />}
          {keep && <Correct {...{ partId, itemId, anchor }} verdict="reject" look="danger" />}
        </>
      )}
    </div>
  ),
});

interface Props {
  title: string;
  name: string;
  listings: ListingReport[];
  page: number;
  /** Given for a current state, whose verdicts can be corrected. */
  partId?: string;
}

export function Listings({ title, name, listings, page, partId }: Props) {
  const { figure } = useReader();
  if (listings.length === 0) return null;
  const priceOf = ({ unitPrice, price }: ListingReport) => unitPrice ?? price ?? Number.MAX_VALUE;
  const cheapestFirst = listings.toSorted((a, b) => priceOf(a) - priceOf(b));
  const columns = partId ? [...COLUMNS, buttons(partId, name)] : COLUMNS;
  return (
    <Card title={`${title}: ${figure(listings.length)}`} id={name}>
      <Table columns={columns} name={name} counted {...pageOf(cheapestFirst, page, LISTINGS_A_PAGE)} />
    </Card>
  );
}
