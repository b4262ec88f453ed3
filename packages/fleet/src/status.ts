import {
  expectedPace,
  type FleetStatus,
  holdsOf,
  paceLimit,
  type RunProgress,
  secondsLeft,
  secondsLeftAfter,
} from '@zamer/domain';
import type { Context } from '@zamer/operations';
import { latestGrant, listUnfinishedRuns, readGate, readPool, readReviewGate, type Run } from '@zamer/store';

import { isPooled, minLive } from './pool/sources.ts';

/** The public part of a run. */
export function progressOf(run: Run): RunProgress {
  return {
    id: run.id,
    kind: run.kind,
    name: run.name,
    status: run.status,
    pauseReason: run.pauseReason,
    createdAt: run.createdAt,
    total: run.total,
    finished: run.finished,
    states: run.states,
    searchPages: run.searchPages,
    cards: run.cards,
    carriedCards: run.carriedCards,
    tokens: run.tokens,
    tokenBudget: run.tokenBudget,
  };
}

/** What `status`, the progress line and the dashboard show. Its cost does not grow with the run. */
export async function readStatus(context: Omit<Context, 'runSettings'>, run: Run | null): Promise<FleetStatus> {
  const { db, settings } = context;
  const grant = await latestGrant(db);
  const reading = grant && (await readGate(db, grant.host));
  const pool = await readPool(db, isPooled(settings));
  const workers = await context.workers();
  const review = run?.settings.reviewModel === null ? null : await readReviewGate(db);
  const gate = reading?.gate ?? null;
  const throttle = gate?.throttle ?? null;
  const fetching = workers?.some(({ role }) => role === 'catalog' || role === 'card') ? grant : undefined;
  const fleetPace = fetching?.fleetPace ?? settings.REQUESTS_PER_MINUTE;
  const limit = paceLimit(
    fleetPace,
    fetching?.exitPace ?? settings.PROXY_REQUESTS_PER_MINUTE,
    pool.available,
    throttle,
  );
  const observed = fetching ? Math.round((reading?.observedPace ?? 0) * 10) / 10 : 0;
  const now = reading?.now ?? new Date();
  const holds = holdsOf({ now, run, gate, review, pool, workers, minLive: minLive(settings) });
  const pace = expectedPace({
    limit,
    observed,
    held: holds.length > 0,
    ageMs: run ? +now - Date.parse(run.createdAt) : 0,
  });
  return {
    run: run && {
      ...progressOf(run),
      secondsLeft: secondsLeftAfter(holds, secondsLeft(run, pace, await listUnfinishedRuns(db)), now),
    },
    pace: { limit, observed, throttled: throttle !== null },
    holds,
    pool,
    workers: workers ?? [],
  };
}
