/** The dealer's side of a part: what the sources list, and the facts that follow from it. */
import type { ListFacts } from './list.ts';
import { roundToKopeck } from './statistics.ts';

export type SourceKind = 'stock' | 'adverts' | 'supplier';

export const ROUBLE = 'RUB';

/** What turns a source's prices into costs. */
export interface SupplyTerms {
  /** Of the prices that name none. */
  currency: string;
  /** Roubles for one unit, by currency. */
  rates: Record<string, number>;
  /** Freight, duty and tax. */
  extraPercent: number;
  /** Of the lines that state none. */
  leadDays: number | null;
}

export const PLAIN_TERMS: SupplyTerms = { currency: ROUBLE, rates: {}, extraPercent: 0, leadDays: null };

/** What is not given stays as it was, and so does the rate of a currency that is not named. */
export function changedTerms(terms: SupplyTerms, changes: Partial<SupplyTerms> = {}): SupplyTerms {
  const { currency = terms.currency, extraPercent = terms.extraPercent, leadDays = terms.leadDays } = changes;
  return { currency, extraPercent, leadDays, rates: { ...terms.rates, ...changes.rates } };
}

/** The terms that a new list is read on. The stock's lists come from anywhere, so only its rates are remembered. */
export const termsOfList = (kind: SourceKind, known = PLAIN_TERMS, given?: Partial<SupplyTerms>): SupplyTerms =>
  changedTerms(kind === 'stock' ? { ...PLAIN_TERMS, rates: known.rates } : known, given);

export interface Source {
  kind: SourceKind;
  /** Empty but for a supplier. */
  name: string;
  terms: SupplyTerms;
}

export interface LineFacts extends ListFacts {
  /** Where `cost` was carried over from an earlier list of the stock, when that was loaded. */
  costListedAt?: string;
  /** Where a later list of the stock came on other terms, the percentage that this one came with. */
  extraPercent?: number;
}

/** One whole line of a source's present list. */
export interface SourceLine {
  source: Source;
  listedAt: string;
  spelling: string;
  facts: LineFacts;
}

export interface SupplierOffer {
  supplier: string;
  /** The number as this supplier writes it. */
  spelling: string;
  price: number;
  currency: string;
  /** Landed, in roubles. Null while the currency has no rate. */
  cost: number | null;
  stock: number | null;
  leadDays: number | null;
  minQuantity: number | null;
  listedAt: string;
}

/** What the dealer's sources say of a part, taken together. Absent where they say nothing. Amounts are roubles. */
export interface PartFacts {
  brand?: string;
  /** The dealer's name for the part. */
  name?: string;
  /** Superseded numbers. */
  aliases?: string[];
  /** The lowest landed cost that is not out of stock, or else `ownCost`. */
  cost?: number;
  /** Whose `cost` it is, unless it is the dealer's own, and when that list was loaded. */
  supplier?: string;
  costListedAt?: string;
  /** What the dealer paid, asks and holds. */
  ownCost?: number;
  ownPrice?: number;
  stock?: number;
  /** The site's ids of the adverts in the dealer's feed. */
  ownItemIds?: string[];
  /** The best first. */
  supplierOffers?: SupplierOffer[];
}

/** Null for no price, or for a currency with no rate. */
export function landedCost({ cost, currency, extraPercent }: LineFacts, terms: SupplyTerms): number | null {
  const code = currency ?? terms.currency;
  const rate = code === ROUBLE ? 1 : terms.rates[code];
  const factor = 1 + (extraPercent ?? terms.extraPercent) / 100;
  return cost === undefined || rate === undefined ? null : roundToKopeck(cost * rate * factor);
}

/** The stock is made of many lists. When one comes on other terms, this is what the earlier ones' costs must keep of theirs. */
export const outgoingTerms = (
  before: SupplyTerms,
  after: SupplyTerms,
): Pick<LineFacts, 'currency' | 'extraPercent'> => ({
  ...(before.currency !== after.currency && { currency: before.currency }),
  ...(before.extraPercent !== after.extraPercent && { extraPercent: before.extraPercent }),
});

/** What the dealer holds in all warehouses. */
export function totalStock(lines: readonly Pick<SourceLine, 'facts'>[]): number | undefined {
  const counts = lines.flatMap(({ facts }) => facts.stock ?? []);
  return counts.length > 0 ? counts.reduce((a, b) => a + b) : undefined;
}

/** A stock that is not stated is not known to be out. */
const isOut = (stock: number | null | undefined) => (stock ?? 1) <= 0;

/** Whether the part can be bought on this offer, at a cost that is known. */
export const isOpenOffer = (offer: SupplierOffer): offer is SupplierOffer & { cost: number } =>
  offer.cost !== null && !isOut(offer.stock);

/** Lines with a cost before those without; then those in stock, the cheapest, and the soonest. Equals keep their order. */
export function bestFirst<Line extends Pick<SourceLine, 'source' | 'facts'>>(lines: readonly Line[]): readonly Line[] {
  if (lines.length < 2) return lines;
  const ranked = lines.map((line) => {
    const { facts, source } = line;
    const cost = landedCost(facts, source.terms);
    const days = facts.leadDays ?? source.terms.leadDays ?? Number.MAX_SAFE_INTEGER;
    return { line, rank: 2 * Number(cost === null) + Number(isOut(facts.stock)), cost: cost ?? 0, days };
  });
  return ranked.sort((a, b) => a.rank - b.rank || a.cost - b.cost || a.days - b.days).map(({ line }) => line);
}

function offerOf({ source: { name, terms }, spelling, facts, listedAt }: SourceLine): SupplierOffer[] {
  const { cost: price, currency = terms.currency, stock = null, leadDays = terms.leadDays, minQuantity = null } = facts;
  if (price === undefined) return [];
  const cost = landedCost(facts, terms);
  return [{ supplier: name, spelling, price, currency, cost, stock, leadDays, minQuantity, listedAt }];
}

/** The lowest price at which the dealer advertises the new, genuine part. */
function advertisedPrice(adverts: readonly SourceLine[]): number | undefined {
  const prices = adverts.flatMap(({ facts: { ownPrice, condition, originality } }) =>
    ownPrice !== undefined && condition !== 'used' && originality !== 'aftermarket' ? [ownPrice] : [],
  );
  return prices.length > 0 ? prices.reduce((a, b) => Math.min(a, b)) : undefined;
}

const unlessEmpty = <Item>(items: Item[]) => (items.length > 0 ? items : undefined);

/**
 * A part's facts from all the lines that name it, and the line whose cells stand for it: the dealer's own, or else the best
 * supplier's. `brand` is the one that the part was first named with.
 */
export function factsOf<Line extends SourceLine>(
  lines: readonly Line[],
  brand: string | null,
): { facts: PartFacts; shown: Line | undefined } {
  const of = (kind: SourceKind) => lines.filter(({ source }) => source.kind === kind);
  const [own] = bestFirst(of('stock'));
  const supplied = bestFirst(of('supplier'));
  const adverts = of('adverts');
  const byAuthority = [...(own ? [own] : []), ...supplied, ...adverts];
  const first = <Role extends keyof ListFacts>(role: Role) =>
    byAuthority.find(({ facts }) => facts[role] !== undefined)?.facts[role];

  const offers = supplied.flatMap(offerOf);
  const best = offers.find(isOpenOffer);
  const ownCost = (own && landedCost(own.facts, own.source.terms)) ?? undefined;
  const ownCostListedAt = ownCost === undefined ? undefined : (own?.facts.costListedAt ?? own?.listedAt);
  const facts: PartFacts = {
    brand: first('brand') ?? brand ?? undefined,
    name: first('name'),
    aliases: first('aliases'),
    cost: best?.cost ?? ownCost,
    supplier: best?.supplier,
    costListedAt: best?.listedAt ?? ownCostListedAt,
    ownCost,
    ownPrice: advertisedPrice(adverts) ?? own?.facts.ownPrice,
    stock: totalStock(of('stock')),
    ownItemIds: unlessEmpty(adverts.flatMap((advert) => advert.facts.avitoId ?? [])),
    supplierOffers: unlessEmpty(offers),
  };
  return {
    facts: Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined)),
    shown: byAuthority[0],
  };
}

/** The facts that verdicts depend on. A change in any other needs only `decide`. */
export const judgingFacts = ({ brand, aliases, cost, ownItemIds }: PartFacts): string =>
  JSON.stringify([brand, aliases, cost, ownItemIds]);

const STOCK_ROLES = ['name', 'cost', 'ownPrice', 'stock', 'aliases'] as const;

/**
 * A list of the stock speaks for the meanings that it has, blank cells included. For the rest, the earlier line still does.
 * Returns what makes a line of this list whole.
 */
export function carryingOver(list: readonly ListFacts[]): (facts: ListFacts, earlier?: SourceLine) => LineFacts {
  const silentOn = STOCK_ROLES.filter((role) => !list.some((facts) => facts[role] !== undefined));
  return (facts, earlier) => {
    if (!earlier) return facts;
    const { cost, currency, extraPercent, costListedAt = earlier.listedAt } = earlier.facts;
    const kept = Object.fromEntries([...silentOn, 'brand' as const].map((role) => [role, earlier.facts[role]]));
    return {
      ...kept,
      ...facts,
      ...(silentOn.includes('cost') && cost !== undefined && { currency, extraPercent, costListedAt }),
    };
  };
}

/** A starred part is looked at often. One that is put aside is neither watched nor proposed. */
export type PartMark = 'starred' | 'aside';
