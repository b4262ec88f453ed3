import type { Fields, Listing } from '../market/nature.ts';
import { photoPath } from './assets.ts';
import type { Look, Weight } from './document.ts';
import { counted, escapeHtml, grouped, NBSP, NO_PRICE, reviewsText, setSuffix } from './text.ts';

const HOUR_MS = 3_600_000;
const LOADED_AT = Math.floor(Date.now() / HOUR_MS) * HOUR_MS;
const PHOTO_SIZES = [208, 236, 416, 472, 636, 864];
const GALLERY_LENGTH = { light: 2, heavy: 5 };
const BADGE_ID = 2969;

export const publishedAt = (listing: Listing): number => LOADED_AT - listing.ageHours * HOUR_MS;

const linkTo = (listing: Listing): string => `${listing.path}?context=H4sI${listing.id.slice(-8)}`;
const sellerLink = ({ seller, id }: Listing): string => `/brands/${seller.key}?src=search_seller_info&iid=${id}`;

const numberLine = ({ type, number }: Fields): string => [type, number].filter(Boolean).join(' • ');

/** One result as the page's state holds it. */
export function snippetState(listing: Listing, { weight }: Look): object {
  const { id, price, oldPrice, seller, searchFields: fields } = listing;
  const priced = (value: number | null) => ({
    value: value ?? 0,
    string: value === null ? NO_PRICE : grouped(value),
    postfix: setSuffix(listing.pieces),
  });
  const rating = seller.reviews === null ? null : { score: 4.8, summary: reviewsText(seller.reviews) };
  const step = (component: string, payload: object) => ({ componentData: { component }, payload, default: true });
  const sizes = weight === 'heavy' ? PHOTO_SIZES : PHOTO_SIZES.slice(-1);
  const photo = (nth: number) =>
    Object.fromEntries(sizes.map((size) => [`${size}x${size}`, photoPath(id, size + nth)]));
  return {
    type: 'item',
    id: Number(id),
    urlPath: linkTo(listing),
    title: listing.title,
    description: listing.snippet,
    sortTimeStamp: publishedAt(listing),
    location: { name: listing.city },
    geo: { formattedAddress: listing.city },
    // As on the site, the obvious field holds the price before a discount.
    priceDetailed: { ...priced(oldPrice ?? price), hasValue: price !== null },
    rating,
    images: Array.from({ length: GALLERY_LENGTH[weight] }, (_, nth) => photo(nth)),
    isReserved: listing.reserved,
    iva: {
      PriceStep: [step('price', { priceDetailed: priced(price) })],
      UserInfoStep: [step('seller-info', { rating, profile: { title: seller.name, link: sellerLink(listing) } })],
      BadgeBarStep: fields.condition ? [step('badgebar', { badges: [{ id: BADGE_ID, title: fields.condition }] })] : [],
      AutoPartsManufacturerStep: fields.maker ? [step('text', { value: fields.maker })] : [],
      SparePartsParamsStep: fields.number ? [step('spare-parts-params', { text: numberLine(fields) })] : [],
      DateInfoStep: listing.promoted ? [step('vas', { vas: [{ title: 'Продвинуто' }] })] : [],
    },
  };
}

/** One result as the page's elements show it. */
export function snippetMarkup(listing: Listing, { layout, weight }: Look): string {
  const old = layout === '2025-03';
  const prop = layout === 'dom' ? 'itemprop' : 'itemProp';
  const { id, seller, price, oldPrice } = listing;
  const title = escapeHtml(listing.title);
  const link = `<a data-marker="item-title" ${prop}="url" href="${linkTo(listing)}" title="${title} в ${listing.city}">`;
  const amount = price === null ? NO_PRICE : `${grouped(price)}<!-- -->${NBSP}₽`;
  const reviewsMarker = old ? 'seller-rating/summary' : 'seller-info/summary';
  return [
    `<div data-marker="item" data-item-id="${id}" id="i${id}" class="iva-item-root-q7Lm2" itemscope="">`,
    `<meta ${prop}="description" content="${escapeHtml(listing.snippet)}">`,
    `<div data-marker="item-image">${listing.reserved ? '<span>Забронировано</span>' : ''}${gallery(id, weight)}</div>`,
    old ? `${link}<h3 ${prop}="name">${title}</h3></a>` : `<h2 ${prop}="name">${link}${title}</a></h2>`,
    `<p data-marker="item-price"><meta ${prop}="priceCurrency" content="RUB"><meta ${prop}="price" content="${price ?? 0}">`,
    old ? `<strong>${amount}</strong>` : `<span data-marker="item-price-value">${amount}</span>`,
    `<span> ${setSuffix(listing.pieces)}</span></p>`,
    oldPrice === null
      ? ''
      : `<s data-marker="old-price-value">${grouped(oldPrice)}${NBSP}₽</s><span data-marker="discount-value">−9%</span>`,
    fieldsMarkup(listing.searchFields),
    old ? '' : `<div data-marker="item-location"><p>${listing.city}</p></div>`,
    `<p data-marker="item-date">${age(listing.ageHours)} назад</p>`,
    listing.promoted ? '<span>Продвинуто</span>' : '',
    `<div><a href="${escapeHtml(sellerLink(listing))}"><p>${seller.name}</p></a>`,
    seller.reviews === null
      ? ''
      : `<span data-marker="seller-rating/score">4,8</span><p data-marker="${reviewsMarker}">${reviewsText(seller.reviews)}</p>`,
    '</div></div>',
  ].join('');
}

function fieldsMarkup(fields: Fields): string {
  const rows = [
    fields.condition && `<div data-marker="iva-item/${BADGE_ID}">${fields.condition}</div>`,
    fields.maker && `<span>${fields.maker}</span>`,
    fields.number && `<p data-marker="item-sp-params">${escapeHtml(numberLine(fields))}</p>`,
  ];
  return `<div>${rows.map((row) => (row ? `<div>${row}</div>` : '')).join('')}</div>`;
}

function age(hours: number): string {
  return hours < 24 ? counted(hours, 'час', 'часа', 'часов') : counted(Math.floor(hours / 24), 'день', 'дня', 'дней');
}

/** A heavy one brings a result to about as many elements as a real one has. */
function gallery(itemId: string, weight: Weight): string {
  const wrapper = '<div class="photo-slider-item-Zk31p styles-module-root-b81ce styles-module-size_m-04d7a">';
  const picture = (nth: number): string =>
    `${wrapper.repeat(14)}${nth === 0 ? `<img alt="" width="208" height="156" src="${photoPath(itemId)}">` : ''}${'</div>'.repeat(14)}`;
  const slide = (nth: number): string =>
    `<li data-marker="slider-image/image-${photoPath(itemId, Math.max(...PHOTO_SIZES) + nth)}">${weight === 'heavy' ? picture(nth) : ''}</li>`;
  return `<ul data-marker="item-photo">${Array.from({ length: GALLERY_LENGTH[weight] }, (_, nth) => slide(nth)).join('')}</ul>`;
}
