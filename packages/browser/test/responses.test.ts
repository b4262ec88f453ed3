import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';

import { afterAll, beforeEach, describe, expect, test } from 'vitest';

import { isCutShort, MAX_BODY_BYTES, staysOnSite } from '../src/response.ts';
import { PAGES_PER_SESSION } from '../src/sessions.ts';
import { answer, fault, newExit, read, startFetcher, startServer } from './support/rig.ts';

const HTML = { 'content-type': 'text/html; charset=utf-8' };
const send =
  (body, headers = {}, status = 200) =>
  (_, response) =>
    response.writeHead(status, { ...HTML, ...headers }).end(body);
const cut =
  (body, headers = {}) =>
  (_, response) =>
    response.writeHead(200, { ...HTML, ...headers }).write(body, () => response.destroy());
const whole = `<html><body>${Array.from({ length: 20_000 }, (_, n) => `<p>${n}</p>`).join('')}</body></html>`;

const elsewhere = await startServer({});
const server = await startServer({
  '/status': (request, response) => response.writeHead(Number(request.url.split('?')[1])).end(),
  '/login': send('', { 'www-authenticate': 'Basic realm="site"' }, 401),
  '/away': send('', { location: `${elsewhere.url}/` }, 302),
  '/loop': send('', { location: '/loop' }, 302),
  '/download': send('a;b', { 'content-disposition': 'attachment' }),
  '/archive': send('PK', { 'content-type': 'application/zip' }),
  '/bomb': (...exchange) =>
    send(gzipSync(Buffer.alloc(MAX_BODY_BYTES + 1000, 'a')), { 'content-encoding': 'gzip' })(...exchange),
  '/cut-sized': cut('<p>half', { 'content-length': 100 }),
  '/cut-chunked': cut(whole.slice(0, 50_000)),
  '/cut-gzipped': cut(gzipSync(whole).subarray(0, 20_000), { 'content-encoding': 'gzip' }),
  '/legacy': send(Buffer.from([0xd4, 0xe0, 0xf0, 0xe0]), { 'content-type': 'text/html; charset=windows-1251' }),
  '/cacheable': (...exchange) =>
    send(`visit ${server.requested.length}`, { 'cache-control': 'max-age=600' })(...exchange),
  '/app.js': send('document.cookie = "ran=" + Math.random()', {
    'content-type': 'text/javascript',
    'cache-control': 'max-age=600',
  }),
  '/rich':
    send(`<link rel=icon href=/icon.png><style>@font-face{font-family:f;src:url(/f.woff2)}p{font-family:f;background:url(/b.png)}</style>
    <p>known</p><img src=/a.png><video src=/v.mp4 autoplay></video><script src=/app.js></script>`),
  '/restless': send(`<meta http-equiv=refresh content=0><iframe src=/frame></iframe>
    <script>setInterval(() => fetch('/tick'), 50); open('/popup'); onpagehide = () => navigator.sendBeacon('/bye')</script>`),
  '/check-loop': send('<script>location.reload()</script>', {}, 439),
  '/check-worker': (request, response) =>
    (request.headers.cookie?.includes('worked')
      ? send('known')
      : send(
          '<script>new Worker("/work.js").onmessage = () => { document.cookie = "worked=1"; location.reload() }</script>',
          {},
          439,
        ))(request, response),
  '/work.js': send('postMessage(1)', { 'content-type': 'text/javascript' }),
});
const browser = await startFetcher({ AVITO_BASE_URL: server.url });
afterAll(() => browser.close().then(server.close).then(elsewhere.close));
beforeEach(() => {
  server.requested.length = 0;
  elsewhere.requested.length = 0;
});

const known = (source) => (source.html.includes('known') ? { kind: 'empty', extraItemIds: [] } : read(source));
const firstVisit = () => ({ exit: newExit({ cookies: null }), read: known });

test.each([200, 204, 302, 403, 404, 429, 503])('status %i with an empty body is an answer', async (status) => {
  expect(await browser.get(`/status?${status}`)).toMatchObject({ kind: 'answer', status, html: Buffer.from('') });
  expect(server.requested).toHaveLength(1);
});

test('a request for a password is an answer too', async () => {
  expect(await browser.get('/login')).toMatchObject({ kind: 'answer', status: 401 });
});

test.each(['/away', '/loop', '/download', '/archive', '/bomb'])('%s is a bad response', async (path) => {
  expect(await browser.get(path)).toMatchObject(fault('bad_response'));
  expect(elsewhere.requested).toEqual([]);
});

test('an address on another host is not requested', async () => {
  expect(await browser.get('', { url: elsewhere.url })).toMatchObject(fault('bad_response'));
  expect(elsewhere.requested).toEqual([]);
});

test.each(['/cut-sized', '/cut-chunked', '/cut-gzipped'])('%s is a reset, not a short page', async (path) => {
  expect(await browser.get(path)).toMatchObject(fault('reset'));
});

test('a page in windows-1251 is decoded', async () => {
  expect(await browser.get('/legacy')).toMatchObject({ html: Buffer.from('Фара') });
});

test('a second try at an address asks the site, not the cache', async () => {
  await browser.get('/cacheable');
  expect(await browser.get('/cacheable')).toMatchObject({ html: Buffer.from('visit 2') });
});

test('a context is replaced after its share of pages, and the exit keeps its cookies', async () => {
  const exit = newExit();
  const load = (path, more) => browser.get(path, { exit, read: known, ...more });
  const { cookies } = await load('/rich', { exit: { ...exit, cookies: null } });
  exit.cookies = cookies;
  for (let page = 1; page < PAGES_PER_SESSION; page++) await load('/status?404');
  expect(await load('/status?404')).toMatchObject({ cookies: null });
  await load('/rich', { exit: { ...exit, cookies: null } });
  expect(
    server.requested.filter((path) => path === '/app.js'),
    'the cache went with the old context',
  ).toHaveLength(2);
});

describe('a drawn page', () => {
  test('runs its scripts, from the cache when it can, and loads no image, font or video', async () => {
    const visit = firstVisit();
    const [first, second] = [await browser.get('/rich?1', visit), await browser.get('/rich?2', visit)];
    expect(first.cookies[0].value).not.toBe(second.cookies[0].value);
    expect(server.requested).toEqual(['/rich?1', '/app.js', '/rich?2']);
  });

  test('opens no other document, and is silent once the fetch has ended', async () => {
    expect(await browser.get('/restless')).toMatchObject(answer('unknown'));
    await sleep(200);
    expect(new Set(server.requested.splice(0).filter((path) => path !== '/tick'))).toEqual(new Set(['/restless']));
    await sleep(500);
    expect(server.requested).toEqual([]);
  });
});

describe('a script check', () => {
  test('may do its work in a worker', async () => {
    expect(await browser.get('/check-worker', { exit: newExit(), read: known })).toMatchObject(answer('empty'));
  });

  test('that reloads for ever is a challenge after three requests', async () => {
    expect(await browser.get('/check-loop')).toMatchObject({ ...answer('challenge'), status: 439 });
    expect(server.requested).toHaveLength(3);
  });
});

test.each([
  ['<html><body></body></html>\n', false],
  ['<html></html><div hidden><div>a</div></div><script>show()</script>', false],
  ['<html></html><!-- 12 ms -->', false],
  ['{"error": 1}', false],
  ['<html><body><script>state = {}</script>', false],
  ['<html><body><p>a</p>', true],
  ['<html></html><div hidden><div>a</div>', true],
  ['<html></html><script>state = {"a": 1 >', true],
  ['<html></html><di', true],
])('%j is cut short: %s', (html, expected) => {
  expect(isCutShort({ url: 'https://a.test/', status: 200, headers: [] }, Buffer.from(html), html.length)).toBe(
    expected,
  );
});

test.each([
  ['https://a.test/x', '/y', true],
  ['http://a.test/x', 'https://a.test/x', true],
  ['https://a.test/x', 'http://a.test/x', false],
  ['https://a.test/x', '//b.test/', false],
  ['https://a.test/x', 'https://a.test@b.test/', false],
  ['https://a.test/x', 'https://a.test:8443/', false],
  ['https://a.test/x', 'http://[', false],
])('from %s, %s stays on the site: %s', (from, target, expected) => {
  expect(staysOnSite(from, target)).toBe(expected);
});
