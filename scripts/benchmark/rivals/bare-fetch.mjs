// The floor: a kept-alive HTTP request and Zamer's own parser, with no browser, queue or database.
import { fetch, ProxyAgent } from 'undici';

import { job, runWorkers } from './job.mjs';

const { readPage } = await import(job.parserUrl);

await runWorkers((proxyUrl) => {
  const dispatcher = new ProxyAgent(proxyUrl);
  return {
    async read(url) {
      const response = await fetch(url, { dispatcher });
      const html = Buffer.from(await response.arrayBuffer()).toString();
      return readPage({ html, status: response.status, url }, new Date()).listings;
    },
    close: () => dispatcher.close(),
  };
});
