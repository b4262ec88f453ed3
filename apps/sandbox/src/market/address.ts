import { numberKey } from './wording.ts';

/** What an address asks for. */
export type Route =
  | { kind: 'search'; url: URL; articulum: string; page: number }
  | { kind: 'card'; url: URL; itemId: string; short: boolean; number: string | undefined }
  | { kind: 'home' | 'other'; url: URL };

export function routeOf(pathAndQuery: string): Route {
  const url = new URL(pathAndQuery.replace(/^\/+/, '/'), 'http://127.0.0.1');
  const shortId = /^\/(?:items\/)?(\d+)$/.exec(url.pathname)?.[1];
  if (shortId) return { kind: 'card', url, itemId: shortId, short: true, number: undefined };

  const [, number, itemId] = /^\/[^/]+\/[^/]+\/[^/]*?([a-z\d]*)_(\d+)$/.exec(url.pathname) ?? [];
  if (itemId) return { kind: 'card', url, itemId, short: false, number: number ? numberKey(number) : undefined };

  const articulum = url.searchParams.get('q');
  if (articulum === null) return { kind: url.pathname === '/' ? 'home' : 'other', url };
  const page = Number(url.searchParams.get('p'));
  return { kind: 'search', url, articulum, page: Number.isInteger(page) && page > 1 ? page : 1 };
}

/** The same path and query with one parameter changed. */
export function withParameter(url: URL, name: string, value: string | number): string {
  const parameters = new URLSearchParams(url.search);
  parameters.set(name, String(value));
  return `${url.pathname}?${parameters.toString()}`;
}
