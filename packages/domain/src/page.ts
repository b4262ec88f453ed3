import type { Card, Snippet } from './listing.ts';

/** A page's text, or its bytes in UTF-8 as they came. `String` gives the text of either. */
export type Html = string | Buffer;

/** A response, or a rendered DOM, as a plain value. */
export interface PageSource {
  html: Html;
  /** Null for a saved page whose status is not known. */
  status: number | null;
  /** The address after redirects; null for a saved page. */
  url: string | null;
}

/** What a search page says of its own query, which need not be the one that was sent. */
export interface StatedQuery {
  /** The words that the results are for, after any correction. '' on a category's page; null if the page does not say. */
  searchedFor: string | null;
  /** The page says that it corrected the query. */
  corrected: boolean;
}

export interface CatalogPage {
  kind: 'catalog';
  /** Main results only, in order. */
  listings: Snippet[];
  /** Ids in carousels and other-city blocks that are not also main results. */
  extraItemIds: string[];
  hasNextPage: boolean;
  /** The matches end on this page, whatever the pager says. */
  hasOtherCities: boolean;
  /** How many matches the site claims. */
  totalCount: number | null;
}

export type Page =
  | (CatalogPage & StatedQuery)
  | ({ kind: 'empty'; extraItemIds: string[] } & StatedQuery)
  | { kind: 'card'; card: Card }
  | { kind: 'removed' }
  /** The firewall's page names one address, but under HTTP 429 it asks everyone to slow down as well. */
  | { kind: 'blocked'; rateLimited?: true }
  | { kind: 'rate_limited' }
  /** A script check passes unaided in a browser; a captcha needs a person. */
  | { kind: 'challenge'; form: 'captcha' | 'script_check' }
  /** A redirect that arrived as a page. The target is as the site wrote it. */
  | { kind: 'redirect'; target: string }
  | { kind: 'soft_block' }
  | { kind: 'server_error' }
  | { kind: 'unknown'; hint: string };
