import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { connect, createServer } from 'node:net';
import { text } from 'node:stream/consumers';

import { freezeSettings, parseSettings } from '@zamer/domain';
import { connectDatabase, connectQueues, createLog } from '@zamer/fleet';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

import { findBrowser } from '../../../packages/browser/src/index.ts';
import { startDashboard } from '../src/index.ts';

/** The dashboard of a rig, or of any `{ env }` that names a database, on a free loopback port. It asks for no key unless told to. */
export async function serve({ env }, more = {}, { keyless = true } = {}) {
  const settings = parseSettings({ AVITO_BASE_URL: 'http://127.0.0.1', ...env, DASHBOARD_PORT: '0', ...more });
  const { db } = await connectDatabase(settings.DATABASE_URL, 4);
  const link = await connectQueues(db, settings.REDIS_URL);
  onTestFinished(() => link.close().then(() => db.destroy()));
  const runSettings = async () => freezeSettings(settings);
  const dashboard = await startDashboard({
    settings,
    db,
    queues: link.queues,
    workers: link.workers,
    log: createLog('silent'),
    runSettings,
    keyless,
  });
  onTestFinished(() => dashboard.close());

  /** Unlike `fetch`, it sends Host and Origin as given. */
  async function ask(path, { method = 'GET', headers = {}, body = '' } = {}) {
    const [response] = await once(
      httpRequest(dashboard.url + path, { method, headers, agent: false }).end(body),
      'response',
    );
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }

  async function upload(name, content) {
    const body = new FormData();
    body.set('list', new File([content], name));
    const response = await fetch(`${dashboard.url}/upload`, { method: 'POST', body });
    return { status: response.status, path: new URL(response.url).pathname, body: await response.text() };
  }

  return { ...dashboard, db, queues: link.queues, ask, upload, post: (path) => ask(path, { method: 'POST' }) };
}

/** A tab in Chromium. `complaints` gathers script errors, breaches of the page's policy, and requests to other hosts. */
export async function openTab(url, locale = 'en-US') {
  const browser = await chromium.launch({
    executablePath: await findBrowser({ BROWSER_PATH: process.env.BROWSER_PATH, BROWSER_HEADLESS: true }),
    // With no locale, as in a bare container, Chromium cannot upload a file that has a Russian name.
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ baseURL: url, locale });
  const complaints = [];
  await page.route(
    (address) => address.origin !== url,
    (route) => {
      complaints.push(route.request().url());
      return route.abort();
    },
  );
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => /Content Security Policy/i.test(message.text()) && complaints.push(message.text()));
  return { page, complaints };
}

/** Addresses, paths, file names and the account `root`, which are the same in every language. */
const ADDRESSES = /\S*[/:@]\S*[a-z]\S*|\broot\b|\w+:\/\/|\S*\.(csv|ods|zip|xlsx?|xml|txt|ru)\b/gi;

/** What a reader of Russian should never meet: a command, a flag, a code, or an English word that is not a name. */
export const foreignWordsIn = (text) =>
  text.replace(ADDRESSES, '').match(/`|--\w+|(?<![\w-])[a-z][a-z_.]{2,}[a-zA-Z]*(?![\w-])/g) ?? [];

/** A Russian page passes axe's checks, light and dark, fits a phone, and has nothing left in English. */
export async function inspect(page) {
  const violations = async (options) =>
    (await page.evaluate(`axe.run(${JSON.stringify(options)})`)).violations.map(
      ({ id, nodes }) => `${id}: ${nodes[0].html}`,
    );
  await page.evaluate(axe.source);
  expect.soft(await violations({}), page.url()).toEqual([]);
  expect.soft(foreignWordsIn(await page.locator('body').innerText()), page.url()).toEqual([]);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect.soft(await violations({ runOnly: ['color-contrast'] }), page.url()).toEqual([]);
  await page.emulateMedia({ colorScheme: 'light' });
  await page.setViewportSize({ width: 380, height: 700 });
  expect.soft(await page.evaluate('document.documentElement.scrollWidth'), page.url()).toBeLessThanOrEqual(380);
  await page.setViewportSize({ width: 1280, height: 720 });
}

/** A relay to one of the tests' services, which can be cut without disturbing other tests. */
export async function cuttable(serviceUrl) {
  const { hostname, port } = new URL(serviceUrl);
  const sockets = new Set();
  let isCut = false;
  const server = createServer((client) => {
    if (isCut) return void client.destroy();
    const service = connect(Number(port), hostname);
    for (const socket of [client, service]) sockets.add(socket.on('error', () => {}));
    client.pipe(service).pipe(client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  function cut() {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  }
  onTestFinished(() => {
    cut();
    server.close();
  });
  const url = Object.assign(new URL(serviceUrl), { port: server.address().port }).href;
  return { url, cut, mend: () => (isCut = false) };
}

/** Gives the first row of run 1 a result in which every text that a seller can write is `text`. */
export async function plantEverywhere(rig, text) {
  const snippet = (itemId) => ({
    itemId,
    path: `/${text}`,
    title: text,
    description: text,
    sellerName: text,
    location: text,
  });
  const verdicts = [
    { itemId: '1', sellerKey: `name:${text}`, reason: text, evidence: text },
    { itemId: '4', sellerKey: `name:${text}`, keep: true, price: 1, unitPrice: 1, grounds: text },
  ];
  const figures = { offers: 1, minPrice: 1, cheapestUrl: 'javascript:void 0', marketSeller: text };
  const gone = [{ itemId: '2', url: 'javascript:void 0', title: text, price: 1 }];
  await rig.sql(`insert into searches values (1, '', '', 1, 1, null, null, now(), true)`);
  await rig.sql('insert into search_pages values (1, 1, now(), $1)', [JSON.stringify([snippet('1'), snippet('4')])]);
  await rig.sql(
    `with row as (update run_articulums set search_ids = '{1}' returning *), appraisal as (
       insert into appraisals (run_id, position, final, adopted, part_id, searched_at, observed_at, criteria_id, scope, outcome, figures, verdicts, gone, reading_ids, review_keys)
       select 1, 1, true, true, part_id, now(), now(), criteria_id, '', 'priced', $1, $2, $3, '{}', '{}' from row returning *
     ) insert into states (part_id, region, shown, stale, appraisal_id, outcome, figures) select part_id, '', true, false, id, outcome, figures from appraisal`,
    [figures, verdicts, gone].map((value) => JSON.stringify(value)),
  );
  await rig.sql(`insert into current_listings values (1, 4, true, true, false, false, true, true, 1, 1, $1, $2)`, [
    `name:${text}`,
    text,
  ]);
  await rig.sql('insert into card_contents values (1, $1)', [JSON.stringify({ title: text, sellerName: text })]);
  await rig.sql('insert into readings (id, item_id, read_at, wanted_at, content_id) values (1, 3, now(), now(), 1)');
  await rig.sql(`insert into run_cards (run_id, item_id, loose, status, reading_id) values (1, 3, true, 'success', 1)`);
}

/** A choice sends its form only once the page's script has run. */
export async function choose(select, option) {
  await select.waitFor();
  await select.page().waitForLoadState();
  await select.selectOption(option);
}
