/** One search result, from its elements. */
import type { PartFields } from '@zamer/domain';
import { type Element, isTag } from './tree.ts';
import { timeInText } from './dates.ts';
import { hasClass, isWithin, marker, paragraphsOf, phraseOf, Scope, textOf } from './dom.ts';
import { conditionIn, numberLine } from './part-fields.ts';
import { photoAddresses } from './photos.ts';
import { type Price, priceInText, priceOf } from './price.ts';
import type { RawSnippet } from './results.ts';
import { count, fullest, itemId, lines, oneLine, rating, reviewCount } from './text.ts';
import { sellerId, sitePath } from './urls.ts';

export const NUMBER_MARKERS = ['item-sp-params', 'item-oem-number'];

const PHOTO_MARKER = 'slider-image/image-';
const RESERVED = /^(?:товар )?(?:забронирован|зарезервирован)[оа]?$/i;
/** How much of the shortened description identifies the paragraph that continues it. */
const OPENING_LENGTH = 40;
/** A title is clipped to two lines and a name or a place to one. Only a description gets more. */
const DESCRIPTION_LINES = 3;

export function idOf(item: Element): string | null {
  return itemId(item.attribs['data-item-id']);
}

export function rawSnippetOf(item: Element, url: string | null, now: Date): RawSnippet {
  const snippet = new Scope(item);
  const link = snippet.marked('item-title') ?? snippet.itemprop('url');
  const path = sitePath(link?.attribs['href']);
  const profiles = snippet.elements.filter(({ name, attribs }) => name === 'a' && sellerId(attribs['href']) !== null);
  const publishedText = snippet.text('item-date');
  return {
    itemId: idOf(item) ?? itemId(/_(\d+)$/.exec(path ?? '')?.[1]),
    path,
    title: snippet.text('item-title') ?? textOf(snippet.itemprop('name')),
    ...shownPrice(snippet),
    description: descriptionOf(snippet, item),
    sellerName: profiles.map((profile) => textOf(firstParagraph(profile))).find(Boolean) ?? null,
    sellerId: sellerId(profiles[0]?.attribs['href']),
    sellerRating: rating(snippet.text('seller-rating/score') ?? snippet.text('seller-info/score')),
    sellerReviews: reviewCount(snippet.text('seller-info/summary') ?? snippet.text('seller-rating/summary')),
    location: placeOf(snippet),
    publishedText,
    publishedAt: timeInText(publishedText, now),
    ...partFields(snippet, url),
    promoted: snippet.elements.some((element) => element !== link && isPromotionLabel(element)),
  };
}

function shownPrice(snippet: Scope): Price {
  const isOldPrice = (element: Element) => /^(?:old-price|discount)-value$/.test(marker(element));
  const whole = textOf(snippet.marked('item-price') ?? snippet.itemprop('offers'), isOldPrice);
  const text = snippet.text('item-price-value') ?? whole;
  const shown = priceInText(text);
  // The unit may follow the figure's own element, and a set read as one piece would distort every statistic.
  const beside = /₽ ?((?:за|в) .*)$/.exec(whole ?? '')?.[1] ?? null;
  if (shown.price !== null) return { ...shown, priceUnit: shown.priceUnit ?? beside };
  if (text !== null && !/\d/.test(text)) return shown;
  return priceOf(snippet.itemprop('price')?.attribs['content'], null);
}

/** The microdata is shortened. The full text is in a paragraph with no marker, known by its opening words. */
function descriptionOf(snippet: Scope, item: Element): string | null {
  const short = lines(snippet.itemprop('description')?.attribs['content']);
  if (short === null) return paragraphsOf(snippet.find((element) => isDescription(element, item)));
  const opening = (oneLine(short) ?? '').replace(/(?:…|\.{3})$/, '').slice(0, OPENING_LENGTH);
  const continuations = snippet.elements.filter(
    (element) => element.name === 'p' && !marker(element) && opening !== '' && textOf(element)?.startsWith(opening),
  );
  return fullest(short, ...continuations.map(paragraphsOf));
}

/** Without microdata the paragraph is known by its clipping or its place, since it may say anything. */
function isDescription(element: Element, item: Element): boolean {
  if (element.name !== 'p' || textOf(element) === null) return false;
  const isOtherField = (outer: Element) =>
    marker(outer) !== '' || outer.name === 'a' || hasClass(outer, /geo-|delivery-/);
  for (let outer: Element | null = element; outer && outer !== item; outer = outer.parent) {
    if (isOtherField(outer)) return false;
  }
  const clippedTo = count(/max-lines-size: ?(\d+)/.exec(element.attribs['style'] ?? '')?.[1]);
  if (clippedTo !== null) return clippedTo >= DESCRIPTION_LINES;
  return isWithin(element, (outer) => hasClass(outer, /bottomBlock|description/));
}

function partFields(snippet: Scope, url: string | null): PartFields {
  const lineElements = NUMBER_MARKERS.flatMap((name) => snippet.marked(name) ?? []);
  const stated = lineElements.map((line) => numberLine(textOf(line)));
  const slides = snippet.elements.map(marker).filter((name) => name.startsWith(PHOTO_MARKER));
  return {
    partNumber: stated.find(({ partNumber }) => partNumber)?.partNumber ?? null,
    originality: stated.find(({ originality }) => originality)?.originality ?? null,
    manufacturer: makerOf(snippet, lineElements[0]),
    condition: conditionIn([
      ...snippet.elements.filter(isBadge).map((badge) => textOf(badge)),
      snippet.text('item-specific-params'),
    ]),
    reserved: snippet.elements.some((element) => RESERVED.test(phraseOf(element)) && isWithin(element, isSitesLabel)),
    photos: photoAddresses(
      slides.map((name) => name.slice(PHOTO_MARKER.length)),
      url,
    ),
  };
}

/** Before 2026 a badge had no marker. */
function isBadge(element: Element): boolean {
  return marker(element).startsWith('iva-item/') || hasClass(element, /SnippetBadge/);
}

function isSitesLabel(element: Element): boolean {
  return isBadge(element) || marker(element) === 'item-image' || hasClass(element, /galleryBadge/);
}

/** The maker has no marker. It is a bare `span` in the row above the number, or below the badges where there is none. */
function makerOf(snippet: Scope, numberElement: Element | undefined): string | null {
  const row = numberElement && rowAbove(numberElement);
  if (!row)
    return textOf(
      snippet.find((element) => element.name === 'span' && hasClass(element, /iva-item-text-/) && isMakersRow(element)),
    );
  const parts = [row, ...new Scope(row).elements];
  if (parts.some((part) => marker(part) !== '' || isBadge(part))) return null;
  return textOf(parts.find(({ name }) => name === 'span'));
}

function isMakersRow(element: Element): boolean {
  return !isWithin(
    element,
    (outer) => /^item-(?:line|location)$/.test(marker(outer)) || hasClass(outer, /bottomBlock|aside/),
  );
}

/** The element before this one, or before the nearest wrapper that holds nothing else above it. */
function rowAbove(element: Element): Element | undefined {
  for (let inner: Element | null = element; inner && marker(inner) !== 'item'; inner = inner.parent) {
    const siblings = inner.parent?.children.filter(isTag) ?? [];
    const before = siblings[siblings.indexOf(inner) - 1];
    if (before) return before;
  }
  return undefined;
}

function placeOf(snippet: Scope): string | null {
  const place = snippet.marked('item-location');
  return place ? textOf(firstParagraph(place) ?? place) : null;
}

function firstParagraph(parent: Element): Element | undefined {
  return new Scope(parent).find((element) => element.name === 'p' && !marker(element).startsWith('seller-'));
}

function isPromotionLabel(element: Element): boolean {
  return phraseOf(element) === 'Продвинуто' && !isWithin(element, (outer) => marker(outer) === 'item-title');
}
