import { NO_PART_FIELDS } from '@zamer/domain';
import { describe, expect, it } from 'vitest';
import {
  CATALOG_LAYOUTS,
  catalogData,
  catalogDom,
  counter,
  domItem,
  newestState,
  offer,
  OTHER_CITIES,
  page,
  PRICES,
  read,
  stateItem,
  SUBSTITUTES,
} from './synthetic-pages.ts';

const ids = (reading) => reading.listings.map(({ itemId }) => itemId);

describe.each(Object.entries(CATALOG_LAYOUTS))('a synthetic search as %s', (_name, render) => {
  it('yields every field, with the fuller description', () => {
    expect(read(render({ main: [offer(8100000001)], count: 120, next: true }))).toEqual({
      kind: 'catalog',
      listings: [
        {
          itemId: '8100000001',
          path: '/tula/zapchasti/fara_8100000001',
          title: 'Фара левая 8100000001',
          price: 9500,
          priceUnit: null,
          description: 'Новая, в коробке',
          sellerName: 'Детали',
          sellerId: 'detali',
          sellerRating: 4.8,
          sellerReviews: 1032,
          location: 'Тула',
          publishedText: '1 час назад',
          publishedAt: '2026-01-10T08:00:00.000Z',
          promoted: true,
          ...NO_PART_FIELDS,
        },
      ],
      extraItemIds: [],
      hasNextPage: true,
      hasOtherCities: false,
      totalCount: 120,
      searchedFor: null,
      corrected: false,
    });
  });

  it.each(PRICES)('reads %s', (_case, changes, price, priceUnit) => {
    expect(read(render({ main: [offer(1, changes)] })).listings).toMatchObject([{ price, priceUnit }]);
  });

  it('keeps carousels, other cities and repeats out of the results', () => {
    const main = [offer(1), offer(2), offer(1)];
    const reading = read(render({ main, carousel: [offer(2), offer(3)], heading: OTHER_CITIES, extra: [offer(4)] }));
    expect(ids(reading)).toEqual(['1', '2']);
    expect(reading).toMatchObject({ extraItemIds: ['3', '4'], hasOtherCities: true, hasNextPage: false });
  });

  it('is empty when it counts no matches', () => {
    expect(read(render({}))).toMatchObject({ kind: 'empty', extraItemIds: [] });
    expect(read(render({ main: [offer(7)], count: 0 }))).toMatchObject({ kind: 'empty', extraItemIds: ['7'] });
  });

  it.each([0, 50])('is empty when it holds only substitutes, under a count of %i', (count) => {
    expect(read(render({ heading: SUBSTITUTES, extra: [offer(7)], count }))).toMatchObject({
      kind: 'empty',
      extraItemIds: ['7'],
    });
  });

  it('may hold only other cities on a later page, but not on a first page that counts matches', () => {
    const search = { heading: OTHER_CITIES, extra: [offer(7)], count: 50 };
    expect(read(render({ ...search, number: 2 })).kind).toBe('empty');
    expect(read(render(search)).kind).toBe('unknown');
  });

  it('is unknown when it counts matches and shows none', () => {
    expect(read(render({ count: 39647, carousel: [offer(3)] })).kind).toBe('unknown');
  });

  it('drops an id too long to store, and gives up when most are unreadable', () => {
    const tooLong = offer('1234567890123456789');
    expect(ids(read(render({ main: [offer(1), tooLong, offer(2)] })))).toEqual(['1', '2']);
    expect(read(render({ main: [tooLong] })).kind).toBe('unknown');
  });
});

describe('a synthetic search whose state and DOM differ', () => {
  const both = (data, search) => read(page(catalogDom(search) + newestState(data)));

  it('takes a missing price from the DOM, by id, and never the undiscounted one', () => {
    const data = catalogData({ main: [offer(1, { oldPrice: 12000 }), offer(2, { oldPrice: 12000 })] });
    for (const item of data.catalog.items) delete item.iva?.PriceStep;
    expect(both(data, { main: [offer(9), offer(1)] }).listings.map(({ price }) => price)).toEqual([9500, null]);
  });

  it.each([null, '9 500 ₽'])("takes the DOM's price when the state's is %s", (price) => {
    const data = catalogData({ main: [offer(1, { price })] });
    expect(both(data, { main: [offer(1)] }).listings).toMatchObject([{ price: 9500 }]);
  });

  it('is not empty when the DOM counts matches that the state counts as 0', () => {
    const main = [offer(1)];
    expect(both(catalogData({ main, count: 0 }), { main })).toMatchObject({ kind: 'catalog', totalCount: 1 });
    expect(both(catalogData({}), { count: 39647 }).kind).toBe('unknown');
  });

  it("is empty when only the DOM heads the state's extra block as substitutes", () => {
    const search = { heading: SUBSTITUTES, extra: [offer(7)], count: 50 };
    const data = catalogData(search);
    data.catalog.extraBlockItems.shift();
    expect(both(data, search)).toMatchObject({ kind: 'empty', extraItemIds: ['7'] });
  });

  it('takes the listed prices when the page shows no other', () => {
    const data = catalogData({ main: [offer(1), offer(2)] });
    for (const item of data.catalog.items) delete item.iva;
    expect(read(page(newestState(data))).listings.map(({ price }) => price)).toEqual([9500, 9500]);
  });

  it('takes an id from the DOM when JSON has rounded it', () => {
    const data = catalogData({ main: [offer(1), offer(2 ** 53)] });
    expect(ids(both(data, { main: [offer(1), offer('9007199254740993')] }))).toEqual(['1', '9007199254740993']);
  });

  it('falls back to the DOM when the state is broken or still loading', () => {
    const search = { main: [offer(1)] };
    const broken = newestState(catalogData(search)).replace('"mainCount"', 'mainCount');
    expect(ids(read(page(catalogDom(search) + broken)))).toEqual(['1']);
    expect(ids(both({ mainCount: 0, catalog: { loading: true, items: [] } }, search))).toEqual(['1']);
  });

  it('is empty when only the DOM says that the listings are substitutes', () => {
    const extra = [offer(7)];
    expect(both(catalogData({ main: extra }), { heading: SUBSTITUTES, extra, count: 1 }).kind).toBe('empty');
  });
});

describe('other synthetic searches', () => {
  const serp = (body) => `<div data-marker="catalog-serp">${body}</div>`;

  it.each([
    ['a count of 0 and no results block', counter(0)],
    ['only the words', '<h2>Ничего не&nbsp;найдено в выбранной области поиска</h2>'],
    [
      'substitutes inside the results block',
      serp(`<div class="extraTitle-a1">${SUBSTITUTES}</div>${domItem(offer(7))}`),
    ],
    [
      'substitutes inside catalog.items',
      newestState({ count: 1, catalog: { items: [{ type: 'placeholder', title: SUBSTITUTES }, stateItem(offer(7))] } }),
    ],
  ])('are empty with %s', (_case, body) => {
    expect(read(page(body)).kind).toBe('empty');
  });

  it.each([
    ['a bare results block', serp('')],
    ["a hub whose filter's drop-down found nothing", `${counter(500)}<div>Ничего не найдено</div>`],
    ['a renamed results block', `<div>${domItem(offer(1))}</div><h2>${OTHER_CITIES}</h2>${domItem(offer(2))}`],
    ['renamed listings', serp(domItem(offer(1, { description: 'Ничего не найдено' })).replace('"item"', '"tile"'))],
    ["a seller's profile", '<div data-marker="extended_profile_tabs"></div><h2>Ничего не найдено</h2>'],
  ])('are unknown with %s', (_case, body) => {
    expect(read(page(body)).kind).toBe('unknown');
  });

  it('keep an unmarked carousel out of the results', () => {
    const body = serp(`<div class="carouselItem-a1">${domItem(offer(3))}</div>${domItem(offer(1))}`);
    expect(read(page(body))).toMatchObject({ listings: [{ itemId: '1' }], extraItemIds: ['3'] });
  });

  it('follow an unmarked pager only as far as its links go', () => {
    const html = page(catalogDom({ main: [offer(1)], next: true }).replaceAll('pagination-button', 'pager'));
    expect(['/all', '/all?p=2'].map((url) => read(html, 200, url).hasNextPage)).toEqual([true, false]);
  });

  it("keep a set's unit when the price has no marker", () => {
    const item = domItem(offer(1, PRICES[0][1])).replace('data-marker="item-price"', 'itemprop="offers"');
    expect(read(page(serp(item))).listings).toMatchObject([{ price: 15_000, priceUnit: 'за 4 шт.' }]);
  });

  it('leave out a struck-through price', () => {
    const priceText =
      '<span data-marker="old-price-value">25 500 ₽</span>24 225 ₽<span data-marker="discount-value">−5%</span>';
    expect(read(page(serp(domItem(offer(1, { priceText }))))).listings).toMatchObject([
      { price: 24225, priceUnit: null },
    ]);
  });
});

it("keeps a set's unit that stands beside the figure's own element", () => {
  const priceText = '<span data-marker="item-price-value">15 000 ₽</span><span> за 4 шт.</span>';
  const html = page(catalogDom({ main: [{ ...offer(8100000001), priceText }] }));
  expect(read(html).listings).toMatchObject([{ price: 15_000, priceUnit: 'за 4 шт.' }]);
});
