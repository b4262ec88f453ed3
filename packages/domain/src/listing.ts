/** What the site states of a part, from a form that the seller filled in. A missing field proves nothing. */
export interface PartFields {
  /** The field's text without its prefix. It may hold two numbers. */
  partNumber: string | null;
  originality: 'original' | 'analog' | null;
  manufacturer: string | null;
  condition: 'new' | 'used' | null;
  reserved: boolean;
  /** Addresses, in the site's order. */
  photos: string[];
}

export const NO_PART_FIELDS: PartFields = {
  partNumber: null,
  originality: null,
  manufacturer: null,
  condition: null,
  reserved: false,
  photos: [],
};

/** One main result on a search page. Unknown is null, never 0 or ''. */
export interface Snippet extends PartFields {
  itemId: string;
  /** The card's path on the site, without per-view parameters. */
  path: string | null;
  title: string;
  /** The figure a visitor sees, in roubles, after any discount. */
  price: number | null;
  /** The words after the figure, such as "за 4 шт.". */
  priceUnit: string | null;
  description: string | null;
  sellerName: string | null;
  /** The slug or hash of the seller's profile. */
  sellerId: string | null;
  sellerRating: number | null;
  sellerReviews: number | null;
  location: string | null;
  publishedText: string | null;
  /** ISO 8601. */
  publishedAt: string | null;
  promoted: boolean;
}

/** What a snippet is taken to say where it says nothing. */
export const NO_SNIPPET: Omit<Snippet, 'itemId' | 'title'> = {
  path: null,
  price: null,
  priceUnit: null,
  description: null,
  sellerName: null,
  sellerId: null,
  sellerRating: null,
  sellerReviews: null,
  location: null,
  publishedText: null,
  publishedAt: null,
  promoted: false,
  ...NO_PART_FIELDS,
};

/** A listing's own page. */
export interface Card {
  itemId: string;
  title: string | null;
  price: number | null;
  priceUnit: string | null;
  /** Plain text, with line breaks kept. */
  description: string | null;
  characteristics: Record<string, string>;
  sellerName: string | null;
  sellerId: string | null;
  sellerProfileUrl: string | null;
  sellerReviews: number | null;
  publishedText: string | null;
  /** ISO 8601, reading the text as Moscow time: the site prints no zone. */
  publishedAt: string | null;
  locationAddress: string | null;
  locationMetro: string | null;
  locationRegion: string | null;
  viewsTotal: number | null;
  viewsToday: number | null;
  reserved: boolean;
  photos: string[];
}

export const NO_CARD: Omit<Card, 'itemId'> = {
  title: null,
  price: null,
  priceUnit: null,
  description: null,
  characteristics: {},
  sellerName: null,
  sellerId: null,
  sellerProfileUrl: null,
  sellerReviews: null,
  publishedText: null,
  publishedAt: null,
  locationAddress: null,
  locationMetro: null,
  locationRegion: null,
  viewsTotal: null,
  viewsToday: null,
  reserved: false,
  photos: [],
};

/** What came of asking for a card. */
export type CardReading = { status: 'success'; card: Card } | { status: 'unavailable' } | { status: 'error' };
