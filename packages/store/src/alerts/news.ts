import { type Comparison, isNews } from '@zamer/domain';
import { sql } from 'kysely';

import { type Database, json } from '../database.ts';
import { IN_USE } from './events.ts';

/** The least move of a price, in percent, that anyone is to be told of. Null if there is nobody to tell. */
async function readThreshold(trx: Database): Promise<number | null> {
  const { rows } = await sql<{ threshold: number | null }>`
    select min(price_change_percent) as threshold from recipients where ${IN_USE}
  `.execute(trx);
  return rows[0]?.threshold ?? null;
}

/**
 * The parts that these runs have ended, each beside what was last told of it, which this then takes as told. Call it in the
 * transaction that records the digests. Null if there is nobody to tell.
 */
export async function takeNews(trx: Database, runIds: readonly string[]) {
  const threshold = await readThreshold(trx);
  // The worker's connection is set up for statements that touch a few rows, and these read a whole run.
  await sql`set local enable_seqscan = on; set local plan_cache_mode = force_custom_plan`.execute(trx);
  const { rows } = await sql<Comparison & { partId: string; region: string }>`
    select * from (
      select t.part_id, t.region, w.spelling as articulum, p.facts ->> 'brand' as brand, t.price as told_price,
        t.undercut as undercut_told, (figures -> 'confirmedMinPrice')::float8 as price, (figures -> 'ownPrice')::float8 as own_price,
        (figures -> 'marketPrice')::float8 as market_price, figures ? 'undercutBy' as undercut, w.position
      from (
        select distinct on (part_id, region) part_id, split_part(scope, ' ', 2) as region, run_id, position
        from appraisals where run_id = any (${runIds}::bigint[]) and final order by part_id, region, run_id desc
      ) a join told t using (part_id, region) join states s using (part_id, region)
        join run_articulums w using (run_id, position) join parts p on p.id = t.part_id
      where s.incomplete_reason is null and s.appraisal_id is not null and not removed
    ) c where price is distinct from told_price or undercut <> undercut_told order by position
  `.execute(trx);
  const told = rows.map(({ partId, region, ...row }) => ({
    partId,
    region,
    price: threshold === null || row.price === null || isNews(row, threshold) ? row.price : row.toldPrice,
    undercut: row.undercut && threshold !== null,
  }));
  await sql`
    update told t set price = j.price, undercut = j.undercut
    from jsonb_to_recordset(${json(told)}) as j("partId" bigint, region text, price numeric, undercut boolean)
    where part_id = "partId" and t.region = j.region
  `.execute(trx);
  return threshold === null ? null : { comparisons: rows, threshold };
}
