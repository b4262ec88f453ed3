/** All that the morning page shows. It reads only what is cached for each part. */
import { setTimeout } from 'node:timers/promises';

import {
  type FleetStatus,
  type NewPrice,
  type PartSummary,
  type PlacedOrder,
  type Shop,
  type Trend,
} from '@zamer/domain';
import { readStatus } from '@zamer/fleet';
import type { Language } from '@zamer/messages';
import { describeSources, type SourceReport } from '@zamer/operations';
import * as store from '@zamer/store';

import type { DashboardOptions } from '../options.ts';

export const ROWS_SHOWN = 5;

export interface Morning {
  now: Date;
  standouts: store.Standouts;
  /** Those that are shown, by id. */
  parts: Map<string, PartSummary>;
  trends: Map<string, Trend>;
  /** Null while they are being worked out. */
  changes: NewPrice[] | null;
  /** The newest that is running, and the latest of all. */
  run: store.Run | null;
  latest: store.Run | null;
  status: FleetStatus;
  doubts: number;
  sources: SourceReport[];
  schedules: store.Schedule[];
  openOrders: PlacedOrder[];
  shop: Shop;
  views: store.SavedView[];
}

/** The first proposals after a start or a new feed take seconds for a large shop, and the rest of the page does not wait for them. */
const PRICES_AWAITED_MS = 150;

export async function readMorning(
  options: DashboardOptions,
  lang: Language,
  proposing: Promise<NewPrice[]>,
): Promise<Morning> {
  const { db } = options;
  const run = (await store.listUnfinishedRuns(db)).find(({ status }) => status === 'running') ?? null;
  const [standouts, status, now, latest, { total: doubts }, sources, schedules, openOrders, shop, views] =
    await Promise.all([
      store.readStandouts(db, ROWS_SHOWN),
      readStatus(options, run),
      store.readClock(db),
      store.findRun(db),
      store.findDoubts(db, { limit: 0 }),
      describeSources(db),
      store.listSchedules(db),
      store.listOrders(db, { state: 'open' }),
      store.readShop(db),
      store.listViews(db),
    ]);
  const { buys, openings, moved } = standouts;
  const changes = await Promise.race([proposing, setTimeout(PRICES_AWAITED_MS, null)]);
  const ids = [
    ...[buys, openings, moved].flatMap(({ partIds }) => partIds),
    ...(changes ?? []).slice(0, ROWS_SHOWN).map(({ partId }) => partId),
  ];
  const shown = await store.readPartSummaries(db, [...new Set(ids)], lang);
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
    parts: new Map(shown.map((part) => [part.partId, part])),
    trends: await store.readTrends(db, shown),
  };
}
