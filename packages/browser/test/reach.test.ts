import { expect, test } from 'vitest';

import { launchChromium } from '../src/chromium.ts';
import { findBrowser } from '../src/index.ts';
import { reachOf } from '../src/reach.ts';
import { Session } from '../src/session.ts';
import { addressOf, forThisTest, startServer, startSite } from './support/rig.ts';

test('only a loopback site confines connections', () => {
  const hosts = ['127.0.0.1', '::1', '127.0.0.1.a.test'];
  expect(hosts.filter(reachOf({ AVITO_BASE_URL: 'http://localhost:1' }).allows)).toEqual(['127.0.0.1', '::1']);
  expect(hosts.filter(reachOf({ AVITO_BASE_URL: 'https://a.test' }).allows)).toEqual(hosts);
});

test('with a loopback site, neither the browser nor the relay goes to any other name', async () => {
  const [site, other] = await Promise.all([forThisTest(startSite()), forThisTest(startServer({}))]);
  const reach = reachOf(site.env);
  const executable = await findBrowser({ BROWSER_HEADLESS: true });
  const { browser } = await forThisTest(launchChromium({ executable, headless: true, attended: false, reach }));
  const proxy = await site.startProxy();
  // Left alone, Chromium resolves every name under .localhost to this machine.
  const refusedName = `other.localhost:${other.port}`;
  const open = async (address, url) => {
    const session = await forThisTest(Session.open(browser, address, reach));
    return (await session.newPage()).goto(url);
  };

  await expect(open(null, `http://${refusedName}/`)).rejects.toThrow('ERR_NAME_NOT_RESOLVED');
  await expect(open(addressOf(proxy), `https://${refusedName}/`)).rejects.toThrow('ERR_TUNNEL_CONNECTION_FAILED');
  expect((await open(addressOf(proxy), `http://${refusedName}/`)).status()).toBe(599);
  expect([other.requested, proxy.refused]).toEqual([[], []]);
});
