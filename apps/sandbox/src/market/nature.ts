/**
 * What each kind of listing really is, told by where a dealer would first see that it is no offer. An offer is given
 * away by `nothing`, and a copy that no page shows up is given away `never`.
 */
export const GIVEN_AWAY_BY = {
  genuine: 'nothing',
  set: 'nothing',
  repeat: 'nothing',
  noViews: 'nothing',
  cardPrice: 'nothing',
  usedOnCard: 'card',
  usedLate: 'card',
  analogLate: 'card',
  removed: 'card',
  closed: 'card',
  used: 'snippet',
  aftermarket: 'snippet',
  otherPart: 'snippet',
  noPrice: 'snippet',
  cheap: 'snippet',
  bait: 'snippet',
  numberInField: 'nothing',
  silent: 'nothing',
  toOrder: 'nothing',
  analogOnCard: 'card',
  reserved: 'snippet',
  soldOut: 'snippet',
  makerInField: 'snippet',
  otherNumberInField: 'snippet',
  falseFields: 'snippet',
  silentCopy: 'never',
  counterfeit: 'never',
} as const;

export type Nature = keyof typeof GIVEN_AWAY_BY;

export const NATURES = Object.keys(GIVEN_AWAY_BY) as Nature[];

/** These may be kept, but their snippets give no sound reason to believe them. */
export const UNCONFIRMED: readonly Nature[] = ['silent', 'usedLate', 'analogLate', 'silentCopy', 'counterfeit'];

/** How many listings of each nature a number has, and what surrounds them. `{}` is a search without results. */
export interface Profile extends Partial<Record<Nature, number>> {
  /** The going price of one piece, in roubles. */
  price?: number;
  /** Recommendations inside the results. */
  carousel?: boolean;
  /** The other-cities block after the last result, with a next-page link that leads to no more results. */
  otherCities?: boolean;
  /** Unrelated listings in place of an empty result. */
  substitutes?: boolean;
  /** Whether days bring price changes, departures, arrivals and fallen counters. Views grow in any case. */
  churn?: boolean;
  /** Whether some listings belong to the shops that sell many parts. */
  shops?: boolean;
}

export interface Seller {
  key: string;
  name: string;
  isCompany: boolean;
  reviews: number | null;
}

export type Condition = 'Новое' | 'Б/у';

/** The form that a seller fills in, truthfully or not. Null is left blank. */
export interface Fields {
  number: string | null;
  type: 'Оригинал' | 'Аналог' | null;
  maker: string | null;
  condition: Condition | null;
}

/** What a seller wrote. */
export interface Advert {
  title: string;
  /** The opening of the description, which is all that a search shows. */
  snippet: string;
  description: string;
  searchFields: Fields;
  cardFields: Fields;
  /** The card's "Доступность". */
  availability: 'В наличии' | 'Под заказ';
  /** Whether the snippet says so too. */
  snippetTellsAvailability: boolean;
}

/** A listing as it stands on one day. */
export interface Listing extends Advert {
  id: string;
  nature: Nature;
  path: string;
  /** For all the pieces together. */
  price: number | null;
  cardPrice: number | null;
  oldPrice: number | null;
  pieces: number;
  seller: Seller;
  city: string;
  ageHours: number;
  promoted: boolean;
  reserved: boolean;
  views: number | null;
  viewsPerDay: number;
  /** Since midnight. */
  viewsToday: number;
  /** The day on which it appeared or its counter last fell. Only later readings give its rate. */
  countsSinceDay: number;
  /** Whether searches show it. A search may lag behind the card. */
  listed: boolean;
  card: 'open' | 'closed' | 'missing';
}
