import { DEMAND_WINDOW_DAYS } from '@zamer/domain';
import { type RawBuilder, sql } from 'kysely';

import { chooseShownStates } from '../conclusions/states.ts';
import { type Database, whileDeciding } from '../database.ts';
import { outdate } from '../dealer/parts.ts';
import { forgetTestimony } from '../market/testimony.ts';

/** How many parts have been measured in these runs and in no other. */
export async function countMeasuredOnlyIn(db: Database, ids: string[]): Promise<number> {
  const { rows } = await sql<{ n: number }>`
    select count(*)::int as n from (
      select from appraisals where final group by part_id having bool_and(run_id = any (${ids}::bigint[]))
    ) lost
  `.execute(db);
  return rows[0]?.n ?? 0;
}

/** A state that rested on the run falls back on the newest search that is left in its region, or is no longer measured. Returns those parts. */
export function deleteRun(db: Database, id: string): Promise<string[]> {
  return whileDeciding(db, async (trx) => {
    const ofRun = sql`appraisal_id in (select id from appraisals where run_id = ${id})`;
    const partIds = await outdate(trx, sql`id in (select part_id from states where ${ofRun})`);
    await sql`
      with orphans as (
        update states s set (appraisal_id, outcome, figures, stale) = (
          select a.id, outcome, coalesce(figures, '{}'), a.id is not null from (select) nothing left join (
            select * from appraisals where part_id = s.part_id and final and run_id <> ${id} and split_part(scope, ' ', 2) = s.region
            order by searched_at desc, run_id desc, revised limit 1
          ) a on true
        ), changed_at = clock()
        where ${ofRun} returning part_id, shown
      )
      delete from current_listings where part_id in (select part_id from orphans where shown)
    `.execute(trx);
    if (partIds.length > 0) await chooseShownStates(trx);
    await trx.deleteFrom('runs').where('id', '=', id).execute();
    await sql`delete from run_tallies where run_id = ${id}`.execute(trx);
    return partIds;
  });
}

export interface Freed {
  searches: number;
  readings: number;
  reviews: number;
}

/** An unfinished run may yet take whatever its policy finds young enough. */
const SPARED_FROM = sql`coalesce((
  select min(created_at - coalesce(greatest((policy ->> 'searchHours')::float8, (policy ->> 'cardHours')::float8), 0) * interval '1 hour')
  from runs where finished_at is null and cancelled_at is null
), clock())`;

/**
 * For rows that workers share. A worker locks the row that it is about to point at, so the unused ones are locked first, and
 * looked at again by a second statement, which sees every pointer that was committed meanwhile.
 */
async function deleteUnused(trx: Database, table: 'card_contents' | 'judgement_sets', users: RawBuilder<unknown>) {
  const unused = sql`from ${sql.table(table)} shared where not exists (${users})`;
  await sql`create temporary table unused on commit drop as select id ${unused} for update skip locked`.execute(trx);
  await sql`delete ${unused} and id in (select id from unused); drop table unused`.execute(trx);
}

/** Deletes the observations and reviews that no run, current state or rate of views rests on. Corrections stay. */
export function freeUnneeded(db: Database): Promise<Freed> {
  return whileDeciding(db, async (trx) => {
    const count = async (statement: ReturnType<typeof sql>) => Number((await statement.execute(trx)).numAffectedRows);
    const searches = await count(sql`
      delete from searches s where started_at < ${SPARED_FROM} and not exists (
        select from (select unnest(search_ids || open_search_id) as id from run_articulums) used where used.id = s.id
      )`);
    // The next rate of views is taken from the week before a needed reading, or else from the last reading before that week.
    const readings = await count(sql`
      with needed as materialized (
        select item_id, read_at, coalesce((
          select max(read_at) from readings where item_id = n.item_id and content_id is not null and read_at < week
        ), week) as since
        from readings n, lateral (select read_at - ${DEMAND_WINDOW_DAYS}::int * interval '1 day' as week) w
        where id in (select unnest(reading_ids) from appraisals union all select reading_id from run_cards
          union all select (select id from readings where item_id = l.item_id order by read_at desc limit 1) from current_listings l)
      )
      delete from readings r where read_at < ${SPARED_FROM} and not exists (
        select from needed n where n.item_id = r.item_id and r.read_at between n.since and n.read_at
      )`);
    await deleteUnused(trx, 'card_contents', sql`select from readings where content_id = shared.id`);
    await deleteUnused(trx, 'judgement_sets', sql`select from appraisals where judgement_set_id = shared.id`);
    await forgetTestimony(trx);
    const reviews = await count(sql`
      delete from review_cache c
      where created_at < ${SPARED_FROM}
        and not exists (select from (select unnest(review_keys) as key from appraisals) used where used.key = c.key)`);
    // A part that was measured keeps its row, by which a copy that is kept through the API learns that it is gone.
    await sql`
      delete from parts p where not removed and mark is null
        and not exists (select from states where part_id = p.id) and not exists (select from source_lines where part_id = p.id)
        and not exists (select from run_articulums where part_id = p.id) and not exists (select from corrections where part_id = p.id);
      delete from criteria c where not exists (select from run_articulums where criteria_id = c.id)
        and not exists (select from parts where criteria_id = c.id);
      delete from column_sets c where not exists (select from source_lines where column_set_id = c.id)
    `.execute(trx);
    return { searches, readings, reviews };
  });
}
