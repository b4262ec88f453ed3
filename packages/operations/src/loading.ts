/** Loads a list into a source. It makes no request. */
import { isDeepStrictEqual } from 'node:util';

import {
  bestFirst,
  carryingOver,
  factsOf,
  type ListEntry,
  type ListLine,
  type ListOwner,
  outgoingTerms,
  type Source,
  type SourceLine,
  termsOfList,
  totalStock,
} from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import * as store from '@zamer/store';
import { type Database, type NewLine, type StoredLine, whileDeciding } from '@zamer/store';

import { inBatches } from './batches.ts';
import { refreshFacts } from './facts.ts';
import { distinct, type Identified, identifyStored } from './identity.ts';
import { findSource, MY_STOCK, openSource, partsOfSource, withoutRates } from './sources.ts';

/** So many of a source's latest loads can be undone. Each keeps a whole list. */
export const UNDO_DEPTH = 3;

export interface ListToLoad {
  entries: ListEntry[];
  columns: string[];
  owner?: ListOwner;
}

export const linesOf = (entry: ListEntry): ListLine[] => [entry, ...(entry.repeats ?? [])];

const allFacts = ({ entries }: ListToLoad) => entries.flatMap(linesOf).flatMap(({ facts }) => facts ?? []);

const currenciesOf = (list: ListToLoad) => [
  ...new Set(allFacts(list).flatMap(({ cost, currency = '' }) => (cost === undefined ? [] : [currency]))),
];

export async function identifyList(db: Database, { entries, owner = MY_STOCK }: ListToLoad): Promise<Identified[]> {
  const source = await findSource(db, owner);
  return distinct(await identifyStored(db, entries, owner.kind === 'adverts' ? 'feed' : 'list', source?.id));
}

/** The source as it will be once a list is loaded. */
export async function sourceFor(db: Database, { owner = MY_STOCK }: ListToLoad): Promise<Source & { id?: string }> {
  const known = await findSource(db, owner);
  return {
    kind: owner.kind,
    name: owner.name,
    ...known,
    terms: termsOfList(owner.kind, known?.terms, owner.terms),
  };
}

/** Returns what gives an entry's lines as its source will hold them, from the lines that the part has now. */
function replacing(list: ListToLoad, source: Source & { id?: string }) {
  const complete = carryingOver(allFacts(list));
  return (entry: ListEntry, present: readonly StoredLine[]) => {
    const own = source.kind === 'stock' ? present.filter((line) => line.source.id === source.id) : [];
    const [earlier] = bestFirst(own);
    // A bare number says nothing new of a part that the stock has.
    if (earlier && list.columns.length === 0 && !entry.facts) return [];
    return linesOf(entry).map(({ cells, facts = {} }, at) => {
      // Lines' counts are added up, so only one may carry the earlier count over.
      const stock = at === 0 ? totalStock(own) : undefined;
      return { cells, facts: complete(facts, earlier && { ...earlier, facts: { ...earlier.facts, stock } }), earlier };
    });
  };
}

/** Adds the parts that are not known, and brings back those that were removed. Returns every one's id. */
export async function admitParts(trx: Database, parts: readonly Identified[]): Promise<string[]> {
  const added: string[][] = [];
  for (const batch of inBatches(parts.filter(({ known }) => !known))) {
    const rows = batch.map(({ number, brandKey, entry }) => ({
      number,
      brandKey,
      spelling: entry.spelling,
      brand: brandKey ? entry.facts?.brand : undefined,
    }));
    added.push(await store.insertParts(trx, rows));
  }
  const removed = parts.flatMap(({ known }) => (known?.removed ? known.partId : []));
  if (removed.length > 0) await store.reinstateParts(trx, removed);
  const fresh = added.flat().values();
  return parts.map(({ known }) => known?.partId ?? fresh.next().value!);
}

export interface Loaded {
  /** Null where the list said nothing new. */
  loadId: string | null;
  source: Source;
  /** In the list's order. */
  partIds: string[];
  missingRates: string[];
}

/** `parts` are those of `identifyList`, where the caller has them already. */
export function loadList(db: Database, name: string, list: ListToLoad, parts?: Identified[]): Promise<Loaded> {
  return whileDeciding(db, async (trx) => {
    const { owner = MY_STOCK, columns } = list;
    const identified = parts ?? (await identifyList(trx, list));
    const partIds = await admitParts(trx, identified);
    const before = await openSource(trx, owner);
    const source = {
      ...before,
      terms: termsOfList(owner.kind, before.terms, owner.terms),
      choices: owner.choices ?? before.choices,
    };
    const isRepriced = !isDeepStrictEqual(source.terms, before.terms);
    const formerIds = source.kind !== 'stock' || isRepriced ? await partsOfSource(trx, before) : [];
    if (source.kind === 'stock' && isRepriced)
      await store.pinTerms(trx, source.id, outgoingTerms(before.terms, source.terms));
    const currencies = currenciesOf(list);
    const loadId = await store.insertLoad(trx, before, {
      name,
      currencies,
      lines: list.entries.flatMap(linesOf).length,
    });
    await store.updateSource(trx, source);

    const columnSetId = columns.length > 0 ? await store.saveColumnSet(trx, columns) : undefined;
    const linesFor = replacing(list, source);
    let position = 0;
    for (const batch of inBatches([...identified.entries()], Math.ceil(60_000 / (columns.length + 20)))) {
      const knownIds = source.kind === 'stock' ? batch.flatMap(([, { known }]) => known?.partId ?? []) : [];
      const present = await store.readLines(trx, knownIds);
      const lines = batch.flatMap(([at, { entry }]) =>
        linesFor(entry, present.get(partIds[at]!) ?? []).map(({ cells, facts, earlier }): NewLine => ({
          position: ++position,
          partId: partIds[at]!,
          spelling: entry.spelling,
          facts,
          ...(columnSetId
            ? { columnSetId, cells }
            : earlier && { replaces: { loadId: earlier.loadId, position: earlier.position } }),
        })),
      );
      await store.insertLines(trx, loadId, lines);
    }

    const loaded = { source, partIds, missingRates: withoutRates(currencies, source.terms) };
    if (position === 0 && source.kind === 'stock' && !isRepriced) {
      await store.deleteLoad(trx, loadId);
      return { ...loaded, loadId: null };
    }
    await store.settleLoads(trx, source, UNDO_DEPTH);
    await refreshFacts(trx, [...new Set([...partIds, ...formerIds])]);
    return { ...loaded, loadId };
  });
}

/** What a load will do, in parts. */
export interface LoadChanges {
  parts: number;
  /** Not in this source until now, and no longer in it. */
  added: number;
  dropped: number;
  /** By what happens to the part's cost, whoever's it is. */
  costSet: number;
  costFell: number;
  costRose: number;
  costLost: number;
  missingRates: string[];
}

/** It writes nothing. */
export async function previewLoad(db: Database, list: ListToLoad): Promise<LoadChanges> {
  const [identified, source] = [await identifyList(db, list), await sourceFor(db, list)];
  const stored = await findSource(db, list.owner ?? MY_STOCK);
  const former = new Set(stored ? await partsOfSource(db, stored) : []);
  const named = new Set(identified.map(({ known }) => known?.partId));
  const others = [...former].filter((partId) => !named.has(partId));
  const changes: LoadChanges = {
    parts: identified.length,
    added: identified.filter(({ known }) => !known || !former.has(known.partId)).length,
    dropped: source.kind === 'stock' ? 0 : others.length,
    costSet: 0,
    costFell: 0,
    costRose: 0,
    costLost: 0,
    missingRates: withoutRates(currenciesOf(list), source.terms),
  };
  const linesFor = replacing(list, source);
  const outgoing = outgoingTerms(stored?.terms ?? source.terms, source.terms);
  const pinned = (line: StoredLine) =>
    line.source.id === source.id ? { ...line, facts: { ...outgoing, ...line.facts } } : line;
  const touched: { partId?: string; entry?: ListEntry }[] = [
    ...identified.map(({ known, entry }) => ({ partId: known?.partId, entry })),
    ...others.map((partId) => ({ partId })),
  ];
  for (const batch of inBatches(touched)) {
    const lines = await store.readLines(
      db,
      batch.flatMap(({ partId }) => partId ?? []),
    );
    for (const { partId = '', entry } of batch) {
      const present = (lines.get(partId) ?? []).map(pinned);
      const fresh = entry ? linesFor(entry, present) : [];
      const staying = present.flatMap((line): SourceLine[] => {
        if (line.source.id !== source.id) return [line];
        return source.kind === 'stock' && fresh.length === 0 ? [{ ...line, source }] : [];
      });
      const next = [...staying, ...fresh.map(({ facts }) => ({ source, facts, spelling: '', listedAt: '' }))];
      const [was, is] = [present, next].map((each) => factsOf(each, null).facts.cost);
      if (was === is) continue;
      changes[was === undefined ? 'costSet' : is === undefined ? 'costLost' : is < was ? 'costFell' : 'costRose']++;
    }
  }
  return changes;
}

export const changesText = ({ parts, added, dropped, costSet, costFell, costRose, costLost }: LoadChanges): Text =>
  message('sources.changes', { parts, added, dropped, costSet, costFell, costRose, costLost });
