/** The standing duty that keeps watching going. Any number of processes may have it. */
import { HOUR_MS, isDigestTime, roundBudget } from '@zamer/domain';
import { type Context, replan, startRound } from '@zamer/operations';
import {
  abandonRounds,
  findRestingParts,
  readPartsStamp,
  readRounds,
  readWatchDay,
  recordWatchDigest,
  setAllowance,
} from '@zamer/store';

import type { Fleet } from './context.ts';

/** A pass over a long list takes seconds, so the duty rests this many times as long as it worked. */
const REST_RATIO = 10;

export function watchingDuty(context: Omit<Context, 'workers'>, fleet: Pick<Fleet, 'log' | 'admit'>) {
  const { db, settings } = context;
  let plannedFor = '';
  let restsUntil = 0;

  async function pass(): Promise<void> {
    const allowance = settings.DAILY_REQUESTS;
    const today = await readWatchDay(db);
    if (today.allowance !== allowance) await setAllowance(db, today.day, allowance);
    await abandonRounds(db, allowance === 0);
    if (allowance === 0) return;
    if (!today.told && isDigestTime(today.now)) await recordWatchDigest(db, today.day);
    if (performance.now() < restsUntil) return;

    const startedAt = performance.now();
    const rounds = await readRounds(db);
    // Read after the rounds, so that it counts all that an ended one spent.
    const { spent, now } = await readWatchDay(db);
    const budget = rounds.open ? 0 : roundBudget(allowance, spent, now);
    const hour = Math.floor(+now / HOUR_MS);
    const situation = [allowance, hour, budget > 0 && rounds.lastId, await readPartsStamp(db)].join();
    if (situation !== plannedFor) {
      // Read before the plan, or a part whose row ends in between would pass for one that nobody has measured.
      const resting = await findRestingParts(db);
      const planned = (await replan(context)).filter(({ part }) => !resting.has(part.partId));
      const looks = budget > 0 ? await startRound(context, planned, budget, rounds) : 0;
      if (looks > 0) fleet.log.info({ parts: looks }, 'watching started a round');
      fleet.admit();
      plannedFor = situation;
    }
    restsUntil = performance.now() + REST_RATIO * (performance.now() - startedAt);
  }
  return pass;
}
