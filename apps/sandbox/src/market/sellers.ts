import type { Dice } from './dice.ts';
import type { Nature, Seller } from './nature.ts';

const COMPANIES = ['Автодеталь', 'Мотор-Сервис', 'Партс Маркет', 'Гараж', 'Вираж', 'Автосклад', 'Магистраль'];
const PEOPLE = ['Алексей', 'Марина', 'Тимур', 'Сергей', 'Ольга', 'Руслан', 'Дмитрий'];

const shop = (key: string, name: string, reviews: number): Seller => ({ key, name, isCompany: true, reviews });

/** The shop that can play the dealer's own. */
export const OWN_SHOP = shop('nash-sklad', 'Наш склад', 214);

export const RIVAL_SHOPS: readonly Seller[] = [
  shop('severnyy-trakt', 'Северный тракт', 1380),
  shop('detal-ekspress', 'Деталь Экспресс', 655),
  shop('tochnyy-podbor', 'Точный подбор', 97),
  shop('pyatoe-koleso', 'Пятое колесо', 41),
];

const COPY_SHOP = shop('ekonom-detal', 'Эконом Деталь', 2210);

/** The shops that sell one number, by what they sell. Each takes one listing of that nature, while there are any. */
export function drawShops(dice: Dice): Partial<Record<Nature, Seller[]>> {
  const rivals = RIVAL_SHOPS.filter((_, nth) => dice.chance(0.6 - 0.1 * nth));
  const own = dice.chance(0.6) ? [OWN_SHOP] : [];
  return { genuine: [...own, ...dice.shuffled(rivals)], aftermarket: dice.chance(0.5) ? [COPY_SHOP] : [] };
}

/** The place in the list is part of the name, so that no two sellers of a number share one. */
export function drawSeller(place: number, dice: Dice): Seller {
  const isCompany = dice.chance(0.7);
  const names = isCompany ? COMPANIES : PEOPLE;
  const round = Math.floor(place / names.length);
  return {
    key: dice.hex(32),
    name: `${names[place % names.length]}${round > 0 ? ` ${round + 1}` : ''}`,
    isCompany,
    reviews: dice.chance(0.25) ? null : dice.integer(1, 900),
  };
}
