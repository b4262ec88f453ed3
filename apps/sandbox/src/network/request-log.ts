import type { IncomingMessage } from 'node:http';
import type { Route } from '../market/address.ts';
import type { Misbehaviour } from './faults.ts';

export interface PageRequest {
  /** Path and query. */
  url: string;
  kind: Route['kind'];
  /** The query as it was sent. */
  articulum: string | null;
  page: number | null;
  itemId: string | null;
  /** Null until an answer starts, and for good after a hang or a reset. */
  status: number | null;
  /** Of arrival, in epoch milliseconds. */
  time: number;
  /** The name of the proxy that it came through. */
  proxy: string | null;
  cookies: Record<string, string>;
  fault: Misbehaviour['kind'] | null;
}

export function describeRequest(message: IncomingMessage, route: Route, proxy: string | null): PageRequest {
  const cookies = [...(message.headers.cookie ?? '').matchAll(/([^=;\s]+)=([^;]*)/g)];
  return {
    url: route.url.pathname + route.url.search,
    kind: route.kind,
    articulum: route.kind === 'search' ? route.articulum : null,
    page: route.kind === 'search' ? route.page : null,
    itemId: route.kind === 'card' ? route.itemId : null,
    status: null,
    time: Date.now(),
    proxy,
    cookies: Object.fromEntries(cookies.map(([, name = '', value = '']) => [name, value])),
    fault: null,
  };
}

export class RequestLog {
  readonly requests: PageRequest[] = [];
  readonly counts = { search: 0, card: 0, home: 0, other: 0, asset: 0 };
  readonly #limit: number;

  constructor(limit: number) {
    this.#limit = limit;
  }

  record(request: PageRequest): void {
    this.counts[request.kind]++;
    // The older half goes at once, so that a long run does not shift the whole log for every request.
    if (this.requests.push(request) > this.#limit) this.requests.splice(0, Math.ceil(this.requests.length / 2));
  }
}
