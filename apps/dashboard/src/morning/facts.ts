/** All that the morning page shows. It reads only what is cached for each part. */
import { setTimeout } from 'node:timers/promises';

import {
  type FleetStatus,
  type NewPrice,
  type PartSummary,
  type PlacedOrder,
  type Shop,
  type Trend,
  type WatchStatus,
} from '@zamer/domain';
import { readStatus } from '@zamer/fleet';
import type { Language } from '@zamer/messages';
import { describeSources, readWatchStatus, type SourceReport } from '@zamer/operations';
import {
  findDoubts,
  findRun,
  type Freshness,
  listOrders,
  listSchedules,
  listUnfinishedRuns,
  listViews,
  readClock,
  readPartSummaries,
  readShop,
  readStandouts,
  readTrends,
  type Run,
  type SavedView,
  type Schedule,
  type Standouts,
} from '@zamer/store';

import type { DashboardOptions } from '../options.ts';

export const ROWS_SHOWN = 5;

export interface Morning {
  now: Date;
  standouts: Standouts;
  /** Those that are shown, by id. */
  parts: Map<string, PartSummary>;
  trends: Map<string, Trend>;
  /** Null while they are being worked out. */
  changes: NewPrice[] | null;
  /** The newest that is running, and the latest of all. */
  run: Run | null;
  latest: Run | null;
  status: FleetStatus;
  doubts: number;
  sources: SourceReport[];
  schedules: Schedule[];
  openOrders: PlacedOrder[];
  shop: Shop;
  views: SavedView[];
  watch: WatchStatus & Freshness;
}

/** The first proposals after a start or a new feed take seconds for a large shop, and the rest of the page does not wait for them. */
const PRICES_AWAITED_MS = 150;

export async function readMorning(
  options: DashboardOptions,
  lang: Language,
  proposing: Promise<NewPrice[]>,
): Promise<Morning> {
  const { db } = options;
  const run = (await listUnfinishedRuns(db)).find(({ status }) => status === 'running') ?? null;
  const [standouts, status, now, latest, { total: doubts }, sources, schedules, openOrders, shop, views, watch] =
    await Promise.all([
      readStandouts(db, ROWS_SHOWN),
      readStatus(options, run),
      readClock(db),
      findRun(db),
      findDoubts(db, { limit: 0 }),
      describeSources(db),
      listSchedules(db),
      listOrders(db, { state: 'open' }),
      readShop(db),
      listViews(db),
      readWatchStatus(options),
    ]);
  const { buys, openings, moved } = standouts;
  const changes = await Promise.race([proposing, setTimeout(PRICES_AWAITED_MS, null)]);
  const ids = [
    ...[buys, openings, moved].flatMap(({ partIds }) => partIds),
    ...(changes ?? []).slice(0, ROWS_SHOWN).map(({ partId }) => partId),
  ];
  const shown = await readPartSummaries(db, [...new Set(ids)], lang);
  return {
    now,
    standouts,
    changes,
    run,
    latest,
    status,
    doubts,
    sources,
    schedules,
    openOrders,
    shop,
    views,
    watch,
    parts: new Map(shown.map((part) => [part.partId, part])),
    trends: await readTrends(db, shown),
  };
}
