import { cardPage, missingCardPage } from '../pages/card.ts';
import { catalogPage, type Results } from '../pages/catalog.ts';
import { html, LAYOUTS, type Layout, type Look, type Reply, type Weight } from '../pages/document.ts';
import { homePage, notFoundPage } from '../pages/notices.ts';
import { withParameter, type Route } from './address.ts';
import { hash } from './dice.ts';
import { PAGE_SIZE, type Inventory } from './inventory.ts';
import type { Listing } from './nature.ts';
import { numberKey } from './wording.ts';

export interface SiteOptions {
  /** `mixed`, the default, picks one for each page and card. */
  layout?: Layout | 'mixed';
  /** A `heavy` page of 50 results has 2.1–3.2 MB (0.3 MB gzipped), 7,000 elements, 30 scripts and 50 images, and a card 0.4–0.6 MB. */
  weight?: Weight;
}

/** A search that counts more than it serves. */
export interface Shortfall {
  claims: number;
  serves: number;
}

type Search = Extract<Route, { kind: 'search' }>;

/** How many of a page's listings come again on the next, during a shortfall. */
const SHIFT = 5;
const OTHER_CITIES_SHOWN = 6;

/** The site when nothing is wrong with it: an address in, a page out. */
export class Site {
  readonly #inventory: Inventory;
  readonly #options: SiteOptions;

  constructor(inventory: Inventory, options: SiteOptions) {
    this.#inventory = inventory;
    this.#options = options;
  }

  reply(route: Route): Reply {
    if (route.kind === 'search') return this.search(route);
    if (route.kind !== 'card') return route.kind === 'home' ? html(homePage(this.#look())) : html(notFoundPage(), 404);

    const listing = this.#inventory.find(route.itemId, route.number);
    if (!listing || listing.card === 'missing') return html(missingCardPage(), 404);
    return route.short ? html([], 301, { location: listing.path }) : this.card(listing);
  }

  card(listing: Listing): Reply {
    return html(cardPage(listing, this.#look(listing.id)));
  }

  search(route: Search, shortfall?: Shortfall): Reply {
    return this.#searchPage(route, shortfall, false);
  }

  /** Another query's results, under the notice that the site corrected the query. */
  corrected(route: Search, query: string): Reply {
    return this.#searchPage({ ...route, articulum: query }, undefined, true);
  }

  #searchPage({ url, articulum, page }: Search, shortfall: Shortfall | undefined, corrected: boolean): Reply {
    const number = numberKey(articulum);
    const { profile, listings } = this.#inventory.shelf(number);
    const served = listings.filter(({ listed }) => listed).slice(0, shortfall?.serves);
    const stride = shortfall ? PAGE_SIZE - SHIFT : PAGE_SIZE;
    const items = served.slice((page - 1) * stride, (page - 1) * stride + PAGE_SIZE);
    const lastPage = 1 + Math.max(0, Math.ceil((served.length - PAGE_SIZE) / stride));

    let extra: Results['extra'] = null;
    if (served.length === 0 && profile.substitutes) {
      extra = { kind: 'substitutes', items: this.#inventory.bystanders(number, 'otherPart', PAGE_SIZE) };
    } else if (served.length > 0 && page >= lastPage && profile.otherCities) {
      extra = { kind: 'otherCities', items: this.#inventory.bystanders(number, 'genuine', OTHER_CITIES_SHOWN) };
    }
    const pagerEnd = extra?.kind === 'otherCities' ? page + 1 : lastPage;
    const recommends = profile.carousel && items.length > 0;
    const results: Results = {
      query: articulum,
      corrected,
      count: shortfall?.claims ?? served.length,
      items,
      carousel: recommends ? [...this.#inventory.bystanders(number, 'genuine', 3), ...items.slice(-1)] : [],
      extra,
      pager: {
        current: page,
        last: withParameter(url, 'p', pagerEnd),
        next: page < pagerEnd ? withParameter(url, 'p', page + 1) : undefined,
      },
    };
    return html(catalogPage(results, this.#look(number, page)));
  }

  #look(...subject: (string | number)[]): Look {
    const { layout = 'mixed', weight = 'light' } = this.#options;
    if (layout !== 'mixed') return { layout, weight };
    return { layout: LAYOUTS[hash(this.#inventory.seed, ...subject) % LAYOUTS.length] as Layout, weight };
  }
}
