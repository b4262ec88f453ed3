import type { ArticulumWork, Setback, State, Tries, Work } from '@zamer/domain';
import type { Text } from '@zamer/messages';
import { type RawBuilder, sql } from 'kysely';

import { type Database, fromNow, json } from '../database.ts';

/** The right to write a row's result. Each new claim voids the ones before, so a frozen worker that wakes writes nothing. */
export interface Claim<W extends Work = Work> extends Tries {
  work: W;
  claim: number;
  /** The run's rank. The lower, the sooner its requests are served. */
  priority: number;
  /** Its requests come out of the day's allowance. */
  watching: boolean;
}

/** The states in which each kind of work is open. A retry returns to the first. */
const OPEN_STATES: Record<ArticulumWork['kind'], State[]> = {
  search: ['CATALOG_PARSING'],
  appraise: ['CATALOG_PARSED', 'VALIDATED', 'OBJECT_PARSING'],
  review: ['VALIDATING'],
};

export const states = (...kinds: ArticulumWork['kind'][]) =>
  sql`(${sql.join(kinds.flatMap((kind) => OPEN_STATES[kind]).map((state) => sql.lit(state)))})`;

/** Of a run aliased `r`. */
export const RUN_IS_ACTIVE = sql`r.finished_at is null and r.cancelled_at is null and r.pause_reason is null`;

/** The unread cards of an articulum aliased `w`. */
export const UNREAD_CARDS = sql`
  select id as item_id from unnest(w.wanted_items) as id
  where (select status from run_cards where run_id = w.run_id and item_id = id) = 'pending'`;

export const AWAITS_CARDS = sql`exists (${UNREAD_CARDS})`;

const table = (work: Work) => sql.table(work.kind === 'card' ? 'run_cards' : 'run_articulums');

/** Picks out the work's row, aliased `w`. */
export function rowOf(work: Work): RawBuilder<unknown> {
  return work.kind === 'card'
    ? sql`w.run_id = ${work.runId} and w.item_id = ${work.itemId}`
    : sql`w.run_id = ${work.runId} and w.position = ${work.position} and w.step = ${work.step}`;
}

function isOpen(work: Work): RawBuilder<unknown> {
  return sql`${rowOf(work)} and ${work.kind === 'card' ? sql`w.status = 'pending'` : sql`w.state in ${states(work.kind)}`}`;
}

export const isHeld = ({ work, claim }: Claim) => sql`${isOpen(work)} and w.claim = ${claim}`;

export const NO_TRIES = sql`attempts = 0, misses = 0, not_before = null, failure_detail = null`;

/** Ends an articulum's step, and with it the step's job. */
export const NEXT_STEP = sql`step = w.step + 1, ${NO_TRIES}`;

export const nextWork = (work: ArticulumWork, kind: ArticulumWork['kind']): ArticulumWork => ({
  ...work,
  kind,
  step: work.step + 1,
});

/** Claims an open row of an active run, and returns it with `columns`. Aliases: `w` is the row, `r` its run. */
export async function claimRow<W extends Work, Columns>(
  db: Database,
  work: W,
  columns: RawBuilder<unknown>,
): Promise<(Claim<W> & Columns) | null> {
  const { rows } = await sql<Omit<Claim, 'work'> & Columns>`
    update ${table(work)} w set claim = claim + 1, not_before = null
    from runs r
    where r.id = w.run_id and ${RUN_IS_ACTIVE} and ${isOpen(work)}
      ${work.kind === 'appraise' ? sql`and not ${AWAITS_CARDS}` : sql``}
    returning w.claim, w.attempts, w.misses, r.priority, r.kind = 'watch' as watching, ${columns}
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

function failed(work: Work): RawBuilder<unknown> {
  return work.kind === 'card'
    ? sql`, status = 'error', failure_reason = 'attempt_limit', processed_at = clock()`
    : sql`, state = 'FAILED', failed_in = ${OPEN_STATES[work.kind][0]}, failure_reason = 'attempt_limit', finished_at = clock()`;
}

/** Mirrors a job's attempts and its wait, so that both outlast Redis. The last attempt fails the row. False if the claim is void. */
export async function recordSetback(db: Database, claim: Claim, setback: Setback): Promise<boolean> {
  const { numAffectedRows } = await sql`
    update ${table(claim.work)} w
    set attempts = ${setback.attempts}, misses = ${setback.misses}, failure_detail = ${json(setback.detail)},
      not_before = ${fromNow(setback.delayMs)} ${setback.failed ? failed(claim.work) : sql``}
    where ${isHeld(claim)}
  `.execute(db);
  return Boolean(numAffectedRows);
}

/** Why a job could not claim its row, or lost it. */
export type Obstacle =
  | { kind: 'failed'; detail: Text }
  | { kind: 'paused' | 'cancelled' }
  /** The step is done, or is another worker's now. */
  | { kind: 'none' };

export async function readObstacle(db: Database, work: Work): Promise<Obstacle> {
  const { rows } = await sql<{
    failed: boolean;
    detail: Text | null;
    open: boolean;
    cancelled: boolean;
    paused: boolean;
  }>`
    select failure_reason is not null as failed, failure_detail as detail, ${isOpen(work)} as open,
      cancelled_at is not null as cancelled, pause_reason is not null as paused
    from ${table(work)} w join runs r on r.id = w.run_id where ${rowOf(work)}
  `.execute(db);
  const [row] = rows;
  if (row?.failed) return { kind: 'failed', detail: row.detail ?? '' };
  if (!row?.open) return { kind: 'none' };
  return { kind: row.cancelled ? 'cancelled' : row.paused ? 'paused' : 'none' };
}
