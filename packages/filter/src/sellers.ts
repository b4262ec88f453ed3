import type { Snippet } from '@zamer/domain';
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

/** `blocked` holds `nameKey`s. */
export function objectToSeller(seller: Seller, blocked: ReadonlySet<string>, minReviews: number): Objection | null {
  if (blocked.size > 0) {
    const known = [seller.sellerName, seller.sellerId].find((name) => name && blocked.has(nameKey(name)));
    if (known) return { reason: 'blocked_seller', evidence: known };
  }
  if (seller.sellerReviews !== null && seller.sellerReviews < minReviews) {
    return { reason: 'few_reviews', evidence: `${seller.sellerReviews} < ${minReviews}` };
  }
  return null;
}
