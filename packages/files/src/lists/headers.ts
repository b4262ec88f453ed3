import { headerWords } from './header-words.ts';

export function words(...alternatives: string[]): RegExp {
  return new RegExp(`(?:^| )(?:${alternatives.join('|')})(?: |$)`, 'u');
}

const PART_NUMBER = words(
  String.raw`артикул\p{L}*|арт|art|arti[ck]\p{L}*|парт ?номер\p{L}*|oem?|оем?|mpn|p ?n|teilenummer`,
  String.raw`(?:каталожн|оригинальн|заводск)\p{L}* (?:номер\p{L}*|no|n|код)`,
  String.raw`(?:номер\p{L}*|no|n|код\p{L}*) (?:детал\p{L}*|запчаст\p{L}*|з ч|(?:производ|изготов)ител[ья]|(?:по )?каталож?\p{L}*|оригинал\p{L}*|завод\p{L}*)`,
  String.raw`(?:parts?|detail|catalog(?:ue)?|cat|oem?|mfr|mfg|manufacturer) ?(?:numbers?|num|no|nr|codes?)`,
);
/** A shop's own code may be called an "артикул" too. */
const INTERNAL = words(String.raw`внутренн\p{L}*|поставщика|поставки|наш|1с|склад\p{L}*|internal|supplier|our`);
const SOME_NUMBER = words(String.raw`номера?|коды?|skus?|numbers?|codes?|parts?|items?|ref|reference`);
/** Numbers of the very same part, unlike "аналог" and "кросс", which are other makers' parts at other prices. */
export const SUPERSEDED = words(
  String.raw`замен[аы]?|заменяе\p{L}*|заменен\p{L}*|(?:стар|прежн|предыдущ)\p{L}* (?:номер|артикул|код)\p{L}*`,
  String.raw`super[sc]e[ds]\p{L}*|replaces|replaced|replacements?|alias(?:es)?|(?:old|former|previous) (?:part )?(?:numbers?|no)`,
);
const PRICE = words(
  String.raw`цен[аы]|стоимость|себестоимость|закуп\p{L}*|розни\p{L}*|продажа|опт|оптов\p{L}*|руб|prices?|cost|retail|wholesale`,
);
const AMOUNT = words(
  String.raw`кратность|партия|резерв|доступно|свободн\p{L}*|приход|расход|moq`,
  String.raw`наличие|сумма|количество|остат\p{L}*|вес`,
  String.raw`stock|total|amount|qty|quantity|weight`,
);
/** Columns that may hold long numbers, none of which is to be searched. */
const SOMETHING_ELSE = words(
  String.raw`дата|год|срок|валюта|ячейка|currency`,
  String.raw`п ?п|строки|заказа?|тел|телефон|инн|огрн|бик|счет|штрих ?код|тн ?вэд|гтд|аналог\p{L}*|кросс\p{L}*|замен\p{L}*|ссылка`,
  String.raw`date|year|row|line|index|order|phone|url|link`,
  String.raw`barcode|ean\d*|gtin|upc|vin|cross|analog\p{L}*|replac\p{L}*`,
);
const DESCRIPTIVE = words(
  String.raw`бр[еэ]нд|марка|модель|производитель|изготовитель|номенклатура|наименование|название|описание|товар|характеристика|примечание|комментарий`,
  String.raw`brand|make|manufacturer|model|name|title|description|notes?|comments?|id|list|values?|data`,
  String.raw`(?:column|col|field|столбец|колонка) ?\d+`,
);

/** 2 for a header that names part numbers, 1 for one that may, and 0 for any other. */
export function numberHeaderRank(header: string): 0 | 1 | 2 {
  const folded = headerWords(header);
  if (folded.length > 60 || /\d{3}/.test(folded) || rulesOutNumbers(header)) return 0;
  if (PART_NUMBER.test(folded)) return INTERNAL.test(folded) ? 1 : 2;
  return SOME_NUMBER.test(folded) && !DESCRIPTIVE.test(folded) ? 1 : 0;
}

export function rulesOutNumbers(header: string): boolean {
  const folded = headerWords(header);
  return PRICE.test(folded) || AMOUNT.test(folded) || SOMETHING_ELSE.test(folded) || SUPERSEDED.test(folded);
}

export function isKnownHeader(header: string): boolean {
  const folded = headerWords(header);
  return [PART_NUMBER, SOME_NUMBER, PRICE, AMOUNT, SOMETHING_ELSE, SUPERSEDED, DESCRIPTIVE].some((known) =>
    known.test(folded),
  );
}

export const isPriceHeader = (header: string) => PRICE.test(headerWords(header));
export const isAmountHeader = (header: string) => isPriceHeader(header) || AMOUNT.test(headerWords(header));

const FITMENT = words(
  String.raw`модел[ьи]|авто|автомобил\p{L}*|а м|тс|примен\p{L}*|кузов|двигатель|model|car|vehicle|engine|fits|application`,
);

/** The cars that a part fits have makers and codes of their own. */
export const isFitmentHeader = (header: string) => FITMENT.test(headerWords(header));
