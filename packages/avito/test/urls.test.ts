import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cardUrl, redirectUrl, searchUrl } from '../src/index.ts';

const baseUrl = 'http://127.0.0.1:8000';

describe('searchUrl', () => {
  const search = { baseUrl, path: '/all/parts', sort: 'default', query: 'A1', page: 1 };

  it.each([
    [{}, '/all/parts?q=A1'],
    [{ page: 3, sort: 'date' }, '/all/parts?q=A1&s=104&p=3'],
    [{ query: '04 65&p=2#' }, '/all/parts?q=04+65%26p%3D2%23'],
    [{ path: 'all/parts?cd=1&q=old&p=7', baseUrl: `${baseUrl}/` }, '/all/parts?cd=1&q=A1'],
  ])('turns %j into %s', (changes, expected) => {
    expect(searchUrl({ ...search, ...changes })).toBe(baseUrl + expected);
  });
});

describe('cardUrl', () => {
  it.each([
    ['/tula/parts/fara_5?context=x', '/tula/parts/fara_5'],
    ['https://elsewhere.invalid/fara_5', '/fara_5'],
    ['javascript:void(0)', '/5'],
    [null, '/5'],
  ])('turns %s into %s', (path, expected) => {
    expect(cardUrl(baseUrl, { itemId: '5', path })).toBe(baseUrl + expected);
  });

  it('stays on the base host whatever the path holds', () => {
    const pieces = fc.array(fc.constantFrom('/', '\\', '.', '..', '@', ':', 'https:', 'elsewhere.invalid', '\t', '?'));
    const property = fc.property(pieces, (path) => {
      expect(new URL(cardUrl(baseUrl, { itemId: '5', path: path.join('') })).origin).toBe(baseUrl);
    });
    fc.assert(property, { seed: 104, numRuns: 500 });
  });
});

describe('redirectUrl', () => {
  it.each([
    ['/all?q=A1&p=3', '/all/fary?q=A1', '/all/fary?q=A1&p=3'],
    ['/all?q=A1', '/all/fary?q=A1&p=2', '/all/fary?q=A1'],
    ['/5', 'https://www.avito.ru/tula/fara_5', '/tula/fara_5'],
    ['/5', `${baseUrl}/tula/fara_5#photo`, '/tula/fara_5'],
  ])('leads from %s by %s to %s', (from, target, expected) => {
    expect(redirectUrl(baseUrl + from, target)).toBe(baseUrl + expected);
  });

  it.each(['//elsewhere.invalid/x', 'https://www.avito.ru@elsewhere.invalid/', 'http://127.0.0.1:9/', 'file:///x', ''])(
    'refuses "%s"',
    (target) => {
      expect(redirectUrl(`${baseUrl}/5`, target)).toBeNull();
    },
  );
});
