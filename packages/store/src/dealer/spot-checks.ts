/** The dealer's check of a random sample of the adverts that set market prices. */
import { sql } from 'kysely';

import type { Database } from '../database.ts';

/**
 * The parts whose market-setting adverts come next, in an order that is random but stays put between visits. A part is
 * asked about once, since the advert that follows a rejected one is no random draw. Nor is one that the dealer has judged.
 */
export async function drawSpotChecks(db: Database, offset: number, limit: number): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select id from (
      select p.id, figures from current_parts p, installation i where not stale order by md5(i.id::text || p.id) offset 0
    ) drawn
    where figures ->> 'marketUrl' is not null and not exists (
      select from corrections where part_id = drawn.id and (spot_check or url = figures ->> 'marketUrl')
    )
    offset ${offset} limit ${limit}
  `.execute(db);
  return rows.map(({ id }) => id);
}

export function countSpotChecks(db: Database): Promise<{ checked: number; genuine: number }> {
  return db
    .selectFrom('corrections')
    .where('spotCheck', '=', true)
    .select([
      sql<number>`count(*)::int`.as('checked'),
      sql<number>`count(*) filter (where verdict = 'keep')::int`.as('genuine'),
    ])
    .executeTakeFirstOrThrow();
}
