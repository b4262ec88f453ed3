import type { Catalog } from '../language.ts';

export const reports = {
  'certainty.sure': { en: 'Sure', ru: 'Надёжно' },
  'certainty.old': { en: 'Old', ru: 'Устарело' },
  'certainty.doubtful': { en: 'Doubtful', ru: 'Под вопросом' },
  'certainty.unpriced': { en: 'No market price', ru: 'Нет рыночной цены' },
} as const satisfies Catalog;
