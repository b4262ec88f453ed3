// Each folder in fixtures holds a `pg_dump --rows-per-insert` of sandbox runs, named for its last migration, and what was
// read from it then. They are never regenerated: a later release must still open them whole.
import { readdirSync, readFileSync } from 'node:fs';

import { expect, test } from 'vitest';

import {
  createRun,
  getRun,
  listExits,
  listIncidents,
  listRuns,
  listSchedules,
  migrate,
  readReport,
  reopenRun,
} from '../src/index.ts';
import { emptyStore, listPlan } from './store.ts';

const FIXTURES = new URL('fixtures/', import.meta.url);

test.each(readdirSync(FIXTURES))('a database as of migration %s opens whole, and can be worked on', async (name) => {
  const read = (file) => readFileSync(new URL(`${name}/${file}`, FIXTURES), 'utf8');
  const expected = JSON.parse(read('expected.json'));
  const { db, query } = await emptyStore();
  await query(read('database.sql'));
  await migrate(db);

  expect(await listRuns(db)).toMatchObject([
    { kind: 'reparse', status: 'finished', carriedCards: 2 },
    { kind: 'full', status: 'finished', total: 4, carriedCards: 0, states: { FAILED: 1 } },
  ]);
  for (const [id, articulums] of Object.entries(expected.reports)) {
    const rows = [];
    for await (const row of readReport(db, await getRun(db, id)).articulums()) rows.push(row);
    expect(rows).toMatchObject(articulums);
  }
  expect(
    (await query('select to_jsonb(l) as row from listings l order by item_id')).map(({ row }) => row),
  ).toMatchObject(expected.listings);
  for (const list of [listExits, listIncidents, listSchedules]) expect(await list(db)).toHaveLength(1);

  expect(await reopenRun(db, '1')).toEqual({ articulums: 1, cards: 0 });
  expect(await createRun(db, listPlan('06E103404'), false)).toBe('3');
});
