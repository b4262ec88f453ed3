import { DIGEST_ROWS, type EventBody, type PriceChange, type RunName, type Undercut } from '../events.ts';

/** A part that a run observed again, beside its observation before, in the same scope. */
export interface Comparison {
  articulum: string;
  brand: string | null;
  /** Both searches were read to their end. Otherwise the cheapest offer may have been on a page that was not read. */
  complete: boolean;
  /** The cheapest confirmed offers. */
  price: number | null;
  previousPrice: number | null;
  previousOffers: number;
  /** An offer at the lower of those two prices was kept both times, and only gained or lost its confirmation. */
  sameOffer: boolean;
  ownPrice: number | null;
  marketPrice: number | null;
  previousOwnPrice: number | null;
  previousMarketPrice: number | null;
}

const percentOf = (price: number, base: number) => Math.round((1000 * (price - base)) / base) / 10;

function changeOf(row: Comparison, thresholdPercent: number): PriceChange[] {
  const { articulum, brand, price, previousPrice } = row;
  if (price === null) return [];
  if (!previousPrice)
    return row.previousOffers === 0 ? [{ articulum, brand, price, previousPrice: null, percent: null }] : [];
  const moved = !row.sameOffer && Math.abs(price - previousPrice) * 100 > thresholdPercent * previousPrice;
  return moved ? [{ articulum, brand, price, previousPrice, percent: percentOf(price, previousPrice) }] : [];
}

/** Once, when a rival comes below the dealer: not while it stays there, and not when it is the dealer who went up. */
function undercutOf(row: Comparison): Undercut[] {
  const { articulum, brand, ownPrice, marketPrice } = row;
  const before = row.previousMarketPrice ?? Infinity;
  if (!ownPrice || marketPrice === null || marketPrice >= ownPrice || marketPrice >= before) return [];
  if (before < (row.previousOwnPrice ?? 0)) return [];
  return [{ articulum, brand, ownPrice, marketPrice, percent: percentOf(marketPrice, ownPrice) }];
}

/** A run's news, each kind as one event with the largest first. First offers follow the prices that moved. */
export function digestsOf(run: RunName, comparisons: readonly Comparison[], thresholdPercent: number): EventBody[] {
  const sure = comparisons.filter(({ complete }) => complete);
  const size = ({ percent }: { percent: number | null }) => (percent === null ? -1 : Math.abs(percent));
  const changes = sure
    .flatMap((row) => changeOf(row, thresholdPercent))
    .sort((a, b) => size(b) - size(a) || b.price - a.price);
  const undercuts = sure.flatMap(undercutOf).sort((a, b) => size(b) - size(a));
  const events: EventBody[] = [];
  if (changes.length > 0) {
    const data = { run, thresholdPercent, total: changes.length, changes: changes.slice(0, DIGEST_ROWS) };
    events.push({ type: 'prices.changed', data });
  }
  if (undercuts.length > 0) {
    events.push({
      type: 'own.undercut',
      data: { run, total: undercuts.length, undercuts: undercuts.slice(0, DIGEST_ROWS) },
    });
  }
  return events;
}

/** Watching's news as one event. A second, of the undercuts alone, is for those who do not take the first. */
export function dailyDigestsOf(
  run: RunName,
  comparisons: readonly Comparison[],
  thresholdPercent: number,
): EventBody[] {
  const events = digestsOf(run, comparisons, thresholdPercent);
  const [prices, own] = events;
  if (prices?.type !== 'prices.changed' || own?.type !== 'own.undercut') return events;
  return [{ ...prices, data: { ...prices.data, undercuts: own.data.undercuts } }, own];
}
