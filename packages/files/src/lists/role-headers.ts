/** The headers under which lists give each meaning. */
import type { FactRole } from '@zamer/domain';
import { headerWords } from './header-words.ts';
import { numberHeaderRank, SUPERSEDED, words } from './headers.ts';

export const PRICE = words(String.raw`цен[аы]|стоимость|прайс|опт|оптов\p{L}*|prices?|wholesale`);
/** As in our own reports, which may be loaded again. */
const OF_THE_MARKET = String.raw`рыночн\p{L}*|конкурент\p{L}*|из них|market|rivals?|competitors?`;
/** A line's total or a share is no price. */
const NO_PRICE = words(
  String.raw`сумма|итого|всего|общая|дата|валюта|курс|тип|вид|наценка|скидка|доставк\p{L}*|старая|прежняя`,
  String.raw`total|sum|date|currency|markup|discount|delivery|shipping|old`,
  OF_THE_MARKET,
);
export const RETAIL = words(
  String.raw`розни\p{L}*|продаж\p{L}*|ррц|мрц|рекоменд\p{L}*|retail|sell(?:ing)?|sale|rrp|msrp`,
);
const OF_SOMETHING_ELSE = words(
  String.raw`стран\p{L}*|авто\p{L}*|а м|тс|код|id|аналог\p{L}*|кросс\p{L}*|поставщика|склада|групп\p{L}*|упаковк\p{L}*|уп`,
  String.raw`мин\p{L}*|кратность|продаж\p{L}*|продано|дата|дней|сумма|себестоимость|закуп\p{L}*`,
  String.raw`начальн\p{L}*|начало|резерв\p{L}*|приход|расход|ожида\p{L}*|в пути`,
  String.raw`country|car|vehicle|code|cross|supplier|seller|group|pack|sold|min\p{L}*|date|days|reserved`,
  OF_THE_MARKET,
);
const STOCK = String.raw`остат\p{L}*|наличие|наличии|на складе|stock|on hand`;
const QUANTITY = 'количество|qty|quantity';

/** For each role, headers that plainly name it, then those that do where nothing better stands. */
export const HEADERS: Record<FactRole, RegExp[]> = {
  brand: [
    words(
      String.raw`бр[еэ]нд\p{L}*|производитель|изготовитель|торговая марка|тм|brand|manufacturer|mfr|producer|hersteller`,
    ),
    words('марка|фирма|make|maker'),
  ],
  name: [
    words('наименование|название|номенклатура|name|title'),
    words('описание|товары?|деталь|запчасть|тмц|description|product'),
  ],
  cost: [words(String.raw`закуп\p{L}*|себестоимость|вход\p{L}*|цена поставщика|cost|purchase|buy(?:ing)?`)],
  ownPrice: [
    words(String.raw`(?:наша|моя|своя) цена|цена (?:на )?авито|(?:our|my|own) price`),
    words(String.raw`розни\p{L}*|продаж\p{L}*|retail|sell(?:ing)?|sale`),
  ],
  stock: [
    words(String.raw`свободн\p{L}*|доступно|available`),
    words(`(?:конечный|всего|итого|общий|total) (?:${STOCK}|${QUANTITY})|(?:${STOCK}) (?:на конец|всего|итого|общий)`),
    words(STOCK),
    words(QUANTITY, '^(?:склад|шт|availability)$'),
  ],
  aliases: [SUPERSEDED],
  currency: [words('валюта|currency|curr?|ccy')],
  leadDays: [
    words(
      String.raw`сроки?(?! (?:годн|гарант|действ|хран|оплат|служб)\p{L}*)|(?:поставк|доставк|ожидани)\p{L}* (?:в )?(?:раб\p{L}* )?дн\p{L}*`,
      String.raw`(?:дней|дни|время) (?:до |на )?(?:поставк|доставк|отгрузк)\p{L}*|lead ?(?:time|days)|delivery (?:time|days|term)|eta`,
    ),
    words('^(?:дней|дни|поставка|days)$'),
  ],
  minQuantity: [
    words(
      String.raw`мин\p{L}* (?:парт\p{L}*|заказ\p{L}*|количество|отгрузк\p{L}*)|moq|min\p{L}* (?:order|qty|quantity|lot|партия|заказ|количество)`,
    ),
    words('кратность|кратно|партия (?:поставки|отгрузки)|multiplicity'),
  ],
};
/** What a supplier asks of this very buyer. */
export const BUYERS_PRICE = words(
  'ваша цена|со скидкой|цена (?:для )?(?:клиента|дилера)|дилерская|(?:your|net|dealer) price',
);

export const isPriceRole = (role: FactRole) => role === 'cost' || role === 'ownPrice';

export function mayBePrice(title: string): boolean {
  const folded = headerWords(title);
  // A stock report values what is left, in all.
  const isOfStock = words(STOCK, 'приход|расход').test(folded) && !/цена|price/.test(folded);
  return !NO_PRICE.test(folded) && !title.includes('%') && !isOfStock;
}

export function titleFits(role: FactRole, title: string): boolean {
  const folded = headerWords(title);
  if (role === 'currency') return !/курс|rate|цена в|price in/.test(folded);
  if (isPriceRole(role)) {
    const namesOther = [...HEADERS.stock, ...HEADERS.name, ...HEADERS.leadDays].some((other) => other.test(folded));
    return mayBePrice(title) && (!namesOther || PRICE.test(folded));
  }
  if (PRICE.test(folded) || /сумма|руб/.test(folded)) return false;
  if (role === 'aliases' || role === 'leadDays' || role === 'minQuantity') return true;
  return numberHeaderRank(title) < 2 && !OF_SOMETHING_ELSE.test(folded);
}
