import { type ArticulumWork, type Backlog, type Room, type Work } from '@zamer/domain';
import { sql } from 'kysely';

import { AWAITS_CARDS, RUN_IS_ACTIVE, states } from './claims.ts';
import { type Database, lock, transact } from './database.ts';

const ALL_OPEN = states('search', 'judge', 'settle');
const DUE = sql`coalesce(not_before <= now(), true)`;

/** Of a run aliased `r`. One that waits for the LLM takes no more room, and leaves the rest to runs that do not need it. */
const MOVING = sql`${RUN_IS_ACTIVE} and not (
  r.kind <> 'reparse' and r.settings ->> 'reviewModel' is not null and exists (select from review_gate where paused_until > now())
)`;

/** A list of item ids is all due at once, and queueing all of it would keep other runs' cards waiting for hours. */
const QUEUED_CARDS_A_RUN = 200;

/** Counts that exceed this change no decision, so counting stops there. */
const ENOUGH_CARDS = 5000;

async function readBacklog(db: Database): Promise<Backlog> {
  const { rows } = await sql<Backlog>`
    with active as (select id from runs r where ${MOVING}),
    due as (
      select c.* from active, lateral (
        select run_id, item_id, loose from cards where run_id = active.id and status = 'pending' and ${DUE} limit ${sql.lit(ENOUGH_CARDS)}
      ) c
    )
    select open.*, slots.*, (select count(*)::int from due) as due_cards, (
      select count(distinct (l.run_id, l.position))::int from due, lateral (
        select run_id, position from catalog_listings where not due.loose and item_id = due.item_id and run_id = due.run_id and wants_card offset 0
      ) l
    ) as awaiting_cards
    from (
      select count(*) filter (where state in ${states('search')} and ${DUE})::int as searching,
        count(*) filter (where state in ${states('judge')})::int as awaiting_validation
      from active, lateral (select state, not_before from run_articulums where run_id = active.id and state in ${ALL_OPEN} offset 0) w
    ) open, (
      select coalesce(sum(slots) filter (where role = 'catalog'), 0)::int as catalog_slots,
        coalesce(sum(slots) filter (where role = 'validation'), 0)::int as validation_slots,
        coalesce(sum(slots) filter (where role = 'card'), 0)::int as card_slots
      from workers where expires_at > now()
    ) slots
  `.execute(db);
  return rows[0] as Backlog;
}

/** Runs take turns, so that a daily reparse is not kept waiting by a run of days. */
async function start(trx: Database, kind: 'search' | 'judge', count: number): Promise<ArticulumWork[]> {
  if (count === 0) return [];
  const { rows } = await sql<ArticulumWork>`
    with chosen as (
      select n.ctid from runs r, lateral (
        select ctid, row_number() over (order by position) as turn from run_articulums
        where run_id = r.id and state = 'NEW' order by position limit ${count}
      ) n
      where ${MOVING} and (r.kind = 'full') = ${kind === 'search'}
      order by n.turn, random() limit ${count}
    )
    update run_articulums w set state = ${kind === 'search' ? 'CATALOG_PARSING' : 'CATALOG_PARSED'}
    where ctid = any (array(select ctid from chosen))
    returning ${kind}::text as kind, w.run_id, w.position, w.spelling as articulum
  `.execute(trx);
  return rows.sort((a, b) => a.position - b.position);
}

/** Starts as many `NEW` articulums as `decide` finds room for, and returns their work. */
export function admit(db: Database, decide: (backlog: Backlog) => Room): Promise<ArticulumWork[]> {
  return transact(db, async (trx) => {
    await lock(trx, 'admission');
    const room = decide(await readBacklog(trx));
    return [...(await start(trx, 'search', room.searches)), ...(await start(trx, 'judge', room.validations))];
  });
}

export interface OpenWork {
  work: Work;
  delayMs: number;
}

/** The id of a work's job. `openWork` builds the same text in SQL. */
export function jobIdOf(work: Work): string {
  return `${work.kind}-${work.runId}-${work.kind === 'card' ? work.itemId : work.position}`;
}

/** Open work of these kinds in active runs, other than that with the given job ids. */
export async function openWork(
  db: Database,
  kinds: Work['kind'][],
  except: string[],
  limit: number,
): Promise<OpenWork[]> {
  const { rows } = await sql<OpenWork>`
    select o.work, greatest(ceil(extract(epoch from o.not_before - now()) * 1000), 0)::int as delay_ms
    from runs r, lateral (
      select k.kind, w.position::bigint as key, w.not_before,
        jsonb_build_object('kind', k.kind, 'runId', r.id::text, 'position', w.position, 'articulum', w.spelling) as work
      from run_articulums w, lateral (
        select case when state in ${states('search')} then 'search' when state in ${states('judge')} then 'judge'
          when not ${AWAITS_CARDS} then 'settle' end as kind
      ) k
      where ${!kinds.includes('card')} and w.run_id = r.id and state in ${ALL_OPEN}
      union all
      select 'card', item_id, not_before, jsonb_build_object('kind', 'card', 'runId', r.id::text, 'itemId', item_id::text)
      from (
        select item_id, not_before from cards where ${kinds.includes('card')} and run_id = r.id and status = 'pending'
        order by item_id limit ${sql.lit(QUEUED_CARDS_A_RUN)}
      ) c
    ) o
    where ${RUN_IS_ACTIVE} and o.kind = any (${kinds})
      and concat_ws('-', o.kind, r.id, o.key) not in (select unnest(${except}::text[]))
    limit ${limit}
  `.execute(db);
  return rows;
}
