import type { FilterSettings, Snippet } from '@zamer/domain';
import { message } from '@zamer/messages';

import type { Objection } from './reasons.ts';
import { wordsOf } from './text.ts';

export type Seller = Pick<Snippet, 'sellerId' | 'sellerName' | 'sellerReviews'>;

const UNKNOWN = 'item:';

export const nameKey = (name: string): string => wordsOf(name).join(' ') || name.trim();

/** What the site prints in place of a name. */
const PLACEHOLDERS = new Set(['', 'пользователь', 'частное лицо', 'компания', 'магазин', 'продавец'].map(nameKey));

export function sellerKeyOf(itemId: string, { sellerId, sellerName }: Seller): string {
  if (sellerId) return `id:${sellerId}`;
  const name = nameKey(sellerName ?? '');
  return PLACEHOLDERS.has(name) ? UNKNOWN + itemId : `name:${name}`;
}

export const isKnownSeller = (sellerKey: string): boolean => !sellerKey.startsWith(UNKNOWN);

const PROFILE_LINK = /(?:^|\/)(?:brands|user)\/([^/?#\s,;]+)/gi;
/** A shop's link has its slug in the path, and may have the hash by which other pages know it in the query. */
const HASH_IN_QUERY = /[?&]sellerId=([^&#\s,;]+)/gi;
/** No name looks like these, so a line may hold several, or one with a remark. */
const BARE_ID = /(?:^|[\s,;(])([a-f\d]{32,64}|i\d{6,})(?=$|[\s,;)])/gi;
const ADDRESS = /^(?:https?:\/\/|\/)|^(?:[a-z\d-]+\.)*avito\.ru(?:\/|$)/i;

const idMark = (id: string) => `id:${id.toLowerCase()}`;

/** The ids and names that an entry may stand for: none, for an address that is not a profile's or for "Частное лицо". */
function marksOf(entry: string): string[] {
  const text = entry.trim().replace(/^[<"'«]+|[>"'»]+$/g, '');
  const ids = [PROFILE_LINK, HASH_IN_QUERY, BARE_ID].flatMap((pattern) =>
    [...text.matchAll(pattern)].map(([, id]) => idMark(id!)),
  );
  if (ADDRESS.test(text)) return ids;
  // Reports print a seller's key, which says which of the two it is.
  const [, kind = '', rest = text] = /^(id|name):\s*(.+)$/i.exec(text) ?? [];
  if (PLACEHOLDERS.has(nameKey(rest))) return ids;
  if (kind.toLowerCase() !== 'name') ids.push(idMark(rest.replace(/^@/, '')));
  return kind.toLowerCase() === 'id' ? ids : [...ids, `name:${nameKey(rest)}`];
}

export const namesSeller = (entry: string): boolean => marksOf(entry).length > 0;

const marksByList = new WeakMap<readonly string[], Set<string>>();

/** Whether a user's list names a seller, by id, whole name or profile link. */
export function isListedSeller(entries: readonly string[], seller: Pick<Seller, 'sellerId' | 'sellerName'>): boolean {
  if (entries.length === 0) return false;
  let marks = marksByList.get(entries);
  if (!marks) marksByList.set(entries, (marks = new Set(entries.flatMap(marksOf))));
  const { sellerId, sellerName } = seller;
  return Boolean((sellerId && marks.has(idMark(sellerId))) || (sellerName && marks.has(`name:${nameKey(sellerName)}`)));
}

/** `views` are one seller as each page shows it, the one with most authority first. */
export function objectToSeller(views: readonly Seller[], settings: FilterSettings): Objection | null {
  const blocked = views.find((seller) => isListedSeller(settings.vocabulary.sellers, seller));
  if (blocked) return { reason: 'blocked_seller', evidence: blocked.sellerName ?? blocked.sellerId ?? '' };
  const reviews = views.find(({ sellerReviews }) => sellerReviews !== null)?.sellerReviews ?? Infinity;
  const minimum = settings.minSellerReviews;
  return reviews < minimum
    ? { reason: 'few_reviews', evidence: message('evidence.few_reviews', { reviews, minimum }) }
    : null;
}
