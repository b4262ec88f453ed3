import {
  appendFileSync,
  linkSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import fc from 'fast-check';
import iconv from 'iconv-lite';
import { afterEach, beforeEach, expect, test } from 'vitest';

import { readXmlFeed, saveRepricedFeed } from '../../src/index.ts';

let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'zamer-feed-'))));
afterEach(() => rmSync(folder, { recursive: true }));

const at = (name) => join(folder, name);
const given = (content) => (writeFileSync(at('feed.xml'), content), readXmlFeed(at('feed.xml'), 'feed.xml'));

const advert = (id, price, more = '') =>
  `<Ad><Id>${id}</Id><Title>Фара</Title>${more}<OEM>63117263231</OEM><Price>${price}</Price></Ad>`;

async function repriced(content, prices) {
  const changes = Object.entries(prices).map(([id, newPrice]) => ({ id, newPrice }));
  await saveRepricedFeed(await given(content), changes, at('new.xml'));
  return readFileSync(at('new.xml'));
}

const feedAt = (first, second, encoding) =>
  [
    `<?xml version='1.0' encoding="${encoding}"?>`,
    '<Ads formatVersion="3" target="Avito.ru"><!-- <Price>9500</Price> -->',
    advert('а-1', first, '<Description><![CDATA[Было <Price>9500</Price> &amp; ещё]]></Description>'),
    `\t${advert('б-2', 9500)}`,
    advert('в&amp;3', `\r\n <![CDATA[${second}]]> `, '<Delivery><Price>300</Price></Delivery>'),
    '<Ad><Id>4</Id><Title>Коврики</Title><Price>2500</Price></Ad></Ads >',
  ].join('\r\n');

test.each([
  ['UTF-8', false],
  ['UTF-8', true],
  ['windows-1251', false],
  ['UTF-16LE', true],
])(
  'a feed in %s comes back the same to the byte but for the prices (byte order mark: %s)',
  async (encoding, addBOM) => {
    const bytes = (...prices) => iconv.encode(feedAt(prices[0], prices[1], encoding), encoding, { addBOM });
    expect(await repriced(bytes(9500, '12 000'), { 'а-1': 10_990, 'в&3': 9600 })).toEqual(bytes(10_990, 9600));
    expect(await repriced(bytes(9500, 1), {})).toEqual(bytes(9500, 1));
  },
);

test('a price is replaced wherever it falls among the pieces in which the file is read', async () => {
  const price = fc.integer({ min: 1, max: 9_999_999 });
  await fc.assert(
    fc.asyncProperty(fc.nat(30), price, price, async (shift, before, after) => {
      const opening = advert('a', '', '<Description></Description>').split('</Price>')[0];
      const padding = 65_536 - Buffer.byteLength(`<Ads>${opening}`) - 20 + shift;
      const description = `<Description>${'я'.repeat(padding >> 1)}${'.'.repeat(padding % 2)}</Description>`;
      const feed = (price) => `<Ads>${advert('a', price, description)}${advert('b', price)}</Ads>`;
      expect(String(await repriced(feed(before), { a: after, b: after }))).toBe(feed(after));
    }),
    { seed: 23, numRuns: 30 },
  );
});

test('an advert with no Id of its own, or no single plain price, is known as one that cannot be changed', async () => {
  const adverts = [
    advert('a', 1),
    advert('a', 2),
    advert('b', '1</Price><Price>2'),
    advert('c', '9&#53;0'),
    advert('d', 4),
  ];
  expect((await given(`<Ads>${adverts.join('')}</Ads>`)).unwritable).toEqual(new Set([undefined, 'a', 'b', 'c']));
});

test('an advert whose condition is a grade of wear is not taken for new', async () => {
  const { entries } = await given(`<Ads>${advert('a', 1, '<Condition>Отличное</Condition>')}</Ads>`);
  expect(entries).toMatchObject([{ facts: { condition: 'used' } }]);
});

const WHOLE = `<Ads>${advert('a', 100)}${advert('b', 200)}</Ads>`;

test.each([
  ['cut after an advert', WHOLE.replace('</Ads>', ''), /cut short/],
  ['cut inside one', WHOLE.slice(0, -20), /cut short/],
  ['with a tag that does not match', WHOLE.replace('</Title>', '</Name>'), /broken at line 1/],
  ['with an entity of its own', `<!DOCTYPE Ads [<!ENTITY p "100">]>${WHOLE.replace('100', '&p;')}`, /undefined entity/],
  ['with no adverts', '<Ads></Ads>', /no adverts/],
  ['that is empty', '', /is empty/],
  ['that is a workbook', 'PK\u0003\u0004', /copy them in by Id/],
])('a feed %s is refused', async (_, content, words) => {
  await expect(given(content)).rejects.toThrow(words);
});

test('no file is left where the feed changes meanwhile, or a price finds no advert', async () => {
  const feed = await given(WHOLE);
  await expect(saveRepricedFeed(feed, [{ id: 'z', newPrice: 5 }], at('new.xml'))).rejects.toThrow(/did not pass/);
  appendFileSync(at('feed.xml'), '\n');
  await expect(saveRepricedFeed(feed, [{ id: 'a', newPrice: 5 }], at('new.xml'))).rejects.toThrow(/changed while/);
  expect(readdirSync(folder)).toEqual(['feed.xml']);
});

test('the feed is not written over, under any of its names', async () => {
  const feed = await given(WHOLE);
  symlinkSync(at('feed.xml'), at('soft.xml'));
  linkSync(at('feed.xml'), at('hard.xml'));
  for (const name of ['feed.xml', 'soft.xml', 'hard.xml'])
    await expect(saveRepricedFeed(feed, [{ id: 'a', newPrice: 5 }], at(name))).rejects.toThrow(/never written over/);
  expect(readFileSync(at('feed.xml'), 'utf8')).toBe(WHOLE);
});
