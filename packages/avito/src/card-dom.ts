import type { Card } from '@zamer/domain';
import { type Element, isTag } from './tree.ts';
import { ANONYMOUS_SELLER } from './card-state.ts';
import { timeInText } from './dates.ts';
import { isHeading, isWithin, paragraphsOf, phraseOf, Scope, textOf } from './dom.ts';
import { photoAddresses } from './photos.ts';
import { NO_PRICE, type Price, priceInText } from './price.ts';
import { count, itemId, oneLine, reviewCount } from './text.ts';
import { profileUrl, sellerId } from './urls.ts';

const RESERVED = /товар (?:зарезервирован|забронирован)/i;

export function cardInDom(site: Scope, url: string | null, now: Date): Card | null {
  const id = itemId(/\d+/.exec(site.text('item-view/item-id') ?? '')?.[0]);
  if (id === null) return null;

  const seller = site.marked('seller-info/name');
  const name = textOf(seller);
  const link = (seller && new Scope(seller).find(({ name }) => name === 'a')) ?? site.marked('seller-link/link');
  const profile = link?.attribs['href'];
  const publishedText = oneLine(site.text('item-view/item-date')?.replace(/^·/, ''));

  return {
    itemId: id,
    title: site.text('item-view/title-info'),
    ...shownPrice(site),
    description: paragraphsOf(site.marked('item-view/item-description')),
    characteristics: Object.fromEntries(site.allMarked('item-view/item-params').flatMap(characteristicsIn)),
    sellerName: name === ANONYMOUS_SELLER ? null : name,
    sellerId: sellerId(profile),
    sellerProfileUrl: profileUrl(profile, url),
    sellerReviews: reviewCount(site.text('rating-caption/rating')),
    publishedText,
    publishedAt: timeInText(publishedText, now),
    locationAddress: addressOf(site),
    locationMetro: null,
    locationRegion: null,
    viewsTotal: count(site.text('item-view/total-views')),
    viewsToday: count(site.text('item-view/today-views')),
    reserved: site.allMarked('safedeal-item-card').some((block) => RESERVED.test(textOf(block) ?? '')),
    photos: photoAddresses(photoLinks(site), url),
  };
}

function shownPrice(site: Scope): Price {
  const figure = site.allMarked('item-view/item-price').find((element) => textOf(element) !== null);
  if (!figure) return NO_PRICE;
  const shown = priceInText(textOf(figure));
  if (shown.price === null || shown.priceUnit !== null) return shown;
  // The unit has an unmarked element of its own, right after the figure.
  const siblings = figure.parent?.children.filter(isTag) ?? [];
  const suffix = textOf(siblings[siblings.indexOf(figure) + 1]);
  return { ...shown, priceUnit: suffix !== null && /^(?:за|в) /.test(suffix) ? suffix : null };
}

function characteristicsIn(block: Element): [name: string, value: string][] {
  const rows = new Scope(block, ({ name }) => name !== 'li').elements.filter(({ name }) => name === 'li');
  return rows.flatMap((row) => {
    const text = textOf(row) ?? '';
    // A name may hold a bare colon, as in "Масштаб 1:43".
    const colon = text.includes(': ') ? text.indexOf(': ') : text.indexOf(':');
    const name = oneLine(text.slice(0, Math.max(colon, 0)));
    const value = oneLine(text.slice(colon + 1));
    return name !== null && value !== null ? [[name, value]] : [];
  });
}

/** Only the photo on show is there at full size. The others are previews. */
function photoLinks(site: Scope): (string | undefined)[] {
  const previews = site.allMarked('image-preview/item').filter(({ attribs }) => attribs['data-type'] !== 'video');
  const links = previews.map((preview) => new Scope(preview).find(({ name }) => name === 'img')?.attribs['src']);
  const shown = site.marked('image-frame/image-wrapper')?.attribs;
  return shown?.['data-url'] ? links.toSpliced(count(shown['data-image-id']) ?? 0, 1, shown['data-url']) : links;
}

function addressOf(site: Scope): string | null {
  const address = site.itemprop('address') ?? site.find(({ attribs }) => attribs['id'] === 'item-view-address');
  return address
    ? ([address, ...new Scope(address).elements]
        .filter((part) => !isWithin(part, isHeading))
        .map(phraseOf)
        .find(Boolean) ?? null)
    : null;
}
