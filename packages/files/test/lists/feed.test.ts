import { describe, expect, it } from 'vitest';
import { scanFeed } from '../../src/feeds/index.ts';
import { entryOfAdvert } from '../../src/lists/index.ts';
import { read, workbook, zip } from './samples.ts';

const [A, B] = ['06H121026DD', '1K0615301AA'];
const xml = (...adverts) => {
  const elements = (advert) => Object.entries(advert).map(([name, text]) => `<${name}>${String(text)}</${name}>`);
  return `<Ads formatVersion="3">\n${adverts.map((advert) => `<Ad>${elements(advert).join('')}</Ad>`).join('\n')}</Ads>`;
};

const PUMP = {
  Id: 'p1',
  AvitoId: 7_200_000_001,
  Title: 'Помпа',
  OEM: A,
  Brand: 'VAG',
  Condition: 'Новое',
  Originality: 'Оригинал',
  Price: 9500,
};
const PUMP_FACTS = {
  advertId: 'p1',
  avitoId: '7200000001',
  name: 'Помпа',
  brand: 'VAG',
  condition: 'new',
  originality: 'genuine',
  ownPrice: 9500,
};

describe('a feed as a list', () => {
  it('has a whole row for each advert, and reports one with no number', async () => {
    const feed = xml(
      PUMP,
      { Id: 'p2', OEM: A, Condition: 'Б/у', Price: 3000 },
      { Id: 'm', Title: 'Коврики', Price: 1 },
    );
    for (const content of [feed, zip({ 'feed.xml': feed })]) {
      const list = await read(content);
      expect(list).toMatchObject({ kind: 'feed', rejected: [{ line: 4, value: 'm, Коврики' }], warnings: [] });
      expect(list.entries.map(({ spelling, facts, repeats }) => [spelling, facts, repeats[0].facts])).toEqual([
        [A, PUMP_FACTS, { advertId: 'p2', condition: 'used', ownPrice: 3000 }],
      ]);
    }
  });

  it('takes an advert with several numbers for the first, and says so', async () => {
    const list = await read(xml({ ...PUMP, OEM: `${A}, ${B}` }, { ...PUMP, OEM: `${B}|1K0 615 301 AA` }));
    expect(list).toMatchObject({ entries: [{ spelling: A }, { spelling: B }], warnings: [{ line: 2 }] });
  });

  it.each([
    ['Автомир 77', undefined],
    ['Best Parts', undefined],
    ['Febi', 'Febi'],
    ['Zorvex', 'Zorvex'],
  ])('takes the maker %s for the brand %s', async (Brand, brand) => {
    expect((await read(xml({ Id: 1, OEM: A, Brand }))).entries[0].facts.brand).toBe(brand);
  });

  it('gives the same for an advert alone', () => {
    const { adverts } = scanFeed(Buffer.from(xml(PUMP, { Id: 'm' })), 'feed');
    expect(adverts.map(entryOfAdvert)).toEqual([{ spelling: A, facts: PUMP_FACTS }, undefined]);
  });

  it.each([
    [Object.keys(PUMP)],
    [
      [
        'Уникальный идентификатор объявления',
        'Номер объявления на Авито',
        'Название объявления',
        'Номер детали OEM',
        'Производитель',
        'Состояние',
        'Происхождение',
        'Цена',
      ],
    ],
  ])("is read from Avito's workbook under %j", async (headers) => {
    const top = (titles) => [
      ['Запчасти'],
      titles,
      titles.map(() => 'Обязательный'),
      titles.map(() => 'Например, 1234567'),
    ];
    const list = await read(
      await workbook({
        Инструкция: [['Заполните поля Id и OEM, например 8K0407151B']],
        Двигатель: [...top(headers), Object.values(PUMP)],
        Шины: [...top([headers[0], headers[2]]), ['t1', 'Шина']],
        'Спр-Двигатель': [['OEM'], [B]],
      }),
    );
    expect(list).toMatchObject({ kind: 'feed', rejected: [{ sheet: 'Шины', line: 5 }], warnings: [] });
    expect(list.entries.map(({ spelling, facts }) => [spelling, facts])).toEqual([[A, PUMP_FACTS]]);
  });

  it("is not a shop's own export that has the same headers", async () => {
    expect((await read(`Id;Title;OEM;Price\n1;Помпа;${A};900`)).kind).toBe('table');
  });
});
