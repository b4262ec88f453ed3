/** The rows of a run that takes known parts. */
import { carryingOver, factsOf, type ListEntry, normaliseArticulum, type PartFacts, type Source } from '@zamer/domain';
import { brandKeyOf } from '@zamer/filter';
import type { MeasuredPart } from '@zamer/store';

import { keyOf } from './identity.ts';

export type Reparsed = MeasuredPart;

/** What a list says of a part, for its own report alone, over what the part's sources say. */
function overlay(entries: readonly ListEntry[], source: Source) {
  const complete = carryingOver(entries.flatMap(({ facts }) => facts ?? []));
  const hasCosts = entries.some(({ facts }) => facts?.cost !== undefined);
  return ({ spelling, facts = {} }: ListEntry, part: PartFacts): PartFacts => {
    const earlier = { source, spelling, listedAt: '', facts: { ...part, cost: undefined } };
    const listed = factsOf([{ ...earlier, facts: complete(facts, earlier) }], null).facts;
    const { cost, supplier, costListedAt, ownCost } = hasCosts ? { ...listed, costListedAt: undefined } : part;
    const { name, ownPrice, stock } = listed;
    // Its searches were made for the brand and the numbers that it has.
    return { ...part, name, ownPrice, stock, cost, supplier, costListedAt, ownCost };
  };
}

/** The measured parts that a list names, in its order, and the spellings that name none. With `source`, its own cells are shown. */
export function namedParts(entries: readonly ListEntry[], measured: readonly MeasuredPart[], source?: Source) {
  const byNumber = new Map<string, MeasuredPart[]>();
  for (const part of measured) byNumber.set(part.number, [...(byNumber.get(part.number) ?? []), part]);
  const factsFor = source && overlay(entries, source);
  const rows = new Map<string, Reparsed>();
  const missing: string[] = [];
  for (const entry of entries) {
    const brand = entry.facts?.brand;
    const parts = (byNumber.get(normaliseArticulum(entry.spelling)) ?? []).filter(
      (part) => !brand || brandKeyOf(brand) === (part.facts.brand ? brandKeyOf(part.facts.brand) : ''),
    );
    if (parts.length === 0) missing.push(entry.spelling);
    for (const part of parts.filter((each) => !rows.has(keyOf(each))))
      rows.set(keyOf(part), factsFor ? { ...part, cells: entry.cells, facts: factsFor(entry, part.facts) } : part);
  }
  return { rows: [...rows.values()], missing };
}

/** Brings the cells of parts from different lists under one set of headers. */
export function underCommonColumns<Row extends Pick<MeasuredPart, 'columnSetId' | 'cells'>>(
  rows: readonly Row[],
  sets: ReadonlyMap<string | null, string[]>,
) {
  const used = [...new Set(rows.map(({ columnSetId }) => columnSetId))];
  const columns = [...new Set(used.flatMap((id) => sets.get(id) ?? []))];
  const places = new Map(used.map((id) => [id, columns.map((header) => sets.get(id)?.indexOf(header) ?? -1)]));
  return {
    columns,
    rows: rows.map((row) => ({ ...row, cells: places.get(row.columnSetId)!.map((place) => row.cells[place] ?? '') })),
  };
}
