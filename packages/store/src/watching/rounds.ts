/** A round is the runs of kind `watch` that start together. Only one is open at a time. */
import { sql } from 'kysely';

import type { Database } from '../database.ts';
import { IS_WATCHED } from './parts.ts';

const IS_OPEN = sql`r.kind = 'watch' and r.finished_at is null and r.cancelled_at is null`;

export interface Rounds {
  lastId: string | null;
  open: boolean;
}

export async function readRounds(db: Database): Promise<Rounds> {
  const { rows } = await sql<Rounds>`
    select max(id) as last_id, coalesce(bool_or(${IS_OPEN}), false) as open from runs r where kind = 'watch'
  `.execute(db);
  return rows[0]!;
}

/** Nobody sees a round, so none may wait for a person, hold a part that is no longer watched, or outlast its plan. */
export async function abandonRounds(db: Database, all: boolean): Promise<void> {
  await sql`
    update runs r set cancelled_at = clock() where ${IS_OPEN} and (
      ${all} or pause_reason is not null or created_at < clock() - interval '2 days' or exists (
        select from run_articulums w join parts p on p.id = w.part_id where run_id = r.id and finished_at is null and not (${IS_WATCHED})
      )
    )
  `.execute(db);
}

/** Parts that a run is about to search for, and those whose look has lately failed, which would otherwise be first in every round. */
export async function findRestingParts(db: Database): Promise<Set<string>> {
  const { rows } = await sql<{ partId: string }>`
    select w.part_id from runs r join run_articulums w on w.run_id = r.id
    where r.finished_at is null and r.cancelled_at is null and r.pause_reason is null and r.policy ->> 'searchHours' is not null
      and w.finished_at is null
    union all
    select w.part_id from runs r join run_articulums w on w.run_id = r.id
    where r.kind = 'watch' and r.created_at > clock() - interval '3 days' and w.state = 'FAILED'
  `.execute(db);
  return new Set(rows.map(({ partId }) => partId));
}

/** The LLM's tokens that the last day's rounds spent. */
export async function readRoundTokens(db: Database): Promise<number> {
  const { rows } = await sql<{ tokens: number }>`
    select coalesce(sum(tokens), 0)::float8 as tokens from runs where kind = 'watch' and created_at > clock() - interval '1 day'
  `.execute(db);
  return rows[0]!.tokens;
}

/** The ended rounds from before `before` that no current state rests on, newest first. */
export async function findSpentRounds(db: Database, before: Date): Promise<{ id: string }[]> {
  const { rows } = await sql<{ id: string }>`
    select id from runs r where kind = 'watch' and not (${IS_OPEN}) and created_at <= ${before}
      and not exists (select from appraisals a join states s on s.appraisal_id = a.id where a.run_id = r.id)
    order by id desc
  `.execute(db);
  return rows;
}
