import { NO_FIGURES } from '@zamer/domain';
import { expect, test } from 'vitest';

import { marginPlot } from '../src/parts/plots.ts';
import { READERS } from '../src/reader.ts';

const measuredAt = '2026-03-01T00:00:00.000Z';
const parts = [1, 2, 3, 4, 5, 6, 7].map((n) => ({
  ...NO_FIGURES,
  number: `5111000000${n}`,
  measuredAt,
  marketPrice: 9000,
  marketVerified: true,
  netMargin: 1000 * n,
  genuineViewsPerDay: 10 * n,
  score: 100 - n,
}));

test('the plot of margins names the best six, and follows its parts, their age and the language', () => {
  const plot = (shown, day, lang = 'en') => marginPlot(shown, new Date(day), READERS[lang], 1100);
  const names = (svg) => svg.match(/5111\d{7}/g).sort();
  const numbers = parts.map(({ number }) => number);
  const [sure, old] = ['sure', 'old'].map((certainty) => `>${READERS.en.t(`certainty.${certainty}`)}<`);

  expect(names(plot(parts, '2026-03-02'))).toEqual(numbers.slice(0, 6));
  expect(names(plot(parts.toReversed(), '2026-03-02'))).toEqual(numbers.slice(1));
  expect(plot(parts, '2026-03-02')).toContain(sure);
  expect(plot(parts, '2026-04-02')).toContain(old);
  expect(plot(parts, '2026-04-02', 'ru')).toContain(READERS.ru.t('certainty.old'));
});
