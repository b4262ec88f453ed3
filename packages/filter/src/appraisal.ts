import { type Appraisal, type AppraisedListing, demandOf, type EarlierAppraisal } from '@zamer/domain';

import { summariseOffers } from './offers.ts';

function outcomeFor(found: number, offers: number, minOffers: number): Appraisal['outcome'] {
  if (found === 0) return 'no_results';
  if (offers === 0) return 'all_filtered';
  return offers < minOffers ? 'too_few' : 'priced';
}

export function appraise(
  listings: AppraisedListing[],
  { minOffers, complete }: { minOffers: number; complete: boolean },
  earlier: EarlierAppraisal | null,
): Appraisal {
  const { cheapestItemId, ...summary } = summariseOffers(listings.map(({ judgement }) => judgement));
  const byId = new Map(listings.map((listing) => [listing.judgement.itemId, listing]));
  const kept = listings.filter(({ judgement }) => judgement.keep);
  const seenBefore = new Set(earlier?.listings.map(({ itemId }) => itemId));
  // A listing that is missing from an incomplete search may simply be on a page that was not read.
  const went = (itemId: string) => (byId.has(itemId) ? byId.get(itemId)?.judgement.reason === 'removed' : complete);
  return {
    ...summary,
    ...demandOf(kept.flatMap(({ movement }) => movement ?? [])),
    outcome: outcomeFor(listings.length, summary.offers, minOffers),
    cheapestUrl: byId.get(cheapestItemId ?? '')?.url ?? null,
    previousMinPrice: earlier?.minPrice ?? null,
    previousMedianPrice: earlier?.medianPrice ?? null,
    appearedItemIds: earlier?.complete
      ? kept.map(({ judgement }) => judgement.itemId).filter((itemId) => !seenBefore.has(itemId))
      : [],
    gone: (earlier?.listings ?? [])
      .filter(({ keep, itemId }) => keep && went(itemId))
      .map(({ itemId, url, title, price }) => ({ itemId, url, title, price })),
  };
}
