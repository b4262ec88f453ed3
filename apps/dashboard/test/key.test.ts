import { gunzipSync } from 'node:zlib';

import { expect, test } from 'vitest';

import { freshDatabase } from '../../cli/test/support/database.ts';
import { startZamer, until } from '../../cli/test/support/zamer.ts';
import { Brake } from '../src/access/brake.ts';
import { openTab, serve } from './support.ts';

const basic = (password) => ({ authorization: `Basic ${btoa(`anyone:${password}`)}` });
const keyOf = (address) => new URL(address).searchParams.get('key');
const locked = (env, more = {}) => serve({ env }, more, { keyless: false });

test('with no password set, only the key opens the dashboard, and no backup holds it', async () => {
  const { ask, url, entrance } = await locked(await freshDatabase());
  const key = keyOf(entrance);
  expect(key).toMatch(/^[0-9a-f]{32}$/);
  for (const path of ['/', '/settings', '/queues/api/queues', '/?key=', `/?key=${key.slice(1)}`])
    expect((await ask(path)).status, path).toBe(401);
  const refused = await ask(`/settings/backup?key=${key}`, { method: 'POST', headers: basic('guess') });
  expect(refused).toMatchObject({ status: 401, headers: { 'www-authenticate': expect.stringMatching(/^Basic/) } });
  expect(refused.body).toMatch(/zamer address/);
  expect((await ask(`/.//other.example/?key=${key}`)).headers.location).toMatch(/^\/(?!\/)/);

  const backup = await fetch(`${url}/settings/backup`, { method: 'POST', headers: basic(key) });
  const saved = gunzipSync(await backup.arrayBuffer()).toString();
  expect(saved).toContain('{"end"');
  expect(saved).not.toContain(key);
});

test('a browser that has opened the printed address stays in across restarts, until the key is replaced', async () => {
  const env = { ...(await freshDatabase()), DASHBOARD_PORT: '0', AVITO_BASE_URL: 'http://127.0.0.1' };
  const first = startZamer(['dashboard'], { ...env, JOURNAL_STREAM: '', LOG_LEVEL: 'debug' });
  const [printed] = await until(() => /http:\S+key=\w+/.exec(first.output.stdout));
  const { origin, port } = new URL(printed);
  const { page, complaints } = await openTab(origin, 'ru-RU');
  expect((await page.goto('/runs')).status()).toBe(401);
  expect(await page.textContent('main')).toMatch(/нужен ключ.*zamer address/s);
  expect((await page.goto(`/runs?page=1&key=${keyOf(printed)}`)).status()).toBe(200);
  expect(page.url()).toBe(`${origin}/runs?page=1`);
  const pass = (await page.context().cookies()).find(({ name }) => name.startsWith('zamer-pass'));
  expect(pass.expires).toBeGreaterThan(Date.now() / 1000 + 365 * 86_400);
  first.killGroup('SIGTERM');
  const { stdout, stderr } = await first.ended;
  expect(`${stdout}${stderr}`.split(keyOf(printed))).toHaveLength(2);

  const samePort = { ...env, DASHBOARD_PORT: port };
  const second = startZamer(['dashboard'], { ...samePort, JOURNAL_STREAM: '8:1' });
  await until(() => second.output.stderr.includes('zamer address'));
  expect((await page.goto('/runs')).status()).toBe(200);
  second.killGroup();
  expect(JSON.stringify(await second.ended)).not.toContain(keyOf(printed));

  const renewed = (await startZamer(['address', '--new-key'], samePort).ended).stdout.trim();
  await locked(env, { DASHBOARD_PORT: port });
  expect((await page.goto(printed)).status()).toBe(401);
  expect((await page.goto(renewed)).status()).toBe(200);
  expect(complaints).toEqual([]);
});

test('a password takes the place of the key, and guesses at it do not shut out a browser that is in', async () => {
  const env = await freshDatabase();
  const key = keyOf((await locked(env)).entrance);
  const { ask, url, entrance } = await locked(env, { DASHBOARD_PASSWORD: 'secret' });
  expect(entrance).toBe(url);
  expect([(await ask(`/?key=${key}`)).status, (await ask('/', { headers: basic(key) })).status]).toEqual([401, 401]);
  const entered = await ask('/runs', { headers: { ...basic('secret'), accept: 'text/html' } });
  const [cookie] = entered.headers['set-cookie'][0].split(';');

  const guesses = Array.from({ length: 60 }, async (_, n) => (await ask('/', { headers: basic(n) })).status);
  await Promise.any(guesses.map(async (status) => expect(await status).toBe(429)));
  expect((await ask('/runs', { headers: { cookie } })).status).toBe(200);
  expect(new Set(await Promise.all(guesses))).toEqual(new Set([401, 429]));
});

test('a client that guesses without rest gets one guess a second, and is forgiven in time', () => {
  const brake = new Brake();
  const waits = [];
  for (let now = 0; now < 100_000; now += 10) {
    const wait = brake.waitMs('guesser', now);
    if (wait === null) continue;
    waits.push(wait);
    brake.noteWrong('guesser', now);
  }
  expect(waits.slice(0, 10)).toEqual(Array(10).fill(0));
  expect(waits).toHaveLength(115);
  expect([brake.waitMs('owner', 100_000), brake.waitMs('guesser', 110_000)]).toEqual([0, 0]);
});
