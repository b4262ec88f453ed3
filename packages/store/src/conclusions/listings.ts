import {
  type ArticulumReport,
  type ListingReport,
  listingUrl,
  NO_MOVEMENT,
  type Reading,
  type Sighting,
  type StoredVerdict,
  VERDICT_DEFAULTS,
} from '@zamer/domain';
import { type Language, render, type Text } from '@zamer/messages';
import { sql } from 'kysely';

import type { Database } from '../database.ts';
import { readReadings } from '../market/readings.ts';
import { mergeSightings, readSearches } from '../market/searches.ts';
import type { SummaryRow } from './summaries.ts';
import { joinVerdicts, VERDICT_PARTS, type VerdictParts } from './verdicts.ts';

/** The seller's own words in a piece of evidence. */
function wordsIn(text: Text | null): string | null {
  if (text === null || typeof text === 'string') return text;
  const { words, ...others } = text.params ?? {};
  if (typeof words === 'string') return words;
  return Object.values(others).flatMap((param) => (typeof param === 'object' && wordsIn(param)) || [])[0] ?? null;
}

function listingReport(
  { snippet, seenAt }: Sighting,
  stored: StoredVerdict | undefined,
  reading: Reading | undefined,
  baseUrl: string,
  lang: Language,
): ListingReport {
  const { readingId: _, evidence, grounds, ...verdict } = { ...VERDICT_DEFAULTS, ...stored };
  const card = reading?.card ?? null;
  const { itemId, title, partNumber, originality, manufacturer, condition, reserved, photos, location } = snippet;
  const observedAt = reading && reading.readAt > seenAt ? reading.readAt : seenAt;
  return {
    itemId,
    url: listingUrl(baseUrl, snippet),
    title,
    sellerKey: null,
    ...verdict,
    ...(!stored && { keep: null, price: snippet.price, ...NO_MOVEMENT }),
    evidence: evidence && render(evidence, lang),
    grounds: grounds && render(grounds, lang),
    decidingWords: wordsIn(evidence ?? grounds),
    observedAt: observedAt.toISOString(),
    snippet: snippet.description,
    sellerId: snippet.sellerId ?? card?.sellerId ?? null,
    sellerName: snippet.sellerName ?? card?.sellerName ?? null,
    sellerReviews: snippet.sellerReviews ?? card?.sellerReviews ?? null,
    location,
    partNumber,
    originality,
    manufacturer,
    condition,
    reserved,
    photos,
    cardFailure: verdict.cardStatus === 'error' ? 'attempt_limit' : null,
    card: verdict.cardStatus === 'success' ? card : null,
  };
}

type Details = Pick<ArticulumReport, 'listings' | 'gone' | 'departures'>;

/** Each row's listings, in the site's order. Call it in the transaction that read the rows, so that the two agree. */
export async function readListings(
  trx: Database,
  rows: readonly (SummaryRow & { baseUrl: string })[],
  lang: Language,
): Promise<Details[]> {
  const { rows: appraisals } = await sql<{
    id: string;
    verdicts: VerdictParts;
    gone: Details['gone'];
    departures: Details['departures'];
    readingIds: string[];
  }>`
    select id, ${VERDICT_PARTS} as verdicts, gone, departures, reading_ids::text[] from appraisals a
    where id = any (${rows.flatMap(({ appraisalId }) => appraisalId ?? [])}::bigint[])
  `.execute(trx);
  const byId = new Map(appraisals.map((appraisal) => [appraisal.id, appraisal]));
  const searches = await readSearches(trx, [...new Set(rows.flatMap(({ searchIds }) => searchIds))]);
  const readings = await readReadings(
    trx,
    appraisals.flatMap(({ readingIds }) => readingIds),
  );
  return rows.map(({ appraisalId, searchIds, baseUrl }) => {
    const appraisal = byId.get(appraisalId ?? '');
    const verdicts = new Map(
      joinVerdicts(appraisal?.verdicts ?? [null, []]).map((verdict) => [verdict.itemId, verdict]),
    );
    const listings = mergeSightings(searchIds, searches).map((sighting) => {
      const verdict = verdicts.get(sighting.snippet.itemId);
      return listingReport(sighting, verdict, readings.get(verdict?.readingId ?? ''), baseUrl, lang);
    });
    return { listings, gone: appraisal?.gone ?? [], departures: appraisal?.departures ?? [] };
  });
}

export const inSnapshot = <T>(db: Database, work: (trx: Database) => Promise<T>): Promise<T> =>
  db.isTransaction ? work(db) : db.transaction().setIsolationLevel('repeatable read').execute(work);

const BATCH_ROWS = 200;
const BATCH_LISTINGS = 2000;

/** No transaction outlasts a batch, so an export of any size holds up neither workers nor vacuum. */
export async function* streamDetailed<Row extends SummaryRow & { baseUrl: string }>(
  db: Database,
  keys: readonly string[],
  read: (trx: Database, keys: string[]) => Promise<Row[]>,
  { lang, summaryOnly }: { lang: Language; summaryOnly: boolean },
): AsyncGenerator<[Row, Details]> {
  for (let from = 0; from < keys.length;) {
    const wanted = keys.slice(from, from + BATCH_ROWS);
    const batch = await inSnapshot(db, async (trx) => {
      const all = await read(trx, wanted);
      let before = 0;
      const rows = summaryOnly ? all : all.filter(({ found }) => (before += found) - found < BATCH_LISTINGS);
      const details = summaryOnly ? [] : await readListings(trx, rows, lang);
      from += rows.length < all.length ? wanted.indexOf(String(rows.at(-1)?.key)) + 1 : wanted.length;
      return rows.map((row, index): [Row, Details] => [
        row,
        details[index] ?? { listings: [], gone: [], departures: [] },
      ]);
    });
    yield* batch;
  }
}
