import { DAY_MS, HOUR_MS } from '@zamer/domain';
import { findPrunable, listDueLooks, loadList, lookUp, markPart, prune, readWatchStatus } from '@zamer/operations';
import { findRun, listRuns, readClock, readRounds, setClockAhead } from '@zamer/store';
import { Redis } from 'ioredis';
import { expect, test } from 'vitest';

import { partNumbers } from '../../../apps/cli/test/support/answers.ts';
import { startRig } from '../../../apps/cli/test/support/rig.ts';
import { until } from '../../../apps/cli/test/support/zamer.ts';

/** The clock stands at a Moscow hour of the test's choosing, whenever the test is run. */
async function watchingRig(settings) {
  const rig = await startRig({ stock: () => ({ genuine: 4, aftermarket: 1, price: 10_000 }) }, settings);
  const midnight = Math.ceil(Date.now() / DAY_MS) * DAY_MS + DAY_MS - 3 * HOUR_MS;
  return {
    ...rig,
    at: (day, hour) => setClockAhead(rig.db, midnight + day * DAY_MS + hour * HOUR_MS - Date.now()),
    load: (facts) => {
      const entries = Object.entries(facts).map(([spelling, each]) => ({ spelling, cells: [], facts: each }));
      return loadList(rig.db, 'stock.csv', { entries, columns: [] });
    },
    served: () => rig.sandbox.requests.length,
    current: async (number) => (await lookUp(rig.db, number, 'en'))[0],
    async searchedToday(count) {
      const since = new Date(+(await readClock(rig.db)) - HOUR_MS / 2);
      const recent = `select from states where (figures ->> 'measuredAt')::timestamptz > $1`;
      await until(async () => (await rig.sql(recent, [since])).length >= count && !(await readRounds(rig.db)).open);
    },
  };
}

test('a standing fleet watches the sources unasked, refreshes with one search, and tells of a day once', async () => {
  const [HELD, LOSS, ASIDE] = partNumbers(3);
  const rig = await watchingRig({ DAILY_REQUESTS: '2400', WEBHOOK_URL: 'http://127.0.0.1:9/' });
  await rig.at(0, 12);
  await rig.load({ [HELD]: { stock: 2, cost: 100 }, [LOSS]: { cost: 14_000 }, [ASIDE]: { stock: 1 } });
  await markPart(rig.db, (await rig.current(ASIDE)).partId, 'aside');
  await rig.work();
  await rig.searchedToday(2);
  expect(await rig.current(HELD)).toMatchObject({ marketVerified: true, genuineViewsPerDay: expect.any(Number) });
  expect((await rig.current(ASIDE)).measuredAt).toBeNull();
  expect(await readWatchStatus(rig)).toMatchObject({ allowance: 2400, spentToday: rig.served(), parts: 2, fresh: 2 });
  expect([await listRuns(rig.db), await findRun(rig.db)]).toEqual([[], null]);

  rig.sandbox.requests.length = 0;
  await rig.at(1, 12);
  await rig.searchedToday(2);
  expect(rig.sandbox.requests.filter(({ status }) => status === 200).map(({ kind }) => kind)).toEqual([
    'search',
    'search',
  ]);
  expect(await rig.current(HELD)).toMatchObject({ marketVerified: true, compared: true });

  for (const number of [HELD, LOSS]) {
    const { marketUrl, marketPrice } = await rig.current(number);
    rig.sandbox.edit(/\d+$/.exec(marketUrl)[0], { price: Math.round(marketPrice * 0.85) });
  }
  await rig.at(2, 12);
  await rig.searchedToday(2);
  expect(await rig.sql('select type from events')).toEqual([]);
  await rig.at(3, 12);
  await rig.searchedToday(2);
  expect(await rig.sql(`select type, data -> 'total' as total from events where type not like 'fleet.%'`)).toEqual([
    { type: 'prices.changed', total: 2 },
  ]);
  await until(async () => (await rig.sql('select from watched_parts where moves > 0.9 and days > 2')).length === 2);
  const { looks } = await listDueLooks(rig, { limit: 5 });
  expect(looks.map(({ reason }) => reason).sort()).toEqual(['market', 'stock']);

  const { rounds } = await findPrunable(rig.db, { olderThanMs: 0, keep: 1 });
  await prune(rig.db, rounds);
  expect(await rig.sql('select from runs')).toHaveLength(2);
  expect(await readWatchStatus(rig)).toMatchObject({ fresh: 2 });
});

test('the allowance holds through failures, two fleets, a restart and a wiped Redis, and runs go on without it', async () => {
  const numbers = partNumbers(41);
  const rig = await watchingRig({ DAILY_REQUESTS: '24' });
  const spent = async () => (await readWatchStatus(rig)).spentToday;
  await rig.at(0, 5);
  await rig.load(Object.fromEntries(numbers.slice(1).map((number) => [number, { stock: 1 }])));
  rig.sandbox.addFault({ kind: 'status', status: 500, every: 5 });
  rig.sandbox.addFault({ kind: 'scriptCheck', times: 1 });
  rig.sandbox.addFault({ kind: 'redirectedSearch', every: 2 });
  const first = await rig.work();
  await rig.work(['catalog', 'card', 'validation']);
  await until(async () => (await spent()) >= 6);
  await first.stop();
  const redis = new Redis(rig.env.REDIS_URL);
  const keys = await redis.keys(`${first.link.prefix}:*`);
  await redis.del(...keys).finally(() => redis.disconnect());
  expect(rig.served()).toBeLessThanOrEqual(12);

  await rig.at(0, 23.2);
  await until(async () => (await spent()) === 24 && (await rig.sql('select from leases')).length === 0);
  const watched = rig.served();
  expect(watched).toBeGreaterThan(20);
  expect(watched).toBeLessThanOrEqual(24);
  rig.sandbox.clearFaults();
  const [row] = await rig.finish(await rig.enqueue([numbers[0]]));
  expect([row.state, await spent()]).toEqual(['DONE', 24]);
});
