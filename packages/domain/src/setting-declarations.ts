/** Every setting, declared once. The Settings page, a run's frozen copy and docs/settings.md follow from here. */
import { message } from '@zamer/messages';
import { z } from 'zod';

import { ALERT_SETTINGS, API_SETTINGS } from './alert-settings.ts';
import { DAY_MS } from './demand.ts';
import { having, like } from './setting-traits.ts';

function number(fallback: number, min: number, max: number, whole = true) {
  const base = z.coerce.number().min(min).max(max);
  return (whole ? base.int() : base).default(fallback);
}

const decimal = (fallback: number, min: number, max: number) => number(fallback, min, max, false);
const flag = (fallback: boolean) => z.stringbool().default(fallback);
const text = () => z.string().optional();

function choice<const T extends readonly [string, ...string[]]>(...values: T) {
  return z.enum(values).default(values[0]);
}

const address = (protocol: RegExp) => z.url({ protocol });

/** Grouped as the reference page shows them. */
export const SETTING_GROUPS = {
  Services: {
    ZAMER_DATA_DIR: text().describe("The private services' data. Default: the platform's data folder"),
    DATABASE_URL: having(
      { format: like('postgres://user:password@host:5432/zamer') },
      address(/^postgres(ql)?$/)
        .optional()
        .describe('Your own PostgreSQL, 14 or later. Needs `REDIS_URL`'),
    ),
    REDIS_URL: having(
      { format: like('redis://:password@host:6379') },
      address(/^rediss?$/)
        .optional()
        .describe('Your own Redis, 6.2 or later'),
    ),
    DATABASE_POOL_SIZE: number(5, 3, 100).describe('Connections for each process'),
    SERVICE_TIMEOUT_MS: number(10_000, 200, 600_000).describe(
      'A connection silent this long is checked, and replaced if dead',
    ),
  },
  Search: {
    AVITO_BASE_URL: having(
      { frozen: 'baseUrl', format: like('https://www.avito.ru') },
      address(/^https?$/)
        .transform((url) => new URL(url).origin)
        .default('https://www.avito.ru')
        .describe('Pages and proxy probes go to this host only'),
    ),
    SEARCH_PATH: having(
      { saved: 'search', frozen: 'search.path', format: message('settings.must.path') },
      z
        .string()
        .regex(/^\/(?!\/)[^\s#\\]*$/)
        .default('/all/zapchasti_i_aksessuary')
        .describe('The region and category to search'),
    ),
    CATALOG_SORT: having(
      { saved: 'search', frozen: 'search.sort' },
      choice('default', 'date').describe('`date` asks for the newest first, which robots.txt disallows'),
    ),
    CATALOG_MAX_PAGES: having(
      { saved: 'search', frozen: 'search.maxPages' },
      number(10, 1, 100).describe('Pages of one search; a longer one is marked incomplete'),
    ),
    SKIP_OBJECT_PARSING: having(
      { saved: 'search', frozen: 'cards.read' },
      flag(false).describe('Read no cards: prices stay unverified, and views unknown'),
    ),
    CATALOG_INCLUDE_HTML: having(
      { frozen: 'search.keepHtml' },
      flag(false).describe('Keep each search page, compressed'),
    ),
    OBJECT_INCLUDE_HTML: having({ frozen: 'cards.keepHtml' }, flag(false).describe('Keep each card, compressed')),
    MIN_REPARSE_INTERVAL_HOURS: having(
      { saved: 'search', frozen: 'reparseIntervalHours' },
      decimal(24, 0, 87_600).describe('`reparse` carries over readings younger than this'),
    ),
    DEMAND_MIN_HOURS: having(
      { saved: 'search', frozen: 'demandMinHours' },
      decimal(12, 0, 192).describe('The shortest span for views a day'),
    ),
  },
  Filter: {
    MIN_PRICE: having(
      { saved: 'filter', frozen: 'filter.minPrice' },
      z.coerce
        .number()
        .min(0)
        .max(1e9)
        .optional()
        .describe('A hard floor, in roubles. Unset, the floor follows the part'),
    ),
    MIN_VALIDATED_ITEMS: having(
      { saved: 'filter', frozen: 'minOffers' },
      number(3, 0, 5000).describe('With fewer offers an articulum is marked, and no cards are read'),
    ),
    MIN_SELLER_REVIEWS: having(
      { saved: 'filter', frozen: 'filter.minSellerReviews' },
      number(0, 0, 1e6).describe('Reject sellers known to have fewer reviews'),
    ),
    ENABLE_PRICE_VALIDATION: having(
      { saved: 'filter', frozen: 'filter.priceValidation' },
      flag(true).describe('Reject prices far below the other offers'),
    ),
    PRICE_FLOOR_RATIO: having(
      { saved: 'filter', frozen: 'filter.priceFloorRatio' },
      decimal(0.4, 0, 1).describe('How far below: this share of the going price'),
    ),
    REQUIRE_ARTICULUM_IN_TEXT: having(
      { saved: 'filter', frozen: 'filter.requireArticulum' },
      flag(true).describe('Reject listings that do not name the number'),
    ),
    VOCABULARY_FILE: having(
      { frozen: 'filter.vocabulary' },
      text().describe('Your own stop words, aftermarket brands and blocked sellers'),
    ),
    VOCABULARY: having(
      { saved: 'filter', frozen: 'filter.vocabulary' },
      text().describe('The same as text. `VOCABULARY_FILE` wins'),
    ),
  },
  'Your shop': {
    OWN_SELLERS: having(
      { saved: 'shop', frozen: 'shop.ownSellers' },
      text().describe('Your shops: ids, names or profile links, comma-separated'),
    ),
    OWN_CITY: having(
      { saved: 'shop' },
      text().describe('Your city, as adverts write it. A part’s page shows its price there'),
    ),
    SALE_FEE_PERCENT: having(
      { saved: 'shop', frozen: 'shop.feePercent' },
      decimal(0, 0, 100).describe('Fees on the sale price, deducted from the margin'),
    ),
    DELIVERY_COST: having(
      { saved: 'shop', frozen: 'shop.deliveryCost' },
      decimal(0, 0, 1e9).describe('Roubles to deliver one part, also deducted'),
    ),
  },
  'New prices': {
    REPRICE_UNDERCUT_PERCENT: having(
      { saved: 'reprice' },
      decimal(1, 0, 50).describe('How far under the market price'),
    ),
    REPRICE_MIN_MARGIN_PERCENT: having(
      { saved: 'reprice' },
      decimal(15, 0, 1000).describe('The least margin over the cost, after fees'),
    ),
    REPRICE_MAX_STEP_PERCENT: having(
      { saved: 'reprice' },
      decimal(20, 0, 1000).describe('The most that a price moves at once'),
    ),
    REPRICE_ROUND_TO: having(
      { saved: 'reprice' },
      number(10, 1, 10_000).describe('Prices are multiples of this, in roubles'),
    ),
  },
  'LLM review': {
    ENABLE_AI_VALIDATION: having(
      { saved: 'llm', frozen: 'reviewModel' },
      flag(false).describe('A model judges what the rules passed'),
    ),
    AI_BASE_URL: having(
      { saved: 'llm', receives: 'AI_API_KEY', format: like('http://127.0.0.1:8080/v1') },
      address(/^https?$/)
        .optional()
        .describe('An OpenAI-compatible endpoint'),
    ),
    AI_MODEL: having({ saved: 'llm' }, text().describe("The model's name")),
    AI_API_KEY: having({ saved: 'llm', secret: true }, text().describe('Its key, if any')),
    AI_REVIEW_SCOPE: having(
      { saved: 'llm', frozen: 'reviewScope' },
      choice('all', 'unconfirmed').describe('`unconfirmed` sends only unconfirmed offers, with their fields and cards'),
    ),
    AI_PHOTOS: having(
      { saved: 'llm', frozen: 'reviewPhotos' },
      number(0, 0, 5).describe('With `unconfirmed`: photos sent for each listing, by address'),
    ),
    AI_BATCH_SIZE: having({ saved: 'llm' }, number(20, 1, 100).describe('Listings in one request')),
    AI_TOKEN_BUDGET: having({ saved: 'llm' }, number(0, 0, 1e12).describe('Tokens for one run. 0 is unlimited')),
    AI_TIMEOUT_MS: having({ saved: 'llm' }, number(120_000, 100, DAY_MS).describe('The deadline of one request')),
  },
  Pace: {
    DAILY_REQUESTS: having(
      { saved: 'pace' },
      number(0, 0, 1e7).describe('The allowance for [watching](watching.md). 0 switches it off'),
    ),
    REQUESTS_PER_MINUTE: having(
      { saved: 'pace' },
      decimal(60, 0, 1e6).describe('For the whole fleet. 0 lifts the limit'),
    ),
    PROXY_REQUESTS_PER_MINUTE: having(
      { saved: 'pace' },
      decimal(10, 0, 1e6).describe('For each exit, the direct one too. 0 lifts the limit'),
    ),
    RETRY_BASE_MS: number(5000, 1, 600_000).describe('The first backoff. Pauses and quarantines are multiples of it'),
    PAGE_TIMEOUT_MS: number(60_000, 100, 3_600_000).describe('The deadline of one page'),
    GIVE_UP_AFTER_MINUTES: decimal(120, 0, 1e6).describe('`run` exits after this long without progress. 0 never does'),
  },
  Proxies: {
    PROXY_FILE: text().describe('Your own proxy list. `--proxies` wins'),
    PROXY_FEEDS: text().describe('Comma-separated files or URLs of proxy lists'),
    PROXY_RELOAD_MINUTES: decimal(30, 0, 1e5).describe('How often both are read again. 0 never does'),
    PROXY_SWEEP_MINUTES: decimal(360, 0, 1e5).describe('How often every proxy is probed. 0 never does'),
    PROXY_HEALTH_CHECK: choice('warm', 'lazy').describe('`lazy` probes a proxy only before use'),
    MIN_LIVE_PROXIES: having(
      { saved: 'pace' },
      number(3, 1, 10_000).describe('Collection waits for this many, or the whole pool'),
    ),
    PROBE_CONCURRENCY: number(200, 1, 2000).describe('Probes at once'),
    PROBE_TIMEOUT_MS: number(5000, 50, 120_000).describe('The deadline of one probe'),
    PROXY_WAIT_TIMEOUT: decimal(10, 0, 3600).describe('Seconds without an exit before a job is postponed'),
  },
  Browser: {
    BROWSER_MODE: choice('lean', 'full').describe('`full` renders every page; `lean` only those that need it'),
    BROWSER_HEADLESS: flag(true).describe('`false` runs a visible browser, under Xvfb on Linux without a display'),
    BROWSER_PATH: text().describe('Chromium or Chrome. Default: found automatically'),
    BROWSER_TRUSTED_CERT: text().describe('A further PEM certificate to trust'),
  },
  Workers: {
    TOTAL_BROWSER_WORKERS: number(10, 1, 200).describe('Catalog or card jobs at once, per process'),
    TOTAL_VALIDATION_WORKERS: number(2, 1, 200).describe('Validation jobs at once, per process'),
    CATALOG_BUFFER_SIZE: number(5, 1, 10_000).describe('Searching pauses while this many articulums wait further on'),
    JOB_LOCK_MS: number(15_000, 200, 3_600_000).describe("How long a dead worker's jobs and leases stay held"),
    SHUTDOWN_GRACE_MS: number(5000, 0, 600_000).describe('How long a stopping worker lets pages finish'),
    METRICS_PORT: number(0, 0, 65_535).describe('Serves `/healthz`, `/readyz` and `/metrics`. 0 serves nothing'),
    METRICS_HOST: z.string().default('127.0.0.1').describe('The address for `METRICS_PORT`'),
    LOG_LEVEL: choice('info', 'debug', 'warn', 'error', 'silent').describe('Logs are JSON lines on stderr'),
    ZAMER_LANG: choice('en', 'ru').describe('For the terminal and its reports. `--lang` wins'),
    ZAMER_LOOPBACK_ONLY: flag(false).describe('Refuse a site, LLM or alert address off this machine'),
  },
  Dashboard: {
    DASHBOARD_HOST: z.string().default('127.0.0.1').describe('Any address but loopback needs a password'),
    DASHBOARD_PORT: number(3000, 0, 65_535).describe('0 picks a free port'),
    DASHBOARD_PASSWORD: text().describe('Replaces the key. HTTP Basic, with any user name'),
    DASHBOARD_ALLOWED_HOSTS: text().describe('Its host names, comma-separated'),
  },
  Alerts: ALERT_SETTINGS,
  API: API_SETTINGS,
};
