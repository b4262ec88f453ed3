import {
  advisePrice,
  costToCover,
  InputError,
  isChange,
  KEEP_REASONS,
  type ListEntry,
  type ListFacts,
  needsAttention,
  netMarginAt,
  normaliseArticulum,
  type Obstacle,
  type NewPrice,
  type PriceProposal,
  type PriceRules,
  priceRulesOf,
  type PriceTable,
} from '@zamer/domain';
import { otherGoodsIn } from '@zamer/filter';
import { message } from '@zamer/messages';
import * as store from '@zamer/store';
import type { Database, OwnAdvert, PartToPrice } from '@zamer/store';

import type { Context } from '../context.ts';
import { identifyStored } from '../identity.ts';

export type Trader = Pick<Context, 'db' | 'settings'>;

/** The filter's reasons that say of a listing that it is other goods, and not that it is cheap or gone. */
const OTHER_GOODS = new Set(['used', 'rebuilt', 'non_original', 'other_brand', 'ai_used', 'ai_non_original']);

interface Shopfront {
  rules: PriceRules;
  /** The site's ids of the dealer's adverts. */
  ownItemIds: ReadonlySet<string | undefined>;
  /** The ids of the adverts whose price cannot be replaced. */
  unwritable: ReadonlySet<string | undefined>;
}

function obstacleOf(part: PartToPrice, advert: ListFacts, { ownItemIds, unwritable }: Shopfront): Obstacle | null {
  const wasRejected = part.ownRejectedPrice === advert.ownPrice && OTHER_GOODS.has(part.ownRejectedReason ?? '');
  if (advert.condition === 'used' || advert.originality === 'aftermarket' || wasRejected) return 'not_genuine';
  if (part.aside) return 'aside';
  // A feed that is given but not loaded has adverts that the market does not know to be the dealer's.
  if (ownItemIds.has(/(\d+)(?:[?#].*)?$/.exec(part.marketUrl ?? '')?.[1] ?? '')) return 'own_rival';
  return unwritable.has(advert.advertId) ? 'unwritable' : null;
}

function proposalOf(part: PartToPrice, advert: ListFacts & { ownPrice: number }, shop: Shopfront): PriceProposal {
  const { partId, articulum, brand, marketPrice, marketSeller, marketUrl, certainty } = part;
  const { ownPrice: oldPrice, advertId: id = null, name = part.name } = advert;
  const cost = costToCover(part);
  const advise = (obstacle: Obstacle | null) =>
    advisePrice({ oldPrice, cost, marketPrice, certainty, obstacle }, shop.rules);
  let advice = advise(obstacleOf(part, advert, shop));
  // Reading a title is the dearest step, so it is left out where the price needs nothing.
  const otherGoods =
    name && (isChange(advice) || needsAttention(advice)) && otherGoodsIn(name, { articulum, brand, aliases: [], cost });
  if (otherGoods) advice = advise(otherGoods);
  const { newPrice, reason, floor } = advice;
  return {
    partId,
    articulum,
    brand,
    name,
    id,
    oldPrice,
    newPrice,
    reason,
    cost,
    floor,
    marginBefore: netMarginAt(oldPrice, cost, shop.rules),
    marginAfter: netMarginAt(newPrice, cost, shop.rules),
    marketPrice,
    marketSeller,
    marketUrl,
    certainty,
  };
}

const isPriced = (advert: ListFacts): advert is ListFacts & { ownPrice: number } => (advert.ownPrice ?? 0) > 0;

/** Changes come first, the widest at the top, and then the prices that stay, by how much they need the dealer. */
const urgencyOf = ({ oldPrice, newPrice, reason }: PriceProposal) =>
  newPrice === null ? -(KEEP_REASONS as readonly string[]).indexOf(reason) : Math.abs(newPrice - oldPrice);

const inOrder = (proposals: PriceProposal[]) =>
  proposals.sort((a, b) => urgencyOf(b) - urgencyOf(a) || Number(a.partId) - Number(b.partId));

const rulesOf = async ({ db, settings }: Trader) => priceRulesOf(settings, await store.readShop(db));

function proposalsOf(parts: readonly PartToPrice[], adverts: readonly OwnAdvert[], shop: Shopfront): PriceProposal[] {
  const byId = new Map(parts.map((part) => [part.partId, part]));
  return adverts.flatMap(({ partId, facts }) =>
    byId.has(partId) && isPriced(facts) ? proposalOf(byId.get(partId)!, facts, shop) : [],
  );
}

async function proposeForParts(db: Database, partIds: string[], feedId: string | null, rules: PriceRules) {
  const [parts, adverts] = await Promise.all([
    store.readPartsToPrice(db, partIds),
    store.readOwnAdverts(db, feedId, partIds),
  ]);
  const others = parts.flatMap(({ partId, advertised, ownPrice }) =>
    advertised || ownPrice === null ? [] : { partId, facts: { ownPrice } },
  );
  return proposalsOf(parts, [...adverts, ...others], { rules, ownItemIds: new Set(), unwritable: new Set() });
}

interface Answer {
  /** The feed and the rules. */
  basis: string;
  versions: string;
  proposals: readonly PriceProposal[];
}

/** Proposing for 30,000 parts takes seconds, and several pages ask, so only the parts that have changed are done again. */
const lastAnswers = new WeakMap<Database, Answer>();

/** For each advert of the feed that was loaded, and for each other part that the dealer has a price for. */
export async function proposePrices(context: Trader): Promise<readonly PriceProposal[]> {
  const { db } = context;
  const [rules, { feedId, versions }] = await Promise.all([rulesOf(context), store.readOnSale(db)]);
  const basis = JSON.stringify([feedId, rules]);
  const last = lastAnswers.get(db);
  if (last?.basis === basis && last.versions === versions) return last.proposals;

  const known = new Set(last?.basis === basis ? last.versions.split(' ') : []);
  const [same, changed] = [new Set<string>(), new Set<string>()];
  for (const version of versions.match(/\S+/g) ?? []) (known.has(version) ? same : changed).add(version.split(':')[0]!);
  const standing = last?.proposals.filter(({ partId }) => same.has(partId)) ?? [];
  const proposals = inOrder([...standing, ...(await proposeForParts(db, [...changed], feedId, rules))]);
  lastAnswers.set(db, { basis, versions, proposals });
  return proposals;
}

export interface GivenFeed {
  entries: readonly ListEntry[];
  ownItemIds: ReadonlySet<string>;
  unwritable: ReadonlySet<string | undefined>;
}

/** For the adverts of a feed that is given now, by the prices that it has. It is not loaded. Unknown parts get no proposal. */
export async function proposePricesFor(context: Trader, feed: GivenFeed): Promise<PriceProposal[]> {
  const adverts = (await identifyStored(context.db, feed.entries, 'feed')).flatMap(({ entry, known }) =>
    known ? [entry, ...(entry.repeats ?? [])].map(({ facts = {} }) => ({ partId: known.partId, facts })) : [],
  );
  const parts = await store.readPartsToPrice(context.db, [...new Set(adverts.map(({ partId }) => partId))]);
  return inOrder(proposalsOf(parts, adverts, { ...feed, rules: await rulesOf(context) }));
}

/** Leaves out the changes that are not named, by an advert's id or else by a part's number. */
export function narrowChanges(proposals: readonly PriceProposal[], names: readonly string[]): PriceProposal[] {
  const ids = new Set(proposals.map(({ id }) => id));
  const keyOf = (name: string) => (ids.has(name) ? `id ${name}` : normaliseArticulum(name));
  const keysOf = ({ id, articulum }: PriceProposal) => [`id ${id}`, normaliseArticulum(articulum)];
  const known = new Set(proposals.filter(isChange).flatMap(keysOf));
  const unknown = names.find((name) => !known.has(keyOf(name)));
  if (unknown !== undefined) throw new InputError(message('reprice.not_proposed', { name: unknown }));
  const named = new Set(names.map(keyOf));
  return proposals.filter((each) => !isChange(each) || keysOf(each).some((key) => named.has(key)));
}

/** Each change beside the row that the dealer's own list of the stock has for its part. */
export async function priceTableOf(db: Database, changes: readonly NewPrice[]): Promise<PriceTable> {
  const partIds = [...new Set(changes.map(({ partId }) => partId))];
  const [lines, headers] = await Promise.all([store.readLinesOf(db, 'stock', partIds), store.readColumnSets(db)]);
  const sets = [...new Set(lines.map(({ columnSetId }) => columnSetId))].map((id) => headers.get(id ?? '') ?? []);
  const columns = [...new Set(sets.flat())];
  const byPart = new Map(lines.toReversed().map((line) => [line.partId, line]));
  const rows = changes.map((change) => {
    const line = byPart.get(change.partId);
    const own = headers.get(line?.columnSetId ?? '') ?? [];
    const cells = columns.map((header) => line?.cells[own.indexOf(header)] ?? '');
    return { ...change, articulum: line?.spelling ?? change.articulum, cells };
  });
  return { columns, rows };
}
