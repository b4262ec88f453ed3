import { PAGE_SIZE } from './inventory.ts';
import { GIVEN_AWAY_BY, UNCONFIRMED, type Listing, type Nature } from './nature.ts';

const MIN_OFFERS = 3;
const MAX_PAGES = 10;

export interface Question {
  /** Today, unless another day is named. */
  day?: number;
  /** Whose cards are read: those of numbers with `enough` offers, as by default, of every number, or of none. */
  cards?: 'enough' | 'always' | 'never';
  /** The key of the dealer's own shop. */
  own?: string;
}

export interface AnswerListing {
  itemId: string;
  title: string;
  /** As the site shows it, so for a whole set. The card's, where the card is read. */
  price: number | null;
  keep: boolean;
  confirmed: boolean;
  /** Null unless a page that was read says. */
  availability: 'in_stock' | 'to_order' | null;
  nature: Nature;
  sellerId: string;
  /** The next three are null unless the card is read and has a counter. */
  viewsTotal: number | null;
  viewsToday: number | null;
  viewsPerDay: number | null;
  countsSinceDay: number;
}

/** What a faultless measurement with default settings reports. */
export interface Answer {
  state: 'DONE' | 'REJECTED_BY_MIN_COUNT';
  /** False beside a copy that no page gives away. A filter may keep that, so only the confirmed figures bind it. */
  decidable: boolean;
  offers: number;
  sellers: number;
  minPrice: number | null;
  medianPrice: number | null;
  confirmedOffers: number;
  confirmedMinPrice: number | null;
  confirmedMedianPrice: number | null;
  inStockMinPrice: number | null;
  /** The cheapest confirmed offer of another seller that is not to order. */
  marketPrice: number | null;
  ownPrice: number | null;
  /** Sums over the kept listings whose counters are read. */
  viewsPerDay: number | null;
  viewsToday: number | null;
  /** The sum of the confirmed listings' rates, whichever cards are read. */
  genuineViewsPerDay: number | null;
  /** The days on which offers were sold, since day 0. */
  saleDays: number[];
  /** Search pages to fetch. An empty search takes one. */
  pages: number;
  cardIds: string[];
  listings: AnswerListing[];
}

type Reading = AnswerListing & { pieces: number };

/** Follows from each listing's nature. No text is looked at, or this would be a second filter and not a check. */
export function answerFor(shelf: readonly Listing[], { cards = 'enough', own }: Question = {}): Answer {
  const results = shelf.filter(({ listed }) => listed).slice(0, MAX_PAGES * PAGE_SIZE);
  const enough = offerPrices(results.map(readSnippet)).length >= MIN_OFFERS;
  const readsCards = cards === 'enough' ? enough : cards === 'always';
  const wantsCard = (listing: Listing): boolean => readsCards && readSnippet(listing).keep;
  const readings = results.map((listing) => (wantsCard(listing) ? readCard(listing) : readSnippet(listing)));

  const kept = readings.filter(({ keep }) => keep);
  const confirmed = kept.filter((reading) => reading.confirmed);
  const [prices, confirmedPrices] = [offerPrices(kept), offerPrices(confirmed)];
  return {
    state: enough ? 'DONE' : 'REJECTED_BY_MIN_COUNT',
    decidable: results.every(({ nature }) => GIVEN_AWAY_BY[nature] !== 'never'),
    offers: prices.length,
    sellers: new Set(kept.map(({ sellerId }) => sellerId)).size,
    minPrice: prices[0] ?? null,
    medianPrice: median(prices),
    confirmedOffers: confirmedPrices.length,
    confirmedMinPrice: confirmedPrices[0] ?? null,
    confirmedMedianPrice: median(confirmedPrices),
    inStockMinPrice: cheapest(kept.filter(({ availability }) => availability === 'in_stock')),
    marketPrice: cheapest(
      confirmed.filter(({ sellerId, availability }) => sellerId !== own && availability !== 'to_order'),
    ),
    ownPrice: cheapest(kept.filter(({ sellerId }) => sellerId === own)),
    viewsPerDay: sum(kept.map(({ viewsPerDay }) => viewsPerDay)),
    viewsToday: sum(kept.map(({ viewsToday }) => viewsToday)),
    genuineViewsPerDay: sum(results.map(({ viewsPerDay }, at) => (readings[at]!.confirmed ? viewsPerDay : null))),
    saleDays: shelf.flatMap(({ nature, soldOnDay }) => (GIVEN_AWAY_BY[nature] === 'nothing' ? (soldOnDay ?? []) : [])),
    pages: Math.max(1, Math.ceil(results.length / PAGE_SIZE)),
    cardIds: results.filter(wantsCard).map(({ id }) => id),
    listings: readings.map(({ pieces: _pieces, ...listing }) => listing),
  };
}

function readSnippet(listing: Listing): Reading {
  const { id, title, nature, price, pieces, seller, countsSinceDay } = listing;
  const passes = ['nothing', 'card'].includes(GIVEN_AWAY_BY[nature]) && !listing.reserved;
  return {
    itemId: id,
    title,
    nature,
    price,
    pieces,
    ...verdict(listing, passes, price),
    availability: listing.snippetTellsAvailability ? availabilityOf(listing) : null,
    sellerId: seller.key,
    viewsTotal: null,
    viewsToday: null,
    viewsPerDay: null,
    countsSinceDay,
  };
}

function readCard(listing: Listing): Reading {
  const { nature, cardPrice, views, viewsToday, viewsPerDay } = listing;
  if (listing.card !== 'open') return { ...readSnippet(listing), keep: false, confirmed: false };
  return {
    ...readSnippet(listing),
    price: cardPrice,
    ...verdict(listing, GIVEN_AWAY_BY[nature] === 'nothing', cardPrice),
    availability: availabilityOf(listing),
    ...(views !== null && { viewsTotal: views, viewsToday, viewsPerDay }),
  };
}

function verdict({ nature, pieces, leastPrice }: Listing, passes: boolean, price: number | null) {
  const keep = passes && (price ?? 0) / pieces >= leastPrice;
  return { keep, confirmed: keep && !UNCONFIRMED.includes(nature) };
}

function availabilityOf({ availability }: Listing): AnswerListing['availability'] {
  return availability === 'Под заказ' ? 'to_order' : 'in_stock';
}

/** Rising prices of one piece. A seller has several listings of a number only by repeating one, which is one offer. */
function offerPrices(readings: readonly Reading[]): number[] {
  const bySeller = new Map<string, number>();
  for (const { sellerId, pieces, price, keep } of readings) {
    if (keep && price !== null) bySeller.set(sellerId, Math.min(price / pieces, bySeller.get(sellerId) ?? Infinity));
  }
  return [...bySeller.values()].sort((a, b) => a - b);
}

function cheapest(readings: readonly Reading[]): number | null {
  return offerPrices(readings)[0] ?? null;
}

function median(sorted: readonly number[]): number | null {
  const below = sorted[Math.ceil(sorted.length / 2) - 1];
  const above = sorted[Math.floor(sorted.length / 2)];
  return below === undefined || above === undefined ? null : (below + above) / 2;
}

function sum(figures: readonly (number | null)[]): number | null {
  const known = figures.filter((figure) => figure !== null);
  return known.length === 0 ? null : known.reduce((total, figure) => total + figure);
}
