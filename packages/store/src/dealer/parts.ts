/** A part's identity, and what the dealer has said of it. Whoever changes a part or its states locks its row first. */
import type { PartFacts, PartMark } from '@zamer/domain';
import { type RawBuilder, sql } from 'kysely';

import { type Database, json } from '../database.ts';

export interface PartIdentity {
  number: string;
  brandKey: string;
}

export interface KnownPart extends PartIdentity {
  partId: string;
  brand: string | null;
  aliases: string[] | null;
  removed: boolean;
  /** No source has it and it is not measured, as after a load that was undone. */
  lapsed: boolean;
}

export async function findKnownParts(db: Database, numbers: readonly string[]): Promise<KnownPart[]> {
  const { rows } = await sql<KnownPart>`
    select p.* from (select distinct unnest(${numbers}::text[]) as wanted) w, lateral (
      select id as part_id, number, brand_key, facts ->> 'brand' as brand, facts -> 'aliases' as aliases, removed,
        not listed and not exists (select from states where part_id = parts.id and appraisal_id is not null) as lapsed
      from parts where number = wanted offset 0
    ) p order by part_id
  `.execute(db);
  return rows;
}

/** Returns their ids, in the same order. Call it within `whileDeciding`, for parts that are not known. */
export async function insertParts(
  db: Database,
  parts: readonly (PartIdentity & { spelling: string; brand?: string })[],
): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    insert into parts (number, brand_key, spelling, brand, facts)
    select number, "brandKey", spelling, brand, jsonb_strip_nulls(jsonb_build_object('brand', brand))
    from jsonb_to_recordset(${json(parts)}) as l(number text, "brandKey" text, spelling text, brand text)
    returning id
  `.execute(db);
  return rows.map(({ id }) => id);
}

export interface PartOnFile {
  partId: string;
  /** As it was first named. */
  brand: string | null;
  facts: PartFacts;
  /** It has been in a run. */
  judged: boolean;
}

export async function lockFacts(db: Database, ids: readonly string[]): Promise<PartOnFile[]> {
  const { rows } = await sql<PartOnFile>`
    select id as part_id, brand, facts, criteria_id is not null as judged from parts
    where id = any (${ids}::bigint[]) order by id for no key update
  `.execute(db);
  return rows;
}

export interface ListedFacts {
  partId: string;
  facts: PartFacts;
  advertised: boolean;
  /** Of the line whose cells stand for the part, if any source has it. */
  loadId?: string;
  position?: number;
}

export async function saveFacts(db: Database, parts: readonly ListedFacts[]): Promise<void> {
  await sql`
    update parts p
    set facts = j.facts, advertised = j.advertised, listed = l.load_id is not null, spelling = coalesce(l.spelling, p.spelling),
      column_set_id = l.column_set_id, cells = coalesce(l.cells, '[]'), listed_in = coalesce(l.load_id, 0),
      listed_at = coalesce(l.position, 0), changed_at = clock()
    from jsonb_to_recordset(${json(parts)}) as j("partId" bigint, facts jsonb, advertised boolean, "loadId" bigint, position int)
      left join lateral (
        select * from source_lines where part_id = "partId" and load_id = "loadId" and position = j.position offset 0
      ) l on true
    where p.id = "partId" and (p.facts, p.advertised, listed_in, listed_at)
      is distinct from (j.facts, j.advertised, coalesce(l.load_id, 0), coalesce(l.position, 0))
  `.execute(db);
}

/** Says of the parts that match, aliased `p`, that their verdicts must be made again. Returns them. */
export async function outdate(db: Database, which: RawBuilder<unknown>): Promise<string[]> {
  const { rows } = await sql<{
    id: string;
  }>`update parts p set revision = revision + 1 where ${which} returning id`.execute(db);
  const ids = rows.map(({ id }) => id);
  // A statement of its own, which sees the states that workers committed while the first waited for their locks.
  await sql`
    update states set stale = true where part_id = any (${ids}::bigint[]) and appraisal_id is not null and not stale
  `.execute(db);
  return ids;
}

export const outdateParts = (db: Database, ids: readonly string[]) => outdate(db, sql`id = any (${ids}::bigint[])`);

/** Locks every part that has been in a run, so that no worker writes a state beside a change to them all. Returns them. */
export async function lockJudgedParts(db: Database): Promise<string[]> {
  const { rows } = await sql<{ ids: string[] }>`
    select to_json(array(select id::text from parts where criteria_id is not null order by id for no key update)) as ids
  `.execute(db);
  return rows[0]!.ids;
}

export async function saveMark(db: Database, partId: string, mark: PartMark | null): Promise<void> {
  await db.updateTable('parts').set({ mark }).where('id', '=', partId).execute();
}

/** Its lines go, so that no undo brings it back. Its market and its corrections stay, for the day when it is listed again. */
export async function removePart(db: Database, partId: string): Promise<void> {
  await sql`
    with unlisted as (delete from source_lines where part_id = ${partId})
    update parts set removed = true, mark = null, changed_at = clock() where id = ${partId}
  `.execute(db);
  await db.deleteFrom('currentListings').where('partId', '=', partId).execute();
}

export async function reinstateParts(db: Database, ids: readonly string[]): Promise<void> {
  await sql`update parts set removed = false, changed_at = clock() where id = any (${ids}::bigint[])`.execute(db);
  await outdateParts(db, ids);
}
