import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';

import { InputError, OperatorError } from '@zamer/domain';
import { message } from '@zamer/messages';
import { sql } from 'kysely';

import { type Database, lock, transact } from '../database.ts';
import { isKnownMigration, migrate, ownObjects } from '../migrate.ts';
import { type BackupSummary, columnList, headSchema, lineSchema, prepareTransaction, readTables } from './format.ts';

/** Far above any batch that a backup holds, and below the longest string. */
const LONGEST_LINE = 400_000_000;

const refusal = (name: string, fault: 'foreign' | 'damaged') => new InputError(message(`restore.${fault}`, { name }));

/** Whether a person has put anything here. */
export async function holdsData(db: Database): Promise<boolean> {
  const { rows } = await sql`
    select from runs union all select from sources union all select from parts union all select from schedules
    union all select from proxies where scheme <> 'direct' union all select from saved_settings where variables <> '{}' limit 1
  `.execute(db);
  return rows.length > 0;
}

/** Every process asks something at least every few seconds. Behind PgBouncer an idle connection may be nobody's. */
async function refuseIfInUse(trx: Database): Promise<void> {
  const { rows } = await sql`
    select from pg_stat_activity
    where datname = current_database() and application_name = 'zamer' and pid <> pg_backend_pid()
      and (state <> 'idle' or state_change > now() - interval '10 seconds')
  `.execute(trx);
  if (rows.length > 0) throw new OperatorError(message('restore.inUse'));
}

async function* linesOf(input: Readable, name: string): AsyncGenerator {
  let isFirst = true;
  let rest = '';
  try {
    const text = pipeline(input, createGunzip({ chunkSize: 2 ** 20 }), () => undefined).setEncoding('utf8');
    for await (const chunk of text as AsyncIterable<string>) {
      const [first = '', ...others] = chunk.split('\n');
      const lines = [rest + first, ...others];
      rest = lines.pop() ?? '';
      if (rest.length > LONGEST_LINE) throw new Error('A line has no end');
      for (const line of lines) {
        yield JSON.parse(line);
        isFirst = false;
      }
    }
  } catch (error) {
    const { syscall, code, message: cause } = error as NodeJS.ErrnoException;
    if (syscall)
      throw new InputError(
        message('file.unreadable', { what: message('restore.file'), path: name, kind: code ?? '', cause }),
      );
    throw refusal(name, isFirst && !/unexpected end|data check|distance|invalid/.test(cause) ? 'foreign' : 'damaged');
  }
}

/** Whether a file begins as a backup does. Other programs write gzip too, so its head is read. It closes `input`. */
export async function isBackup(input: Readable): Promise<boolean> {
  const first = await linesOf(input, '')
    .next()
    .catch(() => null);
  input.destroy();
  return headSchema.safeParse(first?.value).success;
}

/** Only Zamer's own, and never at the cost of a view or a key that the database's owner has built on them. */
async function dropOwnObjects(trx: Database): Promise<void> {
  const own = sql`${ownObjects()}::name[]`;
  const relations = sql`select oid from pg_class where relnamespace = current_schema()::regnamespace and relname = any (${own})`;
  const { rows: dependents } = await sql<{ name: string }>`
    select ev_class::regclass::text as name from pg_depend join pg_rewrite r on r.oid = objid and classid = 'pg_rewrite'::regclass
    where refobjid in (${relations}) and ev_class not in (${relations})
    union select conrelid::regclass::text from pg_constraint where confrelid in (${relations}) and conrelid not in (${relations})
  `.execute(trx);
  if (dependents.length > 0) {
    throw new OperatorError(message('restore.dependents', { names: dependents.map(({ name }) => name).join(', ') }));
  }
  const { rows } = await sql<{ statement: string }>`
    select format('drop function if exists %s cascade', oid::regprocedure) as statement
    from pg_proc where pronamespace = current_schema()::regnamespace and proname = any (${own})
    union all
    select format('drop %s if exists %s cascade', case relkind when 'v' then 'view' else 'table' end, oid::regclass)
    from pg_class where oid in (${relations}) and relkind in ('r', 'v')
  `.execute(trx);
  await run(
    trx,
    rows.map(({ statement }) => statement),
  );
}

async function run(trx: Database, statements: string[]): Promise<void> {
  if (statements.length > 0) await sql.raw(statements.join(';')).execute(trx);
}

/** Lets tables be filled in any order, without counting their rows a second time. Returns the statements that undo it. */
async function openForLoading(trx: Database, tables: string[]): Promise<string[]> {
  const { rows: keys } = await sql<{ removal: string; addition: string }>`
    select format('alter table %s drop constraint %I', conrelid::regclass, conname) as removal,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as addition
    from pg_constraint where contype = 'f' and conrelid = any (${tables}::regclass[])
  `.execute(trx);
  const triggers = (verb: string) => tables.map((table) => `alter table "${table}" ${verb} trigger user`);
  const all = tables.map((table) => `"${table}"`).join(', ');
  await run(trx, [...keys.map(({ removal }) => removal), ...triggers('disable'), `truncate ${all}`]);
  return [...triggers('enable'), `analyze ${all}`, ...keys.map(({ addition }) => addition)];
}

async function load(trx: Database, lines: AsyncIterable<unknown>, name: string, signal?: AbortSignal) {
  const tables = await readTables(trx);
  const closing = await openForLoading(trx, [...tables.keys()]);
  const loaded = { runs: 0, rows: 0 };
  let isWhole = false;
  // Read to the very end, where gzip has its checksum.
  for await (const raw of lines) {
    signal?.throwIfAborted();
    const { data: line } = lineSchema.safeParse(raw);
    if (!line || isWhole) throw refusal(name, 'damaged');
    if ('end' in line) {
      isWhole = line.end.rows === loaded.rows;
      for (const [column, value] of Object.entries(line.end.sequences)) {
        await sql`select setval(pg_get_serial_sequence(${sql.join(column.split('.'))}), ${value})`.execute(trx);
      }
      continue;
    }
    const columns = tables.get(line.table);
    if (!columns || columns.join() !== line.columns.join()) throw refusal(name, 'damaged');
    // As JSON, since the driver is slow to escape an array that is full of quotes.
    await sql`
      insert into ${sql.id(line.table)} (${columnList(columns)}) overriding system value
      select * from unnest(array(select json_array_elements_text(${JSON.stringify(line.rows)}::json))::${sql.id(line.table)}[])
    `.execute(trx);
    loaded.rows += line.rows.length;
    if (line.table === 'runs') loaded.runs += line.rows.length;
  }
  if (!isWhole) throw refusal(name, 'damaged');
  await run(trx, closing);
  return loaded;
}

export interface Restoring {
  /** What messages call the file. */
  name: string;
  /** Delete what the installation holds. */
  replace: boolean;
  signal?: AbortSignal;
}

/** One transaction, so a damaged file or an interruption changes nothing. `db` must be this process's only connection. */
export function restoreBackup(db: Database, input: Readable, { name, replace, signal }: Restoring) {
  const lines = linesOf(input, name);
  return transact(db, async (trx): Promise<BackupSummary & { migrated: string[] }> => {
    await prepareTransaction(trx);
    const { data: head } = headSchema.safeParse((await lines.next()).value);
    if (!head) throw refusal(name, 'foreign');
    if (!head.migrations.every(isKnownMigration)) throw new InputError(message('restore.newer', { name }));
    // A process that starts now waits at this lock until the restore has ended.
    await lock(trx, 'migration');
    if (!replace && (await holdsData(trx))) throw new InputError(message('restore.holdsData'));
    await refuseIfInUse(trx);

    await dropOwnObjects(trx);
    await migrate(trx, undefined, head.migrations);
    const loaded = await load(trx, lines, name, signal);
    const migrated = await migrate(trx);
    // The workers of that moment are gone, and jobs that Redis still has are not this data's.
    await sql`delete from leases; delete from exit_waiters; update installation set id = default, restored_at = clock()`.execute(
      trx,
    );
    signal?.throwIfAborted();
    return { createdAt: head.createdAt, ...loaded, migrated };
  }).finally(() => input.destroy());
}
