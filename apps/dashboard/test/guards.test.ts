import { once } from 'node:events';
import { connect } from 'node:net';

import { InputError, OperatorError, parseSettings } from '@zamer/domain';
import { listRuns } from '@zamer/store';
import { beforeAll, expect, test } from 'vitest';

import { freshDatabase } from '../../cli/test/support/database.ts';
import { createApp } from '../src/app.ts';
import { serve } from './support.ts';

let env;
beforeAll(async () => {
  env = await freshDatabase();
});

const PATHS = [
  '/',
  '/runs',
  '/upload',
  '/assets/script.js',
  '/queues',
  '/queues/api/queues',
  '/queues/static/favicon.ico',
];
const RETRY_ALL = '/queues/api/queues/catalog/retry/failed';
const basic = (credentials) => ({ authorization: `Basic ${Buffer.from(credentials).toString('base64')}` });
const statuses = ({ ask }, headers) => Promise.all(PATHS.map(async (path) => (await ask(path, { headers })).status));
const all = (status) => PATHS.map(() => status);

// The app is made before anything listens, so no address is opened here.
test.each(['0.0.0.0', '::', '192.0.2.1', 'localhost.example'])(
  'DASHBOARD_HOST=%s needs a password',
  (DASHBOARD_HOST) => {
    const create = () => createApp({ settings: parseSettings({ DASHBOARD_HOST }) });
    expect(create).toThrow(InputError);
    expect(create).toThrow(/Set DASHBOARD_PASSWORD/);
  },
);

test('a wildcard among the allowed hosts is refused rather than ignored', () => {
  expect(() => createApp({ settings: parseSettings({ DASHBOARD_ALLOWED_HOSTS: '*' }) })).toThrow(/whole names/);
});

test('it listens on loopback, and answers only to loopback and allowed names', async () => {
  const dashboard = await serve({ env }, { DASHBOARD_ALLOWED_HOSTS: 'Zamer.example, https://parts.example:8443' });
  expect(dashboard.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  for (const host of ['localhost:3000', '[::1]:3000', 'zamer.example', 'parts.example:8443']) {
    expect(await statuses(dashboard, { host }), host).toEqual(all(200));
  }
  for (const host of [
    'other.example',
    'localhost.other.example',
    '127.0.0.1.other.example',
    '192.0.2.1',
    'dashboard',
  ]) {
    expect(await statuses(dashboard, { host }), host).toEqual(all(403));
  }
});

test('with a password everything asks for it, under any user name', async () => {
  const dashboard = await serve({ env }, { DASHBOARD_PASSWORD: 'па:роль' });
  expect(await statuses(dashboard, {})).toEqual(all(401));
  expect(await statuses(dashboard, basic('dealer:па'))).toEqual(all(401));
  expect((await dashboard.ask('/')).headers['www-authenticate']).toMatch(/^Basic /);
  expect((await dashboard.ask(RETRY_ALL, { method: 'PUT' })).status).toBe(401);
  expect(await statuses(dashboard, basic('dealer:па:роль'))).toEqual(all(200));
});

test('with a password an IP address or a service name is a fine Host, and an unlisted domain is not', async () => {
  const { ask } = await serve({ env }, { DASHBOARD_PASSWORD: 'secret' });
  const status = async (host) => (await ask('/', { headers: { host, ...basic(':secret') } })).status;
  expect(await Promise.all(['192.0.2.1:3000', 'dashboard:3000', 'other.example'].map(status))).toEqual([200, 200, 403]);
});

test("a change from another origin is refused, Bull Board's too", async () => {
  const { ask, upload, url, db } = await serve({ env }, { DASHBOARD_ALLOWED_HOSTS: 'zamer.example' });
  const start = `${(await upload('list.txt', '51117294477\n')).path}/start`;
  const change = async (headers) => [
    (await ask(start, { method: 'POST', headers })).status,
    (await ask(RETRY_ALL, { method: 'PUT', headers })).status,
  ];
  for (const origin of ['https://other.example', 'null', 'http://127.0.0.1:1', 'https://zamer.example:8443']) {
    expect(await change({ origin }), origin).toEqual([403, 403]);
  }
  expect(await change({ 'sec-fetch-site': 'cross-site' })).toEqual([403, 403]);
  expect(await change({ host: 'other.example', origin: 'http://other.example' })).toEqual([403, 403]);
  expect(await listRuns(db)).toEqual([]);

  expect(await change({ origin: url })).toEqual([303, 200]);
  expect(await change({ origin: 'https://zamer.example' })).toEqual([303, 200]);
});

test('Bull Board shows the queues, and neither adds jobs nor pauses a queue', async () => {
  const { ask, queues } = await serve({ env });
  const shown = JSON.parse((await ask('/queues/api/queues')).body).queues.map(({ name }) => name);
  expect(shown).toEqual(['catalog', 'validation', 'review', 'card', 'proxy-sweep', 'alerts']);
  const json = { headers: { 'content-type': 'application/json' }, body: '{"name":"card","data":{},"options":{}}' };
  expect((await ask('/queues/api/queues/card/add', { method: 'POST', ...json })).status).toBe(403);
  expect((await ask('/queues/api/queues/card/pause', { method: 'PUT' })).status).toBe(403);
  expect([await queues.card.count(), await queues.card.isPaused()]).toEqual([0, false]);
});

test('our pages allow no inline script or style, and no other host', async () => {
  const { headers } = await (await serve({ env })).ask('/');
  expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/);
  expect(headers['content-security-policy']).not.toMatch(/unsafe|\*|http/);
});

test('a busy port is named, with the way out', async () => {
  const { port } = new URL((await serve({ env })).url);
  const error = await serve({ env }, { DASHBOARD_PORT: port }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(OperatorError);
  expect(error.message).toMatch(new RegExp(`port ${port} is already in use.*DASHBOARD_PORT`));
});

test('closing ends a connection that is in the middle of a request', async () => {
  const dashboard = await serve({ env });
  const socket = connect(Number(new URL(dashboard.url).port), '127.0.0.1').on('error', () => {});
  socket.write('GET /upload HTTP/1.1\r\nHost: localhost\r\n\r\nGET / HTTP/1.1\r\n');
  await once(socket, 'data');
  await dashboard.close();
  await expect.poll(() => socket.closed).toBe(true);
});
