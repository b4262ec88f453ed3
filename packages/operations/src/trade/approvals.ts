/** The new prices that the dealer has agreed to in the dashboard. */
import { createHash } from 'node:crypto';

import { InputError, isChange, type NewPrice, type PriceProposal } from '@zamer/domain';
import { message } from '@zamer/messages';
import { readApprovals, saveApprovals, whileTrading } from '@zamer/store';

import { proposePrices, type Trader } from './prices.ts';

/** Lets a form say what its page showed. */
export const keyOf = (shown: unknown): string => createHash('sha256').update(JSON.stringify(shown)).digest('base64url');

export const keyOfChange = ({ partId, id, oldPrice, newPrice }: NewPrice): string =>
  `${partId} ${oldPrice} ${newPrice} ${encodeURIComponent(id ?? '')}`;

export const keyOfChanges = (changes: readonly NewPrice[]): string => keyOf(changes.map(keyOfChange));

/** Leaves approved the present changes that `choose` picks, and returns how many those are. */
async function approve(
  context: Trader,
  choose: (changes: NewPrice[], approved: ReadonlySet<string>) => string[],
): Promise<number> {
  const changes = (await proposePrices(context)).filter(isChange);
  return whileTrading(context.db, async (trx) => {
    const keys = choose(changes, await readApprovals(trx));
    await saveApprovals(trx, keys);
    return keys.length;
  });
}

/** Of the changes that a page showed, those that are ticked and no others. */
export function approveSome(context: Trader, shown: readonly string[], ticked: readonly string[]): Promise<number> {
  const [wasShown, isTicked] = [new Set(shown), new Set(ticked)];
  return approve(context, (changes, approved) =>
    changes.map(keyOfChange).filter((key) => (wasShown.has(key) ? isTicked : approved).has(key)),
  );
}

export const approveAll = (context: Trader, seen: string): Promise<number> =>
  approve(context, (changes) => {
    if (keyOfChanges(changes) !== seen) throw new InputError(message('reprice.changed'));
    return changes.map(keyOfChange);
  });

export const approveNone = (context: Trader): Promise<number> => approve(context, () => []);

export interface PriceReview {
  proposals: readonly PriceProposal[];
  /** The widest first. */
  changes: NewPrice[];
  approved: NewPrice[];
  waiting: NewPrice[];
}

/** The present changes, as the dealer has or has not approved them. */
export async function reviewPrices(context: Trader): Promise<PriceReview> {
  const [proposals, keys] = await Promise.all([proposePrices(context), readApprovals(context.db)]);
  const changes = proposals.filter(isChange);
  const review: PriceReview = { proposals, changes, approved: [], waiting: [] };
  for (const change of changes) review[keys.has(keyOfChange(change)) ? 'approved' : 'waiting'].push(change);
  return review;
}
