// Crawlee without a browser.
import { CheerioCrawler, type CheerioRoot, ProxyConfiguration } from '@crawlee/cheerio';

import { type Field, FIELDS, ITEM, toListing } from './fields.ts';
import { job } from './job.ts';

function readItem(item: ReturnType<CheerioRoot>) {
  const read = ({ selector, attribute }: Field) => {
    const element = selector ? item.find(selector) : item;
    return attribute ? element.attr(attribute) : element.text();
  };
  return toListing(Object.fromEntries(FIELDS.map((field) => [field.name, read(field)])));
}

const crawler = new CheerioCrawler({
  proxyConfiguration: new ProxyConfiguration({ proxyUrls: job.proxyUrls }),
  minConcurrency: job.concurrency,
  maxConcurrency: job.concurrency,
  // The sandbox speaks HTTP/1.1, and generated headers are this crawler's fingerprints.
  preNavigationHooks: [(_context, options) => void Object.assign(options, { http2: false, useHeaderGenerator: false })],
  async requestHandler({ $, request, pushData }) {
    const items = $(ITEM).toArray();
    await pushData({ url: request.url, listings: items.map((item) => readItem($(item))) });
  },
});
await crawler.run(job.urls);
