/** Watching plans from the dealer's facts, and decides none of them. */
import {
  chooseLooks,
  criteriaSchema,
  DAY_MS,
  hasMoved,
  learn,
  lookPolicy,
  marketSeenIn,
  matters,
  type PlannedPart,
  planWatch,
  PRIORITY_RANKS,
  type RunPlan,
  type RunSettings,
  type WatchedPart,
  type WatchOutlook,
  outlookOf,
  type WatchStatus,
} from '@zamer/domain';
import {
  type Database,
  findDueLooks,
  type Freshness,
  insertRun,
  readClock,
  readFreshness,
  readHomeRegion,
  readRounds,
  readRoundTokens,
  readShop,
  readWatchDay,
  readWatchRows,
  type Rounds,
  saveWatchRecords,
  type WatchRecord,
  type WatchRow,
  whileDeciding,
} from '@zamer/store';

import type { Context } from './context.ts';
import { changeCriteria } from './deciding.ts';
import { draftRun } from './drafting.ts';

type Installation = Pick<Context, 'db' | 'settings'>;

const regionOf = async ({ db, settings }: Installation) => (await readHomeRegion(db)) ?? settings.SEARCH_PATH;

/** Learns from a search that is new since the last plan, whichever run made it. */
function watchedPartOf(row: WatchRow, now: Date): WatchedPart {
  const { partId, starred, advertised, stock, cost, ownPrice, measuredAt, previousObservedAt } = row;
  let past = { moves: row.moves ?? 0, days: row.days ?? 0 };
  if (measuredAt && previousObservedAt && +measuredAt > +(row.since ?? 0))
    past = learn(
      past,
      (+measuredAt - +previousObservedAt) / DAY_MS,
      hasMoved(row.previousMarketPrice, row.marketPrice),
    );
  const market = measuredAt && marketSeenIn(row);
  const since = +(measuredAt ?? row.since ?? now);
  return { partId, starred, advertised, stock, cost, ownPrice, market, past, since, pages: row.searchPages };
}

/** Every wait shifts a little with each look, and a long list is not written anew for that. */
const NOTABLE_SHIFT = 0.1;

function changedRecord({ part, reason, everyDays }: PlannedPart, stored: WatchRow): WatchRecord | [] {
  const shift = Math.abs(everyDays - (stored.everyDays ?? 0)) / everyDays;
  if (part.since === stored.since?.getTime() && reason === stored.reason && shift < NOTABLE_SHIFT) return [];
  return { partId: part.partId, since: new Date(part.since), ...part.past, pages: part.pages, reason, everyDays };
}

async function plan(installation: Installation, allowance: number) {
  const now = await readClock(installation.db);
  const rows = await readWatchRows(installation.db, await regionOf(installation));
  const parts = rows.map((row) => watchedPartOf(row, now));
  return { now, rows, planned: planWatch(parts, allowance) };
}

/** Plans every watched part anew, and stores what has changed. */
export async function replan(installation: Installation): Promise<PlannedPart[]> {
  const { rows, planned } = await plan(installation, installation.settings.DAILY_REQUESTS);
  await saveWatchRecords(
    installation.db,
    planned.flatMap((each, index) => changedRecord(each, rows[index]!)),
  );
  return planned;
}

/** What an allowance would buy. It writes nothing. */
export async function previewAllowance(installation: Installation, allowance: number): Promise<WatchOutlook> {
  return outlookOf((await plan(installation, allowance)).planned, allowance);
}

/** A day's rounds have one run's budget of tokens between them. Once it is spent they judge by the rules alone. */
async function reviewsOf({ db, settings }: Installation, { reviewModel }: RunSettings) {
  const left = settings.AI_TOKEN_BUDGET - (await readRoundTokens(db));
  return {
    asksReviews: reviewModel !== null && (settings.AI_TOKEN_BUDGET === 0 || left > 0),
    tokenBudget: Math.max(left, 0),
  };
}

/** Starts looks for about `budget` requests, unless another round has started since `last`. Returns how many. */
export async function startRound(
  context: Omit<Context, 'workers'>,
  planned: readonly PlannedPart[],
  budget: number,
  last: Rounds,
): Promise<number> {
  const looks = chooseLooks(planned, budget, await readClock(context.db));
  if (looks.length === 0) return 0;
  const frozen = await context.runSettings();
  return whileDeciding(context.db, async (db: Database) => {
    if ((await readRounds(db)).lastId !== last.lastId) return 0;
    const search = { ...frozen.search, path: await regionOf({ ...context, db }) };
    const settings = { ...frozen, search, shop: await readShop(db), chosen: [] };
    const { asksReviews, tokenBudget } = await reviewsOf({ ...context, db }, settings);
    for (const forDemand of [true, false]) {
      const partIds = looks.flatMap(({ part, reason }) => (matters(reason) === forDemand ? part.partId : []));
      if (partIds.length === 0) continue;
      await changeCriteria(db, partIds, (standing) => standing ?? criteriaSchema.parse(settings));
      const request: RunPlan = { name: 'watching', subject: { kind: 'parts', partIds }, settings, tokenBudget };
      const draft = await draftRun(db, { ...request, options: { cards: 'cheapest' } });
      const policy = { ...lookPolicy(forDemand, settings.cards.read), asksReviews };
      // Nobody reads a round's report, so the dealer's cells are not copied into it.
      const rows = draft.rows.map((row) => ({ ...row, cells: [] }));
      const round = { kind: 'watch', rank: PRIORITY_RANKS.watch, foreground: false } as const;
      await insertRun(db, { ...draft, ...round, policy, rows, columns: [] });
    }
    return looks.length;
  });
}

/** A command may not have the setting that the standing fleet was started with. */
async function allowanceOf({ db, settings, workers }: Omit<Context, 'runSettings'>) {
  const { allowance, spent } = await readWatchDay(db);
  const isKept = allowance > 0 && Boolean((await workers())?.length);
  return { allowance: settings.DAILY_REQUESTS || (isKept ? allowance : 0), spentToday: spent };
}

export const isWatching = async (context: Omit<Context, 'runSettings'>) => (await allowanceOf(context)).allowance > 0;

export async function readWatchStatus(context: Omit<Context, 'runSettings'>): Promise<WatchStatus & Freshness> {
  return { ...(await allowanceOf(context)), ...(await readFreshness(context.db, await regionOf(context))) };
}

export const listDueLooks = async (installation: Installation, query: Parameters<typeof findDueLooks>[2]) =>
  findDueLooks(installation.db, await regionOf(installation), query);

export async function findNextLook(context: Omit<Context, 'runSettings'>, partId: string) {
  return (await isWatching(context)) ? (await listDueLooks(context, { partId })).looks[0] : undefined;
}
