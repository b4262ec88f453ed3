import {
  type Appraisal,
  type Changes,
  DAY_MS,
  demandOf,
  type EarlierAppraisal,
  type Evidence,
  listingUrl,
  marginsOf,
  type MarketOffer,
  type MeasuredOutcome,
  NO_CHANGES,
  regionOf,
  type Prices,
  type Terms,
  type Verdict,
} from '@zamer/domain';
import { isOnlyUnderMinimum, summariseOffers } from '@zamer/filter';

import { sellerNameOf } from './current-listings.ts';

const WEEK_MS = 7 * DAY_MS;

function outcomeFor(found: number, offers: number, minOffers: number): MeasuredOutcome {
  if (found === 0) return 'no_results';
  if (offers === 0) return 'all_filtered';
  return offers < minOffers ? 'too_few' : 'priced';
}

const lowest = (verdicts: readonly Verdict[]) =>
  verdicts.reduce<number | null>(
    (least, { unitPrice }) => (unitPrice !== null && (least === null || unitPrice < least) ? unitPrice : least),
    null,
  );

function pricesOf(verdicts: readonly Verdict[], urlOf: (itemId: string) => string): Prices {
  const { cheapestItemId, ...kept } = summariseOffers(verdicts);
  const confirmed = summariseOffers(verdicts.filter((verdict) => verdict.confirmed));
  const belowMinPrice = verdicts.filter(isOnlyUnderMinimum);
  return {
    ...kept,
    cheapestUrl: cheapestItemId && urlOf(cheapestItemId),
    confirmedOffers: confirmed.offers,
    confirmedMinPrice: confirmed.minPrice,
    confirmedMedianPrice: confirmed.medianPrice,
    minPriceConfirmed: kept.minPrice !== null && confirmed.minPrice === kept.minPrice,
    inStockMinPrice: lowest(verdicts.filter(({ keep, availability }) => keep && availability === 'in_stock')),
    belowMinPrice: belowMinPrice.length,
    belowMinPriceFrom: lowest(belowMinPrice),
  };
}

function compare(verdicts: readonly Verdict[], complete: boolean, earlier: EarlierAppraisal) {
  const now = new Map(verdicts.map((verdict) => [verdict.itemId, verdict]));
  const seenBefore = new Set(earlier.verdicts.map(({ itemId }) => itemId));
  // A listing that is missing from an incomplete search may simply be on a page that was not read.
  const went = (itemId: string) => (now.has(itemId) ? now.get(itemId)?.reason === 'removed' : complete);
  const gone = earlier.verdicts.flatMap(({ keep, itemId, unitPrice }) => {
    const offer = keep && went(itemId) && earlier.offers.get(itemId);
    return offer ? [{ itemId, ...offer, price: unitPrice }] : [];
  });
  const appeared = new Set(verdicts.filter(({ keep, itemId }) => keep && earlier.complete && !seenBefore.has(itemId)));
  const { figures } = earlier;
  const changes: Changes = {
    compared: true,
    previousObservedAt: figures.observedAt,
    previousMinPrice: figures.minPrice,
    previousMedianPrice: figures.medianPrice,
    previousConfirmedMinPrice: figures.confirmedMinPrice,
    previousOffers: figures.offers,
    previousMarketPrice: figures.marketPrice,
    previousOwnRank: figures.ownRank,
    appeared: appeared.size,
    went: gone.length,
  };
  return { changes, gone, appeared };
}

/** Sums up the verdicts, which are in the order of the sightings. */
export function summarise(verdicts: Verdict[], evidence: Evidence, terms: Terms): Appraisal {
  const { sightings, earlier, searchedAt } = evidence;
  const region = regionOf(evidence.scope);
  const snippets = new Map(sightings.map(({ snippet }) => [snippet.itemId, snippet]));
  const urlOf = (itemId: string) => listingUrl(terms.baseUrl, snippets.get(itemId)!);
  const kept = verdicts.filter(({ keep }) => keep);
  const offers = kept
    .filter(({ repeatOf, unitPrice }) => repeatOf === null && unitPrice !== null)
    .map((verdict): MarketOffer => {
      const { itemId } = verdict;
      const sellerName = sellerNameOf(snippets.get(itemId)!, evidence);
      return { ...verdict, unitPrice: verdict.unitPrice!, url: urlOf(itemId), sellerName };
    })
    .sort((a, b) => a.unitPrice - b.unitPrice);
  const prices = pricesOf(verdicts, urlOf);
  const demand = demandOf(kept);

  const times = [
    ...sightings.map(({ seenAt }) => +seenAt),
    ...verdicts.map(({ readAt }) => Date.parse(readAt ?? '') || 0),
  ];
  const observedAt = new Date(times.reduce((latest, time) => Math.max(latest, time), +searchedAt));
  const observedAgain = observedAt >= terms.newsSince;
  const comparison = earlier && observedAgain ? compare(verdicts, evidence.complete, earlier) : null;
  const gone = comparison?.gone ?? [];
  const goneTimes = [...(earlier?.goneTimes ?? []), ...gone.map(() => observedAt.toISOString())].filter(
    (time) => +observedAt - Date.parse(time) < WEEK_MS,
  );
  const watchedForLong = comparison !== null || (earlier?.figures.wentThisWeek ?? null) !== null;
  return {
    outcome: outcomeFor(verdicts.length, prices.offers, terms.minOffers),
    figures: {
      ...prices,
      ...demand,
      ...marginsOf(offers, evidence.facts, terms.shop, demand),
      ...(comparison?.changes ?? NO_CHANGES),
      measuredAt: searchedAt.toISOString(),
      observedAt: observedAt.toISOString(),
      observedAgain,
      region,
      wentThisWeek: watchedForLong ? goneTimes.length : null,
    },
    verdicts: verdicts.map((verdict) => (comparison?.appeared.has(verdict) ? { ...verdict, appeared: true } : verdict)),
    gone,
    goneTimes,
  };
}
