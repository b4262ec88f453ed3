import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import { findBrowser } from '@zamer/browser';
import { describe, expect, it } from 'vitest';

import { auditDatabase } from '../../../../scripts/faults/audit.ts';
import { descendantsOf, survivors } from '../../../../scripts/faults/processes.ts';
import { partNumbers, reported, rightAnswers } from '../support/answers.ts';
import { startRig } from '../support/rig.ts';
import { startDesk, until } from '../support/zamer.ts';
import { ownRedis, pagesAsked, startWorker } from './workers.ts';

const NUMBER = '51117294477';
const FEW = { stock: () => ({ genuine: 3 }) };
const TEN_PAGES = { stock: () => ({ genuine: 3, otherPart: 470 }) };

describe('an interrupted search', { timeout: 180_000 }, () => {
  it('keeps pages 1 to 7 when page 8 fails and its worker is stopped', async () => {
    const rig = await startRig(TEN_PAGES);
    const mend = rig.sandbox.addFault({ kind: 'status', status: 500, when: ({ page }) => page === 8 });
    await rig.enqueue([NUMBER]);
    const first = await rig.work(['catalog'], { RETRY_BASE_MS: '1000' });
    await until(async () => (await rig.sql('select from run_articulums where attempts > 0')).length);
    await first.stop();
    expect(await rig.sql('select pages, found from run_articulums, searches')).toEqual([{ pages: 7, found: 350 }]);

    mend();
    const before = pagesAsked(rig.sandbox).length;
    await rig.work();

    expect(reported(await rig.finish())).toEqual(rightAnswers(rig.sandbox, [NUMBER]));
    expect(pagesAsked(rig.sandbox).slice(before)).toEqual([8, 9, 10]);
  });

  it('resumes when `zamer run` is repeated after its whole process group was killed', async () => {
    const desk = await startDesk(TEN_PAGES, { DATABASE_URL: '', REDIS_URL: '' });
    const args = ['run', desk.write('list.txt', [NUMBER]), '--out', 'report.json'];
    const settings = { ZAMER_DATA_DIR: join(desk.folder, 'data'), TMPDIR: desk.folder, JOB_LOCK_MS: '5000' };
    const mend = desk.sandbox.addFault({ kind: 'hang', when: ({ page }) => page === 6 });
    const killed = desk.start(args, settings);
    await until(() => pagesAsked(desk.sandbox).includes(6), 120_000);
    const children = descendantsOf(killed.child.pid);
    expect(children.map(({ command }) => command).join()).toContain('postgres');
    killed.killGroup();
    await killed.ended;

    mend();
    const before = pagesAsked(desk.sandbox).length;
    const repeated = await desk.zamer(args, settings);

    expect(repeated.status, repeated.stderr).toBe(0);
    const report = JSON.parse(readFileSync(join(desk.folder, 'report.json'), 'utf8'));
    expect(report.run.id).toBe('1');
    expect(reported(report.articulums)).toEqual(rightAnswers(desk.sandbox, [NUMBER]));
    expect([...new Set(pagesAsked(desk.sandbox).slice(before))]).toEqual([6, 7, 8, 9, 10]);
    expect(survivors(children)).toEqual([]);
  });
});

describe('Redis', { timeout: 180_000 }, () => {
  it('may stop for ten seconds, keeping its data or not, and the run finishes unaided', async () => {
    const list = partNumbers(6);
    async function outage(comeBack) {
      const redis = await ownRedis();
      const rig = await startRig(FEW, { REDIS_URL: redis.url });
      let stopped: Promise<void> | undefined;
      rig.sandbox.addFault({
        kind: 'blank',
        when({ kind }) {
          if (kind === 'card') stopped ??= redis.stop();
          return false;
        },
      });
      await rig.work();
      await rig.enqueue(list);
      await until(() => stopped !== undefined);
      await stopped;
      await sleep(10_000);
      expect((await rig.run()).status).toBe('running');
      await redis[comeBack]();

      expect(reported(await rig.finish()), comeBack).toEqual(rightAnswers(rig.sandbox, list));
    }

    await Promise.all([outage('restart'), outage('restartEmpty')]);
  });

  it('may be wiped, and `zamer retry` still completes a failed articulum and a failed card', async () => {
    const redis = await ownRedis();
    const rig = await startRig(FEW, { REDIS_URL: redis.url });
    const list = [NUMBER, '06E115562'];
    const [cardId] = rig.sandbox.answer(list[1]).cardIds;
    const mend = rig.sandbox.addFault({
      kind: 'status',
      status: 500,
      when: ({ kind, articulum, itemId }) => (kind === 'search' ? articulum === NUMBER : itemId === cardId),
    });
    await rig.work();
    await rig.enqueue(list);
    await rig.finish();
    expect(await rig.run()).toMatchObject({ states: { FAILED: 1, DONE: 1 }, cards: { error: 1 } });

    mend();
    await redis.restartEmpty();
    const { stdout } = await rig.zamer(['retry']);

    expect(stdout).toContain('reopened 1 part number and 1 card');
    expect(reported(await rig.finish())).toEqual(rightAnswers(rig.sandbox, list));
    expect(await auditDatabase(rig.sql)).toEqual([]);
  });
});

describe('work that looks like earlier work', { timeout: 180_000 }, () => {
  it('runs for a number of digits alone, again on a retry, and for its cards a day later', async () => {
    const rig = await startRig(FEW);
    const mend = rig.sandbox.addFault({
      kind: 'status',
      status: 500,
      when: ({ kind, articulum }) => kind === 'search' && articulum === NUMBER,
    });
    const { link } = await rig.work();
    await rig.enqueue([NUMBER]);
    expect(await rig.finish()).toMatchObject([{ state: 'FAILED' }]);
    // The failed job stays in Redis, where it would swallow a new one with its id.
    await until(() => link.queues.catalog.getFailedCount());

    mend();
    await rig.zamer(['retry']);
    const first = reported(await rig.finish());
    expect(first).toEqual(rightAnswers(rig.sandbox, [NUMBER]));

    await rig.pass(25);
    await rig.zamer(['reparse', '--no-wait']);
    const second = reported(await rig.finish('2'));
    expect(second).toEqual(rightAnswers(rig.sandbox, [NUMBER]));
    expect(second).not.toEqual(first);
  });
});

describe('a worker that wakes with a page in hand', { timeout: 180_000 }, () => {
  const RESULTS = ['run_articulums', 'search_pages', 'appraisals', 'run_cards', 'readings'];

  it.each([
    { when: 'its lease has run out', role: 'catalog', lockMs: 3000, tables: [...RESULTS, 'proxies'] },
    { when: 'only its job was taken away', role: 'card', lockMs: 600_000, tables: RESULTS },
  ])('writes nothing when $when', async ({ role, lockMs, tables }) => {
    const redis = await ownRedis();
    const rig = await startRig(FEW, { REDIS_URL: redis.url, JOB_LOCK_MS: '3000', TOTAL_BROWSER_WORKERS: '1' });
    const sleeper = startWorker(rig, role, { JOB_LOCK_MS: String(lockMs), SHUTDOWN_GRACE_MS: '60000' });
    await sleeper.logged(/^started/);
    let frozen = false;
    rig.sandbox.addFault({
      kind: 'blank',
      when({ kind }) {
        if (kind === (role === 'card' ? 'card' : 'search')) frozen ||= sleeper.child.kill('SIGSTOP');
        return false;
      },
    });
    await rig.enqueue([NUMBER]);
    if (role === 'card') await rig.work(['catalog', 'validation']);
    await until(() => frozen);

    // What the sleeper was sent is now out of date.
    for (const { itemId, price } of rig.sandbox.answer(NUMBER).listings)
      rig.sandbox.edit(itemId, { price: price + 10 });
    if (role === 'card') await redis.restartEmpty();
    await rig.work(role === 'card' ? ['card'] : undefined);
    expect(reported(await rig.finish())).toEqual(rightAnswers(rig.sandbox, [NUMBER]));
    await until(async () => role === 'card' || (await rig.sql('select from leases')).length === 0);
    // A row's xmin changes with any write, even of the same values.
    const snapshot = () => Promise.all(tables.map((table) => rig.sql(`select xmin, * from ${table} order by ctid`)));
    const before = await snapshot();

    sleeper.child.kill('SIGCONT');
    await sleeper.logged(/^fetched/);
    expect((await sleeper.stop()).status).toBe(0);
    expect(await snapshot()).toEqual(before);
  });
});

describe('a browser that will not start again', { timeout: 180_000 }, () => {
  it('ends its worker with a clear message, and costs the search no attempt', async () => {
    const rig = await startRig(FEW);
    const real = await findBrowser({ BROWSER_HEADLESS: true });
    const wrapper = rig.write('browser', ['#!/bin/sh', `echo $$ >"$0.pid"`, `exec '${real}' "$@"`]);
    chmodSync(wrapper, 0o755);
    const worker = startWorker(rig, 'catalog', { BROWSER_PATH: wrapper, TOTAL_BROWSER_WORKERS: '1' });
    await worker.logged(/^started/);
    rig.write('browser', ['#!/bin/sh', 'echo "libnss3.so is missing" >&2', 'exit 127']);
    process.kill(-Number(readFileSync(`${wrapper}.pid`, 'utf8')), 'SIGKILL');
    await rig.enqueue([NUMBER]);

    const { status, stderr } = await worker.ended;
    expect(status).toBe(1);
    expect(stderr).toMatch(/The browser keeps failing .*libnss3.so is missing.*zamer doctor/);
    expect(await rig.sql('select attempts from run_articulums')).toEqual([{ attempts: 0 }]);
    await rig.work();
    expect(reported(await rig.finish())).toEqual(rightAnswers(rig.sandbox, [NUMBER]));
  });
});
