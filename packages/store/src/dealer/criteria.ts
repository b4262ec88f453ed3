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
