import { NO_PART_FIELDS } from '@zamer/domain';
import type { Element } from 'domhandler';
import { timeInText } from './dates.ts';
import { isHeading, isWithin, marker, paragraphsOf, phraseOf, Scope, showsOffer, textOf } from './dom.ts';
import { type Price, priceInText, priceOf } from './price.ts';
import { dividerNamed, type Draft, type Results } from './results.ts';
import { count, fullest, itemId, lines, oneLine, rating, reviewCount } from './text.ts';
import { pageNumber, sellerId, sitePath } from './urls.ts';

const WIDGET = /carousel|recommendations/i;
const DIVIDER = /^(?:[\d ]+|похожие )объявлени[а-я ]{1,30}в других городах/i;
const NOTHING_FOUND = /^(?:по (?:вашему )?запросу.{0,200})?ничего не найдено/i;
/** How much of the shortened description identifies the paragraph that continues it. */
const OPENING_LENGTH = 40;

export function resultsInDom(site: Scope, url: string | null, now: Date): Results {
  const heading = site.find(isDivider);
  const end = heading ? site.elements.indexOf(heading) : site.elements.length;
  const candidates = site.elements.slice(0, end).filter((element) => isListing(element) && !isInWidget(element));
  const main = new Set(candidates.filter((item) => isWithin(item, isResultsBlock)));
  // Listings outside any known block may be the matches under a new marker, so nothing can be said to be missing.
  const hasStrays = main.size === 0 && (candidates.length > 0 || showsOffer(site));
  const totalCount = count(site.text('page-title/count'));
  const current = pageNumber(url) ?? count(textOf(site.find(isCurrentPageButton)));

  return {
    main: [...main].map((item) => draftOf(item, now)),
    extraItemIds: site.elements.flatMap((item) => (isListing(item) && !main.has(item) && idOf(item)) || []),
    divider: heading && !hasStrays ? dividerNamed(textOf(heading)) : null,
    hasNextPage: linksToNextPage(site, current ?? 1),
    pageNumber: current,
    totalCount,
    saysNothingFound:
      main.size === 0 && !showsOffer(site) && site.elements.some((element) => saysNothingFound(element, totalCount)),
  };
}

function isListing(element: Element): boolean {
  return marker(element) === 'item';
}

function isResultsBlock(element: Element): boolean {
  return marker(element) === 'catalog-serp';
}

function isInWidget(element: Element): boolean {
  // A slide's class is a second sign, since a carousel under a new marker would pass for results.
  const isSlide = (outer: Element) => /carouselItem/.test(outer.attribs['class'] ?? '');
  return isWithin(element, (outer) => WIDGET.test(marker(outer)) || isSlide(outer));
}

/** A pager whose markers have all changed is known by its links, or every search would end at its first page. */
function linksToNextPage(site: Scope, current: number): boolean {
  const links = site.elements.filter(({ name, attribs }) => name === 'a' && attribs['href']);
  return site.elements.some((element) => marker(element).startsWith('pagination-button'))
    ? links.some((link) => marker(link) === 'pagination-button/nextPage')
    : links.some((link) => pageNumber(link.attribs['href'] ?? null) === current + 1);
}

function isCurrentPageButton(element: Element): boolean {
  return marker(element).startsWith('pagination-button/') && element.attribs['aria-current'] === 'page';
}

/** Rules out controls, and the text of listings whose own marker is no longer recognised. */
function isPageText(element: Element): boolean {
  const isForeign = ({ name, attribs }: Element) =>
    /^(?:a|button|label|select|title)$/.test(name) ||
    'data-item-id' in attribs ||
    /^(?:name|description)$/.test(attribs['itemprop'] ?? '');
  return !isWithin(element, isForeign) && !isInWidget(element);
}

function isDivider(element: Element): boolean {
  return (element.attribs['class']?.includes('extraTitle') || DIVIDER.test(phraseOf(element))) && isPageText(element);
}

function saysNothingFound(element: Element, totalCount: number | null): boolean {
  if (!NOTHING_FOUND.test(phraseOf(element)) || !isPageText(element)) return false;
  // A filter's drop-down uses the same words, so only a heading outweighs a count of matches.
  return !totalCount || (isWithin(element, isHeading) && !isWithin(element, isResultsBlock));
}

function idOf(item: Element): string | null {
  return itemId(item.attribs['data-item-id']);
}

function draftOf(item: Element, now: Date): Draft {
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
    description: descriptionOf(snippet),
    sellerName: profiles.map((profile) => textOf(firstParagraph(profile))).find(Boolean) ?? null,
    sellerId: sellerId(profiles[0]?.attribs['href']),
    sellerRating: rating(snippet.text('seller-rating/score') ?? snippet.text('seller-info/score')),
    sellerReviews: reviewCount(snippet.text('seller-info/summary') ?? snippet.text('seller-rating/summary')),
    location: placeOf(snippet),
    publishedText,
    publishedAt: timeInText(publishedText, now),
    ...NO_PART_FIELDS,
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
function descriptionOf(snippet: Scope): string | null {
  const short = lines(snippet.itemprop('description')?.attribs['content']);
  if (short === null) return null;
  const opening = (oneLine(short) ?? '').replace(/(?:…|\.{3})$/, '').slice(0, OPENING_LENGTH);
  const continuations = snippet.elements.filter(
    (element) => element.name === 'p' && !marker(element) && opening !== '' && textOf(element)?.startsWith(opening),
  );
  return fullest(short, ...continuations.map(paragraphsOf));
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
