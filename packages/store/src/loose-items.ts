import type { ItemReport } from '@zamer/domain';
import { sql } from 'kysely';

import type { Database } from './database.ts';
import { listingUrl, readingReport } from './listings.ts';
import type { Run } from './runs.ts';
import type { CardRow } from './tables.ts';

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

function itemOf(run: Run, card: CardRow): ItemReport {
  const { itemId, title, price } = card;
  return { itemId, url: listingUrl(run.settings.baseUrl, card), title, price, ...readingReport(card) };
}

export async function listLooseItems(db: Database, run: Run, offset: number, limit: number): Promise<ItemReport[]> {
  const cards = await looseCards(db, run.id).selectAll().orderBy('itemId').offset(offset).limit(limit).execute();
  return cards.map((card) => itemOf(run, card));
}

export async function* streamLooseItems(db: Database, run: Run): AsyncGenerator<ItemReport> {
  for (let after = '0'; ;) {
    const cards = await looseCards(db, run.id)
      .selectAll()
      .where('itemId', '>', after)
      .orderBy('itemId')
      .limit(2000)
      .execute();
    const last = cards.at(-1);
    if (!last) return;
    yield* cards.map((card) => itemOf(run, card));
    after = last.itemId;
  }
}
