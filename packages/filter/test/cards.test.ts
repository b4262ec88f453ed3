import { expect, it } from 'vitest';
import { judge, judgeBoth, priced, read } from './listings.ts';

it.each([
  [{ characteristics: { Состояние: 'Б/у' } }, 'used'],
  [{ characteristics: { Состояние: 'Отличное' } }, 'used'],
  [{ characteristics: { Производитель: 'Stellox' } }, 'other_brand'],
  [{ characteristics: { Оригинальность: 'Аналог' } }, 'non_original'],
  [{ title: 'Насос 7Q5412877 б/у' }, 'used'],
  [{ characteristics: { Производитель: 'VAG' }, description: 'Бренд: Quorvex' }, 'other_brand'],
  [{ price: 1 }, 'below_min_price'],
  [{ characteristics: { Состояние: 'Новое', Производитель: 'VAG' } }, null],
  [{ characteristics: { Бренд: 'Другой' } }, null],
  [{ title: 'Насос', description: 'Номер не повторяем' }, null],
  [{ description: 'Насос.\nАналоги:\nПроизводитель: Febi, 555666\nST-7Q5412877' }, null],
  [{ title: 'Насос', description: 'Кросс-номера: QX10020, ST-7Q5412877' }, null],
])('judges a card with %o as %s', (card, reason) => {
  expect(judgeBoth([{}], [read(card)])[0]).toMatchObject({
    reason,
    stage: reason && 'card',
    verified: reason === null,
  });
});

it("takes the card's price and unit, and keeps the snippet's where it has none", () => {
  const judgements = judgeBoth(
    [{}, { priceUnit: 'за 2 шт.' }],
    [read({ price: 64_000, priceUnit: 'за 4 шт.' }), read()],
  );
  expect(judgements).toMatchObject([
    { price: 64_000, pieces: 4, unitPrice: 16_000 },
    { price: 30_000, pieces: 2, unitPrice: 15_000 },
  ]);
});

it('drops a removed listing, and leaves an unread one unverified', () => {
  expect(judgeBoth([{}, {}, {}], [{ status: 'unavailable' }, { status: 'error' }, null])).toMatchObject([
    { keep: false, stage: 'card', reason: 'removed' },
    { keep: true, verified: false },
    { keep: true, verified: false },
  ]);
});

it("holds a card's price to the floor, even when few offers are left", () => {
  const readings = [read({ price: 4990 }), read(), read(), { status: 'unavailable' }];
  expect(judgeBoth([{}, {}, {}, {}], readings).map(({ reason }) => reason)).toEqual([
    'below_price_floor',
    null,
    null,
    'removed',
  ]);
});

it('does not raise the floor when the cards confirm every price', () => {
  const listings = priced(2000, 2000, 2000, 2000, 2000, 2000, 12_500, 20_000, 22_000, 40_000, 41_000);
  const kept = (judgements) => judgements.map(({ keep }) => keep);
  expect(
    kept(
      judgeBoth(
        listings,
        listings.map(({ price }) => read({ price })),
      ),
    ),
  ).toEqual(kept(judge(listings)));
});

it("learns from the cards that the number is a supplier's own", () => {
  const card = read({ characteristics: { Производитель: 'Brembo', 'Номер запчасти': '09Z12345' } });
  expect(judgeBoth([{ title: 'Диск 09Z12345' }], [card], {}, '09Z12345')[0].keep).toBe(true);
});

it("lets an LLM's rejection stand, and counts the repeat in its place", () => {
  const [first, repeat] = [{ sellerId: 'a' }, { sellerId: 'a', price: 31_000 }];
  const review = { keep: false, reason: 'ai_fake', evidence: 'box' };
  expect(judge([first, repeat])[1].repeatOf).toBe('1');
  for (const reading of [null, read()]) {
    expect(judgeBoth([{ ...first, review }, repeat], [reading, reading])).toMatchObject([
      { keep: false, stage: 'ai', reason: 'ai_fake', evidence: 'box' },
      { keep: true, repeatOf: null, verified: reading !== null },
    ]);
  }
});

it('does not doubt an honest offer for the copies that asked as much until their cards were read', () => {
  const cards = ['Оригинал', 'Аналог', 'Аналог'].map((type) => read({ characteristics: { 'Тип запчасти': type } }));
  expect(judgeBoth(priced(30_000, 30_000, 31_000), cards).map(({ confirmed }) => confirmed)).toEqual([
    true,
    false,
    false,
  ]);
});
