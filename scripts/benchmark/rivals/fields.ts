import { job } from './job.ts';

/** An element's text, or the attribute named. Without a selector, the element is the listing's own. */
export interface Field {
  name: string;
  selector?: string;
  attribute?: string;
}

export type Texts = Record<string, string | null | undefined>;

/** What Zamer reads from a result, less the part's fields and photos. */
const RESULT: Field[] = [
  { name: 'itemId', attribute: 'data-item-id' },
  { name: 'link', selector: '[data-marker="item-title"]', attribute: 'href' },
  { name: 'title', selector: '[data-marker="item-title"]' },
  { name: 'price', selector: 'meta[itemprop="price"]', attribute: 'content' },
  { name: 'priceText', selector: '[data-marker="item-price"]' },
  { name: 'description', selector: 'meta[itemprop="description"]', attribute: 'content' },
  { name: 'sellerName', selector: 'a[href^="/brands/"]' },
  { name: 'sellerLink', selector: 'a[href^="/brands/"]', attribute: 'href' },
  { name: 'sellerRating', selector: '[data-marker="seller-rating/score"]' },
  { name: 'sellerReviews', selector: '[data-marker$="/summary"]' },
  { name: 'location', selector: '[data-marker="item-location"]' },
  { name: 'publishedText', selector: '[data-marker="item-date"]' },
];

const CARD: Field[] = [
  { name: 'itemId', selector: '[data-marker="item-view/item-id"]' },
  { name: 'title', selector: '[data-marker="item-view/title-info"]' },
  { name: 'price', selector: '[data-marker="item-view/item-price"]', attribute: 'content' },
  { name: 'description', selector: '[data-marker="item-view/item-description"]' },
  { name: 'characteristics', selector: '[data-marker="item-view/item-params"]' },
  { name: 'sellerName', selector: '[data-marker="seller-info/name"]' },
  { name: 'sellerLink', selector: '[data-marker="seller-link/link"]', attribute: 'href' },
  { name: 'sellerReviews', selector: '[data-marker="rating-caption/rating"]' },
  { name: 'location', selector: '[itemprop="address"]' },
  { name: 'publishedText', selector: '[data-marker="item-view/item-date"]' },
  { name: 'viewsTotal', selector: '[data-marker="item-view/total-views"]' },
  { name: 'viewsToday', selector: '[data-marker="item-view/today-views"]' },
];

export const ITEM = job.cards ? 'body' : '[data-marker="catalog-serp"] [data-marker="item"]';
export const FIELDS = job.cards ? CARD : RESULT;

const digits = (text: Texts[string]) => text?.replace(/\D/g, '');

/** The markup gives 0 for a listing without a price. */
export const toListing = (texts: Texts) => ({
  ...texts,
  itemId: digits(texts.itemId),
  price: Number(texts.price) || null,
  viewsTotal: texts.viewsTotal ? Number(digits(texts.viewsTotal)) : null,
});
