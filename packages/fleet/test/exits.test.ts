import { createServer } from 'node:http';

import { listExits } from '@zamer/store';
import { describe, expect, onTestFinished, test } from 'vitest';

import { partNumbers, reported, rightAnswers } from '../../../apps/cli/test/support/answers.ts';
import { startRig } from '../../../apps/cli/test/support/rig.ts';
import { until } from '../../../apps/cli/test/support/zamer.ts';
import { reloadProxies } from '../src/index.ts';

const THREE = { stock: () => ({ genuine: 3 }) };

async function startPool(rig, count, options = {}) {
  const proxies = await Promise.all(
    Array.from({ length: count }, () => rig.sandbox.startProxy({ scheme: 'http', ...options })),
  );
  await rig.addProxies(proxies.map(({ line }) => line));
  return proxies;
}

const hold = (rig, ...reasons) =>
  until(async () => (await rig.status()).holds.find(({ reason }) => reasons.includes(reason)));

/** Attempts are cleared by a success, so this catches each one as it is spent. */
async function watchAttempts(rig) {
  await rig.sql(`
    create table spent (n int);
    create function spend() returns trigger language plpgsql as $$ begin insert into spent values (1); return null; end $$;
    create trigger spend after update on run_articulums for each row when (new.attempts > old.attempts) execute function spend();
    create trigger spend after update on run_cards for each row when (new.attempts > old.attempts) execute function spend()`);
  return async () => (await rig.sql('select 1 from spent')).length;
}

async function expectRightAnswers(rig, list) {
  expect(reported(await rig.finish())).toEqual(rightAnswers(rig.sandbox, list));
}

describe("the site's signals", () => {
  test.each([
    ['seconds', 3],
    ['nothing', undefined],
  ])('S8: a 429 with %s in Retry-After makes the fleet wait and slow, and blames nobody', async (_name, retryAfter) => {
    const rig = await startRig(THREE, { RETRY_BASE_MS: '170' });
    const list = partNumbers(3);
    await startPool(rig, 2);
    const spent = await watchAttempts(rig);
    await rig.work();
    const lift = rig.sandbox.addFault({ kind: 'rateLimit', retryAfter, when: () => rig.sandbox.requests.length > 4 });
    await rig.enqueue(list);

    const { nextTryAt } = await hold(rig, 'rate_limited');
    expect((await rig.status()).pace.throttled).toBe(true);
    lift();
    await expectRightAnswers(rig, list);
    const first = rig.sandbox.requests.findIndex(({ status }) => status === 429);
    // One more may have been on its way through the other proxy.
    const early = rig.sandbox.requests.slice(first + 1).filter(({ time }) => time < Date.parse(nextTryAt));
    expect(early.length).toBeLessThanOrEqual(2);
    expect(Date.parse(nextTryAt) - rig.sandbox.requests[first].time).toBeGreaterThanOrEqual((retryAfter ?? 2) * 1000);
    expect(await spent()).toBe(0);
    expect(await listExits(rig.db)).toMatchObject([
      { failures: 0, state: 'live' },
      { failures: 0, state: 'live' },
    ]);
  });

  test('S9: when every proxy gets 403 for a while, the fleet pauses, says why, and resumes with its pool whole', async () => {
    const rig = await startRig(THREE, { RETRY_BASE_MS: '50' });
    const list = partNumbers(3);
    await startPool(rig, 8);
    const spent = await watchAttempts(rig);
    const lift = rig.sandbox.addFault({ kind: 'block', when: ({ kind }) => kind !== 'home' });
    await rig.enqueue(list);
    await rig.work();

    expect(await hold(rig, 'blocked')).toMatchObject({
      message: expect.stringContaining('blocks'),
      nextTryAt: expect.any(String),
    });
    await until(async () => (await rig.sql(`select 1 from site_gates where (memory ->> 'trips')::int >= 2`)).length);
    lift();
    await expectRightAnswers(rig, list);
    expect(await spent()).toBe(0);
    await until(async () => (await rig.status()).pool.live === 8);
  });

  test('an outage of the site pauses the fleet, costs no attempt, and ends unaided', async () => {
    const rig = await startRig(THREE, { RETRY_BASE_MS: '50' });
    const list = partNumbers(4);
    const spent = await watchAttempts(rig);
    const lift = rig.sandbox.addFault({ kind: 'reset' });
    await rig.enqueue(list);
    await rig.work();
    expect((await hold(rig, 'unreachable')).message).toContain('cannot reach the site');
    await until(() => rig.sandbox.requests.some(({ articulum }) => articulum === 'фара'));
    lift();
    await expectRightAnswers(rig, list);
    expect(await spent()).toBe(0);
  });

  test('one URL that is always refused fails, and does not burn the pool', async () => {
    const rig = await startRig(THREE, { RETRY_BASE_MS: '100' });
    const [bad, ...good] = partNumbers(3);
    await startPool(rig, 6);
    rig.sandbox.addFault({ kind: 'block', when: ({ articulum }) => articulum === bad });
    await rig.enqueue([bad, ...good]);
    await rig.work();
    expect(await rig.finish()).toMatchObject([{ state: 'FAILED' }, { state: 'DONE' }, { state: 'DONE' }]);
    expect((await listExits(rig.db)).reduce((sum, { failures }) => sum + failures, 0)).toBe(2);
  });
});

describe('leasing', () => {
  test('with one proxy and ten job slots, nothing times out and neither catalog nor cards starve', async () => {
    const rig = await startRig({ ...THREE, latencyMs: 30 }, { TOTAL_BROWSER_WORKERS: '10', CATALOG_BUFFER_SIZE: '50' });
    const list = partNumbers(10);
    await startPool(rig, 1);
    for (const roles of [['proxy', 'validation'], ['catalog'], ['card']]) await rig.work(roles);
    await rig.enqueue(list);
    await expectRightAnswers(rig, list);
    expect(rig.logs.filter(({ msg }) => msg.includes('every exit is busy'))).toEqual([]);
    const kinds = rig.sandbox.requests.map(({ kind }) => kind);
    expect(kinds).toHaveLength(40);
    expect(kinds.indexOf('card')).toBeLessThan(kinds.lastIndexOf('search'));
  });

  test('a job that finds no exit in time is postponed without spending an attempt', async () => {
    const rig = await startRig(THREE, { PROXY_WAIT_TIMEOUT: '0.1' });
    const list = partNumbers(1);
    await startPool(rig, 1);
    const spent = await watchAttempts(rig);
    await rig.sql(`update proxies set health = 'alive', answered_at = now()`);
    await rig.sql(
      `insert into leases (proxy_id, holder, expires_at) select id, 'other', 'infinity' from proxies where port > 0`,
    );
    await rig.enqueue(list);
    await rig.work();
    await until(() => rig.logs.filter(({ msg }) => msg === 'postponed: every exit is busy').length > 5);
    await rig.sql('delete from leases');
    await expectRightAnswers(rig, list);
    expect(await spent()).toBe(0);
  });

  test('a search that loses its proxy continues from its checkpoint', async () => {
    const rig = await startRig({ stock: () => ({ otherPart: 200 }) }, { RETRY_BASE_MS: '200' });
    await startPool(rig, 2);
    rig.sandbox.addFault({ kind: 'block', when: ({ page }) => page === 3, times: 1 });
    await rig.enqueue(partNumbers(1));
    await rig.work();
    expect(await rig.finish()).toMatchObject([{ found: 200, incomplete: false }]);
    const { requests } = rig.sandbox;
    expect(requests.map(({ page }) => page)).toEqual([1, 2, 3, 3, 4]);
    expect(requests[1].proxy).toBe(requests[0].proxy);
    expect(requests[3].proxy).not.toBe(requests[2].proxy);
  });
});

describe('checking', () => {
  test('among 2,000 mostly silent proxies, collection starts long before all are probed', async () => {
    const rig = await startRig(THREE, { PROBE_TIMEOUT_MS: '2000', RETRY_BASE_MS: '5000' });
    const list = partNumbers(1);
    const gateway = await rig.sandbox.startProxy({ scheme: 'http' });
    const good = Array.from({ length: 60 }, (_, index) => `user${index}:pass@127.0.0.1:${gateway.port}`);
    await rig.addProxies([...(await rig.sandbox.deadProxyLines(1940, 'silent')), ...good]);
    await rig.enqueue(list);
    await rig.work();
    await until(() => rig.sandbox.requests.length > 0);
    expect((await rig.status()).pool.unchecked).toBeGreaterThan(1000);
    await expectRightAnswers(rig, list);
  });

  test('the warm-up stops at its target, and the top-up then checks the rest', async () => {
    const rig = await startRig({}, { MIN_LIVE_PROXIES: '2', PROBE_CONCURRENCY: '1' });
    await startPool(rig, 6);
    await rig.work(['proxy']);
    const { msg } = await until(() => rig.logs.find((line) => line.msg.startsWith('proxy check')));
    expect(msg).toBe('proxy check: warm-up: 2 of 2 answered; top-up: 4 of 4 answered');
  });

  test('a proxy is probed again when its quarantine ends, and every proxy on a schedule', async () => {
    const rig = await startRig({}, { PROXY_SWEEP_MINUTES: '600' });
    const [proxy] = await startPool(rig, 1, { behaviour: 'refuses' });
    await rig.work(['proxy']);
    await until(async () => (await listExits(rig.db))[0].probeFailures > 0);
    proxy.behaviour = 'ok';
    await until(async () => (await listExits(rig.db))[0].state === 'live');
    await rig.sql(`update installation set proxies_swept_at = now() - interval '11 hours'`);
    await until(() => rig.logs.some(({ msg }) => msg === 'proxy sweep: 1 of 1 answered'));
    expect(await listExits(rig.db)).toMatchObject([{ probeSuccesses: 2, successes: 0 }]);
  });

  test('lazy mode checks a proxy only when one is to be handed out', async () => {
    const rig = await startRig({ stock: () => ({}) }, { PROXY_HEALTH_CHECK: 'lazy' });
    await startPool(rig, 8);
    await rig.work();
    await rig.enqueue(partNumbers(1));
    await rig.finish();
    const probed = (await listExits(rig.db)).filter(({ probeSuccesses }) => probeSuccesses > 0);
    expect(probed.length).toBeLessThanOrEqual(2);
    expect(probed.some(({ successes }) => successes === 1)).toBe(true);
  });
});

test('feeds are reloaded on a schedule, a failed or empty one removes nothing, and its key is never shown', async () => {
  let reply = [200, '127.0.0.1:1\n127.0.0.1:2\nnot a proxy:s3cret\n'];
  const server = createServer((_request, response) => response.writeHead(reply[0]).end(reply[1]));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  const feed = `http://user:s3cret@127.0.0.1:${server.address().port}/list?key=s3cret`;
  const rig = await startRig({}, { PROXY_FEEDS: feed, PROXY_RELOAD_MINUTES: '0.01', PROXY_HEALTH_CHECK: 'lazy' });
  const ports = async () => (await listExits(rig.db)).map(({ port }) => port);

  await rig.work(['proxy']);
  expect(await ports()).toEqual([1, 2]);
  for (reply of [
    [500, ''],
    [200, ''],
  ]) {
    await reloadProxies(rig.db, rig.settings, null, rig.log);
    expect(await ports()).toEqual([1, 2]);
  }
  reply = [200, '127.0.0.1:2\n127.0.0.1:3\n'];
  await until(async () => (await ports()).join() === '2,3');
  expect(rig.logs.some(({ msg }) => msg.includes('line 3'))).toBe(true);
  expect(JSON.stringify([rig.logs, await listExits(rig.db)])).not.toContain('s3cret');
});
