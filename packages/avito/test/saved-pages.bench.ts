import { bench, describe } from 'vitest';
import { readPage } from '../src/index.ts';
import { load, names, present } from './saved-pages.ts';

describe.skipIf(!present)('readPage on ../shared/avito-pages', () => {
  for (const name of names.filter((candidate) => /^(catalog|card)/.test(candidate))) {
    const { html, form } = load(name);
    const source = { html, status: 200, url: null };
    bench(`${name} (${form})`, () => void readPage(source, new Date()), { time: 300 });
  }
});
