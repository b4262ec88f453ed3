import type { Dice } from './dice.ts';
import type { Advert, Fields, Nature } from './nature.ts';

export interface Part {
  name: string;
  slug: string;
  maker: string;
}

const PARTS = [
  ['Амортизатор передний', 'amortizator'],
  ['Диск тормозной', 'disk_tormoznoy'],
  ['Катушка зажигания', 'katushka'],
  ['Форсунка топливная', 'forsunka'],
  ['Рычаг подвески', 'rychag'],
  ['Датчик парковки', 'datchik'],
  ['Ступица колеса', 'stupitsa'],
  ['Пружина подвески', 'pruzhina'],
  ['Опора двигателя', 'opora'],
  ['Суппорт тормозной', 'support'],
] as const;
const OTHER_PARTS = ['Коврик багажника', 'Щётка стеклоочистителя', 'Крышка бензобака', 'Брызговик задний'];
const MAKERS = ['Toyota', 'Nissan', 'Hyundai', 'Kia', 'Ford', 'Mazda', 'Volvo', 'Renault'];
const COPIERS = ['Febest', 'Stellox', 'Patron', 'Zekkert'];
export const CITIES = [
  ['Москва', 'moskva'],
  ['Санкт-Петербург', 'sankt-peterburg'],
  ['Казань', 'kazan'],
  ['Екатеринбург', 'ekaterinburg'],
  ['Краснодар', 'krasnodar'],
  ['Новосибирск', 'novosibirsk'],
] as const;

const IN_STOCK = 'Оригинал, новый, в наличии на складе.';
const NEW_AND_GENUINE = [
  'Новая оригинальная деталь в заводской упаковке.',
  IN_STOCK,
  'Новая оригинальная запчасть от официального дилера.',
];
const BOILERPLATE = ['Подделок не продаём.', 'Оригинал, не аналог.', 'Только новые детали, не б/у.'];
const TERMS = [
  'Отправим транспортной компанией в день оплаты.',
  'Самовывоз со склада с девяти утра до восьми вечера.',
  'Проверим применимость по VIN вашего автомобиля.',
  'Оплата наличными, картой или по счёту для организаций.',
  'Пишите в сообщения, отвечаем в течение получаса.',
  'Надёжно упакуем и пришлём номер для отслеживания.',
  'По городу привезём курьером на следующий день.',
];
const USED = ['Б/у, снято с автомобиля, есть следы эксплуатации.', 'Деталь б/у с разборки, пробег 90 тысяч км.'];
const SNIPPET_LENGTH = 250;

const LATIN = 'ABCEHKMOPTX';
const CYRILLIC = 'АВСЕНКМОРТХ';

/** The form under which the market knows a number, whatever its case, punctuation and alphabet. */
export function numberKey(articulum: string): string {
  return articulum
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/[А-Я]/g, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter);
}

export function drawPart(number: string, dice: Dice): Part {
  const [name, slug] = dice.pick(PARTS);
  return { name, slug, maker: makerByShape(number) ?? dice.pick(MAKERS) };
}

function makerByShape(number: string): string | undefined {
  if (/^\d{11}$/.test(number)) return 'BMW';
  if (/^A\d{10}/.test(number)) return 'Mercedes-Benz';
  if (/^LR\d{6}$/.test(number)) return 'Land Rover';
  return /^\d[A-Z\d][A-Z\d]\d{6}[A-Z]{0,2}$/.test(number) ? 'Volkswagen' : undefined;
}

function spell(number: string, dice: Dice): string {
  const style = dice.integer(0, 9);
  if (style === 0) return number.toLowerCase();
  if (style === 1) return number.replace(/[A-Z]/g, (letter) => CYRILLIC[LATIN.indexOf(letter)] ?? letter);
  if (number.length < 8 || style > 3) return number;
  return style === 2 ? `${number.slice(0, 5)}-${number.slice(5)}` : number.replace(/^(...)(...)/, '$1 $2 ');
}

const BLANK: Fields = { number: null, type: null, maker: null, condition: null };

export function writeAdvert(nature: Nature, part: Part, numbers: readonly string[], dice: Dice): Advert {
  const spelled = numbers.map((number) => spell(number, dice)).join(', ');
  const title = `${part.name} ${part.maker} ${spelled}`;
  const terms = dice.pick(TERMS);
  const claim = dice.pick(NEW_AND_GENUINE);
  const copier = dice.pick(COPIERS);
  const otherNumber = `${dice.integer(10_000, 99_999)}-${dice.integer(10, 99)}Z${dice.integer(10, 99)}`;
  const full: Fields = { number: numbers.join('/'), type: 'Оригинал', maker: part.maker, condition: 'Новое' };
  /** Some sellers skip the form, and more of them its line on originality. */
  const usual = (fields: Fields): Fields =>
    dice.chance(0.15)
      ? { ...BLANK, condition: fields.condition }
      : { ...fields, type: dice.chance(0.7) ? fields.type : null };
  const genuine = (): Advert =>
    advert(dice.chance(0.3) ? `${title} оригинал` : title, usual(full), [
      claim,
      ...(dice.chance(0.3) ? [dice.pick(BOILERPLATE)] : []),
      terms,
    ]);

  switch (nature) {
    case 'used':
      return advert(dice.chance(0.5) ? `${title} б/у` : title, usual({ ...full, condition: 'Б/у' }), [
        dice.pick(USED),
        terms,
      ]);
    case 'usedOnCard':
      return {
        ...advert(title, { ...full, condition: null }, [claim, terms]),
        cardFields: { ...full, condition: 'Б/у' },
      };
    case 'analogOnCard':
      return { ...advert(title, { ...full, type: null }, [claim, terms]), cardFields: { ...full, type: 'Аналог' } };
    // The next two leave the description as the only evidence.
    case 'usedLate':
      return advert(title, BLANK, [...dice.shuffled(TERMS), 'Деталь б/у.']);
    case 'analogLate':
      return advert(title, BLANK, [...dice.shuffled(TERMS), 'Это качественный ан\u0061лог.']);
    case 'aftermarket':
    case 'falseFields':
      return advert(
        `${part.name} ${copier}, аналог ${spelled}`,
        nature === 'falseFields' ? full : usual({ ...full, type: 'Аналог', maker: copier }),
        [`Неоригинал, производитель ${copier}.`, terms],
      );
    case 'otherPart':
      return advert(`${dice.pick(OTHER_PARTS)} ${part.maker}`, usual({ ...full, number: otherNumber }), [claim, terms]);
    case 'numberInField':
      return advert(`${part.name} ${part.maker}`, full, [terms]);
    case 'makerInField':
      return advert(`${part.name} ${spelled}`, { ...full, type: null, maker: copier }, [terms]);
    case 'otherNumberInField':
      return advert(`${dice.pick(OTHER_PARTS)} ${part.maker}`, { ...full, number: otherNumber }, [
        claim,
        `Есть и другие детали: ${spelled}.`,
      ]);
    case 'silent':
    case 'silentCopy':
      return advert(`${part.name} ${spelled}`, { ...BLANK, condition: 'Новое' }, [terms]);
    case 'counterfeit':
      return advert(title, full, [claim, terms]);
    case 'toOrder':
      return {
        ...advert(title, usual(full), ['Новая оригинальная деталь.', 'Под заказ, срок поставки две недели.']),
        availability: 'Под заказ',
        snippetTellsAvailability: true,
      };
    case 'soldOut':
      return advert(title, usual(full), ['Нет в наличии.', 'Новая оригинальная деталь.']);
    default:
      return genuine();
  }
}

function advert(title: string, fields: Fields, sentences: readonly string[]): Advert {
  const description = sentences.join(' ');
  return {
    title,
    description,
    // A snippet ends with a whole sentence: half of one could say the opposite.
    snippet: description.slice(0, description.lastIndexOf('.', SNIPPET_LENGTH) + 1),
    searchFields: fields,
    cardFields: fields,
    availability: 'В наличии',
    snippetTellsAvailability: sentences.includes(IN_STOCK),
  };
}
