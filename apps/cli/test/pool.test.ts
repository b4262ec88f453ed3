import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';

import { startOperator } from '../../../packages/browser/test/support/operator.ts';
import { partNumbers, reported, rightAnswers } from './support/answers.ts';
import { startRig } from './support/rig.ts';
import { startDesk, until } from './support/zamer.ts';

const THREE = { stock: () => ({ genuine: 3 }) };

async function jobsOf(rig) {
  const redis = new Redis(rig.env.REDIS_URL);
  onTestFinished(() => redis.disconnect());
  const [{ id }] = await rig.sql('select id from installation');
  const keys = await redis.keys(`zamer-${id}*`);
  return Promise.all(keys.map((key) => redis.hgetall(key).catch(() => redis.lrange(key, 0, -1).catch(() => null))));
}

test('over HTTPS, a pool of which a third is dead, slow, blocked or has a wrong password gives the clean report', async () => {
  const rig = await startRig(
    { https: true },
    { RETRY_BASE_MS: '300', PROBE_TIMEOUT_MS: '3000', PROXY_REQUESTS_PER_MINUTE: '120' },
  );
  const list = partNumbers(6);
  const start = (index, behaviour = 'ok') =>
    rig.sandbox.startProxy({
      scheme: ['http', 'https', 'socks5'][index % 3],
      username: 'dealer',
      password: 'right-s3cret',
      behaviour,
    });
  const good = await Promise.all(Array.from({ length: 12 }, (_, index) => start(index)));
  const bad = await Promise.all(
    ['silent', 'refuses', 'slow', 'blocked', 'ok', 'ok'].map((behaviour, index) => start(index, behaviour)),
  );
  const lines = [...good, ...bad].map(({ line }, index) => (index >= 16 ? line.replace('right-', 'wrong-') : line));
  rig.write('proxies.txt', [...lines, 'dealer:bad-s3cret@']);
  rig.write('list.txt', list);

  const run = await rig.zamer(['run', 'list.txt', '--proxies', 'proxies.txt', '--out', 'report.json'], {
    LOG_LEVEL: 'debug',
  });
  expect(run).toMatchObject({ status: 0, stderr: expect.stringContaining('line 19') });
  const report = readFileSync(join(rig.folder, 'report.json'), 'utf8');
  expect(reported(JSON.parse(report).articulums)).toEqual(rightAnswers(rig.sandbox, list));
  expect(rig.sandbox.requests.filter(({ proxy }) => proxy === null)).toEqual([]);

  const out = await rig.json(['proxies', 'list', '--blocked', '--json']);
  expect(out.filter(({ reason }) => reason === 'credentials').map(({ port }) => port)).toEqual(
    expect.arrayContaining([bad[4].port, bad[5].port]),
  );
  const shown = [
    run,
    report,
    out,
    await rig.zamer(['proxies', 'list']),
    await rig.zamer(['status', '--json']),
    await jobsOf(rig),
  ];
  expect(JSON.stringify(shown)).not.toContain('s3cret');
}, 120_000);

test("across processes, no proxy is leased twice and the fleet's pace is never exceeded", async () => {
  const LATENCY_MS = 150;
  const rig = await startRig({ ...THREE, latencyMs: LATENCY_MS }, { REQUESTS_PER_MINUTE: '600' });
  const list = partNumbers(8);
  const proxies = await Promise.all([1, 2, 3].map(() => rig.sandbox.startProxy({ scheme: 'http' })));
  await rig.addProxies(proxies.map(({ line }) => line));
  await rig.sql(`
    create table grants (holder text, at timestamptz, beside int);
    create function note_grant() returns trigger language plpgsql as $$ begin
      insert into grants select new.holder, used_at, (select count(*) from leases where proxy_id = new.proxy_id and expires_at > now())
      from proxies where id = new.proxy_id; return new; end $$;
    create trigger note_grant before insert on leases for each row execute function note_grant()`);
  for (const role of ['catalog', 'catalog', 'card', 'card', 'validation']) rig.start(['worker', role]);
  await until(async () => (await rig.workers()).length === 5);
  await rig.enqueue(list);
  expect(reported(await rig.finish())).toEqual(rightAnswers(rig.sandbox, list));

  const gaps = (times) => times.slice(1).map((time, index) => time - times[index]);
  const grants = await rig.sql(
    'select holder, extract(epoch from at)::float8 * 1000 as ms, beside from grants order by 2',
  );
  expect(new Set(grants.map(({ holder }) => holder)).size).toBeGreaterThan(2);
  expect(grants.filter(({ beside }) => beside > 0)).toEqual([]);
  expect(Math.min(...gaps(grants.map((grant) => grant.ms)))).toBeGreaterThan(99.9);
  // As the site saw it: every request had a grant, and none came through a proxy while another was still being answered.
  expect(rig.sandbox.requests).toHaveLength(grants.length);
  for (const { name } of proxies) {
    const times = rig.sandbox.requests.filter(({ proxy }) => proxy === name).map(({ time }) => time);
    expect(Math.min(...gaps(times))).toBeGreaterThanOrEqual(LATENCY_MS - 1);
  }
}, 120_000);

test('a challenge waits for a person, who answers it through the same proxy and so returns it to work', async () => {
  const rig = await startRig(THREE, { RETRY_BASE_MS: '1000', TOTAL_BROWSER_WORKERS: '1' });
  const list = partNumbers(1);
  const proxy = await rig.sandbox.startProxy({ scheme: 'socks5', username: 'dealer', password: 's3cret' });
  await rig.addProxies([proxy.line]);
  rig.sandbox.addFault({ kind: 'challenge', status: 403 });
  await rig.enqueue(list);
  await rig.work();

  await until(async () => (await rig.status()).holds.some(({ message }) => message.includes('zamer challenges open')));
  const { holds, run } = await rig.json(['status', '--json']);
  expect([holds[0].needsPerson, run.secondsLeft]).toEqual([true, null]);
  expect(await rig.json(['challenges', '--json'])).toMatchObject([
    { address: `socks5://dealer@127.0.0.1:${proxy.port}`, url: expect.stringContaining(list[0]) },
  ]);
  const operator = await startOperator();
  const opened = rig.zamer(['challenges', 'open'], operator.env);
  await operator.press();
  expect(await opened).toMatchObject({ status: 0, stdout: expect.stringContaining('is back at work') });

  expect(reported(await rig.finish())).toEqual(rightAnswers(rig.sandbox, list));
  expect(new Set(rig.sandbox.requests.map((request) => request.proxy))).toEqual(new Set([proxy.name]));
  expect(await rig.json(['challenges', '--json'])).toEqual([]);
}, 120_000);

test('proxies are added, swept, blocked, unblocked and removed', async () => {
  const desk = await startDesk({}, { RETRY_BASE_MS: '5000' });
  const good = await desk.sandbox.startProxy({ scheme: 'http', username: 'dealer', password: 's3cret' });
  desk.write('proxies.txt', await desk.sandbox.deadProxyLines(2));
  const address = `http://dealer@127.0.0.1:${good.port}`;
  const proxies = (...args) => desk.json(['proxies', ...args, '--json']);

  expect(await proxies('add', good.line, 'proxies.txt')).toEqual({ added: 3, known: 0 });
  expect(await proxies('sweep')).toMatchObject({ probed: 3, answered: 1, pool: { live: 1, quarantined: 2 } });
  expect(await proxies('block', `127.0.0.1:${good.port}`)).toEqual({ blocked: [address] });
  expect((await desk.zamer(['proxies', 'list', '--blocked'])).stdout).toMatch(
    new RegExp(`${address} +\\d{4}-\\d\\d-\\d\\d .*blocked by the operator`),
  );
  await proxies('unblock', '--all');
  expect(await proxies('list', '--blocked')).toEqual([]);
  expect(await proxies('remove', good.line)).toEqual({ removed: [address] });
  expect(await desk.zamer(['proxies', 'remove', good.line])).toMatchObject({
    status: 2,
    stderr: expect.not.stringContaining('s3cret'),
  });
});

test('the doctor says field by field what it read, and saves a page that is off', async () => {
  const desk = await startDesk(THREE);
  const well = await desk.zamer(['doctor']);
  expect(well).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/ok +search[^]*price +3 of 3[^]*ok +card[^]*viewsTotal +1 of 1/),
  });
  expect(desk.sandbox.requests.map(({ kind }) => kind)).toEqual(['search', 'card']);
  expect(readdirSync(desk.folder)).toEqual([]);

  desk.sandbox.addFault({ kind: 'noResultsBlock' });
  const ill = await desk.zamer(['doctor', '--json']);
  const finding = JSON.parse(ill.stdout).findings.at(-1);
  expect([ill.status, finding.check, finding.ok]).toEqual([1, 'search', false]);
  expect(readFileSync(join(desk.folder, finding.savedPage), 'utf8')).toContain('<html');
});
