import { expect, it } from 'vitest';
import { render } from '@zamer/messages';

import { parseVocabulary, vocabularyWarnings } from '../src/index.ts';
import { reasons } from './listings.ts';

const HASH = '0123456789abcdef0123456789abcdef';
const SELLERS = [
  { sellerId: 'garage12', sellerName: 'Гараж 12' },
  { sellerId: HASH, sellerName: 'Иван' },
  { sellerId: 'other', sellerName: 'Гараж' },
];

const vocabularyOf = (entry) => parseVocabulary(`[sellers]\n${entry}`);

it.each([
  ['«гараж 12»', [0]],
  ['@Garage12', [0]],
  ['id:garage12', [0]],
  ['name:Иван', [1]],
  ['avito.ru/brands/garage12', [0]],
  [`https://m.avito.ru/brands/garage12/all?src=${'x'.repeat(300)}`, [0]],
  [`https://www.avito.ru/user/${HASH}/profile?src=item`, [1]],
  [`https://www.avito.ru/brands/i123456/items?sellerId=${HASH}`, [1]],
  [`Иван (${HASH})`, [1]],
  [`https://www.avito.ru/brands/garage12, https://www.avito.ru/user/${HASH}/profile`, [0, 1]],
])('blocks the seller written as %s', (entry, blocked) => {
  const vocabulary = vocabularyOf(entry);
  expect(reasons(SELLERS, { vocabulary }).flatMap((reason, at) => (reason ? at : []))).toEqual(blocked);
  expect(vocabularyWarnings(vocabulary)).toEqual([]);
});

it.each(['https://www.avito.ru/moskva/zapchasti/nasos_123456', 'Частное лицо'])(
  'warns that %s names no seller',
  (entry) => {
    const [warning] = vocabularyWarnings(vocabularyOf(entry));
    expect(render(warning, 'en')).toContain(`"${entry}" under [sellers]`);
  },
);
