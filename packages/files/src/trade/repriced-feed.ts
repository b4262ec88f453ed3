/**
 * The dealer's own feed with some prices replaced. The site takes down every advert that a feed lacks, so the file is never
 * written anew from what was understood of it: its bytes are copied, and the copy is read again before anyone gets it.
 */
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { InputError, type ListEntry, OperatorError, type NewPrice } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import iconv from 'iconv-lite';
import { type Advert, type FeedScanner, feedScanner, isXmlFeed } from '../feeds/scan.ts';
import { entryOfAdvert } from '../lists/feed.ts';
import { unreadable } from '../lists/file.ts';
import { itemIdOf } from '../lists/item-ids.ts';
import { LIST_LIMITS, MEGABYTE } from '../lists/limits.ts';
import { saveWhole } from '../reports/save.ts';

/** 100,000 adverts with long descriptions take about a third of this. */
export const FEED_BYTES = 1024 * MEGABYTE;

export const FEED_TOO_LARGE = message('reprice.too_large', { most: FEED_BYTES / MEGABYTE, n: LIST_LIMITS.rows });

interface FeedFile {
  path: string;
  /** For messages. */
  name: Text;
}

export interface XmlFeed extends FeedFile {
  encoding: string;
  digest: string;
  /** Every advert, in order. `id` is as proposals have it, and the others as they are written. */
  adverts: (Pick<Advert, 'priceRange'> & { id?: string; writtenId?: string; price?: string })[];
  /** Those that name a part. */
  entries: ListEntry[];
  /** The site's ids of the adverts. */
  ownItemIds: Set<string>;
  /** The ids that several adverts share, or whose price is not one plain value. No id at all is among them. */
  unwritable: Set<string | undefined>;
}

async function* chunksOf({ path, name }: FeedFile): AsyncGenerator<Buffer> {
  try {
    yield* createReadStream(path) as AsyncIterable<Buffer>;
  } catch (error) {
    throw unreadable({ what: message('reprice.the_feed'), path: name }, error);
  }
}

/** Refuses a file that is no XML feed, or is broken anywhere. */
export async function readXmlFeed(path: string, name: Text = path): Promise<XmlFeed> {
  const file = await stat(path).catch(() => null);
  if (file?.isFIFO() || file?.isCharacterDevice() || file?.isSocket())
    throw new InputError(message('reprice.pipe', { name }));
  if (file?.size === 0) throw new InputError(message('reprice.empty', { name }));
  if (file && file.size > FEED_BYTES) throw new InputError(FEED_TOO_LARGE);

  const feed = {
    path,
    name,
    adverts: [],
    entries: [],
    ownItemIds: new Set(),
    unwritable: new Set([undefined]),
  } as Omit<XmlFeed, 'encoding' | 'digest'>;
  const ids = new Set<string | undefined>();
  const keep = (advert: Advert) => {
    const { fields, priceRange } = advert;
    // A string that was cut from a piece of the file would keep that whole piece in memory.
    for (const [field, value] of fields) fields.set(field, Buffer.from(value).toString());
    const [writtenId, itemId, entry] = [fields.get('Id'), itemIdOf(fields.get('AvitoId') ?? ''), entryOfAdvert(advert)];
    const id = entry ? entry.facts.advertId : writtenId;
    if (feed.adverts.push({ id, writtenId, price: fields.get('Price'), priceRange }) > LIST_LIMITS.rows)
      throw new InputError(FEED_TOO_LARGE);
    if (ids.has(id) || !priceRange) feed.unwritable.add(id);
    ids.add(id);
    if (itemId) feed.ownItemIds.add(itemId);
    if (entry) feed.entries.push({ ...entry, cells: [] });
  };

  const hash = createHash('sha256');
  let scanner: FeedScanner | undefined;
  for await (const chunk of chunksOf(feed)) {
    if (!scanner && !isXmlFeed(chunk)) break;
    (scanner ??= feedScanner(chunk, name, keep)).write(chunk);
    hash.update(chunk);
  }
  if (!scanner) throw new InputError(message('reprice.not_xml', { name }));
  scanner.end();
  if (feed.adverts.length === 0) throw new InputError(message('reprice.no_adverts', { name }));
  return { ...feed, encoding: scanner.encoding, digest: hash.digest('hex') };
}

type NewPrices = ReadonlyMap<string | null | undefined, string>;

async function* spliced(feed: XmlFeed, prices: NewPrices): AsyncGenerator<Buffer> {
  const splices = feed.adverts.flatMap(({ id, priceRange }) =>
    prices.has(id) ? { ...priceRange!, digits: iconv.encode(prices.get(id)!, feed.encoding, { addBOM: false }) } : [],
  );
  const hash = createHash('sha256');
  /** Offsets in the file: of the chunk, and of the first byte that is neither copied nor replaced yet. */
  let [offset, done, next] = [0, 0, 0];
  for await (const chunk of chunksOf(feed)) {
    hash.update(chunk);
    const pieces = [];
    for (let splice; (splice = splices[next]) && splice.start < offset + chunk.length; next++) {
      pieces.push(chunk.subarray(done - offset, splice.start - offset), splice.digits);
      done = splice.end;
    }
    yield Buffer.concat([...pieces, chunk.subarray(done - offset)]);
    offset += chunk.length;
    done = Math.max(done, offset);
  }
  if (hash.digest('hex') !== feed.digest) throw new InputError(message('reprice.feed_changed', { name: feed.name }));
}

/** Throws by its end unless the copy is a whole feed with the same adverts in the same order, at the prices that were meant. */
async function* checked(feed: XmlFeed, prices: NewPrices): AsyncGenerator<Buffer> {
  let [count, isSame] = [0, true];
  const compare = ({ fields }: Advert) => {
    const before = feed.adverts[count++];
    const price = prices.get(before?.id) ?? before?.price;
    isSame &&= fields.get('Id') === before?.writtenId && fields.get('Price') === price;
  };
  let scanner: FeedScanner | undefined;
  for await (const chunk of spliced(feed, prices)) {
    (scanner ??= feedScanner(chunk, feed.name, compare)).write(chunk);
    yield chunk;
  }
  scanner?.end();
  const changed = feed.adverts.filter(({ id }) => prices.has(id)).length;
  if (!isSame || count !== feed.adverts.length || changed !== prices.size)
    throw new OperatorError(message('reprice.check_failed', { name: feed.name }));
}

/** Whether two paths lead to one file, through links or not. */
export async function isSameFile(one: string, other: string): Promise<boolean> {
  const [a, b] = await Promise.all([one, other].map((path) => stat(path, { bigint: true }).catch(() => null)));
  return Boolean(a && b && a.dev === b.dev && a.ino === b.ino);
}

/** `path` gets the whole, checked feed, or is left as it was. */
export async function saveRepricedFeed(
  feed: XmlFeed,
  changes: readonly Pick<NewPrice, 'id' | 'newPrice'>[],
  path: string,
): Promise<void> {
  if (await isSameFile(feed.path, path)) throw new InputError(message('reprice.over_input', { path }));
  const prices = new Map(changes.map(({ id, newPrice }) => [id, String(newPrice)]));
  await saveWhole(path, checked(feed, prices));
}
