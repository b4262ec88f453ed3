import { expect, test } from 'vitest';

import { otherGoodsIn } from '../src/index.ts';

test.each([
  ['Насос водяной VAG', '06H121026DD', 'VAG', null],
  ['Насос водяной Audi A4 оригинал, не аналог', '06H121026DD', null, null],
  ['Фильтр масляный Mann W712/75', 'W712/75', 'Mann', null],
  ['Насос водяной VAG б/у', '06H121026DD', 'VAG', 'not_genuine'],
  ['Насос водяной (аналог)', '06H121026DD', 'VAG', 'not_genuine'],
  ['Насос водяной Febi 06H121026DD', '06H121026DD', null, 'not_genuine'],
  ['Диски тормозные, цена за 2 шт', '1K0615301AA', 'VAG', 'set'],
])("the dealer's own title «%s» is read for what it sells", (title, articulum, brand, goods) => {
  expect(otherGoodsIn(title, { articulum, brand, aliases: [], cost: null })).toBe(goods);
});
