import { createHash, X509Certificate } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { Fleet } from './fleet.mjs';

const SEARCH_PATH = '/all/zapchasti_i_aksessuary';

function zamer(settings) {
  return async (stage, list) => {
    const fleet = new Fleet(stage, settings);
    return { program: await fleet.startRun(list), listings: () => fleet.listings() };
  };
}

/** The switches of Zamer's that are about this machine, and not about how to crawl. */
function browserSwitches(certificate) {
  const key = new X509Certificate(certificate).publicKey.export({ type: 'spki', format: 'der' });
  return [
    // Trusted by its key: merely ignoring the certificate's error would cost a rival its HTTP cache.
    `--ignore-certificate-errors-spki-list=${createHash('sha256').update(key).digest('base64')}`,
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
    '--disable-gpu',
  ];
}

function rival(script, options = {}) {
  return (stage, list) => {
    const { bench, sandbox, proxies, folder } = stage;
    const storage = join(folder, 'storage');
    const results = join(storage, 'datasets/default');
    const job = {
      urls: list.map((articulum) => `${sandbox.url}${SEARCH_PATH}?q=${articulum}`),
      proxyUrls: proxies.map(({ line }) => line),
      concurrency: bench.concurrency,
      launchOptions: { executablePath: bench.browser, args: browserSwitches(sandbox.certificate) },
      parserUrl: bench.parserUrl,
      results,
      ...options,
    };
    const program = stage.start(
      [fileURLToPath(new URL(`rivals/${script}`, import.meta.url)), stage.write('job.json', JSON.stringify(job))],
      { NODE_EXTRA_CA_CERTS: stage.certificateFile, CRAWLEE_STORAGE_DIR: storage },
    );
    const read = (name) => JSON.parse(readFileSync(join(results, name), 'utf8'));
    const entry = ({ url, listings }) => [new URL(url).searchParams.get('q'), listings];
    return { program, listings: () => new Map(readdirSync(results).map(read).map(entry)) };
  };
}

const SEARCHES_ONLY = { SKIP_OBJECT_PARSING: 'true' };
const FLEET = ['postgres', 'redis', 'chromium browser'];
const BROWSER = ['chromium browser', 'chromium renderer'];

/**
 * The rows of the comparison. A slow system loads only the first `share` of the pages, and an `optional` one is left
 * out of a quick run. `parts` are the kinds of process that have to be found in its tree.
 */
export const SYSTEMS = [
  { name: 'zamer', title: 'Zamer', parts: FLEET, start: zamer(SEARCHES_ONLY) },
  { name: 'crawlee', title: 'Crawlee PlaywrightCrawler', parts: BROWSER, start: rival('playwright-crawler.mjs') },
  {
    name: 'perWorkerBrowser',
    title: 'A browser per worker',
    share: 1 / 4,
    parts: BROWSER,
    start: rival('per-worker-browser.mjs'),
  },
  {
    name: 'crawleeBlocking',
    title: 'Crawlee with blockRequests',
    optional: true,
    parts: BROWSER,
    start: rival('playwright-crawler.mjs', { blocking: true }),
  },
  { name: 'cheerioCrawler', title: 'Crawlee CheerioCrawler', start: rival('cheerio-crawler.mjs') },
  { name: 'bareFetch', title: 'Bare fetch and parse', start: rival('bare-fetch.mjs') },
  {
    name: 'zamerFull',
    title: 'Zamer, BROWSER_MODE=full',
    share: 1 / 4,
    parts: FLEET,
    start: zamer({ ...SEARCHES_ONLY, BROWSER_MODE: 'full' }),
  },
  { name: 'zamerCards', title: 'Zamer, cards', cards: true, parts: FLEET, start: zamer({}) },
];
