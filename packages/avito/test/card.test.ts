import { describe, expect, it } from 'vitest';
import { timeInText } from '../src/dates.ts';
import {
  buyerItem,
  CARD_LAYOUTS,
  cardDom,
  newestCardState,
  NOW,
  offer,
  page,
  PRICES,
  read,
} from './synthetic-pages.ts';

describe.each(Object.entries(CARD_LAYOUTS))('a synthetic card as %s', (_name, render) => {
  it('yields every field', () => {
    const listing = offer(8100000001, { title: `Диск 16" d'Or <R> 100% \\ &amp;` });
    expect(read(render(listing), 200, 'http://127.0.0.1:8000/8100000001').card).toEqual({
      itemId: '8100000001',
      title: listing.title,
      price: 9500,
      priceUnit: null,
      description: 'Новая, в коробке\nТорг\nОбмен',
      characteristics: { Состояние: 'Новое', 'Масштаб 1:1': 'Да: точно' },
      sellerName: 'Детали',
      sellerId: 'detali',
      sellerProfileUrl: 'http://127.0.0.1:8000/brands/detali',
      sellerReviews: 44,
      publishedText: 'вчера в 13:55',
      publishedAt: '2026-01-09T10:55:00.000Z',
      locationAddress: 'Тула, ул. Мира, 1',
      locationMetro: null,
      locationRegion: null,
      viewsTotal: 4270,
      viewsToday: 0,
      reserved: false,
      photos: [],
    });
  });

  it.each(PRICES)('reads %s', (_case, changes, price, priceUnit) => {
    expect(read(render(offer(1, changes))).card).toMatchObject({ price, priceUnit });
  });

  it.each([
    [0, 0],
    [null, null],
    [-1, null],
    [1e12, null],
  ])('reads a view count of %s as %s', (views, viewsTotal) => {
    expect(read(render(offer(1, { views }))).card).toMatchObject({ itemId: '1', viewsTotal });
  });

  it('gives an anonymous seller no name', () => {
    expect(read(render(offer(1, { seller: 'Пользователь' }))).card.sellerName).toBeNull();
  });
});

describe('a synthetic card', () => {
  const view = buyerItem(offer(1));
  const withItem = (changes) => newestCardState({ ...view, item: { ...view.item, ...changes } });
  const warning = '<div data-marker="item-view/closed-warning">Объявление снято с публикации</div>';

  it.each([
    ['its closed status', newestCardState({ ...view, closedItemStatus: 'sold' })],
    ['being inactive', withItem({ isActive: false })],
    ['its warning', warning + cardDom(offer(1))],
    ['its warning under a new marker', warning.replace('closed-warning', 'banner') + cardDom(offer(1))],
    ['its warning, though its state is active', warning + newestCardState(view)],
  ])('is removed by %s', (_case, body) => {
    expect(read(page(body))).toEqual({ kind: 'removed' });
  });

  it('fills gaps in its state from the DOM only when the ids match', () => {
    const state = newestCardState(buyerItem(offer(1, { views: null })));
    expect(read(page(cardDom(offer(1)) + state)).card.viewsTotal).toBe(4270);
    expect(read(page(cardDom(offer(2)) + state)).card).toMatchObject({ itemId: '1', viewsTotal: null });
  });

  it('takes the fuller description, and keeps the line breaks of a plain one', () => {
    const state = withItem({ description: 'Новая\nБыла в ДТП', descriptionHtml: '<p>Новая…</p>' });
    expect(read(page(state)).card.description).toBe('Новая\nБыла в ДТП');
  });

  it('tells a metro station from a district', () => {
    const references = [{ content: 'р-н Южный' }, { content: 'Тульская', colors: ['#999'] }];
    const { card } = read(page(withItem({ geo: { references }, location: { name: 'Москва' } })));
    expect(card).toMatchObject({ locationMetro: 'Тульская', locationRegion: 'Москва' });
  });

  it('finds a unit beside the figure', () => {
    const body = cardDom(offer(1, { priceText: '9 500 ₽</span><span>за 2 шт.' }));
    expect(read(page(body)).card).toMatchObject({ price: 9500, priceUnit: 'за 2 шт.' });
  });
});

describe('dates, read on 10 January 2026 at noon in Moscow', () => {
  it.each([
    ['сегодня в 01:30', '2026-01-09T22:30:00.000Z'],
    ['Вчера', '2026-01-08T21:00:00.000Z'],
    ['3 дня назад', '2026-01-07T09:00:00.000Z'],
    ['1 неделю назад', '2026-01-03T09:00:00.000Z'],
    ['9 января 11:35', '2026-01-09T08:35:00.000Z'],
    ['11 января в 00:10', '2026-01-10T21:10:00.000Z'],
    ['30 декабря в 11:40', '2025-12-30T08:40:00.000Z'],
    ['2 мая 2024 в 10:00', '2024-05-02T07:00:00.000Z'],
    ['31 февраля 2025', null],
    ['5 штук', null],
    ['99999999999 лет назад', null],
  ])('"%s" is %s', (text, time) => {
    expect(timeInText(text, NOW)).toBe(time);
  });
});
