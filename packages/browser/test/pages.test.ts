import { setTimeout as sleep } from 'node:timers/promises';

import { afterAll, beforeEach, describe, expect, test, vi } from 'vitest';

import {
  addressOf,
  answer,
  fault,
  forThisTest,
  newExit,
  read,
  SEARCH,
  startFetcher,
  startServer,
  startSite,
} from './support/rig.ts';

const site = await startSite({ https: true });
const browser = await startFetcher({ ...site.env, TOTAL_BROWSER_WORKERS: '4' });
afterAll(() => browser.close().then(site.close));
beforeEach(() => {
  site.clearFaults();
  site.requests.length = 0;
});

describe('lean mode', () => {
  test('a recognised page costs one request and one parse', async () => {
    const assets = site.counts.asset;
    const counting = vi.fn(read);
    const result = await browser.get(SEARCH, { read: counting });
    expect(result).toMatchObject({ ...answer('catalog'), status: 200, url: site.url + SEARCH });
    expect(result.page.listings).toHaveLength(4);
    expect([site.requests.length, site.counts.asset - assets, counting.mock.calls.length]).toEqual([1, 0, 1]);
  });

  test('a page that only its script draws is read without a second request', async () => {
    site.addFault({ kind: 'scriptRendered' });
    expect(await browser.get(SEARCH)).toMatchObject(answer('catalog'));
    expect(site.requests).toHaveLength(1);
  });

  test('five pages in a row that need drawing move the worker to full mode, and it says so once', async () => {
    const own = await forThisTest(startFetcher(site.env));
    site.addFault({ kind: 'scriptRendered' });
    const warned = [];
    for (let page = 0; page < 6; page++) warned.push(await own.get(SEARCH).then(() => own.warnings.length));
    expect(warned).toEqual([0, 0, 0, 0, 1, 1]);
    expect(own.warnings[0]).toContain('BROWSER_MODE=full');
  });

  test('pages in flight on one exit each get their own answer', async () => {
    const paths = Array.from({ length: 5 }, (_, n) => `${SEARCH}${n}`);
    const results = await Promise.all(paths.map((path) => browser.get(path)));
    expect(results.map(({ page }) => page.listings.map(({ itemId }) => itemId).sort())).toEqual(
      paths.map((path) => site.answer(path.split('=')[1]).cardIds.toSorted()),
    );
  });
});

describe('what the site says', () => {
  test('a script check passes by itself, and its cookie is reported', async () => {
    site.addFault({ kind: 'scriptCheck' });
    const result = await browser.get(SEARCH, { exit: newExit() });
    expect(result).toMatchObject({ ...answer('catalog'), status: 200 });
    expect(result.cookies.map(({ name }) => name)).toContain('script_checked');
    expect(site.requests.map(({ status }) => status)).toEqual([439, 200]);
  });

  test('a 429 comes with its Retry-After', async () => {
    site.addFault({ kind: 'rateLimit', retryAfter: 7 });
    expect(await browser.get(SEARCH)).toMatchObject({ ...answer('rate_limited'), status: 429, retryAfter: '7' });
  });

  test('the loading page is run with its script, icon, post and pixel, and then the page is read', async () => {
    site.addFault({ kind: 'loadingCheck' });
    const exit = newExit({ proxy: addressOf(await site.startProxy()) });
    const result = await browser.get(SEARCH, { exit, mayReload: () => sleep(500, true) });
    expect(result).toMatchObject({ ...answer('catalog'), status: 200 });
    expect(result.cookies.filter(({ name }) => name.startsWith('loading_'))).toHaveLength(4);
    expect(site.requests.map(({ status }) => status)).toEqual([302, 200]);
  });

  test('a loading page that stays gets two reloads, each with leave, and then refreshes itself no more', async () => {
    site.addFault({ kind: 'softBlock' });
    const seen = [];
    const mayReload = async () => Boolean(seen.push(site.requests.length));
    expect(await browser.get(SEARCH, { exit: newExit({ cookies: null }), mayReload })).toMatchObject(
      answer('soft_block'),
    );
    await sleep(1500);
    expect([...seen, site.requests.length]).toEqual([1, 2, 3]);
  });

  test('a check that is refused its reload is cancelled', async () => {
    site.addFault({ kind: 'scriptCheck' });
    expect(await browser.get(SEARCH, { exit: newExit(), mayReload: async () => false })).toMatchObject(
      fault('cancelled'),
    );
    expect(site.requests).toHaveLength(1);
  });

  test('a redirect on the site is followed, and the final address reported', async () => {
    const id = site.spareItemId(1);
    expect(await browser.get(`/${id}`)).toMatchObject({ ...answer('card'), url: site.url + site.listing(id).path });
  });

  test('a dropped connection is a reset, and is not retried', async () => {
    site.addFault({ kind: 'reset' });
    expect(await browser.get(SEARCH, { exit: newExit() })).toMatchObject(fault('reset'));
    expect(site.requests).toHaveLength(1);
  });
});

describe('cookies', () => {
  const sent = () => site.requests.at(-1).cookies;

  test('they are reported on a first visit, and then only when they change', async () => {
    const exit = newExit({ cookies: null });
    const { cookies } = await browser.get(SEARCH, { exit });
    expect(cookies).toMatchObject([{ name: 'visitor' }]);
    expect(await browser.get(SEARCH, { exit: { ...exit, cookies } })).toMatchObject({ cookies: null });
    expect(sent()).toEqual({ visitor: cookies[0].value });
  });

  test("another worker's newer cookies replace the context's, even with a broken one among them", async () => {
    const exit = newExit();
    const [visitor] = (await browser.get(SEARCH, { exit })).cookies;
    const cookies = [
      { ...visitor, value: 'newer' },
      { ...visitor, name: 'bad;name' },
    ];
    await browser.get(SEARCH, { exit: { ...exit, cookies } });
    expect(sent()).toEqual({ visitor: 'newer' });
  });

  test('a partitioned one comes back whole, so that a newer value replaces it', async () => {
    const received = [];
    const server = await forThisTest(
      startServer({
        '/': ({ headers }, response) => {
          const value = received.push(headers.cookie);
          response.writeHead(404, { 'set-cookie': `pass=${value}; Secure; Partitioned; Path=/` }).end();
        },
      }),
    );
    const own = await forThisTest(startFetcher({ AVITO_BASE_URL: server.url }));
    const { cookies } = await own.get('/', { exit: newExit() });
    const exit = newExit({ cookies: JSON.parse(JSON.stringify(cookies)) });
    for (let pages = 0; pages < 2; pages++) await own.get('/', { exit });
    expect(received).toEqual([undefined, 'pass=1', 'pass=2']);
  });

  test('a lease taken before the last save does not roll them back', async () => {
    const exit = newExit();
    const { cookies } = await browser.get(SEARCH, { exit });
    await browser.get(SEARCH, { exit });
    expect(sent()).toEqual({ visitor: cookies[0].value });
  });
});

test('exits share no cookies, and the least recently used one gives up its context', async () => {
  const [a, b, c, d, e] = Array.from({ length: 5 }, () => newExit());
  for (const exit of [a, b, c, d, a, e]) await browser.get(SEARCH, { exit });
  expect(site.requests.map(({ cookies }) => 'visitor' in cookies)).toEqual([false, false, false, false, true, false]);
  expect(browser.openExitIds()).toEqual([c.id, d.id, a.id, e.id]);
});
