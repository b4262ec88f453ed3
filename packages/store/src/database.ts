import { CamelCasePlugin, Kysely, PostgresDialect, type PostgresPoolClient, sql } from 'kysely';

import { ConnectionPool, type Planner, type PoolOptions } from './connection/pool.ts';
import type { Tables } from './tables.ts';

export { databaseFailure, type DatabaseFailure, isTransient } from './connection/failure.ts';

export type Database = Kysely<Tables>;

function planning(pool: ConnectionPool, planner: Planner): Database {
  return new Kysely<Tables>({
    dialect: new PostgresDialect({
      // Kysely's type also asks for cursors, which are not used.
      pool: { end: () => pool.close(), connect: () => pool.connect(planner) as unknown as Promise<PostgresPoolClient> },
    }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
}

const hotPaths = new WeakMap<Database, Database>();

/** Connects on first use. */
export function openDatabase(url: string, poolSize: number, options: PoolOptions = { timeoutMs: 10_000 }): Database {
  const pool = new ConnectionPool(url, poolSize, options);
  const db = planning(pool, 'ordinary');
  hotPaths.set(db, planning(pool, 'hot'));
  return db;
}

/** The same pool of connections, planned for workers' statements, which each touch a few rows. */
export const hotPath = (db: Database): Database => hotPaths.get(db) ?? db;

/** Joins the caller's transaction if there is one. */
export function transact<T>(db: Database, work: (trx: Database) => Promise<T>): Promise<T> {
  return db.isTransaction ? work(db) : db.transaction().execute(work);
}

export const json = (value: unknown) => sql<never>`${JSON.stringify(value)}::jsonb`;

export const fromNow = (ms: number) => sql<Date>`now() + ${ms}::float8 * interval '1 millisecond'`;

export const NOW = sql<Date>`now()`;

/** Classes of advisory locks. */
export const LOCKS = {
  migration: 7301,
  reconciler: 7302,
  admission: 7303,
  attendance: 7304,
  proxyList: 7305,
  enqueue: 7306,
  trade: 7320,
};

export async function lock(trx: Database, name: keyof typeof LOCKS): Promise<void> {
  await sql`select pg_advisory_xact_lock(${LOCKS[name]}, 0)`.execute(trx);
}

/** Runs `work` alone among all that change the dealer's facts or create or prune runs, so that what it has read still holds when it writes. */
export function whileDeciding<T>(db: Database, work: (trx: Database) => Promise<T>): Promise<T> {
  return transact(db, async (trx) => {
    await lock(trx, 'enqueue');
    return work(trx);
  });
}

/** Runs `work` unless another process is running its own. The lock goes with a transaction, so a frozen holder loses it. */
export function unlessReconciling(db: Database, work: (trx: Database) => Promise<void>): Promise<void> {
  return transact(db, async (trx) => {
    const { rows } = await sql<{
      got: boolean;
    }>`select pg_try_advisory_xact_lock(${LOCKS.reconciler}, 0) as got`.execute(trx);
    if (rows[0]?.got) await work(trx);
  });
}
