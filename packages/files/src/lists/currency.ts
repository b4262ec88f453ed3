/** Currencies as lists name them: in a cell, a number format, a header or a title. */

export const ROUBLE = 'RUB';
/** The sign of both the yuan and the yen. */
export const YUAN_OR_YEN = '¥';
/** "у.е." and whatever else stands for a currency without naming one. */
export const UNNAMED = '?';

const NAMES: Record<string, string> = {
  BYN: String.raw`byn|бел\p{L}*\.? ?руб\p{L}*`,
  RUB: String.raw`₽|ru[bpr]|руб(?:л\p{L}+)?|ro?ubles?`,
  USD: String.raw`(?:us ?)?\$|usd|дол(?:л\p{L}*)?(?:\.? сша)?|dollars?`,
  EUR: String.raw`€|eur|(?<=(?:^| )(?:в|in) )(?:евро|euros?)|(?:евро|euros?)(?![ -]?[\p{L}\d])|(?:евро|euro)(?= (?:с|без|за) )`,
  CNY: String.raw`元|cn[yh]|rmb|юан\p{L}*|yuan`,
  JPY: String.raw`円|jpy|[ий]ен(?:а|ы|ах)?|yen`,
  AED: String.raw`aed|дирхам\p{L}*|dirhams?`,
  KZT: '₸|kzt|тенге',
  KRW: '₩|krw|вонах',
  GBP: '£|gbp',
  TRY: '₺|try|лирах',
  UAH: String.raw`₴|uah|грн|грив\p{L}+`,
  PLN: 'pln|zł',
  [YUAN_OR_YEN]: '[¥￥]',
  [UNNAMED]: String.raw`у\.? ?е\.?`,
};
const CODES = Object.keys(NAMES);
const NAMED = new RegExp(
  String.raw`(?:(?<!\p{L})|(?=[\p{Sc}元円]))(?:${Object.values(NAMES)
    .map((name) => `(${name})`)
    .join('|')})(?:(?<=\p{Sc})|(?!\p{L}))`,
  'giu',
);
/** Accounting programs give a currency's number. */
const NUMBERS: Record<string, string> = {
  643: ROUBLE,
  810: ROUBLE,
  840: 'USD',
  978: 'EUR',
  156: 'CNY',
  392: 'JPY',
  784: 'AED',
};
const ISO_CODES = new Set(Intl.supportedValuesOf('currency'));

export function currenciesIn(text: string): string[] {
  return [...text.matchAll(NAMED)].flatMap((match) => CODES[match.findLastIndex(Boolean) - 1] ?? []);
}

/** As in "PriceUSD" and "Цена, р." too. */
export const currenciesOfHeader = (header: string): string[] =>
  currenciesIn(header.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ').replace(/(?<=[ ,(])р\.?\)?$/, '₽'));

export const withoutCurrency = (text: string): string => text.replace(NAMED, ' ');

export const isForeign = (currency: string | undefined): boolean => currency !== undefined && currency !== ROUBLE;

/** In a cell that holds nothing else. */
export function currencyNamed(written: string): string | undefined {
  const cell = written.normalize('NFKC');
  const code = cell.toUpperCase();
  if (/^р\.?$/i.test(cell)) return ROUBLE;
  const [named] = cell.length < 30 && !/[\p{L}\d]{4}/u.test(withoutCurrency(cell)) ? currenciesIn(cell) : [];
  return named ?? (ISO_CODES.has(code) ? code : /^\d+$/.test(code) ? NUMBERS[code] : undefined);
}

/** Of a workbook's number format, such as `[$$-409]#,##0.00` or `0" руб."`. */
export function currencyOfFormat(format: string): string | undefined {
  // The figure is the country: Japan or China.
  const country = /\[\$[¥￥]-(?:0*(411)|0*(804)|(ja)|(zh))/i.exec(format);
  if (country) return country[1] || country[3] ? 'JPY' : 'CNY';
  const shown = format.replace(/\[\$([^\]-]*)[^\]]*\]/g, ' $1 ').replace(/[_*].|[\\"]/g, '');
  return currenciesIn(shown)[0] ?? (/(?<!\p{L})р\./u.test(shown) ? ROUBLE : undefined);
}

/** What the lines around a table say its prices are in. A rate of exchange or a least order says nothing of that. */
export function currenciesOfNotes(notes: readonly string[]): string[] {
  return notes.flatMap((note) => {
    const said = note.replace(
      /(?:курс|rate)[^;]*?(?:, |;|$)|(?<!\p{L})(?:от|до|свыше|from|over) \p{Sc}?\d[\d ]*(?![\d.])\S*/giu,
      ' ',
    );
    const isOfPrices = /цен|прайс|валют|стоимост|price|currenc/i.test(said) || withoutCurrency(said).trim().length < 12;
    return isOfPrices ? currenciesIn(said) : currenciesIn(/\([^)]*\)|(?: в| in) \S+/.exec(said)?.[0] ?? '');
  });
}
