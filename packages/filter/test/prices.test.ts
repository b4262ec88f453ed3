import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { quartiles } from '@zamer/domain';
import { summariseOffers } from '../src/index.ts';
import { judge, priced, reasons, snippets } from './listings.ts';

const minimum = (...args) => summariseOffers(judge(...args)).minPrice;
const priceLists = fc.array(fc.integer({ min: 1000, max: 500_000 }), { minLength: 2, maxLength: 30 });

describe('price rules', () => {
  it('rejects no price and bait before reading the text', () => {
    expect(
      judge(priced(null, 0, 1, 999, 1000), { minPrice: 1000 }).map(({ stage, reason }) => [stage, reason]),
    ).toEqual([
      ['price_filter', 'no_price'],
      ['price_filter', 'no_price'],
      ['price_filter', 'below_min_price'],
      ['price_filter', 'below_min_price'],
      [null, null],
    ]);
  });

  it.each([990, 4990])('does not let five sellers at %i move the minimum', (bait) => {
    const honest = [29_000, 30_000, 31_000, 30_500, 32_000, 33_000];
    for (let count = 2; count <= honest.length; count++) {
      expect(minimum(priced(...honest.slice(0, count), bait, bait, bait, bait, bait))).toBe(29_000);
    }
  });

  it('does not let one dear offer evict the ordinary ones', () => {
    expect(minimum(priced(10_000, 10_500, 11_000, 12_000, 45_000))).toBe(10_000);
  });

  it('sets a floor only from four sellers whose listings passed, and only when asked', () => {
    expect(minimum(priced(2000, 30_000, 30_000, 30_000))).toBe(30_000);
    expect(minimum(priced(2000, 30_000, 30_000, 30_000), { priceValidation: false })).toBe(2000);
    expect(minimum([...priced(9000, 30_000, 30_000), { description: 'б/у', price: 5000 }])).toBe(9000);
    expect(minimum([{ price: 2000 }, ...[1, 2, 3, 4].map((step) => ({ price: 30_000 + step, sellerId: 'one' }))])).toBe(
      2000,
    );
  });

  it('takes a silent advert priced like the equivalents for one of them', () => {
    const equivalents = [14_000, 15_000, 16_000].map((price) => ({ price, description: 'Аналог' }));
    const rest = [{ price: 15_000 }, { price: 27_000 }, { description: 'Оригинал' }];
    expect(reasons([...equivalents, ...rest]).slice(3)).toEqual(['priced_as_aftermarket', null, null]);

    const alone = [{ price: 15_000 }, { price: 15_000, title: 'Насос', description: 'OEM 7Q5412877' }];
    expect(reasons([...equivalents, ...alone]).slice(3)).toEqual(['priced_as_aftermarket', 'priced_as_aftermarket']);
  });

  it.each([
    ['Все запчасти оригинальные', null],
    ['Оригинальные запчасти для иномарок', 'priced_as_aftermarket'],
  ])('judges "%s" at the price of equivalents as %s', (description, reason) => {
    const equivalents = [14_000, 15_000, 16_000].map((price) => ({ price, description: 'Аналог' }));
    expect(reasons([{ price: 15_000, description }, ...equivalents, { description: 'Оригинал' }])[0]).toBe(reason);
  });

  it('keeps the one genuine offer among used parts that cost as much', () => {
    const used = [14_000, 15_000, 16_000].map((price) => ({ price, description: 'б/у' }));
    expect(reasons([{ price: 15_000, description: 'Оригинал' }, ...used])).toEqual([null, 'used', 'used', 'used']);
  });

  it.each([
    [{ priceUnit: 'за 4 шт.' }, 4],
    [{ priceUnit: 'за\u00a02шт' }, 2],
    [{ priceUnit: 'за пару' }, 2],
    [{ priceUnit: 'за шт.', title: 'Диски 7Q5412877 комплект 2 шт' }, 1],
    [{ priceUnit: 'за 5 л' }, 1],
    [{ priceUnit: 'за 0 шт.' }, 1],
    [{ description: 'Цена указана за комплект из 4 штук' }, 4],
    [{ description: 'Цена за две.' }, 2],
    [{ title: 'Диски 7Q5412877 комплект 2 шт' }, 2],
    [{ title: 'Диски 7Q5412877 комплект 2 шт', description: 'Цена за 1шт' }, 1],
    [{ title: 'Колодки 7Q5412877 комплект 4 шт' }, 1],
    [{ description: 'В наличии 4 шт.' }, 1],
  ])('reads %o as %i pieces', (fields, pieces) => {
    expect(judge([fields])[0]).toMatchObject({ keep: true, price: 30_000, pieces, unitPrice: 30_000 / pieces });
  });
});

describe('offers', () => {
  it("counts a seller's repeated advert once, at its lowest price", () => {
    const judgements = judge([
      { sellerId: 'a', price: 31_000, title: 'Насос 7Q5412877 Тула', location: 'Тула' },
      { sellerId: 'a', price: 30_000, title: '7Q5412877 насос' },
      { sellerId: 'a', price: 30_000, title: 'Помпа 7Q5412877' },
      { sellerId: 'a', price: 35_000, title: 'Насос 7Q5412877 с гарантией дилера' },
      { sellerName: 'Пользователь' },
      { sellerName: 'Пользователь' },
    ]);
    expect(judgements.map(({ repeatOf }) => repeatOf)).toEqual(['2', null, '2', null, null, null]);
    expect(judgements.every(({ keep }) => keep)).toBe(true);
    expect(summariseOffers(judgements)).toMatchObject({
      offers: 4,
      sellers: 3,
      unverifiedOffers: 4,
      cheapestItemId: '2',
    });
  });

  it.each([
    [[], [null, null, null, null, null]],
    [[5000], [5000, 5000, 5000, 5000, 5000]],
    [
      [5000, 9000],
      [5000, 5000, 7000, 9000, 9000],
    ],
    [
      [5000, 6000, 9000],
      [5000, 5000, 6000, 9000, 9000],
    ],
    [
      [5000, 6000, 7000, 9000],
      [5000, 5250, 6500, 8500, 9000],
    ],
  ])('summarises the prices %j as %j', (prices, expected) => {
    const { minPrice, lowerQuartile, medianPrice, upperQuartile, maxPrice } = summariseOffers(judge(priced(...prices)));
    expect([minPrice, lowerQuartile, medianPrice, upperQuartile, maxPrice]).toEqual(expected);
  });

  it('reports five figures in order', () => {
    const property = fc.property(priceLists, (prices) => {
      const { minPrice, lowerQuartile, medianPrice, upperQuartile, maxPrice } = summariseOffers(
        judge(priced(...prices)),
      );
      const figures = [minPrice, lowerQuartile, medianPrice, upperQuartile, maxPrice];
      expect(figures).toEqual(figures.toSorted((a, b) => a - b));
      expect(maxPrice).toBe(Math.max(...prices));
    });
    fc.assert(property, { seed: 5 });
  });

  it('gives the same verdicts in any order', () => {
    const listing = fc.record({
      title: fc.constantFrom(
        'Фара левая 55667788',
        'Фара Hella 55667788',
        'Фара Depo 55667788',
        'Стекло фары 55667788',
        'Фара правая',
      ),
      description: fc.constantFrom(null, 'Оригинал 55667788', 'Аналог', 'Бренд: Opel, артикул: 55667788'),
      price: fc.constantFrom(1, 4000, 12_000, 30_000),
      sellerId: fc.constantFrom(null, 'a', 'b'),
    });
    const orders = fc.array(listing, { maxLength: 14 }).chain((listings) => {
      const all = snippets(...listings);
      return fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length }));
    });
    const byId = (all) => Object.fromEntries(judge(all, {}, '55667788').map((one) => [one.itemId, one]));
    fc.assert(
      fc.property(orders, ([all, shuffled]) => {
        expect(byId(shuffled)).toEqual(byId(all));
      }),
      { seed: 6, numRuns: 200 },
    );
  });
});

const hasPython = spawnSync('python3', ['--version']).status === 0;

it.skipIf(!hasPython)("has the quartiles of Python's statistics.quantiles", () => {
  const samples = fc.sample(priceLists, { seed: 7, numRuns: 500 }).map((prices) => prices.map((price) => price / 3));
  const program =
    'import json,statistics,sys; print(json.dumps([statistics.quantiles(s) for s in json.load(sys.stdin)]))';
  const python = spawnSync('python3', ['-c', program], { input: JSON.stringify(samples), encoding: 'utf8' });
  expect(samples.map((prices) => quartiles(prices))).toEqual(JSON.parse(python.stdout));
});
