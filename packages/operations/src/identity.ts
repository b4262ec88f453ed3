/** Decides which parts a list means. A part's identity never changes. */
import { type ListEntry, normaliseArticulum, spellingsOf } from '@zamer/domain';
import { brandKeyOf, carMakerOf, isKnownBrand } from '@zamer/filter';
import { type Database, findKnownParts, type KnownPart, type PartIdentity, readLines } from '@zamer/store';

import { inBatches } from './batches.ts';

export interface Identified extends PartIdentity {
  entry: ListEntry;
  known: KnownPart | undefined;
}

/** In a `check`, a bare number means the parts of every brand. In a `feed`, the brand is often the shop's own name. */
export type Reading = 'list' | 'check' | 'feed';

export const keyOf = ({ number, brandKey }: PartIdentity): string => `${number} ${brandKey}`;

function remembering<Value>(work: (name: string) => Value): (name: string) => Value {
  const known = new Map<string, Value>();
  return (name) => (known.has(name) ? known : known.set(name, work(name))).get(name)!;
}

const isPresent = ({ removed, lapsed }: KnownPart) => !removed && !lapsed;

/** One for each entry, or in a check for each part that it means. Two entries may mean one part. `held` are the parts that the list's source has. */
export function identify(
  entries: readonly ListEntry[],
  known: readonly KnownPart[],
  reading: Reading,
  held: ReadonlySet<string> = new Set(),
): Identified[] {
  const parts = new Map<string, KnownPart[]>();
  for (const part of known) parts.set(part.number, [...(parts.get(part.number) ?? []), part]);
  const [keyOfBrand, makerOf] = [remembering(brandKeyOf), remembering(carMakerOf)];
  const listed = new Set(entries.map(({ spelling }) => normaliseArticulum(spelling)));
  /** By number: the car maker that it has, or has learnt from this list. */
  const makers = new Map<string, string>();

  /** With or without the Mercedes `A`, as it is known, unless the list has it both ways. */
  function numberOf({ spelling }: ListEntry): string {
    const number = normaliseArticulum(spelling);
    return parts.has(number)
      ? number
      : (spellingsOf(number).find((each) => parts.has(each) && !listed.has(each)) ?? number);
  }

  function brandKeyFor(number: string, brand: string | undefined): string | null {
    if (!brand) return null;
    const [brandKey, maker, siblings] = [keyOfBrand(brand), makerOf(brand), parts.get(number) ?? []];
    if (maker === null) {
      const isShop = reading === 'feed' && !isKnownBrand(brand) && !siblings.some((part) => part.brandKey === brandKey);
      return isShop ? null : brandKey;
    }
    if (siblings.some((part) => part.brandKey === maker)) return maker;
    // A bare number learns its car maker, and under another maker it is another part.
    const bare = siblings.find((part) => part.brandKey === '')?.brand;
    if (!makers.has(number)) makers.set(number, (bare && makerOf(bare)) || maker);
    return makers.get(number) === maker ? '' : maker;
  }

  const named = entries.map((entry) => {
    const number = numberOf(entry);
    return { entry, number, brandKey: brandKeyFor(number, entry.facts?.brand) };
  });
  const taken = new Set(named.map(({ number, brandKey }) => `${number} ${brandKey}`));
  return named.flatMap(({ entry, number, brandKey }) => {
    const siblings = parts.get(number) ?? [];
    const all = siblings.filter(isPresent);
    // What a source's bare number meant last time, it still means when another list brings a second brand.
    const own = all.some((part) => part.brandKey === '') ? [] : all.filter(({ partId }) => held.has(partId));
    const present = own.length > 0 ? own : all;
    // A bare number means the one part that is known under it, unless another line names that.
    const free = present.filter((part) => !taken.has(keyOf(part))).map((part) => part.brandKey);
    const isMeant = free.length > 0 && (reading === 'check' || present.length === 1);
    // A name that is no brand must not become the part's.
    const line =
      brandKey === null && entry.facts?.brand ? { ...entry, facts: { ...entry.facts, brand: undefined } } : entry;
    return (brandKey !== null ? [brandKey] : isMeant ? free : ['']).map((key) => ({
      entry: line,
      number,
      brandKey: key,
      known: siblings.find((part) => part.brandKey === key),
    }));
  });
}

/** Of the parts that share their number, those that a source has. */
async function heldAmongShared(db: Database, known: readonly KnownPart[], sourceId: string): Promise<Set<string>> {
  const counts = new Map<string, number>();
  for (const { number } of known) counts.set(number, (counts.get(number) ?? 0) + 1);
  const shared = known.flatMap(({ number, partId }) => (counts.get(number)! > 1 ? partId : []));
  const held = new Set<string>();
  for (const batch of inBatches(shared))
    for (const [partId, lines] of await readLines(db, batch))
      if (lines.some(({ source }) => source.id === sourceId)) held.add(partId);
  return held;
}

export async function identifyStored(
  db: Database,
  entries: readonly ListEntry[],
  reading: Reading,
  sourceId?: string,
): Promise<Identified[]> {
  const known = new Map<string, KnownPart>();
  for (const batch of inBatches(entries, 10_000)) {
    const numbers = batch.flatMap(({ spelling }) => spellingsOf(normaliseArticulum(spelling)));
    for (const part of await findKnownParts(db, numbers)) known.set(part.partId, part);
  }
  const parts = [...known.values()];
  const mayBeBare = reading === 'feed' || entries.some(({ facts }) => !facts?.brand);
  const held = sourceId !== undefined && mayBeBare ? await heldAmongShared(db, parts, sourceId) : undefined;
  return identify(entries, parts, reading, held);
}

/** Each part once, in its first place, with the lines of the later entries that mean it too. */
export function distinct(identified: readonly Identified[]): Identified[] {
  const byKey = new Map<string, Identified>();
  for (const each of identified) {
    const first = byKey.get(keyOf(each));
    if (!first) byKey.set(keyOf(each), each);
    else {
      const { repeats = [], cells, facts } = each.entry;
      const entry = { ...first.entry, repeats: [...(first.entry.repeats ?? []), { cells, facts }, ...repeats] };
      byKey.set(keyOf(each), { ...first, entry });
    }
  }
  return [...byKey.values()];
}
