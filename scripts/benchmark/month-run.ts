// A dealer's month, done in each of several ways through the real fleet, Postgres and Redis, with the market in memory in
// the browser's place. Prints the requests of each way as JSON.
import {
  type ArticulumSummary,
  freezeSettings,
  HOUR_MS,
  type ListEntry,
  parseSettings,
  type RunOptions,
  type Subject,
} from '@zamer/domain';
import {
  cardRole,
  catalogRole,
  connectDatabase,
  createLog,
  reconcile,
  sleep,
  startFleet,
  validationRole,
} from '@zamer/fleet';
import { startRun } from '@zamer/operations';
import { createMarket, STOCKS } from '@zamer/sandbox';
import { getRun, readReport } from '@zamer/store';
import pg from 'pg';

import { startPostgres, startRedis } from '../../apps/cli/src/services/index.ts';
import { inMemory } from './in-memory.ts';
import { BEST_SHARE, OVERLAP, REUSE_DAYS, WEEKS } from './month.ts';
import { partNumbers } from './part-numbers.ts';

const size = Number(process.argv[2]);
const best = Math.round(size * BEST_SHARE);
const WEEK = 7;
const DAY_MS = 24 * HOUR_MS;
const RUN_MS = 600_000;

interface Way {
  name: string;
  title: string;
  options?: RunOptions;
  /** The dealer takes recently measured numbers off the list, and prices them from the earlier report. */
  trims?: boolean;
}

const WAYS: Way[] = [
  { name: 'cheapest', title: '--cards cheapest', options: { cards: 'cheapest' } },
  { name: 'whole', title: 'Whole lists, no options' },
  {
    name: 'reuse',
    title: `--cards cheapest --reuse ${REUSE_DAYS}d`,
    options: { cards: 'cheapest', reuseHours: REUSE_DAYS * 24 },
  },
  { name: 'trimmed', title: 'Lists trimmed by hand, no options', trims: true },
];

const settings = parseSettings({
  AVITO_BASE_URL: 'http://127.0.0.1',
  REQUESTS_PER_MINUTE: '0',
  PROXY_REQUESTS_PER_MINUTE: '0',
  TOTAL_BROWSER_WORKERS: '10',
});
const log = createLog('warn');
const step = Math.round(size * (1 - OVERLAP));
const numbers = partNumbers(size + step * (WEEKS - 1));
/** The parts that `reparse --best` chose each day in the first way. The others name the same ones in a list. */
const watched = new Map<number, string[]>();

/** Makes a day pass for the database. */
async function age(sql: pg.Pool): Promise<void> {
  const { rows } = await sql.query<{ statement: string }>(`
    select format('update %I set %s', table_name, string_agg(format('%1$I = %1$I - interval ''1 day''', column_name), ', ')) as statement
    from information_schema.columns join information_schema.tables using (table_schema, table_name)
    where table_schema = 'public' and table_type = 'BASE TABLE' and data_type = 'timestamp with time zone'
    group by table_name`);
  for (const { statement } of rows) await sql.query(statement);
}

async function liveMonth({ name, title, options, trims }: Way) {
  const market = createMarket({ stock: STOCKS.real });
  const { network, requests, searches } = inMemory(market);
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  const { db } = await connectDatabase(postgres.url, settings.DATABASE_POOL_SIZE);
  const sql = new pg.Pool({ connectionString: postgres.url }).on('error', () => undefined);
  const roles = [catalogRole(network), cardRole(network), validationRole()];
  const fleet = await startFleet({ settings, db, redisUrl: redis.url, log, roles });

  /** The fleet's own passes, which start and end a run, are seconds apart. */
  const hurry = () => reconcile({ db, queues: fleet.link.queues, settings, log });

  async function measure(subject: Subject, runOptions?: RunOptions): Promise<ArticulumSummary[]> {
    const { runId } = await startRun(db, {
      name,
      subject,
      settings: freezeSettings(settings),
      tokenBudget: 0,
      options: runOptions,
    });
    await hurry();
    for (const end = performance.now() + RUN_MS; performance.now() < end; await sleep(100)) {
      const run = await getRun(db, runId);
      if (run?.status !== 'finished') {
        if (run?.finished === run?.total) await hurry();
        continue;
      }
      const rows: ArticulumSummary[] = [];
      for await (const row of readReport(db, run).articulums({ summaryOnly: true })) rows.push(row);
      if (rows.some(({ outcome }) => outcome === 'failed')) throw new Error(`A part failed in "${title}"`);
      return rows;
    }
    throw new Error(`A run of "${title}" did not finish`);
  }

  const measuredOn = new Map<string, number>();
  let oldestPriceDays = 0;
  let demandCards = 0;

  async function priceList(day: number): Promise<void> {
    const from = (day / WEEK) * step;
    const list = numbers.slice(from, from + size);
    const due = trims ? list.filter((number) => day - (measuredOn.get(number) ?? -Infinity) > REUSE_DAYS) : list;
    const entries = due.map((spelling): ListEntry => ({
      spelling,
      cells: [],
      facts: { cost: market.part(spelling).cost },
    }));
    for (const { articulum, measuredAt } of await measure({ kind: 'full', entries, columns: [] }, options)) {
      measuredOn.set(articulum, day - Math.round((Date.now() - Date.parse(measuredAt!)) / DAY_MS));
    }
    oldestPriceDays = Math.max(oldestPriceDays, ...list.map((number) => day - measuredOn.get(number)!));
  }

  async function followDemand(day: number): Promise<void> {
    const before = requests();
    const articulums = watched.get(day);
    const rows = await measure(articulums ? { kind: 'reparse', articulums } : { kind: 'reparse', best });
    if (rows.length !== best) throw new Error(`Demand was read for ${rows.length} parts, not ${best}`);
    watched.set(
      day,
      rows.map(({ articulum }) => articulum),
    );
    demandCards += requests() - before;
  }

  try {
    for (let day = 0; day < WEEKS * WEEK; day++) {
      if (day % WEEK === 0) await priceList(day);
      await followDemand(day);
      market.advance(1);
      await age(sql);
    }
    return {
      name,
      title,
      searches: searches(),
      listCards: requests() - searches() - demandCards,
      demandCards,
      oldestPriceDays,
    };
  } finally {
    await fleet.stop();
    await Promise.all([db.destroy(), sql.end()]);
    await Promise.all([postgres.dispose(), redis.dispose()]);
  }
}

export type MonthFigures = Awaited<ReturnType<typeof liveMonth>>[];

const figures: MonthFigures = [];
for (const way of WAYS) figures.push(await liveMonth(way));
console.log(JSON.stringify(figures));
process.exit();
