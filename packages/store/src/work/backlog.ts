import type { ArticulumWork, Backlog, Room, Work } from '@zamer/domain';
import { sql } from 'kysely';

import { type Database, lock, transact } from '../database.ts';
import { AWAITS_CARDS, RUN_IS_ACTIVE, states } from './claims.ts';

const ALL_OPEN = states('search', 'appraise', 'review');
const DUE = sql`coalesce(not_before <= now(), true)`;

/** A list of item ids is all due at once, and queueing all of it would keep other runs' cards waiting for hours. */
const QUEUED_CARDS_A_RUN = 200;

/** Counts that exceed this change no decision, so counting stops there. */
const ENOUGH_CARDS = 5000;

/**
 * The runs from which articulums may start: the most urgent of those that have any. One whose cards wait for the LLM takes
 * no more room once the LLM is paused or `bufferSize` behind, and leaves the rest to runs that do not need it.
 */
async function servedRuns(db: Database, bufferSize: number): Promise<{ id: string; priority: number }[]> {
  const { rows } = await sql<{ id: string; priority: number }>`
    select id, priority from runs r
    where ${RUN_IS_ACTIVE} and exists (select from run_articulums where run_id = r.id and state = 'NEW' offset 0)
      and not (
        (policy -> 'asksReviews')::boolean and settings ->> 'reviewModel' is not null
        and coalesce(settings ->> 'reviewScope', 'all') = 'all' and (
          exists (select from review_gate where paused_until > now())
          or exists (select from run_articulums where run_id = r.id and state = 'VALIDATING' offset ${Math.max(bufferSize - 1, 0)})
        )
      )
    order by priority
  `.execute(db);
  return rows.filter(({ priority }) => priority === rows[0]?.priority);
}

/** Less urgent runs are left out, since their work yields. */
async function readBacklog(db: Database, priority: number): Promise<Backlog> {
  const { rows } = await sql<Backlog>`
    with active as (select id from runs r where ${RUN_IS_ACTIVE} and priority <= ${priority}),
    due as (
      select c.* from active, lateral (
        select run_id, positions from run_cards where run_id = active.id and status = 'pending' and ${DUE} limit ${sql.lit(ENOUGH_CARDS)}
      ) c
    )
    select count(*) filter (where state = 'CATALOG_PARSING' and ${DUE})::int as searching,
      count(*) filter (where state = 'CATALOG_PARSED')::int as awaiting_appraisal,
      (select count(*)::int from due) as due_cards,
      (select count(distinct (run_id, position))::int from due, unnest(positions) as position) as awaiting_cards
    from active, lateral (select state, not_before from run_articulums where run_id = active.id and state in ${ALL_OPEN} offset 0) w
  `.execute(db);
  return rows[0] as Backlog;
}

/** Runs take turns, so that a daily reparse is not kept waiting by a run of days. */
async function start(trx: Database, runIds: string[], kind: 'search' | 'appraise', count: number) {
  if (count === 0) return [];
  const { rows } = await sql<ArticulumWork>`
    with chosen as (
      select n.ctid from runs r, lateral (
        select ctid, row_number() over (order by position) as turn from run_articulums
        where run_id = r.id and state = 'NEW' order by position limit ${count}
      ) n
      where r.id = any (${runIds}::bigint[]) and (policy ->> 'searchHours' is not null) = ${kind === 'search'}
      order by n.turn, random() limit ${count}
    )
    update run_articulums w set state = ${kind === 'search' ? 'CATALOG_PARSING' : 'CATALOG_PARSED'}
    where ctid = any (array(select ctid from chosen))
    returning ${kind}::text as kind, w.run_id, w.position, w.step, w.spelling as articulum,
      (select priority from runs where id = w.run_id)
  `.execute(trx);
  return rows.sort((a, b) => a.position - b.position);
}

/** Starts as many `NEW` articulums as `decide` finds room for, and returns their work. */
export async function admit(
  db: Database,
  bufferSize: number,
  decide: (backlog: Backlog) => Room,
): Promise<ArticulumWork[]> {
  const runs = await servedRuns(db, bufferSize);
  if (!runs[0]) return [];
  const { priority } = runs[0];
  const ids = runs.map(({ id }) => id);
  return transact(db, async (trx) => {
    await lock(trx, 'admission');
    const room = decide(await readBacklog(trx, priority));
    return [
      ...(await start(trx, ids, 'search', room.searches)),
      ...(await start(trx, ids, 'appraise', room.appraisals)),
    ];
  });
}

export interface OpenWork {
  work: Work;
  /** How many it has spent. */
  attempts: number;
  delayMs: number;
}

/** Open work of one kind in active runs, other than that with the given job ids. They are built here as in `jobIdOf`. */
export async function openWork(db: Database, kind: Work['kind'], except: string[], limit: number): Promise<OpenWork[]> {
  const open =
    kind === 'card'
      ? sql`
        select item_id::text as key, attempts, not_before, jsonb_build_object('itemId', item_id::text) as row from run_cards
        where run_id = r.id and status = 'pending' order by item_id limit ${sql.lit(QUEUED_CARDS_A_RUN)}`
      : sql`
        select position || '-' || step as key, attempts, not_before,
          jsonb_build_object('position', position, 'step', step, 'articulum', spelling) as row
        from run_articulums w where run_id = r.id and state in ${states(kind)}
          ${kind === 'appraise' ? sql`and not ${AWAITS_CARDS}` : sql``} order by position offset 0`;
  const { rows } = await sql<OpenWork>`
    select o.row || jsonb_build_object('kind', ${kind}::text, 'runId', r.id::text, 'priority', r.priority) as work, o.attempts,
      least(greatest(ceil(extract(epoch from o.not_before - now()) * 1000), 0), 2e9)::int as delay_ms
    from runs r, lateral (${open}) o
    where ${RUN_IS_ACTIVE} and concat_ws('-', ${kind}::text, r.id, o.key) not in (select unnest(${except}::text[]))
    order by r.priority limit ${limit}
  `.execute(db);
  return rows;
}

/** No wait is longer than `ms`, so one that ends later was stored before the clock was set back. */
export async function endOverlongWaits(db: Database, ms: number): Promise<void> {
  const overlong = sql`run_id in (select id from runs r where ${RUN_IS_ACTIVE}) and not_before > now() + ${ms}::float8 * interval '1 millisecond'`;
  await sql`
    with cards as (update run_cards set not_before = null where status = 'pending' and ${overlong})
    update run_articulums set not_before = null where state in ${ALL_OPEN} and ${overlong}
  `.execute(db);
}
