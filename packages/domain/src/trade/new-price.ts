/** What to ask for one of the dealer's adverts. */
import { type Certainty, type Fees, priceThatLeaves } from '../decide.ts';
import type { Settings } from '../settings.ts';
import { roundToKopeck } from '../statistics.ts';
import type { NamedPart } from './basket.ts';

export interface PriceRules extends Fees {
  undercutPercent: number;
  /** Over the cost, after the fees. */
  minMarginPercent: number;
  maxStepPercent: number;
  roundTo: number;
}

export const priceRulesOf = (settings: Settings, { feePercent, deliveryCost }: Fees): PriceRules => ({
  feePercent,
  deliveryCost,
  undercutPercent: settings.REPRICE_UNDERCUT_PERCENT,
  minMarginPercent: settings.REPRICE_MIN_MARGIN_PERCENT,
  maxStepPercent: settings.REPRICE_MAX_STEP_PERCENT,
  roundTo: settings.REPRICE_ROUND_TO,
});

export const CHANGE_REASONS = ['undercut', 'raise', 'floor', 'step'] as const;

/** Why a price stays though the dealer may want to see to it. The most pressing come first. */
const TROUBLES = ['under_floor', 'market_below_floor', 'no_cost', 'small_step', 'own_rival', 'unwritable'] as const;

export const KEEP_REASONS = [...TROUBLES, 'in_place', 'not_genuine', 'set', 'aside', 'unsure'] as const;

/** What about the advert itself, whatever the market, keeps its price as it is. */
export type Obstacle = 'own_rival' | 'unwritable' | 'not_genuine' | 'set' | 'aside';

export type PriceReason = (typeof CHANGE_REASONS)[number] | (typeof KEEP_REASONS)[number];

export interface PriceCase {
  oldPrice: number;
  cost: number | null;
  marketPrice: number | null;
  certainty: Certainty;
  obstacle: Obstacle | null;
}

export interface PriceAdvice {
  /** Null where the price stays. */
  newPrice: number | null;
  reason: PriceReason;
  /** The lowest rounded price that leaves the least margin. Null without a cost. */
  floor: number | null;
}

export interface PriceProposal extends NamedPart, Omit<PriceCase, 'obstacle'>, PriceAdvice {
  /** The advert's `Id`. Null for a price that is in no feed. */
  id: string | null;
  /** Net, at the old price and at the new. */
  marginBefore: number | null;
  marginAfter: number | null;
  marketSeller: string | null;
  marketUrl: string | null;
}

export type NewPrice = PriceProposal & { newPrice: number };

/** Changes with the dealer's own cells, in the order of `columns`. */
export interface PriceTable {
  columns: string[];
  rows: (NewPrice & { cells: string[] })[];
}

export const isChange = <Proposal extends PriceAdvice>(each: Proposal): each is Proposal & { newPrice: number } =>
  each.newPrice !== null;

export const needsAttention = ({ reason }: PriceAdvice): boolean => TROUBLES.some((trouble) => trouble === reason);

/** A sale must cover both what the piece on the shelf cost and what the next one will. */
export function costToCover({
  cost,
  ownCost,
  stock,
}: Record<'cost' | 'ownCost' | 'stock', number | null>): number | null {
  return Math.max(cost ?? 0, (stock ?? 1) > 0 ? (ownCost ?? 0) : 0) || null;
}

export function advisePrice(advert: PriceCase, rules: PriceRules): PriceAdvice {
  const { oldPrice, cost, marketPrice, certainty, obstacle } = advert;
  const { roundTo } = rules;
  const up = (price: number) => Math.ceil(price / roundTo) * roundTo;
  const down = (price: number) => Math.floor(price / roundTo) * roundTo;
  const plus = (price: number, percent: number) => roundToKopeck((price * (100 + percent)) / 100);

  const least = cost === null ? null : (priceThatLeaves(plus(cost, rules.minMarginPercent), rules) ?? Infinity);
  const floor = least === null || least === Infinity ? null : up(least);
  const keep = (reason: PriceReason): PriceAdvice => ({ newPrice: null, reason, floor });

  if (obstacle) return keep(obstacle);
  if (certainty !== 'sure' || marketPrice === null) return keep('unsure');
  if (least !== null && up(least) > marketPrice) return keep('market_below_floor');

  const underMarket = down(plus(marketPrice, -rules.undercutPercent));
  const target = Math.max(underMarket, floor ?? 0);
  // To be the cheapest by a little more would only give margin away.
  if (target === oldPrice || (target < oldPrice && oldPrice < marketPrice)) return keep('in_place');
  const rises = target > oldPrice;
  if (!rises && floor === null) return keep('no_cost');

  const newPrice = rises
    ? Math.min(target, down(plus(oldPrice, rules.maxStepPercent)))
    : Math.max(target, up(plus(oldPrice, -rules.maxStepPercent)));
  // So wide a gap is as often a wrong number or unit as a wrong price, and a person should look.
  if (newPrice < (floor ?? 0)) return keep('under_floor');
  if (rises ? newPrice <= oldPrice : newPrice >= oldPrice) return keep('small_step');
  const reason = newPrice !== target ? 'step' : target > underMarket ? 'floor' : rises ? 'raise' : 'undercut';
  return { newPrice, reason, floor };
}
