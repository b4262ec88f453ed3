/** Headers compare without case, punctuation or spacing. */
export function foldHeader(header: string): string {
  return header
    .slice(0, 200)
    .normalize('NFC')
    .toLowerCase()
    .replaceAll('ё', 'е')
    .replace(/[№#]/g, ' no ')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

export function words(...alternatives: string[]): RegExp {
  return new RegExp(`(?:^| )(?:${alternatives.join('|')})(?: |$)`, 'u');
}

const PART_NUMBER = words(
  String.raw`артикул\p{L}*|арт|art|arti[ck]\p{L}*|парт ?номер\p{L}*|oem?|оем?|mpn|p ?n|teilenummer`,
  String.raw`(?:каталожн|оригинальн|заводск)\p{L}* (?:номер\p{L}*|no|код)|кат (?:номер|no)`,
  String.raw`(?:номер\p{L}*|no|код\p{L}*) (?:детал\p{L}*|запчаст\p{L}*|з ч|производителя|(?:по )?каталог\p{L}*)`,
  String.raw`(?:parts?|catalog(?:ue)?|cat|oem?) ?(?:numbers?|num|no|nr|codes?)`,
);
const SOME_NUMBER = words(String.raw`номера?|коды?|skus?|numbers?|codes?|parts?|items?|ref|reference`);
/** Numbers of the very same part, unlike "аналог" and "кросс", which are other makers' parts at other prices. */
export const SUPERSEDED = words(
  String.raw`замен[аы]?|заменяе\p{L}*|заменен\p{L}*|(?:стар|прежн|предыдущ)\p{L}* (?:номер|артикул|код)\p{L}*`,
  String.raw`super[sc]e[ds]\p{L}*|replaces|replaced|replacements?|alias(?:es)?|(?:old|former|previous) (?:part )?(?:numbers?|no)`,
);
const AMOUNT = words(
  String.raw`цен[аы]|стоимость|себестоимость|наличие|сумма|закуп\p{L}*|розни\p{L}*|опт|руб|кол ?во|количество|остат\p{L}*|вес`,
  String.raw`prices?|cost|stock|total|amount|qty|quantity|weight`,
);
/** Columns that may hold long numbers, none of which is to be searched. */
const SOMETHING_ELSE = words(
  String.raw`дата|год`,
  String.raw`п ?п|строки|заказа?|тел|телефон|инн|огрн|бик|счет|штрих ?код|тн ?вэд|гтд|аналог\p{L}*|кросс\p{L}*|замен\p{L}*|ссылка`,
  String.raw`date|year|row|line|index|order|phone|url|link`,
  String.raw`barcode|ean\d*|gtin|upc|vin|cross|analog\p{L}*|replac\p{L}*`,
);
const DESCRIPTIVE = words(
  String.raw`бр[еэ]нд|марка|модель|производитель|изготовитель|номенклатура|наименование|название|описание|примечание|комментарий`,
  String.raw`brand|make|manufacturer|model|name|title|description|notes?|comments?|id|list|values?|data`,
  String.raw`(?:column|col|field|столбец|колонка) ?\d+`,
);

/** 2 for a header that names part numbers, 1 for one that may, and 0 for any other. */
export function numberHeaderRank(header: string): 0 | 1 | 2 {
  const folded = foldHeader(header);
  if (folded.length > 60 || /\d{3}/.test(folded) || rulesOutNumbers(header)) return 0;
  if (PART_NUMBER.test(folded)) return 2;
  return SOME_NUMBER.test(folded) && !DESCRIPTIVE.test(folded) ? 1 : 0;
}

export function rulesOutNumbers(header: string): boolean {
  const folded = foldHeader(header);
  return AMOUNT.test(folded) || SOMETHING_ELSE.test(folded) || SUPERSEDED.test(folded);
}

export function isKnownHeader(header: string): boolean {
  const folded = foldHeader(header);
  return [PART_NUMBER, SOME_NUMBER, AMOUNT, SOMETHING_ELSE, SUPERSEDED, DESCRIPTIVE].some((known) =>
    known.test(folded),
  );
}

export const isAmountHeader = (header: string) => AMOUNT.test(foldHeader(header));
