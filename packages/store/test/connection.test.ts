import { render } from '@zamer/messages';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';

import { freshDatabase } from '../../../apps/cli/test/support/database.ts';
import { startRelay } from '../../../scripts/faults/relay.ts';
import { databaseFailure, hotPath, openDatabase } from '../src/index.ts';

async function behindRelay(poolSize, timeoutMs = 500) {
  const relay = await startRelay((await freshDatabase()).DATABASE_URL);
  const delays = [];
  const db = openDatabase(relay.url, poolSize, { timeoutMs, onDelay: (text) => delays.push(render(text, 'en')) });
  onTestFinished(() => db.destroy().finally(() => relay.close()));
  return { relay, db, delays };
}

const run = async (db, text) => (await sql.raw(text).execute(db)).rows;
const failureOf = (work) =>
  work.then(
    () => 'no error',
    (error) => databaseFailure(error)?.kind ?? 'ours',
  );

test('a silent connection fails its statement, loses its locks, and is replaced with its idle fellows', async () => {
  const { relay, db } = await behindRelay(3);
  await Promise.all([1, 2, 3].map(() => run(db, 'select pg_sleep(0.05)')));
  const cutOff = db.connection().execute(async (connection) => {
    await run(connection, 'select pg_advisory_lock(1)');
    expect(relay.silence()).toBe(3);
    await run(connection, 'select 1');
  });
  expect(render(databaseFailure(await cutOff.catch((error) => error)).text, 'en')).toMatch(/not answering.*silent/);
  await Promise.all([1, 2, 3].map(() => run(hotPath(db), 'select pg_advisory_xact_lock(1)')));
});

test('a reply that is lost after a long statement is not waited for, and the rollback does not hide why', async () => {
  const { relay, db } = await behindRelay(2);
  const lost = db.transaction().execute((trx) => run(trx, 'select pg_sleep(1.2)'));
  const sleeping = `select from pg_stat_activity where wait_event = 'PgSleep' and datname = current_database()`;
  await vi.waitUntil(async () => (await run(db, sleeping)).length > 0, 10_000);
  relay.silence();
  await expect(lost).rejects.toThrow(/silent/);
});

test('a server that answers nobody is down, also for those who wait for a connection', async () => {
  const { relay, db } = await behindRelay(1, 300);
  await run(db, 'select 1');
  relay.swallowing = true;
  relay.silence();
  expect(await Promise.all([1, 2].map(() => failureOf(run(db, 'select 1'))))).toEqual(['down', 'down']);
  expect(await failureOf(run(db, 'select 1'))).toBe('down');
  relay.swallowing = false;
  expect(await failureOf(run(db, 'select 1'))).toBe('no error');
});

test('long statements and lock waits are not cut off, and those kept waiting hear that the server is busy', async () => {
  const { db, delays } = await behindRelay(2);
  const waiter = await db.connection().execute(async (holder) => {
    await run(holder, 'select pg_advisory_lock(1)');
    const blocked = failureOf(run(hotPath(db), 'select pg_advisory_xact_lock(1)'));
    await vi.waitUntil(() => delays.length > 0, 10_000);
    const [third] = await Promise.all([failureOf(run(db, 'select 1')), run(holder, 'select pg_sleep(2)')]);
    expect(third).toBe('busy');
    await run(holder, 'select pg_advisory_unlock(1)');
    return { blocked };
  });
  expect(await waiter.blocked).toBe('no error');
  expect(delays).toContainEqual(expect.stringMatching(/lock that process \d+/));
  expect(await failureOf(run(db, 'set local statement_timeout = 20; select pg_sleep(30)'))).toBe('busy');
});

test('a fault of ours is never taken for an outage, whatever its words or its code', async () => {
  const { db } = await behindRelay(1, 10_000);
  const faults = [
    Promise.reject(new TypeError("Cannot read properties of undefined (reading 'connection')")),
    Promise.reject(Object.assign(new Error('connect ECONNREFUSED to a proxy'), { code: 'ECONNREFUSED' })),
    Promise.reject(Object.assign(new Error('no such file'), { code: 'ENOENT' })),
    run(db, 'select connection from nowhere'),
    sql`select 1 -- ${'a value without a place'}`.execute(db),
    sql`select ${{ unwritable: 1n }}::jsonb`.execute(db),
  ];
  expect(await Promise.all(faults.map(failureOf))).toEqual(faults.map(() => 'ours'));
  expect(await failureOf(run(db, `do $$ begin raise disk_full; end $$`))).toBe('full');
  expect(await failureOf(run(db, 'select pg_terminate_backend(pg_backend_pid())'))).toBe('down');
  expect(await failureOf(run(db, 'select 1'))).toBe('no error');
});
