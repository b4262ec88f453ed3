import { isCalledGenuine } from './advert.ts';
import type { Listing } from './listing.ts';
import { isKnownSeller } from './sellers.ts';

/** The share of their words that two postings of one advert have in common. The rest is the town and the address. */
const SAME_WORDING = 0.7;
/** Strangers do not write so many of the same words. */
const LONG_TEXT = 16;
/** A shorter text may be a common template, and is one shop's only if the prices agree too. */
const SHORT_TEXT = 4;
const SAME_PRICE = 1.05;
/** An advert is compared with no more than this many others, the nearest in price. */
const COMPARED = 100;

interface Posting {
  listing: Listing;
  price: number;
  words: Set<string>;
}

function isSame(first: Posting, { listing, price, words }: Posting): boolean {
  const { advert, dossier } = listing;
  // Round prices coincide by chance.
  const isOddPrice = price === first.price && price % 100 !== 0 && isKnownSeller(listing.sellerKey);
  if (isOddPrice && dossier.snippet.title === first.listing.dossier.snippet.title) return true;
  const isTemplate = words.size >= SHORT_TEXT && price <= first.price * SAME_PRICE && !isCalledGenuine(advert);
  if (words.size < LONG_TEXT && !isTemplate) return false;
  const shared = [...words].filter((word) => first.words.has(word)).length;
  return shared >= Math.max(words.size, first.words.size) * SAME_WORDING;
}

/** Accounts that post one advert are one witness. Gives each seller's key with those of its group, the first leading. */
export function groupAccounts(listings: readonly Listing[]): Map<string, string[]> {
  const postings = listings
    .map((listing): Posting => {
      const words = listing.shown.description.words.map(({ key }) => key).filter((key) => !/\d/.test(key));
      return { listing, price: listing.unitPrice ?? 0, words: new Set(words) };
    })
    .sort(
      (a, b) => a.price - b.price || (a.listing.dossier.snippet.itemId < b.listing.dossier.snippet.itemId ? -1 : 1),
    );
  const groups = new Map<string, string[]>();
  for (const [at, posting] of postings.entries()) {
    const { sellerKey } = posting.listing;
    if (groups.has(sellerKey)) continue;
    const first = postings.slice(Math.max(at - COMPARED, 0), at).find((earlier) => isSame(earlier, posting));
    const group = first ? groups.get(first.listing.sellerKey)! : [];
    group.push(sellerKey);
    groups.set(sellerKey, group);
  }
  return groups;
}
