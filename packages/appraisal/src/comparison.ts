/** What has happened in a market since the look before. */
import {
  type Changes,
  type Departure,
  type EarlierAppraisal,
  type GoneListing,
  type PartFacts,
  rankAmong,
  type Verdict,
} from '@zamer/domain';

import { departuresAfter, type Look } from './departures.ts';
import { inHindsight, type RulesOut } from './hindsight.ts';
import { marketOf } from './market.ts';

export interface Comparison {
  changes: Changes;
  gone: GoneListing[];
  appeared: ReadonlySet<Verdict>;
  /** The earlier ones too. */
  departures: Departure[];
}

export function compare(now: Look, earlier: EarlierAppraisal, facts: PartFacts, rulesOut: RulesOut): Comparison {
  const then = inHindsight(earlier.verdicts, now.verdicts, rulesOut);
  const before = marketOf(then);
  const seenBefore = new Set(then.map(({ itemId }) => itemId));
  const isNew = ({ keep, itemId }: Verdict) => keep && !seenBefore.has(itemId);
  const appeared = new Set(earlier.complete ? now.verdicts.filter(isNew) : []);

  const searchedAt = earlier.figures.measuredAt ?? now.searchedAt;
  const departures = departuresAfter(earlier.departures, { verdicts: then, searchedAt }, now);
  const gone = departures.flatMap((departure) => {
    const offer = !earlier.departures.includes(departure) && earlier.offers.get(departure.itemId);
    return offer ? [{ itemId: departure.itemId, ...offer, price: departure.price }] : [];
  });
  const changes: Changes = {
    compared: true,
    previousObservedAt: earlier.figures.observedAt,
    previousMinPrice: before.minPrice,
    previousMedianPrice: before.medianPrice,
    previousConfirmedMinPrice: before.confirmedMinPrice,
    previousOffers: before.offers,
    previousMarketPrice: before.marketPrice,
    previousOwnRank: rankAmong(before.rivalPrices, before.ownOfferPrice ?? facts.ownPrice ?? null),
    appeared: appeared.size,
    went: gone.length,
  };
  return { changes, gone, appeared, departures };
}
