/** How often a part's market price moves, as learnt from the looks at it. */

/** A price within this share of the last has not moved. */
export const PRICE_TOLERANCE = 0.02;

export function hasMoved(before: number | null, after: number | null): boolean {
  return before === null || after === null ? before !== after : Math.abs(before - after) > PRICE_TOLERANCE * after;
}

/** The moves that were seen, and the days for which the price stood. Both fade, since a market changes its ways. */
export interface Past {
  moves: number;
  days: number;
}

export const NO_PAST: Past = { moves: 0, days: 0 };

/** What is assumed of any market before some have been seen: a move in ten days. */
const FIRST_GUESS: Past = { moves: 0.7, days: 7 };
const MEMORY_DAYS = 120;
const STRONGEST_PRIOR_DAYS = 300;

/** Moves a day. `prior` is what the other parts' pasts say, and counts for less as the part's own grows. */
export const moveRate = (past: Past, prior = FIRST_GUESS): number =>
  (past.moves + prior.moves) / (past.days + prior.days);

/** Takes in a look that came `days` after the one before. */
export function learn(past: Past, days: number, moved: boolean): Past {
  if (!(days > 0)) return past;
  const rate = moveRate({ moves: past.moves + 1, days: past.days });
  // A look does not tell when the price moved, so it is taken to have stood for as long as is likely.
  const stood = moved ? Math.max(1 / rate - days / Math.expm1(rate * days), 0) : days;
  const kept = Math.exp(-days / MEMORY_DAYS);
  return { moves: past.moves * kept + Number(moved), days: past.days * kept + stood };
}

/** The usual rate, held the more firmly the less the parts differ beyond chance. Where all are alike, luck then ranks none. */
export function priorOf(pasts: readonly Past[]): Past {
  const sum = (of: (past: Past) => number) => pasts.reduce((total, past) => total + of(past), 0);
  const all = { moves: sum(({ moves }) => moves), days: sum(({ days }) => days) };
  if (all.moves < 100) return FIRST_GUESS;
  const rate = moveRate(all);
  const variance = sum(({ moves, days }) => (moves - rate * days) ** 2 - moves) / sum(({ days }) => days ** 2);
  const days = Math.max(rate / Math.max(variance, rate / STRONGEST_PRIOR_DAYS), FIRST_GUESS.days);
  return { moves: rate * days, days };
}
