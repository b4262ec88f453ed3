import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { describePage, fieldCoverage } from '../src/index.ts';
import {
  buyerItem,
  CARD_LAYOUTS,
  CATALOG_LAYOUTS,
  catalogData,
  newestCardState,
  newestState,
  offer,
  OTHER_CITIES,
  page,
  read,
  SUBSTITUTES,
} from './synthetic-pages.ts';

const SEEDED = { seed: 104, numRuns: 200 };
const blocked = page('<h1>Доступ ограничен: проблема с IP</h1>', 'Доступ ограничен: проблема с IP');
const captcha = page('<form class="form js-firewall-form"></form>', 'Доступ ограничен: проблема с IP');
const proofOfWork = page('<p id="pow-status">Выполняется проверка</p>', 'Доступ ограничен: проверка безопасности');
const loading = page('<meta http-equiv="refresh" content="1"><p>Подождите, идет загрузка</p>');
const stub = (url, rest = {}) => page(newestState({ redirected: true, status: { code: 301 }, url, ...rest }));
const catalog = CATALOG_LAYOUTS.DOM({
  main: [offer(1), offer(2, { price: 0, priceText: 'Цена договорная' })],
  next: true,
});

describe('the kind of a synthetic page', () => {
  it.each([
    ['a block page', null, blocked, { kind: 'blocked' }],
    ['a block page', 404, blocked, { kind: 'blocked' }],
    ['a block page', 429, blocked, { kind: 'blocked', rateLimited: true }],
    ['a captcha', 200, captcha, { kind: 'challenge', form: 'captcha' }],
    ['a captcha', 403, captcha, { kind: 'challenge', form: 'captcha' }],
    ['a captcha', 429, captcha, { kind: 'challenge', form: 'captcha' }],
    ['an open widget', 200, page('<div class="geetest_box"></div>'), { kind: 'challenge', form: 'captcha' }],
    ['a proof of work', null, proofOfWork, { kind: 'challenge', form: 'script_check' }],
    ['nothing', 439, '', { kind: 'challenge', form: 'script_check' }],
    ['nothing', 403, '', { kind: 'blocked' }],
    ['nothing', 404, '', { kind: 'removed' }],
    ['nothing', 410, '', { kind: 'removed' }],
    ['nothing', 429, '', { kind: 'rate_limited' }],
    ['nothing', 200, '', { kind: 'unknown', hint: 'no HTML' }],
    ['a catalog', 503, catalog, { kind: 'server_error' }],
    ['a catalog', 400, catalog, { kind: 'unknown', hint: 'HTTP status 400' }],
    ['the loading screen', 200, loading, { kind: 'soft_block' }],
    ['the loading screen', 302, loading, { kind: 'soft_block' }],
    ['a stub', 200, stub('/all/fary?q=1'), { kind: 'redirect', target: '/all/fary?q=1' }],
    ['a stub that counts 0', 200, stub('/all', catalogData({})), { kind: 'redirect', target: '/all' }],
    ['a stub for /not-found', 200, stub('/not-found'), { kind: 'removed' }],
    ['the not-found marker', 200, page('<div data-marker="item-view/not-found"></div>'), { kind: 'removed' }],
    ['a notice of deletion', 200, page('<h1>Объявление&nbsp;удалено</h1>'), { kind: 'removed' }],
    ['a missing page', 200, page('<h1>Такой страницы не существует</h1>'), { kind: 'removed' }],
    ['a 404 in the state', null, page(newestState({ staticContext: { statusCode: 404 } })), { kind: 'removed' }],
  ])('follows from %s under status %s', (_case, status, html, expected) => {
    expect(read(html, status)).toEqual(expected);
  });

  it('is removed when the address ends up at /not-found or the journal', () => {
    const kindAt = (path) => read(catalog, 200, `https://www.avito.ru${path}`).kind;
    expect(['/not-found', '/auto-journal/x', '/all?q=/not-found'].map(kindAt)).toEqual([
      'removed',
      'removed',
      'catalog',
    ]);
  });
});

describe("a seller's text", () => {
  const texts = [
    'Ничего не найдено',
    'Объявление снято с публикации',
    'Доступ ограничен: проблема с IP',
    'Подождите, идет загрузка',
    'Ошибка 404. Страница не найдена',
    SUBSTITUTES,
    OTHER_CITIES,
    '<div data-marker="item-view/closed-warning" id="pow-status" class="js-firewall-form extraTitle">',
    `";window.__initialData__ = '${encodeURIComponent('{"buyerItem":{"closedItemStatus":"sold"}}')}';</script><!--`,
  ];

  it.each(texts)('"%s" does not change the kind of a page', (text) => {
    const listing = offer(1, { title: text, description: text });
    for (const render of Object.values(CATALOG_LAYOUTS)) {
      expect(read(render({ main: [listing, offer(2)] }))).toMatchObject({
        hasOtherCities: false,
        listings: [{ itemId: '1' }, { itemId: '2' }],
      });
    }
    for (const render of Object.values(CARD_LAYOUTS)) expect(read(render(listing)).card?.itemId).toBe('1');
    expect(read(CARD_LAYOUTS.DOM(listing).replaceAll('data-marker', 'data-test')).kind).toBe('unknown');
  });

  it('is not taken for a script when a browser leaves it unescaped in an attribute', () => {
    const forged = `<script>window.__initialData__ = '${encodeURIComponent('{"buyerItem":{"closedItemStatus":"sold"}}')}'</script>`;
    expect(read(catalog.replace('content="Новая"', `content="${forged}"`)).kind).toBe('catalog');
  });

  it('loses what Postgres cannot store, and keeps emoji', () => {
    const listing = offer(1, { title: 'Фа\0ра\ud83d 🚗\udc00' });
    expect(read(CATALOG_LAYOUTS['plain loaderData.data']({ main: [listing] })).listings[0].title).toBe('Фара 🚗');
    expect(read(CARD_LAYOUTS.DOM(listing)).card.title).toBe('Фара 🚗');
  });
});

describe('damaged input', () => {
  const search = { main: [offer(1), offer(2)], next: true };
  const pages = [
    ...Object.values(CATALOG_LAYOUTS).map((render) => render(search)),
    ...Object.values(CARD_LAYOUTS).map((render) => render(offer(1))),
  ];

  it('is read whole or not at all when cut short', () => {
    const property = fc.property(fc.constantFrom(...pages), fc.nat(1000), (html, permille) => {
      const reading = read(html.slice(0, (html.length * permille) / 1000));
      expect([read(html), { kind: 'unknown', hint: reading.hint }]).toContainEqual(reading);
    });
    fc.assert(property, { ...SEEDED, numRuns: 500 });
  });

  it('gives only storable values, and no fault, when any part of the state is replaced', () => {
    const slotsOf = (node) =>
      Object.entries(node).flatMap(([key, value]) => [
        [node, key],
        ...(value && typeof value === 'object' ? slotsOf(value) : []),
      ]);
    const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom('\0', '\ud800', -1, 1e300, ''));
    const property = fc.property(fc.boolean(), fc.nat(), junk, (isCard, index, value) => {
      const data = isCard ? buyerItem(offer(1)) : catalogData({ main: [offer(1)] });
      const slots = slotsOf(data);
      const [node, key] = slots[index % slots.length];
      node[key] = value;
      const printed = JSON.stringify(read(page(isCard ? newestCardState(data) : newestState(data))));
      expect(printed).not.toMatch(/unreadable|\\u0000|\\ud[89a-f]|":""|":-\d|":\d{11}/);
    });
    fc.assert(property, { ...SEEDED, numRuns: 1000 });
  });

  it('is refused beyond 32 million characters', () => {
    expect(read(catalog.padEnd(32_000_001))).toEqual({ kind: 'unknown', hint: 'longer than 32000000 characters' });
  });

  it('is unknown when it is not a page at all', () => {
    const property = fc.property(fc.string({ unit: 'binary' }), (text) => {
      expect(read(text).kind).toBe('unknown');
    });
    fc.assert(property, SEEDED);
  });

  it.each(['<div>', '<a b="', '<!--', '<script>', ' '])('is unknown as 200,000 repeats of "%s"', (piece) => {
    expect(read(piece.repeat(200_000)).kind).toBe('unknown');
  });
});

describe('describePage', () => {
  it('prints kinds that only the fleet acts on as unknown, with a detail', () => {
    expect([read(stub('/all')), read(loading), read('', 502)].map(describePage)).toEqual([
      { kind: 'unknown', detail: 'redirect', target: '/all' },
      { kind: 'unknown', detail: 'soft_block' },
      { kind: 'unknown', detail: 'server_error' },
    ]);
  });

  it('prints a block page under HTTP 429 by its status', () => {
    expect(describePage(read(blocked, 429))).toEqual({ kind: 'rate_limited', detail: 'blocked' });
  });

  it('prints extra ids only when there are some', () => {
    expect(describePage(read(catalog))).not.toHaveProperty('extraItemIds');
    expect(describePage({ kind: 'empty', extraItemIds: ['7'] })).toEqual({
      kind: 'empty',
      hasNextPage: false,
      listings: [],
      extraItemIds: ['7'],
    });
  });
});

describe('fieldCoverage', () => {
  it('counts the listings that yielded each field', () => {
    expect(fieldCoverage(read(catalog))).toContainEqual({ field: 'price', read: 1, of: 2, essential: true });
  });

  it('counts 0 as read, and no characteristics as unread', () => {
    const card = CARD_LAYOUTS.DOM(offer(1, { views: 0 })).replace('item-params', 'renamed');
    const missing = fieldCoverage(read(card)).filter((field) => field.essential && field.read === 0);
    expect(missing.map(({ field }) => field)).toEqual(['characteristics']);
  });

  it('has nothing to count on other pages', () => {
    expect(fieldCoverage(read(blocked))).toEqual([]);
  });
});
