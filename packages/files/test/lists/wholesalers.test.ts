import { describe, expect, it } from 'vitest';
import { read, refusal } from './samples.ts';

const GOODS = [
  { brand: 'LEMFORDER', number: '2591401', name: 'Рычаг подвески', price: 4100, stock: 4 },
  { brand: 'MAHLE', number: 'OC 295', name: 'Фильтр масляный', price: 520, stock: 12 },
  { brand: 'TRW', number: 'GDB1550', name: 'Колодки передние', price: 2900, stock: 0 },
  { brand: 'FEBI', number: '21179', name: 'Опора двигателя', price: 3300, stock: 7 },
  { brand: 'GATES', number: '5569XS', name: 'Ремень ГРМ', price: 1750, stock: 2 },
];
const SCATTERED = [48_210_377, 10_993_412, 73_550_081, 29_004_716, 61_872_240];

/** `row` names each column's content: a good's field, a kind of code, or a fixed text. */
function list(header: string, row: string) {
  const lines = GOODS.map((good, at) => {
    const made = {
      ...good,
      retail: good.price * 2,
      total: good.price * good.stock,
      line: at + 1,
      running: 4_400_210 + at * 37,
      scattered: SCATTERED[at],
      of1C: `ЦБ-0000${1200 + at * 3}`,
      padded: `000${41_000 + at}`,
      car: ['BMW', 'Audi', 'Ford', 'Toyota', 'Opel'][at],
      body: ['E46', 'B8 2008', 'W212', 'XV40', 'J300'][at],
      barcode: 4_027_816_211_790 + at * 911,
    };
    return row
      .split(';')
      .map((field) => made[field] ?? field)
      .join(';');
  });
  return [header, ...lines].filter(Boolean).join('\n');
}

const summary = ({ entries }) =>
  entries.map(({ spelling, facts }) => [spelling, facts?.brand, facts?.name, facts?.cost, facts?.stock]);
const EXPECTED = GOODS.map(({ number, brand, name, price, stock }) => [number, brand, name, price, stock]);
const PLAIN = 'brand;number;name;price;stock';

describe("a wholesaler's list", () => {
  it.each([
    ['ГРУППА;№ ПРОИЗВ.;НАИМЕНОВАНИЕ;МОДЕЛЬ;ЦЕНА, РУБ;НАЛИЧИЕ;Код', 'brand;number;name;body;price;stock;running'],
    ['Код;ТМ;Ном. произв.;Наим.;Цена;Ост.', `scattered;${PLAIN}`],
    ['Пр-ль;Кат. №;Наимен.;Цена опт.;К-во', PLAIN],
    ['Изг.;№ дет.;Назв.;Закуп.;Нал.', PLAIN],
    ['Произв.;Код произв.;Товар;Стоимость;Кол.', PLAIN],
    ['Proizvoditel;Nomer detali;Naimenovanie;Cena;Ostatok', PLAIN],
    ['Kod;BREND;Katalozhnyj nomer;Nazvanie;Tsena, rub;Kol-vo', `padded;${PLAIN}`],
    ['Marka;Artikul;Tovar;Zakupka;Nalichie', PLAIN],
    ['Бpeнд;Apтикyл;Haимeнoвaниe;Цeнa;Ocтaтoк', PLAIN],
    ['MakeName;DetailNum;DetailName;PriceRub;Quantity', PLAIN],
    ['Производитель;НомерПроизводителя;НаименованиеТовара;ЦенаЗакупки;СвободныйОстаток', PLAIN],
    ['Код;Раздел;Позиция;Наименование;Цена;Остаток', `running;${PLAIN}`],
    ['Код товара;Линейка;Обозначение;Наименование;Цена;Остаток', `scattered;${PLAIN}`],
    ['Код;Бренд;Номер;Наименование;Цена;Склад', `scattered;${PLAIN}`],
    ['Артикул;Бренд;Каталожный номер;Наименование;Цена;Остаток', `running;${PLAIN}`],
    ['Артикул поставщика;Бренд;Артикул производителя;Наименование;Цена;Остаток', `scattered;${PLAIN}`],
    ['Номенклатура;Бренд;Артикул;Описание;Цена;Остаток', `of1C;${PLAIN}`],
    ['Номенклатура;Бренд;Артикул;Описание;Цена;Остаток', `running;${PLAIN}`],
    ['Код;Бренд;Производитель;Наименование;Цена;Остаток', `of1C;${PLAIN}`],
    ['Марка;Группа;Артикул;Наименование;Цена;Остаток', `car;${PLAIN}`],
    ['Производитель;Каталог;Артикул;Наименование;Цена;Остаток', `Германия;${PLAIN}`],
    ['№;Штрихкод;Бренд;Артикул;Наименование;Цена;Кол-во;Сумма', `line;barcode;${PLAIN};total`],
    ['Бренд;Артикул;Наименование;Цена;Остаток;РРЦ;Розничная цена;Тип цены', `${PLAIN};retail;retail;опт`],
    ['Бренд;Артикул;Наименование;Ваша цена;Остаток;Базовая цена', `${PLAIN};retail`],
    ['Бренд;Артикул;Наименование;Цена с НДС;Остаток;Цена без НДС', `${PLAIN};1`],
    ['Бренд;Артикул;Наименование;Цена, руб;Остаток;Цена, USD;Валюта', `${PLAIN};1;USD`],
    ['Бренд;Артикул;Наименование;Цена;Кол-во;Наличие;Склад', `${PLAIN};есть;Москва`],
    ['Бренд;Артикул;Наименование;Цена;;Остаток\n;;;опт;розница;шт.', 'brand;number;name;price;retail;stock'],
    [';;;Цена;;\nБренд;Артикул;Наименование;закупка;розница;Остаток', 'brand;number;name;price;retail;stock'],
    ['Товар;;;Цена;Остаток;\nБренд;Артикул;Название;руб.;свободно;резерв', `${PLAIN};1`],
    ['Бренд;Номер;Наименование;Цена;Свободный\n;производителя;товара;;остаток', PLAIN],
    ['Бренд;Артикул;Наименование;Цена;Остаток\nБренд;Артикул;Наименование;опт;Остаток', PLAIN],
    ['ООО "Деталь";тел. 8 495 000-00-00\nТип цен;Оптовая\nБренд;Артикул;Наименование;Цена;Остаток', PLAIN],
    ['Бренд;Артикул;Наименование;Цена;Остаток\nBrand;Part number;Name;Price;Stock', PLAIN],
  ])('is read under %j', async (header, row) => {
    const found = await read(list(header, row), { source: 'supplier' });
    expect([summary(found), found.rejected]).toEqual([EXPECTED, []]);
    expect(found.entries.filter(({ facts }) => facts.ownPrice ?? (facts.currency ?? 'RUB') !== 'RUB')).toEqual([]);
  });

  it('with no header gives its brands and names, and asks for its prices', async () => {
    const found = await read(list('', `running;${PLAIN}`), { source: 'supplier' });
    expect(summary(found)).toEqual(EXPECTED.map((good) => [...good.slice(0, 3), undefined, undefined]));
    expect(found.sheets[0].ambiguous.cost).toContainEqual(expect.objectContaining({ letter: 'E' }));
  });

  it('warns when codes stand under the header of part numbers, and the numbers are taken from elsewhere', async () => {
    const found = await read(list('Артикул;Бренд;Номер;Наименование;Цена;Остаток', `running;${PLAIN}`), {
      source: 'supplier',
    });
    expect([summary(found), found.warnings]).toMatchObject([
      EXPECTED,
      [{ reason: expect.stringMatching(/column C is read/) }],
    ]);
  });

  it('warns when running codes are all that it has', async () => {
    const { warnings } = await read(list('Код;Наименование;Цена', 'running;name;price'));
    expect(warnings).toMatchObject([{ value: 'Код', reason: expect.stringMatching(/running codes/) }]);
  });

  it("keeps one maker's numbers in order, and takes no car for a brand or a number", async () => {
    const { entries, warnings } = await read(list('Артикул;Модель;Марка авто', 'running;body;car'));
    expect([entries[0], warnings]).toEqual([{ spelling: '4400210', cells: ['E46', 'BMW'] }, []]);
  });

  it("asks between a supplier's numbers and the car maker's", async () => {
    await expect(read(list('Артикул;OEM', 'number;scattered'))).rejects.toMatchObject(refusal(/not clear/));
  });

  it("does not take one maker's numbers in order for a shop's codes", async () => {
    const febi = (other) => `Артикул;${other}\n21179;1K0199262M\n21180;FB-51117\n21184;A2032400617`;
    expect((await read(febi('Код'))).entries[0].spelling).toBe('21179');
    await expect(read(febi('OEM'))).rejects.toMatchObject(refusal(/not clear/));
  });

  it("prefers one maker's short numbers to running codes", async () => {
    const { entries } = await read('NOMER;KOD\n21179;4400210\n10884;4400247\n48369;4400284');
    expect(entries[0].spelling).toBe('21179');
  });

  it('reads each table of a sheet by its own header', async () => {
    const text = 'Артикул;Закупка\nGDB1550;900\nПод заказ\nАртикул;Цена, USD\nGDB1551;10\nАртикул;Закупка\nGDB1552;800';
    const { entries } = await read(text, { source: 'supplier' });
    expect(entries.map(({ facts }) => facts)).toEqual([{ cost: 900 }, { cost: 10, currency: 'USD' }, { cost: 800 }]);
  });

  it('names a later table that it cannot read', async () => {
    const { leftOut } = await read('Артикул;Цена\nGDB1550;900\nАртикул;OEM;Цена\nGDB1551;1K0698151;10');
    expect(leftOut).toEqual([expect.stringMatching(/table that ends at line 4.*not clear/)]);
  });

  it('reports a good that says it has no number', async () => {
    expect((await read('Артикул;Цена\nGDB1550;1\nбез артикула;2')).rejected).toMatchObject([{ line: 3 }]);
  });

  it('asks between prices of several grades', async () => {
    const [sheet] = (await read(list('Артикул;Опт 1;Опт 2', 'number;retail;price'), { source: 'supplier' })).sheets;
    expect(sheet.ambiguous).toMatchObject({ cost: [{ letter: 'B' }, { letter: 'C' }] });
  });

  it('gives the goods of a group the brand that heads it, and no others', async () => {
    const found = await read('Артикул;Цена\nFEBI\n21179;1\nNRF\n21179;2\nZEKKERX\nBS1234;3\nBMW\n51117294477;4');
    expect(found.entries.map(({ facts }) => facts?.brand)).toEqual(['FEBI', 'NRF', undefined, undefined]);
    expect(found.rejected.map(({ line }) => line)).toEqual([2, 4, 6, 8]);
  });

  it.each([
    ['side by side', 'Артикул;Закупка;;Артикул;Закупка\nGDB1550;10;;GDB1551;20\nGDB1552;30'],
    [
      'one under another',
      'Артикул;Закупка;Остаток\nGDB1550;10;1\nОстаток;Кат. №;Вес;Закупка\n1;GDB1551;5;20\n1;GDB1552;5;30',
    ],
  ])('is read whole from tables that stand %s', async (_, text) => {
    const { entries } = await read(text);
    expect(entries.map(({ spelling, facts }) => `${spelling} ${facts.cost}`)).toEqual([
      'GDB1550 10',
      'GDB1551 20',
      'GDB1552 30',
    ]);
  });

  it.each([
    ['Артикул;Закупка\n06E103404;1\nЦБ000702;2', 'ЦБ000702', /code from 1C/],
    ['Артикул;Закупка\n06E103404;1\nУТ-00000123;2', 'УТ-00000123', /code from 1C/],
    ['Артикул;Закупка без НДС\n06E103404;1', 'Закупка без НДС', /without VAT/],
    ['Цены указаны без учёта НДС\nАртикул;Закупка\n06E103404;1', 'Цены указаны без учёта НДС', /without VAT/],
    ['Артикул;Закупка за 100 шт\n06E103404;1', 'Закупка за 100 шт', /price of one part/],
  ])('warns in %j', async (text, value, reason) => {
    expect((await read(text)).warnings).toMatchObject([{ value, reason: expect.stringMatching(reason) }]);
  });
});

describe('a stock report from 1C', () => {
  const accounted = ({ entries, duplicates, rejected }) => entries.length + duplicates.length + rejected.length;
  const stocks = ({ entries }) => entries.map(({ spelling, facts }) => [spelling, facts.brand, facts.stock]);

  it.each([
    ['Остатки товаров\n\nТовар;Резерв;Всего\n;;Остаток', ';;'],
    [
      'Ведомость по товарам на складах\nПериод: Декабрь 2026 г.\nСклад;Количество;;;\nНоменклатура;Начальный остаток;Приход;Расход;Конечный остаток',
      ';9;1;8;',
    ],
    ['Отбор:;Склад Равно "Основной"\nНоменклатура;Сейчас;;\nХарактеристика;В наличии;В резерве;Доступно', ';9;1;'],
    ['Номенклатура, Ед. изм.;Конечный остаток;\n;Стоимость;Количество', ';15000,00;'],
  ])('under %j has every row read or reported', async (header, before) => {
    const rows = [
      'Ходовая часть',
      `Ветошь (кг)${before}30`,
      `Рычаг передний левый, арт. 8K0407151B (шт.)${before}2`,
      `Фильтр салона MANN-FILTER, арт. CU 2939 (шт.)${before}5`,
      `Опора двигателя Febi 21179 левая, шт${before}6`,
      `Фильтры${before}14`,
      `Bosch 0986452041 (шт.)${before}3`,
      `Помпа 06H121026DD${before}1`,
      `Лампа Osram H7 12V 55W${before}8`,
      `Масло Castrol 5W-40 4л${before}8`,
      `Итого${before}77`,
    ];
    const found = await read([header, ...rows].join('\n'));
    expect(stocks(found)).toEqual([
      ['8K0407151B', undefined, 2],
      ['CU 2939', 'MANN-FILTER', 5],
      ['21179', 'Febi', 6],
      ['0986452041', 'Bosch', 3],
      ['06H121026DD', undefined, 1],
    ]);
    expect(accounted(found)).toBe(rows.length);
    expect(found.entries[0].facts).toEqual({ name: 'Рычаг передний левый, арт. 8K0407151B (шт.)', stock: 2 });
    expect(found.sheets[0].ambiguous).toEqual({});
  });

  it.each([
    ['Помпа VAG 06H121026DD', '06H121026DD', 'VAG'],
    ['06H121026DD Насос водяной Audi A4 1.8 TFSI', '06H121026DD', undefined],
    ['W712/94 Фильтр масляный MANN', 'W712/94', 'MANN'],
    ['21179 FEBI Опора', '21179', 'FEBI'],
    ['Колодки [GDB1550] TRW', 'GDB1550', 'TRW'],
    ['Рычаг / 8K0407151B / передний', '8K0407151B', undefined],
    ['Фильтр (аналог MANN), арт. SM-5016', 'SM-5016', undefined],
    ['Фара левая Mercedes W212', undefined, undefined],
    ['Фильтр Bosch BMW E46', undefined, undefined],
    ['Коврики Ford 2015-2019', undefined, undefined],
  ])('finds in %s the number %s of %s', async (name, spelling, brand) => {
    const [, entry] = (await read(`Товар;Остаток\nКлапан, арт. 06E103404;1\n${name};2`)).entries;
    expect([entry?.spelling, entry?.facts.brand]).toEqual([spelling, brand]);
  });

  it('names a good that has no number, and takes one from its name where that says so', async () => {
    const found = await read('Артикул;Номенклатура;Остаток\n;Ветошь;3\n;Помпа, арт. 06H121026DD;1\n8K0407151B;Рычаг;2');
    expect(found).toMatchObject({
      entries: [{ spelling: '06H121026DD' }, {}],
      rejected: [{ line: 2, value: 'Ветошь' }],
    });
  });

  it('with no header loses none of its first goods', async () => {
    const found = await read('Ветошь;30\nСмазка;2\n06H121026DD;1\n8K0407151B;2\n51117294477;1');
    expect([found.entries.length, found.rejected.map(({ value }) => value)]).toEqual([3, ['Ветошь', 'Смазка']]);
  });
});
