// Times the upgrade of a large database of the first release, and weighs what reparses then add. Prints its figures as JSON.
import { DAY_MS, freezeSettings, parseSettings } from '@zamer/domain';
import { cardRole, catalogRole, createLog, sleep, startFleet, validationRole } from '@zamer/fleet';
import { startRun } from '@zamer/operations';
import { createMarket } from '@zamer/sandbox';
import { getRun, migrate, openDatabase, setClockAhead } from '@zamer/store';
import pg from 'pg';

import { startPostgres, startRedis } from '../../apps/cli/src/services/index.ts';
import { fillFirstRelease, REAL_NUMBERS } from './first-release.ts';
import { inMemory } from './in-memory.ts';
import { ProcessTree, sum } from './process-tree.ts';

const size = Number(process.argv[2]);
const REPARSES = 3;

const market = createMarket({
  layout: '2026-07',
  stock: () => ({ genuine: 6, used: 10, aftermarket: 10, otherPart: 8 }),
});
const settings = parseSettings({
  AVITO_BASE_URL: 'http://127.0.0.1',
  REQUESTS_PER_MINUTE: '0',
  PROXY_REQUESTS_PER_MINUTE: '0',
});
const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
const sql = new pg.Pool({ connectionString: postgres.url }).on('error', () => undefined);
const db = openDatabase(postgres.url, settings.DATABASE_POOL_SIZE);

async function one(query: string): Promise<number> {
  return Number(Object.values((await sql.query<object>(query)).rows[0]!)[0]);
}

/** With indexes, and without the statistics that PostgreSQL keeps of its own. */
const megabytes = () => one(`select sum(pg_total_relation_size(relid)) / 1e6 from pg_stat_user_tables`);

/** Kilobytes a number that each daily reparse of the real numbers adds, once vacuumed. */
async function weighReparses(): Promise<number[]> {
  const { network } = inMemory(market);
  const roles = [catalogRole(network), cardRole(network), validationRole()];
  const fleet = await startFleet({ settings, db, redisUrl: redis.url, log: createLog('warn'), roles });
  const articulums = Array.from({ length: REAL_NUMBERS }, (_, index) => String(51_110_000_001 + index));
  const plan = {
    name: 'daily',
    subject: { kind: 'reparse' as const, articulums },
    settings: freezeSettings(settings),
    tokenBudget: 0,
  };
  const added = [];
  for (let day = 1; day <= REPARSES; day++) {
    const before = await megabytes();
    market.advance(1);
    await setClockAhead(db, day * 1.1 * DAY_MS);
    const { runId } = await startRun(db, plan);
    for (let seconds = 0; (await getRun(db, runId)).status !== 'finished'; await sleep(1000))
      if (++seconds > 600) throw new Error('A reparse did not finish in ten minutes');
    const { cards, carriedCards } = await getRun(db, runId);
    if (cards.success - carriedCards < 5 * REAL_NUMBERS)
      throw new Error(`A reparse read only ${cards.success - carriedCards} cards`);
    await sql.query('vacuum');
    added.push((1000 * ((await megabytes()) - before)) / REAL_NUMBERS);
  }
  await fleet.stop();
  return added;
}

async function measure() {
  await fillFirstRelease(sql, market, freezeSettings(settings), size);
  const [listings, cards] = [
    await one('select count(*) from catalog_listings'),
    await one('select count(*) from cards'),
  ];
  const beforeMb = await megabytes();
  const tree = new ProcessTree(postgres.pid);
  const cpuSeconds = () => sum(Object.values(tree.cpuSeconds()));
  const start = { at: performance.now(), cpu: cpuSeconds() };
  await migrate(db, (step, steps) =>
    console.error(`step ${step} of ${steps} at ${Math.round((performance.now() - start.at) / 1000)} s`),
  );
  const upgrade = { seconds: (performance.now() - start.at) / 1000, cpuSeconds: cpuSeconds() - start.cpu };
  tree.stop();
  if ((await one('select count(*) from listings')) !== cards) throw new Error('The listings view lost rows');
  await sql.query('vacuum');
  const afterMb = await megabytes();
  // A reparse of the first release copied every row of its run.
  const copiedKb = (1000 * beforeMb) / size;
  return { size, listings, cards, ...upgrade, beforeMb, afterMb, copiedKb, addedKb: await weighReparses() };
}

export type UpgradeFigures = Awaited<ReturnType<typeof measure>>;

try {
  console.log(JSON.stringify(await measure()));
} finally {
  await Promise.all([db.destroy(), sql.end()]);
  await Promise.all([postgres.dispose(), redis.dispose()]);
}
process.exit();
