import type { Card, Page, PageSource } from '@zamer/domain';
import { cardInDom } from './card-dom.ts';
import { cardInState } from './card-state.ts';
import { resultsInDom } from './catalog-dom.ts';
import { resultsInState } from './catalog-state.ts';
import { type Dom, parseDom } from './dom.ts';
import { Markup, phrase } from './markup.ts';
import {
  CLOSED_MARKERS,
  firewallPage,
  isCardLayout,
  isSellerProfile,
  isSoftBlock,
  saysRemoved,
  titleOf,
} from './notices.ts';
import { fillGaps, hasGaps, judgeResults, mergeResults, type Results } from './results.ts';
import { NUMBER_MARKERS } from './snippet-dom.ts';
import { at, EmbeddedState } from './state.ts';
import { oneLine } from './text.ts';
import { sitePath } from './urls.ts';

/** The largest real page has 4 million characters. */
const MAX_PAGE_LENGTH = 32_000_000;
const MAX_HINT_LENGTH = 200;
const SCRIPT_CHECK_STATUS = 439;
const REMOVED_PATH = /^\/(?:not-found|auto-journal)(?![a-z\d])/;
const COUNTS_MATCHES = /"page-title\/count"[^<>]{0,500}>\s*[1-9]/;
const NUMBER_MARKER = phrase(`"(?:${NUMBER_MARKERS.join('|')})"`);
const CLOSED_MARKER = phrase(CLOSED_MARKERS.join('|'));
const SUBSTITUTES_HEADING = phrase('Похожие объявления рядом');
const CORRECTION_NOTICE = phrase('Запрос исправлен');
const RESERVATION_NOTICE = phrase('Товар за(?:резерв|брон)ирован');

/** Says what a page is and what it holds. Never throws: whatever cannot be read is `unknown`. */
export function readPage(source: PageSource, now: Date): Page {
  try {
    if (source.html.length > MAX_PAGE_LENGTH) return unknown(`longer than ${MAX_PAGE_LENGTH} characters`);
    return readRefusal(source) ?? readBody(source, now);
  } catch (error) {
    return unknown(`unreadable: ${String(error)}`);
  }
}

/** What the status or the final address settles. Only the firewall's own pages can say more. */
function readRefusal({ html, status, url }: PageSource): Page | null {
  const failed = status !== null && status >= 400;
  if (!failed && !REMOVED_PATH.test(sitePath(url) ?? '')) return null;

  const firewall = firewallPage(parseDom(new Markup(html)).site);
  if (firewall?.kind === 'challenge') return firewall;
  if (status === SCRIPT_CHECK_STATUS) return { kind: 'challenge', form: 'script_check' };
  if (status === 429) return firewall ? { kind: 'blocked', rateLimited: true } : { kind: 'rate_limited' };
  if (status !== null && status >= 500) return { kind: 'server_error' };
  if (status === 403 || firewall) return { kind: 'blocked' };
  return !failed || status === 404 || status === 410 ? { kind: 'removed' } : unknown(`HTTP status ${status}`);
}

function readBody(source: PageSource, now: Date): Page {
  const { url } = source;
  const markup = new Markup(source.html);
  const state = new EmbeddedState(markup);
  const card = cardInState(state, url, now);
  if (card === 'closed') return { kind: 'removed' };
  if (card) return completeCard(card, markup, url, now);

  const results = resultsInState(state, url, now);
  const stated = results && stateSuffices(results, markup) ? judgeResults(results) : null;
  if (stated) return unlessRedirected(stated, state);

  const dom = parseDom(markup);
  const page = readContent(dom, results, source, now) ?? readNotice(dom, state) ?? unknown(whyUnknown(dom));
  return unlessRedirected(page, state);
}

function stateSuffices(results: Results, markup: Markup): boolean {
  // Searching the text only decides whether to build the DOM. There, a seller's words cannot pass for the site's.
  if (results.totalCount === 0 && markup.has(COUNTS_MATCHES)) return false;
  if (markup.has(CORRECTION_NOTICE)) return false;
  const lacksNumbers = results.main.length > 0 && results.main.every(({ partNumber }) => partNumber === null);
  if (lacksNumbers && markup.has(NUMBER_MARKER)) return false;
  return !hasGaps(results) && (results.divider === 'substitutes' || !markup.has(SUBSTITUTES_HEADING));
}

/** A redirect stub has no results either, and must not be taken for an empty search. */
function unlessRedirected(page: Page, state: EmbeddedState): Page {
  if (page.kind !== 'empty' && page.kind !== 'unknown' && page.kind !== 'soft_block') return page;
  const stub = state.holderOf('redirected', (redirected) => redirected === true, ['url']);
  const target = oneLine(at(stub, 'url'));
  if (target === null) return page;
  return REMOVED_PATH.test(sitePath(target) ?? '') ? { kind: 'removed' } : { kind: 'redirect', target };
}

function completeCard(card: Card, markup: Markup, url: string | null, now: Date): Page {
  const essentials = [card.title, card.price, card.description, card.viewsTotal];
  const suffices = !essentials.includes(null) && Object.keys(card.characteristics).length > 0;
  const mayDiffer = markup.has(CLOSED_MARKER) || markup.has(RESERVATION_NOTICE);
  if (suffices && !mayDiffer) return { kind: 'card', card };

  const { site, truncated } = parseDom(markup);
  if (CLOSED_MARKERS.some((name) => site.marked(name))) return { kind: 'removed' };
  const drawn = truncated ? null : cardInDom(site, url, now);
  if (drawn?.itemId !== card.itemId) return { kind: 'card', card };
  const characteristics = { ...drawn.characteristics, ...card.characteristics };
  return { kind: 'card', card: { ...fillGaps(card, drawn), characteristics } };
}

function readContent({ site, truncated }: Dom, stated: Results | null, { url }: PageSource, now: Date): Page | null {
  if (truncated) return stated && judgeResults(stated);
  if (isSellerProfile(site)) return null;
  if (isCardLayout(site)) {
    const card = saysRemoved(site) ? null : cardInDom(site, url, now);
    return card && { kind: 'card', card };
  }
  const drawn = resultsInDom(site, url, now);
  const page = judgeResults(stated ? mergeResults(stated, drawn) : drawn);
  // A notice may use the words "nothing found" too.
  return page?.kind === 'empty' && saysRemoved(site) ? null : page;
}

function readNotice({ site, truncated }: Dom, state: EmbeddedState): Page | null {
  const firewall = firewallPage(site);
  if (firewall) return firewall;
  if (isSoftBlock(site)) return { kind: 'soft_block' };

  const isGone = state.holderOf('staticContext', (context) => [404, 410].includes(Number(at(context, 'statusCode'))));
  return isGone || (!truncated && !isSellerProfile(site) && saysRemoved(site)) ? { kind: 'removed' } : null;
}

function whyUnknown({ site, truncated }: Dom): string {
  if (truncated) return 'the page is cut short';
  if (site.elements.length === 0) return 'no HTML';
  if (isSellerProfile(site)) return "a seller's profile";
  if (isCardLayout(site)) return 'a card with no readable id';
  if (site.marked('catalog-serp')) return 'a results block with no readable listings';
  if (site.marked('page-title/count')) return 'a counter but no results block, as on a category hub';
  return `no known sign; the title is "${titleOf(site) ?? ''}"`;
}

function unknown(hint: string): Page {
  return { kind: 'unknown', hint: oneLine(hint.slice(0, MAX_HINT_LENGTH)) ?? '' };
}
