import { describe, expect, it } from 'vitest';

import { verdicts } from './listings.ts';

const genuine = (sellerReviews, ...prices) =>
  prices.map((price) => ({ description: 'Новый оригинал', price, sellerReviews }));
const all = (count, verdict) => Array(count).fill(verdict);
const first = (listings, others, ...rest) => verdicts([...listings, ...others], ...rest).slice(0, listings.length);

describe('with no MIN_PRICE', () => {
  it.each([560, null])('a cheap part keeps its real prices, at a cost of %s', (cost) => {
    expect(verdicts(genuine(null, 680, 740, 760, 790, 1350), {}, { cost })).toEqual(all(5, 'confirmed'));
    expect(first(genuine(null, 300, 320, 350), genuine(null, 1350), {}, { cost: cost && 250 })).toEqual(
      all(3, 'confirmed'),
    );
  });

  it.each([
    ['one real offer', genuine(50, 9000), null],
    ['equivalents alone', [{ description: 'Аналог', price: 6000 }], null],
    ["the dealer's cost alone", [], 8000],
  ])('bait stays out beside %s', (_, others, cost) => {
    expect(first(genuine(200, 1, 100, 500, 990), others, {}, { cost })).toEqual([
      'below_min_price',
      ...all(3, 'below_price_floor'),
    ]);
  });

  it('a lone small price is confirmed only by the cost', () => {
    expect([null, 300].map((cost) => verdicts(genuine(200, 450), {}, { cost })[0])).toEqual(['kept', 'confirmed']);
  });
});

it('a MIN_PRICE that is set is a hard floor, and is trusted', () => {
  expect(verdicts(genuine(200, 680, 740, 1350), { minPrice: 1000 }, { cost: 560 })).toEqual([
    ...all(2, 'below_min_price'),
    'confirmed',
  ]);
  expect(verdicts(genuine(200, 450), { minPrice: 100 })).toEqual(['confirmed']);
});

describe('a cluster of prices far below the dearer sellers', () => {
  const DEAR = genuine(300, 25_000, 26_000, 26_500, 27_000);

  it('is confirmed where established shops outnumber them', () => {
    expect(first(genuine(400, 8000, 8400, 8900, 9300, 9700, 10_000), DEAR)).toEqual(all(6, 'confirmed'));
  });

  it('is kept without being confirmed where nothing decides', () => {
    expect(first(genuine(400, 8000, 8400, 8900), DEAR)).toEqual(all(3, 'kept'));
  });

  it.each([
    ['new accounts', genuine(0, 8000, 8100, 8200, 8300, 8400)],
    ['accounts that show no reviews', genuine(null, 8000, 8100, 8200, 8300, 8400)],
    ['one price', genuine(400, ...all(5, 8000))],
    ['a tenth of the going price', genuine(400, 2500, 2600, 2700, 2800)],
  ])('falls if it is of %s', (_, bait) => {
    expect(first(bait, DEAR)).toEqual(all(bait.length, 'below_price_floor'));
  });
});

describe('a price that is not meant', () => {
  it.each([
    [1111, 'Оригинал. Цена по запросу', 'no_price'],
    [25_000, 'Оригинал. Цена указана условно', 'no_price'],
    [1111, 'Оригинал. Актуальную цену уточняйте', 'no_price'],
    [25_000, 'Оригинал. Актуальную цену уточняйте', 'confirmed'],
    [25_000, 'Оригинал. Оптовая цена по запросу', 'confirmed'],
  ])('%i with "%s" is %s', (price, description, verdict) => {
    expect(verdicts([{ price, description }])).toEqual([verdict]);
  });
});

describe('an advert that the user kept', () => {
  it.each([
    [{ price: 1 }, 'below_min_price'],
    [{ price: null }, 'no_price'],
    [{ price: 3000 }, 'below_price_floor'],
    [{ description: 'Продано' }, 'sold_out'],
    [{ reserved: true }, 'reserved'],
    [{ price: 27_000 }, 'confirmed'],
    [{ price: 3000, correctedAtPrice: 3000 }, 'confirmed'],
  ])('and that now has %o is %s', (now, verdict) => {
    const kept = { correction: 'keep', correctedAtPrice: 30_000, ...now };
    expect(first([kept], genuine(100, 29_000, 30_000, 31_000))).toEqual([verdict]);
  });
});
