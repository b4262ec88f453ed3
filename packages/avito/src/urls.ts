import { oneLine } from './text.ts';

const SITE_ORIGIN = 'https://www.avito.ru';
const SITE_HOSTS = new Set(['www.avito.ru', 'avito.ru']);
const PLAIN_ADDRESS = /^https?:\/\/[\w.-]+\/[\w./?&=%~-]*$/;
const SORT_BY_DATE = '104';

export interface Search {
  baseUrl: string;
  /** A region and category. It may carry a query of its own. */
  path: string;
  sort: 'default' | 'date';
  query: string;
  /** Counted from 1. */
  page: number;
}

export function searchUrl({ baseUrl, path, sort, query, page }: Search): string {
  const url = rebase(resolve(path), baseUrl);
  url.searchParams.set('q', query);
  if (sort === 'date') url.searchParams.set('s', SORT_BY_DATE);
  setPage(url, page);
  return url.href;
}

/** Always on `baseUrl`'s host: the path comes from a page, and could name any other. */
export function cardUrl(baseUrl: string, { itemId, path }: { itemId: string; path: string | null }): string {
  return rebase(resolve(sitePath(path) ?? `/${encodeURIComponent(itemId)}`), baseUrl).href;
}

/** Where a redirect stub leads, on `from`'s origin, or null if it leads off the site. */
export function redirectUrl(from: string, target: string): string | null {
  const origin = resolve(from);
  const wanted = origin && resolve(target, origin.href);
  if (!origin || !wanted || (wanted.host !== origin.host && !SITE_HOSTS.has(wanted.host))) return null;
  const url = rebase(wanted, origin.href);
  // A stub may name the search's first page, which would then be saved as page N.
  if (origin.searchParams.has('q') || origin.searchParams.has('p')) setPage(url, pageNumber(from) ?? 1);
  return url.href;
}

/** A link's path, without its per-view parameters. */
export function sitePath(link: unknown): string | null {
  const path = resolve(link)?.pathname;
  return path === undefined || path === '/' ? null : path;
}

export function pageNumber(link: string | null): number | null {
  const page = Number(resolve(link)?.searchParams.get('p'));
  return Number.isSafeInteger(page) && page >= 1 ? page : null;
}

/** The slug or hash in a link to a seller's profile. */
export function sellerId(link: unknown): string | null {
  return /^\/(?:brands|user)\/([^/]+)/.exec(sitePath(link) ?? '')?.[1] ?? null;
}

export function profileUrl(link: unknown, pageUrl: string | null): string | null {
  if (sellerId(link) === null) return null;
  return rebase(resolve(sitePath(link)), resolve(pageUrl)?.href ?? SITE_ORIGIN).href;
}

/** A whole address, on any host. */
export function webAddress(link: unknown, pageUrl: string | null): string | null {
  // A search has hundreds of photos, and nearly all addresses need no parsing.
  if (typeof link === 'string' && PLAIN_ADDRESS.test(link)) return link;
  return resolve(link, resolve(pageUrl)?.href)?.href ?? null;
}

function resolve(link: unknown, base = SITE_ORIGIN): URL | null {
  const text = oneLine(link);
  if (text === null) return null;
  try {
    const url = new URL(text, base);
    return url.protocol === 'https:' || url.protocol === 'http:' ? url : null;
  } catch {
    return null;
  }
}

function rebase(link: URL | null, base: string): URL {
  const url = new URL('/', base);
  // Assigned, because resolving a path that starts with "//" would change the host.
  url.pathname = link?.pathname ?? '/';
  url.search = link?.search ?? '';
  return url;
}

function setPage(url: URL, page: number): void {
  if (page > 1) url.searchParams.set('p', String(page));
  else if (url.searchParams.has('p')) url.searchParams.delete('p');
}
