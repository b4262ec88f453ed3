import { type Criteria, criteriaSchema } from '@zamer/domain';
import { sql } from 'kysely';

import { type Database, json } from '../database.ts';

export async function saveCriteria(db: Database, criteria: Criteria): Promise<string> {
  const { rows } = await sql<{ id: string }>`
    with given as (select md5(content::text)::uuid as id, content from (select ${json(criteriaSchema.parse(criteria))} as content) c),
    saved as (insert into criteria select * from given on conflict do nothing)
    select id from given
  `.execute(db);
  return rows[0]!.id;
}

const REMEMBERED = 20;

/** A vocabulary can be large, and an id is the hash of its content, so what was read once stays true. */
const known = new Map<string, Criteria>();

export async function readCriteria(db: Database, id: string): Promise<Criteria> {
  let criteria = known.get(id);
  if (!criteria) {
    const { content } = await db
      .selectFrom('criteria')
      .select('content')
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    if (known.size >= REMEMBERED) known.clear();
    known.set(id, (criteria = criteriaSchema.parse(content)));
  }
  return criteria;
}

/** Parts by the criteria that they are judged by; null has those that were in no run. Without `partIds`, every part that has some. */
export async function groupByCriteria(db: Database, partIds?: readonly string[]) {
  const { rows } = await sql<{ criteriaId: string | null; partIds: string[] }>`
    select criteria_id, json_agg(id::text) as part_ids from parts
    where ${partIds ? sql`id in (select unnest(${partIds}::bigint[]))` : sql`criteria_id is not null`} group by criteria_id
  `.execute(db);
  return rows;
}

export async function assignCriteria(db: Database, partIds: readonly string[], criteriaId: string): Promise<void> {
  await sql`update parts set criteria_id = ${criteriaId} where id in (select unnest(${partIds}::bigint[]))`.execute(db);
}
