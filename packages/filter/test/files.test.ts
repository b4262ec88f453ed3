import { describe, expect, it } from 'vitest';
import { InputError } from '@zamer/domain';
import { reasonText } from '@zamer/messages';
import { judgeGroups, parseVocabulary } from '../src/index.ts';
import { SETTINGS } from './listings.ts';

describe('a vocabulary file', () => {
  it('is read as a spreadsheet pads it', () => {
    expect(parseVocabulary('уценка;;\n"[brands]";;\nZorbex;;\n[sellers];;\nГараж;;\n;;')).toEqual({
      words: ['уценка'],
      brands: ['Zorbex'],
      sellers: ['Гараж'],
    });
  });

  it('is read as people write it', () => {
    const text =
      '\ufeffуценка, "мятая коробка"\r\n\r\n# mine\r\n[Brands]\r\n- Zorbex # cheap\r\nZorbex\r\nПродавцы: Гараж, склад #2\r\n';
    expect(parseVocabulary(text)).toEqual({
      words: ['уценка', 'мятая коробка'],
      brands: ['Zorbex'],
      sellers: ['Гараж, склад #2'],
    });
  });

  it.each([
    ['уценка\n[brnds]', /line 2: unknown heading/],
    ['\n\n???', /line 3: .*cannot match/],
    ['\ufffd\ufffd', /line 1: .*UTF-8/],
    ['я'.repeat(201), /line 1: .*200/],
    ['я\n'.repeat(500_001), /over 1000000/],
  ])('is refused with its fault named (%#)', (text, message) => {
    expect(() => parseVocabulary(text)).toThrow(InputError);
    expect(() => parseVocabulary(text)).toThrow(message);
  });
});

describe('a file of groups', () => {
  const group = (...listings) => JSON.stringify({ articulum: 55667788, listings });

  it('may have a byte order mark, CRLF, blank lines, numeric ids and missing fields', () => {
    const text = `\ufeff${group({ itemId: 7, title: 'Фара 55667788', price: '12 500', label: 'reject' }, { itemId: '8' })}\r\n\r\n${group()}`;
    expect(judgeGroups(text, SETTINGS)).toMatchObject([
      { articulum: '55667788', itemId: '7', keep: true, stage: null, reason: null, evidence: null, unitPrice: 12_500 },
      { itemId: '8', keep: false, stage: 'price_filter', reason: 'no_price' },
    ]);
  });

  it("may give the site's fields and the list's facts, and is answered in either language", () => {
    const listings = [
      { itemId: 1, price: 9000, partNumber: 55667700, originality: 'Оригинал', manufacturer: 'NRF', condition: 'new' },
      { itemId: 2, price: 9000, partNumber: '55667788', reserved: true, photos: ['a.jpg'] },
      {
        itemId: 3,
        price: 9000,
        title: 'Фара 55667788',
        partNumber: '',
        originality: '',
        condition: 'Б/у',
        reserved: null,
      },
    ];
    const text = JSON.stringify({
      articulum: '55667788',
      brand: 'NRF',
      aliases: ['55667700'],
      cost: '7 000',
      listings,
    });
    expect(judgeGroups(text, SETTINGS, 'ru')).toMatchObject([
      { confirmed: true, grounds: 'Продавец указывает производителя: «NRF»' },
      { confirmed: false, reason: 'reserved' },
      { confirmed: false, evidence: 'На сайте отмечено как б/у' },
    ]);
  });

  it.each([
    ['{"articulum"', /line 2: not JSON/],
    ['[]', /line 2: the group/],
    ['{"articulum": "-", "listings": []}', /line 2: articulum/],
    [group({ itemId: 1, price: 'дорого' }), /line 2: listings\[0\]\.price/],
  ])('names the line of %s', (line, message) => {
    expect(() => judgeGroups(`${group()}\n${line}`, SETTINGS)).toThrow(InputError);
    expect(() => judgeGroups(`${group()}\n${line}`, SETTINGS)).toThrow(message);
  });
});

it('explains a reason in either language, and an unknown one by its code', () => {
  expect([reasonText('no_price', 'en'), reasonText('no_price', 'ru'), reasonText('constructor', 'ru')]).toEqual([
    'No price',
    'Нет цены',
    'constructor',
  ]);
});
