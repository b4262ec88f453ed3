/** Decides which parts a list means, and what is known of each. */
import { setImmediate } from 'node:timers/promises';

import { FACT_ROLES, type ListEntry, normaliseArticulum, type PartFacts, spellingsOf } from '@zamer/domain';
import { brandKeyOf } from '@zamer/filter';
import type { KnownPart, MeasuredPart, NewRow } from '@zamer/store';

function byNumber<Part extends KnownPart>(parts: readonly Part[]): (entry: ListEntry) => Part[] {
  const groups = new Map<string, Part[]>();
  for (const part of parts) groups.set(part.number, [...(groups.get(part.number) ?? []), part]);
  return ({ spelling }) => groups.get(normaliseArticulum(spelling)) ?? [];
}

const brandOf = ({ facts }: ListEntry) => (facts?.brand ? brandKeyOf(facts.brand) : null);

/** A list speaks for the columns that it has, blank cells included. For the rest, earlier lists still do. */
function inheritance(entries: readonly ListEntry[]): (entry: ListEntry, part: KnownPart | undefined) => PartFacts {
  const silentOn = FACT_ROLES.filter((role) => !entries.some(({ facts }) => facts?.[role] !== undefined));
  return ({ facts }, part) => {
    const kept = [...silentOn, 'brand' as const].map((role) => [role, part?.facts[role]]);
    return { ...Object.fromEntries(kept.filter(([, value]) => value !== undefined)), ...facts } as PartFacts;
  };
}

/** The first row of each part. */
function distinct(rows: NewRow[]): NewRow[] {
  const seen = new Set<string>();
  return rows.filter(({ number, brandKey }) => !seen.has(`${number} ${brandKey}`) && seen.add(`${number} ${brandKey}`));
}

/**
 * A row for each entry. One without a brand means the part that is known under its number, if there is just one and the list
 * does not name that elsewhere. A part that was measured before its brand was known takes the one brand that a list gives it.
 * In a check, a number means the parts of every brand, with or without the Mercedes `A`.
 */
export async function listRows(
  entries: readonly ListEntry[],
  known: readonly KnownPart[],
  isCheck: boolean,
): Promise<NewRow[]> {
  const partsOf = byNumber(known);
  const factsOf = inheritance(entries);
  const numberOf = ({ spelling }: ListEntry) => {
    const number = normaliseArticulum(spelling);
    if (!isCheck) return number;
    return [number, ...spellingsOf(number)].find((each) => known.some((part) => part.number === each)) ?? number;
  };
  const identified = await mapWithPauses(entries, (entry) => ({
    entry,
    number: numberOf(entry),
    brand: brandOf(entry),
  }));
  const named = new Set(identified.map(({ number, brand }) => `${number} ${brand}`));
  const lastBrands = new Map(identified.map(({ number, brand }) => [number, brand]));
  const shared = new Set(
    identified.filter(({ number, brand }) => lastBrands.get(number) !== brand).map(({ number }) => number),
  );
  const rows = await mapWithPauses(identified, ({ entry, number, brand }): NewRow[] => {
    const parts = partsOf({ ...entry, spelling: number });
    const row = { number, spelling: entry.spelling, cells: entry.cells };
    const unbranded = parts.length === 1 && parts.find(({ brandKey, facts }) => brandKey === '' && !facts.brand);
    if (brand && unbranded && !isCheck && !shared.has(number))
      return [{ ...row, brandKey: brand, facts: factsOf(entry, unbranded), learnsBrand: true }];
    const unnamed = parts.map(({ brandKey }) => brandKey).filter((key) => !named.has(`${number} ${key}`));
    const isMeant = unnamed.length > 0 && (isCheck || parts.length === 1);
    return (brand !== null ? [brand] : isMeant ? unnamed : ['']).map((brandKey) => {
      const part = parts.find((each) => each.brandKey === brandKey);
      return { ...row, brandKey, facts: factsOf(entry, part) };
    });
  });
  return distinct(rows.flat());
}

/** A list can have 300,000 rows, and the dashboard that starts it must go on answering. */
async function mapWithPauses<From, To>(items: readonly From[], map: (item: From) => To): Promise<To[]> {
  const mapped: To[] = [];
  for (const item of items) if (mapped.push(map(item)) % 5000 === 0) await setImmediate();
  return mapped;
}

export type Reparsed = NewRow & Pick<MeasuredPart, 'partId' | 'scope' | 'columnSetId' | 'itemIds'>;

/** The measured parts that a list names, in its order, and the spellings that name none. With `ownCells` its cells are shown. */
export function namedParts(entries: readonly ListEntry[], measured: readonly MeasuredPart[], ownCells: boolean) {
  const partsOf = byNumber(measured);
  const factsOf = inheritance(entries);
  const missing: string[] = [];
  const rows = entries.flatMap((entry): Reparsed[] => {
    const brand = brandOf(entry);
    const all = partsOf(entry);
    const same = all.filter(({ brandKey }) => brand === null || brandKey === brand);
    // A part that was measured before its brand was known is still that part.
    const parts = same.length > 0 ? same : all.filter(({ brandKey }) => brandKey === '');
    if (parts.length === 0) missing.push(entry.spelling);
    // Its searches were made for the numbers that it had then.
    return parts.map((part) =>
      ownCells
        ? { ...part, cells: entry.cells, facts: { ...factsOf(entry, part), aliases: part.facts.aliases } }
        : part,
    );
  });
  return { rows: distinct(rows) as Reparsed[], missing };
}

/** Brings the cells of parts from different lists under one set of headers. */
export function underCommonColumns(rows: readonly Reparsed[], sets: ReadonlyMap<string, string[]>) {
  const used = [...new Set(rows.map(({ columnSetId }) => columnSetId))];
  const columns = [...new Set(used.flatMap((id) => sets.get(id) ?? []))];
  const places = new Map(used.map((id) => [id, columns.map((header) => sets.get(id)?.indexOf(header) ?? -1)]));
  return {
    columns,
    rows: rows.map((row) => ({ ...row, cells: places.get(row.columnSetId)!.map((place) => row.cells[place] ?? '') })),
  };
}
