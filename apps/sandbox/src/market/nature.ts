/**
 * What each kind of listing really is, told by where a dealer would first see that it is no offer. An offer is given
 * away by `nothing`, and a copy that no page shows up is given away `never`.
 */
export const GIVEN_AWAY_BY = {
  /** Within 20% of the going price. Spelling, discount, shop boilerplate and the review count vary. */
  genuine: 'nothing',
  /** Priced "за 2 шт." or "за 4 шт.". */
  set: 'nothing',
  /** A genuine advert posted twice. It is kept and its card is read, but it adds no offer. */
  repeat: 'nothing',
  /** Its card has no view count. */
  noViews: 'nothing',
  /** Its card's price is 3% off the snippet's. */
  cardPrice: 'nothing',
  /** Only the condition field says "Б/у". */
  usedOnCard: 'card',
  /** This and the next say "б/у", or "аналог" with a Latin a, after character 300. */
  usedLate: 'card',
  analogLate: 'card',
  /** This and the next are in the search, but the card is a 404 page or is drawn as closed. */
  removed: 'card',
  closed: 'card',
  used: 'snippet',
  aftermarket: 'snippet',
  otherPart: 'snippet',
  noPrice: 'snippet',
  /** A token price, of ten roubles. */
  cheap: 'snippet',
  /** 10–15% of the going price. */
  bait: 'snippet',
  /** Has the number only in the site's field. */
  numberInField: 'nothing',
  /** Genuine, but says nothing of its maker. */
  silent: 'nothing',
  toOrder: 'nothing',
  /** Only the card's "Тип запчасти" says "Аналог". */
  analogOnCard: 'card',
  reserved: 'snippet',
  soldOut: 'snippet',
  /** This and the next name another maker, or another number, in the site's field alone. */
  makerInField: 'snippet',
  otherNumberInField: 'snippet',
  /** A copy by its text, marked "Оригинал". */
  falseFields: 'snippet',
  silentCopy: 'never',
  /** Called genuine, at under a third of the going price. */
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
  /** Whether daily views vary around each listing's rate. With `churn`, sellers also post their adverts again under new ids. */
  lively?: boolean;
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
  /** The mean, in a lively market. */
  viewsPerDay: number;
  /** Since midnight. */
  viewsToday: number;
  /** The day on which it appeared or its counter last fell. Only later readings give its rate. */
  countsSinceDay: number;
  /** Whether searches show it. A search may lag behind the card. */
  listed: boolean;
  /** The day on which it left for good. A repost is no sale. */
  soldOnDay: number | null;
  /** Under this, a price for one piece is not a real one. */
  leastPrice: number;
  card: 'open' | 'closed' | 'missing';
}
