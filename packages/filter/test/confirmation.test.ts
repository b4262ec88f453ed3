import { describe, expect, it } from 'vitest';
import { render } from '@zamer/messages';

import { isOnlyUnderMinimum, summariseOffers } from '../src/index.ts';
import { judge, judgeRaw, priced, read, verdicts } from './listings.ts';

const GENUINE = { description: 'Новый оригинал' };
const FIELDS = { partNumber: '7Q5412877', originality: 'original', manufacturer: 'VAG', condition: 'new' };
const each = (fields, ...prices) => prices.map((price) => ({ ...fields, price }));
const equivalents = (...prices) => each({ description: 'Аналог' }, ...prices);
/** The verdict on the first listing, among the others. */
const among = (listing, others, part) => verdicts([listing, ...others], {}, part)[0];

describe("the site's fields", () => {
  it('make an offer of an advert whose number is nowhere else', () => {
    expect(judge([{ title: 'Насос водяной', ...FIELDS }])).toMatchObject([
      { confirmed: true, grounds: 'Marked on the site as genuine, under the part number “7Q5412877”' },
    ]);
  });

  it.each([
    [{ manufacturer: 'Febi' }, 'other_brand'],
    [{ ...FIELDS, manufacturer: 'Quorvex' }, 'other_brand'],
    [{ partNumber: 'ST-7Q5412877' }, 'other_brand'],
    [{ ...FIELDS, title: 'Насос', description: 'Есть и 7Q5412877', partNumber: '7Q5412999' }, 'other_number'],
    [{ ...GENUINE, originality: 'analog' }, 'non_original'],
    [{ ...GENUINE, condition: 'used' }, 'used'],
    [{ ...FIELDS, description: 'Качественный аналог' }, 'non_original'],
    [{ ...FIELDS, description: 'Поставки с завода в Китае' }, 'kept'],
    [{ ...FIELDS, reserved: true }, 'reserved'],
    [{ ...FIELDS, manufacturer: 'Mobis', partNumber: '7q5 412 877' }, 'confirmed'],
    [{ ...FIELDS, partNumber: '7Q54128777Q5412878' }, 'confirmed'],
    [{ ...FIELDS, title: 'Насос', partNumber: '7Q5412878 / 7Q5412877' }, 'kept'],
    [{ ...GENUINE, partNumber: 'нет', manufacturer: 'Другой' }, 'confirmed'],
    [{ condition: 'new' }, 'kept'],
    [{ manufacturer: 'Skoda', description: 'Производство Zorbex, Индия' }, 'other_brand'],
    [{ manufacturer: 'Skoda', description: 'Оригинал. Производство Bosch, Чехия' }, 'confirmed'],
  ])('judge %o as %s', (listing, verdict) => {
    expect(verdicts([listing])).toEqual([verdict]);
  });

  it('yield to the card', () => {
    const card = (type) => read({ characteristics: { 'Тип запчасти': type } });
    expect(judge([{ ...FIELDS, reading: card('Аналог') }, { reading: card('Оригинал') }])).toMatchObject([
      { stage: 'card', reason: 'non_original' },
      { confirmed: true, verified: true },
    ]);
  });
});

describe('confirmation', () => {
  it('never comes from silence, whatever the price', () => {
    expect(among({ price: 31_000 }, each(GENUINE, 29_000, 30_000, 31_000))).toBe('kept');
  });

  it('gives no price to a market of silent copies', () => {
    const copies = priced(9000, 10_500, 12_000, 13_000, 14_000);
    expect(verdicts(copies)).toEqual(Array(5).fill('kept'));
    const beside = [...copies, ...equivalents(9000, 11_000, 14_000)];
    expect(verdicts(beside).slice(0, 5)).toEqual(Array(5).fill('priced_as_aftermarket'));
    expect(among({ ...GENUINE, price: 70_000 }, beside)).toBe('confirmed');
  });

  it('is withheld from "Оригинал" at a third of the going price, or at the price of equivalents', () => {
    expect(judge([{ ...FIELDS, price: 10_000 }, ...each(GENUINE, 30_000, 30_000)])[0]).toMatchObject({
      keep: true,
      confirmed: false,
      grounds: '10,000 ₽ is a third of the going 30,000 ₽',
    });
    expect(among({ ...GENUINE, price: 10_000 }, equivalents(9000, 12_000))).toBe('kept');
    expect(among({ ...GENUINE, price: 10_000 }, [...equivalents(9000, 12_000), ...each(GENUINE, 11_000, 12_000)])).toBe(
      'confirmed',
    );
  });

  it.each(['Насос 7Q5412877 Skoda', 'Насос VAG Octavia 7Q5412877'])('needs a price to bear out "%s"', (title) => {
    const hint = { title, price: 24_000 };
    expect(among(hint, [])).toBe('kept');
    expect(among(hint, each(GENUINE, 30_000))).toBe('confirmed');
    expect(among(hint, each(GENUINE, 45_000))).toBe('kept');
    expect(among(hint, [...each(GENUINE, 30_000), ...equivalents(25_000)])).toBe('kept');
    expect(among(hint, equivalents(12_000))).toBe('confirmed');
    expect(among(hint, equivalents(20_000))).toBe('kept');
    expect(among(hint, [], { cost: 20_000 })).toBe('confirmed');
  });

  it("does not take the car's make for the part's maker", () => {
    expect(among({ title: 'Насос Skoda 7Q5412877' }, each(GENUINE, 30_000))).toBe('kept');
  });

  it('asks less against an advert that only cites the number', () => {
    const cited = { title: 'Насос', description: 'OEM 7Q5412877', price: 14_000 };
    expect(among(cited, equivalents(10_000))).toBe('priced_as_aftermarket');
    expect(among({ price: 14_000 }, equivalents(10_000))).toBe('kept');
  });

  it('takes one equivalent or used part as the measure of a silent advert, where nobody vouches for a price', () => {
    expect(among({ price: 11_000 }, equivalents(10_000))).toBe('priced_as_aftermarket');
    expect(among({ price: 11_000 }, each({ description: 'б/у' }, 10_000))).toBe('priced_as_used');
    expect(among({ price: 11_000 }, equivalents(10_000), { cost: 9000 })).toBe('kept');
  });

  it('takes praise in place of a maker for the sign of a copy, unless the price is that of the genuine part', () => {
    const praised = { description: 'Новый насос высокого качества, напрямую с завода' };
    expect([[], each(GENUINE, 30_000)].map((others) => among(praised, others))).toEqual(['non_original', 'kept']);
  });

  it('is withheld from what may be a piece of the part', () => {
    const lamps = each({ title: 'Фара 7Q5412877' }, 30_000, 30_000);
    expect(among({ title: 'Стекло фары 7Q5412877' }, lamps)).toBe('other_part');
    expect(among({ title: 'Стекло фары 7Q5412877 оригинал' }, lamps)).toBe('kept');
  });

  it("explains a price in a dealer's words, in both languages", () => {
    const [{ evidence }] = judgeRaw(priced(1570, 15_040, 15_040, 15_040, 15_040));
    expect(render(evidence, 'en')).toBe('1,570 ₽ is a tenth of the going 15,040 ₽');
    expect(render(evidence, 'ru').replaceAll('\u00a0', ' ')).toBe(
      '1 570 ₽ — это десятая часть от обычной цены 15 040 ₽',
    );
  });
});

describe("the dealer's list", () => {
  it.each(['TEXTAR2999901', '2999901TEXTAR'])('takes %s in a title to name the supplier', (articulum) => {
    const listings = [
      { title: `Колодки ${articulum}`, price: 3000 },
      { title: `Колодки Ferodo ${articulum}`, price: 2800 },
    ];
    expect(verdicts(listings, {}, { articulum })).toEqual(['confirmed', 'other_brand']);
  });

  it('tells apart two suppliers of one number', () => {
    const listings = [
      { title: 'Радиатор NRF 32650', price: 9000 },
      { title: 'Сайлентблок Febi 32650', price: 1200 },
      { title: 'Сайлентблок 32650', price: 1300 },
    ];
    expect(verdicts(listings, {}, { articulum: '32650', brand: 'NRF' })).toEqual([
      'confirmed',
      'other_brand',
      'other_part',
    ]);
    expect(verdicts(listings, {}, { articulum: '32650', brand: 'Феби' })).toEqual(['other_brand', 'confirmed', 'kept']);
  });

  it('measures superseded numbers as one part', () => {
    const older = { ...FIELDS, title: 'Насос 7Q5412801', partNumber: '7Q5412801' };
    expect(verdicts([older])).toEqual(['no_articulum']);
    expect(verdicts([older], {}, { aliases: ['7Q5 412 801'] })).toEqual(['confirmed']);
  });

  it('holds prices against the cost', () => {
    const evidence = '10,000 ₽ is a quarter of your cost of 40,000 ₽';
    expect(judge([{ price: 10_000 }, { ...GENUINE, price: 10_000 }], {}, { cost: 40_000 })).toMatchObject([
      { reason: 'priced_as_aftermarket', evidence },
      { keep: true, confirmed: false, grounds: evidence },
    ]);
  });
});

describe('stock and orders', () => {
  it.each([
    ['Нет в наличии', 'sold_out'],
    ['Продано', 'sold_out'],
    ['В резерве', 'reserved'],
    ['Под заказ', 'to_order'],
    ['Нет в наличии, под заказ 3 дня', 'to_order'],
    ['Срок поставки 2-3 недели', 'to_order'],
    ['В наличии', 'in_stock'],
    ['В наличии. Если нет в наличии, привезём под заказ', 'in_stock'],
    ['Запчасти в наличии и под заказ', null],
    ['Продано более 500 насосов', null],
  ])('reads "%s" as %s', (description, outcome) => {
    const [{ reason, availability }] = judge([{ description }]);
    expect(reason ?? availability).toBe(outcome);
  });

  it("takes the card's word over the text's", () => {
    const reading = read({ characteristics: { Доступность: 'Под заказ' } });
    expect(judge([{ description: 'В наличии', reading }])[0].availability).toBe('to_order');
  });

  it('keeps the cheap offers to order, though those in stock cost far more', () => {
    const judged = judge([
      { description: 'Оригинал. Нет в наличии', price: 11_000 },
      { ...GENUINE, reserved: true, price: 12_000 },
      ...each({ description: 'Оригинал, под заказ' }, 14_000, 14_500),
      ...each({ description: 'Оригинал, в наличии' }, 24_000, 24_500, 25_000),
    ]);
    expect(summariseOffers(judged.filter(({ confirmed }) => confirmed)).minPrice).toBe(14_000);
    expect(summariseOffers(judged.filter(({ availability }) => availability === 'in_stock')).minPrice).toBe(24_000);
  });
});

describe('wording that looks like something else', () => {
  it.each([
    ['Главная пара 7Q5412877', 60_000],
    ['Комплект ГРМ 7Q5412877 7 шт', 35_000],
    ['Вариатор фаз 7Q5412877', 12_000],
  ])('keeps "%s" as one part', (title, price) => {
    expect(judge([{ title, price }])).toMatchObject([{ keep: true, unitPrice: price }]);
  });

  it('rejects a kit of seven pieces where the others sell the chain', () => {
    const chains = each({ title: 'Цепь ГРМ 7Q5412877' }, 5000, 5500);
    expect(among({ title: 'Комплект ГРМ 7Q5412877 7 шт', price: 35_000 }, chains)).toBe('kit');
  });

  it('keeps a genuine part that quotes an equivalent, and a successor', () => {
    expect(verdicts([{ description: 'Новый оригинал из Германии. Аналог Hepu 9000 руб.' }])).toEqual(['confirmed']);
    const successor = { title: 'Насос 7Q5412877B', description: 'Оригинал. Замена номера 7Q5412877' };
    expect(judge([successor])).toMatchObject([
      { keep: true, grounds: expect.stringMatching(/^Sold as the replacement/) },
    ]);
  });
});

it('knows which listings the minimum price alone removed', () => {
  const judged = judgeRaw(
    [
      ...each(GENUINE, 850, 900, 920, 950, 990),
      { description: 'б/у', price: 800 },
      { ...GENUINE, price: 1 },
      { ...GENUINE, price: 1900 },
    ],
    { minPrice: 1000 },
  );
  expect(judged.filter(({ reason }) => reason === 'below_min_price')).toHaveLength(7);
  expect(judged.filter(isOnlyUnderMinimum).map(({ price }) => price)).toEqual([850, 900, 920, 950, 990]);
});

describe('the last word', () => {
  it("is the user's, over every rule", () => {
    const listings = [
      { description: 'б/у', price: 500, correction: 'keep' },
      { ...FIELDS, correction: 'reject' },
      { ...FIELDS, sellerCorrection: 'block' },
      { sellerCorrection: 'trust' },
      { description: 'б/у', sellerCorrection: 'trust' },
      { correction: 'keep', reading: { status: 'unavailable' } },
    ];
    expect(verdicts(listings)).toEqual([
      'confirmed',
      'user_rejected',
      'blocked_seller',
      'confirmed',
      'used',
      'removed',
    ]);
  });

  it('on a silent advert may be the review', () => {
    expect(verdicts([{ review: { keep: true, confirmed: 'коробка VAG' } }, { review: { keep: true } }])).toEqual([
      'confirmed',
      'kept',
    ]);
  });
});
