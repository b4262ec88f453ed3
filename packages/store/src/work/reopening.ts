import type { Work } from '@zamer/domain';
import { type RawBuilder, sql } from 'kysely';

import { type Database, transact } from '../database.ts';
import { NO_TRIES, rowOf } from './claims.ts';

export interface Reopened {
  articulums: number;
  cards: number;
}

type Rows = RawBuilder<unknown>;

/** A cancelled run stays as it is. */
function reopen(db: Database, runId: string, articulums: Rows, cards: Rows): Promise<Reopened> {
  return transact(db, async (trx) => {
    const run = await sql`select from runs where id = ${runId} and cancelled_at is null for no key update`.execute(trx);
    if (run.rows.length === 0) return { articulums: 0, cards: 0 };
    const searches = await sql`
      update run_articulums w
      set state = failed_in, failed_in = null, failure_reason = null, finished_at = null, ${NO_TRIES}
      where w.run_id = ${runId} and state = 'FAILED' and ${articulums}
    `.execute(trx);
    // The new step voids an appraisal that is reading the card as failed.
    const { rows } = await sql<{ cards: number }>`
      with reopened as (
        update run_cards w set status = 'pending', failure_reason = null, processed_at = null, ${NO_TRIES}
        where w.run_id = ${runId} and status = 'error' and ${cards} returning item_id, positions
      ), waiting as (
        update run_articulums w
        set state = 'OBJECT_PARSING', step = step + 1, finished_at = null, wanted_items = wanted_items || c.items
        from (select position, array_agg(item_id) as items from reopened, unnest(positions) as position group by 1) c
        where w.run_id = ${runId} and w.position = c.position and state <> 'FAILED'
      )
      select count(*)::int as cards from reopened
    `.execute(trx);
    const reopened = { articulums: Number(searches.numAffectedRows), cards: rows[0]?.cards ?? 0 };
    if (reopened.articulums + reopened.cards > 0)
      await trx.updateTable('runs').set({ finishedAt: null }).where('id', '=', runId).execute();
    return reopened;
  });
}

const NOTHING = sql`false`;

export function reopenWork(db: Database, work: Work): Promise<Reopened> {
  const row = rowOf(work);
  return work.kind === 'card' ? reopen(db, work.runId, NOTHING, row) : reopen(db, work.runId, row, NOTHING);
}

/** Reopens every failed articulum and card of a run. The reconciler then adds their jobs. */
export function reopenRun(db: Database, runId: string): Promise<Reopened> {
  return reopen(db, runId, sql`true`, sql`true`);
}
