/** An earlier look at a market, judged as the dealer judges today. A correction or a new criterion is then no move in a price. */
import type { Verdict } from '@zamer/domain';

const OFF_SALE = new Set(['removed', 'sold_out', 'reserved']);
const BY_PRICE = new Set([
  'no_price',
  'below_min_price',
  'below_price_floor',
  'priced_as_aftermarket',
  'priced_as_used',
]);

export const isOffSale = ({ reason }: Verdict): boolean => OFF_SALE.has(reason ?? '');

export const isRejectedByPrice = ({ reason }: Verdict): boolean => BY_PRICE.has(reason ?? '');

/** Whether the dealer rules out a listing that is no longer there to be judged. */
export type RulesOut = (listing: Pick<Verdict, 'itemId' | 'sellerKey' | 'unitPrice'>) => boolean;

/** Each listing keeps its own price and views, and takes the later verdict on the goods unless the market changed that verdict. */
export function inHindsight(earlier: readonly Verdict[], later: readonly Verdict[], rulesOut: RulesOut): Verdict[] {
  const byItem = new Map(later.map((verdict) => [verdict.itemId, verdict]));
  const own = new Set(later.flatMap((verdict) => (verdict.own ? verdict.sellerKey : [])));
  return earlier.map((then) => {
    const now = byItem.get(then.itemId);
    const byMarket = (verdict: Verdict) =>
      isOffSale(verdict) || (isRejectedByPrice(verdict) && then.price !== now?.price);
    if (!now || byMarket(now) || byMarket(then)) {
      const stands = { ...then, own: now?.own ?? (then.own || own.has(then.sellerKey)) };
      return rulesOut(then) ? { ...stands, keep: false, confirmed: false } : stands;
    }
    const { keep, confirmed, reason, availability } = now;
    const repeatOf = then.keep ? then.repeatOf : now.repeatOf;
    return {
      ...then,
      keep,
      confirmed,
      reason,
      repeatOf,
      availability: then.availability ?? availability,
      own: now.own,
    };
  });
}
