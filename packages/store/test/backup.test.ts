import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';

import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';

import { mergeProxies, writeBackup } from '../src/index.ts';
import { openStore, proxy } from './store.ts';

/** Starts a backup while `upgrade` is uncommitted, and commits once the backup waits for it. */
async function backupDuring({ db, query }, upgrade) {
  const output = new PassThrough();
  const { written } = await db.transaction().execute(async (trx) => {
    await sql.raw(upgrade).execute(trx);
    const both = Promise.all([writeBackup(db, output), buffer(output)]);
    const waiting = `select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
    await vi.waitUntil(async () => (await query(waiting)).length, { timeout: 30_000 });
    return { written: both };
  });
  return gunzipSync((await written)[1]).toString();
}

test('a backup that starts while a table is rewritten has its rows, and is refused if a newer release did that', async () => {
  const store = await openStore();
  await mergeProxies(store.db, [{ source: 'manual', proxies: [proxy(1, { username: 'kept-whole' })] }], false);
  const rewrite = (column) => `alter table proxies add column ${column} float8 default random()`;
  expect(await backupDuring(store, rewrite('one'))).toContain('kept-whole');

  const newer = `${rewrite('two')}; insert into schema_migrations (name) values ('9999_future.sql')`;
  await expect(backupDuring(store, newer)).rejects.toThrow(/newer Zamer/);
});
