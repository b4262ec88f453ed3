import type { ArticulumSummary, GoneListing, ListingReport, RunReport } from '@zamer/domain';
import { reasonText } from '@zamer/messages';
import { cityOf } from '../city.ts';
import { type Column, DEMAND_COLUMNS, figure, notesCell, readingColumns, text, time } from '../columns.ts';
import { listingRemarks } from '../remarks.ts';
import { say, stageText, yesOrNo } from '../words.ts';

/** A listing, with the part that it was found for. */
export interface Found<Listing> {
  part: ArticulumSummary;
  listing: Listing;
}

const ofListing = <Listing>(column: Column<Listing>): Column<Found<Listing>> => ({
  header: column.header,
  kind: column.kind,
  width: column.width,
  value: (row, lang) => column.value(row.listing, lang),
});

/** Programs read the columns up to the link by place, so any new one goes into `trailing`. */
function found<Listing extends GoneListing>(
  leading: Column<Listing>[],
  trailing: Column<Listing>[] = [],
): Column<Found<Listing>>[] {
  const address = [
    text<Listing>('itemId', 'code', 15, (row) => row.itemId),
    text<Listing>('link', 'link', 40, (row) => row.url),
  ];
  return [
    text('articulum', 'code', 20, (row) => row.part.articulum),
    ...[...leading, ...address, ...trailing].map(ofListing),
  ];
}

const TITLE = text<GoneListing>('title', 'text', 50, (row) => row.title);
const PRICE = figure<GoneListing>('price', 'money', (row) => row.price);
const OBSERVED = time<ListingReport>('observedAt', (row) => row.observedAt);
const SELLER_ID = text<ListingReport>('sellerId', 'code', 24, (row) => row.sellerId);
const OWN = text<ListingReport>('own', 'text', 10, (row, lang) => (row.own ? say('yes', lang) : null));

const SELLER_COLUMNS: Column<ListingReport>[] = [
  text('seller', 'text', 24, (row) => row.sellerName),
  figure('reviews', 'count', (row) => row.sellerReviews),
  text('location', 'text', 22, (row) => row.location),
];

export const offerColumns = (run: RunReport): Column<Found<ListingReport>>[] => [
  ...found<ListingReport>(
    [
      TITLE,
      figure('unitPrice', 'money', (row) => row.unitPrice),
      PRICE,
      figure('pieces', 'count', (row) => row.pieces),
      text('notes', 'text', 36, (row, lang) => notesCell(listingRemarks(row, lang, run.status))),
      ...SELLER_COLUMNS,
      ...readingColumns(run),
    ],
    [
      OBSERVED,
      text('confirmed', 'text', 18, (row, lang) => (row.keep ? yesOrNo(row.confirmed, lang) : null)),
      text('grounds', 'text', 60, (row) => row.grounds),
      text(
        'availability',
        'text',
        13,
        (row, lang) => row.availability && say(`availability.${row.availability}`, lang),
      ),
      OWN,
      SELLER_ID,
      text('city', 'text', 20, (row) => cityOf(row.location)),
      ...DEMAND_COLUMNS,
    ],
  ),
  text('name', 'text', 30, (row) => row.part.name),
  figure('stock', 'count', (row) => row.part.stock),
];

export const REJECTED_COLUMNS = found<ListingReport>(
  [
    TITLE,
    PRICE,
    text('reason', 'text', 40, (row, lang) => row.reason && reasonText(row.reason, lang)),
    text('evidence', 'text', 36, (row) => row.evidence),
    text('stage', 'text', 11, (row, lang) => row.stage && stageText(row.stage, lang)),
    ...SELLER_COLUMNS,
  ],
  [OBSERVED, OWN, SELLER_ID],
);

export const GONE_COLUMNS: Column<Found<GoneListing>>[] = [
  ...found<GoneListing>([TITLE, figure('lastPrice', 'money', (row) => row.price)]),
  time('observedAt', (row) => row.part.observedAt),
];
