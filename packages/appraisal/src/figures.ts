import {
  type Appraisal,
  decide,
  departuresOf,
  type Evidence,
  latelyGone,
  latestViewsOf,
  listingUrl,
  type MarketFigures,
  type MeasuredOutcome,
  NO_CHANGES,
  regionOf,
  type Terms,
  type Verdict,
} from '@zamer/domain';

import { compare } from './comparison.ts';
import { sellerNameOf } from './current-listings.ts';
import type { RulesOut } from './hindsight.ts';
import { type Directory, marketOf } from './market.ts';

function outcomeFor(found: number, offers: number, minOffers: number): MeasuredOutcome {
  if (found === 0) return 'no_results';
  if (offers === 0) return 'all_filtered';
  return offers < minOffers ? 'too_few' : 'priced';
}

export function rulingOut(
  { corrections, sellerCorrections }: Pick<Evidence, 'corrections' | 'sellerCorrections'>,
  minPrice: number | null,
): RulesOut {
  return ({ itemId, sellerKey, unitPrice }) =>
    corrections.has(itemId)
      ? corrections.get(itemId) === 'reject'
      : sellerCorrections.get(sellerKey) === 'block' || (unitPrice ?? 0) < (minPrice ?? 0);
}

/** Adds what the past tells of each kept listing, whichever cards this run counts. */
function withPast(verdicts: Verdict[], evidence: Evidence, terms: Terms, observedAt: Date): Verdict[] {
  const since = new Map(evidence.earlier?.verdicts.map(({ itemId, listedSince }) => [itemId, listedSince]));
  return verdicts.map((verdict, index) => {
    if (!verdict.keep) return verdict;
    const { snippet, seenAt } = evidence.sightings[index]!;
    const { latest, earlier = [] } = evidence.cards.get(verdict.itemId) ?? {};
    const readings = latest?.card ? [{ ...latest.card, ...latest }, ...earlier] : earlier;
    return {
      ...verdict,
      ...latestViewsOf(readings, terms.demandMinHours, observedAt),
      listedSince: since.get(verdict.itemId) ?? (snippet.publishedAt ?? seenAt.toISOString()).slice(0, 10),
    };
  });
}

/** Sums up the verdicts, which are in the order of the sightings. */
export function summarise(judged: Verdict[], evidence: Evidence, terms: Terms): Appraisal {
  const { sightings, earlier, searchedAt, complete } = evidence;
  const times = [
    ...sightings.map(({ seenAt }) => +seenAt),
    ...judged.map(({ readAt }) => Date.parse(readAt ?? '') || 0),
  ];
  const observedAt = new Date(times.reduce((latest, time) => Math.max(latest, time), +searchedAt));
  const observedAgain = observedAt >= terms.newsSince;
  const verdicts = withPast(judged, evidence, terms, observedAt);
  const snippets = new Map(sightings.map(({ snippet }) => [snippet.itemId, snippet]));
  const rulesOut = rulingOut(evidence, terms.criteria.filter.minPrice);
  const look = { verdicts, complete, searchedAt: searchedAt.toISOString(), observedAt: observedAt.toISOString() };
  const comparison = earlier && observedAgain ? compare(look, earlier, evidence.facts, rulesOut) : null;
  const departures = comparison?.departures ?? earlier?.departures ?? [];
  // All are kept, so that undoing a correction brings its departures back.
  const counted = departures.filter((departure) => !rulesOut({ ...departure, unitPrice: departure.price }));
  const directory: Directory = {
    urlOf: (itemId) => listingUrl(terms.baseUrl, snippets.get(itemId)!),
    sellerNameOf: (itemId) => sellerNameOf(snippets.get(itemId)!, evidence),
  };
  const lookedAt = (comparison?.changes ?? earlier?.figures)?.previousObservedAt ?? null;
  const market: MarketFigures = {
    ...marketOf(verdicts, directory, latelyGone(counted, observedAt)),
    ...(comparison?.changes ?? NO_CHANGES),
    ...departuresOf(counted, observedAt, lookedAt),
    measuredAt: look.searchedAt,
    observedAt: look.observedAt,
    observedAgain,
    region: regionOf(evidence.scope),
  };
  return {
    outcome: outcomeFor(verdicts.length, market.offers, terms.minOffers),
    figures: { ...market, ...decide(market, evidence.facts, terms.shop) },
    verdicts: verdicts.map((verdict) => (comparison?.appeared.has(verdict) ? { ...verdict, appeared: true } : verdict)),
    gone: comparison?.gone ?? [],
    departures,
  };
}
