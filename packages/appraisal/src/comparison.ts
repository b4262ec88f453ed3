/** What has happened in a market since the look before. */
import {
  type Changes,
  DAY_MS,
  type Departure,
  DEPARTURES_KEPT_DAYS,
  type EarlierAppraisal,
  type Evidence,
  type GoneListing,
  RATE_LASTS_DAYS,
  roundToKopeck,
  type Verdict,
} from '@zamer/domain';

import { inHindsight, isOffSale, type RulesOut } from './hindsight.ts';
import { marketOf } from './market.ts';

export interface Comparison {
  changes: Changes;
  gone: GoneListing[];
  appeared: ReadonlySet<Verdict>;
  /** The earlier ones too. */
  departures: Departure[];
}

const daysBetween = (from: string, to: string) => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** Takes out those that are back, and one for each new advert of a seller whose last has just gone: that is a repost. */
function stillGone(departures: Departure[], now: readonly Verdict[], appeared: ReadonlySet<Verdict>, at: string) {
  const onSale = new Set(now.flatMap((verdict) => (isOffSale(verdict) ? [] : verdict.itemId)));
  const gone = departures.filter(
    ({ itemId, missedAt }) => !onSale.has(itemId) && daysBetween(missedAt, at) <= DEPARTURES_KEPT_DAYS,
  );
  for (const { sellerKey } of appeared) {
    const reposted = gone.findLastIndex(
      (each) => each.sellerKey === sellerKey && daysBetween(each.missedAt, at) <= RATE_LASTS_DAYS,
    );
    if (reposted >= 0) gone.splice(reposted, 1);
  }
  return gone;
}

export function compare(
  verdicts: readonly Verdict[],
  { complete }: Evidence,
  earlier: EarlierAppraisal,
  rulesOut: RulesOut,
  observedAt: string,
): Comparison {
  const now = new Map(verdicts.map((verdict) => [verdict.itemId, verdict]));
  const then = inHindsight(earlier.verdicts, verdicts, rulesOut);
  const before = marketOf(then);
  const lastSeenAt = earlier.figures.observedAt ?? observedAt;
  const seenBefore = new Set(then.map(({ itemId }) => itemId));
  const isNew = ({ keep, itemId }: Verdict) => keep && !seenBefore.has(itemId);
  const appeared = new Set(earlier.complete ? verdicts.filter(isNew) : []);

  // A listing that is missing from an incomplete search may simply be on a page that was not read.
  const went = (itemId: string) =>
    now.has(itemId) ? ['removed', 'sold_out'].includes(now.get(itemId)!.reason!) : complete;
  const genuine = then.filter(({ keep, confirmed }) => keep && confirmed).length;
  const usualViews = before.genuineViewsPerDay && roundToKopeck(before.genuineViewsPerDay / genuine);
  const latest = then
    .filter(({ keep, itemId }) => keep && went(itemId))
    .map(({ itemId, sellerKey, unitPrice, listedSince, confirmed, latestViews }): Departure => ({
      itemId,
      sellerKey,
      lastSeenAt,
      missedAt: observedAt,
      price: unitPrice,
      daysListed: listedSince === null ? null : Math.max(Math.round(daysBetween(listedSince, lastSeenAt)), 0),
      views: confirmed ? (latestViews ?? usualViews) : null,
    }));
  const departures = stillGone([...earlier.departures, ...latest], verdicts, appeared, observedAt);
  const gone = latest.flatMap((departure) => {
    const offer = departures.includes(departure) && earlier.offers.get(departure.itemId);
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
    previousOwnRank: earlier.figures.ownRank,
    appeared: appeared.size,
    went: gone.length,
  };
  return { changes, gone, appeared, departures };
}
