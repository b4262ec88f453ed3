import {
  type Appraisal,
  type ArticulumWork,
  type CurrentListing,
  FINAL_STATES,
  inHindsight,
  NO_FIGURES,
  policySchema,
  type State,
} from '@zamer/domain';
import { type RawBuilder, sql } from 'kysely';

import { type Database, json } from '../database.ts';
import { SHOP } from '../dealer/shop.ts';
import { withoutDefaults } from '../defaults.ts';
import { type Claim, claimRow, isHeld, NEXT_STEP } from '../work/claims.ts';
import { type CaseFile, COMMISSION, type Commission } from './evidence.ts';
import { storeVerdicts } from './verdicts.ts';

export type AppraisalClaim = Claim<ArticulumWork> & Commission;

export function claimAppraisal(db: Database, work: ArticulumWork): Promise<AppraisalClaim | null> {
  return claimRow<ArticulumWork, Commission>(
    db,
    work,
    sql`${COMMISSION}, w.facts, w.only_items::text[], r.policy, (select revision from parts where id = w.part_id)`,
  );
}

/** An appraisal with all that is stored beside it. */
export interface Findings {
  file: CaseFile;
  appraisal: Appraisal;
  listings: CurrentListing[];
  reviewKeys: string[];
}

/** A step named `stored`, which writes the appraisal if `saved` has a row. `adopted` says whether it becomes the current state. */
function storeAppraisal(
  commission: Commission,
  findings: Findings,
  kind: 'interim' | 'final' | 'revised',
  adopted: RawBuilder<unknown>,
) {
  const { runId, position, partId, criteriaId } = commission;
  const { evidence } = findings.file;
  const { outcome, figures, verdicts, gone, goneTimes } = findings.appraisal;
  const readingIds = verdicts.flatMap(({ readingId }) => readingId ?? []);
  const { step, values } = storeVerdicts(verdicts, kind !== 'interim');
  return sql`${step} stored as (
    insert into appraisals as a (
      run_id, position, revised, final, adopted, part_id, searched_at, observed_at, criteria_id, scope, outcome, figures,
      judgement_set_id, verdicts, gone, gone_times, reading_ids, review_keys
    )
    select ${runId}, ${position}, ${kind === 'revised'}, ${kind !== 'interim'}, ${adopted}, ${partId}, ${evidence.searchedAt},
      ${figures.observedAt}, ${criteriaId}, ${evidence.scope}, ${outcome}, ${json(withoutDefaults(figures, NO_FIGURES))},
      ${values}, ${json(gone)}, ${json(goneTimes)},
      ${readingIds}::bigint[], ${findings.reviewKeys}::text[]
    from saved
    on conflict (run_id, position, revised) do update
      set (final, adopted, observed_at, outcome, figures, judgement_set_id, verdicts, gone, gone_times, reading_ids, review_keys) = (
        excluded.final, a.adopted or excluded.adopted, excluded.observed_at, excluded.outcome, excluded.figures,
        excluded.judgement_set_id, excluded.verdicts, excluded.gone, excluded.gone_times, excluded.reading_ids, excluded.review_keys
      ) where excluded.final or not a.final
    returning id, searched_at, outcome, figures
  )`;
}

const LISTING = sql`keep, watched, followed, own, leading_offer, cheapest, price_ratio, doubt, seller_key, seller_name`;

/**
 * A step named `part`, which has the part if this appraisal is to be its state. A newer search keeps its place. So does a later
 * run that judged the same search by other criteria, as when an old run's card is retried after a refilter: that state is
 * revised instead, to take in what has been read.
 */
function partToAdopt({ partId, runId, criteriaId }: Commission, searchedAt: Date) {
  const [searched, margin] = [sql`${searchedAt}::timestamptz`, sql`interval '1 millisecond'`];
  return sql`latest as (
    select id, searched_at >= ${searched} - ${margin} and exists (
      select from appraisals where id = p.appraisal_id and run_id > ${runId} and criteria_id <> ${criteriaId}
    ) as overruled
    from parts p where id = ${partId} and coalesce(searched_at <= ${searched} + ${margin}, true) and exists (select from saved)
    for no key update
  ), outdated as (
    update parts set stale = true, revision = revision + 1 where id = (select id from latest where overruled)
  ), part as (select id from latest where overruled is not true)`;
}

/**
 * Steps that make `stored` the state of the part in a step named `part`. It stays stale if people changed something
 * meanwhile, or if the run froze other costs or another shop than the present ones.
 */
function adopt({ revision, facts }: Commission, { file, listings }: Findings) {
  return sql`adopted as (
    update parts p
    set appraisal_id = s.id, searched_at = s.searched_at, outcome = s.outcome, figures = s.figures,
      incomplete_reason = ${file.incompleteReason},
      changed_at = case when p.figures = s.figures then changed_at else clock() end,
      stale = p.revision <> ${revision} or p.facts <> ${json(facts)} or (select ${SHOP} from installation) <> ${json(file.terms.shop)}
    from stored s where p.id = (select id from part)
  ), dropped as (
    delete from current_listings
    where part_id = (select id from part) and item_id <> all (${listings.map(({ itemId }) => itemId)}::bigint[])
  ), listed as (
    insert into current_listings as l (part_id, item_id, ${LISTING})
    select part.id, j.* from part, jsonb_to_recordset(${json(listings)}) as j(
      "itemId" bigint, keep boolean, watched boolean, followed boolean, own boolean, "leadingOffer" boolean, cheapest boolean, "priceRatio" real,
      doubt real, "sellerKey" text, "sellerName" text
    )
    on conflict (part_id, item_id) do update set (${LISTING}) = (select ${LISTING} from (select excluded.*) e)
      where l is distinct from excluded
  )`;
}

/**
 * A step that enters in the run the cards that an appraisal wants, that failed it, or that it took from earlier work. In
 * order of id, so that two articulums which share cards cannot deadlock.
 */
function enterCards({ runId, position }: Commission, { file, appraisal }: Findings) {
  const paths = new Map(file.evidence.sightings.map(({ snippet }) => [snippet.itemId, snippet.path]));
  const cards = appraisal.verdicts.flatMap(({ itemId, cardStatus, readingId, readAt }): object[] => {
    if (cardStatus === 'pending' || cardStatus === 'error')
      return [{ itemId, status: 'pending', path: paths.get(itemId), positions: [position] }];
    return cardStatus ? [{ itemId, status: cardStatus, readingId, readAt }] : [];
  });
  return sql`entered as (
    insert into run_cards as c (run_id, item_id, status, path, positions, reading_id, processed_at, carried)
    select ${runId}, j.*, status <> 'pending' from saved, jsonb_to_recordset(${json(cards)}) as j(
      "itemId" bigint, status text, path text, positions int[], "readingId" bigint, "readAt" timestamptz
    ) order by "itemId"
    on conflict (run_id, item_id) do update
      set status = case when c.carried then 'pending' else c.status end, carried = false, path = excluded.path,
        positions = array_remove(c.positions, ${position}) || excluded.positions
      where not excluded.carried and (c.carried or c.status in ('pending', 'error'))
  )`;
}

/** Saves an articulum's step in one statement: its state, appraisal and cards, and at the end the part's state. False if the claim is void. */
export async function saveAppraisal(
  db: Database,
  claim: AppraisalClaim,
  findings: Findings,
  state: State,
): Promise<boolean> {
  const { file, appraisal } = findings;
  const final = FINAL_STATES.includes(state);
  const wanted = appraisal.verdicts.filter(({ cardStatus }) => cardStatus === 'pending').map(({ itemId }) => itemId);
  const steps = [enterCards(claim, findings)];
  if (final) {
    steps.push(
      partToAdopt(claim, file.evidence.searchedAt),
      storeAppraisal(claim, findings, 'final', sql`exists (select from part)`),
      adopt(claim, findings),
    );
  } else if (file.terms.policy.searchHours !== null && state !== 'VALIDATING') {
    // A report during the run shows first prices, though not those that the LLM has yet to see. A reparse's would be old ones.
    steps.push(storeAppraisal(claim, findings, 'interim', sql`false`));
  }
  const { rows } = await sql`
    with saved as (
      update run_articulums w
      set state = ${state}, outcome = ${appraisal.outcome}, finished_at = case when ${final} then clock() end,
        wanted_items = ${wanted}::bigint[], found = ${appraisal.verdicts.length}, stated_total = ${file.statedTotal},
        incomplete_reason = ${file.incompleteReason}, ${NEXT_STEP}
      where ${isHeld(claim)} returning 1
    ), ${sql.join(steps)}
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

export interface Revision extends Commission {
  appraisalId: string;
}

/** Stale parts, or those among `partIds`, to be appraised again from memory with today's facts and shop. */
export async function readRevisions(
  db: Database,
  partIds: readonly string[] | null,
  limit: number,
  which: 'stale' | 'stale or not' = 'stale',
): Promise<Revision[]> {
  const { rows } = await sql<Omit<Revision, 'onlyItems'> & { shop: unknown }>`
    select ${COMMISSION}, r.policy, p.facts, p.revision, p.appraisal_id, (select shop from installation)
    from (
      select * from parts where ${which === 'stale' ? sql`stale` : sql`true`} ${partIds ? sql`and id = any (${partIds}::bigint[])` : sql``} order by id limit ${limit}
    ) p
      join appraisals a on a.id = p.appraisal_id
      join run_articulums w on w.run_id = a.run_id and w.position = a.position
      join runs r on r.id = a.run_id
  `.execute(db);
  return rows.map(({ shop, ...row }) => ({
    ...row,
    settings: { ...(row.settings as object), shop },
    policy: inHindsight(policySchema.parse(row.policy)),
    onlyItems: null,
  }));
}

/** Does nothing if a run has given the part a newer state meanwhile. No run's report changes. */
export async function saveRevision(db: Database, revision: Revision, findings: Findings): Promise<void> {
  await sql`
    with part as (
      select id from parts where id = ${revision.partId} and stale and appraisal_id = ${revision.appraisalId} for no key update
    ), saved as (select from part), ${storeAppraisal(revision, findings, 'revised', sql`true`)}, ${adopt(revision, findings)}
    select 1
  `.execute(db);
}
