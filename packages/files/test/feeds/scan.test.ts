import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isXmlFeed, scanFeed } from '../../src/feeds/index.ts';
import { encode } from '../lists/samples.ts';

const feed = (adverts: string, encoding = 'UTF-8') =>
  `<?xml version="1.0" encoding="${encoding}"?>\r\n<Ads formatVersion="3" target="Avito.ru">\r\n${adverts}</Ads>\r\n`;
const scan = (text: string) => scanFeed(Buffer.from(text), 'feed.xml').adverts;

function pricesIn(bytes: Buffer) {
  const { adverts, encoding } = scanFeed(bytes, 'feed.xml');
  return adverts.map(({ priceRange: at }) => at && new TextDecoder(encoding).decode(bytes.subarray(at.start, at.end)));
}

describe('a feed', () => {
  it("gives each advert's own fields, and nothing from a description, a comment or a nested element", () => {
    const adverts = scan(
      feed(`<!-- <Ad><Id>old</Id></Ad> -->
        <Ad><Id>a&amp;1</Id><Description><![CDATA[<Price>1</Price></Ad>]]></Description>
          <Delivery><Price>300</Price></Delivery><OEM><Option>A1</Option><Option>B2</Option></OEM>
          <Title>&#1055;омпа <![CDATA[<VAG>]]></Title><Price> 900 </Price></Ad>`),
    );
    expect(adverts.map(({ line, fields }) => [line, Object.fromEntries(fields)])).toEqual([
      [4, { Id: 'a&1', Delivery: '300', OEM: 'A1|B2', Title: 'Помпа <VAG>', Price: '900' }],
    ]);
  });

  it.each([
    ['utf-8', ''],
    ['utf-8', '\ufeff'],
    ['utf-8', '\n\n'],
    ['windows-1251', ''],
    ['utf-16le', '\ufeff'],
  ])('in %s that opens with %j gives the bytes of each price', (encoding, opening) => {
    const advert = fc.tuple(fc.integer({ min: 1, max: 999_999 }), fc.nat(9000), fc.boolean());
    const filler = encoding === 'windows-1251' ? 'я\r\n' : 'я😀\r\n';
    const property = fc.property(fc.array(advert, { minLength: 1 }), (adverts) => {
      const written = adverts.map(([price, length, isWrapped]) => {
        const content = isWrapped ? `\r\n <![CDATA[${price}]]> ` : price;
        return `<Ad><Description>${filler.repeat(length)}</Description><Price>${content}</Price></Ad>`;
      });
      const bytes = encode(opening + feed(written.join('\r\n'), encoding), encoding);
      expect(pricesIn(bytes)).toEqual(adverts.map(([price]) => String(price)));
    });
    fc.assert(property, { seed: 1, numRuns: 8 });
  });

  it.each(['', '<Price/>', '<Price> </Price>', '<Price>1</Price><Price>2</Price>', '<Price><!-- 5 -->5</Price>'])(
    'gives no place for the price in %j, and the right one after it',
    (price) => {
      expect(pricesIn(Buffer.from(feed(`<Ad>${price}</Ad><Ad><Price>7</Price></Ad>`)))).toEqual([undefined, '7']);
    },
  );

  it.each([
    [feed('<Ad><Id>1</Id></Ad>').replace('</Ads>', ''), /cut short/],
    [feed('<Ad><Id>1</Id></Ad>').slice(0, -18), /cut short/],
    [feed('<Ad>\n<Id>1</Title></Ad>'), /line 4/],
    [`${feed('')}${feed('')}`, /line 4/],
    ['<!DOCTYPE Ads [<!ENTITY x SYSTEM "other.txt"><!ENTITY y "<b>">]><Ads><Ad><Id>&x;</Id></Ad></Ads>', /entity/],
    ['<html><Ads></Ads></html>', /not an autoload feed/],
  ])('is refused with the cause in case %#', (text, cause) => {
    expect(() => scan(text)).toThrow(cause);
  });

  it('is refused when it is not in the encoding that it names, unless told which', () => {
    const bytes = encode(feed('<Ad><Title>Помпа</Title></Ad>'), 'windows-1251');
    expect(() => scanFeed(bytes, 'feed.xml')).toThrow(/not in UTF-8/);
    expect(scanFeed(bytes, 'feed.xml', 'windows-1251').adverts[0].fields.get('Title')).toBe('Помпа');
  });

  it('is told from other XML by its root', () => {
    const texts = ['<!-- <b> --><Ads>', '<?xml version="1.0"?><Workbook>', 'Артикул;<Ads>'];
    expect(texts.map((text) => isXmlFeed(Buffer.from(text)))).toEqual([true, false, false]);
  });
});
