import { describe, expect, it } from 'vitest';

import { judgeGroups } from '../src/index.ts';
import { judge, SETTINGS, verdicts } from './listings.ts';

const OTHER_NUMBERS = ['7Q5100201', '7Q5100302', '7Q5100403'];

/** The verdict on one advert, in a file where its shop has an advert for each of some other parts. */
function inShop(advert, elsewhere, articulum = '7Q5412877') {
  const group = (number, fields) => ({
    articulum: number,
    listings: [{ itemId: number, title: `Насос ${number}`, price: 9000, sellerId: 'shop', ...fields }],
  });
  const groups = [group(articulum, advert), ...elsewhere.map((fields, at) => group(OTHER_NUMBERS[at], fields))];
  const [verdict] = judgeGroups(groups.map((each) => JSON.stringify(each)).join('\n'), SETTINGS);
  return { ...verdict, verdict: verdict.reason ?? (verdict.confirmed ? 'confirmed' : 'kept') };
}

const thrice = (fields) => [fields, fields, fields];
const COPIES = thrice({ manufacturer: 'Stellox' });

describe("a shop's other adverts", () => {
  it('make its silent advert a copy, and say so', () => {
    expect(inShop({}, COPIES)).toMatchObject({
      verdict: 'shop_sells_copies',
      evidence: expect.stringContaining('3 of the 3'),
    });
  });

  it('make it a used part, unless it is called new', () => {
    const used = thrice({ snippet: 'Состояние: б/у' });
    expect([{}, { snippet: 'Новый' }].map((advert) => inShop(advert, used).verdict)).toEqual([
      'shop_sells_used',
      'kept',
    ]);
  });

  it('do not outweigh what the advert itself says', () => {
    expect(inShop({ snippet: 'Новый оригинал' }, COPIES).verdict).toBe('confirmed');
  });

  it('say nothing when they are few, mixed, or one advert posted again', () => {
    const mixed = [...COPIES.slice(1), { originality: 'original' }];
    const reposted = thrice({ title: 'Рычаг Stellox' });
    for (const elsewhere of [COPIES.slice(2), mixed, reposted]) expect(inShop({}, elsewhere).verdict).toBe('kept');
  });

  it("are not held against a supplier's own part", () => {
    expect(inShop({ title: 'Колодки 2999901' }, COPIES, 'Textar 2999901').verdict).toBe('kept');
  });

  it('count as they were written, and not as they were judged', () => {
    const [cheap, silent] = [{ price: 1 }, { title: 'Насос' }];
    expect(inShop({}, [cheap, silent, silent]).verdict).toBe('kept');
  });
});

describe('what a shop says in all its adverts', () => {
  it('does not confirm', () => {
    const snippet = 'Берите проверенный оригинал у тех, кто давно в деле';
    expect(inShop({ snippet }, []).verdict).toBe('confirmed');
    expect(inShop({ snippet }, thrice({ snippet })).verdict).toBe('kept');
  });

  it('does not reject', () => {
    const snippet = 'На время ремонта дадим вам подержанный автомобиль';
    expect(inShop({ snippet }, []).verdict).toBe('used');
    expect(inShop({ snippet }, thrice({ snippet, originality: 'original', condition: 'new' })).verdict).toBe('kept');
  });

  it('still counts as a bare label, unless the shop puts it on copies too', () => {
    const snippet = '100% новый оригинал';
    expect(inShop({ snippet }, thrice({ snippet })).verdict).toBe('confirmed');
    expect(inShop({ snippet }, thrice({ snippet, manufacturer: 'Stellox' })).verdict).toBe('shop_sells_copies');
  });

  it.each([
    'Насос водяной. У нас всегда есть оригинал и хорошие аналоги',
    'Оригинал и проверенные заменители',
    'Качество на выбор: оригинал, OEM, аналог',
    'Мы поставляем оригинал для спецтехники',
    'Наша компания продаёт оригинал с 2009 года',
    'Оригинальные комплектующие для экскаваторов',
    'Все запчасти оригинальные',
    'Ставится на место оригинального насоса',
    'Полностью повторяет оригинал',
    'Оригинал стоит 30000',
    'Подберите сами: оригинал или замена',
  ])('is known by its grammar in "%s"', (description) => {
    expect(verdicts([{ description }])).toEqual(['kept']);
  });
});

it.each(['Мы продаём новый оригинальный насос', 'Оригинал VAG, запчасти для Шкоды'])(
  '"%s" is said of this part',
  (description) => {
    expect(verdicts([{ description }])).toEqual(['confirmed']);
  },
);

describe('accounts that post one advert', () => {
  const TOWNS = ['Казань', 'Пермь', 'Омск', 'Тула', 'Сочи', 'Уфа', 'Тверь'];
  const campaign = TOWNS.map((town, at) => ({
    sellerId: town,
    price: 60_000 + at * 100,
    description: `Бренд: Skoda, артикул: 7Q5412877, насос в сборе. Самовывоз: ${town}`,
  }));

  it('are one witness, whose word for the maker is not enough', () => {
    const judged = judge([...campaign, { description: 'Аналог', price: 9000 }]).slice(0, -1);
    expect(judged).toMatchObject(TOWNS.map(() => ({ keep: true, confirmed: false, sameAs: 'id:Казань' })));
    expect(judged[0].grounds).toContain('7 accounts');
  });

  it('do not raise the floor', () => {
    expect(verdicts([{ description: 'Новый оригинал', price: 22_000 }, ...campaign])[0]).toBe('confirmed');
  });

  it('are borne out by another seller at their price', () => {
    expect(new Set(verdicts([...campaign, { description: 'Новый оригинал', price: 58_000 }]))).toEqual(
      new Set(['confirmed']),
    );
  });
});
