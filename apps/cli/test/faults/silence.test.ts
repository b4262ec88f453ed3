import { describe, expect, onTestFinished, test, vi } from 'vitest';

import { startRelay } from '../../../../scripts/faults/relay.ts';
import { StallClock } from '../../src/foreground/stall.ts';
import { freePort } from '../../src/services/server.ts';
import { partNumbers, reported, rightAnswers } from '../support/answers.ts';
import { startRig } from '../support/rig.ts';
import { until } from '../support/zamer.ts';
import { startWorker } from './workers.ts';

const FEW = { stock: () => ({ genuine: 3 }) };

/** A rig, and the settings that send a command to its services through relays. */
async function behindRelays() {
  const rig = await startRig(FEW, { SERVICE_TIMEOUT_MS: '2000', JOB_LOCK_MS: '3000' });
  const [postgres, redis] = await Promise.all([rig.env.DATABASE_URL, rig.env.REDIS_URL].map((url) => startRelay(url)));
  onTestFinished(() => [postgres, redis].forEach((relay) => relay.close()));
  return { rig, postgres, redis, relayed: { DATABASE_URL: postgres.url, REDIS_URL: redis.url } };
}

function cutOff(relay) {
  relay.swallowing = true;
  relay.silence();
}

describe('when open connections go silent', { timeout: 180_000 }, () => {
  test('a worker says so and replaces them, is not ready while new ones are silent too, and still stops', async () => {
    const { rig, postgres, redis, relayed } = await behindRelays();
    const port = await freePort();
    const worker = startWorker(rig, 'all', { ...relayed, METRICS_PORT: String(port), LOG_LEVEL: 'info' });
    const readiness = async () => (await fetch(`http://127.0.0.1:${port}/readyz`)).status;
    await worker.logged(/^started/);

    expect([postgres.silence(), redis.silence()]).not.toContain(0);
    const list = partNumbers(2);
    await rig.enqueue(list);
    expect(reported(await rig.finish())).toEqual(rightAnswers(rig.sandbox, list));
    await Promise.all([worker.logged(/connection was silent/), worker.logged(/Trouble with the queues in Redis/)]);

    for (const relay of [redis, postgres]) {
      relay.swallowing = redis.swallowing = false;
      await until(async () => (await readiness()) === 200);
      cutOff(relay);
      expect(await readiness()).toBe(503);
    }
    worker.child.kill('SIGINT');
    expect(await worker.ended).toMatchObject({ status: 0 });
  });

  test('a waiting command names the cause, and ends on Ctrl-C or after GIVE_UP_AFTER_MINUTES', async () => {
    const { rig, postgres, relayed } = await behindRelays();
    rig.sandbox.addFault({ kind: 'hang' });
    const start = async (name, list, more) => {
      const command = rig.start(['run', rig.write(name, list)], { ...relayed, ...more });
      await until(() => command.output.stderr.includes('0/1'));
      return command;
    };
    const interrupted = await start('a.txt', ['51117294477']);
    const impatient = await start('b.txt', ['51117294478'], { GIVE_UP_AFTER_MINUTES: '0.2' });
    cutOff(postgres);

    await until(() => /PostgreSQL is not answering/.test(interrupted.output.stderr));
    interrupted.child.kill('SIGINT');
    expect(await interrupted.ended).toMatchObject({ status: 1, stderr: expect.stringContaining('Interrupted') });
    expect(await impatient.ended).toMatchObject({ status: 1, stderr: expect.stringMatching(/GIVE_UP.*PostgreSQL/) });
  });
});

describe('the clock', () => {
  test("a laptop's sleep does not count as a stall, and time awake does", () => {
    let now = 0;
    const stall = new StallClock(() => now);
    now += 8 * 3_600_000;
    const onWaking = stall.read();
    expect(onWaking).toBeLessThan(10_000);
    now += 400;
    expect(stall.read()).toBe(onWaking + 400);
  });

  test('set back an hour, it keeps no postponed job waiting', async () => {
    const rig = await startRig(FEW, { RETRY_BASE_MS: '4000' });
    const list = partNumbers(1);
    rig.sandbox.addFault({ kind: 'status', status: 503, times: 1 });
    await rig.enqueue(list);
    // The job is postponed by a clock that is an hour ahead of the one that follows.
    const now = Date.now.bind(Date);
    const ahead = vi.spyOn(Date, 'now').mockImplementation(() => now() + 3_600_000);
    onTestFinished(() => ahead.mockRestore());
    const { link } = await rig.work();
    await until(() => link.queues.catalog.getDelayedCount());
    await rig.sql(`update run_articulums set not_before = not_before + interval '1 hour'`);
    ahead.mockRestore();
    expect(reported(await rig.finish())).toEqual(rightAnswers(rig.sandbox, list));
  });
});
