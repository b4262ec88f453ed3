// One run of a given size through the real fleet, Postgres and Redis, with the market in memory in the browser's place.
// Prints its figures as JSON.
import { freezeSettings, parseSettings } from '@zamer/domain';
import {
  cardRole,
  catalogRole,
  connectDatabase,
  createLog,
  readStatus,
  sleep,
  startFleet,
  validationRole,
} from '@zamer/fleet';
import { startRun } from '@zamer/operations';
import { createMarket, STOCKS } from '@zamer/sandbox';
import { countOutcomes, getRun } from '@zamer/store';
import { Redis } from 'ioredis';
import pg from 'pg';

import { startPostgres, startRedis } from '../../apps/cli/src/services/index.ts';
import { inMemory } from './in-memory.ts';
import { ProcessTree, sum } from './process-tree.ts';

const size = Number(process.argv[2]);
const PRICED_EVERY = 50;
const FIRST_NUMBER = 51_110_000_000;
const STALL_MS = 120_000;

/** Twenty listings a number, as real searches have, or three, for the sizes at which that would take hours. */
const isRealistic = process.argv[3] === 'twenty';
const light = (number: string) =>
  Number(number) % PRICED_EVERY === 0 ? { genuine: 3, used: 1 } : { genuine: 2, aftermarket: 1 };
const market = createMarket({ layout: '2026-07', stock: isRealistic ? STOCKS.twenty : light });
const { network, requests } = inMemory(market);

const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
const settings = parseSettings({
  AVITO_BASE_URL: 'http://127.0.0.1',
  REQUESTS_PER_MINUTE: '0',
  PROXY_REQUESTS_PER_MINUTE: '0',
  TOTAL_BROWSER_WORKERS: '30',
  TOTAL_VALIDATION_WORKERS: '15',
});
const { db } = await connectDatabase(postgres.url, settings.DATABASE_POOL_SIZE);
const [postgresStats, redisStats] = [
  new pg.Pool({ connectionString: postgres.url }).on('error', () => undefined),
  new Redis(redis.url),
];
const trees = { postgres: new ProcessTree(postgres.pid), redis: new ProcessTree(redis.pid) };

// Read only at the marks: looking ten times a second would itself cost a tenth of the CPU.
for (const tree of Object.values(trees)) tree.stop();

const entries = Array.from({ length: size }, (_, index) => ({ spelling: String(FIRST_NUMBER + index), cells: [] }));
const enqueuedAt = performance.now();
const subject = { kind: 'full' as const, entries, columns: [] };
const { runId } = await startRun(db, { name: 'scale', subject, settings: freezeSettings(settings), tokenBudget: 0 });
const enqueueSeconds = (performance.now() - enqueuedAt) / 1000;
entries.length = 0;

async function mark(finished: number) {
  const { user, system } = process.cpuUsage();
  const { rows } = await postgresStats.query(
    `
    select (select sum(seq_tup_read) from pg_stat_user_tables where relname = any ($1))
      + (select sum(idx_tup_read) from pg_stat_user_indexes where relname = any ($1)) as read`,
    [
      [
        'run_articulums',
        'run_cards',
        'searches',
        'search_pages',
        'readings',
        'appraisals',
        'parts',
        'current_listings',
      ],
    ],
  );
  return {
    finished,
    pages: requests(),
    seconds: performance.now() / 1000,
    node: (user + system) / 1e6,
    postgres: sum(Object.values(trees.postgres.cpuSeconds())),
    redis: sum(Object.values(trees.redis.cpuSeconds())),
    rowsRead: Number(rows[0].read),
  };
}

type Mark = Awaited<ReturnType<typeof mark>>;

function between(from: Mark, to: Mark) {
  const each = (field: keyof Mark, of: keyof Mark) => (to[field] - from[field]) / (to[of] - from[of]);
  return {
    msPerArticulum: 1000 * each('seconds', 'finished'),
    pagesPerSecond: each('pages', 'seconds'),
    cpuMsPerPage: {
      node: 1000 * each('node', 'pages'),
      postgres: 1000 * each('postgres', 'pages'),
      redis: 1000 * each('redis', 'pages'),
    },
    rowsReadPerArticulum: each('rowsRead', 'finished'),
  };
}

const marks = [await mark(0)];
const roles = [catalogRole(network), cardRole(network), validationRole()];
const fleet = await startFleet({ settings, db, redisUrl: redis.url, log: createLog('warn'), roles });
const samples: { share: number; workerMb: number; redisMb: number; statusMs: number }[] = [];

for (let finished = 0, movedAt = Date.now(); finished < size; await sleep(400)) {
  const askedAt = performance.now();
  const { run } = await readStatus({ db, settings, workers: fleet.link.workers }, await getRun(db, runId));
  const statusMs = performance.now() - askedAt;
  if (run && run.finished > finished) [finished, movedAt] = [run.finished, Date.now()];
  if (Date.now() - movedAt > STALL_MS) throw new Error(`The run stalled at ${finished} of ${size}`);
  const redisMb = Number(/used_memory:(\d+)/.exec(await redisStats.info('memory'))?.[1]) / 1e6;
  samples.push({ share: finished / size, workerMb: process.memoryUsage.rss() / 1e6, redisMb, statusMs });
  if (finished >= (size * marks.length) / 3) marks.push(await mark(finished));
}
await fleet.stop();

const pages = requests();
const outcomes = await countOutcomes(db, runId);
const expected = { pages: 0, too_few: 0 };
for (let index = 0; index < size; index++) {
  const answer = market.answer(String(FIRST_NUMBER + index));
  expected.pages += answer.pages + answer.cardIds.length;
  expected.too_few += Number(answer.offers > 0 && answer.offers < settings.MIN_VALIDATED_ITEMS);
}
// A listing that says nothing may be kept or not, so the realistic market has no exact answer.
const isOff = (found: number, right: number) => Math.abs(found - right) > (isRealistic ? 0.1 * right : 0);
if (outcomes.failed > 0 || isOff(pages, expected.pages) || isOff(outcomes.too_few, expected.too_few)) {
  throw new Error(`Wrong results after ${pages} pages: ${JSON.stringify({ outcomes, expected })}`);
}

function levels(from: number, to: number) {
  const part = samples.filter(({ share }) => share >= from && share <= to);
  const median = (field: 'workerMb' | 'redisMb' | 'statusMs') =>
    part.map((s) => s[field]).sort((a, b) => a - b)[part.length >> 1] ?? NaN;
  return { workerMb: median('workerMb'), redisMb: median('redisMb'), statusMs: median('statusMs') };
}

const [first, last] = [marks[0] as Mark, marks.at(-1) as Mark];
const thirds = marks.slice(1).map((to, i) => ({ ...between(marks[i] as Mark, to), ...levels(i / 3, (i + 1) / 3) }));
const { rows } = await postgresStats.query('select pg_database_size(current_database()) / 1e6 as mb');
const whole = { ...between(first, last), ...levels(0, 1), databaseMb: Number(rows[0].mb) };
const figures = {
  size,
  listingsEach: isRealistic ? 20 : 3,
  pages,
  enqueueSeconds,
  seconds: last.seconds - first.seconds,
  ...whole,
  thirds,
};
export type ScaleFigures = typeof figures;
console.log(JSON.stringify(figures));

await Promise.all([db.destroy(), postgresStats.end(), redisStats.quit()]);
await Promise.all([postgres.dispose(), redis.dispose()]);
process.exit();
