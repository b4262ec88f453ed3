import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gunzipSync } from 'node:zlib';

import { Validator } from '@seriousme/openapi-schema-validator';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';

import { startWebhook } from '../../../packages/alerts/test/stand-ins.ts';
import { startRig } from '../../cli/test/support/rig.ts';
import { ROOT } from '../../cli/test/support/zamer.ts';
import { API_LIMITS } from '../src/api/limits.ts';
import { serve } from './support.ts';

const TOKEN = 'a-token-for-the-tests';
const [NUMBER, ZEROS] = ['51117294477', '0004212112'];
const BEARER = { authorization: `Bearer ${TOKEN}` };

/** A client that holds each answer against the published document. */
async function connect(rig, more = {}) {
  const dashboard = await serve(rig, { API_TOKEN: TOKEN, ...more });
  const base = `${dashboard.url}/api/v1`;
  const document = await (await fetch(`${base}/openapi.json`, { headers: BEARER })).json();
  const ajv = new Ajv2020({ strict: false, validateFormats: false }).addSchema(document, 'api');
  const called = new Set();
  async function call(method, path, sent?, headers = {}) {
    const isJson = sent !== undefined && typeof sent === 'object' && !(sent instanceof FormData);
    const response = await fetch(base + path, {
      method,
      headers: { ...BEARER, ...(isJson && { 'content-type': 'application/json' }), ...headers },
      ...(sent !== undefined && { body: isJson ? JSON.stringify(sent) : sent }),
    });
    const template = Object.keys(document.paths).find((each) =>
      new RegExp(`^${each.replace(/\{\w+\}/g, '[^/]+')}(\\?|$)`).test(path),
    );
    const operation = document.paths[template]?.[method.toLowerCase()];
    const type = response.headers.get('content-type').replace(/;.*/, '');
    const { content } = response.ok
      ? operation.responses[response.status]
      : document.paths['/runs'].get.responses.default;
    expect(Object.keys(content)).toContain(type);
    const body = type === 'application/json' ? await response.json() : await response.text();
    if (content[type].schema) ajv.validate({ $ref: `api${content[type].schema.$ref}` }, body);
    expect(ajv.errors ?? []).toEqual([]);
    if (response.ok) called.add(operation.operationId);
    return { status: response.status, headers: response.headers, body, code: body.error?.code };
  }
  return { ...dashboard, base, document, call, called, get: (path) => call('GET', path) };
}

function formOf(content, fields = {}) {
  const form = new FormData();
  form.set('list', new File([content], 'Заказ.csv'));
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}

test('a program starts, controls, reads and corrects, and every answer is as the document says', async () => {
  const rig = await startRig({ stock: () => ({ genuine: 4, used: 1 }) });
  const { call, get, called, document } = await connect(rig);
  expect(await new Validator().validate(document)).toEqual({ valid: true });
  await get('/openapi.json');

  const list = `Артикул;Название;Цена\n${NUMBER};=Бампер;1 000,50\n${ZEROS};Колодки;900\n2,2101E+11;;`;
  const started = await call('POST', '/runs', formOf(list, { cost: 'Цена', priority: 'high' }));
  expect(started).toMatchObject({
    status: 201,
    body: { id: '1', name: 'Заказ.csv', total: 2, list: { rejected: [{ line: 4 }] } },
  });
  expect((await call('POST', '/runs/1/pause')).body).toMatchObject({ status: 'paused', actions: ['resume', 'cancel'] });
  expect((await call('POST', '/runs/1/resume')).body.holds).toMatchObject([{ reason: 'no_workers' }]);
  await call('POST', '/runs', { articulums: ['06E103404'] });
  expect((await call('POST', '/runs/2/cancel')).body.status).toBe('cancelled');
  expect(await call('POST', '/runs/2/retry')).toMatchObject({ status: 409, code: 'wrong_state' });

  await rig.work();
  await rig.finish('1');
  expect((await get('/runs/1')).body).toMatchObject({ status: 'finished', finished: 2 });
  expect((await call('POST', '/runs/1/retry')).body.status).toBe('finished');
  expect((await get('/runs?limit=1')).body).toMatchObject({ runs: [{ id: '2' }], total: 2, nextOffset: 1 });
  const [reported] = (await get('/runs/1/report')).body.articulums;
  expect((await get('/runs/1/report?format=csv&lang=ru')).body).toContain('Артикул');

  const { body: part } = await get('/parts/51%2011%207%20294%20477');
  expect(part).toMatchObject({ ...reported, minPrice: rig.sandbox.answer(NUMBER).minPrice, cost: 1000.5 });
  expect((await get('/parts?limit=1&offset=1')).body).toMatchObject({
    parts: [{ articulum: NUMBER }],
    total: 2,
    nextOffset: null,
  });
  expect(parse((await get('/prices.csv')).body, { delimiter: ';', columns: true, bom: true })).toMatchObject([
    { articulum: ZEROS, cost: '900' },
    { articulum: NUMBER, name: "'=Бампер", cost: '1000,5', minPrice: String(part.minPrice), incomplete: 'false' },
  ]);

  const since = new Date().toISOString();
  expect((await get(`/parts?changedSince=${since}`)).body.total).toBe(0);
  // Without the card that was read last, the part's observation has another time, and is still one point in its history.
  const [latest, next] = part.listings.filter(({ keep }) => keep).sort((a, b) => b.readAt.localeCompare(a.readAt));
  const corrected = await call('PUT', `/parts/${NUMBER}/listings/${latest.itemId}/verdict`, { verdict: 'reject' });
  expect(corrected.body.part).toMatchObject({ offers: 3 });
  expect((await get(`/parts?changedSince=${since}`)).body.parts).toMatchObject([{ articulum: NUMBER, offers: 3 }]);
  await call('PUT', `/sellers/${encodeURIComponent(next.sellerKey)}/verdict`, { verdict: 'block' });

  const checked = await call('POST', '/checks', { articulums: [NUMBER] });
  expect(checked).toMatchObject({ status: 200, body: { run: { kind: 'check' }, articulums: [{ offers: 2 }] } });
  expect((await get(`/parts/${NUMBER}/history`)).body.total).toBe(2);
  expect((await get(`/parts/${NUMBER}/history?changedSince=${since}`)).body.history).toMatchObject([
    { runKind: 'check' },
  ]);

  await call('POST', '/imports', formOf(`Артикул;Цена\n${NUMBER};500`, { supplier: 'Север' }));
  const { lines } = (await get('/order?budget=700')).body;
  expect(lines).toMatchObject([{ articulum: NUMBER, supplier: 'Север', quantity: 1, cost: 500 }]);
  expect((await call('POST', '/orders', { lines: [{ articulum: NUMBER, quantity: 3 }] })).status).toBe(201);
  expect((await get('/order?budget=700')).body.lines).toEqual([]);
  expect((await get('/orders/1')).body).toMatchObject({
    total: 1500,
    lines: [{ marketPriceNow: lines[0].marketPrice }],
  });
  expect((await get('/orders/1?format=xlsx')).body).toMatch(/^PK/);
  await call('PUT', '/orders/1', { state: 'dropped' });
  expect((await get('/orders?state=open')).body.orders).toEqual([]);
  expect((await get('/orders/2')).code).toBe('not_found');

  const feedAt = (price) => `<Ads><Ad><Id>a</Id><OEM>${NUMBER}</OEM><Price>${price}</Price></Ad></Ads>`;
  await call('POST', '/imports', formOf(feedAt(lines[0].marketPrice)));
  const [{ oldPrice, newPrice }] = (await get('/reprice')).body.changes;
  expect((await call('POST', '/reprice', formOf(feedAt(oldPrice), { only: 'a' }))).body).toBe(feedAt(newPrice));
  expect((await call('POST', '/reprice', formOf(feedAt(oldPrice).slice(0, -3)))).code).toBe('bad_list');

  const supplier = `/suppliers/${encodeURIComponent('Север')}`;
  const costNow = async () => (await get(`/parts/${NUMBER}`)).body.cost;
  await call('PUT', supplier, { extraPercent: 10 });
  expect((await get('/suppliers')).body.suppliers).toMatchObject([{ name: 'Север', extraPercent: 10 }]);
  await call('POST', '/imports', formOf(`Артикул;Цена\n${NUMBER};700`, { supplier: 'Север' }));
  expect(await costNow()).toBe(770);
  await call('POST', '/imports/undo', { supplier: 'Север' });
  expect(await costNow()).toBe(550);
  await call('DELETE', supplier);
  expect(await costNow()).toBe(1000.5);
  expect((await call('PUT', `/parts/${NUMBER}/mark`, { mark: 'starred' })).body.mark).toBe('starred');
  await call('DELETE', `/parts/${NUMBER}`);
  expect((await get(`/parts/${NUMBER}`)).code).toBe('not_found');

  const operations = Object.values(document.paths).flatMap((methods) => Object.values(methods));
  expect(called).toEqual(new Set(operations.map(({ operationId }) => operationId)));
});

test('the curl lines of the manual work', async () => {
  const rig = await startRig({ stock: () => ({ genuine: 1 }) });
  const { base, get } = await connect(rig);
  await rig.work();
  rig.write('parts.csv', ['Артикул;Цена', `${NUMBER};900`]);
  const [, script] = /```sh\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/api.md'), 'utf8'));
  const env = { PATH: process.env.PATH, API: base, TOKEN };
  await promisify(execFile)('sh', ['-ec', script], { cwd: rig.folder, env });
  expect((await get('/runs')).body.runs.map(({ kind }) => kind)).toEqual(['check', 'full', 'full']);
  expect(readFileSync(join(rig.folder, 'report.xlsx'), 'latin1')).toMatch(/^PK/);
  expect(readFileSync(join(rig.folder, 'prices.csv'), 'utf8')).toContain(`\r\n${NUMBER};`);
});

test('the token opens the API and nothing else, and nothing else opens the API', async () => {
  const rig = await startRig();
  const { ask, call } = await connect(rig, { DASHBOARD_PASSWORD: 'password' });
  const basic = (secret) => ({ authorization: `Basic ${btoa(`any:${secret}`)}` });
  for (const headers of [
    { authorization: '' },
    { authorization: `Bearer ${TOKEN}x` },
    basic('password'),
    basic(TOKEN),
  ]) {
    expect(await call('GET', '/runs', undefined, headers)).toMatchObject({ status: 401, code: 'unauthorized' });
  }
  for (const path of ['/runs', '/settings', '/queues/api/queues']) {
    for (const headers of [BEARER, basic(TOKEN)]) expect((await ask(path, { headers })).status).toBe(401);
  }
  const off = await (await serve(rig)).ask('/api/v1/runs', { headers: { authorization: 'Bearer ' } });
  expect([off.status, JSON.parse(off.body).error.code]).toEqual([404, 'api_off']);
});

test('a key starts one run, and a bad request gets a stable code and starts none', async () => {
  const { call, get } = await connect(await startRig());
  const order = { articulums: [NUMBER] };
  const key = { 'idempotency-key': 'order-17' };
  const answers = await Promise.all([1, 2, 3].map(() => call('POST', '/runs', order, key)));
  expect(answers.map(({ body }) => body.id)).toEqual(['1', '1', '1']);
  expect(answers.filter(({ headers }) => headers.get('idempotent-replayed') === 'false')).toHaveLength(1);

  const json = { 'content-type': 'application/json' };
  for (const [status, code, ...request] of [
    [409, 'idempotency_conflict', 'POST', '/runs', { articulums: [ZEROS] }, key],
    [400, 'invalid_request', 'POST', '/runs', { articulums: [4_212_112] }],
    [400, 'invalid_request', 'POST', '/runs', { ...order, reuse: '3m' }],
    [400, 'invalid_request', 'POST', '/runs', { ...order, name: 'a\0b' }],
    [400, 'invalid_request', 'POST', '/runs', { ...order, priorty: 'high' }],
    [400, 'invalid_request', 'POST', '/runs', '{"articulums": [', json],
    [400, 'invalid_request', 'POST', '/runs', new FormData()],
    [413, 'too_large', 'POST', '/runs', `"${'x'.repeat(API_LIMITS.jsonBytes)}"`, json],
    [415, 'unsupported_media_type', 'POST', '/runs', NUMBER],
    [422, 'bad_list', 'POST', '/runs', { articulums: ['2,2101E+11'] }],
    [422, 'bad_list', 'POST', '/runs', formOf('%PDF-1.7')],
    [400, 'invalid_request', 'GET', '/parts?changed_since=2026-01-01'],
    [400, 'invalid_request', 'GET', '/parts?changedSince=yesterday'],
    [400, 'invalid_request', 'GET', '/parts?limit=1001'],
    [400, 'invalid_request', 'GET', '/parts/%E0'],
    [404, 'not_found', 'GET', `/parts/${NUMBER}`],
    [404, 'not_found', 'GET', '/runs/99999999999999999999/report'],
    [404, 'not_found', 'GET', '/nowhere'],
    [405, 'method_not_allowed', 'DELETE', '/runs/1'],
  ]) {
    expect([request[1], await call(...request)]).toMatchObject([request[1], { status, code }]);
  }
  expect((await get('/runs/7?lang=ru')).body.error.message).toMatch(/[а-я]{4}/);
  expect((await get('/runs')).body.total).toBe(1);
  expect(await call('POST', '/checks', order)).toMatchObject({
    status: 202,
    body: { articulums: [{ outcome: 'pending' }] },
  });

  for (let sent = 0; sent < API_LIMITS.startsAMinute; sent++) await call('POST', '/runs', {});
  const limited = await call('POST', '/runs', order);
  expect([limited.code, Number(limited.headers.get('retry-after')) > 0]).toEqual(['rate_limited', true]);
  expect((await get('/runs')).status).toBe(200);
});

test('the Settings page sends a trial message and gives a backup', async () => {
  const webhook = await startWebhook();
  const rig = await startRig({}, webhook.env);
  await rig.enqueue([NUMBER]);
  const { url, ask, post } = await serve(rig);
  expect((await ask('/settings')).body).toMatch(/has no known fault.*Send a trial message.*Download a backup/s);
  expect(decodeURIComponent((await post('/settings/alerts/test')).headers['set-cookie'][0])).toMatch(
    /notice-good=.*: sent/,
  );
  expect(webhook.events).toMatchObject([{ type: 'alerts.test' }]);

  const download = await fetch(`${url}/settings/backup`, { method: 'POST' });
  expect(download.headers.get('content-disposition')).toMatch(/zamer-[\d-]+\.backup/);
  expect(gunzipSync(await download.arrayBuffer()).toString()).toMatch(new RegExp(`${NUMBER}.*\\{"end"`, 's'));
});
