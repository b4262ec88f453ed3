import { createHash } from 'node:crypto';
import { basename } from 'node:path';

import { InputError, type Log, messageOf, parseProxyList, type Settings } from '@zamer/domain';
import { message, render, type Text } from '@zamer/messages';
import { type Database, type ListedProxy, mergeProxies, type ProxyChanges, type ProxySource } from '@zamer/store';

/** About half a million proxies. */
export const PROXY_LIST_BYTES = 20 * 1024 * 1024;

const FEED_TIMEOUT_MS = 30_000;
const BAD_LINES_SHOWN = 10;

/** Reads a user's text file in whatever encoding it was saved. */
export type ReadTextFile = (path: string, what: string, maxBytes: number) => Promise<string>;

export { isPooled } from '@zamer/operations';

/** The live proxies that collection waits for. */
export const minLive = (settings: Settings) => (settings.PROXY_HEALTH_CHECK === 'lazy' ? 0 : settings.MIN_LIVE_PROXIES);

/** Reads a list, and names its bad lines by number only: a line may hold a password. */
export function readProxies(text: string, name: string, log: Pick<Log, 'warn'>): ListedProxy[] {
  const { proxies, rejected, warnings } = parseProxyList(text);
  const warn = (warning: Text) => log.warn({ text: warning }, render(warning, 'en'));
  for (const note of [...rejected.slice(0, BAD_LINES_SHOWN), ...warnings])
    warn(message('proxyList.line', { name, ...note }));
  const more = rejected.length - BAD_LINES_SHOWN;
  if (more > 0) warn(message('proxyList.moreLines', { name, n: more }));
  if (proxies.length === 0) throw new InputError(message('proxyList.none', { name }));
  return proxies;
}

async function download(address: string): Promise<string> {
  const url = new URL(address);
  const credentials = Buffer.from(decodeURIComponent(`${url.username}:${url.password}`)).toString('base64');
  const headers = url.username ? { authorization: `Basic ${credentials}` } : undefined;
  url.username = url.password = '';
  const response = await fetch(url, { headers, signal: AbortSignal.timeout(FEED_TIMEOUT_MS) });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    if ((size += chunk.length) > PROXY_LIST_BYTES) throw new Error('it is larger than 20 MB');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** Text that was meant as a file's name may really be a proxy's address, or the rest of a feed's address after a comma. */
const mayHoldSecret = (path: string) => /[@=&]|:\d+:/.test(path);

async function readListFile(path: string, what: string, readTextFile: ReadTextFile): Promise<string> {
  try {
    return await readTextFile(path, what, PROXY_LIST_BYTES);
  } catch (error) {
    if (!mayHoldSecret(path)) throw error;
    throw new InputError(
      `The ${what} is not a file that can be read. Put addresses in a file, and write a comma in a URL as %2C.`,
    );
  }
}

/** A feed's address often holds a key, so it is known by its host and a hash. */
function feedName(feed: string, remote: boolean): string {
  const host = URL.canParse(feed) ? new URL(feed).host : '';
  const place = remote ? host : basename(mayHoldSecret(feed) ? '' : feed);
  return `feed:${place}#${createHash('sha256').update(feed).digest('hex').slice(0, 6)}`;
}

async function readFeed(feed: string, readTextFile: ReadTextFile, log: Log): Promise<ProxySource[]> {
  const remote = /^https?:/i.test(feed);
  const source = feedName(feed, remote);
  try {
    const text = await (remote ? download(feed) : readListFile(feed, 'proxy feed', readTextFile));
    return [{ source, proxies: readProxies(text, source, log) }];
  } catch (error) {
    const cause = error instanceof TypeError && error.cause ? error.cause : error;
    log.warn({}, `${source} was not loaded, and its proxies stay as they were: ${messageOf(cause)}`);
    return [];
  }
}

/** Brings the pool up to date with the user's list and the feeds. A bad feed is only logged; a bad list is an error. */
export async function reloadProxies(
  db: Database,
  settings: Settings,
  readTextFile: ReadTextFile,
  log: Log,
): Promise<ProxyChanges> {
  const feeds = (settings.PROXY_FEEDS ?? '').split(',').flatMap((feed) => feed.trim() || []);
  const sources = (await Promise.all(feeds.map((feed) => readFeed(feed, readTextFile, log)))).flat();
  const { PROXY_FILE: file } = settings;
  try {
    if (file)
      sources.push({
        source: 'list',
        proxies: readProxies(await readListFile(file, 'proxy list', readTextFile), file, log),
      });
  } catch (error) {
    await mergeProxies(db, sources, true);
    throw error;
  }
  return mergeProxies(db, sources, true);
}
