/** A card's reading beside the one before it. */
export interface ReadingPair {
  viewsTotal: number | null;
  price: number | null;
  processedAt: Date | null;
  previousViews: number | null;
  previousPrice: number | null;
  previousReadAt: Date | null;
}

export interface Movement {
  viewsTotal: number | null;
  /** Null without an earlier reading, and when the counter fell. */
  viewsGained: number | null;
  viewsPerDay: number | null;
  viewsFell: boolean;
  previousPrice: number | null;
  priceChange: number | null;
}

/** Sums over kept listings that have the figure; null when none has. */
export interface Demand {
  viewsTotal: number | null;
  viewsGained: number | null;
  viewsPerDay: number | null;
  /** Kept listings whose counter fell, and so are left out of the sums. */
  fallenCounters: number;
}

const DAY_MS = 86_400_000;

const hundredths = (value: number) => Math.round(value * 100) / 100;
const difference = (now: number | null, before: number | null) =>
  now === null || before === null ? null : hundredths(now - before);

export function movementOf(pair: ReadingPair): Movement {
  const change = difference(pair.viewsTotal, pair.previousViews);
  // A counter falls when a listing is published anew, so the views in between are unknown rather than negative.
  const viewsFell = change !== null && change < 0;
  const viewsGained = viewsFell ? null : change;
  const days = pair.processedAt && pair.previousReadAt ? (+pair.processedAt - +pair.previousReadAt) / DAY_MS : 0;
  return {
    viewsTotal: pair.viewsTotal,
    viewsGained,
    viewsPerDay: viewsGained !== null && days > 0 ? hundredths(viewsGained / days) : null,
    viewsFell,
    previousPrice: pair.previousPrice,
    priceChange: difference(pair.price, pair.previousPrice),
  };
}

export function demandOf(movements: Movement[]): Demand {
  const sum = (field: 'viewsTotal' | 'viewsGained' | 'viewsPerDay') => {
    const known = movements.flatMap((movement) => movement[field] ?? []);
    return known.length > 0 ? hundredths(known.reduce((total, value) => total + value, 0)) : null;
  };
  return {
    viewsTotal: sum('viewsTotal'),
    viewsGained: sum('viewsGained'),
    viewsPerDay: sum('viewsPerDay'),
    fallenCounters: movements.filter((movement) => movement.viewsFell).length,
  };
}
