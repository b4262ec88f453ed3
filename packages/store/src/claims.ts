import type { ArticulumWork, CardWork, Setback, State, Tries, Work } from '@zamer/domain';
import { type RawBuilder, sql } from 'kysely';

import { type Database, fromNow, transact } from './database.ts';

/** The right to write a row's result. Each new claim voids the ones before, so a frozen worker that wakes writes nothing. */
export interface Claim<W extends Work = Work> extends Tries {
  work: W;
  claim: number;
  /** The lower, the sooner its requests are served: 1 is a check, 2 high, 3 normal and 4 low. */
  priority: number;
}

/** The states in which each kind of work is open. */
const OPEN_STATES: Record<ArticulumWork['kind'], State[]> = {
  search: ['CATALOG_PARSING'],
  judge: ['CATALOG_PARSED', 'VALIDATING'],
  settle: ['VALIDATED', 'OBJECT_PARSING'],
};

export const states = (...kinds: ArticulumWork['kind'][]) =>
  sql`(${sql.join(kinds.flatMap((kind) => OPEN_STATES[kind]).map((state) => sql.lit(state)))})`;

/** The states of an articulum that has a result. */
export const MEASURED = sql`('DONE', 'REJECTED_BY_MIN_COUNT')`;

/** Of a run aliased `r`. */
export const RUN_IS_ACTIVE = sql`r.pause_reason is null and r.cancelled_at is null`;

/** The unread cards of an articulum aliased `w`. `offset 0` makes the planner go from its listings to their cards, never back. */
export const UNREAD_CARDS = sql`
  select l.item_id from (
    select run_id, item_id, rank, wants_card from catalog_listings where run_id = w.run_id and position = w.position offset 0
  ) l
  where l.wants_card and (select status from cards where run_id = l.run_id and item_id = l.item_id) = 'pending'
  order by l.rank offset 0`;

export const AWAITS_CARDS = sql`exists (${UNREAD_CARDS})`;

const table = (work: Work) => sql.table(work.kind === 'card' ? 'cards' : 'run_articulums');

/** Picks out the work's row, aliased `w`. */
export function rowOf(work: Work): RawBuilder<unknown> {
  return work.kind === 'card'
    ? sql`w.run_id = ${work.runId} and w.item_id = ${work.itemId}`
    : sql`w.run_id = ${work.runId} and w.position = ${work.position}`;
}

export function isOpen(work: Work): RawBuilder<unknown> {
  return sql`${rowOf(work)} and ${work.kind === 'card' ? sql`w.status = 'pending'` : sql`w.state in ${states(work.kind)}`}`;
}

export const isHeld = ({ work, claim }: Claim) => sql`${isOpen(work)} and w.claim = ${claim}`;

export const NO_TRIES = sql`attempts = 0, misses = 0, not_before = null, failure_detail = null`;

/** Claims an open row of an active run, and returns it with `columns`. Aliases: `w` is the row, `r` its run. */
export async function claimRow<W extends Work, Columns>(
  db: Database,
  work: W,
  columns: RawBuilder<unknown>,
): Promise<(Claim<W> & Columns) | null> {
  const { rows } = await sql<Omit<Claim, 'work'> & Columns>`
    update ${table(work)} w
    set claim = claim + 1, not_before = null ${work.kind === 'judge' ? sql`, state = 'VALIDATING'` : sql``}
    from runs r
    where r.id = w.run_id and ${RUN_IS_ACTIVE} and ${isOpen(work)}
      ${work.kind === 'settle' ? sql`and not ${AWAITS_CARDS}` : sql``}
    returning w.claim, w.attempts, w.misses, 3 as priority, ${columns}
  `.execute(db);
  return rows[0] ? { ...rows[0], work } : null;
}

/** Takes the row from whoever had it. */
export function seize(db: Database, work: Work): Promise<Claim | null> {
  return claimRow(db, work, sql`w.run_id`);
}

/** False once the claim is void or the run was paused or cancelled. */
export async function stillWanted(db: Database, claim: Claim): Promise<boolean> {
  const { rows } = await sql`
    select 1 from ${table(claim.work)} w join runs r on r.id = w.run_id where ${isHeld(claim)} and ${RUN_IS_ACTIVE}
  `.execute(db);
  return rows.length > 0;
}

function stateAfter(work: Work, failed: boolean): RawBuilder<unknown> {
  if (work.kind === 'card') {
    return failed
      ? sql`status = 'error', failure_reason = 'attempt_limit', processed_at = now()`
      : sql`status = status`;
  }
  const waiting = OPEN_STATES[work.kind][0];
  return failed
    ? sql`state = 'FAILED', failed_in = ${waiting}, failure_reason = 'attempt_limit', outcome = 'failed', finished_at = now()`
    : sql`state = ${work.kind === 'judge' ? waiting : sql`state`}`;
}

/** Puts the row into backoff, or fails it. False if the claim is void. */
export async function recordSetback(db: Database, claim: Claim, setback: Setback): Promise<boolean> {
  const { numAffectedRows } = await sql`
    update ${table(claim.work)} w
    set attempts = ${setback.attempts}, misses = ${setback.misses}, failure_detail = ${setback.detail},
      not_before = ${fromNow(setback.delayMs)}, ${stateAfter(claim.work, setback.failed)}
    where ${isHeld(claim)}
  `.execute(db);
  return Boolean(numAffectedRows);
}

/** Why the row failed, or null if it has not. */
export async function readFailure(db: Database, work: Work): Promise<string | null> {
  const { rows } = await sql<{ failure: string }>`
    select concat_ws(': ', failure_reason, failure_detail) as failure from ${table(work)} w
    where ${rowOf(work)} and failure_reason is not null
  `.execute(db);
  return rows[0]?.failure ?? null;
}

export interface Reopened {
  articulums: number;
  cards: number;
}

function reopen(db: Database, articulums: RawBuilder<unknown>, cards: RawBuilder<unknown>): Promise<Reopened> {
  return transact(db, async (trx) => {
    const searches = await sql`
      update run_articulums w
      set state = failed_in, failed_in = null, failure_reason = null, outcome = null, finished_at = null, ${NO_TRIES}
      where state = 'FAILED' and ${articulums}
    `.execute(trx);
    // The new claim voids a settlement that is reading the card as failed.
    const { rows } = await sql<{ cards: number }>`
      with reopened as (
        update cards w set status = 'pending', failure_reason = null, processed_at = null, ${NO_TRIES}
        where status = 'error' and ${cards} returning run_id, item_id
      ), waiting as (
        update run_articulums set state = 'OBJECT_PARSING', claim = claim + 1, finished_at = null
        where state in ('VALIDATED', 'OBJECT_PARSING', 'DONE') and (run_id, position) in (
          select run_id, position from catalog_listings join reopened using (run_id, item_id) where wants_card
        )
      )
      select count(*)::int as cards from reopened
    `.execute(trx);
    return { articulums: Number(searches.numAffectedRows), cards: rows[0]?.cards ?? 0 };
  });
}

const NOTHING = sql`false`;

export function reopenWork(db: Database, work: Work): Promise<Reopened> {
  return work.kind === 'card' ? reopen(db, NOTHING, rowOf(work)) : reopen(db, rowOf(work), NOTHING);
}

/** Reopens every failed articulum and card of a run. The reconciler then adds their jobs. */
export function reopenRun(db: Database, runId: string): Promise<Reopened> {
  return reopen(db, sql`w.run_id = ${runId}`, sql`w.run_id = ${runId}`);
}

export const cardWork = (runId: string, itemId: string): CardWork => ({ kind: 'card', runId, itemId });
