import { healthAfter } from '@zamer/domain';
import { describe, expect, test } from 'vitest';

import {
  blockExits,
  claimProbes,
  listExits,
  mergeProxies,
  openDirect,
  readPool,
  recordProbe,
  recordSuccess,
  recordFailure,
  releaseLease,
  removeProxies,
  renewLeases,
  takeTurn,
} from '../src/index.ts';
import { openStore, proxy } from './store.ts';

const OPEN = { kind: 'open', latencyMs: 5 };
const SILENT = { kind: 'fault', fault: 'timeout', detail: 'silent' };
const NOT_LIVE = { kind: 'not_live' };
const everything = () => ({ kind: 'all', since: new Date(Date.now() + 1000) });

async function openPool(proxies, { live = true } = {}) {
  const { db, query } = await openStore();
  await mergeProxies(db, [{ source: 'list', proxies }], true);
  if (live) await query(`update proxies set health = 'alive', answered_at = now()`);
  const request = {
    host: 'site',
    holder: 'a',
    fleetPace: 0,
    exitPace: 0,
    leaseMs: 60_000,
    pooled: false,
    minLive: 0,
    preferredExitIds: [],
    priority: 3,
  };
  const take = (more = {}) => takeTurn(db, { ...request, ...more });
  const fail = (turn, failure) =>
    recordFailure(
      db,
      'site',
      turn,
      { detail: failure, url: '/', problem: failure, cookies: null },
      ({ gate, health, now }) => ({
        gate,
        effects: { exit: failure },
        countsAsBad: true,
        health: healthAfter(health, failure, now, 5000),
      }),
    );
  async function probe(scope, result) {
    const targets = await claimProbes(db, scope, 100, 1000);
    for (const target of targets)
      await recordProbe(db, target, result, (health) => healthAfter(health, 'unreachable', new Date(), 5000));
    return targets.map(({ port }) => port);
  }
  return { db, query, take, fail, probe, pool: () => readPool(db, false), exits: () => listExits(db) };
}

describe('leases', () => {
  test('are exclusive, however many ask at once', async () => {
    const { take } = await openPool([proxy(1), proxy(2), proxy(3, { slots: 2 })]);
    const answers = await Promise.all(Array.from({ length: 16 }, () => take()));
    expect(answers.flatMap((turn) => turn.exit?.proxy.port ?? []).sort((a, b) => a - b)).toEqual([1, 2, 3, 3]);
  });

  test('expire when their worker dies, and it can then neither renew nor report', async () => {
    const { db, query, take, fail, exits } = await openPool([proxy(1)]);
    const dead = await take();
    expect(await renewLeases(db, [dead.leaseId], 60_000)).toEqual([dead.leaseId]);
    await query(`update leases set expires_at = now()`);
    expect(await take()).toHaveProperty('leaseId');
    expect(await renewLeases(db, [dead.leaseId], 60_000)).toEqual([]);
    expect(await recordSuccess(db, 'site', dead, { latencyMs: 1, cookies: null })).toBeNull();
    expect(await fail(dead, 'blocked')).toBeNull();
    expect(await exits()).toMatchObject([{ state: 'live', successes: 0, failures: 0 }]);
  });

  test('are neutral when released without a verdict', async () => {
    const { db, take, exits } = await openPool([proxy(1)]);
    const before = await exits();
    await releaseLease(db, await take());
    expect(await exits()).toEqual(before);
  });

  test('go to waiters in turn', async () => {
    const { db, take } = await openPool([proxy(1)]);
    const first = await take({ holder: 'catalog' });
    expect(await take({ holder: 'card' })).toMatchObject({ waitingFor: 'free_exit' });
    await releaseLease(db, first);
    expect(await take({ holder: 'catalog' })).toMatchObject({ waitingFor: 'free_exit' });
    expect(await take({ holder: 'card' })).toHaveProperty('leaseId');
  });

  test('prefer an open context, and otherwise favour real success and low latency', async () => {
    const { db, query, take, exits } = await openPool([proxy(1), proxy(2), proxy(3)]);
    await query(`update proxies set successes = 100, latency_ms = case port when 2 then 10000 else 100 end`);
    await query(`update proxies set successes = 0, failures = 100 where port = 3`);
    async function draw(more) {
      const ports = [];
      for (let i = 0; i < 40; i++) {
        const turn = await take(more);
        ports.push(turn.exit.proxy.port);
        await releaseLease(db, turn);
      }
      return ports;
    }
    // The good proxy has 98% of the weight.
    expect((await draw()).filter((port) => port === 1).length).toBeGreaterThan(30);
    expect(new Set(await draw({ preferredExitIds: [(await exits())[1].id] }))).toEqual(new Set([2]));
  });

  test("keep to each exit's pace and to the fleet's", async () => {
    const { db, take } = await openPool([proxy(1), proxy(2)]);
    await releaseLease(db, await take({ exitPace: 1 }));
    expect(await take({ fleetPace: 1 })).toMatchObject({ waitingFor: 'pace' });
    await releaseLease(db, await take({ exitPace: 1 }));
    const wait = await take({ exitPace: 1 });
    expect(wait.waitingFor).toBe('exit_pace');
    expect(wait.waitMs).toBeGreaterThan(30_000);
  });

  test('reach every exit of a pool that is larger than the sample', async () => {
    const { take } = await openPool(Array.from({ length: 30 }, (_, i) => proxy(i + 1)));
    const ports = new Set();
    for (let i = 0; i < 30; i++) ports.add((await take()).exit.proxy.port);
    expect(ports.size).toBe(30);
    expect(await take()).toMatchObject({ waitingFor: 'free_exit' });
  });

  test('are refused while more urgent work is open, with no place kept in line', async () => {
    const { query, take } = await openPool([proxy(1)]);
    await query(
      `create or replace function more_urgent_work(p_priority integer) returns boolean language sql as 'select p_priority > 2'`,
    );
    expect(await take({ priority: 3 })).toMatchObject({ waitingFor: 'priority' });
    expect(await take({ priority: 2, holder: 'b' })).toHaveProperty('leaseId');
  });

  test('keep their waits at the right length when the clock is set back an hour', async () => {
    const { query, take, fail, exits } = await openPool([proxy(1)]);
    await fail(await take({ exitPace: 6000 }), 'blocked');
    const hour = `interval '1 hour'`;
    await query(`update site_gates set granted_at = granted_at + ${hour}, paused_until = granted_at + ${hour}`);
    await query(
      `update proxies set next_slot_at = next_slot_at + ${hour}, quarantined_until = quarantined_until + ${hour}`,
    );
    expect(await take({ fleetPace: 6000 })).toMatchObject({ waitingFor: 'live_exit' });
    expect(Math.round((Date.parse((await exits())[0].until) - Date.now()) / 60_000)).toBe(2);
    await query(`update proxies set quarantined_until = null, answered_at = now()`);
    await expect.poll(() => take({ fleetPace: 6000, exitPace: 6000 })).toHaveProperty('leaseId');
  });

  test('never go direct once proxies are configured', async () => {
    const empty = await openPool([]);
    expect(await empty.take({ pooled: true })).toMatchObject({ waitingFor: 'live_exit' });
    expect((await empty.take()).exit.proxy).toBeNull();
    const { take, fail } = await openPool([proxy(1)]);
    await fail(await take(), 'blocked');
    expect(await take()).toMatchObject({ waitingFor: 'live_exit' });
  });

  test('after a pause, trials go by turns through the exit that worked last and the one that rested longest', async () => {
    const { db, query, take } = await openPool([proxy(1), proxy(2), proxy(3)]);
    await releaseLease(db, await take());
    await query(
      `update proxies set used_at = now() - port * interval '1 hour', succeeded_at = case port when 2 then now() end`,
    );
    const ports = [];
    for (const epoch of [1, 2]) {
      await query(`update site_gates set on_trial = true, epoch = ${epoch}`);
      const turn = await take();
      ports.push(turn.exit.proxy.port);
      await releaseLease(db, turn);
    }
    expect(ports).toEqual([2, 3]);
  });

  test('after a pause, one request goes alone', async () => {
    const { db, query, take } = await openPool([proxy(1), proxy(2)]);
    await releaseLease(db, await take());
    await query(`update site_gates set on_trial = true, paused_until = now(), memory = '{"trippedBy": "/bad"}'`);
    expect(await take()).toMatchObject({ avoidUrl: '/bad' });
    expect(await take()).toMatchObject({ waitingFor: 'pause' });
  });
});

describe('health', () => {
  test('availability depends on quarantine, and being live on a recent answer', async () => {
    const { query, probe, pool } = await openPool([proxy(1)], { live: false });
    await probe(NOT_LIVE, SILENT);
    expect(await pool()).toMatchObject({ available: 0, quarantined: 1 });
    await query(`update proxies set quarantined_until = now()`);
    expect(await pool()).toMatchObject({ available: 1, live: 0 });
    await probe(NOT_LIVE, OPEN);
    expect(await pool()).toMatchObject({ available: 1, live: 1 });
  });

  test('a blocked proxy is due a probe when its quarantine ends', async () => {
    const { query, take, fail, probe, pool } = await openPool([proxy(1)]);
    await fail(await take(), 'blocked');
    await query(`update proxies set quarantined_until = now()`);
    expect(await pool()).toMatchObject({ live: 0, unchecked: 1 });
    expect(await probe(NOT_LIVE, OPEN)).toEqual([1]);
  });

  test('a remembered proxy is probed first, but is not live until it answers', async () => {
    const { db, query, pool } = await openPool(
      Array.from({ length: 50 }, (_, i) => proxy(i + 1)),
      { live: false },
    );
    await query(
      `update proxies set health = 'alive', successes = 9, answered_at = now() - interval '1 day' where port = 37`,
    );
    expect(await pool()).toMatchObject({ live: 0 });
    expect(await claimProbes(db, NOT_LIVE, 1, 1000)).toMatchObject([{ port: 37 }]);
  });

  test('collection waits for the warm-up, but never for more than the pool holds', async () => {
    const { query, take, probe } = await openPool([proxy(1), proxy(2)], { live: false });
    await query(`update proxies set health = 'alive', answered_at = now() where port = 1`);
    expect(await take({ minLive: 3 })).toMatchObject({ waitingFor: 'live_exit' });
    await probe(NOT_LIVE, SILENT);
    expect(await take({ minLive: 3 })).toHaveProperty('leaseId');
  });

  test('probes never change request statistics, disturb a leased proxy or lift a 403 quarantine', async () => {
    const { take, fail, probe, exits } = await openPool([proxy(1), proxy(2), proxy(3)]);
    const [leased, blocked, silent] = [await take(), await take(), await take()];
    await fail(blocked, 'blocked');
    await fail(silent, 'unreachable');
    expect(await probe(NOT_LIVE, OPEN)).toEqual([]);
    expect(await probe(everything(), OPEN)).not.toContain(leased.exit.proxy.port);
    const byId = Object.fromEntries((await exits()).map((exit) => [exit.id, exit]));
    expect(byId[blocked.exit.id]).toMatchObject({
      state: 'quarantined',
      reason: 'blocked',
      successes: 0,
      failures: 1,
      probeSuccesses: 1,
    });
    expect(byId[silent.exit.id]).toMatchObject({ state: 'on_trial', successes: 0, failures: 1 });
  });
});

describe('sources', () => {
  test("a reload keeps statistics, drops what is no longer listed, and keeps the operator's blocks", async () => {
    const { db, query, exits } = await openPool([proxy(1), proxy(2), proxy(3)]);
    await query(`update proxies set successes = 7`);
    await blockExits(db, [(await exits())[2].id]);
    expect(await mergeProxies(db, [{ source: 'list', proxies: [proxy(1), proxy(4)] }], true)).toEqual({
      added: 1,
      removed: 1,
    });
    expect(await exits()).toMatchObject([
      { port: 1, successes: 7 },
      { port: 3, reason: 'operator' },
      { port: 4, successes: 0 },
    ]);
  });

  test("the user's list wins over a feed, whichever comes first", async () => {
    const { db, query } = await openPool([proxy(1)]);
    const feed = { source: 'feed:x', proxies: [proxy(1, { password: 'feed' }), proxy(2, { password: 'feed' })] };
    await mergeProxies(db, [feed], true);
    await mergeProxies(db, [{ source: 'manual', proxies: [proxy(2)] }], false);
    await mergeProxies(db, [{ source: 'list', proxies: [proxy(1), proxy(2)] }], true);
    await mergeProxies(db, [feed], true);
    expect(await query(`select source, password from proxies where port > 0 order by port`)).toEqual([
      { source: 'list', password: 'p' },
      { source: 'manual', password: 'p' },
    ]);
  });

  test('a new password ends the rest after a 407, and is not taken to have worked', async () => {
    const { db, take, fail, probe, query, exits } = await openPool([proxy(1)], { live: false });
    await probe(NOT_LIVE, OPEN);
    await fail(await take(), 'login_refused');
    expect(await exits()).toMatchObject([{ state: 'quarantined', reason: 'login_refused' }]);
    await mergeProxies(db, [{ source: 'list', proxies: [proxy(1, { password: 'new' })] }], true);
    await query(`update proxies set health = 'alive', answered_at = now()`);
    await fail(await take(), 'login_refused');
    expect(await exits()).toMatchObject([{ state: 'disabled', reason: 'credentials' }]);
  });

  test('a proxy with a refused password stays disabled until its credentials change', async () => {
    const { db, take, fail, exits } = await openPool([proxy(1)]);
    await fail(await take(), 'login_refused');
    await mergeProxies(db, [{ source: 'list', proxies: [proxy(1, { slots: 2 })] }], true);
    expect(await exits()).toMatchObject([{ state: 'disabled', reason: 'credentials' }]);
    await mergeProxies(db, [{ source: 'list', proxies: [proxy(1, { password: 'new' })] }], true);
    expect(await exits()).toMatchObject([{ state: 'unchecked' }]);
  });
});

test('the direct connection needs consent after the last proxy, and anew after the next', async () => {
  const { db, take } = await openPool([proxy(1)]);
  const removeAll = async () =>
    removeProxies(
      db,
      (await listExits(db)).map(({ id }) => id),
    );
  expect(await openDirect(db)).toBe(false);
  for (const next of [proxy(2), proxy(3)]) {
    await removeAll();
    expect(await take()).toMatchObject({ waitingFor: 'live_exit' });
    expect(await openDirect(db)).toBe(true);
    expect(await take()).toMatchObject({ exit: { proxy: null } });
    await mergeProxies(db, [{ source: 'manual', proxies: [next] }], false);
  }
});

test("the pool's problem is that of the proxy which fails now, not the old ones of disabled proxies", async () => {
  const { db, take, fail, pool } = await openPool([proxy(1), proxy(2), proxy(3)]);
  for (const turn of [await take(), await take()]) {
    await fail(turn, 'blocked');
    await blockExits(db, [turn.exit.id]);
  }
  await fail(await take(), 'unreachable');
  expect(await pool()).toMatchObject({ live: 0, disabled: 2, problem: 'unreachable' });
});

test('a proxy that stays blocked beside a good one calls a person, once', async () => {
  const { query, take, fail, pool } = await openPool([proxy(1), proxy(2)]);
  await query(`update proxies set next_slot_at = 'infinity' where port = 2`);
  const calls = [];
  for (let rest = 1; rest <= 6; rest++) {
    await query(`update proxies set quarantined_until = null, answered_at = now()`);
    await fail(await take(), 'blocked');
    calls.push((await query(`select from events where type = 'person.needed'`)).length);
  }
  expect(calls).toEqual([0, 0, 0, 0, 1, 1]);
  expect(await pool()).toMatchObject({ live: 1, stuck: 1 });
});
