import type { Catalog } from '../language.ts';

export const evidence = {
  'grounds.user': { en: 'You kept this listing', ru: 'Вы оставили это объявление' },
  'grounds.trusted': { en: 'You trust this seller', ru: 'Вы доверяете этому продавцу' },
  'grounds.review': { en: 'The LLM review confirmed it: “{words}”', ru: 'Подтверждено проверкой LLM: «{words}»' },
  'grounds.vouched': { en: 'The seller calls it genuine', ru: 'Продавец называет деталь оригинальной' },
  'grounds.silent': {
    en: 'Nothing says that it is genuine, or who made it',
    ru: 'Не сказано ни что это оригинал, ни кто производитель',
  },
} as const satisfies Catalog;
