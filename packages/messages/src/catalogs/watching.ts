import type { Catalog } from '../language.ts';

export const watching = {
  'label.DAILY_REQUESTS': { en: 'Requests a day for watching', ru: 'Запросов в день на наблюдение' },
  'hint.DAILY_REQUESTS': {
    en: 'Zamer spends them where a fresh price is worth most. 0 switches watching off.',
    ru: 'Zamer тратит их там, где свежая цена важнее всего. При 0 наблюдение выключено.',
  },
  'watch.waits': { en: 'waiting for the allowance', ru: 'ожидание дневного лимита' },
  'watch.status': {
    en: '{spentToday, number} of {allowance, number} requests spent today, {fresh, number} of {parts, plural, one {# part} other {# parts}} fresh',
    ru: 'сегодня потрачено запросов: {spentToday, number} из {allowance, number}, свежих артикулов: {fresh, number} из {parts, number}',
  },
  'watch.pruned': {
    en: 'This deletes {n, plural, one {# old round} other {# old rounds}} of watching, with their points in price histories.',
    ru: 'Будут удалены старые обходы наблюдения ({n, number}) и их точки в истории цен.',
  },
  'watch.digest': {
    en: 'What watching has found since its last digest.',
    ru: 'Что нашло наблюдение со времени прошлой сводки.',
  },
} as const satisfies Catalog;
