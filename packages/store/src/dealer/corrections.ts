import { type Correction, NO_SNIPPET, type PartFacts, type SellerCorrection, type Snippet } from '@zamer/domain';
import { sql } from 'kysely';

import { judgementsOf } from '../conclusions/verdicts.ts';
import { type Database, json, transact, whileDeciding } from '../database.ts';
import { states } from '../work/claims.ts';
import { outdate, outdateParts } from './parts.ts';

export interface ListingCorrection {
  partId: string;
  articulum: string;
  facts: PartFacts;
  verdict: Correction;
  snippet: Snippet;
  url: string;
  createdAt: Date;
}

export interface CorrectedSeller {
  sellerKey: string;
  sellerName: string | null;
  verdict: SellerCorrection;
  createdAt: Date;
}

export function saveCorrection(
  db: Database,
  correction: Pick<ListingCorrection, 'partId' | 'verdict' | 'snippet' | 'url'> & { spotCheck?: boolean },
) {
  const { partId, verdict, snippet, url, spotCheck = false } = correction;
  return transact(db, async (trx) => {
    await trx
      .insertInto('corrections')
      .values({ partId, itemId: snippet.itemId, verdict, snippet: JSON.stringify(snippet), url, spotCheck })
      .onConflict((conflict) =>
        conflict.columns(['partId', 'itemId']).doUpdateSet({ verdict, snippet: JSON.stringify(snippet) }),
      )
      .execute();
    await outdateParts(trx, [partId]);
  });
}

/** False if there was none. */
export function clearCorrection(db: Database, partId: string, itemId: string): Promise<boolean> {
  return transact(db, async (trx) => {
    const { numDeletedRows } = await trx
      .deleteFrom('corrections')
      .where('partId', '=', partId)
      .where('itemId', '=', itemId)
      .executeTakeFirstOrThrow();
    if (numDeletedRows > 0n) await outdateParts(trx, [partId]);
    return numDeletedRows > 0n;
  });
}

/** A null verdict clears it. Returns the parts that have a listing of the seller's. */
export function saveSellerCorrection(
  db: Database,
  { sellerKey, sellerName }: Pick<CorrectedSeller, 'sellerKey' | 'sellerName'>,
  verdict: SellerCorrection | null,
): Promise<string[]> {
  return whileDeciding(db, async (trx) => {
    await trx.deleteFrom('sellerCorrections').where('sellerKey', '=', sellerKey).execute();
    if (verdict) await trx.insertInto('sellerCorrections').values({ sellerKey, sellerName, verdict }).execute();
    // A row that is being appraised may have met the seller for the first time.
    await sql`
      update parts set revision = revision + 1
      where id in (select part_id from run_articulums where state in ${states('appraise')})
    `.execute(trx);
    return outdate(
      trx,
      sql`id in (
        select s.part_id from states s join appraisals a on a.id = s.appraisal_id where ${judgementsOf('a')} @> ${json([{ sellerKey }])}
      )`,
    );
  });
}

export async function listCorrections(db: Database): Promise<ListingCorrection[]> {
  const rows = await db
    .selectFrom('corrections')
    .innerJoin('parts', 'parts.id', 'corrections.partId')
    .select(['partId', 'spelling as articulum', 'facts', 'verdict', 'snippet', 'url', 'createdAt'])
    .orderBy('partId')
    .orderBy('createdAt')
    .execute();
  return rows.map((row) => ({ ...row, snippet: { ...NO_SNIPPET, ...row.snippet } }));
}

export function listCorrectedSellers(db: Database): Promise<CorrectedSeller[]> {
  return db.selectFrom('sellerCorrections').selectAll().orderBy('createdAt').execute();
}
