import { listExits, readGate } from '@zamer/store';
import { describe, expect, test } from 'vitest';

import { partNumbers, reported, rightAnswers } from '../../../apps/cli/test/support/answers.ts';
import { startRig } from '../../../apps/cli/test/support/rig.ts';
import { until } from '../../../apps/cli/test/support/zamer.ts';
import { hostOf } from '../src/index.ts';

async function startPool(behaviours, settings) {
  const rig = await startRig({ stock: () => ({ genuine: 3 }) }, settings);
  const proxies = await Promise.all(behaviours.map((behaviour) => rig.sandbox.startProxy({ behaviour })));
  await rig.addProxies(proxies.map(({ line }) => line));
  const exit = async (index) => (await listExits(rig.db)).find(({ port }) => port === proxies[index].port);
  // A 429 halves the pace that was reached, which on a busy machine leaves a crawl. Winning it back is the gate's own test.
  await rig.sql(`
    create function keep_pace() returns trigger language plpgsql as $$ begin new.throttle = null; return new; end $$;
    create trigger keep_pace before update on site_gates for each row execute function keep_pace()`);
  const finishes = async (list) => expect(reported(await rig.finish())).toEqual(rightAnswers(rig.sandbox, list));
  return { rig, proxies, exit, finishes };
}

const hold = (rig, reason) => until(async () => (await rig.status()).holds.find((each) => each.reason === reason));

describe('one bad exit among good ones', { timeout: 180_000 }, () => {
  test('rests, whatever its kind, costs the fleet one hold for a 429, and fails nothing', async () => {
    const bad = ['blocked429', 'softBlocked', 'gets502'];
    const { rig, exit, finishes } = await startPool([...bad, 'ok', 'ok'], {
      RETRY_BASE_MS: '100',
      MIN_LIVE_PROXIES: '5',
    });
    // Exits are drawn at random, so work is added until each bad one has had its requests.
    await rig.work();
    let rested = [];
    for (let round = 0; round < 10 && rested.length < bad.length; round++) {
      const list = partNumbers(6);
      await rig.enqueue(list);
      await finishes(list);
      rested = await rig.sql('select port from proxies where quarantines > 0');
    }
    for (const [index, code] of ['limited_block', 'soft_block', 'server_error'].entries()) {
      const report = await exit(index);
      expect(report).toMatchObject({ successes: 0, goodShare: 0, problem: { code: `problem.${code}` } });
      expect(rested).toContainEqual({ port: report.port });
    }
    expect((await readGate(rig.db, hostOf(rig.settings))).gate.epoch).toBe(1);
  });

  test('is on trial after its rest, with its last problem, until it loads a page', async () => {
    const { rig, proxies, exit, finishes } = await startPool(['blocked'], { RETRY_BASE_MS: '5000' });
    const list = partNumbers(1);
    await rig.enqueue(list);
    const fleet = await rig.work();
    await hold(rig, 'exits_resting');
    await fleet.stop();
    await rig.sql('update proxies set quarantined_until = now()');
    await rig.work(['proxy']);
    await until(async () => (await rig.status()).pool.live === 1);
    expect(await exit(0)).toMatchObject({ state: 'on_trial', goodShare: 0, lastProblem: 'the block page (HTTP 403)' });

    proxies[0].behaviour = 'ok';
    await rig.work(['catalog', 'validation', 'card']);
    await finishes(list);
    expect(await exit(0)).toMatchObject({ state: 'live', goodShare: 0.8, lastProblem: 'the block page (HTTP 403)' });
  });

  test('that has worked rests after a 407, and is tried again', async () => {
    const { rig, proxies, exit, finishes } = await startPool(['ok'], { RETRY_BASE_MS: '100' });
    const list = partNumbers(1);
    await rig.work();
    await until(async () => (await exit(0)).state === 'live');
    proxies[0].behaviour = 'overLimit';
    await rig.enqueue(list);
    await until(async () => (await exit(0)).reason === 'login_refused');
    proxies[0].behaviour = 'ok';
    await finishes(list);
    expect(await exit(0)).toMatchObject({ state: 'live', problem: { code: 'problem.proxy_auth' } });
  });
});

test.each([
  ['503', { kind: 'status', status: 503 }, 'site_error', true],
  ['the block page under 429', { kind: 'block', status: 429 }, 'rate_limited', true],
  ['the loading screen', { kind: 'softBlock' }, 'blocked', false],
])(
  'when every exit gets %s, the fleet pauses, no exit rests and nothing fails',
  async (_name, fault, reason, clean) => {
    const { rig, finishes } = await startPool(['ok', 'ok', 'ok'], { RETRY_BASE_MS: '50' });
    const list = partNumbers(3);
    const lift = rig.sandbox.addFault(fault);
    await rig.enqueue(list);
    await rig.work();
    expect(await hold(rig, reason)).toMatchObject({ needsPerson: false, nextTryAt: expect.any(String) });
    await until(async () => (await rig.sql('select from site_gates where epoch >= 2')).length);
    expect((await rig.status()).pool.quarantined).toBe(0);
    lift();
    await finishes(list);
    expect((await listExits(rig.db)).every(({ failures }) => failures === 0)).toBe(clean);
  },
);
