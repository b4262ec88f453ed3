// A backup is gzipped JSON lines: a head, then each table's rows in batches, then an end. It holds no SQL: a restore builds
// the schema from the migrations that the head names. pg_dump is not used, since it must be as new as the server.
import { sql } from 'kysely';
import { z } from 'zod';

import type { Database } from '../database.ts';
import { ownObjects } from '../migrate.ts';

export const FORMAT = 'zamer-backup-1';

export const headSchema = z.object({
  format: z.literal(FORMAT),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()),
});

export const lineSchema = z.union([
  /** Each row is PostgreSQL's own text of a record of these columns. */
  z.object({ table: z.string(), columns: z.array(z.string()), rows: z.array(z.string()) }),
  z.object({ end: z.object({ rows: z.number(), sequences: z.record(z.string(), z.string()) }) }),
]);

export interface BackupSummary {
  createdAt: string;
  runs: number;
  rows: number;
}

/** Makes the text of a value the same on any server. A slow disk or download must not count as an abandoned transaction. */
export async function prepareTransaction(trx: Database): Promise<void> {
  await sql`
    set local datestyle = 'ISO, YMD'; set local intervalstyle = postgres; set local extra_float_digits = 3;
    set local bytea_output = hex; set local statement_timeout = 0; set local idle_in_transaction_session_timeout = '10min'
  `.execute(trx);
}

/**
 * Zamer's tables with their columns in order. The database may also hold its owner's own. The dashboard's key is left
 * out, so that a backup does not open the installation that it came from.
 */
export async function readTables(trx: Database): Promise<Map<string, string[]>> {
  const { rows } = await sql<{ name: string; columns: string[] }>`
    select relname as name, array_agg(attname::text order by attnum) as columns
    from pg_class c join pg_attribute on attrelid = c.oid
    where relnamespace = current_schema()::regnamespace and relkind = 'r' and relname = any (${ownObjects()}::name[])
      and relname not in ('schema_migrations', 'dashboard_key') and attnum > 0 and not attisdropped
    group by relname order by relname
  `.execute(trx);
  return new Map(rows.map(({ name, columns }) => [name, columns]));
}

export const columnList = (columns: readonly string[]) => sql.raw(columns.map((column) => `"${column}"`).join(', '));
