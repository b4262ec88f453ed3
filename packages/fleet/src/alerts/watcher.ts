import { type Episodes, type FleetSight, followEpisodes, recipientsOf, type Settings } from '@zamer/domain';
import type { Context } from '@zamer/operations';
import {
  databaseTime,
  findRun,
  hasAllowance,
  listOpenRounds,
  listUnfinishedRuns,
  readEpisodes,
  type Run,
  updateEpisodes,
} from '@zamer/store';

import { readStatus } from '../status.ts';

export type Watch = Omit<Context, 'runSettings'>;

/** Work also stands still while a browser starts or a page is slow, so without a known cause the wait is never shorter. */
const UNEXPLAINED_MS = 600_000;

const stepsOf = ({ finished, searchPages, cards, tokens }: Run) =>
  finished + searchPages + cards.success + cards.unavailable + cards.error + tokens;

async function look(watch: Watch, before: Episodes): Promise<FleetSight> {
  const { db } = watch;
  const now = (await databaseTime(db)).getTime();
  // A round that waits for its allowance has not stalled.
  const open = [...((await hasAllowance(db)) ? await listOpenRounds(db) : []), ...(await listUnfinishedRuns(db))];
  const running = open.findLast(({ status }) => status === 'running');
  // The holds of an idle fleet keep nothing back, so they call nobody.
  const held = open.filter((run) => run === running || run.pauseReason === 'budget');
  const holds: FleetSight['holds'] = [];
  for (const run of held) {
    for (const { reason, text, page, needsPerson } of (await readStatus(watch, run)).holds) {
      if (reason === 'warming_up' || (run !== running && reason !== 'token_budget')) continue;
      // Workers are also absent for a moment at every start and upgrade.
      const isPassing = reason === 'no_workers' && !before.stallTold;
      holds.push({ reason, text, needsPerson: needsPerson && !isPassing, path: page ?? `/runs/${run.id}` });
    }
  }
  const counted = [...open];
  for (const id of Object.keys(before.steps)) {
    const ended = open.some((run) => run.id === id) ? null : await findRun(db, id);
    if (ended) counted.push(ended);
  }
  return {
    now,
    working: running !== undefined,
    steps: Object.fromEntries(counted.map((run) => [run.id, stepsOf(run)])),
    open: open.map(({ id }) => id),
    holds,
  };
}

function stallMs(settings: Settings, isExplained: boolean): number {
  if (settings.ALERT_STALL_MINUTES !== undefined) return settings.ALERT_STALL_MINUTES * 60_000;
  const paces = [settings.REQUESTS_PER_MINUTE, settings.PROXY_REQUESTS_PER_MINUTE].filter((pace) => pace > 0);
  // A slow pace is not a stall.
  const threeRequestsMs = paces.map((pace) => (3 * 60_000) / pace);
  return Math.max(120 * settings.RETRY_BASE_MS, isExplained ? 0 : UNEXPLAINED_MS, ...threeRequestsMs);
}

/** One look at the fleet, which records the events of the episodes that have begun or ended. */
export async function watchEpisodes(watch: Watch): Promise<void> {
  const { db, settings } = watch;
  if (recipientsOf(settings).length === 0) return;
  const known = await readEpisodes(db);
  const sight = await look(watch, known);
  const isIdle =
    known.stillSince === null && Object.keys({ ...known.steps, ...known.calls, ...sight.steps }).length === 0;
  if (isIdle) return;
  const limits = {
    stallMs: stallMs(settings, sight.holds.length > 0),
    quietMs: 12 * settings.RETRY_BASE_MS,
    gapMs: 60_000,
  };
  await updateEpisodes(db, (before) => followEpisodes(before, sight, limits));
}
