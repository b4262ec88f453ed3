import { once } from 'node:events';
import { get } from 'node:http';
import { connect } from 'node:net';
import { connect as connectSecurely } from 'node:tls';
import { text } from 'node:stream/consumers';
import { SocksClient } from 'socks';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createMarket, LAYOUTS, startSandbox } from '../src/index.ts';

const SEARCH = '/all/zapchasti_i_aksessuary?q=51117294477';
const HOST = '127.0.0.1';
const portOf = ({ url }) => Number(new URL(url).port);

async function started(options = {}) {
  const sandbox = await startSandbox(options);
  onTestFinished(sandbox.close);
  return sandbox;
}

describe('the site', () => {
  it('logs pages with their cookies, and only counts assets', async () => {
    const sandbox = await started();
    const [cookie] = (await fetch(sandbox.url)).headers.getSetCookie()[0].split(';');
    await fetch(`${sandbox.url}${SEARCH}&p=2`, { headers: { cookie } });
    await fetch(`${sandbox.url}/static/0.js`);
    expect(sandbox.requests).toMatchObject([
      { kind: 'home', status: 200, proxy: null },
      { kind: 'search', articulum: '51117294477', page: 2, cookies: { visitor: cookie.split('=')[1] } },
    ]);
    expect(sandbox.counts.asset).toBe(1);
  });

  it('keeps the log within its limit', async () => {
    const sandbox = await started({ logLimit: 4 });
    for (let page = 1; page <= 9; page++) await fetch(`${sandbox.url}${SEARCH}&p=${page}`);
    expect(sandbox.requests.length).toBeLessThanOrEqual(4);
    expect(sandbox.requests.at(-1)?.page).toBe(9);
  });

  it.each(LAYOUTS)('sends heavy pages of real size that unzip whole, in layout %s', async (layout) => {
    const options = { layout, weight: 'heavy', stock: () => ({ genuine: 50 }) } as const;
    const sandbox = await started(options);
    const response = await fetch(sandbox.url + SEARCH);
    const body = await response.text();
    expect(body === createMarket(options).respond(SEARCH).body).toBe(true);
    expect(Buffer.byteLength(body)).toSatisfy((bytes) => bytes > 2e6 && bytes < 4e6);
    expect(Number(response.headers.get('content-length'))).toSatisfy((bytes) => bytes > 250e3 && bytes < 500e3);
    const card = await (await fetch(`${sandbox.url}/${sandbox.spareItemId()}`)).arrayBuffer();
    expect(card.byteLength).toSatisfy((bytes) => bytes > 300e3 && bytes < 1e6);
  });
});

describe('faults', () => {
  it('strike every n-th matching request, so many times', async () => {
    const sandbox = await started();
    sandbox.addFault({ kind: 'status', status: 503, when: ({ kind }) => kind === 'search', every: 2, times: 2 });
    for (const path of [SEARCH, '/', SEARCH, SEARCH, SEARCH, SEARCH, SEARCH]) await fetch(sandbox.url + path);
    expect(sandbox.requests.map(({ status }) => status)).toEqual([200, 200, 503, 200, 503, 200, 200]);
  });

  it('end when removed', async () => {
    const sandbox = await started();
    const remove = sandbox.addFault({ kind: 'rateLimit', retryAfter: new Date(0) });
    expect((await fetch(sandbox.url)).headers.get('retry-after')).toBe('Thu, 01 Jan 1970 00:00:00 GMT');
    remove();
    expect((await fetch(sandbox.url)).status).toBe(200);
  });

  it.each(['hang', 'endlessBody', 'reset'] as const)('never complete a page on %s', async (kind) => {
    const sandbox = await started();
    sandbox.addFault({ kind });
    const page = fetch(sandbox.url, { signal: AbortSignal.timeout(300) }).then((response) => response.text());
    await expect(page).rejects.toThrow(/timeout|abort|fetch failed/);
  });

  it('redirect a search once, or answer it for another query', async () => {
    const sandbox = await started();
    const remove = sandbox.addFault({ kind: 'redirectedSearch', path: '/all/avtomobili', query: 'bmw' });
    expect((await fetch(sandbox.url + SEARCH)).url).toContain('/all/avtomobili?q=bmw');
    remove();
    sandbox.addFault({ kind: 'correctedSearch', query: '51117294478' });
    const corrected = await fetch(sandbox.url + SEARCH);
    expect(corrected.url).toBe(sandbox.url + SEARCH);
    expect(await corrected.text()).toContain('«51117294478»');
  });

  it('serve 100 of 130 in a shortfall, some of them twice', async () => {
    const sandbox = await started({ stock: () => ({ genuine: 130 }) });
    sandbox.addFault({ kind: 'shortfall' });
    let pages = '';
    for (const page of [1, 2, 3]) pages += await (await fetch(`${sandbox.url}${SEARCH}&p=${page}`)).text();
    const ids = pages.match(/data-item-id="\d+"/g);
    expect([ids?.length, new Set(ids).size]).toEqual([110, 100]);
    expect(pages).toContain('"page-title/count">130<');
  });
});

describe('proxies', () => {
  const credentials = { username: 'user', password: 'p@ss:word' };
  const authorization = (password) => `Basic ${btoa(`user:${password}`)}`;

  async function tunnel(scheme, proxy, site, password = credentials.password) {
    if (scheme === 'socks5') {
      const via = { host: HOST, port: proxy.port, type: 5, userId: 'user', password } as const;
      const destination = { host: HOST, port: portOf(site) };
      return (await SocksClient.createConnection({ proxy: via, command: 'connect', destination })).socket;
    }
    const address = { host: HOST, port: proxy.port };
    const socket = scheme === 'https' ? connectSecurely({ ...address, ca: site.certificate }) : connect(address);
    socket.write(`CONNECT ${HOST}:${portOf(site)} HTTP/1.1\r\nProxy-Authorization: ${authorization(password)}\r\n\r\n`);
    const status = String(await once(socket, 'data')).split(' ')[1];
    if (status !== '200') throw new Error(status);
    return socket;
  }

  async function statusThrough(socket, sandbox) {
    const secure = connectSecurely({ socket, host: HOST, ca: sandbox.certificate });
    secure.write('GET / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n');
    return Number((await text(secure)).split(' ')[1]);
  }

  describe.each(['http', 'https', 'socks5'] as const)('over %s', (scheme) => {
    it('are known to the site even under TLS, and can be blocked by it', async () => {
      const sandbox = await started({ https: true });
      const proxy = await sandbox.startProxy({ scheme, ...credentials });
      expect(await statusThrough(await tunnel(scheme, proxy, sandbox), sandbox)).toBe(200);
      proxy.behaviour = 'blocked';
      expect(await statusThrough(await tunnel(scheme, proxy, sandbox), sandbox)).toBe(403);
      expect(sandbox.requests.map((request) => request.proxy)).toEqual([proxy.name, proxy.name]);
      expect(proxy.tunnels).toBe(2);
      expect(proxy.bytes).toBeGreaterThan(2000);
    });

    it('refuse a wrong password and any other site, and break on request', async () => {
      const [sandbox, other] = [await started(), await started()];
      const proxy = await sandbox.startProxy({ scheme, ...credentials });
      await expect(tunnel(scheme, proxy, sandbox, 'wrong')).rejects.toThrow(/407|Authentication failed/);
      await expect(tunnel(scheme, proxy, other)).rejects.toThrow(/403|NotAllowed/);
      proxy.behaviour = 'refuses';
      await expect(tunnel(scheme, proxy, sandbox)).rejects.toThrow(/502|ConnectionRefused/);
      proxy.behaviour = 'resets';
      await expect(tunnel(scheme, proxy, sandbox)).rejects.toThrow(/ECONNRESET|closed/);
      expect(proxy).toMatchObject({ refused: [`${HOST}:${portOf(other)}`], tunnels: 0 });
    });
  });

  it('forward plain requests', async () => {
    const sandbox = await started();
    const proxy = await sandbox.startProxy(credentials);
    const headers = { 'proxy-authorization': authorization(credentials.password) };
    const [response] = await once(
      get({ host: HOST, port: proxy.port, path: sandbox.url + SEARCH, headers }),
      'response',
    );
    expect(await text(response)).toContain('page-title/count');
    expect(sandbox.requests).toMatchObject([{ url: SEARCH, proxy: proxy.name }]);
  });

  it.each([
    ['blocked429', 429, 'Доступ ограничен'],
    ['softBlocked', 200, 'Подождите, идет загрузка'],
    ['gets502', 502, 'Ошибка 502'],
    ['overLimit', 407, ''],
  ] as const)('answer as a bad exit while %s', async (behaviour, status, words) => {
    const sandbox = await started();
    const proxy = await sandbox.startProxy({ behaviour });
    const [response] = await once(get({ host: HOST, port: proxy.port, path: sandbox.url + SEARCH }), 'response');
    expect([response.statusCode, await text(response)]).toEqual([status, expect.stringContaining(words)]);
  });

  it('come dead by the thousand', async () => {
    const lines = await (await started()).deadProxyLines(2000, 'silent');
    expect(new Set(lines.map((line) => new URL(line).username)).size).toBe(2000);
  });
});
