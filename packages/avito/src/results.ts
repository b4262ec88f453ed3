import type { Page, Snippet, StatedQuery } from '@zamer/domain';
import type { Price } from './price.ts';

/** A result as one source gives it. `price` is undefined when the source does not say, and null when it says "none". */
export type RawSnippet = Omit<Snippet, 'itemId' | 'title' | 'price'> & {
  itemId: string | null;
  title: string | null;
  price: number | null | undefined;
  /** The state's price before any discount. */
  listed?: Price;
};

/** What the state or the DOM shows of a search, before it is judged. */
export interface Results extends StatedQuery {
  main: RawSnippet[];
  extraItemIds: string[];
  /** The heading after which listings are no longer matches. */
  divider: Divider | null;
  /** Null when there is no pager to ask. */
  hasNextPage: boolean | null;
  pageNumber: number | null;
  totalCount: number | null;
  saysNothingFound: boolean;
}

export type Divider = 'other_cities' | 'substitutes';

export function dividerNamed(heading: string | null): Divider {
  return heading?.toLowerCase().startsWith('похожие') ? 'substitutes' : 'other_cities';
}

/** Whether the DOM is worth parsing too: a result lacks an essential, or the whole page lacks a usual field. */
export function hasGaps({ main, hasNextPage, totalCount }: Results): boolean {
  if (main.length === 0) return false;
  const usualFields = ['description', 'sellerId', 'sellerReviews'] as const;
  return (
    main.some(({ itemId, title, path, price }) => !itemId || !title || !path || price === undefined) ||
    usualFields.some((field) => main.every((raw) => raw[field] === null)) ||
    (hasNextPage === null && (totalCount ?? Infinity) > main.length)
  );
}

/** The state's results, completed from the DOM's wherever the ids match. */
export function mergeResults(state: Results, dom: Results): Results {
  const stateLostSome = state.main.filter(isReadable).length < dom.main.filter(isReadable).length;
  if (stateLostSome && (state.main.length === 0 || state.main.some(({ itemId }) => itemId === null))) return dom;

  const drawn = new Map(dom.main.map((raw) => [raw.itemId, raw]));
  const substitutes = new Set(dom.divider === 'substitutes' ? dom.extraItemIds : []);
  const isMatch = ({ itemId }: RawSnippet) => drawn.has(itemId) || itemId === null || !substitutes.has(itemId);
  const countsMatches = dom.main.length > 0 || dom.divider === null;
  return {
    main: state.main.filter(isMatch).map((raw) => mergeRaw(raw, drawn.get(raw.itemId))),
    extraItemIds: [...state.extraItemIds, ...dom.extraItemIds],
    divider: dom.divider === 'substitutes' ? dom.divider : (state.divider ?? dom.divider),
    hasNextPage: state.hasNextPage ?? dom.hasNextPage,
    pageNumber: state.pageNumber ?? dom.pageNumber,
    // A counter of matches outweighs a count of 0 in the state, unless it may be counting the extra block.
    totalCount: state.totalCount || (countsMatches && dom.totalCount) || (state.totalCount ?? dom.totalCount),
    saysNothingFound: dom.saysNothingFound,
    searchedFor: dom.corrected ? dom.searchedFor : (state.searchedFor ?? dom.searchedFor),
    corrected: dom.corrected,
  };
}

function mergeRaw(state: RawSnippet, dom: RawSnippet | undefined): RawSnippet {
  if (!dom) return state;
  const { price, priceUnit } = state.price === undefined ? dom : state;
  return { ...fillGaps(state, dom), price, priceUnit };
}

/** `first`, with each null, false and empty list replaced by `second`'s value. */
export function fillGaps<T extends object>(first: T, second: T): T {
  const known = Object.entries(first).filter(([key, value]) => !(isGap(value) && key in second));
  return { ...second, ...Object.fromEntries(known) };
}

function isGap(value: unknown): boolean {
  return value === null || value === false || (Array.isArray(value) && value.length === 0);
}

/** Null unless the page holds results or says that there are none: a wrong `empty` would pass for an answer. */
export function judgeResults(results: Results): Page | null {
  const { main, totalCount, searchedFor, corrected } = results;
  // Under a count of 0, whatever is listed is a substitute.
  if (totalCount === 0 || (main.length === 0 && hasNoMatches(results))) {
    const ids = [...main.flatMap(({ itemId }) => itemId ?? []), ...results.extraItemIds];
    return { kind: 'empty', extraItemIds: [...new Set(ids)], searchedFor, corrected };
  }

  const readable = main.filter(isReadable);
  if (readable.length * 2 <= main.length) return null;
  const listings = new Map<string, Snippet>();
  // If the shown prices have moved, prices that miss a discount until the card is read beat a search without any.
  const showsNoPrices = readable.every(({ price }) => typeof price !== 'number');
  for (const { listed, ...raw } of readable) {
    const fallback = showsNoPrices && raw.price === undefined ? listed : undefined;
    if (!listings.has(raw.itemId)) listings.set(raw.itemId, { ...raw, price: raw.price ?? null, ...fallback });
  }
  return {
    kind: 'catalog',
    listings: [...listings.values()],
    extraItemIds: [...new Set(results.extraItemIds)].filter((id) => !listings.has(id)),
    hasNextPage: results.hasNextPage ?? false,
    hasOtherCities: results.divider !== null,
    totalCount,
    searchedFor,
    corrected,
  };
}

function hasNoMatches({ saysNothingFound, divider, totalCount, pageNumber }: Results): boolean {
  if (saysNothingFound || divider === 'substitutes') return true;
  // A first page that counts matches must show them. A later one may start where they ended.
  return divider === 'other_cities' && (totalCount === null || (pageNumber ?? 1) > 1);
}

function isReadable(raw: RawSnippet): raw is RawSnippet & { itemId: string; title: string } {
  return raw.itemId !== null && raw.title !== null;
}
