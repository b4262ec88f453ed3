// The floor: a kept-alive HTTP request and Zamer's own parser, with no browser, queue or database.
import { readPage } from '@zamer/avito';
import { fetch, ProxyAgent } from 'undici';

import { runWorkers } from './job.ts';

await runWorkers((proxyUrl) => {
  const dispatcher = new ProxyAgent(proxyUrl);
  return {
    async read(url) {
      const response = await fetch(url, { dispatcher });
      const html = Buffer.from(await response.arrayBuffer());
      const page = readPage({ html, status: response.status, url }, new Date());
      return page.kind === 'catalog' ? page.listings : [];
    },
    close: () => dispatcher.close(),
  };
});
