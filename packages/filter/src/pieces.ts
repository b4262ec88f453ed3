import type { Advert } from './advert.ts';
import { readText, type Text } from './text.ts';

const COUNTS: Record<string, number> = {
  один: 1,
  одну: 1,
  одна: 1,
  шт: 1,
  штуку: 1,
  единицу: 1,
  два: 2,
  две: 2,
  двух: 2,
  пару: 2,
  пара: 2,
  оба: 2,
  обе: 2,
  три: 3,
  четыре: 4,
  четырех: 4,
  пять: 5,
  шесть: 6,
  восемь: 8,
};

const SET = '(?:комплект|компл|к т|набор|упаковку)';
const COUNT = `([1-9]\\d?(?= шт|$| \\|)|${Object.keys(COUNTS).join('|')})(?![^ ])`;
const PER_UNIT = new RegExp(`(?:^|за )(?:${SET} (?:из )?)?${COUNT}`);
const STATED = new RegExp(
  `(?:цена|стоимость) (?:(?:указана|в объявлении|дана|сразу) ){0,2}за (?:${SET} (?:\\| )?(?:из )?|все )?${COUNT}`,
);
/** "Главная пара" and "плунжерная пара" are one part each. */
const TITLED = new RegExp(
  `${SET} (?:[^ ]+ ){0,4}?([1-9]\\d?) шт|([1-9]\\d?) шт[^ ]* (?:\\| )?${SET}|за ([1-9]\\d?) шт|(?:^|(?<!ая) )(пара)(?! (?:[^ ]+ая|трения|редуктора|моста|гп)(?: |$))(?: |$)`,
);

/** Keys in a row, with a bar between clauses. */
function flatten({ words }: Text): string {
  return words.map(({ key, clause }, at) => (at > 0 && clause !== words[at - 1]!.clause ? `| ${key}` : key)).join(' ');
}

function countIn(text: Text, pattern: RegExp): number | null {
  const count = pattern.exec(flatten(text))?.slice(1).find(Boolean);
  return count === undefined ? null : (COUNTS[count] ?? Number(count));
}

/** A kit of unlike pieces, such as a chain with its guides and tensioner. */
export const isAssortment = ({ features, parts }: Pick<Advert, 'features' | 'parts'>): boolean =>
  features.has('kit') && (features.has('assortment') || new Set(parts).size > 2);

/**
 * How many pieces the price buys, or null where nothing says. A bare "2 шт." is not enough:
 * it is as often the stock, and a price wrongly halved would become the reported minimum.
 */
export function piecesOf(priceUnit: string | null, { title, description, features, parts }: Advert): number | null {
  if (isAssortment({ features, parts })) return 1;
  const perUnit = priceUnit ? countIn(readText(priceUnit), PER_UNIT) : null;
  if (perUnit !== null || features.has('boxed')) return perUnit;
  const stated = description.words.some(({ key }) => key === 'за') ? countIn(description, STATED) : null;
  return countIn(title, STATED) ?? stated ?? countIn(title, TITLED);
}
