import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { OperatorError } from '@zamer/domain';
import { sql } from 'kysely';

import { type Database, lock, transact } from './database.ts';

/** The folder is at the root of both a checkout and the package, and this code lies at a different depth in each. */
function findMigrations(from: string): string {
  const folder = join(from, 'migrations');
  if (existsSync(join(folder, '0001_tables.sql'))) return folder;
  if (dirname(from) === from) throw new OperatorError('The migrations folder is missing. Install Zamer again.');
  return findMigrations(dirname(from));
}

export const MIGRATIONS_FOLDER = findMigrations(dirname(fileURLToPath(import.meta.url)));

// Read once: a process must go on knowing only its own migrations when the files are upgraded beneath it.
const KNOWN = readdirSync(MIGRATIONS_FOLDER)
  .filter((name) => name.endsWith('.sql'))
  .sort();

export const isKnownMigration = (name: string) => KNOWN.includes(name);

/** The name of every table, view and function that a migration has made, whether or not a later one dropped it. */
export function ownObjects(): string[] {
  const text = KNOWN.map((name) => readFileSync(join(MIGRATIONS_FOLDER, name), 'utf8')).join('\n');
  const made = text.matchAll(
    /^(?:create (?:or replace |unlogged )?(?:table|view|function)|alter table \w+ rename to) (\w+)\b(?!\.)/gm,
  );
  return ['schema_migrations', ...Array.from(made, ([, name = '']) => name)];
}

export class NewerSchemaError extends OperatorError {}

/** The migrations still to apply. Throws if the database has one that this code does not know. */
export async function checkSchema(db: Database): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`select name from schema_migrations`.execute(db);
  const newer = rows.find(({ name }) => !KNOWN.includes(name));
  if (newer) {
    throw new NewerSchemaError(
      `The database was upgraded by a newer Zamer (migration ${newer.name}), and this one could damage it. Upgrade this installation.`,
    );
  }
  return KNOWN.filter((known) => !rows.some(({ name }) => name === known));
}

/** Told before each step of an upgrade. A new database is made in a moment, and tells nothing. */
export type OnMigrationStep = (step: number, steps: number) => void;

/** Applies what is missing, all or nothing, and returns its names. Safe when many processes start together. */
export function migrate(db: Database, onStep?: OnMigrationStep, only: readonly string[] = KNOWN): Promise<string[]> {
  return transact(db, async (trx) => {
    await lock(trx, 'migration');
    await sql`
      create table if not exists schema_migrations (name text primary key, applied_at timestamptz not null default now())
    `.execute(trx);
    const missing = (await checkSchema(trx)).filter((name) => only.includes(name));
    const steps = missing.flatMap((name) => readFileSync(join(MIGRATIONS_FOLDER, name), 'utf8').split(/^-- step$/m));
    for (const [index, step] of steps.entries()) {
      if (missing.length < KNOWN.length) onStep?.(index + 1, steps.length);
      await sql.raw(step).execute(trx);
    }
    for (const name of missing) await sql`insert into schema_migrations (name) values (${name})`.execute(trx);
    return missing;
  });
}

/** The oid tells a restored copy from the database that it was dumped from. */
export async function readQueuePrefix(db: Database): Promise<string> {
  const { id, oid } = await db
    .selectFrom('installation')
    .select(['id', sql<string>`(select oid::text from pg_database where datname = current_database())`.as('oid')])
    .executeTakeFirstOrThrow();
  return `zamer-${id}-${oid}`;
}
