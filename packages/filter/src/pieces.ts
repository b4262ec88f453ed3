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
const TITLED = new RegExp(
  `${SET} (?:[^ ]+ ){0,4}?([1-9]\\d?) шт|([1-9]\\d?) шт[^ ]* (?:\\| )?${SET}|за ([1-9]\\d?) шт|(?:^| )(пара)(?: |$)`,
);

/** Keys in a row, with a bar between clauses. */
function flatten({ words }: Text): string {
  return words.map(({ key, clause }, at) => (at > 0 && clause !== words[at - 1]!.clause ? `| ${key}` : key)).join(' ');
}

function countIn(text: Text, pattern: RegExp): number | null {
  const count = pattern.exec(flatten(text))?.slice(1).find(Boolean);
  return count === undefined ? null : (COUNTS[count] ?? Number(count));
}

/**
 * How many pieces the price buys, or null where nothing says. A bare "2 шт." is not enough:
 * it is as often the stock, and a price wrongly halved would become the reported minimum.
 */
export function piecesOf(priceUnit: string | null, { title, description, features }: Advert): number | null {
  const perUnit = priceUnit ? countIn(readText(priceUnit), PER_UNIT) : null;
  if (perUnit !== null || features.has('boxed')) return perUnit;
  const stated = description.words.some(({ key }) => key === 'за') ? countIn(description, STATED) : null;
  return countIn(title, STATED) ?? stated ?? countIn(title, TITLED);
}
