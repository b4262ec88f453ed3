import { DIGEST_ROWS, type EventBody, type PriceChange, type RunName, type Undercut } from '../events.ts';
import type { Figures } from '../figures.ts';

/** A part whose search was read to its end, beside what was last told of it. */
export interface Comparison {
  articulum: string;
  brand: string | null;
  /** The cheapest confirmed offer. */
  price: number | null;
  toldPrice: number | null;
  ownPrice: number | null;
  marketPrice: number | null;
  undercut: boolean;
  undercutTold: boolean;
}

export interface Told {
  toldPrice: number | null;
  /** Of the state that is being replaced. */
  price: number | null;
  observedAt: string | null;
}

/**
 * The price that a new state is to be compared with. It stays the one that was last told, so that small moves add up, unless
 * it was the dealer's judgement that moved the price.
 */
export function toldPriceAfter(
  before: Told | undefined,
  { confirmedMinPrice: price, previousConfirmedMinPrice: previous, compared, observedAt }: Figures,
): number | null {
  if (!before) return price;
  if (observedAt === before.observedAt) {
    if (price === before.price) return before.toldPrice;
    return before.toldPrice === before.price || !compared ? price : previous;
  }
  if (!compared) return price;
  return previous === before.price ? before.toldPrice : previous;
}

export const isNews = ({ price, toldPrice }: Comparison, thresholdPercent: number): boolean =>
  price !== null && (!toldPrice || Math.abs(price - toldPrice) * 100 > thresholdPercent * toldPrice);

const percentOf = (price: number, base: number) => Math.round((1000 * (price - base)) / base) / 10;

function changeOf(row: Comparison, thresholdPercent: number): PriceChange[] {
  const { articulum, brand, price, toldPrice: previousPrice } = row;
  if (price === null || !isNews(row, thresholdPercent)) return [];
  return [{ articulum, brand, price, previousPrice, percent: previousPrice && percentOf(price, previousPrice) }];
}

/** Once, however it came about, and not again until it has ended. */
function undercutOf({ articulum, brand, ownPrice, marketPrice, undercut, undercutTold }: Comparison): Undercut[] {
  if (!undercut || undercutTold || !ownPrice || marketPrice === null) return [];
  return [{ articulum, brand, ownPrice, marketPrice, percent: percentOf(marketPrice, ownPrice) }];
}

/** A run's news, each kind as one event with the largest first. First offers follow the prices that moved. */
export function digestsOf(run: RunName, comparisons: readonly Comparison[], thresholdPercent: number): EventBody[] {
  const size = ({ percent }: { percent: number | null }) => (percent === null ? -1 : Math.abs(percent));
  const changes = comparisons
    .flatMap((row) => changeOf(row, thresholdPercent))
    .sort((a, b) => size(b) - size(a) || b.price - a.price);
  const undercuts = comparisons.flatMap(undercutOf).sort((a, b) => size(b) - size(a));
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
