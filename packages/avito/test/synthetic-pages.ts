/** Synthetic pages, written from descriptions of the site's markup. None is a capture of a real page. */
import { readPage } from '../src/index.ts';

export const NOW = new Date('2026-01-10T09:00:00Z');
export const SUBSTITUTES = 'Похожие объявления рядом и в\u00a0других городах';
export const OTHER_CITIES = '1\u00a0204\u00a0объявления есть в\u00a0других городах';

export const read = (html, status = 200, url = null) => readPage({ html, status, url }, NOW);

export const escaped = (text) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;');
const json = (value) => JSON.stringify(value).replaceAll('<', '\\u003c');
const fragment = (body) => `<script type="mime/invalid" data-mfe-state="true">${body}</script>`;
const hydration = (route) =>
  `<script>window.__staticRouterHydrationData = JSON.parse(${json(json({ loaderData: { 'catalog-or-main-or-item': route } }))});</script>`;
const percentEncoded = (variable, value) =>
  `<script>window.__mfe__ = "%7B%7D";\nwindow.${variable} = "${encodeURIComponent(json(value))}";</script>`;

export const page = (body, title = 'Авито') =>
  `<!DOCTYPE html><html><head><title>${escaped(title)}</title></head><body><div id="app">${body}</div></body></html>`;

export const CATALOG_STATES = {
  'escaped data': (data) => fragment(escaped(json({ user: {} }))) + fragment(escaped(JSON.stringify({ data }))),
  'escaped state.data': (data) => fragment(escaped(JSON.stringify({ state: { data } }))),
  'plain loaderData.data': (data) => hydration({ toggles: {} }) + fragment(json({ loaderData: { data } })),
};
export const newestState = CATALOG_STATES['plain loaderData.data'];

export const CARD_STATES = {
  'versioned __initialData__': (buyerItem) =>
    percentEncoded('__initialData__', { '@avito/bx-item-view:9.1.0': { buyerItem } }),
  'percent-encoded __preloadedState__': (buyerItem) =>
    hydration(null) + percentEncoded('__preloadedState__', { '@avito/bx-item-view': { buyerItem } }),
  'plain __preloadedState__': (buyerItem) =>
    `<script>window.__preloadedState__ = ${json(json({ '@avito/bx-item-view': { buyerItem } }))};</script>`,
  __staticRouterHydrationData: (buyerItem) => hydration({ buyerItem }),
  'single-quoted __staticRouterHydrationData': (buyerItem) => {
    const literal = json({ loaderData: { route: { buyerItem } } }).replace(/['\\]/g, '\\$&');
    return `<script>window.__staticRouterHydrationData = JSON.parse(\n'${literal}'\n);</script>`;
  },
};
export const newestCardState = CARD_STATES.__staticRouterHydrationData;

export const offer = (id, changes = {}) => ({
  id,
  title: `Фара левая ${id}`,
  description: 'Новая, в коробке',
  price: 9500,
  priceText: '9\u00a0500<!-- -->&nbsp;₽',
  unit: '',
  ...changes,
});

export const stateItem = ({ id, title, description, price, unit, oldPrice }) => ({
  type: 'item',
  id,
  title,
  description: description.slice(0, 5),
  urlPath: `/tula/zapchasti/fara_${id}?context=abc`,
  sortTimeStamp: NOW.getTime() - 3_600_000,
  location: { name: 'Тула' },
  rating: { score: 4.8, summary: '1\u00a0032 отзыва' },
  priceDetailed: { value: oldPrice ?? price, hasValue: price !== 0, postfix: unit },
  iva: {
    PriceStep: [
      { componentData: { component: 'delivery' }, payload: { priceDetailed: { value: 300 } } },
      { componentData: { component: 'price' }, payload: { priceDetailed: { value: price, postfix: unit } } },
    ],
    DescriptionStep: [{ payload: { description } }],
    UserInfoStep: [{ payload: { profile: { title: 'Детали', link: '/brands/detali?src=search' } } }],
    DateInfoStep: [{ payload: { relative: '1 час назад' } }, { payload: { vas: [{ title: 'Продвинуто' }] } }],
  },
});

export const domItem = ({ id, title, description, price, priceText }) => `
  <div data-marker="item" data-item-id="${id}"><meta itemProp="description" content="${escaped(description.slice(0, 5))}">
    <h2><a data-marker="item-title" href="/tula/zapchasti/fara_${id}?context=abc">${escaped(title)}</a></h2>
    <p data-marker="item-price"><meta itemProp="price" content="${price}">${priceText}</p>
    <div data-marker="item-location"><p>Тула</p></div><p>${escaped(description)}</p>
    <p data-marker="item-date">1 час назад</p><span>Продвинуто </span>
    <a href="/brands/detali?src=search"><p>Детали</p><span data-marker="seller-rating/score">4,8</span>
      <p data-marker="seller-info/summary">1&nbsp;032 отзыва</p></a>
  </div>`;

export function catalogData({ main = [], carousel = [], heading, extra = [], count = main.length, next, number = 1 }) {
  const widget = {
    type: 'itemsCarouselWidget',
    payload: { items: carousel.map((item) => ({ value: stateItem(item) })) },
  };
  return {
    mainCount: count,
    totalCount: count + extra.length,
    catalog: {
      items: [{ type: 'banner' }, widget, ...main.map(stateItem)],
      extraBlockItems: heading ? [{ type: 'placeholder', title: heading }, ...extra.map(stateItem)] : [],
      pager: { current: number, next: next ? '/all?p=2' : null },
    },
  };
}

export const counter = (count) => `<span data-marker="page-title/count">${count}</span>`;

export const catalogDom = ({
  main = [],
  carousel = [],
  heading,
  extra = [],
  count = main.length,
  next,
  number = 1,
}) => `
  ${counter(count)}
  <div data-marker="catalog-serp">
    <div data-marker="itemsCarousel">${carousel.map(domItem).join('')}</div>${main.map(domItem).join('')}
  </div>
  ${heading ? `<div><h2>${heading}</h2>${extra.map(domItem).join('')}</div>` : ''}
  <span data-marker="pagination-button/page(${number})" aria-current="page">${number}</span>
  <a data-marker="pagination-button/nextPage" ${next ? 'href="/all?p=2"' : ''}></a>`;

/** One search in every form that the site is known to send. */
export const CATALOG_LAYOUTS = {
  ...Object.fromEntries(
    Object.entries(CATALOG_STATES).map(([name, embed]) => [name, (search) => page(embed(catalogData(search)))]),
  ),
  DOM: (search) => page(catalogDom(search)),
  'DOM after </html>': (search) => `${page('')}<div hidden id="S:1">${catalogDom(search)}</div>`,
  'state and DOM': (search) => page(catalogDom(search) + newestState(catalogData(search))),
};

export const buyerItem = ({ id, title, description, price, unit, oldPrice, views = 4270, seller = 'Детали' }) => ({
  closedItemStatus: '',
  item: {
    id,
    title,
    isActive: true,
    description: `<p>${escaped(description)}</p><p>Торг<br>Обмен</p>`,
    price: oldPrice ?? price,
    formattedPrice: { value: price, isHasValue: price !== 0, postfix: unit },
    sortFormatedDate: 'вчера в 13:55',
    address: 'Тула, ул. Мира, 1',
    conditionParams: { data: { items: [{ title: 'Состояние', description: 'Новое' }] } },
  },
  paramsBlock: { items: [{ title: 'Масштаб 1:1', description: 'Да: точно' }] },
  seller: { name: seller, shopUrl: '/brands/detali?iid=1' },
  rating: { summary: '44 отзыва', activeReviewsCount: 48 },
  ...(views !== null && { viewStat: { totalViews: views, todayViews: 0 } }),
});

export const cardDom = ({ id, title, description, priceText, views = 4270, seller = 'Детали' }) => `
  <h1 data-marker="item-view/title-info">${escaped(title)}</h1><span>${escaped(title)}</span>
  <span data-marker="item-view/item-price" itemprop="price">${priceText}</span>
  <div data-marker="item-view/item-params"><ul><li><span>Состояние<!-- -->: </span>Новое</li><li>Масштаб 1:1: Да: точно</li></ul></div>
  <div data-marker="item-view/item-description"><p>${escaped(description)}</p>\n  <p>Торг<br>Обмен</p></div>
  <div itemprop="address"><span>Тула, ул. Мира, 1</span></div>
  <div data-marker="seller-info/name"><a href="/brands/detali?iid=1">${seller}</a></div>
  <a data-marker="rating-caption/rating">44 отзыва</a>
  <span data-marker="item-view/item-id">№&nbsp;${id}</span><span data-marker="item-view/item-date"> · вчера в 13:55</span>
  ${views === null ? '' : `<span data-marker="item-view/total-views">${views.toLocaleString('ru')} просмотров</span><span data-marker="item-view/today-views">(+0 сегодня)</span>`}`;

const cardPage = (listing, body) => page(body, `${listing.title} купить в Туле | Авито`);

export const CARD_LAYOUTS = {
  ...Object.fromEntries(
    Object.entries(CARD_STATES).map(([name, embed]) => [
      name,
      (listing) => cardPage(listing, embed(buyerItem(listing))),
    ]),
  ),
  DOM: (listing) => cardPage(listing, cardDom(listing)),
  'state and DOM': (listing) => cardPage(listing, cardDom(listing) + newestCardState(buyerItem(listing))),
};

export const PRICES = [
  ['a set', { price: 15000, unit: 'за 4 шт.', priceText: '15 000<!-- --> ₽ за&nbsp;4 шт.' }, 15000, 'за 4 шт.'],
  ['a lower bound', { price: 900, priceText: 'от 900 ₽' }, 900, null],
  ['kopecks', { price: 99.5, priceText: '99,50 ₽' }, 99.5, null],
  ['a discount', { price: 22050, oldPrice: 24500, priceText: '22 050 ₽' }, 22050, null],
  ['no price', { price: 0, priceText: 'Цена не указана' }, null, null],
  ['an absurd price', { price: 1e15, priceText: '1 000 000 000 000 000 ₽' }, null, null],
];
