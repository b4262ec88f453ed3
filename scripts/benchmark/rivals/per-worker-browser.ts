// The original design: a browser for each worker, everything loaded, and one locator call for each field.
import { chromium, type Locator } from 'playwright';

import { FIELDS, ITEM, type Texts, toListing } from './fields.ts';
import { job, runWorkers } from './job.ts';

async function readItem(item: Locator) {
  const texts: Texts = {};
  for (const { name, selector, attribute } of FIELDS) {
    const element = selector ? item.locator(selector) : item;
    // Unlike `textContent`, this does not wait for a field that the listing lacks.
    texts[name] = attribute ? await element.getAttribute(attribute) : (await element.allTextContents())[0];
  }
  return toListing(texts);
}

await runWorkers(async (proxyUrl) => {
  const { origin: server, username, password } = new URL(proxyUrl);
  const browser = await chromium.launch({ ...job.launchOptions, proxy: { server, username, password } });
  const page = await browser.newPage();
  return {
    async read(url) {
      await page.goto(url);
      const listings = [];
      for (const item of await page.locator(ITEM).all()) listings.push(await readItem(item));
      return listings;
    },
    close: () => browser.close(),
  };
});
