import {
  type Appraisal,
  type ArticulumWork,
  type CurrentListing,
  FINAL_STATES,
  NO_FIGURES,
  type State,
} from '@zamer/domain';
import { sql } from 'kysely';

import { type Database, json } from '../database.ts';
import { withoutDefaults } from '../defaults.ts';
import { type Claim, claimRow, isHeld, NEXT_STEP } from '../work/claims.ts';
import { type CaseFile, COMMISSION, type Commission } from './evidence.ts';
import { storedVerdicts } from './verdicts.ts';

export interface AppraisalClaim extends Claim<ArticulumWork>, Commission {
  /** The part's, before anything else was read. */
  revision: number;
}

export function claimAppraisal(db: Database, work: ArticulumWork): Promise<AppraisalClaim | null> {
  return claimRow<ArticulumWork, Commission & { revision: number }>(
    db,
    work,
    sql`${COMMISSION}, w.criteria_id, w.facts, w.only_items::text[], r.policy, (select revision from parts where id = w.part_id)`,
  );
}

/** An appraisal with all that is stored beside it. */
export interface Findings {
  file: CaseFile;
  appraisal: Appraisal;
  listings: CurrentListing[];
  reviewKeys: string[];
}

/** `adopted` is a final one that becomes its part's state, and `revised` one that is made for the state alone. */
export type AppraisalKind = 'interim' | 'final' | 'adopted' | 'revised';

/** Returns its id. No run's report changes by a revised one, and a final one is never replaced by an interim one. */
export async function saveAppraisal(
  db: Database,
  { runId, position, partId, criteriaId }: Commission,
  { file: { evidence }, appraisal, reviewKeys }: Findings,
  kind: AppraisalKind,
): Promise<string> {
  const { outcome, figures, verdicts, gone, departures } = appraisal;
  const { setId, judgements, own } = storedVerdicts(verdicts, kind !== 'interim');
  // The update of a set changes nothing. It locks one that is there, which keeps `prune` from it.
  const { rows } = await sql<{ id: string }>`
    with shared as (
      insert into judgement_sets select ${setId}, ${judgements}::jsonb where ${setId !== null}
      on conflict (id) do update set judgements = '[]' where false
    )
    insert into appraisals as a (
      run_id, position, revised, final, adopted, part_id, searched_at, observed_at, criteria_id, scope, outcome, figures,
      judgement_set_id, verdicts, gone, departures, reading_ids, review_keys
    ) values (
      ${runId}, ${position}, ${kind === 'revised'}, ${kind !== 'interim'}, ${kind === 'adopted' || kind === 'revised'}, ${partId},
      ${evidence.searchedAt}, ${figures.observedAt}, ${criteriaId}, ${evidence.scope}, ${outcome},
      ${json(withoutDefaults(figures, NO_FIGURES))}, ${setId}, ${json(own)}, ${json(gone)}, ${json(departures)},
      ${verdicts.flatMap(({ readingId }) => readingId ?? [])}::bigint[], ${reviewKeys}::text[]
    )
    on conflict (run_id, position, revised) do update
      set (final, adopted, observed_at, criteria_id, outcome, figures, judgement_set_id, verdicts, gone, departures, reading_ids, review_keys) = (
        excluded.final, a.adopted or excluded.adopted, excluded.observed_at, excluded.criteria_id, excluded.outcome, excluded.figures,
        excluded.judgement_set_id, excluded.verdicts, excluded.gone, excluded.departures, excluded.reading_ids, excluded.review_keys
      ) where excluded.final or not a.final
    returning id
  `.execute(db);
  return rows[0]?.id ?? '';
}

/** The cards that an appraisal wants, that failed it, or that it took from earlier work. */
function cardsOf({ position }: Commission, { file, appraisal }: Findings): object[] {
  const paths = new Map(file.evidence.sightings.map(({ snippet }) => [snippet.itemId, snippet.path]));
  return appraisal.verdicts.flatMap(({ itemId, cardStatus, readingId, readAt }): object[] => {
    if (cardStatus === 'pending' || cardStatus === 'error')
      return [{ itemId, status: 'pending', path: paths.get(itemId), positions: [position] }];
    return cardStatus ? [{ itemId, status: cardStatus, readingId, readAt }] : [];
  });
}

/**
 * Ends an articulum's step, and enters its cards in the run: in order of id, so that two articulums which share cards cannot
 * deadlock. False if the claim is void.
 */
export async function endAppraisal(
  db: Database,
  claim: AppraisalClaim,
  findings: Findings,
  state: State,
): Promise<boolean> {
  const { file, appraisal } = findings;
  const wanted = appraisal.verdicts.filter(({ cardStatus }) => cardStatus === 'pending').map(({ itemId }) => itemId);
  const { rows } = await sql`
    with saved as (
      update run_articulums w
      set state = ${state}, outcome = ${appraisal.outcome}, finished_at = case when ${FINAL_STATES.includes(state)} then clock() end,
        wanted_items = ${wanted}::bigint[], found = ${appraisal.verdicts.length}, stated_total = ${file.statedTotal},
        incomplete_reason = ${file.incompleteReason}, ${NEXT_STEP}
      where ${isHeld(claim)} returning 1
    ), entered as (
      insert into run_cards as c (run_id, item_id, status, path, positions, reading_id, processed_at, carried)
      select ${claim.runId}, j.*, status <> 'pending' from saved, jsonb_to_recordset(${json(cardsOf(claim, findings))}) as j(
        "itemId" bigint, status text, path text, positions int[], "readingId" bigint, "readAt" timestamptz
      ) order by "itemId"
      on conflict (run_id, item_id) do update
        set status = case when c.carried then 'pending' else c.status end, carried = false, path = excluded.path,
          positions = array_remove(c.positions, ${claim.position}) || excluded.positions
        where not excluded.carried and (c.carried or c.status in ('pending', 'error'))
    )
    select 1 from saved
  `.execute(db);
  return rows.length > 0;
}

/** Hands a reviewed articulum back to be appraised. False if the claim is void. */
export async function endReview(db: Database, claim: AppraisalClaim): Promise<boolean> {
  const { numAffectedRows } = await sql`
    update run_articulums w set state = 'CATALOG_PARSED', ${NEXT_STEP} where ${isHeld(claim)}
  `.execute(db);
  return Boolean(numAffectedRows);
}
