import type { Catalog } from '../language.ts';

/** The part after `reason.` is stored with runs and printed in reports: add to these, but never rename one. */
export const reasons = {
  'reason.no_price': { en: 'No price', ru: 'Нет цены' },
  'reason.below_min_price': { en: 'Below the minimum price', ru: 'Цена ниже минимальной' },
  'reason.below_price_floor': { en: 'Far cheaper than the other offers', ru: 'Намного дешевле остальных предложений' },
  'reason.priced_as_aftermarket': { en: 'No maker named, priced as aftermarket', ru: 'Без бренда, по цене аналогов' },
  'reason.blocked_seller': { en: 'Blocked seller', ru: 'Продавец в чёрном списке' },
  'reason.few_reviews': { en: 'The seller has too few reviews', ru: 'У продавца мало отзывов' },
  'reason.stop_word': { en: 'One of your stop words', ru: 'Ваше стоп-слово' },
  'reason.not_a_part': { en: 'A service or a wanted ad', ru: 'Услуга или объявление о покупке' },
  'reason.used': { en: 'Used or damaged', ru: 'Б/у или с дефектом' },
  'reason.rebuilt': { en: 'Rebuilt', ru: 'Восстановленная деталь' },
  'reason.non_original': { en: 'Described as not genuine', ru: 'Аналог или копия' },
  'reason.other_brand': { en: "Another maker's part", ru: 'Другой производитель' },
  'reason.no_articulum': { en: 'Does not name the number', ru: 'Артикул не указан' },
  'reason.other_number': { en: 'Sold under another number', ru: 'Продаётся под другим номером' },
  'reason.cross_reference': { en: 'The number is only a cross-reference', ru: 'Артикул указан только как кросс-номер' },
  'reason.kit': { en: 'A kit that contains the part', ru: 'Комплект, в который входит деталь' },
  'reason.other_part': { en: 'Another part, or the other side', ru: 'Другая деталь или другая сторона' },
  'reason.removed': { en: 'The listing was removed', ru: 'Объявление снято' },
  'reason.ai_non_original': { en: 'LLM: not genuine', ru: 'LLM: неоригинал' },
  'reason.ai_fake': { en: 'LLM: likely a fake', ru: 'LLM: похоже на подделку' },
  'reason.ai_mismatch': { en: 'LLM: another part', ru: 'LLM: другая деталь' },
  'reason.ai_used': { en: 'LLM: used', ru: 'LLM: б/у' },
} as const satisfies Catalog;
