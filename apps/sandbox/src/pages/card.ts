import type { Listing } from '../market/nature.ts';
import { photoPath } from './assets.ts';
import { ballast, encodedState } from './ballast.ts';
import { framed, type Body, type Look } from './document.ts';
import { publishedAt } from './snippet.ts';
import { counted, escapeHtml, grouped, NBSP, NO_PRICE, reviewsText, scriptJson, setSuffix } from './text.ts';

const DATE = new Intl.DateTimeFormat('ru', { day: 'numeric', month: 'long', timeZone: 'Europe/Moscow' });
const TIME = new Intl.DateTimeFormat('ru', { timeStyle: 'short', timeZone: 'Europe/Moscow' });
const PHOTOS = { light: 2, heavy: 9 };

export function cardPage(listing: Listing, look: Look): Body {
  const photos = photosOf(listing, look).map(
    (path) =>
      `<li data-marker="image-preview/item"><img alt="" loading="${look.weight === 'heavy' ? 'eager' : 'lazy'}" src="${path}"></li>`,
  );
  const content = [
    `<ul${look.weight === 'heavy' ? '' : ' hidden'}>`,
    ...photos,
    '</ul>',
    markup(listing),
    ...stateScript(listing, look),
  ];
  return framed(`${listing.title} купить | Авито`, content, look.weight);
}

export function missingCardPage(): Body {
  return framed('Ошибка 404. Страница не найдена', [
    `<h1>Объявление не${NBSP}посмотреть</h1><p>Продавец его убрал, или в адресе ошибка.</p>`,
  ]);
}

const dateText = (listing: Listing): string =>
  `${DATE.format(publishedAt(listing))} в ${TIME.format(publishedAt(listing))}`;

const descriptionHtml = (listing: Listing): string => `<p>${escapeHtml(listing.description)}</p>`;

const visibleViews = (listing: Listing): number | null => (listing.card === 'open' ? listing.views : null);

const photosOf = ({ id }: Listing, { weight }: Look): string[] =>
  Array.from({ length: PHOTOS[weight] }, (_, nth) => photoPath(id, 640 + nth));

function characteristics({ cardFields: fields, availability }: Listing): { title: string; description: string }[] {
  const all = {
    Состояние: fields.condition,
    Доступность: availability,
    'Тип запчасти': fields.type,
    Производитель: fields.maker,
    'Номер запчасти': fields.number,
  };
  return Object.entries(all).flatMap(([title, description]) => (description ? { title, description } : []));
}

function markup(listing: Listing): string {
  const { cardPrice, seller } = listing;
  const views = visibleViews(listing);
  const amount = cardPrice === null ? NO_PRICE : `${grouped(cardPrice)}<span>&nbsp;₽&nbsp;</span>`;
  const price =
    `<div><span data-marker="item-view/item-price" itemprop="price" content="${cardPrice ?? 0}">${amount}</span>` +
    `<span>${setSuffix(listing.pieces)}</span></div>`;
  return [
    listing.card === 'closed' ? '<div data-marker="item-view/closed-warning">Объявление снято с публикации</div>' : '',
    `<h1 data-marker="item-view/title-info" itemprop="name">${escapeHtml(listing.title)}</h1>`,
    price,
    listing.reserved ? '<div data-marker="safedeal-item-card">Товар зарезервирован</div>' : '',
    '<div data-marker="item-view/item-params"><h2>Характеристики</h2><ul>',
    ...characteristics(listing).map(
      ({ title, description }) => `<li><p><span>${title}<span>: </span></span>${escapeHtml(description)}</p></li>`,
    ),
    `</ul></div><div itemprop="address"><span>${listing.city}</span></div>`,
    `<div data-marker="item-view/item-description" itemprop="description">${descriptionHtml(listing)}</div>`,
    `<aside>${price}<div data-marker="item-view/seller-info"><div data-marker="seller-info/name">`,
    `<a data-marker="seller-link/link" href="/brands/${seller.key}?iid=${listing.id}"><span>${seller.name}</span></a></div>`,
    seller.reviews === null ? '' : `<a data-marker="rating-caption/rating">${reviewsText(seller.reviews)}</a>`,
    `<div data-marker="seller-info/label">${seller.isCompany ? 'Компания' : 'Частное лицо'}</div></div></aside>`,
    `<p><span data-marker="item-view/item-id">№&nbsp;<!-- -->${listing.id}</span>`,
    `<span data-marker="item-view/item-date"> · <!-- -->${dateText(listing)}</span>`,
    views === null
      ? ''
      : `<span data-marker="item-view/total-views">${counted(views, 'просмотр', 'просмотра', 'просмотров')}</span>` +
        `<span data-marker="item-view/today-views">&nbsp;(+<!-- -->${listing.viewsToday}&nbsp;сегодня)</span>`,
    '</p>',
  ].join('');
}

function buyerItemOf(listing: Listing, look: Look): object {
  const { cardPrice, oldPrice, seller } = listing;
  const views = visibleViews(listing);
  return {
    item: {
      id: Number(listing.id),
      url: listing.path,
      title: listing.title,
      description: descriptionHtml(listing),
      // As on the site, the obvious field holds the price before a discount.
      price: oldPrice ?? cardPrice ?? 0,
      formattedPrice: {
        value: cardPrice ?? 0,
        isHasValue: cardPrice !== null,
        string: cardPrice === null ? NO_PRICE : grouped(cardPrice),
        oldString: oldPrice === null ? '' : grouped(oldPrice),
        postfix: setSuffix(listing.pieces),
      },
      sortFormatedDate: dateText(listing),
      address: listing.city,
      location: { name: listing.city },
      imageUrls: photosOf(listing, look).map((path) => ({ '640x480': path })),
      deliveryInfo: { isReserved: listing.reserved },
      isActive: listing.card === 'open',
    },
    closedItemStatus: listing.card === 'open' ? '' : 'closed',
    paramsBlock: { items: characteristics(listing) },
    seller: { name: seller.name, isCompany: seller.isCompany },
    favoriteSeller: { userKey: seller.key, publicProfileLink: `/brands/${seller.key}` },
    ...(seller.reviews !== null && {
      rating: { scoreFloat: 4.8, summary: reviewsText(seller.reviews), activeReviewsCount: seller.reviews + 3 },
    }),
    ...(views !== null && { viewStat: { totalViews: views, todayViews: listing.viewsToday } }),
  };
}

function stateScript(listing: Listing, look: Look): Body {
  const { layout, weight } = look;
  const padding = weight === 'heavy' ? 'cardState' : undefined;
  if (layout === 'dom') return padding ? ['<script type="application/json">', ballast(padding), '</script>'] : [];

  const view = { buyerItem: buyerItemOf(listing, look) };
  if (layout === '2026-07') {
    const json = scriptJson({ loaderData: { 'catalog-or-main-or-item': view } });
    return [
      '<script>window.__staticRouterHydrationData = JSON.parse("',
      ...encodedState(json, 'quoted', padding),
      '");</script>',
    ];
  }
  const [variable, key] =
    layout === '2025-03'
      ? ['__initialData__', '@avito/bx-item-view:3.1.0']
      : ['__preloadedState__', '@avito/bx-item-view'];
  return [
    `<script>window.${variable} = "`,
    ...encodedState(JSON.stringify({ [key]: view }), 'percent', padding),
    '";</script><script>window.__staticRouterHydrationData = JSON.parse("{\\"loaderData\\":{}}");</script>',
  ];
}
