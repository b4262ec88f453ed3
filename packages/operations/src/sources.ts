/** The dealer's sources: their terms, and the undoing of what was loaded. */
import {
  changedTerms,
  InputError,
  type ReadingChoices,
  type ListOwner,
  type PartList,
  PLAIN_TERMS,
  ROUBLE,
  type SupplyTerms,
} from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import * as store from '@zamer/store';
import { type Database, type Load, type StoredSource, whileDeciding } from '@zamer/store';

import { refreshFacts } from './facts.ts';

export const MY_STOCK: ListOwner = { kind: 'stock', name: '' };

export const MOST_NAME_LENGTH = 100;

const tidy = (name: string) =>
  name
    .normalize('NFC')
    .replace(/[\s\p{C}]+/gu, ' ')
    .trim();

/** Names that differ only in case, spacing or quotes are one supplier's. */
const folded = (name: string) =>
  tidy(name.replace(/["'«»“”]/g, ' '))
    .toLowerCase()
    .replaceAll('ё', 'е');

export function supplierNamed(name: string): ListOwner {
  if (folded(name) === '' || name.length > MOST_NAME_LENGTH)
    throw new InputError(message('sources.bad_name', { most: MOST_NAME_LENGTH }));
  return { kind: 'supplier', name: tidy(name) };
}

/** A feed is the dealer's adverts, and any other list with no supplier is the stock. */
export function ownerOfList({ kind, choices }: Pick<PartList, 'kind' | 'choices'>, supplier?: ListOwner): ListOwner {
  if (kind === 'feed' && supplier) throw new InputError(message('sources.feed_of_supplier'));
  if (supplier) return { ...supplier, choices };
  return kind === 'feed' ? { kind: 'adverts', name: '' } : MY_STOCK;
}

const CURRENCIES = new Set(Intl.supportedValuesOf('currency'));
const OTHER_CODES: Record<string, string> = { RMB: 'CNY', RUR: ROUBLE };

function currencyNamed(given: string): string {
  const code = given.trim().toUpperCase();
  if (!CURRENCIES.has(OTHER_CODES[code] ?? code))
    throw new InputError(message('sources.bad_currency', { code: given.slice(0, 20) }));
  return OTHER_CODES[code] ?? code;
}

/** Terms as a person gives them, in any front end. What is not given stays undefined. */
export function checkedTerms({
  currency,
  rates = {},
  extraPercent,
  leadDays,
}: Partial<SupplyTerms>): Partial<SupplyTerms> {
  const checked = Object.entries(rates).map(([given, rate]) => {
    const code = currencyNamed(given);
    if (code === ROUBLE || !(rate > 0 && rate < 1e6)) throw new InputError(message('sources.bad_rate', { code }));
    return [code, rate] as const;
  });
  const isWithin = (value: number) => value >= 0 && value <= 1000;
  if (!isWithin(extraPercent ?? 0)) throw new InputError(message('sources.bad_extra'));
  if (!isWithin(leadDays ?? 0) || !Number.isInteger(leadDays ?? 0)) throw new InputError(message('sources.bad_lead'));
  return { currency: currency && currencyNamed(currency), rates: Object.fromEntries(checked), extraPercent, leadDays };
}

export const sourceText = ({ kind, name }: Pick<ListOwner, 'kind' | 'name'>): Text =>
  kind === 'supplier' ? name : message(`sources.${kind}`);

export async function findSource(db: Database, { kind, name }: ListOwner): Promise<StoredSource | undefined> {
  return (await store.listSources(db)).find((source) => source.kind === kind && folded(source.name) === folded(name));
}

/** The options with which a supplier's next file is read. */
export async function supplierReading(db: Database, supplier: ListOwner) {
  return {
    source: 'supplier',
    remembered: (await findSource(db, supplier))?.choices as ReadingChoices | undefined,
  } as const;
}

async function getSource(db: Database, owner: ListOwner): Promise<StoredSource> {
  const source = await findSource(db, owner);
  if (source) return source;
  throw new InputError(
    message(owner.kind === 'supplier' ? 'sources.unknown' : 'sources.nothing_to_undo', { name: sourceText(owner) }),
  );
}

/** Call it within `whileDeciding`. */
export const openSource = async (trx: Database, owner: ListOwner): Promise<StoredSource> =>
  (await findSource(trx, owner)) ?? store.insertSource(trx, owner.kind, owner.name, PLAIN_TERMS);

/** Those among the currencies of some prices that have no rate. An empty one stands for the source's own. */
export const withoutRates = (currencies: readonly string[], { currency, rates }: SupplyTerms): string[] =>
  [...new Set(currencies.map((code) => code || currency))].filter((code) => code !== ROUBLE && !(code in rates)).sort();

export interface SourceReport extends StoredSource {
  /** Newest first. */
  loads: Load[];
  missingRates: string[];
}

export async function describeSources(db: Database): Promise<SourceReport[]> {
  const [sources, all] = await Promise.all([store.listSources(db), store.listLoads(db)]);
  return sources.map((source) => {
    const loads = all.filter(({ sourceId }) => sourceId === source.id);
    const present = source.kind === 'stock' ? loads : loads.slice(0, 1);
    return {
      ...source,
      loads,
      missingRates: withoutRates(
        present.flatMap((load) => load.currencies),
        source.terms,
      ),
    };
  });
}

/** A source as programs get it. */
export function sourceJson({ kind, name, terms, loads: [load], missingRates }: SourceReport) {
  const list = { file: load?.name ?? null, lines: load?.lines ?? 0, listedAt: load?.loadedAt.toISOString() ?? null };
  return { kind, name, ...terms, ...list, undoable: load?.undoable ?? false, missingRates };
}

const loadsOf = async (db: Database, { id }: StoredSource) =>
  (await store.listLoads(db)).filter(({ sourceId }) => sourceId === id);

export async function partsOfSource(db: Database, source: StoredSource): Promise<string[]> {
  const ids = (await loadsOf(db, source)).map(({ id }) => id);
  return store.partsOfLoads(db, source.kind === 'stock' ? ids : ids.slice(0, 1));
}

/** Changes a source's terms, and with them its costs. A supplier that is not known yet is added. */
export function setTerms(db: Database, owner: ListOwner): Promise<StoredSource> {
  return whileDeciding(db, async (trx) => {
    const before = await openSource(trx, owner);
    const source = { ...before, terms: changedTerms(before.terms, owner.terms) };
    await store.setTerms(trx, source);
    await refreshFacts(trx, await partsOfSource(trx, source));
    return source;
  });
}

export function removeSource(db: Database, owner: ListOwner): Promise<{ name: string; parts: number }> {
  return whileDeciding(db, async (trx) => {
    const source = await getSource(trx, owner);
    const partIds = await partsOfSource(trx, source);
    await store.deleteSource(trx, source.id);
    await refreshFacts(trx, partIds);
    return { name: source.name, parts: partIds.length };
  });
}

/** Takes back a source's latest load. With `loadId`, only if it is that one, so that a second press undoes nothing more. */
export function undoLoad(db: Database, owner: ListOwner, loadId?: string): Promise<Load> {
  return whileDeciding(db, async (trx) => {
    const source = await getSource(trx, owner);
    const [load] = await loadsOf(trx, source);
    if (!load?.undoable || (loadId ?? load.id) !== load.id)
      throw new InputError(message('sources.nothing_to_undo', { name: sourceText(source) }));
    const before = await partsOfSource(trx, source);
    await store.deleteLoad(trx, load.id);
    await refreshFacts(trx, [...new Set([...before, ...(await partsOfSource(trx, source))])]);
    return load;
  });
}
