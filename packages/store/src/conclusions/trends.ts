import { type PartSummary, type Trend, TREND_POINTS, trendOf, type TrendPoint } from '@zamer/domain';
import { sql } from 'kysely';

import type { Database } from '../database.ts';

/** By the parts' ids. It reads their figures alone, and no listing. */
export async function readTrends(db: Database, parts: readonly PartSummary[]): Promise<Map<string, Trend>> {
  const { rows } = await sql<{ partId: string; points: TrendPoint[] }>`
    select id::text as part_id, to_json(array(
      select to_json(f) from appraisals a, jsonb_to_record(figures) as f(
        "observedAt" text, "marketPrice" float8, "genuineViewsPerDay" float8, "previousObservedAt" text, "previousMarketPrice" float8
      ) where a.part_id = p.id and final order by observed_at desc limit ${2 * TREND_POINTS}
    )) as points
    from unnest(${parts.map(({ partId }) => partId)}::bigint[]) as p (id)
  `.execute(db);
  const stored = new Map(rows.map(({ partId, points }) => [partId, points]));
  return new Map(parts.map((part) => [part.partId, trendOf(part, stored.get(part.partId) ?? [])]));
}
