import { afterAll, describe, expect, test } from 'vitest';
import { parseSettings } from '@zamer/domain';

import { createProbe } from '../src/index.ts';
import {
  addressOf,
  answer,
  fault,
  forThisTest,
  never,
  newExit,
  SEARCH,
  startFetcher,
  startSite,
} from './support/rig.ts';

const SCHEMES = ['http', 'https', 'socks5'];
const LOGIN = { username: 'dealer@shop', password: 'p@ss:w/ord%20пароль' };

describe.each([{ https: true }, { https: false }])('with https $https', async (options) => {
  const site = await startSite(options);
  const browser = await startFetcher(site.env);
  const probe = createProbe(parseSettings({ ...site.env, PROBE_TIMEOUT_MS: '20000' }));
  afterAll(() => browser.close().then(site.close));

  /** The fetcher and the probe must blame the same thing, and nothing may reach the site another way. */
  async function faultsThrough(proxy) {
    const before = site.requests.length;
    const results = [await browser.get(SEARCH, { exit: newExit({ proxy }) }), await probe(proxy, never)];
    expect(site.requests).toHaveLength(before);
    expect(JSON.stringify(results)).not.toContain(proxy.password);
    return [...new Set(results.map((result) => result.fault))];
  }

  test.each(SCHEMES)('a wrong %s password is named at once, and the right one then works', async (scheme) => {
    const proxy = await site.startProxy({ scheme, ...LOGIN });
    const wrong = { ...addressOf(proxy), password: 'wrong-secret' };
    expect(await faultsThrough(wrong)).toEqual(['proxy_auth']);

    const exit = { ...newExit(), id: browser.openExitIds().at(-1), proxy: addressOf(proxy) };
    expect(await browser.get(SEARCH, { exit })).toMatchObject(answer('catalog'));
    expect(await browser.get(SEARCH, { exit })).toMatchObject(answer('catalog'));
    expect(site.requests.slice(-2).map((request) => request.proxy)).toEqual([proxy.name, proxy.name]);
    expect(proxy.tunnels).toBe(1);
    expect(await probe(exit.proxy, never)).toMatchObject({ kind: 'open' });
  });

  test.each([
    ['http', 'refuses', 'tunnel_failed'],
    ['socks5', 'refuses', 'tunnel_failed'],
    ['http', 'resets', 'reset'],
    ['socks5', 'resets', 'reset'],
  ])("a %s proxy that %s gives %s, never the site's answer", async (scheme, behaviour, expected) => {
    expect(await faultsThrough(addressOf(await site.startProxy({ scheme, behaviour, ...LOGIN })))).toEqual([expected]);
  });

  test('a closed proxy port gives proxy_refused', async () => {
    const proxy = await site.startProxy(LOGIN);
    await proxy.close();
    expect(await faultsThrough(addressOf(proxy))).toEqual(['proxy_refused']);
  });

  test("the site's own 502 is an answer, and its dropped connection a reset", async () => {
    const exit = newExit({ proxy: addressOf(await site.startProxy()) });
    site.addFault({ kind: 'reset', times: 1 });
    expect(await browser.get(SEARCH, { exit })).toMatchObject(fault('reset'));
    site.addFault({ kind: 'status', status: 502, times: 1 });
    expect(await browser.get(SEARCH, { exit })).toMatchObject({ ...answer('server_error'), status: 502 });
  });
});

test('a certificate that nobody vouched for fails, at the site and at a proxy', async () => {
  const site = await forThisTest(startSite({ https: true }));
  const browser = await forThisTest(startFetcher({ AVITO_BASE_URL: site.url }));
  const through = async (scheme) =>
    browser.get(SEARCH, { exit: newExit({ proxy: addressOf(await site.startProxy({ scheme })) }) });
  expect(await browser.get(SEARCH)).toMatchObject({
    ...fault('site_unreachable'),
    detail: expect.stringContaining('CERT'),
  });
  expect(await through('http')).toMatchObject(fault('tunnel_failed'));
  expect(await through('https')).toMatchObject(fault('proxy_refused'));
  expect(site.requests).toEqual([]);
});

describe('the probe', () => {
  test('asks the site for no page, and names a site that is down', async () => {
    const site = await startSite();
    const probe = createProbe(parseSettings(site.env));
    expect(await probe(null, never)).toMatchObject({ kind: 'open' });
    await site.close();
    expect(site.requests).toEqual([]);
    expect(await probe(null, never)).toMatchObject(fault('site_unreachable'));
  });

  test.each(SCHEMES)('gives up on 200 silent %s proxies, or sooner when cancelled', async (scheme) => {
    const site = await forThisTest(startSite());
    const proxy = addressOf(await site.startProxy({ scheme, behaviour: 'silent' }));
    const probe = createProbe(parseSettings({ ...site.env, PROBE_TIMEOUT_MS: '300' }));
    const results = await Promise.all(Array.from({ length: 200 }, () => probe(proxy, new AbortController().signal)));
    expect(new Set(results.map((result) => result.fault))).toEqual(new Set(['timeout']));
    expect(await probe(proxy, AbortSignal.timeout(20))).toMatchObject(fault('cancelled'));
  });
});
