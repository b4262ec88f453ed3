import type { LineFacts, Source, SourceKind, SupplyTerms } from '@zamer/domain';
import { sql } from 'kysely';

import { type Database, json } from '../database.ts';

export interface StoredSource extends Source {
  id: string;
  /** How its last file was read. */
  choices: Record<string, unknown>;
}

export interface Load {
  id: string;
  sourceId: string;
  /** The file's. */
  name: string;
  loadedAt: Date;
  lines: number;
  /** Those that its prices are in. An empty one stands for the prices that name none. */
  currencies: string[];
  undoable: boolean;
}

/** The stock, the adverts, and then the suppliers by name. */
export function listSources(db: Database): Promise<StoredSource[]> {
  return db
    .selectFrom('sources')
    .selectAll()
    .orderBy(sql`array_position(array['stock', 'adverts', 'supplier'], kind)`)
    .orderBy('name')
    .execute();
}

export function insertSource(db: Database, kind: SourceKind, name: string, terms: SupplyTerms): Promise<StoredSource> {
  return db
    .insertInto('sources')
    .values({ kind, name, terms: json(terms), choices: json({}) })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function updateSource(db: Database, { id, terms, choices }: StoredSource): Promise<void> {
  await db
    .updateTable('sources')
    .set({ terms: json(terms), choices: json(choices) })
    .where('id', '=', id)
    .execute();
}

/** Terms that a person sets are newer than any load, so no undo takes them back. */
export async function setTerms(db: Database, source: StoredSource): Promise<void> {
  await updateSource(db, source);
  await db.updateTable('loads').set({ termsBefore: null }).where('sourceId', '=', source.id).execute();
}

/** Writes terms into those of a source's costs that state none of their own. */
export async function pinTerms(db: Database, sourceId: string, terms: Pick<LineFacts, 'currency' | 'extraPercent'>) {
  if (Object.keys(terms).length === 0) return;
  await sql`
    with pinned as (
      update loads set currencies = array_replace(currencies, '', ${terms.currency ?? ''}) where source_id = ${sourceId} returning id
    )
    update source_lines set facts = ${json(terms)} || facts where load_id in (select id from pinned) and facts ? 'cost'
  `.execute(db);
}

export async function deleteSource(db: Database, id: string): Promise<void> {
  await db.deleteFrom('sources').where('id', '=', id).execute();
}

/** Newest first. */
export function listLoads(db: Database): Promise<Load[]> {
  return db
    .selectFrom('loads')
    .select(['id', 'sourceId', 'name', 'loadedAt', 'lines', 'currencies', 'undoable'])
    .orderBy('id', 'desc')
    .execute();
}

export async function insertLoad(
  db: Database,
  source: StoredSource,
  file: Pick<Load, 'name' | 'lines' | 'currencies'>,
) {
  const { id } = await db
    .insertInto('loads')
    .values({ ...file, sourceId: source.id, undoable: true, termsBefore: json(source.terms) })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** Deletes a load with its lines, and gives its source the terms that it had before. */
export async function deleteLoad(db: Database, id: string): Promise<void> {
  await sql`
    with undone as (delete from loads where id = ${id} returning source_id, terms_before)
    update sources set terms = terms_before from undone where id = source_id and terms_before is not null
  `.execute(db);
}

/** Leaves the latest `depth` loads undoable, and deletes what only an undo of the others could have brought back. */
export async function settleLoads(db: Database, { id, kind }: StoredSource, depth: number): Promise<void> {
  const { rows } = await sql<{ id: string }>`
    update loads set undoable = false
    where undoable and id in (select id from loads where source_id = ${id} order by id desc offset ${depth}) returning id
  `.execute(db);
  for (const settled of rows) {
    const earlier = sql`(select id from loads where source_id = ${id} and id < ${settled.id})`;
    if (kind === 'stock') {
      await sql`
        delete from source_lines
        where load_id in ${earlier} and part_id in (select part_id from source_lines where load_id = ${settled.id})
      `.execute(db);
    }
    await sql`
      delete from loads d
      where id in ${earlier} and (${kind !== 'stock'} or not exists (select from source_lines where load_id = d.id))
    `.execute(db);
  }
}
