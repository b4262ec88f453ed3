import type { Card, Page, Snippet } from '@zamer/domain';

/** What `zamer parse` prints. Kinds that only the fleet acts on appear as `unknown`, named in `detail`. */
export function describePage(page: Page): object {
  switch (page.kind) {
    case 'catalog':
    case 'empty': {
      const { extraItemIds, ...rest } = page;
      const results = page.kind === 'empty' ? { ...rest, hasNextPage: false, listings: [] } : rest;
      return extraItemIds.length > 0 ? { ...results, extraItemIds } : results;
    }
    case 'challenge':
      // In a saved page's reading, `form` is taken: it tells a response body from a rendered DOM.
      return { kind: page.kind, detail: page.form };
    case 'redirect':
    case 'soft_block':
    case 'server_error':
      return { ...page, kind: 'unknown', detail: page.kind };
    case 'blocked':
      return page.rateLimited ? { kind: 'rate_limited', detail: page.kind } : page;
    case 'card':
    case 'removed':
    case 'rate_limited':
    case 'unknown':
      return page;
  }
}

export interface FieldCoverage {
  field: string;
  read: number;
  of: number;
  /** The filter or the report depends on it, so reading none points to a change of markup. */
  essential: boolean;
}

/** Each field, and whether it is essential. Sellers may leave out any of a part's fields, so none of those is. */
const SNIPPET_FIELDS: Record<Exclude<keyof Snippet, 'promoted'>, boolean> = {
  itemId: true,
  title: true,
  price: true,
  description: true,
  path: false,
  priceUnit: false,
  sellerName: false,
  sellerId: false,
  sellerRating: false,
  sellerReviews: false,
  location: false,
  publishedText: false,
  publishedAt: false,
  partNumber: false,
  originality: false,
  manufacturer: false,
  condition: false,
  reserved: false,
  photos: false,
};

const CARD_FIELDS: Record<keyof Card, boolean> = {
  itemId: true,
  title: true,
  price: true,
  description: true,
  characteristics: true,
  viewsTotal: true,
  viewsToday: false,
  priceUnit: false,
  sellerName: false,
  sellerId: false,
  sellerProfileUrl: false,
  sellerReviews: false,
  publishedText: false,
  publishedAt: false,
  locationAddress: false,
  locationMetro: false,
  locationRegion: false,
  reserved: false,
  photos: false,
};

/** The characteristics that the filter reads, under the site's own names. */
const PART_CHARACTERISTICS = {
  Состояние: false,
  Доступность: false,
  'Тип запчасти': false,
  Производитель: false,
  'Номер запчасти': false,
};

/** How many of a catalog's listings, or whether a card, yielded each field. Other pages have no fields. */
export function fieldCoverage(page: Page): FieldCoverage[] {
  if (page.kind === 'catalog') return coverage(page.listings, SNIPPET_FIELDS);
  if (page.kind !== 'card') return [];
  return [...coverage([page.card], CARD_FIELDS), ...coverage([page.card.characteristics], PART_CHARACTERISTICS)];
}

function coverage<Field extends string>(
  records: Partial<Record<NoInfer<Field>, unknown>>[],
  fields: Record<Field, boolean>,
): FieldCoverage[] {
  return (Object.keys(fields) as Field[]).map((field) => ({
    field,
    read: records.filter((record) => isRead(record[field])).length,
    of: records.length,
    essential: fields[field],
  }));
}

/** False looks the same as unread, so a flag is counted where it is set. */
function isRead(value: unknown): boolean {
  if (value === null || value === undefined || value === false) return false;
  return typeof value !== 'object' || Object.keys(value).length > 0;
}
