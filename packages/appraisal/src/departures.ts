/** Which offers have left a market, and which were only posted again. */
import {
  DAY_MS,
  type Departure,
  DEPARTURES_KEPT_DAYS,
  demandOf,
  RATE_LASTS_DAYS,
  roundToKopeck,
  type Verdict,
} from '@zamer/domain';
import { isKnownSeller } from '@zamer/filter';

import { isOffSale } from './hindsight.ts';

export interface Look {
  verdicts: readonly Verdict[];
  /** Of its search, and of its latest observation of any kind. */
  searchedAt: string;
  observedAt: string;
  complete: boolean;
}

type EarlierLook = Pick<Look, 'verdicts' | 'searchedAt'>;

const daysBetween = (from: string, to: string) => (Date.parse(to) - Date.parse(from)) / DAY_MS;

const idsOf = (verdicts: readonly Verdict[]) => new Set(verdicts.map(({ itemId }) => itemId));

function newlyGone(before: EarlierLook, now: Look): Departure[] {
  const later = new Map(now.verdicts.map((verdict) => [verdict.itemId, verdict]));
  // A listing that is missing from an incomplete search may simply be on a page that was not read.
  const went = ({ itemId }: Verdict) => (later.has(itemId) ? isOffSale(later.get(itemId)!) : now.complete);
  const kept = before.verdicts.filter(({ keep }) => keep);
  const offerOf = ({ repeatOf, itemId }: Verdict) => repeatOf ?? itemId;
  const standing = new Set(kept.filter((verdict) => !went(verdict)).map(offerOf));
  const genuine = kept.filter(({ confirmed }) => confirmed);
  const { genuineViewsPerDay } = demandOf(genuine);
  const usualViews = genuineViewsPerDay && roundToKopeck(genuineViewsPerDay / genuine.length);
  return kept
    .filter(({ itemId, repeatOf }) => repeatOf === null && !standing.has(itemId))
    .map(({ itemId, sellerKey, unitPrice, readAt, listedSince, confirmed, own, latestViews }) => {
      const lastSeenAt = readAt !== null && readAt > before.searchedAt ? readAt : before.searchedAt;
      return {
        itemId,
        sellerKey,
        lastSeenAt,
        missedAt: now.observedAt,
        price: unitPrice,
        daysListed: listedSince === null ? null : Math.max(Math.floor(daysBetween(listedSince, lastSeenAt)), 0),
        confirmed,
        own,
        views: latestViews ?? (confirmed ? usualViews : null),
      };
    });
}

/** A search does not name a private seller, so there the price has to tell. */
const isRepost = (advert: Verdict, { sellerKey, price }: Departure) =>
  isKnownSeller(advert.sellerKey) ? advert.sellerKey === sellerKey : advert.unitPrice === price;

/** The earlier departures and the new ones, without those that are back, under their own id or a new one. */
export function departuresAfter(earlier: readonly Departure[], before: EarlierLook, now: Look): Departure[] {
  const ageOf = ({ missedAt }: Departure) => daysBetween(missedAt, now.observedAt);
  const onSale = now.verdicts.filter((verdict) => !isOffSale(verdict));
  const [listed, known] = [idsOf(onSale), idsOf(before.verdicts)];
  const gone = [...earlier, ...newlyGone(before, now)].filter(
    (departure) => !listed.has(departure.itemId) && ageOf(departure) <= DEPARTURES_KEPT_DAYS,
  );
  for (const advert of onSale.filter(({ keep, itemId }) => keep && !known.has(itemId))) {
    const reposted = gone.findLastIndex((each) => isRepost(advert, each) && ageOf(each) <= RATE_LASTS_DAYS);
    if (reposted >= 0) gone.splice(reposted, 1);
  }
  return gone;
}
