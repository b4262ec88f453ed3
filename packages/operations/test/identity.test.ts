import { expect, test } from 'vitest';

import { distinct, identify } from '../src/identity.ts';

const entry = (spelling, brand?) => ({ spelling, cells: [], facts: brand && { brand } });
const keysOf = (entries, known = [], reading = 'list') =>
  identify(entries, known, reading).map(({ brandKey }) => brandKey);
const part = (brand, number = '32650') => ({
  number,
  brand,
  brandKey: keysOf([entry(number, brand)])[0],
  removed: false,
});
const [NRF, FEBI, BARE] = [part('NRF'), part('Febi'), part(undefined)];

test('a bare number means the one part that is known under it', () => {
  expect(identify([entry('32-650')], [NRF], 'list')).toMatchObject([{ known: NRF }]);
});

test('where suppliers share it, a list gets a part without a brand, and a check gets them all', () => {
  expect(keysOf([entry('32650')], [NRF, FEBI])).toEqual(['']);
  expect(keysOf([entry('32650')], [NRF, FEBI], 'check')).toEqual([NRF.brandKey, FEBI.brandKey]);
});

test('a bare row does not take the part that another row of the list names', () => {
  expect(keysOf([entry('32650'), entry('32650', 'NRF')], [NRF])).toEqual(['', NRF.brandKey]);
});

test("a bare number learns its car maker, but under a supplier's brand or another maker it is another part", () => {
  const isSame = (known, brand) => identify([entry('32650', brand)], [known], 'list')[0].known === known;
  expect(isSame(BARE, 'Toyota')).toBe(true);
  expect(isSame(part('Toyota'), 'Lexus')).toBe(true);
  expect(isSame(BARE, 'Febi')).toBe(false);
  expect(isSame(part('Toyota'), 'Nissan')).toBe(false);
});

test('two suppliers that write a Mercedes number with and without its A offer one part', () => {
  const known = part('Mercedes', 'A0004212112');
  expect(identify([entry('000 421 21 12')], [known], 'list')).toMatchObject([{ known }]);
});

test("a shop's name in a feed's brand makes no part of its own", () => {
  expect(identify([entry('32650', 'Автомир 77')], [BARE], 'feed')).toMatchObject([
    { known: BARE, entry: { facts: { brand: undefined } } },
  ]);
  expect(keysOf([entry('32650', 'Febi')], [BARE], 'feed')).toEqual([FEBI.brandKey]);
});

test('entries that turn out to be one part keep their lines', () => {
  const [only, ...others] = distinct(identify([entry('32650', 'Audi'), entry('32650', 'VW')], [], 'list'));
  expect([only.entry.repeats, others]).toEqual([[{ cells: [], facts: { brand: 'VW' } }], []]);
});
