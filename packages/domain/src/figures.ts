/**
 * Every figure of a part, declared once. Its type, its default, the API's schema, the tables' filters and the last columns of a
 * report follow from here. A `listed` one also needs a label, `report.column.NAME`, and the compiler asks for it.
 */
import { type Message, message } from '@zamer/messages';

export type NumberKind = 'count' | 'money' | 'rate';

export type FigureKind = NumberKind | 'flag' | 'text' | 'time' | 'amounts';

/** `none` is the value before anything is measured. Stored figures leave it out, so it must never change. */
const of = <Value, const Kind extends FigureKind>(kind: Kind, none: Value) => ({ kind, none });

const tally = of('count', 0);
const count = of('count', null as number | null);
const money = of('money', null as number | null);
const rate = of('rate', null as number | null);
const flag = of('flag', false as boolean);
const text = of('text', null as string | null);
const time = of('time', null as string | null);

/** Offered in tables and reports. A first click on one that is `rising` puts the lowest first. */
const listed = <Figure extends { kind: NumberKind }>(figure: Figure, order?: 'rising') =>
  ({ ...figure, listed: true, rising: order === 'rising' }) as const;

/** Over kept listings, with repeats counted once. */
const PRICES = {
  offers: listed(tally),
  sellers: listed(tally),
  unverifiedOffers: listed(tally),
  minPrice: listed(money, 'rising'),
  lowerQuartile: listed(money, 'rising'),
  medianPrice: listed(money, 'rising'),
  upperQuartile: listed(money, 'rising'),
  maxPrice: listed(money),
  cheapestUrl: text,
  confirmedOffers: listed(tally),
  confirmedMinPrice: listed(money, 'rising'),
  confirmedMedianPrice: listed(money, 'rising'),
  /** A confirmed offer stands at `minPrice`. */
  minPriceConfirmed: flag,
  inStockMinPrice: listed(money, 'rising'),
  /** How many listings MIN_PRICE alone removed, and the cheapest of them. */
  belowMinPrice: tally,
  belowMinPriceFrom: money,
  /** The middle price of the listings that were rejected as used, and as another maker's. */
  usedPrice: listed(money, 'rising'),
  aftermarketPrice: listed(money, 'rising'),
};

const RIVALRY = {
  /** The cheapest confirmed offer of another seller that is not to order. */
  marketPrice: listed(money, 'rising'),
  marketUrl: text,
  marketSeller: text,
  /** That offer's card was read. */
  marketVerified: flag,
  /** No second seller, on the site or lately gone, bears that price out, or a crowd of unconfirmed offers stands far below it. */
  marketThin: flag,
  /** Other sellers with an offer. One that has it both ways counts as in stock, and one that does not say as neither. */
  rivals: listed(tally, 'rising'),
  rivalsInStock: listed(tally),
  rivalsToOrder: listed(tally),
  /** The lowest of each seller whose offer could set `marketPrice`, in order. */
  rivalPrices: of('amounts', [] as number[]),
  /** The dealer's own offers, and the cheapest of them. */
  ownOffers: listed(tally),
  ownOfferPrice: money,
  /** The cheapest of the dealer's own adverts that was rejected, and the code of the reason. */
  ownRejectedPrice: money,
  ownRejectedReason: text,
};

/** Sums over the kept listings that have the figure; null when none has. */
const DEMAND = {
  viewsTotal: listed(count),
  viewsToday: listed(count),
  viewsGained: listed(count),
  viewsPerDay: listed(rate),
  viewsPerDayWeek: listed(rate),
  /** `viewsPerDay` for each advert that it covers. */
  viewsPerAdvert: listed(rate),
  /** How many of the offers `viewsPerDay` covers, and its period from the earliest reading to the latest. */
  demandOffers: tally,
  demandFrom: time,
  demandTo: time,
  /** Kept listings whose counter fell, and so are left out of the sums. */
  fallenCounters: tally,
  /** The mean daily views of the confirmed adverts whose rate is known, times the number of confirmed adverts. */
  genuineViewsPerDay: listed(rate),
  /** No card has been read twice, so that figure rests on the site's count for a part of one day. */
  demandIsRough: flag,
};

/** Null until the part has been observed twice, and where the looks were further apart than the period. */
const DEPARTURES = {
  wentThisWeek: listed(count),
  went30Days: listed(count),
  went90Days: listed(count),
  /** The last daily views of the confirmed adverts that went within a fortnight. */
  departedViewsPerDay: listed(rate),
};

/** Beside the observation before, in the same scope. All are null or 0 unless `compared`. */
const CHANGES = {
  compared: flag,
  previousObservedAt: time,
  previousMinPrice: listed(money, 'rising'),
  previousMedianPrice: listed(money, 'rising'),
  previousConfirmedMinPrice: money,
  previousOffers: count,
  previousMarketPrice: money,
  previousOwnRank: count,
  /** How many kept listings are new, and how many offers went. */
  appeared: listed(tally),
  went: listed(tally),
};

const OBSERVATION = {
  /** The time of the search; with several, of the oldest. */
  measuredAt: time,
  /** The latest observation that counts, a search or a card. */
  observedAt: time,
  /** False where the run took everything from earlier work: "not read since `observedAt`". */
  observedAgain: flag,
  /** The region and category that were searched, as SEARCH_PATH. */
  region: text,
};

/** What `decide` makes of the market's figures and the dealer's facts. */
const DECISION = {
  cost: listed(money, 'rising'),
  /** `marketPrice` less `cost`. */
  margin: listed(money),
  /** The fee and the delivery of one sale at `marketPrice`. */
  fees: listed(money),
  /** `margin` less `fees`, and that as a share of `marketPrice`. */
  netMargin: listed(money),
  marginPercent: listed(rate),
  /** The price that just covers the cost and the fees. */
  breakEvenPrice: listed(money, 'rising'),
  /** There is a sign of demand, and no genuine rival. */
  opening: flag,
  /** The dealer's cheapest advert, or else the price in the dealer's sources. */
  ownPrice: listed(money, 'rising'),
  /** 1 is the cheapest, among the sellers of `rivalPrices`. */
  ownRank: listed(count, 'rising'),
  /** How far `marketPrice` is below `ownPrice`, or how far `ownPrice` could rise to meet it. */
  undercutBy: listed(money),
  priceRoom: listed(money),
  /** The net margin times the daily views that one more seller would get. */
  score: listed(count),
};

export const FIGURES = { ...PRICES, ...DEMAND, ...RIVALRY, ...DECISION, ...CHANGES, ...OBSERVATION, ...DEPARTURES };

type Declared = Record<string, { none: unknown }>;

type Values<Group extends Declared> = { [Name in keyof Group]: Group[Name]['none'] };

export type Prices = Values<typeof PRICES>;
export type Rivalry = Values<typeof RIVALRY>;
export type Demand = Values<typeof DEMAND>;
export type Departures = Values<typeof DEPARTURES>;
export type Changes = Values<typeof CHANGES>;
export type Decision = Values<typeof DECISION>;

/** Times are ISO 8601. */
export type Figures = Values<typeof FIGURES>;

/** All that does not depend on the dealer's costs, prices or fees. */
export type MarketFigures = Omit<Figures, keyof Decision>;

const noneOf = <Group extends Declared>(group: Group) =>
  Object.fromEntries(Object.entries(group).map(([name, { none }]) => [name, none])) as Values<Group>;

export const NO_CHANGES = noneOf(CHANGES);

/** A part that is not measured yet. */
export const NO_FIGURES = noneOf(FIGURES);

type Names<Trait> = { [Name in keyof Figures]: (typeof FIGURES)[Name] extends Trait ? Name : never }[keyof Figures];

export type ListedFigure = Names<{ listed: true }>;

export const LISTED_FIGURES = Object.entries(FIGURES).flatMap(([name, figure]) =>
  'listed' in figure ? [name as ListedFigure] : [],
);

/** The numbers by which tables can be sorted and filtered. */
export type Figure = Names<{ kind: NumberKind }> | 'stock';

const WORDED_APART = ['confirmedOffers', 'unverifiedOffers', 'rivalsInStock', 'rivalsToOrder'] as const;

/** For a figure that stands alone: in a table, a filter or a plot. */
export function labelOf(name: ListedFigure | 'stock'): Message {
  const apart = WORDED_APART.find((each) => each === name);
  return apart ? message(`figure.${apart}`) : message(`report.column.${name}`);
}
