import type { GoneListing, ListingReport } from '@zamer/domain';
import { reasonText } from '@zamer/messages';
import { type Column, figure, HEADERS, notesCell, READING_COLUMNS, text } from '../columns.ts';
import { listingRemarks, stageText, words } from '../words.ts';

/** A listing, with the number that it was found for. */
export interface Found<Listing> {
  articulum: string;
  listing: Listing;
}

function found<Listing extends GoneListing>(columns: Column<Listing>[]): Column<Found<Listing>>[] {
  return [
    text(HEADERS.articulum, 'code', 20, (row) => row.articulum),
    ...[
      ...columns,
      text<Listing>(HEADERS.itemId, 'code', 15, (row) => row.itemId),
      text<Listing>(HEADERS.link, 'link', 40, (row) => row.url),
    ].map((column): Column<Found<Listing>> => ({ ...column, value: (row, lang) => column.value(row.listing, lang) })),
  ];
}

const TITLE = text<GoneListing>(HEADERS.title, 'text', 50, (row) => row.title);
const PRICE = figure<GoneListing>(HEADERS.price, 'money', (row) => row.price);

const SELLER_COLUMNS: Column<ListingReport>[] = [
  text(HEADERS.seller, 'text', 24, (row) => row.sellerName),
  figure(words('Reviews', 'Отзывов'), 'count', (row) => row.sellerReviews),
  text(words('Location', 'Место'), 'text', 22, (row) => row.location),
];

export const OFFER_COLUMNS = found<ListingReport>([
  TITLE,
  figure(HEADERS.unitPrice, 'money', (row) => row.unitPrice),
  PRICE,
  figure(words('Pieces', 'Штук'), 'count', (row) => row.pieces),
  text(HEADERS.notes, 'text', 36, (row, lang) => notesCell(listingRemarks(row, lang))),
  ...SELLER_COLUMNS,
  ...READING_COLUMNS,
]);

export const REJECTED_COLUMNS = found<ListingReport>([
  TITLE,
  PRICE,
  text(words('Reason', 'Причина'), 'text', 40, (row, lang) => row.reason && reasonText(row.reason, lang)),
  text(words('Evidence', 'Основание'), 'text', 36, (row) => row.evidence),
  text(words('Stage', 'Этап'), 'text', 11, (row, lang) => row.stage && stageText(row.stage, lang)),
  ...SELLER_COLUMNS,
]);

export const GONE_COLUMNS = found<GoneListing>([
  TITLE,
  figure(words('Last price, ₽', 'Последняя цена, ₽'), 'money', (row) => row.price),
]);
