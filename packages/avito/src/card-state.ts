import type { Card } from '@zamer/domain';
import { timeInText } from './dates.ts';
import { htmlToText } from './dom.ts';
import { photosInState } from './photos.ts';
import { NO_PRICE, priceOf } from './price.ts';
import { at, type EmbeddedState, isObject, listAt } from './state.ts';
import { count, fullest, itemId, oneLine, reviewCount } from './text.ts';
import { profileUrl, sellerId } from './urls.ts';

/** What the site prints in place of a name. Taken for one, it would make all private sellers the same person. */
export const ANONYMOUS_SELLER = 'Пользователь';

export function cardInState(state: EmbeddedState, url: string | null, now: Date): Card | 'closed' | null {
  const view = at(state.holderOf('buyerItem', isObject), 'buyerItem');
  const item = at(view, 'item');
  if (oneLine(at(view, 'closedItemStatus')) !== null || at(item, 'isActive') === false) return 'closed';
  const id = itemId(at(item, 'id'));
  if (id === null) return null;

  // `item.price` is never used: it ignores discounts.
  const shown = at(item, 'formattedPrice');
  const name = oneLine(at(view, 'seller', 'name'));
  const profile = [
    at(view, 'seller', 'shopUrl'),
    at(view, 'publicProfile', 'link'),
    at(view, 'favoriteSeller', 'publicProfileLink'),
  ].find((link) => sellerId(link) !== null);
  const publishedText = oneLine(at(item, 'sortFormatedDate'));

  return {
    itemId: id,
    title: oneLine(at(item, 'title')),
    ...(at(shown, 'isHasValue') === false ? NO_PRICE : priceOf(at(shown, 'value'), htmlToText(at(shown, 'postfix')))),
    description: fullest(htmlToText(at(item, 'description')), htmlToText(at(item, 'descriptionHtml'))),
    characteristics: characteristicsOf([
      ...listAt(item, 'conditionParams', 'data', 'items'),
      ...listAt(view, 'paramsBlock', 'items'),
    ]),
    sellerName: name === ANONYMOUS_SELLER ? null : name,
    sellerId: sellerId(profile) ?? oneLine(at(view, 'favoriteSeller', 'userKey')),
    sellerProfileUrl: profileUrl(profile, url),
    sellerReviews: reviewCount(at(view, 'rating', 'summary')),
    publishedText,
    publishedAt: timeInText(publishedText, now),
    locationAddress: oneLine(at(item, 'address')) ?? oneLine(at(item, 'geo', 'address')),
    locationMetro: oneLine(at(listAt(item, 'geo', 'references').find(isMetroStation), 'content')),
    locationRegion: oneLine(at(item, 'location', 'name')),
    viewsTotal: count(at(view, 'viewStat', 'totalViews')),
    viewsToday: count(at(view, 'viewStat', 'todayViews')),
    reserved: at(item, 'deliveryInfo', 'isReserved') === true,
    photos: photosInState(listAt(item, 'imageUrls'), url),
  };
}

function characteristicsOf(params: unknown[]): Record<string, string> {
  const pairs = params.flatMap((param) => {
    const name = oneLine(at(param, 'title'));
    const raw = at(param, 'description');
    const value = typeof raw === 'number' ? String(raw) : oneLine(htmlToText(raw));
    return name !== null && value !== null ? [[name, value] as const] : [];
  });
  return Object.fromEntries(pairs);
}

/** Districts are listed beside stations, but have no line colour. */
function isMetroStation(reference: unknown): boolean {
  return listAt(reference, 'colors').length > 0;
}
