import {
  type Correction,
  type Figures,
  type MeasuredOutcome,
  NO_FIGURES,
  type PartFacts,
  regionOf,
  type RunKind,
  type SellerCorrection,
  type Verdict,
  VERDICT_DEFAULTS,
} from '@zamer/domain';
import { sql } from 'kysely';

import type { Database } from '../database.ts';
import { joinVerdicts, VERDICT_PARTS, type VerdictParts } from './verdicts.ts';

/** A part as it stood after one observation. */
export interface HistoryPoint extends Figures {
  runId: string;
  position: number;
  runKind: RunKind;
  outcome: MeasuredOutcome;
  /** In the scope of the current state, and so comparable with it. */
  comparable: boolean;
}

const verdictsOf = (parts: VerdictParts | null): Verdict[] =>
  joinVerdicts(parts ?? [null, []]).map((verdict) => ({ ...VERDICT_DEFAULTS, ...verdict }));

/** Oldest first, one point for each time that the part was observed, as its run judged it. */
export async function readHistory(db: Database, partId: string): Promise<(HistoryPoint & { verdicts: Verdict[] })[]> {
  type Row = Omit<HistoryPoint, keyof Figures> & { figures: Partial<Figures>; scope: string; verdicts: VerdictParts };
  const { rows } = await sql<Row>`
    select distinct on (observed_at, scope) run_id, position, kind as run_kind, a.outcome, a.figures, scope, ${VERDICT_PARTS} as verdicts,
      (scope = (select scope from appraisals where id = (select appraisal_id from states where part_id = a.part_id and shown))) is true as comparable
    from appraisals a join runs r on r.id = run_id
    where part_id = ${partId} and final and adopted and not revised and figures -> 'observedAgain' = 'true'
    order by observed_at, scope, run_id desc
  `.execute(db);
  return rows.map(({ figures, scope, verdicts, ...point }) => ({
    ...NO_FIGURES,
    ...figures,
    ...point,
    region: regionOf(scope),
    verdicts: verdictsOf(verdicts),
  }));
}

/** How the dealer judges a part today. */
export async function readHindsight(db: Database, partId: string) {
  const { rows } = await sql<{
    facts: PartFacts;
    minPrice: number | null;
    verdicts: VerdictParts | null;
    corrections: Record<string, Correction> | null;
    sellers: Record<string, SellerCorrection> | null;
  }>`
    select facts, (select content #> '{filter,minPrice}' from criteria where id = criteria_id) as min_price,
      (select ${VERDICT_PARTS} from states s join appraisals a on a.id = appraisal_id where s.part_id = p.id and shown) as verdicts,
      (select jsonb_object_agg(item_id, verdict) from corrections where part_id = p.id) as corrections,
      (select jsonb_object_agg(seller_key, verdict) from seller_corrections) as sellers
    from parts p where id = ${partId}
  `.execute(db);
  const { facts, minPrice, verdicts, corrections, sellers } = rows[0]!;
  return {
    facts,
    minPrice,
    verdicts: verdictsOf(verdicts),
    corrections: new Map(Object.entries(corrections ?? {})),
    sellerCorrections: new Map(Object.entries(sellers ?? {})),
  };
}
