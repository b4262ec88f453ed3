import { readdirSync } from 'node:fs';
import { join } from 'node:path';

import { connectDatabase } from '@zamer/fleet';
import pg from 'pg';
import { describe, expect, it, onTestFinished } from 'vitest';

import { descendantsOf, survivors } from '../../../../scripts/faults/processes.ts';
import { freePort, startPostgres } from '../../src/services/index.ts';
import { partNumbers, reported, rightAnswers } from '../support/answers.ts';
import { freshDatabase } from '../support/database.ts';
import { startRig } from '../support/rig.ts';
import { ROOT, startDesk, startZamer, until } from '../support/zamer.ts';
import { cutEachStatementOnce } from './cutter.ts';
import { ownRedis, pagesAsked, startWorker } from './workers.ts';

const NUMBER = '51117294477';
const FEW = { stock: () => ({ genuine: 3 }) };

async function get(port, path) {
  const response = await fetch(`http://127.0.0.1:${port}${path}`);
  return { status: response.status, body: await response.text() };
}

describe('starting', { timeout: 180_000 }, () => {
  it('waits for PostgreSQL and Redis, alive but not ready, and then does a run', async () => {
    const [postgres, redis] = await Promise.all([startPostgres({ parameters: { fsync: 'off' } }), ownRedis()]);
    onTestFinished(() => postgres.dispose());
    await Promise.all([postgres.stop(), redis.stop()]);
    const desk = await startDesk(FEW, { DATABASE_URL: postgres.url, REDIS_URL: redis.url });
    const port = await freePort();
    const health = async () => [(await get(port, '/healthz')).status, (await get(port, '/readyz')).status];
    const workers = [startWorker(desk, 'all', { METRICS_PORT: String(port) }), startWorker(desk, 'validation')];
    const allLog = (pattern) => Promise.all(workers.map((worker) => worker.logged(pattern)));

    await allLog(/Cannot use PostgreSQL.*Still trying/);
    expect(await health()).toEqual([200, 503]);
    await postgres.restart();
    await allLog(/Cannot use Redis.*Still trying/);
    expect(await health()).toEqual([200, 503]);
    await redis.restart();
    await allLog(/^started/);
    await expect.poll(health, { timeout: 45_000 }).toEqual([200, 200]);

    await desk.json(['enqueue', desk.write('list.txt', [NUMBER]), '--json']);
    await until(async () => (await desk.json(['status', '--json'])).run.status === 'finished');
    expect(reported((await desk.json(['report'])).articulums)).toEqual(rightAnswers(desk.sandbox, [NUMBER]));

    for (const service of [redis, postgres]) {
      await service.stop();
      await expect.poll(health, { timeout: 45_000 }).toEqual([200, 503]);
      await service.restart();
      await expect.poll(health, { timeout: 45_000 }).toEqual([200, 200]);
    }
    const passwords = [postgres, redis].map(({ url }) => new URL(url).password);
    for (const { output } of workers) expect(output.stderr).not.toMatch(new RegExp(passwords.join('|')));
  });

  it.each([
    ['zamer', ['start'], /Dashboard.*http/i],
    ['validation-worker', [], /"started"/],
  ])('%s %s outlasts a lost connection at each of its first statements', async (program, args, ready) => {
    const desk = await startDesk(FEW);
    await desk.json(['runs', '--json']);
    const cutter = await cutEachStatementOnce(desk.env.DATABASE_URL);

    const env = {
      ...desk.env,
      DATABASE_URL: cutter.url,
      DASHBOARD_PORT: '0',
      OWN_SELLERS: 'Наш магазин',
      LOG_LEVEL: 'info',
    };
    const { output, isAlive } = startZamer(args, env, desk.folder, program);
    await until(() => !isAlive() || ready.test(output.stdout + output.stderr), 120_000);

    expect(output.stdout + output.stderr).toMatch(ready);
    expect(cutter.cut.size).toBeGreaterThan(5);
  });

  it('applies each migration once when eight start at the same moment', async () => {
    const { DATABASE_URL } = await freshDatabase();

    const starts = await Promise.all(Array.from({ length: 8 }, () => connectDatabase(DATABASE_URL, 2)));
    await Promise.all(starts.map(({ db }) => db.destroy()));

    expect(starts.flatMap(({ applied }) => applied)).toEqual(readdirSync(join(ROOT, 'migrations')).sort());
  });

  it('outlasts losing PostgreSQL after it has migrated', async () => {
    const rig = await startRig();
    const blocker = new pg.Client(rig.env.DATABASE_URL);
    await blocker.connect();
    onTestFinished(() => blocker.end());
    await blocker.query('begin; lock table installation');
    const worker = startWorker(rig, 'validation');

    const cut = `select pg_terminate_backend(pid) from pg_stat_activity
      where datname = current_database() and wait_event_type = 'Lock'`;
    await until(async () => (await rig.sql(cut)).length);
    await blocker.query('commit');

    expect(await worker.logged(/^started/)).toMatchObject({ roles: ['validation'] });
  });

  it('refuses a newer schema and says why, whether running or starting', async () => {
    const rig = await startRig();
    const running = startWorker(rig, 'validation');
    await running.logged(/^started/);

    await rig.sql(`insert into schema_migrations (name) values ('9999_future.sql')`);

    const refusal = { status: 1, stderr: expect.stringMatching(/newer Zamer \(migration 9999_future\.sql\).*Upgrade/) };
    const endings = await Promise.all([running.ended, rig.zamer(['worker', 'validation'])]);
    expect(endings).toMatchObject([refusal, refusal]);
    expect(await rig.workers()).toEqual([]);
  });
});

describe('working', { timeout: 180_000 }, () => {
  it('counts jobs and requests in its metrics, and logs run, articulum and job', async () => {
    const rig = await startRig(FEW);
    const port = await freePort();
    const worker = startWorker(rig, 'all', { METRICS_PORT: String(port), LOG_LEVEL: 'info' });
    await worker.logged(/^started/);
    await rig.enqueue([NUMBER]);
    await rig.finish();

    expect(await worker.logged(/^page 1: 3 listings/)).toMatchObject({
      run: '1',
      articulum: NUMBER,
      job: 'search-1-1-0',
    });
    const card = await worker.logged(/^read$/);
    expect(rig.sandbox.answer(NUMBER).cardIds).toContain(card.item);
    expect(card).toMatchObject({ run: '1', job: `card-1-${card.item}` });
    const { body } = await get(port, '/metrics');
    expect(body).toContain('zamer_jobs_total{queue="catalog",result="done"} 1');
    expect(body).toContain('zamer_request_seconds_count{purpose="card",outcome="read"} 3');
    expect(body).toContain('process_resident_memory_bytes');

    const rival = await rig.zamer(['worker', 'validation'], { METRICS_PORT: String(port) });
    expect(rival).toMatchObject({ status: 1, stderr: expect.stringContaining('its own METRICS_PORT') });
  });

  it('opens DATABASE_POOL_SIZE connections at most, however many jobs are in flight', async () => {
    const desk = await startDesk(FEW, { DATABASE_POOL_SIZE: '3', TOTAL_BROWSER_WORKERS: '10' });
    const observer = new pg.Client(desk.env.DATABASE_URL);
    await observer.connect();
    onTestFinished(() => observer.end());
    const run = desk.start(['run', desk.write('list.txt', partNumbers(6))]);

    let most = 0;
    await until(async () => {
      const { rowCount } = await observer.query(
        `select from pg_stat_activity where datname = current_database() and application_name = 'zamer'`,
      );
      most = Math.max(most, rowCount);
      return !run.isAlive();
    }, 150_000);

    expect((await run.ended).status).toBe(0);
    expect(most).toBe(3);
  });
});

describe('a page that never ends', { timeout: 180_000 }, () => {
  const list = [NUMBER, '06E115562'];
  const spoil = (sandbox, times?) => {
    sandbox.addFault({ kind: 'endlessScript', times, when: ({ articulum }) => articulum === list[0] });
    sandbox.addFault({ kind: 'endlessBody', times, when: ({ articulum }) => articulum === list[1] });
  };

  it('is given up at its deadline, and read on the next try', async () => {
    const rig = await startRig(FEW, { PAGE_TIMEOUT_MS: '4000' });
    spoil(rig.sandbox, 1);
    await rig.work();
    await rig.enqueue(list);

    expect(reported(await rig.finish())).toEqual(rightAnswers(rig.sandbox, list));
    expect(rig.sandbox.requests.flatMap(({ fault }) => fault ?? []).sort()).toEqual(['endlessBody', 'endlessScript']);
    expect(rig.logs).toContainEqual(expect.objectContaining({ articulum: list[1], outcome: 'timeout' }));
  });

  it('is handed back on SIGTERM, with its proxy freed and the browser closed', async () => {
    // Neither a deadline nor a lapse can come to the worker's aid within the test.
    const rig = await startRig(FEW, { PAGE_TIMEOUT_MS: '3600000', JOB_LOCK_MS: '3600000' });
    const proxy = await rig.sandbox.startProxy({ username: 'user', password: 'secret' });
    await rig.addProxies([`${proxy.line} slots=2`]);
    spoil(rig.sandbox);
    await rig.enqueue(list);
    const worker = startWorker(rig, 'catalog', { SHUTDOWN_GRACE_MS: '500' });
    await until(() => pagesAsked(rig.sandbox).length >= 2, 120_000);
    const browser = descendantsOf(worker.child.pid);
    expect(browser).not.toEqual([]);
    expect(await rig.sql('select from leases')).toHaveLength(2);

    expect((await worker.stop()).status).toBe(0);

    expect([await rig.sql('select holder from leases'), await rig.workers()]).toEqual([[], []]);
    expect(await rig.sql('select from run_articulums where attempts + misses > 0')).toEqual([]);
    expect(await rig.sql('select from proxies where failures > 0')).toEqual([]);
    await expect.poll(() => survivors(browser), { timeout: 20_000 }).toEqual([]);
    rig.sandbox.clearFaults();
    await rig.work();
    expect(reported(await rig.finish())).toEqual(rightAnswers(rig.sandbox, list));
  });
});
