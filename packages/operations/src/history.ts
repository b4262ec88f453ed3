import { inHindsight, marketOf, rulingOut } from '@zamer/appraisal';
import { decide, type Verdict } from '@zamer/domain';
import { type Database, type HistoryPoint, readHindsight, readHistory, readShop } from '@zamer/store';

import { reviseParts } from './states.ts';

/** A part's history, oldest first. It is the market's: every point is judged as the dealer judges today, so no correction shows as a move. */
export async function historyOf(db: Database, partId: string): Promise<HistoryPoint[]> {
  await reviseParts(db, [partId]);
  const [points, today, shop] = await Promise.all([readHistory(db, partId), readHindsight(db, partId), readShop(db)]);
  const rulesOut = rulingOut(today, today.minPrice);
  /** Each listing as it was last judged. */
  const known = new Map<string, Verdict>(today.verdicts.map((verdict) => [verdict.itemId, verdict]));
  const judged = points.toReversed().map(({ verdicts, ...point }) => {
    const revised = inHindsight(verdicts, [...known.values()], rulesOut);
    for (const verdict of revised) if (verdict.keep || !known.has(verdict.itemId)) known.set(verdict.itemId, verdict);
    const { cheapestUrl: _, marketUrl: __, marketSeller: ___, ...figures } = marketOf(revised);
    const market = {
      ...point,
      ...figures,
      genuineViewsPerDay: figures.genuineViewsPerDay ?? point.genuineViewsPerDay,
      ...(figures.minPrice !== point.minPrice && { cheapestUrl: null }),
      ...(figures.marketPrice !== point.marketPrice && { marketUrl: null, marketSeller: null }),
    };
    return { ...market, ...decide(market, today.facts, shop) };
  });
  return judged.reverse().map((point, at) => {
    const before = judged.slice(0, at).findLast(({ observedAt }) => observedAt === point.previousObservedAt);
    if (!before) return point;
    return {
      ...point,
      previousMinPrice: before.minPrice,
      previousMedianPrice: before.medianPrice,
      previousConfirmedMinPrice: before.confirmedMinPrice,
      previousMarketPrice: before.marketPrice,
      previousOffers: before.offers,
    };
  });
}
