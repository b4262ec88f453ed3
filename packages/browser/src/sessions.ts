import type { Exit } from '@zamer/domain';

import type { Chromium } from './chromium.ts';
import type { Reach } from './reach.ts';
import { Session } from './session.ts';
import { ignore } from './waiting.ts';

/** A context gathers cache and bookkeeping with every page, and gives them back only when it closes. */
export const PAGES_PER_SESSION = 100;

interface Entry {
  exitId: string;
  /** The whole proxy address: a new password needs a new relay. */
  route: string;
  session: Promise<Session>;
  pages: number;
  users: number;
}

export interface Borrowed {
  session: Promise<Session>;
  /** A session that is not `sound` gets no more pages. */
  giveBack(sound: boolean): void;
}

/** The sessions of one running browser. They end with it. */
export class Sessions {
  readonly chromium: Chromium;
  readonly #reach: Reach;
  readonly #limit: number;
  /** By exit, least recently used first. */
  readonly #current = new Map<string, Entry>();
  /** Also those that were replaced but still have pages in flight. */
  readonly #open = new Set<Entry>();

  constructor(chromium: Chromium, reach: Reach, limit: number) {
    this.chromium = chromium;
    this.#reach = reach;
    this.#limit = limit;
  }

  exitIds(): string[] {
    return [...this.#current.keys()];
  }

  borrow({ id, proxy }: Exit): Borrowed {
    const route = JSON.stringify(proxy && [proxy.scheme, proxy.host, proxy.port, proxy.username, proxy.password]);
    const known = this.#current.get(id);
    const entry: Entry =
      known?.route === route && known.pages < PAGES_PER_SESSION
        ? known
        : { exitId: id, route, session: Session.open(this.chromium.browser, proxy, this.#reach), pages: 0, users: 0 };
    entry.pages += 1;
    entry.users += 1;
    this.#current.delete(id);
    this.#current.set(id, entry);
    this.#open.add(entry);
    this.#trim();
    return {
      session: entry.session,
      giveBack: (sound) => {
        entry.users -= 1;
        if (!sound && this.#current.get(id) === entry) this.#current.delete(id);
        this.#trim();
      },
    };
  }

  /** The contexts go with the browser; the relays would otherwise stay. */
  async close(how: 'close' | 'kill'): Promise<void> {
    this.#current.clear();
    await this.chromium[how]();
    await Promise.all([...this.#open].map((entry) => this.#close(entry)));
  }

  #trim(): void {
    for (const [id, { users }] of this.#current) {
      if (this.#current.size > this.#limit && users === 0) this.#current.delete(id);
    }
    for (const entry of this.#open) {
      if (entry.users === 0 && this.#current.get(entry.exitId) !== entry) void this.#close(entry);
    }
  }

  #close(entry: Entry): Promise<void> {
    this.#open.delete(entry);
    return entry.session.then((session) => session.close()).catch(ignore);
  }
}
