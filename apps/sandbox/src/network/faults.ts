import { withParameter, type Route } from '../market/address.ts';
import type { Listing } from '../market/nature.ts';
import type { Site } from '../market/site.ts';
import { html, type Reply } from '../pages/document.ts';
import { dragChallengePage } from '../pages/drag-challenge.ts';
import * as notices from '../pages/notices.ts';
import type { ProxyBehaviour } from './proxy.ts';
import type { PageRequest } from './request-log.ts';

export type Misbehaviour =
  // Status 200 with: no body; a search's frame alone; "Подождите, идет загрузка"; state that points elsewhere; another listing.
  | { kind: 'blank' | 'noResultsBlock' | 'softBlock' | 'redirectStub' | 'wrongCard' }
  // A script that never ends; a page that is empty until its script runs; no answer; one that never ends; a dropped connection.
  | { kind: 'endlessScript' | 'scriptRendered' | 'hang' | 'endlessBody' | 'reset' }
  | { kind: 'status'; status: number }
  | { kind: 'rateLimit'; /** Seconds, or a date. */ retryAfter?: number | Date }
  | { kind: 'block'; status?: number }
  // The captcha form. Passing it sets a cookie, which exempts later requests.
  | { kind: 'challenge'; status?: number; /** Asks for a drag, and for `word` if given. */ drag?: { word?: string } }
  | { kind: 'redirectedSearch'; query?: string; path?: string }
  // Another query's results, at the same address.
  | { kind: 'correctedSearch'; query: string }
  // Status 439, with a script that sets a cookie and reloads.
  | { kind: 'scriptCheck'; passes?: boolean }
  // "Подождите, идет загрузка" under a 302 with no Location, until its script, icon, post and pixel have each earned a cookie.
  | { kind: 'loadingCheck' }
  // Counts more results than it serves, and repeats some on the next page. Stock the number with enough listings.
  | { kind: 'shortfall'; claims?: number; serves?: number };

export type Fault = Misbehaviour & {
  when?: (request: PageRequest) => boolean;
  /** Stops after striking so many times. */
  times?: number;
  /** Strikes only each n-th matching request. */
  every?: number;
};

/** A page, or something done to the connection in its place. */
export type Outcome = Reply | 'hang' | 'endlessBody' | 'reset';

/** Marks the target of a redirect, which must not be redirected again. */
const REDIRECTED = 'localPriority';

/** What the site answers to every page that comes through a proxy with this behaviour. */
export const BAD_EXITS: Partial<Record<ProxyBehaviour, Misbehaviour>> = {
  blocked: { kind: 'block' },
  blocked429: { kind: 'block', status: 429 },
  softBlocked: { kind: 'softBlock' },
  gets502: { kind: 'status', status: 502 },
};

export class Faults {
  readonly #active = new Set<{ fault: Fault; matched: number; struck: number }>();

  add(fault: Fault): () => void {
    const entry = { fault, matched: 0, struck: 0 };
    this.#active.add(entry);
    return () => void this.#active.delete(entry);
  }

  clear(): void {
    this.#active.clear();
  }

  /** The oldest fault that strikes this request. */
  strike(request: PageRequest, route: Route): Misbehaviour | undefined {
    for (const entry of this.#active) {
      const { when, times = Infinity, every = 1 } = entry.fault;
      if (entry.struck >= times || !canStrike(entry.fault, request, route) || (when && !when(request))) continue;
      if (++entry.matched % every !== 0) continue;
      entry.struck++;
      return entry.fault;
    }
    return undefined;
  }
}

function canStrike(fault: Misbehaviour, { cookies }: PageRequest, route: Route): boolean {
  switch (fault.kind) {
    case 'noResultsBlock':
    case 'shortfall':
    case 'correctedSearch':
      return route.kind === 'search';
    case 'redirectedSearch':
      return route.kind === 'search' && !route.url.searchParams.has(REDIRECTED);
    case 'wrongCard':
      return route.kind === 'card';
    case 'redirectStub':
      return !route.url.searchParams.has(REDIRECTED);
    case 'challenge':
      return !(notices.CHALLENGE_COOKIE in cookies);
    case 'scriptCheck':
      return fault.passes === false || !(notices.SCRIPT_CHECK_COOKIE in cookies);
    case 'loadingCheck':
      return Object.values(notices.LOADING_STEPS).some((name) => !(name in cookies));
    default:
      return true;
  }
}

export function outcomeOf(fault: Misbehaviour, route: Route, site: Site, stranger: () => Listing): Outcome {
  switch (fault.kind) {
    case 'blank':
      return html([]);
    case 'noResultsBlock':
      return html(notices.pageWithoutResults());
    case 'status':
      return html(notices.errorPage(fault.status), fault.status);
    case 'rateLimit': {
      const wait = fault.retryAfter instanceof Date ? fault.retryAfter.toUTCString() : fault.retryAfter?.toString();
      return html(notices.errorPage(429), 429, wait === undefined ? {} : { 'retry-after': wait });
    }
    case 'block':
      return html(notices.blockPage(), fault.status ?? 403);
    case 'challenge': {
      const returnTo = route.url.pathname + route.url.search;
      const page = fault.drag ? dragChallengePage(returnTo, fault.drag.word) : notices.challengePage(returnTo);
      return html(page, fault.status ?? 429);
    }
    case 'scriptCheck':
      return html(notices.scriptCheckPage(fault.passes ?? true), 439);
    case 'loadingCheck':
      return html(notices.loadingCheckPage(), 302);
    case 'softBlock':
      return html(notices.softBlockPage());
    case 'redirectStub':
      return html(notices.redirectStub(withParameter(route.url, REDIRECTED, 0)));
    case 'redirectedSearch': {
      const target = new URL(route.url);
      if (fault.path !== undefined) target.pathname = fault.path;
      if (fault.query !== undefined) target.searchParams.set('q', fault.query);
      return html([], 302, { location: withParameter(target, REDIRECTED, 0) });
    }
    case 'correctedSearch':
      return site.reply(route.kind === 'search' ? { ...route, articulum: fault.query } : route);
    case 'wrongCard':
      return site.card(stranger());
    case 'endlessScript':
      return html(notices.endlessScriptPage());
    case 'scriptRendered': {
      const reply = site.reply(route);
      return reply.status === 200 ? html(notices.scriptRendered(reply.body)) : reply;
    }
    case 'shortfall': {
      const { claims = 130, serves = 100 } = fault;
      return route.kind === 'search' ? site.search(route, { claims, serves }) : site.reply(route);
    }
    case 'hang':
    case 'endlessBody':
    case 'reset':
      return fault.kind;
  }
}
