import { describe, expect, it } from 'vitest';
import { describePage, readPage } from '../src/index.ts';
import { load, names, present } from './saved-pages.ts';

const read = (html) => readPage({ html, status: null, url: null }, new Date('2026-08-01T09:00:00Z'));
const withoutScripts = (html) => html.replace(/<script\b[^]*?<\/script>/g, '');
const scriptsOnly = (html) => html.match(/<script\b[^]*?<\/script>/g).join('');

describe.skipIf(!present)('real pages in ../shared/avito-pages', () => {
  it('finds pages to check', () => {
    expect(names).not.toEqual([]);
  });

  it.each(names)('%s gives its expected reading, with its state and without', (name) => {
    const { html, expected } = load(name);
    for (const variant of [html, withoutScripts(html)]) {
      const reading = describePage(read(variant));
      expect(reading).toMatchObject(expected);
      expect(reading.extraItemIds).toEqual(expected.extraItemIds);
      expect(reading.card?.characteristics).toEqual(expected.card?.characteristics);
    }
  });

  const withContent = names.filter((name) => /^(catalog|card)/.test(name));

  it.each(withContent.filter((name) => name.startsWith('card') || load(name).form === 'server'))(
    '%s reads the same from its state alone as from its DOM alone',
    (name) => {
      const { html, expected } = load(name);
      const [state, dom] = [scriptsOnly(html), withoutScripts(html)].map(read);
      const shared = ({ card, listings, hasOtherCities, totalCount, searchedFor }) =>
        card
          ? [
              card.photos.length,
              card.priceUnit,
              card.viewsToday,
              card.publishedAt,
              card.sellerName,
              card.sellerProfileUrl,
            ]
          : [
              hasOtherCities,
              totalCount,
              searchedFor,
              listings.map((one) => [one.path, one.priceUnit, one.manufacturer, one.condition, one.photos.length > 0]),
            ];
      expect(describePage(state)).toMatchObject(expected);
      expect(shared(dom)).toEqual(shared(state));
    },
  );

  it.each(withContent.filter((name) => name.startsWith('catalog')))(
    '%s keeps its descriptions without their microdata',
    (name) => {
      const dom = withoutScripts(load(name).html);
      const descriptions = (html) => read(html).listings.map(({ description }) => description);
      expect(descriptions(dom.replace(/<meta itemprop="description"[^>]*>/gi, ''))).toEqual(descriptions(dom));
    },
  );

  it('sees that the site corrected a query', () => {
    expect(read(load('catalog-2026-05-a').html)).toMatchObject({ searchedFor: 'велосипед', corrected: true });
  });

  it.each(withContent)('%s is read whole or not at all when cut short', (name) => {
    const { html } = load(name);
    const whole = read(html);
    for (const share of [0.02, 0.1, 0.3, 0.6, 0.95]) {
      const page = read(html.slice(0, html.length * share));
      expect([whole, { kind: 'unknown', hint: page.hint }]).toContainEqual(page);
    }
  });
});
