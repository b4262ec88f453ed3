import { oneLine } from './text.ts';

export interface Price {
  price: number | null;
  priceUnit: string | null;
}

export const NO_PRICE: Price = { price: null, priceUnit: null };

/** Prices are stored as numeric(12,2). */
const MAX_ROUBLES = 9_999_999_999;
const FIGURE = /^(?:от |до )?(\d+(?: \d{3})*(?:[.,]\d{1,2})?)(?![.,]?\d) ?(тыс|млн)?/i;
const AFTER_CURRENCY = /(?:₽|руб(?:лей|ля|ль)?\.?)(.*)$/i;

/** The site writes 0 where a listing has no price. */
export function priceOf(value: unknown, unit: unknown): Price {
  const figure = typeof value === 'string' ? Number(value) : value;
  if (typeof figure !== 'number' || !(figure >= 0.01 && figure <= MAX_ROUBLES)) return NO_PRICE;
  return { price: Math.round(figure * 100) / 100, priceUnit: oneLine(unit) };
}

/** Reads "9 500 ₽", "от 900 ₽" or "15 000 ₽ за 4 шт.". */
export function priceInText(value: unknown): Price {
  const text = oneLine(value) ?? '';
  const [, digits, scale] = FIGURE.exec(text) ?? [];
  if (digits === undefined) return NO_PRICE;
  const factor = scale === undefined ? 1 : scale.toLowerCase() === 'тыс' ? 1e3 : 1e6;
  return priceOf(Number(digits.replaceAll(' ', '').replace(',', '.')) * factor, AFTER_CURRENCY.exec(text)?.[1]);
}
