// A system's figures count only if it did the whole job, and no more than the job.
import type { Sandbox } from '@zamer/sandbox';

import { BenchError } from './failure.ts';
import type { System } from './systems.ts';

const SHOWN = 5;

export type Field = 'itemId' | 'title' | 'price' | 'sellerName' | 'keep' | 'viewsTotal';
type Listing = Partial<Record<Field | 'articulum', unknown>>;
export type Extracted = Listing[];

export const SEARCH_FIELDS: Field[] = ['itemId', 'title', 'price', 'sellerName'];
export const CARD_FIELDS: Field[] = [...SEARCH_FIELDS, 'keep', 'viewsTotal'];

/** Throws unless both hold the same lines, each as many times. */
function checkSame(subject: string, wanted: string[], got: string[]): void {
  const surplus = new Map<string, number>();
  for (const line of got) surplus.set(line, (surplus.get(line) ?? 0) + 1);
  for (const line of wanted) surplus.set(line, (surplus.get(line) ?? 0) - 1);
  const faults = [...surplus].filter(([, count]) => count !== 0);
  if (faults.length === 0) return;
  const shown = faults.slice(0, SHOWN).map(([line, count]) => `  ${count < 0 ? 'missing' : 'extra'}: ${line}`);
  throw new BenchError([`${subject} (differences: ${faults.length}):`, ...shown].join('\n'));
}

/** Returns how many were checked. */
export function checkListings(
  { name, reads, fields }: Pick<System, 'name' | 'reads' | 'fields'>,
  sandbox: Sandbox,
  list: string[],
  extracted: Extracted,
): number {
  const line = (listing: Listing) => JSON.stringify([listing.articulum, ...fields.map((field) => listing[field])]);
  const wanted = list.flatMap((articulum) => {
    const { listings, cardIds } = sandbox.answer(articulum);
    return listings
      .filter(({ itemId }) => reads !== 'cards' || cardIds.includes(itemId))
      .map((listing) => line({ ...listing, articulum, sellerName: sandbox.listing(listing.itemId)!.seller.name }));
  });
  checkSame(`The listings of ${name} are not the sandbox's`, wanted, extracted.map(line));
  return wanted.length;
}

/** Each search page once and each needed card once, through a proxy, and no other page. */
export function checkRequests(
  { name: system, reads }: Pick<System, 'name' | 'reads'>,
  sandbox: Sandbox,
  list: string[],
) {
  const answers = list.map((articulum) => ({ articulum, ...sandbox.answer(articulum) }));
  const searches = (reads === 'cards' ? [] : answers).flatMap(({ articulum, pages }) =>
    Array.from({ length: pages }, (_, nth) => `search ${articulum}, page ${nth + 1}`),
  );
  const cardIds = new Set(reads === 'searches' ? [] : answers.flatMap((answer) => answer.cardIds));
  const least = [...searches, ...[...cardIds].map((itemId) => `card ${itemId}`)];

  const made = sandbox.requests.map(({ kind, articulum, page, itemId, url, proxy }) => {
    const name = { search: `search ${articulum}, page ${page}`, card: `card ${itemId}`, home: url, other: url }[kind];
    return proxy === null ? `${name}, without a proxy` : name;
  });
  checkSame(`The requests of ${system} are not the least that the list needs`, least, made);
  return { least: least.length, made: made.length, searches: searches.length, cards: cardIds.size };
}
