export const ascending = (values: readonly number[]): number[] => values.toSorted((a, b) => a - b);

/**
 * Python's `statistics.quantiles(values, n=4)`, whose quartiles of two values lie outside them.
 * A lone value is all three of its quartiles.
 */
export function quartiles(values: readonly number[]): [number, number, number] {
  const sorted = ascending(values);
  const count = sorted.length;
  if (count === 0) throw new RangeError('Quartiles need at least one value');
  const cut = (quarter: number): number => {
    if (count === 1) return sorted[0]!;
    // A rank from 1, in quarters, so that the arithmetic stays whole until the last step.
    const rank = quarter * (count + 1);
    const below = Math.min(Math.max(Math.floor(rank / 4), 1), count - 1);
    const beyond = rank - below * 4;
    return (sorted[below - 1]! * (4 - beyond) + sorted[below]! * beyond) / 4;
  };
  return [cut(1), cut(2), cut(3)];
}

export const median = (values: readonly number[]): number => quartiles(values)[1];

export const roundToKopeck = (roubles: number): number => Math.round(roubles * 100) / 100;

/** Wilson's 95% interval for a share, which holds for small samples and for shares near 1. No sample gives 0 to 1. */
export function shareInterval(count: number, of: number): [low: number, high: number] {
  if (of === 0) return [0, 1];
  const z = 1.96;
  const middle = (count + z ** 2 / 2) / (of + z ** 2);
  const reach = (z * Math.sqrt((count * (of - count)) / of + z ** 2 / 4)) / (of + z ** 2);
  return [count === 0 ? 0 : middle - reach, count === of ? 1 : middle + reach];
}
