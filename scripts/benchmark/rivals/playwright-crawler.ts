// Crawlee's browser crawler with its defaults, but for fingerprints, and a concurrency that need not ramp up.
import './loopback.ts';

import { PlaywrightCrawler, ProxyConfiguration } from '@crawlee/playwright';

import { type Field, FIELDS, ITEM, toListing } from './fields.ts';
import { job } from './job.ts';

/** Runs in the page. */
function readItems(items: Element[], fields: Field[]) {
  const read = (item: Element, { selector, attribute }: Field) => {
    const element = selector ? item.querySelector(selector) : item;
    return (attribute ? element?.getAttribute(attribute) : element?.textContent) ?? null;
  };
  return items.map((item) => Object.fromEntries(fields.map((field) => [field.name, read(item, field)])));
}

const crawler = new PlaywrightCrawler({
  proxyConfiguration: new ProxyConfiguration({ proxyUrls: job.proxyUrls }),
  minConcurrency: job.concurrency,
  maxConcurrency: job.concurrency,
  launchContext: { launchOptions: job.launchOptions },
  browserPoolOptions: { useFingerprints: false },
  preNavigationHooks: [(context) => context.blockRequests({ extraUrlPatterns: ['.js'] })],
  async requestHandler({ page, request, pushData }) {
    const items = await page.$$eval(ITEM, readItems, FIELDS);
    await pushData({ url: request.url, listings: items.map(toListing) });
  },
});
await crawler.run(job.urls);
