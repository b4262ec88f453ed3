import { hasMoved } from '@zamer/domain';

import type { Day } from './market.ts';

/** Sums over part-days. `right` is the stake of those on which the price shown was within 2% of the truth. */
export interface Tally {
  requests: number;
  right: number;
  rightDays: number;
}

export const NOTHING: Tally = { requests: 0, right: 0, rightDays: 0 };

export function score(tally: Tally, shown: number | null, { price, stake }: Day): void {
  if (hasMoved(shown, price)) return;
  tally.right += stake;
  tally.rightDays++;
}

export const plus = (a: Tally, b: Tally): Tally => ({
  requests: a.requests + b.requests,
  right: a.right + b.right,
  rightDays: a.rightDays + b.rightDays,
});
