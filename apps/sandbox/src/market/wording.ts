import type { Dice } from './dice.ts';
import type { Listing, Nature, Seller } from './nature.ts';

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
const SHOPS = ['Автодеталь', 'Мотор-Сервис', 'Партс Маркет', 'Гараж', 'Вираж', 'Автосклад', 'Магистраль'];
const PEOPLE = ['Алексей', 'Марина', 'Тимур', 'Сергей', 'Ольга', 'Руслан', 'Дмитрий'];
export const CITIES = [
  ['Москва', 'moskva'],
  ['Санкт-Петербург', 'sankt-peterburg'],
  ['Казань', 'kazan'],
  ['Екатеринбург', 'ekaterinburg'],
  ['Краснодар', 'krasnodar'],
  ['Новосибирск', 'novosibirsk'],
] as const;

const NEW_AND_GENUINE = [
  'Новая оригинальная деталь в заводской упаковке.',
  'Оригинал, новый, в наличии на складе.',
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

/** The place in the list is part of the name, so that no two sellers of a number share one. */
export function drawSeller(place: number, dice: Dice): Seller {
  const isCompany = dice.chance(0.7);
  const names = isCompany ? SHOPS : PEOPLE;
  const round = Math.floor(place / names.length);
  return {
    key: dice.hex(32),
    name: `${names[place % names.length]}${round > 0 ? ` ${round + 1}` : ''}`,
    isCompany,
    reviews: dice.chance(0.25) ? null : dice.integer(1, 900),
  };
}

function spell(number: string, dice: Dice): string {
  const style = dice.integer(0, 9);
  if (style === 0) return number.toLowerCase();
  if (style === 1) return number.replace(/[A-Z]/g, (letter) => CYRILLIC[LATIN.indexOf(letter)] ?? letter);
  if (number.length < 8 || style > 3) return number;
  return style === 2 ? `${number.slice(0, 5)}-${number.slice(5)}` : number.replace(/^(...)(...)/, '$1 $2 ');
}

type Advert = Pick<Listing, 'title' | 'snippet' | 'description' | 'condition'>;

export function writeAdvert(nature: Nature, part: Part, numbers: readonly string[], dice: Dice): Advert {
  const spelled = numbers.map((number) => spell(number, dice)).join(', ');
  const title = `${part.name} ${part.maker} ${spelled}`;
  const terms = dice.pick(TERMS);
  switch (nature) {
    case 'used':
      return advert(dice.chance(0.5) ? `${title} б/у` : title, 'Б/у', [dice.pick(USED), terms]);
    case 'usedOnCard':
      return advert(title, 'Б/у', ['Оригинал, в наличии.', terms]);
    // The next two leave the description as the only evidence.
    case 'usedLate':
      return advert(title, null, [...dice.shuffled(TERMS), 'Деталь б/у.']);
    case 'analogLate':
      return advert(title, 'Новое', [...dice.shuffled(TERMS), 'Это качественный ан\u0061лог.']);
    case 'aftermarket': {
      const copier = dice.pick(COPIERS);
      return advert(`${part.name} ${copier}, аналог ${spelled}`, 'Новое', [
        `Неоригинал, производитель ${copier}.`,
        terms,
      ]);
    }
    case 'otherPart':
      return advert(`${dice.pick(OTHER_PARTS)} ${part.maker}`, 'Новое', [dice.pick(NEW_AND_GENUINE), terms]);
    default:
      return advert(dice.chance(0.3) ? `${title} оригинал` : title, 'Новое', [
        dice.pick(NEW_AND_GENUINE),
        ...(dice.chance(0.3) ? [dice.pick(BOILERPLATE)] : []),
        terms,
      ]);
  }
}

function advert(title: string, condition: Advert['condition'], sentences: readonly string[]): Advert {
  const description = sentences.join(' ');
  // A snippet ends with a whole sentence: half of one could say the opposite.
  const snippet = description.slice(0, description.lastIndexOf('.', SNIPPET_LENGTH) + 1);
  return { title, condition, description, snippet };
}
