/** Codes are stored with runs and printed in reports: add to them, but never rename one. */
export const REASONS = {
  no_price: { en: 'No price', ru: 'Нет цены' },
  below_min_price: { en: 'Below the minimum price', ru: 'Цена ниже минимальной' },
  below_price_floor: { en: 'Far cheaper than the other offers', ru: 'Намного дешевле остальных предложений' },
  priced_as_aftermarket: { en: 'No maker named, priced as aftermarket', ru: 'Без бренда, по цене аналогов' },
  blocked_seller: { en: 'Blocked seller', ru: 'Продавец в чёрном списке' },
  few_reviews: { en: 'The seller has too few reviews', ru: 'У продавца мало отзывов' },
  stop_word: { en: 'One of your stop words', ru: 'Ваше стоп-слово' },
  not_a_part: { en: 'A service or a wanted ad', ru: 'Услуга или объявление о покупке' },
  used: { en: 'Used or damaged', ru: 'Б/у или с дефектом' },
  rebuilt: { en: 'Rebuilt', ru: 'Восстановленная деталь' },
  non_original: { en: 'Described as not genuine', ru: 'Аналог или копия' },
  other_brand: { en: "Another maker's part", ru: 'Другой производитель' },
  no_articulum: { en: 'Does not name the number', ru: 'Артикул не указан' },
  other_number: { en: 'Sold under another number', ru: 'Продаётся под другим номером' },
  cross_reference: { en: 'The number is only a cross-reference', ru: 'Артикул указан только как кросс-номер' },
  kit: { en: 'A kit that contains the part', ru: 'Комплект, в который входит деталь' },
  other_part: { en: 'Another part, or the other side', ru: 'Другая деталь или другая сторона' },
  removed: { en: 'The listing was removed', ru: 'Объявление снято' },
  ai_non_original: { en: 'LLM: not genuine', ru: 'LLM: неоригинал' },
  ai_fake: { en: 'LLM: likely a fake', ru: 'LLM: похоже на подделку' },
  ai_mismatch: { en: 'LLM: another part', ru: 'LLM: другая деталь' },
  ai_used: { en: 'LLM: used', ru: 'LLM: б/у' },
} as const satisfies Record<string, { en: string; ru: string }>;

export type Reason = keyof typeof REASONS;

/** Why a rule turns a listing down. */
export interface Objection {
  reason: Reason;
  evidence: string;
}

export function reasonText(code: string, lang: 'en' | 'ru'): string {
  return Object.hasOwn(REASONS, code) ? REASONS[code as Reason][lang] : code;
}
