import { freezeSettings, parseSettings } from '@zamer/domain';
import { sql } from 'kysely';
import { onTestFinished } from 'vitest';

import { freshDatabase } from '../../../apps/cli/test/support/database.ts';
import { startRun } from '../../operations/src/index.ts';
import { migrate, openDatabase } from '../src/index.ts';

export async function emptyStore() {
  const db = openDatabase((await freshDatabase()).DATABASE_URL, 8);
  onTestFinished(() => db.destroy());
  return { db, query: async (text) => (await sql.raw(text).execute(db)).rows };
}

export async function openStore() {
  const store = await emptyStore();
  await migrate(store.db);
  return store;
}

export const createRun = async (db, plan) => (await startRun(db, plan)).runId;

export const planOf = (subject) => ({
  name: 'test',
  subject,
  settings: freezeSettings(parseSettings({})),
  tokenBudget: 0,
});

export const listPlan = (...list) =>
  planOf({ kind: 'full', entries: list.map((spelling) => ({ spelling, cells: [] })), columns: [] });

/** Never connected to. */
export const proxy = (port, more = {}) => ({
  scheme: 'http',
  host: '127.0.0.1',
  port,
  username: 'u',
  password: 'p',
  slots: 1,
  ...more,
});
