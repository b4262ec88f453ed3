import { createHash, X509Certificate } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import { CARD_FIELDS, type Extracted, type Field, SEARCH_FIELDS } from './checks.ts';
import { Fleet } from './fleet.ts';
import { bundleRival } from './prepare.ts';
import type { Job, Stored } from './rivals/job.ts';
import type { Program, Stage } from './stage.ts';

const SEARCH_PATH = '/all/zapchasti_i_aksessuary';

export interface System {
  name: string;
  title: string;
  /** Which pages it is measured on. Zamer has to search for its cards, and a rival is given their addresses. */
  reads: 'searches' | 'searchesAndCards' | 'cards';
  /** What it must extract from each listing. */
  fields: readonly Field[];
  /** It gets one run on a quarter of the pages, and none under `--quick`. */
  slow?: boolean;
  /** The kinds of process that have to be found in its tree. */
  parts: string[];
  start(stage: Stage, list: string[]): Promise<{ program: Program; listings: () => Extracted }>;
}

type Kind = Omit<System, 'name' | 'title'>;

function zamer(cards: boolean, settings: Record<string, string> = {}): Kind {
  return {
    reads: cards ? 'searchesAndCards' : 'searches',
    fields: cards ? CARD_FIELDS : SEARCH_FIELDS,
    parts: ['postgres', 'redis', 'chromium browser'],
    async start(stage, list) {
      const fleet = new Fleet(stage, { SKIP_OBJECT_PARSING: String(!cards), ...settings });
      return { program: await fleet.startRun(list), listings: () => fleet.listings() };
    },
  };
}

/** The switches of Zamer's that are about this machine, and not about how to crawl. */
function browserSwitches(certificate: string): string[] {
  const key = new X509Certificate(certificate).publicKey.export({ type: 'spki', format: 'der' });
  return [
    // Trusted by its key: merely ignoring the certificate's error would cost a rival its HTTP cache.
    `--ignore-certificate-errors-spki-list=${createHash('sha256').update(key).digest('base64')}`,
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
    '--disable-gpu',
  ];
}

/** The part number that each address is for. */
function addressesOf({ sandbox }: Stage, list: string[], cards: boolean): Map<string, string> {
  const pathsOf = (articulum: string) =>
    cards
      ? sandbox.answer(articulum).cardIds.map((id) => sandbox.listing(id)!.path)
      : [`${SEARCH_PATH}?q=${articulum}`];
  return new Map(list.flatMap((articulum) => pathsOf(articulum).map((path) => [sandbox.url + path, articulum])));
}

function rival(script: string, { browser = false, cards = false } = {}): Kind {
  return {
    reads: cards ? 'cards' : 'searches',
    fields: cards ? [...SEARCH_FIELDS, 'viewsTotal'] : SEARCH_FIELDS,
    parts: browser ? ['chromium browser', 'chromium renderer'] : [],
    async start(stage, list) {
      const { bench, sandbox, proxies, folder } = stage;
      const storage = join(folder, 'storage');
      const addresses = addressesOf(stage, list, cards);
      const job: Job = {
        urls: [...addresses.keys()],
        proxyUrls: proxies.map(({ line }) => line),
        concurrency: bench.concurrency,
        launchOptions: { executablePath: bench.browser, args: browserSwitches(sandbox.certificate) },
        results: join(storage, 'datasets/default'),
        cards,
      };
      const program = stage.start([await bundleRival(script), stage.write('job.json', JSON.stringify(job))], {
        NODE_EXTRA_CA_CERTS: stage.certificateFile,
        CRAWLEE_STORAGE_DIR: storage,
      });
      const listings = () =>
        readdirSync(job.results).flatMap((name) => {
          const page = JSON.parse(readFileSync(join(job.results, name), 'utf8')) as Stored;
          return page.listings.map((listing) => ({ ...listing, articulum: addresses.get(page.url) }));
        });
      return { program, listings };
    },
  };
}

const crawlee = (options = {}) => rival('playwright-crawler', { browser: true, ...options });

/** The rows of the comparison. */
export const SYSTEMS: System[] = [
  { name: 'zamer', title: 'Zamer', ...zamer(false) },
  { name: 'crawleeBlocking', title: 'Crawlee with blockRequests', ...crawlee() },
  { name: 'cheerioCrawler', title: 'Crawlee CheerioCrawler', ...rival('cheerio-crawler') },
  { name: 'bareFetch', title: 'Bare fetch and parse', ...rival('bare-fetch') },
  { name: 'zamerCards', title: 'Cards: Zamer', ...zamer(true) },
  { name: 'crawleeCards', title: 'Cards: Crawlee with blockRequests', ...crawlee({ cards: true }) },
  { name: 'cheerioCards', title: 'Cards: CheerioCrawler', ...rival('cheerio-crawler', { cards: true }) },
  { name: 'zamerFull', title: 'Zamer, BROWSER_MODE=full', slow: true, ...zamer(false, { BROWSER_MODE: 'full' }) },
];
