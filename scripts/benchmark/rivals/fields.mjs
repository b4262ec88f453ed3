export const ITEM = '[data-marker="catalog-serp"] [data-marker="item"]';

/** What Zamer reads from a result, where the markup has it. A field is its element's text, or the attribute named. */
export const FIELDS = [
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

/** The markup gives 0 for a listing without a price. */
export const toListing = (texts) => ({ ...texts, price: Number(texts.price) || null });
