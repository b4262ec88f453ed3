// Some days of watching through the real fleet, Postgres and Redis, with the market in memory in the browser's place.
// Prints as JSON how much the database grew after the first pass.
import { DAY_MS, parseSettings } from '@zamer/domain';
import { readTextFile } from '@zamer/files';
import { cardRole, catalogRole, connectDatabase, createLog, sleep, startFleet, validationRole } from '@zamer/fleet';
import { loadList } from '@zamer/operations';
import { createMarket, STOCKS } from '@zamer/sandbox';
import { setClockAhead } from '@zamer/store';
import pg from 'pg';

import { startPostgres, startRedis } from '../../apps/cli/src/services/index.ts';
import { inMemory } from './in-memory.ts';
import { partNumbers } from './part-numbers.ts';

const PASSES = 4;
/** Long enough for every part to be due, and about the usual wait. */
const DAYS_APART = 7;
const PASS_MS = 600_000;

const numbers = partNumbers(Number(process.argv[2]));
const settings = parseSettings({
  AVITO_BASE_URL: 'http://127.0.0.1',
  REQUESTS_PER_MINUTE: '0',
  PROXY_REQUESTS_PER_MINUTE: '0',
  DAILY_REQUESTS: '100000',
});
const log = createLog('warn');
const market = createMarket({ stock: STOCKS.real });
const { network, requests } = inMemory(market);
const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
const { db } = await connectDatabase(postgres.url, settings.DATABASE_POOL_SIZE);
const sql = new pg.Pool({ connectionString: postgres.url }).on('error', () => undefined);
const one = async (text: string) => Number((await sql.query<{ n: string }>(text)).rows[0]!.n);

async function afterPass(): Promise<{ bytes: number; requests: number }> {
  const measured = `select count(*) as n from states where (figures ->> 'measuredAt')::timestamptz > clock() - interval '1 day'`;
  for (const end = performance.now() + PASS_MS; (await one(measured)) < numbers.length; await sleep(250))
    if (performance.now() > end) throw new Error('Watching did not reach every part');
  await sql.query('vacuum');
  const bytes = await one('select sum(pg_total_relation_size(relid)) as n from pg_stat_user_tables');
  return { bytes, requests: requests() };
}

const entries = numbers.map((spelling) => ({ spelling, cells: [], facts: { cost: market.part(spelling).cost } }));
await loadList(db, 'stock', { entries, columns: [] });
const roles = [catalogRole(network), cardRole(network), validationRole(undefined, readTextFile)];
const standing = { log, signal: new AbortController().signal };
const fleet = await startFleet({ settings, db, redisUrl: redis.url, log, roles, standing });

async function measure() {
  const first = await afterPass();
  let last = first;
  for (let pass = 1; pass <= PASSES; pass++) {
    market.advance(DAYS_APART);
    await setClockAhead(db, pass * DAYS_APART * DAY_MS);
    last = await afterPass();
  }
  return { looks: PASSES * numbers.length, requests: last.requests - first.requests, bytes: last.bytes - first.bytes };
}

export type GrowthFigures = Awaited<ReturnType<typeof measure>>;

try {
  console.log(JSON.stringify(await measure()));
} finally {
  await fleet.stop();
  await Promise.all([db.destroy(), sql.end()]);
  await Promise.all([postgres.dispose(), redis.dispose()]);
}
