import type { Cookie } from '@zamer/domain';
import type { BrowserContext } from 'playwright-core';

import { ignore } from './waiting.ts';

const DAY_SECONDS = 86_400;
const REMEMBERED_STATES = 16;

/** Expiry counts by the day: a cookie that every page renews is not worth a write for every page. */
function fingerprint(cookies: Cookie[]): string {
  return cookies
    .map(({ domain, path, partitionKey, name, value, expires }) =>
      [domain, path, partitionKey, name, value, Math.floor(expires / DAY_SECONDS)].join('\t'),
    )
    .sort()
    .join('\n');
}

/** Keeps one context's cookies in step with those saved for its exit, which other processes also use. */
export class CookieJar {
  readonly #context: BrowserContext;
  /** What was last loaded and what was reported since. A lease taken before our last save brings one of these back. */
  #known: string[] = [];
  #loading: Promise<void> = Promise.resolve();

  constructor(context: BrowserContext) {
    this.#context = context;
  }

  /** Takes over the saved cookies if they are news to this context. */
  load(saved: Cookie[] | null): Promise<void> {
    if (saved && !this.#known.includes(fingerprint(saved))) {
      this.#known = [fingerprint(saved)];
      this.#loading = this.#loading.then(() => this.#replace(saved));
    }
    return this.#loading;
  }

  async read(): Promise<Cookie[]> {
    await this.#loading;
    return this.#context.cookies();
  }

  /** The cookies to save in place of `saved`, or null when those will do. */
  async changesFrom(saved: Cookie[] | null): Promise<Cookie[] | null> {
    const cookies = await this.read();
    const state = fingerprint(cookies);
    if (saved && state === fingerprint(saved)) return null;
    if (!this.#known.includes(state)) this.#known = [...this.#known.slice(1 - REMEMBERED_STATES), state];
    return cookies;
  }

  async #replace(cookies: Cookie[]): Promise<void> {
    await this.#context.clearCookies();
    // One cookie that Chromium refuses must not cost the exit all the others.
    await this.#context
      .addCookies(cookies)
      .catch(() => Promise.all(cookies.map((cookie) => this.#context.addCookies([cookie]).catch(ignore))));
  }
}
