import { readFileSync } from 'node:fs';

import { expect, it } from 'vitest';

import { hasNumberInTitle } from '../../../scripts/scoring/baseline.ts';
import { score } from '../../../scripts/scoring/score.ts';
import { judgeGroups } from '../src/index.ts';
import { SETTINGS } from './listings.ts';

const [, ...sections] = readFileSync(new URL('labelled.txt', import.meta.url), 'utf8').split(/^= /m);
const parts = sections.map((section) => {
  const [articulum, ...lines] = section.trim().split('\n');
  const listings = lines.map((line, at) => {
    const [mark, price, sellerName, sellerReviews, title, snippet] = line.split(' | ');
    return {
      itemId: at + 1,
      label: mark === '+' ? 'keep' : 'reject',
      price,
      sellerName,
      sellerReviews,
      title,
      snippet,
    };
  });
  return { articulum, listings };
});

const verdicts = judgeGroups(parts.map((part) => JSON.stringify(part)).join('\n'), SETTINGS).values();
const groups = parts.map(({ articulum, listings }) => ({
  articulum,
  cases: listings.map((listing) => ({ ...listing, ...verdicts.next().value })),
}));

it('keeps the genuine offers of a labelled set, well ahead of the number in the title', () => {
  const kept = score(groups, ({ keep }) => keep);
  const baseline = score(groups, ({ title }, articulum) => hasNumberInTitle(title, articulum));
  expect(kept.f1).toBeGreaterThanOrEqual(Math.max(0.9, baseline.f1 + 0.2));
  expect(kept.falsePrices.count).toBeLessThanOrEqual(1);
});

it('confirms most of them, and nothing else', () => {
  const confirmed = score(groups, (listing) => listing.confirmed);
  expect(confirmed.precision).toBe(1);
  expect(confirmed.recall).toBeGreaterThanOrEqual(0.7);
});
