// A system's figures count only if it did the whole job, and no more than the job.
import { BenchError } from './failure.mjs';

const SHOWN = 5;

export const SEARCH_FIELDS = ['itemId', 'title', 'price', 'sellerName'];
export const CARD_FIELDS = [...SEARCH_FIELDS, 'keep', 'viewsTotal'];

/** Throws unless both hold the same lines, each as many times. */
function checkSame(subject, wanted, got) {
  const surplus = new Map();
  for (const line of got) surplus.set(line, (surplus.get(line) ?? 0) + 1);
  for (const line of wanted) surplus.set(line, (surplus.get(line) ?? 0) - 1);
  const faults = [...surplus].filter(([, count]) => count !== 0);
  if (faults.length === 0) return;
  const shown = faults.slice(0, SHOWN).map(([line, count]) => `  ${count < 0 ? 'missing' : 'extra'}: ${line}`);
  throw new BenchError([`${subject} (differences: ${faults.length}):`, ...shown].join('\n'));
}

/** `extracted` has the listings by articulum. Returns how many were checked. */
export function checkListings(system, sandbox, list, extracted, fields) {
  const line = (articulum, listing) => JSON.stringify([articulum, ...fields.map((field) => listing[field])]);
  const wanted = list.flatMap((articulum) =>
    sandbox
      .answer(articulum)
      .listings.map((listing) =>
        line(articulum, { ...listing, sellerName: sandbox.listing(listing.itemId).seller.name }),
      ),
  );
  const got = [...extracted].flatMap(([articulum, listings]) => listings.map((listing) => line(articulum, listing)));
  checkSame(`The listings of ${system} are not the sandbox's`, wanted, got);
  return wanted.length;
}

/** Each search page once and each needed card once, through a proxy, and no other page. */
export function checkRequests(system, sandbox, list, { cards }) {
  const answers = list.map((articulum) => ({ articulum, ...sandbox.answer(articulum) }));
  const searches = answers.flatMap(({ articulum, pages }) =>
    Array.from({ length: pages }, (_, nth) => `search ${articulum}, page ${nth + 1}`),
  );
  const cardIds = new Set(cards ? answers.flatMap((answer) => answer.cardIds) : []);
  const least = [...searches, ...[...cardIds].map((itemId) => `card ${itemId}`)];

  const made = sandbox.requests.map(({ kind, articulum, page, itemId, url, proxy }) => {
    const name = { search: `search ${articulum}, page ${page}`, card: `card ${itemId}` }[kind] ?? url;
    return proxy === null ? `${name}, without a proxy` : name;
  });
  checkSame(`The requests of ${system} are not the least that the list needs`, least, made);
  return { least: least.length, made: made.length, searches: searches.length, cards: cardIds.size };
}
