import { FACT_ROLES, type FactRole } from '@zamer/domain';
import { foldHeader, numberHeaderRank, SUPERSEDED, words } from './headers.ts';

/** Columns by index. */
export interface Roles {
  recognised: Partial<Record<FactRole, number>>;
  ambiguous: Partial<Record<FactRole, number[]>>;
}

const PRICE = words(String.raw`цен[аы]|стоимость|прайс|опт|оптов\p{L}*|prices?|wholesale`);
/** A line's total, a share, another currency or a figure of the market's, as in our reports, is not the dealer's own. */
const NO_PRICE = words(
  String.raw`сумма|итого|всего|общая|дата|валюта|наценка|скидка|доставк\p{L}*|total|sum|date|currency|markup|discount|delivery|shipping`,
  String.raw`usd|eur|cny|aed|jpy|kzt|byn|uah|долл\p{L}*|евро|юан\p{L}*|тенге|грн|у е`,
  String.raw`рыночн\p{L}*|конкурент\p{L}*|из них|market|rivals?|competitors?`,
);
const OF_SOMETHING_ELSE = words(
  String.raw`стран\p{L}*|авто\p{L}*|тс|код|id|аналог\p{L}*|кросс\p{L}*|поставщика|склада|групп\p{L}*|упаковк\p{L}*|мин\p{L}*|кратность|продаж\p{L}*|продано`,
  String.raw`country|car|vehicle|code|cross|supplier|seller|group|pack|sold|min\p{L}*`,
);

/** For each role, headers that plainly name it, then those that do where nothing better stands. */
const HEADERS: Record<FactRole, RegExp[]> = {
  brand: [
    words(String.raw`бр[еэ]нд\p{L}*|производитель|изготовитель|произв|brand|manufacturer|mfr|producer|hersteller`),
    words('марка|фирма|make|maker'),
  ],
  name: [words('наименование|название|номенклатура|name|title'), words('описание|товар|деталь|запчасть|description')],
  cost: [words(String.raw`закуп\p{L}*|себестоимость|вход\p{L}*|цена поставщика|cost|purchase|buy(?:ing)?`)],
  ownPrice: [
    words(String.raw`(?:наша|моя|своя) цена|цена (?:на )?авито|(?:our|my|own) price`),
    words(String.raw`розни\p{L}*|розн|продаж\p{L}*|retail|sell(?:ing)?|sale`),
  ],
  stock: [
    words(String.raw`остат\p{L}*|наличие|наличии|на складе|stock|available|on hand`),
    words('кол ?во|количество|qty|quantity'),
  ],
  aliases: [SUPERSEDED],
};

const isPriceRole = (role: FactRole) => role === 'cost' || role === 'ownPrice';
const mayBePrice = (title: string) => !NO_PRICE.test(foldHeader(title)) && !/[$€¥%]/.test(title);

function fits(role: FactRole, title: string): boolean {
  const folded = foldHeader(title);
  if (isPriceRole(role))
    return (
      mayBePrice(title) &&
      ![...HEADERS.stock, ...HEADERS.name].some((other) => other.test(folded) && !PRICE.test(folded))
    );
  if (PRICE.test(folded)) return false;
  return (
    role === 'aliases' || (numberHeaderRank(title) < 2 && !OF_SOMETHING_ELSE.test(folded) && !NO_PRICE.test(folded))
  );
}

/** `titles` has the columns that hold anything. A role in `chosen` is settled, and null leaves it unused. */
export function findRoles(
  titles: ReadonlyMap<number, string>,
  chosen: Partial<Record<FactRole, number | null>>,
): Roles {
  const roles: Roles = { recognised: {}, ambiguous: {} };
  const taken = new Set(Object.values(chosen));
  const free = (test: (title: string) => boolean) =>
    [...titles].filter(([column, title]) => !taken.has(column) && test(title)).map(([column]) => column);

  for (const role of FACT_ROLES) {
    const choice = chosen[role];
    if (choice === null) continue;
    const candidates =
      choice === undefined
        ? HEADERS[role].map((header) => free((title) => header.test(foldHeader(title)) && fits(role, title)))
        : [[choice]];
    const [first, ...others] = candidates.find((columns) => columns.length > 0) ?? [];
    if (first === undefined) continue;
    // Any of two names will do, but a wrong amount or brand gives a wrong figure.
    if (others.length === 0 || role === 'name') roles.recognised[role] = first;
    else roles.ambiguous[role] = [first, ...others];
    for (const column of [first, ...others]) taken.add(column);
  }

  // A bare "Цена" is the cost in a supplier's list, and the dealer's own price in the dealer's.
  const prices = free((title) => PRICE.test(foldHeader(title)) && mayBePrice(title));
  const [only, second] = prices;
  const isOpen = (role: FactRole) => !(role in chosen || role in roles.recognised || role in roles.ambiguous);
  if (only === undefined) return roles;
  const standsBesideCost = chosen.cost === undefined && 'cost' in roles.recognised && second === undefined;
  if (standsBesideCost && isOpen('ownPrice') && !/опт|wholesale/i.test(titles.get(only) ?? '')) {
    roles.recognised.ownPrice = only;
  } else {
    for (const role of ['cost', 'ownPrice'] as const) if (isOpen(role)) roles.ambiguous[role] = prices;
  }
  return roles;
}
