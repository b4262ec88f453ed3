import { viewsOn } from './calendar.ts';
import type { Listing } from './nature.ts';

export interface Edit {
  /** In the search and on the card alike. */
  price?: number;
  /** On the card alone. */
  cardPrice?: number;
  views?: number;
  reserved?: boolean;
  /** Gone from the search, with a 404 for its card. */
  removed?: boolean;
  /** What the card shows, while the search still lists it. */
  card?: Listing['card'];
  /** How long the edit lasts. Without it, until it is undone. */
  days?: number;
}

/** Edits by listing. A later one lies over the earlier ones, which show again when it ends. */
export class Edits {
  readonly #byItem = new Map<string, Set<Edit & { fromDay: number }>>();

  add(itemId: string, edit: Edit, fromDay: number): () => void {
    const edits = this.#byItem.get(itemId) ?? new Set();
    const entry = { ...edit, fromDay };
    this.#byItem.set(itemId, edits.add(entry));
    return () => void edits.delete(entry);
  }

  appliedTo(listing: Listing, day: number): Listing {
    const all = this.#byItem.get(listing.id);
    if (!all) return listing;
    const current = [...all].filter(({ fromDay, days = Infinity }) => day >= fromDay && day < fromDay + days);
    const edited = current.reduce(
      (before, { price, cardPrice, views, reserved, card, fromDay }) => ({
        ...before,
        ...(price !== undefined && { price, cardPrice: price, oldPrice: null }),
        ...(cardPrice !== undefined && { cardPrice }),
        ...(views !== undefined && {
          ...viewsOn(day, { start: views, sinceDay: fromDay, perDay: listing.viewsPerDay }),
          countsSinceDay: fromDay,
        }),
        ...(reserved !== undefined && { reserved }),
        ...(card !== undefined && { card }),
      }),
      listing,
    );
    const removed = current.findLast((edit) => edit.removed !== undefined)?.removed;
    return removed ? { ...edited, listed: false, card: 'missing' } : edited;
  }
}
