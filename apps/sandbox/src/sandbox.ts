import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import { routeOf, type Route } from './market/address.ts';
import { Inventory } from './market/inventory.ts';
import { ledgerOf, spareListing, type Ledger, type MarketOptions } from './market/market.ts';
import { Site } from './market/site.ts';
import { deliver, deliverAsset } from './network/delivery.ts';
import { BAD_EXITS, Faults, outcomeOf, type Fault, type Outcome } from './network/faults.ts';
import { HOST, listen, loopbackIdentity } from './network/loopback.ts';
import { startProxy, type ProxyOptions, type TestProxy } from './network/proxy.ts';
import { describeRequest, RequestLog, type PageRequest } from './network/request-log.ts';
import { html } from './pages/document.ts';
import { CHALLENGE_COOKIE, CHALLENGE_PATH, LOADING_SCRIPT, LOADING_STEPS } from './pages/notices.ts';

export interface SandboxOptions extends MarketOptions {
  https?: boolean;
  port?: number;
  /** Added to every page, and not to assets. */
  latencyMs?: number;
  /** The most entries that `requests` holds; 0 turns the log off. */
  logLimit?: number;
}

export interface Sandbox extends Ledger {
  url: string;
  /** PEM. HTTPS proxies present it too. */
  certificate: string;
  requests: PageRequest[];
  /** Of all requests so far, whatever the log still holds. */
  counts: Readonly<RequestLog['counts']>;
  /** Returns a function that removes the fault. */
  addFault: (fault: Fault) => () => void;
  clearFaults: () => void;
  startProxy: (options?: ProxyOptions) => Promise<TestProxy>;
  /** Distinct proxy lines that all lead to one broken port. */
  deadProxyLines: (count: number, behaviour?: 'resets' | 'silent' | 'refuses') => Promise<string[]>;
  /** Closes its proxies too. */
  close: () => Promise<void>;
}

const VISITOR_COOKIE = 'visitor';
const cookie = (name: string, value: string): string => `${name}=${value}; Path=/; Max-Age=86400`;

export async function startSandbox(options: SandboxOptions = {}): Promise<Sandbox> {
  const { https = false, latencyMs = 0, logLimit = 100_000 } = options;
  const inventory = new Inventory(options);
  const site = new Site(inventory, options);
  const faults = new Faults();
  const log = new RequestLog(logLimit);
  const proxies: Promise<TestProxy>[] = [];
  const proxyByPort = new Map<number, TestProxy>();

  function decide(request: PageRequest, route: Route, proxy: TestProxy | undefined): Outcome {
    if (route.url.pathname === CHALLENGE_PATH) {
      const { pathname, search } = routeOf(route.url.searchParams.get('to') ?? '/').url;
      return html([], 303, { location: pathname + search, 'set-cookie': cookie(CHALLENGE_COOKIE, '1') });
    }
    const fault = BAD_EXITS[proxy?.behaviour ?? 'ok'] ?? faults.strike(request, route);
    request.fault = fault?.kind ?? null;
    return fault ? outcomeOf(fault, route, site, () => spareListing(inventory, -1)) : site.reply(route);
  }

  async function serve(message: IncomingMessage, response: ServerResponse): Promise<void> {
    const route = routeOf(message.url ?? '/');
    const earned = LOADING_STEPS[route.url.pathname];
    if (earned || route.url.pathname.startsWith('/static/')) {
      log.counts.asset++;
      if (earned) response.setHeader('set-cookie', cookie(earned, '1'));
      if (route.url.pathname.startsWith('/loading/'))
        return void response.writeHead(200, { 'content-type': 'text/javascript' }).end(LOADING_SCRIPT);
      return deliverAsset(route.url.pathname, response);
    }
    const proxy = proxyByPort.get(message.socket.remotePort ?? 0);
    const request = describeRequest(message, route, proxy?.name ?? null);
    log.record(request);
    const outcome = decide(request, route, proxy);

    const delayMs = latencyMs + (proxy?.behaviour === 'slow' ? proxy.delayMs : 0);
    if (delayMs > 0) await sleep(delayMs, undefined, { ref: false });
    if (response.destroyed) return;
    if (!(VISITOR_COOKIE in request.cookies)) response.setHeader('set-cookie', cookie(VISITOR_COOKIE, randomUUID()));
    request.status = deliver(outcome, response);
  }

  const identity = await loopbackIdentity();
  const server = https ? createSecureServer(identity) : createServer();
  // Closing an idle connection just as a client reuses it would be a fault that no test asked for.
  server.keepAliveTimeout = 0;
  server.on('request', (message: IncomingMessage, response: ServerResponse) => {
    serve(message, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else response.writeHead(500, { 'content-type': 'text/plain; charset=utf-8' }).end(String(error));
    });
  });
  const { port, close } = await listen(server, options.port);

  function addProxy(proxyOptions: ProxyOptions = {}): Promise<TestProxy> {
    const name = proxyOptions.name ?? `proxy-${proxies.length + 1}`;
    const started = startProxy({ port, proxyByPort }, { ...proxyOptions, name });
    proxies.push(started);
    return started;
  }

  return {
    ...ledgerOf(inventory),
    url: `${https ? 'https' : 'http'}://${HOST}:${port}`,
    certificate: identity.cert,
    requests: log.requests,
    counts: log.counts,
    addFault: (fault) => faults.add(fault),
    clearFaults: () => faults.clear(),
    startProxy: addProxy,
    async deadProxyLines(count, behaviour = 'resets') {
      const dead = await addProxy({ behaviour });
      return Array.from({ length: count }, (_, nth) => `http://dead${nth}:secret${nth}@${dead.host}:${dead.port}`);
    },
    async close() {
      await Promise.all(proxies.map(async (proxy) => (await proxy).close()));
      await close();
    },
  };
}
