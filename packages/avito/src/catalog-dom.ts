import type { StatedQuery } from '@zamer/domain';
import type { Element } from './tree.ts';
import { hasClass, isHeading, isWithin, marker, phraseOf, type Scope, showsOffer, textOf } from './dom.ts';
import { dividerNamed, type Results } from './results.ts';
import { rawSnippetOf, idOf } from './snippet-dom.ts';
import { count, oneLine } from './text.ts';
import { pageNumber } from './urls.ts';

const WIDGET = /carousel|recommendations/i;
const DIVIDER = /^(?:[\d ]+|похожие )объявлени[а-я ]{1,30}в других городах/i;
const NOTHING_FOUND = /^(?:по (?:вашему )?запросу.{0,200})?ничего не найдено/i;
const CORRECTION = /^запрос исправлен(?: на «(.*)»)?/i;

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
    main: [...main].map((item) => rawSnippetOf(item, url, now)),
    extraItemIds: site.elements.flatMap((item) => (isListing(item) && !main.has(item) && idOf(item)) || []),
    divider: heading && !hasStrays ? dividerNamed(textOf(heading)) : null,
    hasNextPage: linksToNextPage(site, current ?? 1),
    pageNumber: current,
    totalCount,
    saysNothingFound:
      main.size === 0 && !showsOffer(site) && site.elements.some((element) => saysNothingFound(element, totalCount)),
    ...statedQuery(site),
  };
}

function statedQuery(site: Scope): StatedQuery {
  const notice = site.find((element) => CORRECTION.test(phraseOf(element)) && isPageText(element));
  const correction = oneLine(CORRECTION.exec(textOf(notice) ?? '')?.[1]);
  const typed = site.marked('search-form/suggest/input')?.attribs['value'];
  const heading = site.text('page-title/text');
  // The heading changes the query's case, and the box could be left for a script to fill, so each backs the other.
  const isCategory = typed !== undefined && heading !== null;
  const shown = oneLine(typed) ?? oneLine(/«(.*)»/.exec(heading ?? '')?.[1]) ?? (isCategory ? '' : null);
  return { searchedFor: correction ?? shown, corrected: notice !== undefined };
}

function isListing(element: Element): boolean {
  return marker(element) === 'item';
}

function isResultsBlock(element: Element): boolean {
  return marker(element) === 'catalog-serp';
}

function isInWidget(element: Element): boolean {
  // A slide's class is a second sign, since a carousel under a new marker would pass for results.
  return isWithin(element, (outer) => WIDGET.test(marker(outer)) || hasClass(outer, /carouselItem/));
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
  return (hasClass(element, /extraTitle/) || DIVIDER.test(phraseOf(element))) && isPageText(element);
}

function saysNothingFound(element: Element, totalCount: number | null): boolean {
  if (!NOTHING_FOUND.test(phraseOf(element)) || !isPageText(element)) return false;
  // A filter's drop-down uses the same words, so only a heading outweighs a count of matches.
  return !totalCount || (isWithin(element, isHeading) && !isWithin(element, isResultsBlock));
}
