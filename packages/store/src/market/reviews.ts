import type { ReviewGate, ReviewVerdict } from '@zamer/domain';
import { sql } from 'kysely';

import { type Database, json, transact } from '../database.ts';

export async function readReviews(db: Database, keys: string[]): Promise<Map<string, ReviewVerdict>> {
  const rows = await db
    .selectFrom('reviewCache')
    .select(['key', 'verdict'])
    .where(sql<boolean>`key = any (${keys})`)
    .execute();
  return new Map(rows.map(({ key, verdict }) => [key, verdict]));
}

export async function saveReviews(db: Database, verdicts: Map<string, ReviewVerdict>): Promise<void> {
  await db
    .insertInto('reviewCache')
    .values([...verdicts.keys()].sort().map((key) => ({ key, verdict: JSON.stringify(verdicts.get(key)) })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function countTokens(db: Database, runId: string, tokens: number): Promise<void> {
  await sql`update runs set tokens = tokens + ${Math.round(tokens)} where id = ${runId}`.execute(db);
}

/** Pauses the run if its token budget is spent, and says whether it is. */
export async function pauseIfOverBudget(db: Database, runId: string): Promise<boolean> {
  const { numAffectedRows } = await sql`
    update runs set pause_reason = 'budget' where id = ${runId} and token_budget > 0 and tokens >= token_budget
  `.execute(db);
  return Boolean(numAffectedRows);
}

export function readReviewGate(db: Database): Promise<ReviewGate> {
  return db.selectFrom('reviewGate').selectAll().executeTakeFirstOrThrow();
}

export function updateReviewGate(db: Database, decide: (gate: ReviewGate) => ReviewGate): Promise<void> {
  return transact(db, async (trx) => {
    const gate = await trx.selectFrom('reviewGate').selectAll().forUpdate().executeTakeFirstOrThrow();
    const { detail, ...next } = decide(gate);
    await trx
      .updateTable('reviewGate')
      .set({ ...next, detail: detail && json(detail) })
      .execute();
  });
}
