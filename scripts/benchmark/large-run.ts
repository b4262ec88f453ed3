// Times the dashboard and the reports on a large finished run, while workers in the same process measure another list,
// as under `zamer run --dashboard`. Prints its figures as JSON.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { startDashboard } from '@zamer/dashboard';
import { freezeSettings, parseSettings } from '@zamer/domain';
import { REPORT_FORMATS, saveReport } from '@zamer/files';
import { cardRole, catalogRole, connectDatabase, createLog, sleep, startFleet, validationRole } from '@zamer/fleet';
import { loadList, refillBasket, startRun } from '@zamer/operations';
import { createMarket } from '@zamer/sandbox';
import { getRun, readReport } from '@zamer/store';
import pg from 'pg';

import { startPostgres, startRedis } from '../../apps/cli/src/services/index.ts';
import { inMemory } from './in-memory.ts';
import { multiplyRun } from './multiply-run.ts';

const size = Number(process.argv[2]);
const MEASURED = 100;
const PAGES_PER_SECOND = 10;
const VISITS = 11;

const stock = { genuine: 6, used: 10, aftermarket: 10, otherPart: 8, shops: true };
const market = createMarket({ layout: '2026-07', stock: () => stock });
const { network, requests } = inMemory(market);
const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
const settings = parseSettings({
  AVITO_BASE_URL: 'http://127.0.0.1',
  REQUESTS_PER_MINUTE: String(60 * PAGES_PER_SECOND),
  PROXY_REQUESTS_PER_MINUTE: '0',
  DASHBOARD_PORT: '0',
});
const { db } = await connectDatabase(postgres.url, settings.DATABASE_POOL_SIZE);
const sql = new pg.Pool({ connectionString: postgres.url }).on('error', () => undefined);
const log = createLog('warn');
const roles = [catalogRole(network), cardRole(network), validationRole()];
const fleet = await startFleet({ settings, db, redisUrl: redis.url, log, roles });
const runSettings = () => Promise.resolve(freezeSettings(settings));
const dashboard = await startDashboard({
  keyless: true,
  settings,
  db,
  log,
  queues: fleet.link.queues,
  workers: fleet.link.workers,
  runSettings,
});
const folder = mkdtempSync(join(tmpdir(), 'zamer-bench-'));

async function enqueue(first: number, length: number): Promise<string> {
  const entries = Array.from({ length }, (_, index) => ({
    spelling: String(first + index),
    cells: ['BMW, стеллаж 4'],
    facts: { cost: market.part(String(first + index)).cost },
  }));
  const subject = { kind: 'full' as const, entries, columns: ['Note'] };
  return (await startRun(db, { name: 'large', subject, settings: freezeSettings(settings), tokenBudget: 0 })).runId;
}

const SUPPLIERS = [
  { name: 'Moscow', currency: 'RUB', rate: 1 },
  { name: 'Emirates', currency: 'AED', rate: 22 },
  { name: 'Guangzhou', currency: 'CNY', rate: 11.5 },
];

/** Each supplier offers every part, and is the cheapest for a third of them. */
async function loadSuppliers(first: number): Promise<void> {
  for (const [nth, { name, currency, rate }] of SUPPLIERS.entries()) {
    const entries = Array.from({ length: size }, (_, index) => {
      const roubles = market.part(String(first + (index % MEASURED))).cost * (0.9 + ((index + nth) % 3) / 10);
      const cost = Math.round(roubles / rate);
      return { spelling: String(first + index), cells: [String(cost)], facts: { cost, stock: 5 } };
    });
    const owner = { kind: 'supplier' as const, name, terms: { currency, rates: { [currency]: rate } } };
    await loadList(db, name, { entries, columns: ['Price'], owner });
  }
}

async function timePage(name: string, path: string) {
  const times = [];
  for (let visit = 0; visit < VISITS; visit++) {
    const askedAt = performance.now();
    const response = await fetch(dashboard.url + path);
    await response.text();
    if (!response.ok) throw new Error(`${path} answered ${response.status}`);
    times.push(performance.now() - askedAt);
  }
  times.sort((a, b) => a - b);
  return { name, medianMs: times[VISITS >> 1]!, slowestMs: times.at(-1)! };
}

/** How the workers fare while `work` goes on. It gives the size of its file. */
async function timeBesideWorkers(name: string, work: () => Promise<number>) {
  const start = { at: performance.now(), requests: requests() };
  let last = start;
  let longestGapMs = 0;
  let peakMb = 0;
  const watch = setInterval(() => {
    const now = { at: performance.now(), requests: requests() };
    longestGapMs = Math.max(longestGapMs, now.at - last.at);
    if (now.requests > last.requests) last = now;
    peakMb = Math.max(peakMb, process.memoryUsage.rss() / 1e6);
  }, 10);
  const fileMb = (await work().finally(() => clearInterval(watch))) / 1e6;
  const seconds = (performance.now() - start.at) / 1000;
  return { name, seconds, fileMb, peakMb, pagesPerSecond: (requests() - start.requests) / seconds, longestGapMs };
}

export interface LargeFigures {
  size: number;
  listings: number;
  cards: number;
  pages: Awaited<ReturnType<typeof timePage>>[];
  exports: Awaited<ReturnType<typeof timeBesideWorkers>>[];
}

try {
  const id = await enqueue(51_110_000_000, MEASURED);
  for (let seconds = 0; (await getRun(db, id)).status !== 'finished'; await sleep(1000)) {
    if (++seconds > 300) throw new Error('The first run did not finish in five minutes');
  }
  await multiplyRun(sql, MEASURED, size / MEASURED);
  await loadSuppliers(51_110_000_000);
  await refillBasket(db, { budget: 5_000_000, maxLeadDays: null });
  const run = await getRun(db, id);
  const { rows } = await sql.query('select sum(jsonb_array_length(snippets))::int as listings from search_pages');

  await enqueue(52_220_000_000, size);
  await sleep(3000);
  const pages = [
    await timePage('Today', '/'),
    await timePage('What to buy', '/buy'),
    await timePage('Openings', '/openings'),
    await timePage('My adverts', '/mine'),
    await timePage('New prices', '/reprice'),
    await timePage('An order', '/order'),
    await timePage('Suppliers', '/suppliers'),
    await timePage('Work now', '/fleet'),
    await timePage('Parts', '/parts'),
    await timePage('Parts, by margin', '/parts?sort=margin'),
    await timePage('A part', `/parts/${51_110_000_000 + size - 1}`),
    await timePage('Sellers', '/sellers'),
    await timePage('Review', '/review'),
    await timePage('A spot check', '/review/check'),
    await timePage('The cost of a reparse', '/reparse'),
    await timePage('Runs', '/runs'),
    await timePage("A run's first page", `/runs/${id}`),
    await timePage('Its last page, sorted by price', `/runs/${id}?sort=minPrice&page=${size / 50}`),
    await timePage('Filtered by outcome, offers and price', `/runs/${id}?outcome=priced&minOffers=3&minPrice=9000`),
    await timePage('A search for one number', `/runs/${id}?q=${51_110_000_000 + size - 1}`),
    await timePage('A search that matches every row, sorted', `/runs/${id}?q=bmw&sort=offers&page=${size / 100}`),
    await timePage('An articulum', `/runs/${id}/articulums/${size}`),
    await timePage("Bull Board's list of queues", '/queues/api/queues'),
  ];

  const exports = [await timeBesideWorkers('none', () => sleep(10_000).then(() => 0))];
  for (const format of REPORT_FORMATS) {
    const path = join(folder, `report.${format}`);
    exports.push(
      await timeBesideWorkers(format, async () => {
        const { articulums } = await saveReport(readReport(db, run), path);
        if (articulums !== size) throw new Error(`The ${format} report has ${articulums} of ${size} articulums`);
        return statSync(path).size;
      }),
    );
    rmSync(path);
  }
  const figures: LargeFigures = { size, listings: rows[0].listings, cards: run.cards.success, pages, exports };
  console.log(JSON.stringify(figures));
} finally {
  rmSync(folder, { recursive: true });
  await Promise.all([dashboard.close(), fleet.stop()]);
  await Promise.all([db.destroy(), sql.end()]);
  await Promise.all([postgres.dispose(), redis.dispose()]);
}
process.exit();
