import type { LineFacts, SourceKind, SourceLine } from '@zamer/domain';
import { sql } from 'kysely';

import { type Database, json } from '../database.ts';
import { listSources, type StoredSource } from './sources.ts';

export interface NewLine {
  position: number;
  partId: string;
  spelling: string;
  facts: LineFacts;
  /** A line with no columns of its own keeps the cells of the one that it replaces. */
  columnSetId?: string;
  cells?: string[];
  replaces?: Pick<StoredLine, 'loadId' | 'position'>;
}

export interface StoredLine extends SourceLine {
  source: StoredSource;
  partId: string;
  loadId: string;
  position: number;
}

export async function saveColumnSet(db: Database, headers: readonly string[]): Promise<string> {
  const { rows } = await sql<{ id: string }>`
    with given as (select md5(headers::text)::uuid as id, headers from (select ${json(headers)} as headers) h),
    saved as (insert into column_sets select * from given on conflict do nothing)
    select id from given
  `.execute(db);
  return rows[0]!.id;
}

/** Each list's headers by their id. */
export async function readColumnSets(db: Database): Promise<Map<string, string[]>> {
  const rows = await db.selectFrom('columnSets').selectAll().execute();
  return new Map(rows.map(({ id, headers }) => [id, headers]));
}

export async function insertLines(db: Database, loadId: string, lines: readonly NewLine[]): Promise<void> {
  await sql`
    insert into source_lines (load_id, position, part_id, spelling, column_set_id, cells, facts)
    select ${loadId}, l.position, "partId", l.spelling, coalesce("columnSetId", old.column_set_id), coalesce(l.cells, old.cells, '[]'), l.facts
    from jsonb_to_recordset(${json(lines)}) as l(
      position int, "partId" bigint, spelling text, facts jsonb, "columnSetId" uuid, cells jsonb, replaces jsonb
    ) left join lateral (
      select * from source_lines where replaces is not null
        and part_id = "partId" and load_id = (replaces ->> 'loadId')::bigint and position = (replaces ->> 'position')::int offset 0
    ) old on true
  `.execute(db);
}

type LineRow = Omit<StoredLine, 'source' | 'listedAt'> & { sourceId: string; loadedAt: Date };

async function withSources<Row extends LineRow>(db: Database, rows: Row[]) {
  const sources = new Map((await listSources(db)).map((source) => [source.id, source]));
  return rows.map(({ sourceId, loadedAt, ...line }) => ({
    ...line,
    source: sources.get(sourceId)!,
    listedAt: loadedAt.toISOString(),
  }));
}

/** The lines that count now, by part, each source's in the order of its file. */
export async function readLines(db: Database, partIds: readonly string[]): Promise<Map<string, StoredLine[]>> {
  const { rows } = await sql<LineRow>`
    select l.* from unnest(${partIds}::bigint[]) as wanted, lateral (
      select part_id, source_id, load_id, loaded_at, position, spelling, facts from present_lines where part_id = wanted offset 0
    ) l order by source_id, position
  `.execute(db);
  const byPart = new Map<string, StoredLine[]>(partIds.map((id) => [id, []]));
  for (const line of await withSources(db, rows)) byPart.get(line.partId)!.push(line);
  return byPart;
}

export interface LineWithCells extends StoredLine {
  columnSetId: string | null;
  cells: string[];
}

/** The lines that count now in the sources of one kind, with the dealer's own cells: all, or those of some parts. */
export async function readLinesOf(
  db: Database,
  kind: SourceKind,
  partIds?: readonly string[],
): Promise<LineWithCells[]> {
  const { rows } = await sql<LineRow & Pick<LineWithCells, 'columnSetId' | 'cells'>>`
    select * from present_lines
    where source_id in (select id from sources where kind = ${kind})
      ${partIds ? sql`and part_id = any (${partIds}::bigint[])` : sql``}
    order by load_id desc, position
  `.execute(db);
  return withSources(db, rows);
}

/** The parts that some loads name. */
export async function partsOfLoads(db: Database, loadIds: readonly string[]): Promise<string[]> {
  const { rows } = await sql<{ ids: string[] }>`
    select to_json(array(
      select part_id::text from source_lines where load_id = any (${loadIds}::bigint[]) group by part_id order by part_id
    )) as ids
  `.execute(db);
  return rows[0]!.ids;
}
