import { PAGE_SIZE } from './inventory.ts';
import { GIVEN_AWAY_BY, type Listing, type Nature } from './nature.ts';

const MIN_PRICE = 1000;
const MIN_OFFERS = 3;
const MAX_PAGES = 10;

export interface AnswerListing {
  itemId: string;
  title: string;
  /** As the site shows it, so for a whole set. The card's, where the card is read. */
  price: number | null;
  keep: boolean;
  nature: Nature;
  viewsTotal: number | null;
}

/** What a faultless measurement with default settings reports. */
export interface Answer {
  state: 'DONE' | 'REJECTED_BY_MIN_COUNT';
  offers: number;
  sellers: number;
  minPrice: number | null;
  medianPrice: number | null;
  /** Search pages to fetch. An empty search takes one. */
  pages: number;
  cardIds: string[];
  listings: AnswerListing[];
}

interface Reading {
  listing: Listing;
  price: number | null;
  keep: boolean;
  viewsTotal: number | null;
}

/** Follows from each listing's nature. No text is looked at, or this would be a second filter and not a check. */
export function answerFor(shelf: readonly Listing[]): Answer {
  const results = shelf.filter(({ listed }) => listed).slice(0, MAX_PAGES * PAGE_SIZE);
  const snippets = results.map(readSnippet);
  const enough = offerPrices(snippets).length >= MIN_OFFERS;
  const readings = snippets.map((snippet) => (enough && snippet.keep ? readCard(snippet.listing) : snippet));
  const prices = offerPrices(readings);
  return {
    state: enough ? 'DONE' : 'REJECTED_BY_MIN_COUNT',
    offers: prices.length,
    sellers: new Set(readings.filter(({ keep }) => keep).map(({ listing }) => listing.seller.key)).size,
    minPrice: prices[0] ?? null,
    medianPrice: median(prices),
    pages: Math.max(1, Math.ceil(results.length / PAGE_SIZE)),
    cardIds: snippets.filter(({ keep }) => enough && keep).map(({ listing }) => listing.id),
    listings: readings.map(({ listing: { id, title, nature }, ...read }) => ({ itemId: id, title, nature, ...read })),
  };
}

function readSnippet(listing: Listing): Reading {
  const { nature, price, pieces } = listing;
  const keep = GIVEN_AWAY_BY[nature] !== 'snippet' && (price ?? 0) / pieces >= MIN_PRICE;
  return { listing, price, keep, viewsTotal: null };
}

function readCard(listing: Listing): Reading {
  if (listing.card !== 'open') return { listing, price: listing.price, keep: false, viewsTotal: null };
  const keep = GIVEN_AWAY_BY[listing.nature] === 'nothing';
  return { listing, price: listing.cardPrice, keep, viewsTotal: listing.views };
}

/** Rising prices of one piece. A seller has several listings of a number only by repeating one, which is one offer. */
function offerPrices(readings: readonly Reading[]): number[] {
  const bySeller = new Map<string, number>();
  for (const { listing, price, keep } of readings) {
    if (!keep || price === null) continue;
    const { seller, pieces } = listing;
    bySeller.set(seller.key, Math.min(price / pieces, bySeller.get(seller.key) ?? Infinity));
  }
  return [...bySeller.values()].sort((a, b) => a - b);
}

function median(sorted: readonly number[]): number | null {
  const below = sorted[Math.ceil(sorted.length / 2) - 1];
  const above = sorted[Math.floor(sorted.length / 2)];
  return below === undefined || above === undefined ? null : (below + above) / 2;
}
