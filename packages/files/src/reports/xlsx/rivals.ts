import type { ArticulumReport, ListingReport } from '@zamer/domain';
import { isKnownSeller } from '@zamer/filter';
import { cityOf } from '../city.ts';
import { type Column, figure, text, time } from '../columns.ts';
import { say } from '../words.ts';
import { type Book, Table } from './table.ts';

interface Rival extends Pick<ListingReport, 'sellerId' | 'sellerName' | 'location' | 'own' | 'observedAt'> {
  parts: number;
  cheapest: number;
  /** Its price over the part's median, summed over `parts`. */
  priceRatios: number;
}

const percent = (share: number) => Math.round(1000 * share) / 10;

const COLUMNS: Column<Rival>[] = [
  text('seller', 'text', 30, (row) => row.sellerName ?? row.sellerId),
  figure('partsInCommon', 'count', (row) => row.parts),
  figure('timesCheapest', 'count', (row) => row.cheapest),
  figure('cheapestPercent', 'count', (row) => percent(row.cheapest / row.parts)),
  figure('againstMedian', 'change', (row) => percent(row.priceRatios / row.parts - 1)),
  text('ownShop', 'text', 12, (row, lang) => (row.own ? say('yes', lang) : null)),
  text('city', 'text', 20, (row) => cityOf(row.location)),
  text('sellerId', 'code', 34, (row) => row.sellerId),
  time('observedAt', (row) => row.observedAt),
];

/** Sellers across the report's parts, each counted once a part, by its cheapest offer. */
export class Rivals {
  readonly #bySeller = new Map<string, Rival>();

  /** `listings` are the part's, cheapest first. */
  add({ minPrice, medianPrice }: ArticulumReport, listings: readonly ListingReport[]): void {
    if (!medianPrice) return;
    const counted = new Set<string>();
    for (const listing of listings) {
      const { keep, repeatOf, unitPrice, sellerKey, observedAt } = listing;
      if (!keep || repeatOf || unitPrice === null) continue;
      // A seller whom no page names cannot be followed from part to part.
      if (!sellerKey || !isKnownSeller(sellerKey) || counted.has(sellerKey)) continue;
      counted.add(sellerKey);
      const rival = this.#bySeller.get(sellerKey) ?? newRival(listing);
      this.#bySeller.set(sellerKey, rival);
      rival.parts++;
      rival.priceRatios += unitPrice / medianPrice;
      rival.own ||= listing.own;
      if (unitPrice === minPrice) rival.cheapest++;
      if (observedAt > rival.observedAt) rival.observedAt = observedAt;
    }
  }

  async write(book: Book): Promise<Table<Rival>> {
    const table = new Table(book, 'rivals', COLUMNS, { printed: true });
    const ranked = [...this.#bySeller.values()].sort((a, b) => b.parts - a.parts || b.cheapest - a.cheapest);
    for (const rival of ranked) await table.add(rival);
    return table;
  }
}

function newRival({ sellerId, sellerName, location, own, observedAt }: ListingReport): Rival {
  return { sellerId, sellerName, location, own, observedAt, parts: 0, cheapest: 0, priceRatios: 0 };
}
