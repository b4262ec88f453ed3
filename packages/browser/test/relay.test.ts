import { once } from 'node:events';
import { request } from 'node:http';

import { expect, test } from 'vitest';

import { reachOf } from '../src/reach.ts';
import { startRelay } from '../src/relay.ts';
import { addressOf, forThisTest, SEARCH, startSite } from './support/rig.ts';

test("a relay opens nothing for a program that lacks its browser's password", async () => {
  const site = await forThisTest(startSite());
  const proxy = await site.startProxy({ username: 'dealer', password: 'paid-for' });
  const relay = await forThisTest(startRelay(addressOf(proxy), reachOf(site.env)));
  async function statuses(password) {
    const headers = password ? { 'proxy-authorization': `Basic ${btoa(`browser:${password}`)}` } : {};
    const ask = (method, path) => request(relay.address, { method, path, headers, agent: false }).end();
    const [page] = await once(ask('GET', site.url + SEARCH), 'response');
    const [tunnel, socket] = await once(ask('CONNECT', new URL(site.url).host), 'connect');
    for (const open of [page, socket]) open.destroy();
    return [page.statusCode, tunnel.statusCode];
  }

  expect([await statuses(null), await statuses('paid-for'), proxy.tunnels]).toEqual([[407, 407], [407, 407], 0]);
  expect(await statuses(relay.login.password)).toEqual([200, 200]);
});
