import { readdirSync } from 'node:fs';

import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';

import { CATALOG } from '../src/catalog.ts';
import { forPage, render } from '../src/index.ts';

const LITERAL = 0;
const NUMBER = 2;
const PLURAL = 6;

function partsOf(pattern, locale) {
  const walk = (parts) =>
    parts.flatMap((part) => [part, ...Object.values(part.options ?? {}).flatMap(({ value }) => walk(value))]);
  return walk(new IntlMessageFormat(pattern, locale, undefined, { ignoreTag: true }).getAst());
}

const namesIn = (parts) => new Set(parts.filter(({ type, value }) => type !== LITERAL && value).map((p) => p.value));
const wordsIn = (parts) => parts.flatMap(({ type, value }) => (type === LITERAL ? value : [])).join(' ');
const codesWhere = (isWrong) =>
  Object.entries(CATALOG)
    .filter(([, { en, ru }]) => isWrong(partsOf(en, 'en'), partsOf(ru, 'ru')))
    .map(([code]) => code);

test('every sentence has a Russian one', () => {
  expect(codesWhere((en, ru) => /\b[a-z]{3}/.test(wordsIn(en)) && !/[а-яё]/i.test(wordsIn(ru)))).toEqual([]);
  expect(codesWhere((en, ru) => en.length === 0 || ru.length === 0)).toEqual([]);
});

test('both languages take the same parameters', () => {
  const sorted = (parts) => [...namesIn(parts)].sort((a, b) => a.localeCompare(b)).join();
  expect(codesWhere((en, ru) => sorted(en) !== sorted(ru))).toEqual([]);
});

test('a parameter that is a number in Russian is one in English, from which its type is read', () => {
  const numbersIn = (parts) => namesIn(parts.filter(({ type }) => type === NUMBER || type === PLURAL));
  expect(codesWhere((en, ru) => [...numbersIn(ru)].some((name) => !numbersIn(en).has(name)))).toEqual([]);
});

test('a Russian plural has its three forms', () => {
  const isShort = ({ type, options }) => type === PLURAL && !(options.one && options.few && options.other);
  expect(codesWhere((_en, ru) => ru.some(isShort))).toEqual([]);
});

test('every catalog is in use, and no code stands in two', async () => {
  const files = readdirSync(new URL('../src/catalogs', import.meta.url));
  const modules = await Promise.all(files.map((file) => import(`../src/catalogs/${file.slice(0, -3)}.ts`)));
  const codes = modules.flatMap((module) => Object.values(module).flatMap((catalog) => Object.keys(catalog)));
  expect(codes.toSorted()).toEqual(Object.keys(CATALOG).toSorted());
});

test("a seller's words are not read as a pattern, and a code from a later release does not throw", () => {
  expect(render("{price} <b>'", 'ru')).toBe("{price} <b>'");
  expect(render({ code: 'from.the.future' }, 'en')).toBe('from.the.future');
});

test('a wording for pages names no command, and needs only what the message that it stands for is given', () => {
  const wrong = Object.entries(CATALOG).filter(([code, { en, ru }]) => {
    if (!code.startsWith('page:')) return false;
    const given = namesIn(partsOf(CATALOG[code.slice('page:'.length)].en, 'en'));
    return /zamer |--\w/.test(en + ru) || [...namesIn(partsOf(en, 'en'))].some((name) => !given.has(name));
  });
  expect(wrong).toEqual([]);
});

test('every hold and every piece of advice in the site check has a wording without commands', () => {
  const shown = Object.keys(CATALOG).filter((code) => /^(hold|doctor\.advice|report\.error)\./.test(code));
  expect(shown.filter((code) => /zamer |--\w/.test(CATALOG[forPage({ code }).code].ru))).toEqual([]);
});
