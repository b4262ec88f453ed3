import { describe, expect, it } from 'vitest';
import { judge, judgeBoth, read, reasons } from './listings.ts';

const PREAMBLE = 'Новая оригинальная деталь. Отправка в день оплаты, упакуем надёжно. '.repeat(6);

const onCard = (sentence) =>
  judgeBoth([{}], [read({ description: PREAMBLE + sentence, characteristics: { Состояние: 'Новое' } })])[0];

describe('words about the goods', () => {
  const REJECTED = {
    used: [
      'б/у',
      'Б.У.',
      'Б\\У оригинал',
      'Оригинал б. у., всё работает',
      'Деталь бy',
      'Состояние: б/у',
      'Состояние детали б/у',
      'Контрактная, из Кореи',
      'Снят с автомобиля 2019 года',
      'Пробег 41 000 км',
      'Без пробега по России',
      'Стояла на машине месяц',
      'Есть следы установки',
      'Имеется небольшая трещина',
      'Почти новый',
      'Не новая',
      'Б/у, не битый',
      'Б/у нет сколов',
      'Деталь б/у, есть также новые',
      'Есть царапина, б/у',
      'Отправка в любой город, б/у',
      'Также отмечу, деталь б/у',
      'Бывшая в употреблении',
      'В наличии б/у насос',
      'Оригинал, целый и рабочий, б/у',
      'Товар б/у',
      'Ремонт одного крепления',
      'В родной краске',
      'Оригинал, снимал сам',
      'Аккуратно снят',
      'Продаю на запчасти',
      'На запчасти или под ремонт',
    ],
    rebuilt: [
      'Восстановленный на заводе',
      'Агрегат после переборки',
      'Ребилд с гарантией',
      'Насос после ремонта',
      'Цена с учётом сдачи старого',
      'С новым картриджем',
      'Восстановленный, новые втулки',
    ],
    non_original: [
      'Аналог',
      'Это анaлог',
      'Качественный аналог, подходит без доработок',
      'Не оригинал',
      'НЕОРИГИНАЛЬНАЯ деталь',
      'Хорошая копия',
      'Не уступает оригиналу',
      'Аналог 7Q5412877',
      'Ана\u00adлог',
      'Не оригинал, но и не подделка',
      'Предлагаем качественный аналог',
    ],
  };
  const rejected = Object.entries(REJECTED).flatMap(([reason, sentences]) =>
    sentences.map((sentence) => [sentence, reason]),
  );

  it.each(rejected)('rejects "%s" as %s, in a snippet and deep in a card', (description, reason) => {
    expect(reasons([{ description }])).toEqual([reason]);
    expect(onCard(description)).toMatchObject({ keep: false, stage: 'card', reason });
  });

  it.each([
    'Склад в Петербурге, отправим в любую точку, бумаги приложим',
    'Не б/у',
    'Не б/у и не аналог',
    'Не бу, не копия, не восстановленный',
    'Не является аналогом',
    'Не был в употреблении',
    'Не аналог/копия',
    'Без подделок и контрафакта',
    'Контрафакт не продаём',
    'Б/у нет',
    'Б/у не предлагать',
    'Не торгуем б/у, копиями и восстановленными',
    'Есть также б/у и аналоги',
    'Также в продаже контрактные двигатели',
    'Есть аналог подешевле',
    'Можем подобрать аналог',
    'Запчасти новые и б/у',
    'Б/у и новые запчасти',
    'Оригинал или аналог на ваш выбор',
    'Как новые, так и контрактные детали',
    'Запчасти оригинал/аналог',
    'В наличии б/у и аналоги',
    'Оригинальные и неоригинальные запчасти',
    'Аналоги в наличии',
    'Оригинал, аналог, контракт',
    'Новые, б/у и восстановленные',
    'Б/у, новые запчасти',
    'Упаковка целая',
    'Также в наличии:\n- б/у\n- восстановленные\n- аналог',
    'Возврат невозможен, если деталь имеет следы установки',
    'Товар со следами установки возврату не подлежит',
    'Остерегайтесь: на рынке много подделок и контрафакт',
    'Служит дольше, чем аналог',
    'Нужен аналог? Напишите',
    'Аналоги: Bosch 0 986 111 222, Febi 555666',
    'Аналог: 555666',
    'Снят с производства',
    'Гарантия год или пробег 20 000 км',
    'Актуально для автомобилей с пробегом от 100 тысяч',
    'Новый, в идеальном состоянии',
    'Контактная группа не нужна',
    'Возим под заказ, направления Европа, Япония, Китай',
    'Работаем с брендами Bosch, Sachs, Mahle',
    'Пришлём копию чека',
    'Цену на аналог уточняйте',
    'После ремонта двигателя смените масло',
    'Новый, остался после ремонта',
    'Ремонт и установка в нашем сервисе',
    'Без дефектов, без следов установки',
  ])('keeps a listing that says "%s"', (description) => {
    expect(reasons([{ description }])).toEqual([null]);
    expect(onCard(description)).toMatchObject({ keep: true, verified: true });
  });

  it.each([
    ['Насос 7Q5412877 б/у', 'used'],
    ['Насос 7Q5412877 (аналог)', 'non_original'],
    ['Насос 7Q5412877 Тайвань', 'non_original'],
    ['Куплю насос 7Q5412877', 'not_a_part'],
    ['Ремонт насоса 7Q5412877', 'not_a_part'],
    ['Насос 7Q5412877, установка в подарок', null],
    ['Насос 7Q5412877 не б/у', null],
  ])('judges the title "%s" as %s', (title, reason) => {
    expect(reasons([{ title }])).toEqual([reason]);
  });

  it.each([
    { description: 'В хорошем состоянии' },
    { description: 'Контрактные запчасти из Кореи' },
    { description: 'Марка: Skoda.\nГод: 2016.\nКузов: 5E' },
    { sellerName: 'Авторазбор на Лесной' },
    { sellerName: 'Razborka77' },
    { description: 'Небольшая вмятина' },
    { description: 'Не бит, не крашен' },
    { description: 'Проверен на стенде' },
    { description: 'Использовался месяц' },
    { title: 'АКПП Skoda 7Q5412877' },
  ])('takes %o for used, unless the part is called new', (fields) => {
    expect(reasons([fields, { ...fields, title: 'Новый насос 7Q5412877' }])).toEqual(['used', null]);
  });

  it.each([
    { title: 'Двигатель отопителя 7Q5412877' },
    { title: 'АКПП 7Q5412877 оригинал' },
    { description: 'Бренд: VAG, артикул: 7Q5412877. Даём 14 дней на проверку' },
  ])('does not take %o for used', (fields) => {
    expect(reasons([fields])).toEqual([null]);
  });

  it.each(['Оригинальное качество', 'Собственное производство', 'Насос (Тайвань) на любой мотор этой серии'])(
    'takes "%s" for an equivalent, unless the part is called genuine',
    (description) => {
      const genuine = { description, title: 'Насос 7Q5412877 оригинал' };
      expect(reasons([{ description }, genuine])).toEqual(['non_original', null]);
    },
  );

  it('holds Chinese make against a part, but not one for a Chinese car', () => {
    const description = 'Производство Китай';
    expect(reasons([{ description }, { description, title: 'Насос Geely 7Q5412877', price: 45_000 }])).toEqual([
      'non_original',
      null,
    ]);
  });

  it("quotes the seller's own words", () => {
    expect(judge([{ description: 'Деталь КОНТРАКТНАЯ.' }])[0]).toMatchObject({
      stage: 'mechanical',
      evidence: 'КОНТРАКТНАЯ',
    });
  });
});

describe("the user's vocabulary", () => {
  const vocabulary = { words: ['уценка', 'мятая коробка'], brands: ['Zorbex'], sellers: ['Гараж 12', 'f00d'] };

  it.each([
    [{ description: 'Отдаю с уцeнкой' }, 'stop_word'],
    [{ description: 'В мятой коробке' }, 'stop_word'],
    [{ description: 'Не уценка' }, null],
    [{ title: 'Насос ZORBEX 7Q5412877' }, 'other_brand'],
    [{ sellerName: 'ГАРАЖ-12' }, 'blocked_seller'],
    [{ sellerId: 'f00d' }, 'blocked_seller'],
    [{ sellerName: 'Гараж 123' }, null],
  ])('judges %o as %s', (fields, reason) => {
    expect(reasons([fields], { vocabulary })).toEqual([reason]);
    expect(reasons([fields])).toEqual([null]);
  });
});

it('does not take unknown reviews for none', () => {
  const sellers = [null, 0, 4, 5].map((sellerReviews) => ({ sellerReviews }));
  expect(reasons(sellers, { minSellerReviews: 5 })).toEqual([null, 'few_reviews', 'few_reviews', null]);
});

it.each([
  'не ',
  'б/у и ',
  'нет ',
  '7Q5412877 ',
  '1-',
  'а',
  'Бренд: ',
  'есть аналог ',
  'комплект ',
  '\n',
  'Bosch ',
  '\ud83d',
])('gives a verdict on megabytes of %j', (piece) => {
  const text = piece.repeat(1_000_000);
  const [verdict] = judge([{ title: text, description: text, sellerName: text, priceUnit: text }]);
  expect(verdict.evidence?.length ?? 0).toBeLessThan(300);
});
