import { CamelCasePlugin, Kysely, PostgresDialect, type PostgresPoolClient, sql } from 'kysely';
import pg from 'pg';

import type { Tables } from './tables.ts';

export type Database = Kysely<Tables>;

/** A worker frozen inside a transaction must not hold its locks for longer than this. */
const IDLE_TRANSACTION_MS = 10_000;

const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

const PLANNERS = {
  /**
   * Statistics always lag behind a new run, and a planner that believes a run or a table to be empty is content to scan
   * it. So these plans ignore the given values, and keep to indexes wherever there is one.
   */
  hot: 'set plan_cache_mode = force_generic_plan; set enable_seqscan = off; set jit = off',
  /** Reports and analysis read many rows, and are planned for the values at hand. */
  ordinary: 'reset plan_cache_mode; reset enable_seqscan; set jit = off',
};

type Planner = keyof typeof PLANNERS;

class PlanningClient extends pg.Client {
  readonly #names = new Map<string, string>();

  planner: Planner | null = null;

  /** Planning a hot statement costs more than running it, so each is prepared once a connection. */
  async run(text: string, values: readonly unknown[]) {
    if (this.planner !== 'hot' || !/^\s*(select|with|insert|update|delete)\s/.test(text))
      return this.query(text, [...values]);
    const name = this.#names.get(text) ?? `s${this.#names.size}`;
    this.#names.set(text, name);
    return this.query({ name, text, values: [...values] });
  }
}

function planning(pool: pg.Pool, planner: Planner): Database {
  return new Kysely<Tables>({
    dialect: new PostgresDialect({
      pool: {
        end: () => pool.end(),
        async connect() {
          const client = (await pool.connect()) as pg.PoolClient & PlanningClient;
          // Here, and not with the first statement, whose transaction might roll the settings back.
          if (client.planner !== planner)
            client.planner = await client.query(PLANNERS[planner]).then(
              () => planner,
              () => null,
            );
          return {
            query: client.run.bind(client) as unknown as PostgresPoolClient['query'],
            release: () => client.release(),
          };
        },
      },
    }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
}

const hotPaths = new WeakMap<Database, Database>();

/** Connects on first use. */
export function openDatabase(url: string, poolSize: number): Database {
  const pool = new pg.Pool({
    connectionString: url,
    max: poolSize,
    application_name: 'zamer',
    connectionTimeoutMillis: 20_000,
    idle_in_transaction_session_timeout: IDLE_TRANSACTION_MS,
    keepAlive: true,
    types,
    Client: PlanningClient,
  });
  // A lost connection fails the query that was using it; without these listeners it would also end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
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
};

export async function lock(trx: Database, name: keyof typeof LOCKS): Promise<void> {
  await sql`select pg_advisory_xact_lock(${LOCKS[name]}, 0)`.execute(trx);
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

/** True for errors that waiting may cure: the server is down, restarting or overloaded, or two transactions collided. */
export function isTransient(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  if (error instanceof pg.DatabaseError) return /^(08|40|53|57|25P03)/.test(error.code ?? '');
  return (
    /^E(?!RR_)[A-Z_]+$/.test(String((error as NodeJS.ErrnoException).code)) ||
    /connection|trying to connect/i.test(error.message)
  );
}

/** True when the server itself refused, such as for a wrong password or a missing database. */
export function isRefusal(error: unknown): boolean {
  return error instanceof pg.DatabaseError || (error instanceof Error && /SASL|SSL|certificate/.test(error.message));
}
