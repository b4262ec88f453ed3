/** Avito's autoload feed as XML: `<Ads>`, with an `<Ad>` for each advert and an element for each of its fields. */
import { InputError, messageOf } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import iconv from 'iconv-lite';
// Strict, so that a feed that was cut short is never taken for a smaller one. It expands no entity that a file declares.
import { SaxesParser } from 'saxes';
import { knownEncoding } from '../lists/encoding.ts';
import { asBuffer } from '../lists/format.ts';

export interface Advert {
  /** On which its `<Ad>` opens. */
  line: number;
  /** By element name, such as `Id`, `OEM` and `Price`. The values of a repeated or nested element are joined by `|`. */
  fields: Map<string, string>;
  /** The bytes of its price, `end` excluded. Absent unless it has exactly one. */
  priceRange?: { start: number; end: number };
}

export interface Feed {
  adverts: Advert[];
  encoding: string;
}

const CHUNK_BYTES = 65_536;
const HEAD_BYTES = 8192;
/** Most of a feed's bytes, and nothing that Zamer uses. */
const BULKY = new Set(['Description', 'Images', 'ImageUrls']);
const [ROOT, ADVERT, FIELD] = [1, 2, 3];

const BYTE_ORDER_MARKS = { efbbbf: 'utf-8', fffe: 'utf-16le', feff: 'utf-16be' };

/** XML names its own encoding. */
function openingOf(bytes: Buffer): { encoding: string; head: string } {
  const hex = bytes.toString('hex', 0, 3);
  const marked = Object.entries(BYTE_ORDER_MARKS).find(([mark]) => hex.startsWith(mark))?.[1];
  const head = iconv.decode(bytes.subarray(0, HEAD_BYTES), marked ?? 'latin1');
  return { encoding: marked ?? /^\s*<\?xml[^>]*encoding=["']([\w-]+)/.exec(head)?.[1] ?? 'utf-8', head };
}

/** The first few kilobytes are enough to tell. */
export function isXmlFeed(bytes: Uint8Array): boolean {
  const { head } = openingOf(asBuffer(bytes));
  return (
    /^\s*</.test(head) && /<([\w:.-]+)/.exec(head.replace(/<!--.*?-->|<!DOCTYPE[^[>]*\[.*?\]/gs, ''))?.[1] === 'Ads'
  );
}

export interface FeedScanner {
  encoding: string;
  write(bytes: Uint8Array): void;
  /** Until this has returned, the adverts so far may be those of a broken file. */
  end(): void;
}

/** Reads a feed piece by piece, and keeps none of it. `head` is its first kilobytes, which are then written like the rest. */
export function feedScanner(
  head: Uint8Array,
  name: Text,
  onAdvert: (advert: Advert) => void,
  givenEncoding?: string,
): FeedScanner {
  if (!isXmlFeed(head)) throw new InputError(message('feed.notFeed', { name }));
  const encoding = knownEncoding(givenEncoding ?? openingOf(asBuffer(head)).encoding);
  const parser = new SaxesParser();
  const place = new Place(encoding);
  collectAdverts(parser, place, onAdvert);
  parser.on('error', (error) => {
    const cause = messageOf(error).replace(/^\d+:\d+: |\.$/g, '');
    throw new InputError(message('feed.broken', { name, line: parser.line + place.skippedLines, cause }));
  });

  const decoder = iconv.getDecoder(encoding, { stripBOM: false });
  let before: Uint8Array = new Uint8Array();
  return {
    encoding,
    write(bytes) {
      for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
        const chunk = asBuffer(bytes).subarray(at, at + CHUNK_BYTES);
        const text = decoder.write(chunk);
        parser.write(place.add(text));
        // A byte that does not decode would shift the place of every later price.
        if (text.includes('\ufffd') && !Buffer.concat([before, chunk]).includes('\ufffd')) {
          throw new InputError(message('feed.encoding', { name, encoding }));
        }
        before = chunk.subarray(-2);
      }
    },
    end() {
      parser.on('error', () => {
        throw new InputError(message('feed.cut', { name }));
      });
      parser.close();
    },
  };
}

/** Every advert of a feed, or a refusal if any part of the file is broken. `name` is for messages. */
export function scanFeed(bytes: Uint8Array, name: Text, givenEncoding?: string): Feed {
  const adverts: Advert[] = [];
  const scanner = feedScanner(bytes, name, (advert) => adverts.push(advert), givenEncoding);
  scanner.write(bytes);
  scanner.end();
  return { adverts, encoding: scanner.encoding };
}

/** Turns the parser's positions, which count characters, into bytes. It only moves forward. */
class Place {
  byte = 0;
  skippedLines = 0;
  #position = 0;
  #ahead = '';

  constructor(private readonly encoding: iconv.Encoding) {}

  /** Returns what the parser is to get: scripts print blank lines before the declaration, which XML forbids. */
  add(text: string): string {
    const [blank = ''] = (this.#position + this.#ahead.length === 0 && /^\s*/.exec(text)) || [];
    this.byte += this.bytesOf(blank);
    this.skippedLines += blank.split('\n').length - 1;
    this.#ahead += text.slice(blank.length);
    return text.slice(blank.length);
  }

  /** Returns the text that was passed. */
  moveTo(position: number): string {
    const passed = this.#ahead.slice(0, position - this.#position);
    this.#ahead = this.#ahead.slice(passed.length);
    this.#position = position;
    this.byte += this.bytesOf(passed);
    return passed;
  }

  bytesOf(text: string): number {
    if (/^utf-?8$/i.test(this.encoding)) return Buffer.byteLength(text);
    return iconv.encode(text, this.encoding, { addBOM: false }).length;
  }
}

function collectAdverts(parser: SaxesParser, place: Place, onAdvert: (advert: Advert) => void): void {
  let advert: Advert | undefined;
  let depth = 0;
  let values: string[] | undefined;

  parser.on('opentag', ({ name }) => {
    depth++;
    if (depth === ADVERT && name === 'Ad') {
      advert = { line: parser.line + place.skippedLines, fields: new Map() };
    } else if (depth === FIELD && advert && !BULKY.has(name)) {
      values = [''];
      if (name === 'Price') place.moveTo(parser.position);
    } else values?.push('');
  });

  const addText = (text: string) => values?.push(values.pop() + text);
  parser.on('text', addText);
  parser.on('cdata', addText);

  parser.on('closetag', ({ name }) => {
    if (depth === FIELD && advert && values) {
      const earlier = advert.fields.get(name);
      const value = [earlier ?? '', ...values].flatMap((each) => each.trim() || []).join('|');
      advert.fields.set(name, value);
      if (name === 'Price') advert.priceRange = earlier === undefined ? rangeOf(value, parser, place) : undefined;
      values = undefined;
    }
    if (--depth === ROOT && advert) {
      onAdvert(advert);
      advert = undefined;
    }
  });
}

/** Of the price alone, without the spaces or CDATA around it. Nothing if entities or comments break it up. */
function rangeOf(price: string, parser: SaxesParser, place: Place): Advert['priceRange'] {
  const opening = place.byte;
  const content = place.moveTo(parser.position);
  const at = content.indexOf(price);
  if (!price || at < 0 || content.includes('<!--')) return undefined;
  const start = opening + place.bytesOf(content.slice(0, at));
  return { start, end: start + place.bytesOf(price) };
}
