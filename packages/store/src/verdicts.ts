import type {
  Appraisal,
  ArticulumWork,
  EarlierAppraisal,
  IncompleteReason,
  Judgement,
  RunKind,
  RunSettings,
  State,
  Work,
} from '@zamer/domain';
import { sql } from 'kysely';

import { insertCards } from './cards.ts';
import { cardWork, type Claim, claimRow, isHeld, MEASURED, NO_TRIES, rowOf, UNREAD_CARDS } from './claims.ts';
import { type Database, json } from './database.ts';
import { listingUrl, readListings } from './listings.ts';

interface EarlierRow {
  runId: string;
  position: number;
  complete: boolean;
  minPrice: number | null;
  medianPrice: number | null;
}

interface VerdictColumns {
  runKind: RunKind;
  sourceRunId: string | null;
  settings: RunSettings;
  incompleteReason: IncompleteReason | null;
  earlier: EarlierRow | null;
}

export type VerdictClaim = Claim<ArticulumWork> & VerdictColumns;

export function claimVerdicts(db: Database, work: ArticulumWork): Promise<VerdictClaim | null> {
  // A refilter stands in for its source, so it is compared with the run before that one.
  return claimRow<ArticulumWork, VerdictColumns>(
    db,
    work,
    sql`r.kind as run_kind, r.source_run_id, r.settings, w.incomplete_reason, (
      select jsonb_build_object(
        'runId', e.run_id::text, 'position', e.position, 'complete', e.incomplete_reason is null,
        'minPrice', e.min_price, 'medianPrice', e.median_price
      )
      from run_articulums e
      where e.articulum = w.articulum and (e.search_run_id, e.run_id) < (w.search_run_id, coalesce(r.source_run_id, r.id))
        and e.state in ${MEASURED}
      order by e.search_run_id desc, e.run_id desc limit 1
    ) as earlier`,
  );
}

export async function readEarlier(db: Database, { earlier, settings }: VerdictClaim): Promise<EarlierAppraisal | null> {
  if (!earlier) return null;
  const listings = await readListings(db, earlier.runId, earlier.position, earlier.position);
  return {
    ...earlier,
    listings: listings.map(({ row }) => ({
      itemId: row.itemId,
      url: listingUrl(settings.baseUrl, row),
      title: row.title,
      price: row.unitPrice,
      keep: row.keep === true,
    })),
  };
}

export interface Verdicts {
  state: State;
  listings: { judgement: Judgement; wantsCard: boolean; basis: Judgement | null }[];
  appraisal: Appraisal;
  /** Given when the wanted cards are to be created. */
  reuseHours?: number;
}

/** Saves an articulum's verdicts, summary and cards in one statement. False if the claim is void. */
export async function saveVerdicts(db: Database, claim: VerdictClaim, verdicts: Verdicts): Promise<boolean> {
  const { state, appraisal: a, reuseHours } = verdicts;
  const appeared = new Set(a.appearedItemIds);
  const listings = verdicts.listings.map(({ judgement, ...rest }) => ({
    ...judgement,
    ...rest,
    appeared: appeared.has(judgement.itemId),
  }));
  const cards =
    reuseHours === undefined
      ? sql``
      : sql`, wanted as (select item_id, path, false as loose from judged where wants_card),
          carded as (${insertCards(claim.work.runId, reuseHours, claim.sourceRunId)})`;
  const { rows } = await sql`
    with saved as (
      update run_articulums w
      set state = ${state}, finished_at = case when ${state !== 'VALIDATED'} then now() end, outcome = ${a.outcome},
        offers = ${a.offers}, sellers = ${a.sellers}, unverified_offers = ${a.unverifiedOffers}, min_price = ${a.minPrice},
        lower_quartile = ${a.lowerQuartile}, median_price = ${a.medianPrice}, upper_quartile = ${a.upperQuartile},
        max_price = ${a.maxPrice}, cheapest_url = ${a.cheapestUrl}, views_total = ${a.viewsTotal},
        views_gained = ${a.viewsGained}, views_per_day = ${a.viewsPerDay}, fallen_counters = ${a.fallenCounters},
        previous_min_price = ${a.previousMinPrice}, previous_median_price = ${a.previousMedianPrice},
        appeared = ${appeared.size}, gone = ${json(a.gone)}, ${NO_TRIES}
      where ${isHeld(claim)} returning 1
    ), judged as (
      update catalog_listings l
      set keep = j.keep, stage = j.stage, reason = j.reason, evidence = j.evidence, price = j.price, pieces = j.pieces,
        unit_price = j."unitPrice", seller_key = j."sellerKey", repeat_of = j."repeatOf", verified = j.verified,
        appeared = j.appeared, wants_card = j."wantsCard", basis = j.basis
      from jsonb_to_recordset(${json(listings)}) as j(
        "itemId" bigint, keep boolean, stage text, reason text, evidence text, price numeric, pieces int, "unitPrice" numeric,
        "sellerKey" text, "repeatOf" bigint, verified boolean, appeared boolean, "wantsCard" boolean, basis jsonb
      )
      where exists (select from saved)
        and l.run_id = ${claim.work.runId} and l.position = ${claim.work.position} and l.item_id = j."itemId"
      returning l.item_id, l.path, l.wants_card
    ) ${cards}
    select 1 from saved
  `.execute(db);
  return rows.length > 0;
}

/** An articulum's unread cards, or its settlement if there are none. Asked after the commit, for the same reason as in `noteCardEnded`. */
export async function workAfterJudging(db: Database, work: ArticulumWork): Promise<Work[]> {
  const { rows } = await sql<{ itemId: string }>`
    select item_id from run_articulums w, lateral (${UNREAD_CARDS}) c where ${rowOf(work)}
  `.execute(db);
  return rows.length > 0 ? rows.map(({ itemId }) => cardWork(work.runId, itemId)) : [{ ...work, kind: 'settle' }];
}
