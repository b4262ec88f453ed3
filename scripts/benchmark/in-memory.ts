import type { Fetcher } from '@zamer/domain';
import type { Network } from '@zamer/fleet';
import type { createMarket } from '@zamer/sandbox';

/** The sandbox's market in the browser's place, so that a run costs only its coordination. */
export function inMemory(market: ReturnType<typeof createMarket>) {
  let requests = 0;
  let searches = 0;
  const fetcher: Fetcher = {
    fetch({ url, read }) {
      requests++;
      const { pathname, search, searchParams } = new URL(url);
      if (searchParams.has('q')) searches++;
      const { status, body } = market.respond(pathname + search);
      const source = { html: String(body), status, url };
      return Promise.resolve({ kind: 'answer', page: read(source), ...source, retryAfter: null, cookies: null });
    },
    openExitIds: () => [],
    close: () => Promise.resolve(),
  };
  const network: Network = {
    createFetcher: () => Promise.resolve(fetcher),
    createProbe: () => () => Promise.reject(new Error('The direct connection is never probed')),
  };
  return { network, requests: () => requests, searches: () => searches };
}
