import type { ProxyAddress } from '@zamer/domain';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';

import { CookieJar } from './cookies.ts';
import { FaultError, networkFault } from './faults.ts';
import type { Reach } from './reach.ts';
import { isRelayStatus, LOGIN_HOST, type Relay, startRelay } from './relay.ts';
import { Tab } from './tab.ts';
import { ignore, unlessLate } from './waiting.ts';

const CLOSE_MS = 3000;

/** One exit inside one browser: its context, its cookies and the relay to its proxy. */
export class Session {
  readonly context: BrowserContext;
  readonly cookies: CookieJar;
  readonly #relay: Relay | null;
  readonly #idleTabs: Tab[] = [];
  readonly #visited = new Set<string>();

  static async open(browser: Browser, proxy: ProxyAddress | null, reach: Reach, options: BrowserContextOptions = {}) {
    const relay = proxy || reach.vet ? await startRelay(proxy, reach) : null;
    try {
      const context = await browser.newContext({
        locale: 'ru-RU',
        timezoneId: 'Europe/Moscow',
        acceptDownloads: false,
        // A service worker would answer and make requests where no tab sees them.
        serviceWorkers: 'block',
        ...(relay && { proxy: { server: relay.address, bypass: '<-loopback>' } }),
        ...options,
      });
      return new Session(context, relay);
    } catch (error) {
      await relay?.close();
      throw error;
    }
  }

  private constructor(context: BrowserContext, relay: Relay | null) {
    this.context = context;
    this.cookies = new CookieJar(context);
    this.#relay = relay;
  }

  async takeTab(): Promise<Tab> {
    for (let tab; (tab = this.#idleTabs.pop());) if (tab.isBlank) return tab;
    return Tab.open(this.context, this.#relay?.login);
  }

  /** A page for a person. Only a tab can give the relay its password, which the context then remembers. */
  async newPage(): Promise<Page> {
    const page = await this.context.newPage();
    if (this.#relay) {
      const tab = await this.takeTab();
      await tab.drop(await tab.navigate(`http://${LOGIN_HOST}/`, false));
      await tab.close();
    }
    return page;
  }

  /** A tab that drew a page is closed, which silences its timers and gives its memory back. */
  async returnTab(tab: Tab): Promise<void> {
    if (tab.isBlank) this.#idleTabs.push(tab);
    else await unlessLate(CLOSE_MS, tab.close());
  }

  /** Notes the address, and tells whether the HTTP cache may hold an earlier answer to it. */
  revisits(url: string): boolean {
    return this.#visited.size === this.#visited.add(url).size;
  }

  /** Explains Chromium's error code for a navigation that began at `started`. */
  explain(code: string, started: number): FaultError {
    const fault = networkFault(code, this.#relay !== null);
    const cause = code.includes('TUNNEL') ? this.#relay?.faultSince(started) : null;
    return cause ?? new FaultError(fault, `The page did not load: ${code}`);
  }

  /** Over plain http the relay's errors arrive as responses. Throws the fault behind such a one. */
  assertFromSite({ url, status }: { url: string; status: number }, started: number): void {
    if (!this.#relay || !url.startsWith('http:') || !isRelayStatus(status)) return;
    throw this.#relay.faultSince(started) ?? new FaultError('reset', 'The connection closed without an answer');
  }

  async close(): Promise<void> {
    await Promise.all([unlessLate(CLOSE_MS, this.context.close().catch(ignore)), this.#relay?.close()]);
  }
}
