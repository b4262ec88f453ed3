import { HOUR_MS, type ListingReport } from '@zamer/domain';
import { type Language, LOCALES } from '@zamer/messages';

const DIGITS = { minimumFractionDigits: 2, maximumFractionDigits: 2, trailingZeroDisplay: 'stripIfInteger' } as const;

const perLanguage = <Format>(make: (locale: string) => Format): Record<Language, Format> => ({
  en: make(LOCALES.en),
  ru: make(LOCALES.ru),
});

const NUMBERS = perLanguage((locale) => new Intl.NumberFormat(locale, DIGITS));

const dates = (options: Intl.DateTimeFormatOptions) =>
  perLanguage(
    (locale) =>
      new Intl.DateTimeFormat(locale, {
        // In English, 02/03 would be two different days to two readers.
        dateStyle: locale === LOCALES.en ? 'medium' : 'short',
        timeZone: 'Europe/Moscow',
        ...options,
      }),
  );

const DAYS = dates({});
const TIMES = dates({ timeStyle: 'short' });

export const dayText = (iso: string, lang: Language): string => DAYS[lang].format(Date.parse(iso));

export const timeText = (iso: string, lang: Language): string => TIMES[lang].format(Date.parse(iso));

/** A figure for reading. Unknown is a dash, never 0. */
export function numberText(value: number | null, lang: Language): string {
  return value === null ? '—' : NUMBERS[lang].format(value);
}

export function changeText(change: number, lang: Language): string {
  return `${change > 0 ? '+' : change < 0 ? '−' : ''}${numberText(Math.abs(change), lang)}`;
}

export const toHundredths = (value: number): number => Math.round(value * 100) / 100;

/** Spreadsheets know no time zones, so every time is shown as the site's own: Moscow's, which has no summer time. */
export function moscowClock(iso: string): Date {
  return new Date(Date.parse(iso) + 3 * HOUR_MS);
}

/** The form that a spreadsheet reads as a time in any locale. */
export function moscowTimeText(iso: string): string {
  return moscowClock(iso).toISOString().slice(0, 16).replace('T', ' ');
}

/** The number in a user's cell, unless it may be a code: one with a leading zero, or of ten digits and more. */
export function plainNumber(cell: string): { value: number; decimals: number } | null {
  const match = /^(-?(?:0|[1-9]\d{0,8}|[1-9]\d{0,2}(?:[ \u00a0]\d{3}){1,2}(?=,)))(?:[.,](\d{1,2}))?$/.exec(cell);
  if (!match) return null;
  const [, whole = '', fraction = ''] = match;
  return { value: Number(`${whole.replace(/\s/g, '')}.${fraction}0`), decimals: fraction.length };
}

/** Cuts to `length` UTF-16 units, ellipsis included, and never through a surrogate pair. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** An address that is safe to make a link of. */
export function webAddress(url: string | null): string | null {
  return url !== null && /^https?:\/\/[^\s"<>\p{C}]+$/iu.test(url) ? url : null;
}

/** Kept listings, then unjudged, then rejected; each by the price of a piece, the unpriced last. */
export function cheapestFirst(listings: ListingReport[]): ListingReport[] {
  const rank = ({ keep }: ListingReport): number => (keep ? 0 : keep === null ? 1 : 2);
  const price = (listing: ListingReport): number => listing.unitPrice ?? listing.price ?? Number.MAX_VALUE;
  return listings.toSorted((a, b) => rank(a) - rank(b) || price(a) - price(b));
}
