import type { ArticulumWork, Card, CardWork, Work } from '@zamer/domain';
import { sql } from 'kysely';

import { freezeMovements } from '../conclusions/loose-items.ts';
import { type Database, transact } from '../database.ts';
import { keepPage, type KeptPage } from '../market/kept-pages.ts';
import { insertReading } from '../market/readings.ts';
import { AWAITS_CARDS, type Claim, claimRow, isHeld, NO_TRIES, rowOf, UNREAD_CARDS } from './claims.ts';

interface CardColumns {
  path: string | null;
  loose: boolean;
  keepHtml: boolean;
}

export type CardClaim = Claim<CardWork> & CardColumns;

export function claimCard(db: Database, work: CardWork): Promise<CardClaim | null> {
  return claimRow<CardWork, CardColumns>(
    db,
    work,
    sql`w.path, w.loose, (r.settings #> '{cards,keepHtml}')::boolean as keep_html`,
  );
}

async function save(db: Database, claim: CardClaim, card: Card | null, kept: KeptPage | null) {
  const { rows } = await sql<{ positions: number[] | null }>`
    with held as (select run_id, item_id, created_at, positions from run_cards w where ${isHeld(claim)} for update),
    ${insertReading(card)},
    saved as (
      update run_cards w
      set status = ${card ? 'success' : 'unavailable'}, reading_id = reading.id, processed_at = reading.read_at,
        positions = null, path = case when loose then path end, ${NO_TRIES}
      from reading where ${rowOf(claim.work)} returning run_id
    ) ${keepPage(kept)}
    select positions from held
  `.execute(db);
  return rows[0] ? (rows[0].positions ?? []) : null;
}

/** Saves a reading; a null card is a removed listing. Returns the rows that waited for it, or null if the claim is void. */
export function saveCard(db: Database, claim: CardClaim, card: Card | null, kept: KeptPage | null) {
  if (!claim.loose) return save(db, claim, card, kept);
  return transact(db, async (trx) => {
    const positions = await save(trx, claim, card, kept);
    if (positions) await freezeMovements(trx, claim.work.runId, [claim.work.itemId]);
    return positions;
  });
}

/**
 * The articulums for which this was the last card. Called after the card's commit, never inside it: of two last cards,
 * at least one then sees the other. A card that failed still has its `positions`.
 */
export async function workAfterCard(
  db: Database,
  card: CardWork,
  positions: number[] | null,
): Promise<ArticulumWork[]> {
  // `offset 0` keeps each lookup a step of its own, by its whole key.
  const { rows } = await sql<ArticulumWork>`
    with waiting as (
      select w.* from unnest(coalesce(${positions}::int[], (
        select positions from run_cards w where ${rowOf(card)} and status = 'error'
      ))) as p, lateral (
        select run_id, position, step, spelling, state, wanted_items from run_articulums
        where run_id = ${card.runId} and position = p offset 0
      ) w
    ), started as (
      update run_articulums set state = 'OBJECT_PARSING'
      where run_id = ${card.runId} and state = 'VALIDATED'
        and position = (select position from waiting where state = 'VALIDATED' limit 1)
    )
    select 'appraise' as kind, run_id, position, step, spelling as articulum, ${card.priority}::int as priority
    from waiting w where state in ('VALIDATED', 'OBJECT_PARSING') and not ${AWAITS_CARDS}
  `.execute(db);
  return rows;
}

/** An articulum's unread cards, or else its appraisal. Asked after the commit, for the same reason as in `workAfterCard`. */
export async function cardsOrAppraisal(db: Database, appraisal: ArticulumWork): Promise<Work[]> {
  const { runId, priority } = appraisal;
  const { rows } = await sql<{ itemId: string }>`
    select item_id from run_articulums w, lateral (${UNREAD_CARDS}) c where ${rowOf(appraisal)}
  `.execute(db);
  return rows.length > 0 ? rows.map(({ itemId }) => ({ kind: 'card', runId, priority, itemId })) : [appraisal];
}

/** Some other card of the run, if possible one that has loaded. */
export async function otherCard(db: Database, card: CardWork) {
  const { rows } = await sql<{ itemId: string; path: string | null }>`
    select item_id, path from (
      select item_id, path, status from run_cards
      where run_id = ${card.runId} and item_id <> ${card.itemId} and misses = 0 and status <> 'error' limit 200
    ) some_cards order by status = 'pending', random() limit 1
  `.execute(db);
  return rows[0] ?? null;
}

/** How many of a run's readings it took from earlier work for being younger than `hours`. */
export async function countRecentReadings(db: Database, runId: string, hours: number): Promise<number> {
  const { rows } = await sql<{ n: number }>`
    select count(*)::int as n from run_cards
    where run_id = ${runId} and carried and processed_at > created_at - ${hours}::float8 * interval '1 hour'
  `.execute(db);
  return rows[0]?.n ?? 0;
}
