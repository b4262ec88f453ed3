import { NO_PART_FIELDS } from '@zamer/domain';
import { describe, expect, it } from 'vitest';
import { describePage, fieldCoverage } from '../src/index.ts';
import {
  buyerItem,
  cardDom,
  catalogData,
  catalogDom,
  counter,
  newestCardState,
  newestState,
  offer,
  page,
  read,
} from './synthetic-pages.ts';

const PHOTO = 'https://img.example/1/large';

function inState({ line, oem, maker, badges = [] as string[], params, reserved = false, photos = [] as string[] }) {
  const data = catalogData({ main: [offer(1)] });
  const item = data.catalog.items.at(-1);
  Object.assign(item, { isNew: true, isReserved: reserved });
  item.images = photos.map((photo) => ({ '208x208': `${photo}-small`, '1280x960': photo, '864x864': `${photo}-less` }));
  Object.assign(item.iva, {
    SparePartsParamsStep: [{ payload: { text: line } }],
    OEMStep: [{ payload: { value: oem } }],
    AutoPartsManufacturerStep: [{ payload: { value: maker } }],
    AutoParamsStep: [{ payload: { text: params } }],
    BadgeBarStep: [{ payload: { badges: badges.map((title) => ({ title })) } }],
  });
  return newestState(data);
}

function inDom({ line, oem, maker, badges = [] as string[], params, reserved, photos = [] as string[], below = '' }) {
  const row = (text, markup) => (text ? `<div>${markup}</div>` : '');
  return `${counter(1)}<div data-marker="catalog-serp"><div data-marker="item" data-item-id="1">
    <div data-marker="item-image">${row(reserved, '<span>Забронировано</span>')}
      <ul>${photos.map((photo) => `<li data-marker="slider-image/image-${photo}"></li>`).join('')}</ul></div>
    <h2><a data-marker="item-title" href="/tula/zapchasti/fara_1">Забронировано</a></h2>
    <div><p data-marker="item-price"><span>9 500 ₽</span></p></div>
    <div>${row(badges.length, badges.map((title) => `<div data-marker="iva-item/7"><span>${title}</span></div>`).join(''))}
      ${row(maker, `<span class="iva-item-text-a1"><span>${maker}</span></span>`)}
      ${row(line, `<p data-marker="item-sp-params">${line}</p>`)}${row(oem, `<p data-marker="item-oem-number">${oem}</p>`)}
      ${row(params, `<p data-marker="item-specific-params">${params}</p>`)}
      <div><div data-marker="item-location"><p><span>Тула</span></p></div><div><p>Доставка от 2 дней</p></div></div>
    </div>${below}</div></div>`;
}

const first = (body, url = null) => read(page(body), 200, url).listings[0];

describe.each([
  ['state', inState],
  ['DOM', inDom],
  ['DOM, when the state has lost them', (fields) => inDom({ oem: ' ', ...fields }) + inState({})],
])("a part's fields in the %s", (_name, render) => {
  it.each([
    [{}, {}],
    [{ line: 'Оригинал • 24420-3A000' }, { partNumber: '24420-3A000', originality: 'original' }],
    [{ line: 'Аналог\u00a0·\u00a0ST-1 / ST-2' }, { partNumber: 'ST-1 / ST-2', originality: 'analog' }],
    [{ line: 'Не оригинал • 7' }, { partNumber: '7', originality: 'analog' }],
    [{ line: 'Контрактная • 244203a000' }, { partNumber: '244203a000' }],
    [{ line: '21810S1200 21830S1400' }, { partNumber: '21810S1200 21830S1400' }],
    [{ line: 'Оригинал' }, { originality: 'original' }],
    [
      { oem: 'A123', maker: 'Hyundai-KIA' },
      { partNumber: 'A123', manufacturer: 'Hyundai-KIA' },
    ],
    [
      { line: 'A123', badges: ['Рассрочка', 'Новое'] },
      { partNumber: 'A123', condition: 'new' },
    ],
    [{ badges: ['Новое поступление'] }, {}],
    [{ badges: ['Б/у'] }, { condition: 'used' }],
    [{ params: 'Б\u2060/\u2060у, 6.7″' }, { condition: 'used' }],
    [{ reserved: true }, { reserved: true }],
    [{ photos: [PHOTO, 'javascript:alert(1)'] }, { photos: [PHOTO] }],
  ])('reads %j', (fields, expected) => {
    expect(first(render(fields))).toMatchObject({ ...NO_PART_FIELDS, ...expected });
  });

  it("resolves a photo's address against the page's", () => {
    expect(first(render({ photos: ['/1.jpg'] }), 'http://127.0.0.1:81/all?q=1').photos).toEqual([
      'http://127.0.0.1:81/1.jpg',
    ]);
  });
});

it('reads a maker that has no number below it', () => {
  expect(first(inDom({ maker: 'Mobis', badges: ['Новое'] })).manufacturer).toBe('Mobis');
});

describe('a description without microdata', () => {
  it.each([
    ['<div><p style="--module-max-lines-size:4">Стоял\nнеделю</p></div>', 'Стоял\nнеделю'],
    ['<div class="iva-item-bottomBlock-x"><div><p>Стоял неделю</p></div></div>', 'Стоял неделю'],
    ['<div class="iva-item-bottomBlock-x"><div class="geo-root-x"><p>пл. Мира</p></div></div>', null],
    ['<a href="/brands/x"><p style="--module-max-lines-size:1">Детали</p></a>', null],
  ])('in %s', (below, description) => {
    expect(first(inDom({ below })).description).toBe(description);
  });
});

describe('the query that a page states', () => {
  const main = [offer(1)];
  const box = (value) => `<input data-marker="search-form/suggest/input" value="${value}">`;
  const heading = (text) => `<h1 data-marker="page-title/text">${text}</h1>`;
  const notice = '<div><div>Запрос исправлен на «06H 121».</div><a href="/all?q=06H12I">Отменить</a></div>';
  const state = (query, search) => newestState({ ...catalogData(search), searchCore: { query } });

  describe.each([
    ['results', { main }],
    ['none', {}],
  ])('with %s', (_name, search) => {
    it.each([
      ['the state', state('06h121', search), '06h121', false],
      ["a category's state", state('', search), '', false],
      ['the search box', box('06h121') + heading('«06H121»: объявления') + catalogDom(search), '06h121', false],
      ['the heading', box('') + heading('«06H121»: объявления') + catalogDom(search), '06H121', false],
      ["a category's heading", box('') + heading('Запчасти') + catalogDom(search), '', false],
      ['a correction', box('06H12I') + notice + catalogDom(search), '06H 121', true],
      ['a correction beside the state', notice + catalogDom(search) + state('06H12I', search), '06H 121', true],
    ])('is read from %s', (_source, body, searchedFor, corrected) => {
      expect(describePage(read(page(body)))).toMatchObject({ searchedFor, corrected });
    });
  });

  it("is not corrected by a seller's words", () => {
    const search = { main: [offer(1, { description: 'Запрос исправлен на «фара».' })] };
    expect(read(page(catalogDom(search) + state('1', search)))).toMatchObject({ searchedFor: '1', corrected: false });
  });
});

describe('a card', () => {
  const view = (changes) => {
    const whole = buyerItem(offer(1));
    return newestCardState({ ...whole, item: { ...whole.item, ...changes } });
  };
  const reservation = '<div data-marker="safedeal-item-card"><p>Товар&nbsp;зарезервирован</p></div>';
  const card = (body) => read(page(body)).card;

  it.each([
    ['state', view({ deliveryInfo: { isReserved: true } }), true],
    ['DOM', cardDom(offer(1)) + reservation, true],
    ['DOM beside a state that does not say', cardDom(offer(1)) + reservation + view({}), true],
    ["seller's words", cardDom(offer(1, { description: 'Товар зарезервирован' })) + view({}), false],
  ])('takes a reservation from the %s or not', (_source, body, reserved) => {
    expect(card(body).reserved).toBe(reserved);
  });

  it('has its photos, each at the largest size given', () => {
    expect(card(view({ imageUrls: [{ '75x55': `${PHOTO}-small`, '1280x960': PHOTO }] })).photos).toEqual([PHOTO]);
    const preview = (nth) => `<li data-marker="image-preview/item"><img src="${PHOTO}-${nth}"></li>`;
    const gallery = `<div data-marker="image-frame/image-wrapper" data-image-id="0" data-url="${PHOTO}"></div>`;
    expect(card(cardDom(offer(1)) + gallery + preview(0) + preview(1)).photos).toEqual([PHOTO, `${PHOTO}-1`]);
  });

  it('has its address under the newer id', () => {
    const block = '<div id="item-view-address"><h2>Местоположение</h2><span>Тула</span></div>';
    expect(card(cardDom(offer(1)).replace('itemprop="address"', '') + block).locationAddress).toBe('Тула');
  });
});

it("counts a part's fields in the coverage", () => {
  const found = (body) => fieldCoverage(read(page(body))).flatMap(({ field, read }) => (read > 0 ? field : []));
  const all = { line: 'Оригинал • 1', maker: 'VAG', badges: ['Новое'], reserved: true, photos: [PHOTO] };
  const gained = found(inState(all)).filter((field) => !found(inState({})).includes(field));
  expect(gained).toEqual(Object.keys(NO_PART_FIELDS));
  expect(found(cardDom(offer(1)).replace('Масштаб 1:1', 'Тип запчасти'))).toContain('Тип запчасти');
  expect(found(cardDom(offer(1)))).not.toContain('Доступность');
});
