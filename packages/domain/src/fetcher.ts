import type { Html, Page, PageSource } from './page.ts';
import type { ProxyAddress } from './proxy.ts';

export interface Cookie {
  name: string;
  value: string;
  domain: string;
  path: string;
  /** Epoch seconds, or -1 for a session cookie. */
  expires: number;
  httpOnly: boolean;
  secure: boolean;
  sameSite: 'Strict' | 'Lax' | 'None';
  /** Of a partitioned cookie, in Playwright's terms. Without both, it would come back as a second cookie of the same name. */
  partitionKey?: string;
  _crHasCrossSiteAncestor?: boolean;
}

/** A way out to the site: a proxy, or the direct connection. */
export interface Exit {
  id: string;
  proxy: ProxyAddress | null;
  /** As last saved by any worker. Null until the exit's first visit. */
  cookies: Cookie[] | null;
}

export type NetworkFault =
  /** The proxy answered 407, or SOCKS5 refused the password. */
  | 'proxy_auth'
  /** The proxy itself could not be reached. */
  | 'proxy_refused'
  /** The proxy answered, but opened no tunnel to the site. */
  | 'tunnel_failed'
  /** Reset, empty reply or a body cut short. */
  | 'reset'
  | 'timeout'
  /** DNS, refused or TLS errors on the direct connection. */
  | 'site_unreachable'
  /** The address itself cannot be loaded: a redirect loop or one to another host, a download, a body past the limit. */
  | 'bad_response'
  /** Our own browser died or hung; nobody else is to blame. */
  | 'browser_failed'
  | 'cancelled';

export interface FetchRequest {
  url: string;
  exit: Exit;
  /** The parser, passed in so that the fetcher can render what a bare body does not explain. */
  read: (source: PageSource) => Page;
  /** Asked before each request after the first: a redirect, or a check's reload. A refusal cancels the fetch. */
  mayGoOn?: () => Promise<boolean>;
  signal: AbortSignal;
  /** Waits until the pace lets one of the site's own checks load the address again. False cancels the fetch. */
  mayReload?: (signal: AbortSignal) => Promise<boolean>;
}

export interface Answer {
  kind: 'answer';
  page: Page;
  status: number;
  /** After redirects. */
  url: string;
  /** The text that `page` was read from. */
  html: Html;
  /** The raw Retry-After header. */
  retryAfter: string | null;
  /** The exit's cookies when they should be saved: on its first visit, and whenever they changed. */
  cookies: Cookie[] | null;
}

export interface Fault {
  kind: 'fault';
  fault: NetworkFault;
  /** For the operator. Holds no secret. */
  detail: string;
}

export type FetchResult = Answer | Fault;

export interface Fetcher {
  /** Settles within the page timeout and a short grace, not counting `mayReload`, whatever the page or the browser does. Never rejects. */
  fetch(request: FetchRequest): Promise<FetchResult>;
  /** Exits with an open context here, which are the cheapest to use again. */
  openExitIds(): string[];
  close(): Promise<void>;
}

export type ProbeResult = { kind: 'open'; latencyMs: number } | Fault;

/** Opens a tunnel to the site, or a plain connection when there is no proxy, and sends nothing. Never rejects. */
export type Probe = (proxy: ProxyAddress | null, signal: AbortSignal) => Promise<ProbeResult>;
