/** What adverts tell of their sellers. A run hears only what was stored before it began, so workers' order decides nothing. */
import type { Snippet, Testimony } from '@zamer/domain';
import { type RawBuilder, sql } from 'kysely';

import { type Database, json, transact } from '../database.ts';
import { readSearches } from './searches.ts';

/** A shop may change its trade, so older testimony is not heard. */
const MEMORY = sql`interval '180 days'`;
const SEARCHES_AT_ONCE = 200;

/** `time` is a relation with one `seen_at`, or none. Rows go in the order of the key, so that two writers never deadlock. */
export const insertTestimony = (testimony: readonly Testimony[], time: RawBuilder<unknown>) => sql`
  insert into testimony
  select hashtextextended("sellerKey", 0), seen_at, subject,
    extract(year from seen_at at time zone 'UTC') * 4 + extract(quarter from seen_at at time zone 'UTC'), coalesce(goods, ''), sentences
  from jsonb_to_recordset(${json(testimony)}) as j("sellerKey" text, subject int, goods text, sentences int[]), ${time}
  order by 1, 3, 5, 6 on conflict do nothing`;

/** Up to `limit` adverts of each seller, chosen by the hashes of their titles. */
export async function readTestimony(db: Database, sellerKeys: readonly string[], before: Date, limit: number) {
  const { rows } = await sql<{ sellerKey: string; adverts: [number, Testimony['goods'], number[]][] }>`
    select seller_key, adverts from unnest(${sellerKeys}::text[]) as seller_key, lateral (
      select json_agg(json_build_array(subject, nullif(goods, ''), sentences)) as adverts from (
        select * from testimony
        where seller = hashtextextended(seller_key, 0) and heard_at < ${before} and heard_at >= ${before}::timestamptz - ${MEMORY}
        order by subject, quarter, goods, sentences limit ${limit}
      ) heard having count(*) > 1
    ) record
  `.execute(db);
  return new Map(
    rows.map(({ sellerKey, adverts }): [string, Testimony[]] => [
      sellerKey,
      adverts.map(([subject, goods, sentences]) => ({ sellerKey, subject, goods, sentences })),
    ]),
  );
}

/**
 * Hears some of the searches that an older release stored, and says whether there were any. They are heard as of now,
 * so the runs of that release are judged as they began.
 */
export function hearOldSearches(db: Database, testimonyOf: (snippet: Snippet) => Testimony | null): Promise<boolean> {
  return transact(db, async (trx) => {
    const { rows } = await sql<{ searchId: string }>`
      delete from unheard_searches
      where search_id in (select search_id from unheard_searches order by search_id limit ${SEARCHES_AT_ONCE} for update)
      returning search_id
    `.execute(trx);
    if (rows.length === 0) return false;
    const searches = await readSearches(
      trx,
      rows.map(({ searchId }) => searchId),
    );
    const testimony = [...searches.values()].flatMap(({ sightings }) =>
      sightings.flatMap(({ snippet }) => testimonyOf(snippet) ?? []),
    );
    await insertTestimony(testimony, sql`clock() as seen_at`).execute(trx);
    return true;
  });
}

/** Deletes what no run that is left, and no later one, can hear. */
export async function forgetTestimony(db: Database): Promise<void> {
  await sql`delete from testimony where heard_at < least((select min(created_at) from runs), clock()) - ${MEMORY}`.execute(
    db,
  );
}
