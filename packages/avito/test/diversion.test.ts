import { expect, test } from 'vitest';

import { divertedSearch } from '../src/index.ts';

const SITE = 'http://127.0.0.1';
const PARTS = '/all/zapchasti_i_aksessuary';
const SEARCH = `${PARTS}?q=485100R163`;

test.each([
  ['the address that was asked for', SEARCH, {}, false],
  ['a canonical address', '/rossiya/zapchasti_i_aksessuary-ASgBAgICAUSSA8YQ/?localPriority=0&q=485100R163', {}, false],
  ['the same number respelt', `${PARTS}?q=48510-0r163`, { searchedFor: '48510 0r163' }, false],
  ['an address without the query, on a page that states it', PARTS, { searchedFor: '485100R163' }, false],
  ['another query', `${PARTS}?q=485100R164`, {}, true],
  ['an address without the query', PARTS, {}, true],
  ['another category', '/all/avtomobili?q=485100R163', {}, true],
  ['a narrower category', `${PARTS}/shiny-ASgBAgICAUQKJg?q=485100R163`, {}, true],
  ['one region', '/moskva/zapchasti_i_aksessuary?q=485100R163', {}, true],
  ['a page that states another query', SEARCH, { searchedFor: '48510' }, true],
  ['a page that dropped the query', SEARCH, { searchedFor: '' }, true],
  ['a correction', SEARCH, { corrected: true }, true],
])('%s', (_name, address, stated, diverted) => {
  for (const kind of ['catalog', 'empty']) {
    const page = { kind, searchedFor: null, corrected: false, ...stated };
    expect(divertedSearch(SITE + SEARCH, { url: SITE + address, page })).toBe(diverted);
  }
});
