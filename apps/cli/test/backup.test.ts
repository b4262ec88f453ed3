import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { gunzipSync, gzipSync } from 'node:zlib';

import { getRun, listRuns, migrate, openDatabase, restoreBackup, writeBackup } from '@zamer/store';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';

import { ownObjects } from '../../../packages/store/src/migrate.ts';
import { freshDatabase } from './support/database.ts';
import { startRig } from './support/rig.ts';
import { ROOT, until } from './support/zamer.ts';

const NUMBERS = ['51117294477', '63117263231', '06E103404'];

async function installation({ migrated = true } = {}) {
  const { DATABASE_URL } = await freshDatabase();
  const db = openDatabase(DATABASE_URL, 1);
  const client = new pg.Client(DATABASE_URL);
  await client.connect();
  onTestFinished(() => client.end().then(() => db.destroy()));
  if (migrated) await migrate(db);
  const restore = (bytes, replace = false) => restoreBackup(db, Readable.from([bytes]), { name: 'it', replace });
  return { db, restore, query: async (text) => (await client.query(text)).rows };
}

async function backupOf(db) {
  const chunks = [];
  await writeBackup(db, new Writable({ write: (chunk, _encoding, done) => done(void chunks.push(chunk)) }));
  return Buffer.concat(chunks);
}

const timeless = (report) => JSON.parse(JSON.stringify(report).replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'a time'));

test('a run that was unfinished in the backup ends with the same report', async () => {
  const rig = await startRig(
    { stock: () => ({ genuine: 3, used: 1, usedOnCard: 1 }) },
    { CATALOG_INCLUDE_HTML: 'true' },
  );
  await rig.enqueue(NUMBERS);
  await rig.work(['proxy', 'catalog', 'validation']);
  await until(async () => (await rig.run()).cards.pending === 4 * NUMBERS.length);
  const file = join(rig.folder, 'zamer.backup');
  expect(await rig.zamer(['backup', file])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Saved 1 run'),
  });
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(await rig.zamer(['restore', file, '--replace'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--yes'),
  });
  expect(await rig.zamer(['restore', file, '--replace', '--yes'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Stop the workers'),
  });
  await rig.work(['card']);
  await rig.finish();

  const other = await freshDatabase();
  expect(await rig.zamer(['restore', file], other)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Restored 1 run'),
  });
  const searches = rig.sandbox.counts.search;
  expect(await rig.zamer(['resume', '--wait'], other)).toMatchObject({ status: 0 });
  expect(rig.sandbox.counts.search).toBe(searches);
  const [before, after] = [await rig.json(['report']), await rig.json(['report'], other)];
  expect(before.articulums).toMatchObject(NUMBERS.map(() => ({ outcome: 'priced', offers: 3 })));
  expect(timeless(after)).toEqual(timeless(before));
});

test('an interrupted backup leaves the earlier one, and no other file is ever replaced', async () => {
  const rig = await startRig();
  const earlier = await backupOf((await installation()).db);
  const file = rig.write('zamer.backup', earlier);
  const blocker = new pg.Client(rig.env.DATABASE_URL);
  await blocker.connect();
  onTestFinished(() => blocker.end());
  await blocker.query('begin; lock runs');
  const backup = rig.start(['backup', file]);
  await until(
    async () =>
      (await rig.sql(`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`))
        .length,
  );
  backup.killGroup('SIGINT');
  expect(await backup.ended).toMatchObject({ status: 1, stderr: expect.stringContaining('interrupted') });
  expect(readdirSync(rig.folder)).toEqual(['zamer.backup']);
  expect(readFileSync(file)).toEqual(earlier);

  await blocker.query('rollback');
  for (const [name, bytes] of [
    ['list.txt', Buffer.from(NUMBERS.join('\n'))],
    ['prices.csv.gz', gzipSync('Артикул;Цена\n51117294477;100\n')],
    ['events.jsonl.gz', gzipSync('{"format": "other"}\n')],
  ]) {
    const other = rig.write(name, bytes);
    expect(await rig.zamer(['backup', other])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('not a backup'),
    });
    expect(readFileSync(other)).toEqual(bytes);
  }
  expect(await rig.zamer(['backup', file])).toMatchObject({ status: 0 });
  expect(readFileSync(file)).not.toEqual(earlier);
});

test("a backup is of one moment, and a restore replaces only Zamer's own, or nothing", async () => {
  const [source, target] = [await installation(), await installation()];
  const odd = String.raw`'"a,b" (c) \ ''ё'' ' || chr(10)`;
  await source.query(`insert into events (type, data) select ${odd}, 'null' from generate_series(1, 3000)`);
  const chunks = [];
  const meddling = new Writable({
    write(chunk, _encoding, done) {
      chunks.push(chunk);
      source.query(`insert into events (type, data) values ('later', '{}')`).then(() => done(), done);
    },
  });
  await writeBackup(source.db, meddling);
  const bytes = Buffer.concat(chunks);

  await target.query(`create table mine as select 1 as n; update saved_settings set variables = '{"MIN_PRICE": "5"}'`);
  const text = gunzipSync(bytes).toString();
  for (const [file, refusal] of [
    [Buffer.from('PGDMP'), /not a backup/],
    [gzipSync('{"a": 1}\n'), /not a backup/],
    [bytes.subarray(0, -4), /damaged/],
    [gzipSync(text.slice(0, text.indexOf('{"end"'))), /damaged/],
    [gzipSync(text.replace('"migrations":[', '"migrations":["9999_later.sql",')), /newer Zamer/],
  ]) {
    await expect(target.restore(file, true)).rejects.toThrow(refusal);
  }
  await expect(target.restore(bytes)).rejects.toThrow(/holds data.*--replace/);
  await target.query('create view cheap as select * from listings');
  await expect(target.restore(bytes, true)).rejects.toThrow(/would be lost: cheap/);
  expect(await target.query('select variables from saved_settings')).toEqual([{ variables: { MIN_PRICE: '5' } }]);

  await target.query('drop view cheap');
  await target.restore(bytes, true);
  const events = 'select e::text from events e order by id';
  expect(await target.query(events)).toEqual((await source.query(events)).slice(0, 3000));
  expect(await target.query('select n, variables from mine, saved_settings')).toEqual([{ n: 1, variables: {} }]);
  const [{ id }] = await target.query(`insert into events (type, data) values ('next', '{}') returning id::int`);
  expect(id).toBeGreaterThan(3000);
  // A table that is not known for Zamer's own would be left out in silence.
  const tables = await source.query(`select tablename from pg_tables where schemaname = 'public'`);
  expect(ownObjects()).toEqual(expect.arrayContaining(tables.map(({ tablename }) => tablename)));
});

test('a backup of an older schema is migrated, as its database would have been', async () => {
  const [old, target] = [await installation({ migrated: false }), await installation()];
  await old.query(
    `${readFileSync(join(ROOT, 'packages/store/test/fixtures/0003/database.sql'), 'utf8')}; reset search_path`,
  );
  expect((await target.restore(await backupOf(old.db))).migrated).toContain('0005_observations.sql');
  await migrate(old.db);
  expect(await listRuns(target.db)).toEqual(await listRuns(old.db));
  expect(await getRun(target.db, '1')).toMatchObject({ status: 'finished', total: 4 });
  const listings = 'select l::text from listings l';
  expect(await target.query(listings)).toEqual(await old.query(listings));
});
