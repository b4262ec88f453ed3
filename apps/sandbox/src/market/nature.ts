/** What each kind of listing really is, told by where a dealer would first see that it is no offer. */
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
} as const;

export type Nature = keyof typeof GIVEN_AWAY_BY;

export const NATURES = Object.keys(GIVEN_AWAY_BY) as Nature[];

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
}

export interface Seller {
  key: string;
  name: string;
  isCompany: boolean;
  reviews: number | null;
}

/** A listing as it stands on one day. */
export interface Listing {
  id: string;
  nature: Nature;
  path: string;
  title: string;
  /** The opening of the description, which is all that a search shows. */
  snippet: string;
  description: string;
  condition: 'Новое' | 'Б/у' | null;
  /** For all the pieces together. */
  price: number | null;
  cardPrice: number | null;
  oldPrice: number | null;
  pieces: number;
  seller: Seller;
  city: string;
  ageHours: number;
  promoted: boolean;
  views: number | null;
  viewsPerDay: number;
  /** Whether searches show it. A search may lag behind the card. */
  listed: boolean;
  card: 'open' | 'closed' | 'missing';
}
