import { expect, it } from 'vitest';

import { hasNumberInTitle } from '../../../scripts/scoring/baseline.ts';
import { score } from '../../../scripts/scoring/score.ts';

/** Cheapest first. A label in capitals is that of a chosen listing. */
const group = (...labels) => ({
  articulum: 'a',
  cases: labels.map((label, at) => ({ label: label.toLowerCase(), price: 1000 + at, keep: /^[A-Z]/.test(label) })),
});

it('counts misses, false prices and minimums, and leaves out the unsure', () => {
  const groups = [
    group('keep', 'KEEP', 'keep'),
    group('UNSURE', 'KEEP'),
    group('REJECT'),
    group('REJECT', 'KEEP'),
    group('reject'),
  ];
  expect(score(groups, ({ keep }) => keep)).toEqual({
    listings: 8,
    precision: 3 / 5,
    recall: 3 / 5,
    f1: 3 / 5,
    falsePrices: { count: 1, of: 2 },
    rightMinimums: { count: 1, of: 3 },
    cheapestGenuine: { count: 2, of: 4 },
  });
});

it.each([
  ['Цепь а 000 111-22-33', true],
  ['Цепь 0001112233', true],
  ['Цепь A0001112234', false],
])('has a baseline for which "%s" is %s', (title, chosen) => {
  expect(hasNumberInTitle(title, 'A0001112233')).toBe(chosen);
});
