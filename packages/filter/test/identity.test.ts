import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { reasons } from './listings.ts';

const titled = (articulum, title) => reasons([{ title }], {}, articulum)[0];

describe('the number', () => {
  it.each([
    ['7Q5412877', 'Насос 7q5 412 877 в наличии'],
    ['7Q5412877', 'Насос7Q5412877'],
    ['7Q5412877', 'Насос VAG7Q5412877'],
    ['7Q5412877', 'Насос OEM-7Q5412877'],
    ['7Q5412877', 'Насос №7Q5412877'],
    ['7Q5412877', 'Бампер 7Q5412877GRU'],
    ['7Q5412877', 'Насос 7Q5 412 877 VW'],
    ['VAG 7Q5412877', 'Насос 7Q5412877'],
    ['7Q5412877 Touareg', 'Насос 7Q5412877'],
    ['A2995550177', 'Насос А 299 555 01 77'],
    ['A2995550177', 'Насос 2995550177'],
    ['2995550177', 'Насос A2995550177'],
    ['A2995550177', 'Накладка A29955501779999'],
    ['A2995550177 W213', 'Насос A2995550177'],
    ['445987654', 'Насос 0 445 987 654'],
    ['LR 987654', 'Насос LR987654'],
    ['TEXTAR2999901', 'Колодки Textar 2999901'],
    ['TEXTAR2999901', 'Колодки 2999901'],
    ['48999-33Z10', 'Рычаг 4899933z10'],
  ])('%s is named by "%s"', (articulum, title) => {
    expect(titled(articulum, title)).toBeNull();
  });

  it.each([
    ['7Q5412877', 'Насос 7Q5412877B', 'no_articulum'],
    ['7Q5412877', 'Насос 7Q5 412 877 AB', 'no_articulum'],
    ['7Q5412877B', 'Насос 7Q5412877', 'no_articulum'],
    ['48999-33210', 'Рычаг 148999-33210', 'no_articulum'],
    ['48999-33210', 'Рычаг ST4899933210', 'no_articulum'],
    ['48999-33210', 'Рычаг ST-48999-33210', 'other_brand'],
    ['48999-33210', 'Рычаг 48999-33210-SX', 'other_brand'],
    ['TEXTAR2999901', 'Колодки Ferodo 2999901', 'other_brand'],
  ])('%s is not "%s"', (articulum, title, reason) => {
    expect(titled(articulum, title)).toBe(reason);
  });

  const numbers = fc.stringMatching(/^[1-9][0-9ABCEHKMPTX]{2}[0-9]{5,9}$/);
  const CYRILLIC = Object.fromEntries(Array.from('ABCEHKMPTX', (letter, at) => [letter, 'АВСЕНКМРТХ'[at]]));
  const slips = fc.array(fc.tuple(fc.constantFrom('', '', ' ', '-', '.'), fc.boolean(), fc.boolean()), {
    minLength: 12,
    maxLength: 12,
  });

  it('is found whatever its separators, case and alphabet', () => {
    const property = fc.property(numbers, slips, (number, changes) => {
      const typed = Array.from(number, (character, at) => {
        const [separator, cyrillic, lower] = changes[at];
        const letter = (cyrillic && CYRILLIC[character]) || character;
        return (at > 0 ? separator : '') + (lower ? letter.toLowerCase() : letter);
      });
      expect(titled(number, `Насос (${typed.join('')}), склад`)).toBeNull();
    });
    fc.assert(property, { seed: 3, numRuns: 500 });
  });

  it('is not found inside a longer number, nor with a digit changed', () => {
    const property = fc.property(numbers, fc.integer({ min: 1, max: 9 }), (number, digit) => {
      const changed = number.slice(0, -1) + ((Number(number.at(-1)) + digit) % 10);
      for (const other of [`${digit}${number}`, `${number}${digit}`, changed]) {
        expect(titled(number, `Насос ${other}, склад`)).toBe('no_articulum');
      }
    });
    fc.assert(property, { seed: 4, numRuns: 500 });
  });

  it('need not be named when the setting is off', () => {
    const listings = [{ title: 'Насос' }, { title: 'Насос б/у', price: 9000 }];
    expect(reasons(listings, { requireArticulum: false })).toEqual([null, 'used']);
  });
});

describe('what is on sale', () => {
  it.each([
    ['Насос', '7Q5412877'],
    ['Насос Skoda 1.8 2012-2019', 'Подходит на Октавию. Номер 7Q5412877, самовывоз'],
    ['Насос EA888 CDAB 1.4-2.0', 'Оригинальный номер: 7Q5412877'],
    ['Насос', 'Артикул: 40417.\nНомер детали 7Q5 412 877'],
    ['Насос', 'Бренд: VAG, артикул: 7Q5412877, насос. Возим Bosch'],
    ['Насос', 'Новый оригинал. Замены: 7Q5412870, 7Q5412871, 7Q5412877'],
    ['Насос 7Q5412877 7Q5412870', 'Производитель: Германия'],
    ['Насос 7Q5412877', 'Аналоги: ST-7Q5412877, Febi 555666'],
    ['Насос 7Q5412877 оригинал', 'На конвейер его делает Pierburg'],
    ['Насос АКПП ZF 8HP45 7Q5412877', ''],
    ['Комплект колодок 7Q5412877', ''],
    ['Насос Bentley Continental 7Q5412877', ''],
  ])('keeps "%s" with "%s"', (title, description) => {
    expect(reasons([{ title, description }])).toEqual([null]);
  });

  it.each([
    ['Насос Febi 7Q5412877', 'Оригинал', 'other_brand'],
    ['Насос Бош 7Q5412877', '', 'other_brand'],
    ['Насос 7Q5412877', 'Бренд: Quorvex, артикул: QX100, насос', 'other_brand'],
    ['Насос 7Q5412877', 'Бренд: Ромашка, артикул: 7Q5412877', 'other_brand'],
    ['Насос 7Q5412877', 'Производитель Quorvex', 'other_brand'],
    ['Насос 7Q5412877', 'Новый, фирмы Quorvex', 'other_brand'],
    ['Насос 7Q5412877', 'Номер и производитель: QX-100200 Quorvex.', 'other_brand'],
    ['Насос 7Q5412877', 'Надёжная помпа Hepu с прокладкой', 'other_brand'],
    ['Насос 7Q5412877', 'Артикул: ST-7Q5412877', 'other_brand'],
    ['Насос QX10020 7Q5412877', '', 'other_number'],
    ['Насос 7Q5412878', 'Оригинал. Смотрите также 7Q5412877', 'other_number'],
    ['Насос', 'Бренд: VAG, артикул: 7Q5412870, насос 7Q5412877', 'other_number'],
    ['Насос', 'Кросс-номера: 7Q5412877', 'cross_reference'],
    ['Насос', 'QX10020; 555666; 7Q5412877; WP-90817', 'cross_reference'],
    ['Насос, ставится в паре с 7Q5412877', 'Оригинал', 'other_part'],
    ['Комплект ГРМ', 'Оригинал. Внутри 7Q5412877 и 7Q5109119', 'kit'],
  ])('rejects "%s" with "%s" as %s', (title, description, reason) => {
    expect(reasons([{ title, description }])).toEqual([reason]);
  });

  it.each([
    [{ title: 'Бампер передний', description: 'Оригинал, под 7Q5412877' }, 'other_part'],
    [{ title: 'Фара правая', description: 'Оригинал, левая 7Q5412877' }, 'other_part'],
    [{ title: 'Стекло фары 7Q5412877' }, 'other_part'],
    [{ title: 'Комплект фар 7Q5412877' }, 'kit'],
    [{ title: 'Корпус фары 7Q5412877' }, 'other_part'],
    [{ title: 'Блок управления светом', description: 'Бренд: VAG, артикул: 7Q5412877' }, null],
    [{ title: 'Блок-фара', description: '7Q5412877' }, null],
  ])('learns from other sellers that the part is a left headlamp, and judges %o as %s', (listing, reason) => {
    const lamps = Array.from({ length: 3 }, () => ({ title: 'Фара левая 7Q5412877' }));
    expect(reasons([...lamps, listing])).toEqual([null, null, null, reason]);
  });

  it('rejects pieces of the part even where their sellers outnumber the rest', () => {
    const lenses = Array.from({ length: 3 }, () => ({ title: 'Стекло фары 7Q5412877' }));
    expect(reasons([{ title: 'Фара 7Q5412877' }, ...lenses])).toEqual([null, ...Array(3).fill('other_part')]);
    expect(reasons(lenses)).toEqual([null, null, null]);
  });

  it("does not learn from a supplier's kit that the number is a kit's", () => {
    const kits = [
      { title: 'Комплект ГРМ 7Q5412877', description: 'Бренд: INA, артикул: 559999910' },
      { title: 'Комплект ГРМ', description: 'Внутри 7Q5412877 и 7Q5109119' },
    ];
    expect(reasons(kits)).toEqual(['other_brand', 'kit']);
  });

  it("takes two sellers' word that an unknown brand owns a number", () => {
    const listing = { title: 'Насос', description: 'Бренд: Quorvex, артикул: 3456789' };
    expect(reasons([listing], {}, '3456789')).toEqual(['other_brand']);
    expect(reasons([listing, listing], {}, '3456789')).toEqual([null, null]);
  });

  it('does not take a maker for the owner of a number when it has its own code for the part', () => {
    const listing = { title: 'Насос Hepu 3456789', description: 'Помпа Hepu QX-10020' };
    expect(reasons([listing], {}, '3456789')).toEqual(['other_brand']);
  });

  it('does not take a maker for the owner of a number that it says it copies', () => {
    const copies = ['Patron, аналог 3456789', 'Patron аналог для 3456789'].map((title) => ({
      title: `Катушка ${title}`,
    }));
    expect(reasons(copies, {}, '3456789')).toEqual(['non_original', 'non_original']);
  });

  it("reads a brand that is joined to the end of the list's number", () => {
    const pads = [{ title: 'Колодки Brembo P 99 123' }, { title: 'Колодки TRW P99123' }];
    expect(reasons(pads, {}, 'P99123BREMBO')).toEqual([null, 'other_brand']);
  });

  it("takes a supplier's part for genuine under its own number", () => {
    const listings = [
      { title: 'Диск Brembo 09.Z123.45 BMW', description: 'Аналог заводского диска' },
      { title: 'Диск тормозной', description: 'Бренд: Брембо, артикул: 09Z12345' },
      { title: 'Диск тормозной 09Z12345' },
      { title: 'Диск TRW DF9999', description: 'Замены: 09Z12345' },
      { title: 'Диск Brembo 09Z12345', description: 'Реплика' },
      { title: 'Диск 09Z12345', description: 'Бренд: Brembo, артикул: 09Z12346' },
    ];
    expect(reasons(listings, {}, '09Z12345')).toEqual([
      null,
      null,
      null,
      'other_brand',
      'non_original',
      'other_number',
    ]);
  });

  it.each([
    ['2995550177', 'Насос Pierburg A2995550177'],
    ['4899933210', 'Рычаг CTR 48999-33210'],
    ['11519999123', 'Насос Pierburg 11519999123'],
    ['97099912305', 'Рычаг TRW 97099912305'],
  ])('knows %s for a car maker\'s number in "%s"', (articulum, title) => {
    expect(reasons([{ title }, { title }, { title }], {}, articulum)).toEqual(Array(3).fill('other_brand'));
  });

  it("does not hand a car maker's number to a supplier that many sellers name", () => {
    const listings = Array.from({ length: 5 }, () => ({ title: 'Насос Bosch 7Q5412877' }));
    expect(new Set(reasons(listings))).toEqual(new Set(['other_brand']));
  });
});
