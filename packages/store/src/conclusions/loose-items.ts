import { type ItemReport, listingUrl, movementOf, NO_MOVEMENT, withoutChanges } from '@zamer/domain';
import { sql } from 'kysely';

import { type Database, json } from '../database.ts';
import { readCardHistories, readReadings } from '../market/readings.ts';
import type { Run } from '../work/runs.ts';

const BATCH = 2000;

/** Fixes the demand of loose cards that have just been read or carried, so that later readings and pruning leave it alone. */
export async function freezeMovements(trx: Database, runId: string, itemIds: readonly string[]): Promise<void> {
  const { minHours, newsSince } = await trx
    .selectFrom('runs')
    .select(['newsSince', sql<number>`(settings -> 'demandMinHours')::float8`.as('minHours')])
    .where('id', '=', runId)
    .executeTakeFirstOrThrow();
  const histories = await readCardHistories(trx, itemIds, minHours);
  const movements = [...histories].flatMap(([itemId, { latest, earlier }]) => {
    if (!latest.card) return [];
    const movement = movementOf({ ...latest.card, ...latest }, earlier, minHours);
    return [{ itemId, movement: latest.readAt >= newsSince ? movement : withoutChanges(movement) }];
  });
  await sql`
    update run_cards c set movement = j.movement from jsonb_to_recordset(${json(movements)}) as j("itemId" bigint, movement jsonb)
    where run_id = ${runId} and item_id = "itemId"
  `.execute(trx);
}

/** Enters cards that belong to none of the run's articulums. One that was read within `hours` is carried. */
export async function insertLooseItems(trx: Database, runId: string, itemIds: readonly string[], hours: number) {
  for (let start = 0; start < itemIds.length; start += BATCH) {
    const { rows } = await sql<{ itemId: string; carried: boolean }>`
      insert into run_cards (run_id, item_id, loose, carried, status, reading_id, processed_at)
      select ${runId}, wanted, true, r.id is not null,
        case when r.id is null then 'pending' when content_id is null then 'unavailable' else 'success' end, r.id, read_at
      from unnest(${itemIds.slice(start, start + BATCH)}::bigint[]) as wanted left join lateral (
        select * from readings where ${hours > 0} and item_id = wanted and read_at > clock() - ${hours}::float8 * interval '1 hour'
        order by read_at desc limit 1
      ) r on true
      on conflict do nothing returning item_id, carried
    `.execute(trx);
    await freezeMovements(
      trx,
      runId,
      rows.filter(({ carried }) => carried).map(({ itemId }) => itemId),
    );
  }
}

const looseCards = (db: Database, runId: string) =>
  db
    .selectFrom('runCards')
    .where('runId', '=', runId)
    .where((eb) => eb.ref('loose'));

/** How many cards were asked for by id and belong to none of the run's articulums. */
export async function countLooseItems(db: Database, runId: string): Promise<number> {
  const { total } = await looseCards(db, runId)
    .select(sql<number>`count(*)::int`.as('total'))
    .executeTakeFirstOrThrow();
  return total;
}

async function readItems(db: Database, run: Run, which: ReturnType<typeof looseCards>): Promise<ItemReport[]> {
  const rows = await which.selectAll().orderBy('itemId').execute();
  const readings = await readReadings(
    db,
    rows.flatMap(({ readingId }) => readingId ?? []),
  );
  return rows.map((row) => {
    const card = readings.get(row.readingId ?? '')?.card ?? null;
    return {
      itemId: row.itemId,
      url: listingUrl(run.settings.baseUrl, row),
      title: card?.title ?? null,
      price: card?.price ?? null,
      cardStatus: row.status,
      cardFailure: row.failureReason,
      readAt: row.processedAt?.toISOString() ?? null,
      ...NO_MOVEMENT,
      ...row.movement,
      card,
    };
  });
}

export function listLooseItems(db: Database, run: Run, offset: number, limit: number): Promise<ItemReport[]> {
  return readItems(db, run, looseCards(db, run.id).offset(offset).limit(limit));
}

export async function* streamLooseItems(db: Database, run: Run): AsyncGenerator<ItemReport> {
  for (let after = '0'; ;) {
    const items = await readItems(db, run, looseCards(db, run.id).where('itemId', '>', after).limit(BATCH));
    const last = items.at(-1);
    if (!last) return;
    yield* items;
    after = last.itemId;
  }
}

export async function readLooseItemIds(db: Database, runId: string): Promise<string[]> {
  return (await looseCards(db, runId).select('itemId').execute()).map(({ itemId }) => itemId);
}
