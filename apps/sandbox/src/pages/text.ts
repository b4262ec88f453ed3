export const NBSP = '\u00a0';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
}

/** JSON that cannot end the script it stands in. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

export function grouped(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, NBSP);
}

const PLURALS = new Intl.PluralRules('ru');

/** "1 отзыв", "32 отзыва", "5 отзывов". */
export function counted(amount: number, one: string, few: string, many: string): string {
  const form = PLURALS.select(amount);
  return `${grouped(amount)}${NBSP}${form === 'one' ? one : form === 'few' ? few : many}`;
}

export const reviewsText = (reviews: number): string => counted(reviews, 'отзыв', 'отзыва', 'отзывов');

export const setSuffix = (pieces: number): string => (pieces > 1 ? `за ${pieces}${NBSP}шт.` : '');

export const NO_PRICE = 'Цена не указана';
