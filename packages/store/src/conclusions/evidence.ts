import {
  type Correction,
  type Departure,
  type EarlierAppraisal,
  type Evidence,
  type Figures,
  type IncompleteReason,
  listingUrl,
  NO_FIGURES,
  type PartFacts,
  type Policy,
  policySchema,
  type SellerCorrection,
  type Terms,
  termsSchema,
  VERDICT_DEFAULTS,
} from '@zamer/domain';
import { type RawBuilder, sql } from 'kysely';

import type { Database } from '../database.ts';
import { readCriteria } from '../dealer/criteria.ts';
import { readCardHistories } from '../market/readings.ts';
import { mergeSightings, readSearches, type Search } from '../market/searches.ts';
import { joinVerdicts, VERDICT_PARTS, type VerdictParts } from './verdicts.ts';

/** Which part is to be appraised, from which searches, and on whose terms. */
export interface Commission {
  runId: string;
  position: number;
  partId: string;
  articulum: string;
  facts: PartFacts;
  searchIds: string[];
  criteriaId: string;
  onlyItems: string[] | null;
  policy: Policy;
  settings: unknown;
  startedAt: Date;
  newsSince: Date;
}

/** The columns of a `Commission` that come from a row aliased `w` and its run aliased `r`. */
export const COMMISSION: RawBuilder<unknown> = sql`
  w.run_id, w.position, w.part_id, w.spelling as articulum, w.search_ids::text[],
  r.settings - 'filter' as settings, r.created_at as started_at, r.news_since`;

/** What is stored of one part. Reviews are looked up by what the listings say, so they come after. */
export interface CaseFile {
  evidence: Omit<Evidence, 'reviewOf'>;
  terms: Terms;
  statedTotal: number | null;
  incompleteReason: IncompleteReason | null;
}

interface Surroundings {
  failedCards: string[];
  corrections: [itemId: string, verdict: Correction, price: number | null][] | null;
  sellers: Record<string, SellerCorrection> | null;
  earlier: {
    figures: Partial<Figures>;
    verdicts: VerdictParts;
    departures: Departure[];
    searchIds: string[];
    complete: boolean;
  } | null;
}

/** The numbers that some searches asked for. Another alias finds other listings, which is no change in the market. */
const numbersOf = (searchIds: RawBuilder<unknown>) =>
  sql`array(select (select number from searches where id = wanted) from unnest(${searchIds}) as wanted order by 1)`;

async function readSurroundings(db: Database, commission: Commission, oldest: Search, itemIds: string[]) {
  const { runId, partId, newsSince, searchIds } = commission;
  const { rows } = await sql<Surroundings>`
    select array(
      select id::text from unnest(${itemIds}::bigint[]) as id
      where exists (select from run_cards where item_id = id and run_id = ${runId} and status = 'error' offset 0)
    ) as failed_cards,
    (select json_agg(json_build_array(item_id::text, verdict, snippet -> 'price')) from corrections where part_id = ${partId}) as corrections,
    (select jsonb_object_agg(seller_key, verdict) from seller_corrections) as sellers, (
      select json_build_object(
        'figures', figures, 'verdicts', ${VERDICT_PARTS}, 'departures', departures, 'searchIds', w.search_ids::text[],
        'complete', w.incomplete_reason is null
      ) from (
        select * from appraisals
        where part_id = ${partId} and final and adopted and scope = ${oldest.scope} and observed_at < ${newsSince} and run_id <> ${runId}
        order by observed_at desc, id desc offset 0
      ) a, lateral (select * from run_articulums where run_id = a.run_id and position = a.position offset 0) w
      where ${numbersOf(sql`w.search_ids`)} = ${numbersOf(sql`${searchIds}::bigint[]`)}
      order by a.observed_at desc, a.id desc limit 1
    ) as earlier
  `.execute(db);
  return rows[0] as Surroundings;
}

async function earlierOf(
  db: Database,
  { searchIds, figures, verdicts, ...rest }: NonNullable<Surroundings['earlier']>,
  known: Map<string, Search>,
  baseUrl: string,
): Promise<EarlierAppraisal> {
  const searches = searchIds.every((id) => known.has(id)) ? known : await readSearches(db, searchIds);
  return {
    ...rest,
    figures: { ...NO_FIGURES, ...figures },
    verdicts: joinVerdicts(verdicts).map((verdict) => ({ ...VERDICT_DEFAULTS, ...verdict })),
    offers: new Map(
      mergeSightings(searchIds, searches).map(({ snippet }) => [
        snippet.itemId,
        { url: listingUrl(baseUrl, snippet), title: snippet.title },
      ]),
    ),
  };
}

export async function readCaseFile(db: Database, commission: Commission): Promise<CaseFile> {
  const { articulum, facts, searchIds, startedAt, newsSince, onlyItems } = commission;
  const terms: Terms = {
    ...termsSchema.parse(commission.settings),
    criteria: await readCriteria(db, commission.criteriaId),
    policy: policySchema.parse(commission.policy),
    startedAt,
    newsSince,
    onlyItems,
  };
  const byId = await readSearches(db, searchIds);
  const searches = [...byId.values()];
  const [oldest] = searches.toSorted((a, b) => +a.startedAt - +b.startedAt);
  if (!oldest) throw new Error(`Row ${commission.position} of run ${commission.runId} has no search`);
  const sightings = mergeSightings(searchIds, byId);
  const itemIds = sightings.map(({ snippet }) => snippet.itemId);
  const cards = await readCardHistories(db, itemIds, terms.demandMinHours);
  const { failedCards, corrections, sellers, earlier } = await readSurroundings(db, commission, oldest, itemIds);
  const incompleteReason = searches.find((search) => search.incompleteReason)?.incompleteReason ?? null;
  return {
    terms,
    incompleteReason,
    statedTotal: searches.length === 1 ? oldest.statedTotal : null,
    evidence: {
      articulum,
      facts,
      scope: oldest.scope,
      searchedAt: oldest.startedAt,
      complete: incompleteReason === null,
      sightings,
      cards,
      failedCards: new Set(failedCards),
      corrections: new Map(corrections?.map(([itemId, verdict]) => [itemId, verdict])),
      correctedAtPrices: new Map(corrections?.map(([itemId, , price]) => [itemId, price])),
      sellerCorrections: new Map(Object.entries(sellers ?? {})),
      earlier: earlier && (await earlierOf(db, earlier, byId, terms.baseUrl)),
    },
  };
}
