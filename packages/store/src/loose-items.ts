import { type ItemReport, movementOf } from '@zamer/domain';
import { sql } from 'kysely';

import type { Database } from './database.ts';
import { cardOf, isoOrNull, listingUrl } from './listings.ts';
import type { Run } from './runs.ts';

const looseCards = (db: Database, runId: string) =>
  db
    .selectFrom('cards')
    .where('runId', '=', runId)
    .where((eb) => eb.ref('loose'));

/** How many cards were asked for by id and belong to none of the run's articulums. */
export async function countLooseItems(db: Database, runId: string): Promise<number> {
  const { total } = await looseCards(db, runId)
    .select(sql<number>`count(*)::int`.as('total'))
    .executeTakeFirstOrThrow();
  return total;
}

export async function listLooseItems(db: Database, run: Run, offset: number, limit: number): Promise<ItemReport[]> {
  const rows = await looseCards(db, run.id).selectAll().orderBy('itemId').offset(offset).limit(limit).execute();
  return rows.map((row) => ({
    ...movementOf(row),
    itemId: row.itemId,
    url: listingUrl(run.settings.baseUrl, row),
    title: row.title,
    price: row.price,
    cardStatus: row.status,
    cardFailure: row.failureReason,
    readAt: isoOrNull(row.processedAt),
    card: row.status === 'success' ? cardOf(row) : null,
  }));
}
