/** What to order for a budget, and from whom. */
import { type Certainty, type Fees, feesOn, scoreOf } from '../decide.ts';
import type { Figures } from '../figures.ts';
import type { SupplierOffer } from '../sources.ts';
import { roundToKopeck } from '../statistics.ts';

export const BASKET_LIMITS = { budget: 1e10, quantity: 100_000, leadDays: 1000 } as const;

export interface NamedPart {
  partId: string;
  articulum: string;
  brand: string | null;
  name: string | null;
}

export interface PartToBuy
  extends NamedPart, Pick<Figures, 'marketPrice' | 'rivals' | 'genuineViewsPerDay' | 'departedViewsPerDay'> {
  certainty: Certainty;
  inStock: boolean;
  onOrder: boolean;
  aside: boolean;
  /** The best first. */
  offers: SupplierOffer[];
}

/** All that is kept of a line until it is ordered. Its prices are always those of the present lists. */
export interface BasketItem {
  partId: string;
  supplier: string;
  quantity: number;
  /** The dealer added or changed it, so a new proposal leaves it alone. */
  byHand: boolean;
}

export interface BasketLimits {
  budget: number;
  maxLeadDays: number | null;
}

/** Why a line would not be proposed. The dealer may order it all the same. */
export const CAUTIONS = [
  'loss',
  'unsure',
  'no_demand',
  'in_stock',
  'on_order',
  'aside',
  'over_stock',
  'under_least',
  'slow',
] as const;

export type Caution = (typeof CAUTIONS)[number];

export interface OrderLine extends NamedPart, Pick<SupplierOffer, 'supplier' | 'spelling' | 'price' | 'currency'> {
  quantity: number;
  /** Landed roubles for one piece, and for the line. */
  cost: number;
  amount: number;
  leadDays: number | null;
  listedAt: string;
  marketPrice: number | null;
  /** Of one piece. */
  netMargin: number | null;
}

export interface BasketLine extends OrderLine, Pick<SupplierOffer, 'stock' | 'minQuantity'> {
  score: number | null;
  cautions: Caution[];
  byHand: boolean;
}

type CostedOffer = SupplierOffer & { cost: number };

/** Lists write 0 for a price on request. */
export const costedOffers = ({ offers }: Pick<PartToBuy, 'offers'>) =>
  offers.filter((offer): offer is CostedOffer => (offer.cost ?? 0) > 0);

const leastOf = ({ minQuantity }: SupplierOffer) => Math.max(1, Math.ceil(minQuantity ?? 1));

export const netMarginAt = (price: number | null, cost: number | null, fees: Fees): number | null =>
  price === null || cost === null ? null : roundToKopeck(price - cost - feesOn(price, fees));

export const totalOf = (lines: readonly Pick<OrderLine, 'amount'>[]): number =>
  roundToKopeck(lines.reduce((total, { amount }) => total + amount, 0));

function offerCautions(offer: SupplierOffer, quantity: number, maxLeadDays: number | null): Caution[] {
  const cautions: Caution[] = [];
  if (quantity > (offer.stock ?? Infinity)) cautions.push('over_stock');
  if (quantity < leastOf(offer)) cautions.push('under_least');
  // A lead time that is not stated is not known to be within the limit.
  if (maxLeadDays !== null && (offer.leadDays ?? Infinity) > maxLeadDays) cautions.push('slow');
  return cautions;
}

function partCautions(part: PartToBuy, netMargin: number | null, score: number | null): Caution[] {
  const cautions: Caution[] = [];
  if (netMargin !== null && netMargin <= 0) cautions.push('loss');
  else if (netMargin !== null && !score) cautions.push('no_demand');
  if (part.certainty !== 'sure') cautions.push('unsure');
  if (part.inStock) cautions.push('in_stock');
  if (part.onOrder) cautions.push('on_order');
  if (part.aside) cautions.push('aside');
  return cautions;
}

export interface BasketTerms extends Fees, Pick<BasketLimits, 'maxLeadDays'> {}

/**
 * The part on the best offer that can be taken as wished, or else on the one with the least against it. Without a wish that
 * is any supplier's, at its least quantity. Null where there is no such offer.
 */
export function lineOf(part: PartToBuy, wish: Partial<BasketItem>, terms: BasketTerms): BasketLine | null {
  const [best] = costedOffers(part)
    .filter(({ supplier }) => supplier === (wish.supplier ?? supplier))
    .map((offer) => {
      const quantity = wish.quantity ?? leastOf(offer);
      return { offer, quantity, against: offerCautions(offer, quantity, terms.maxLeadDays) };
    })
    .sort((a, b) => a.against.length - b.against.length);
  if (!best) return null;
  const { offer, quantity, against } = best;
  const { supplier, spelling, price, currency, cost, leadDays, stock, minQuantity, listedAt } = offer;
  const { partId, articulum, brand, name, marketPrice } = part;
  const netMargin = netMarginAt(marketPrice, cost, terms);
  const score = scoreOf(netMargin, part);
  return {
    partId,
    articulum,
    brand,
    name,
    supplier,
    spelling,
    quantity,
    price,
    currency,
    cost,
    amount: roundToKopeck(cost * quantity),
    leadDays,
    marketPrice,
    netMargin,
    score,
    stock,
    minQuantity,
    listedAt,
    cautions: [...partCautions(part, netMargin, score), ...against],
    byHand: wish.byHand ?? false,
  };
}

const scorePerRouble = ({ score, amount }: BasketLine) => (score ?? 0) / amount;

/**
 * The dealer's own lines, and then for what they leave of the budget the parts with the most score for each rouble. One
 * that does not fit is passed over for those that do.
 */
export function fillBasket(
  own: readonly BasketLine[],
  parts: readonly PartToBuy[],
  terms: BasketTerms & BasketLimits,
): BasketLine[] {
  const taken = new Set(own.map(({ partId }) => partId));
  const ranked = parts
    .flatMap((part) => lineOf(part, {}, terms) ?? [])
    .filter(({ partId, cautions }) => cautions.length === 0 && !taken.has(partId))
    .sort((a, b) => scorePerRouble(b) - scorePerRouble(a) || Number(a.partId) - Number(b.partId));
  const lines = [...own];
  let left = roundToKopeck(terms.budget - totalOf(own));
  for (const line of ranked) {
    if (line.amount > left) continue;
    lines.push(line);
    left = roundToKopeck(left - line.amount);
  }
  return lines;
}

/** Each supplier's lines, by the supplier's name. */
export function bySupplier<Line extends OrderLine>(lines: readonly Line[]): { supplier: string; lines: Line[] }[] {
  const suppliers = [...new Set(lines.map(({ supplier }) => supplier))].sort((a, b) => a.localeCompare(b, 'ru'));
  return suppliers.map((supplier) => ({ supplier, lines: lines.filter((line) => line.supplier === supplier) }));
}

/** What the supplier will ask, in each of the currencies of its lines. */
export function invoiceOf(lines: readonly OrderLine[]): { currency: string; sum: number }[] {
  const sums = new Map<string, number>();
  for (const line of lines) sums.set(line.currency, roundToKopeck((sums.get(line.currency) ?? 0) + invoicedFor(line)));
  return [...sums].map(([currency, sum]) => ({ currency, sum }));
}

export const invoicedFor = ({ price, quantity }: OrderLine): number => roundToKopeck(price * quantity);

/** Null unless every line has one. */
export function longestLeadOf(lines: readonly OrderLine[]): number | null {
  const longest = lines.reduce((days, { leadDays }) => Math.max(days, leadDays ?? Infinity), 0);
  return longest === Infinity ? null : Math.ceil(longest);
}
