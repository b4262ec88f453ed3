import type { Appraisal, CurrentListing, Evidence, Snippet, Verdict } from '@zamer/domain';

/** A private seller's snippet names nobody, and only the card tells who it is. */
export const sellerNameOf = ({ itemId, sellerName }: Snippet, { cards }: Evidence): string | null =>
  sellerName ?? cards.get(itemId)?.latest.card?.sellerName ?? null;

/** Only an offer that could set the market price is in doubt. Without a market price, the cheapest of them is. */
function doubts(offers: readonly Verdict[], marketPrice: number | null): Map<Verdict, number> {
  const open = offers.filter(({ confirmed, own, availability }) => !confirmed && !own && availability !== 'to_order');
  if (marketPrice === null) return new Map(open.slice(0, 1).map((offer) => [offer, offer.unitPrice!]));
  return new Map(
    open.filter(({ unitPrice }) => unitPrice! < marketPrice).map((offer) => [offer, marketPrice - offer.unitPrice!]),
  );
}

/** `watched` has every listing whose card has a say. */
export function currentListings(
  { verdicts, figures }: Appraisal,
  watched: ReadonlyMap<string, boolean>,
  evidence: Evidence,
): CurrentListing[] {
  const offers = verdicts
    .filter(({ keep, repeatOf, unitPrice }) => keep && repeatOf === null && unitPrice !== null)
    .sort((a, b) => a.unitPrice! - b.unitPrice!);
  const leading = new Set(new Map(offers.toReversed().map((offer) => [offer.sellerKey, offer])).values());
  const inDoubt = doubts(offers, figures.marketPrice);
  return verdicts.flatMap((verdict, index) => {
    const { itemId, keep, own, sellerKey, unitPrice } = verdict;
    if (!watched.has(itemId)) return [];
    return {
      itemId,
      keep,
      own,
      sellerKey,
      watched: watched.get(itemId)!,
      followed: verdict.readingId !== null,
      leadingOffer: leading.has(verdict),
      cheapest: keep && unitPrice === figures.minPrice,
      priceRatio: unitPrice && figures.medianPrice ? Math.round((100 * unitPrice) / figures.medianPrice) / 100 : null,
      doubt: inDoubt.get(verdict) ?? null,
      sellerName: sellerNameOf(evidence.sightings[index]!.snippet, evidence),
    };
  });
}
