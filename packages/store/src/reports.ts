import {
  type ArticulumReport,
  type ArticulumSummary,
  FINAL_STATES,
  type ListingReport,
  normaliseArticulum,
  type Report,
  type RunReport,
} from '@zamer/domain';

import type { Database } from './database.ts';
import { listingUrl, readingReport, readListings, type StoredListing } from './listings.ts';
import { streamLooseItems } from './loose-items.ts';
import type { Run } from './runs.ts';
import type { RunArticulumRow } from './tables.ts';

const BATCH_ARTICULUMS = 200;
const BATCH_LISTINGS = 2000;

function listingReport(run: Run, { row, card }: StoredListing): ListingReport {
  const { itemId, title, price, pieces, unitPrice, keep, stage, reason, evidence, repeatOf, verified, appeared } = row;
  return {
    itemId,
    url: listingUrl(run.settings.baseUrl, row),
    title,
    price,
    pieces,
    unitPrice,
    keep,
    stage,
    reason,
    evidence,
    repeatOf,
    verified,
    appeared,
    snippet: row.description,
    sellerName: row.sellerName ?? card?.sellerName ?? null,
    sellerReviews: row.sellerReviews ?? card?.sellerReviews ?? null,
    location: row.location,
    ...readingReport(card),
  };
}

export function summaryOf(columns: string[], row: RunArticulumRow): ArticulumSummary {
  return {
    articulum: row.spelling,
    position: row.position,
    state: row.state,
    outcome: FINAL_STATES.includes(row.state) && row.outcome ? row.outcome : 'pending',
    incomplete: row.incompleteReason !== null,
    incompleteReason: row.incompleteReason,
    failure: row.failureReason && [row.failureReason, row.failureDetail].filter(Boolean).join(': '),
    cells: columns.map((header) => (Object.hasOwn(row.cells, header) ? (row.cells[header] ?? '') : '')),
    found: row.found,
    claimed: row.claimed,
    offers: row.offers,
    sellers: row.sellers,
    unverifiedOffers: row.unverifiedOffers,
    minPrice: row.minPrice,
    lowerQuartile: row.lowerQuartile,
    medianPrice: row.medianPrice,
    upperQuartile: row.upperQuartile,
    maxPrice: row.maxPrice,
    cheapestUrl: row.cheapestUrl,
    viewsTotal: row.viewsTotal,
    viewsGained: row.viewsGained,
    viewsPerDay: row.viewsPerDay,
    fallenCounters: row.fallenCounters,
    previousMinPrice: row.previousMinPrice,
    previousMedianPrice: row.previousMedianPrice,
    appeared: row.appeared,
    went: row.gone.length,
  };
}

function withoutListings(run: Run, row: RunArticulumRow): ArticulumReport {
  return { ...summaryOf(run.columns, row), listings: [], gone: row.gone };
}

function readRows(db: Database, run: Run, from: number, most: number): Promise<RunArticulumRow[]> {
  return db
    .selectFrom('runArticulums')
    .selectAll()
    .where('runId', '=', run.id)
    .where('position', '>=', from)
    .orderBy('position')
    .limit(most)
    .execute();
}

/** Articulums from a position on, as many as fit a batch. One snapshot, so that each summary agrees with its listings. */
function readBatch(db: Database, run: Run, from: number, most: number): Promise<ArticulumReport[]> {
  return db
    .transaction()
    .setIsolationLevel('repeatable read')
    .execute(async (trx) => {
      const candidates = await readRows(trx, run, from, most);
      let before = 0;
      const rows = candidates.filter(({ found }) => (before += found) - found < BATCH_LISTINGS);
      const reports = new Map<number, ArticulumReport>(rows.map((row) => [row.position, withoutListings(run, row)]));
      for (const listing of await readListings(trx, run.id, from, rows.at(-1)?.position ?? 0)) {
        reports.get(listing.row.position)?.listings.push(listingReport(run, listing));
      }
      return [...reports.values()];
    });
}

async function* articulums(db: Database, run: Run, summaryOnly: boolean): AsyncGenerator<ArticulumReport> {
  for (let from = 1; ;) {
    const batch = summaryOnly
      ? (await readRows(db, run, from, BATCH_ARTICULUMS)).map((row) => withoutListings(run, row))
      : await readBatch(db, run, from, BATCH_ARTICULUMS);
    const last = batch.at(-1);
    if (!last) return;
    yield* batch;
    from = last.position + 1;
  }
}

function runReportOf({ id, kind, name, status, createdAt, columns, settings }: Run): RunReport {
  return { id, kind, name, status, createdAt, columns, minOffers: settings.minOffers, demo: settings.demo };
}

/** No transaction outlasts a batch, so an export of any size holds up neither workers nor vacuum. */
export function readReport(db: Database, run: Run): Report {
  return {
    run: runReportOf(run),
    articulums: (options) => articulums(db, run, options?.summaryOnly ?? false),
    items: () => streamLooseItems(db, run),
  };
}

export async function readArticulum(db: Database, run: Run, position: number): Promise<ArticulumReport | null> {
  const [report] = await readBatch(db, run, position, 1);
  return report?.position === position ? report : null;
}

export interface HistoryEntry extends ArticulumSummary {
  runId: string;
  runKind: RunReport['kind'];
  createdAt: string;
}

/** An articulum, in any spelling, in every run that has it. Newest first. */
export async function readHistory(db: Database, spelling: string): Promise<HistoryEntry[]> {
  const rows = await db
    .selectFrom('runArticulums')
    .innerJoin('runs', 'runs.id', 'runArticulums.runId')
    .selectAll('runArticulums')
    .select(['runs.kind', 'runs.createdAt', 'runs.columns'])
    .where('articulum', '=', normaliseArticulum(spelling))
    .orderBy('runId', 'desc')
    .execute();
  return rows.map((row) => ({
    ...summaryOf(row.columns, row),
    runId: row.runId,
    runKind: row.kind,
    createdAt: row.createdAt.toISOString(),
  }));
}
