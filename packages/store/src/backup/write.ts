import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';

import { OperatorError } from '@zamer/domain';
import { message } from '@zamer/messages';
import { sql } from 'kysely';

import { type Database, lock, transact } from '../database.ts';
import { checkSchema } from '../migrate.ts';
import { type BackupSummary, columnList, FORMAT, prepareTransaction, readTables } from './format.ts';

const BATCH_CHARACTERS = 2_000_000;
const MOST_ROWS = 2000;

const line = (value: unknown) => `${JSON.stringify(value)}\n`;

/** A row is 50 bytes in one table and a whole page in another, so the size of a batch follows that of the one before. */
async function* batchesOf(trx: Database, table: string, columns: string[]): AsyncGenerator<string[]> {
  await sql`declare backup no scroll cursor for select row(${columnList(columns)})::text as text from ${sql.id(table)}`.execute(
    trx,
  );
  for (let count = 8; ;) {
    const { rows } = await sql<{ text: string }>`fetch ${sql.lit(count)} from backup`.execute(trx);
    if (rows.length === 0) break;
    const texts = rows.map(({ text }) => text);
    yield texts;
    const characters = texts.reduce((sum, text) => sum + text.length, 0);
    count = Math.min(Math.ceil((BATCH_CHARACTERS * texts.length) / characters), 2 * count, MOST_ROWS);
  }
  await sql`close backup`.execute(trx);
}

/** By `table.column`. They are read after the snapshot was taken, so none is behind its rows. */
async function readSequences(trx: Database, tables: string[]): Promise<Record<string, string>> {
  const { rows } = await sql<{ name: string; value: string | null }>`
    select table_name || '.' || column_name as name,
      pg_sequence_last_value(pg_get_serial_sequence(quote_ident(table_name), column_name))::text as value
    from information_schema.columns
    where table_schema = current_schema() and table_name = any (${tables}::text[]) and is_identity = 'YES'
  `.execute(trx);
  return Object.fromEntries(rows.flatMap(({ name, value }) => (value === null ? [] : [[name, value]])));
}

/** The tables' names, once any upgrade that is under way has ended. */
function settledTables(db: Database): Promise<string[]> {
  return transact(db, async (trx) => {
    await prepareTransaction(trx);
    await lock(trx, 'migration');
    return [...(await readTables(trx)).keys()];
  });
}

/** Writes the database as of one moment, and ends `output`. It takes no lock that a worker waits for. */
export async function writeBackup(db: Database, output: Writable, signal?: AbortSignal): Promise<BackupSummary> {
  const names = await settledTables(db);
  return transact(db, async (trx) => {
    await sql`set transaction isolation level repeatable read, read only`.execute(trx);
    await prepareTransaction(trx);
    // Before the first query, which takes the snapshot: to an older one, a table that an upgrade has rewritten is empty.
    await sql`lock ${sql.join(names.map((table) => sql.id(table)))} in access share mode`.execute(trx);
    // A newer release may have made tables that this one does not know to copy.
    await checkSchema(trx);
    const tables = await readTables(trx);
    if ([...tables.keys()].join() !== names.join()) throw new OperatorError(message('backup.upgraded'));
    const { rows: applied } = await sql<{ name: string }>`select name from schema_migrations order by name`.execute(
      trx,
    );
    const summary = { createdAt: new Date().toISOString(), runs: 0, rows: 0 };

    async function* lines() {
      yield line({ format: FORMAT, createdAt: summary.createdAt, migrations: applied.map(({ name }) => name) });
      for (const [table, columns] of tables) {
        for await (const rows of batchesOf(trx, table, columns)) {
          summary.rows += rows.length;
          if (table === 'runs') summary.runs += rows.length;
          yield line({ table, columns, rows });
        }
      }
      yield line({ end: { rows: summary.rows, sequences: await readSequences(trx, [...tables.keys()]) } });
    }
    await pipeline(lines, createGzip({ level: 3 }), output, { signal });
    return summary;
  });
}
