import type { Catalog } from '../language.ts';

export const lists = {
  'list.tooHeavy': {
    en: '{name} takes too much memory or time to read. Save it as CSV, or split it into several lists.',
    ru: 'Чтение файла {name} требует слишком много памяти или времени. Сохраните его как CSV или разделите на несколько списков.',
  },
} as const satisfies Catalog;
