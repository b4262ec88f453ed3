/**
 * Chromium talks to a proxy only through this loopback relay, which holds the credentials. Given them itself, it drops
 * its cache, cannot log in to SOCKS5, hangs on a wrong password and reports every refusal alike.
 *
 * Plain http goes through a tunnel too, so that a proxy's own error page can never pass for the site's.
 */
import { setMaxListeners } from 'node:events';
import { Agent, type Server as HttpServer } from 'node:http';
import { createServer, type Socket } from 'node:net';
import { finished } from 'node:stream';

import type { ProxyAddress } from '@zamer/domain';
import { RequestError, Server } from 'proxy-chain';

import { FaultError } from './faults.ts';
import { type Endpoint, type Reach, withoutBrackets } from './reach.ts';
import { openTunnel } from './tunnel.ts';

/** proxy-chain reports its own errors with statuses from 590 up. */
export const isRelayStatus = (status: number) => status >= 590 && status <= 599;

export interface Relay {
  address: string;
  /** Why a tunnel to the site last failed, if one did after the given `performance.now()`. */
  faultSince(time: number): FaultError | null;
  close(): Promise<void>;
}

/** proxy-chain hands an accepted CONNECT to a server's `connection` event, and uses nothing else of that server. */
function splicedTo(tunnel: Socket): HttpServer {
  return createServer((browser) => {
    browser.setNoDelay().pipe(tunnel).pipe(browser);
    finished(tunnel, () => browser.destroySoon());
  }) as HttpServer;
}

export async function startRelay(proxy: ProxyAddress | null, reach: Reach): Promise<Relay> {
  let latest: { error: FaultError; time: number } | null = null;
  const agents = new WeakMap<Socket, Agent>();

  /** The tunnel lives as long as the browser's connection that asked for it. */
  async function dial(target: Endpoint, browser: Socket): Promise<Socket> {
    const left = new AbortController();
    const leave = () => left.abort();
    browser.once('close', leave).once('end', leave);
    try {
      const tunnel = await openTunnel(proxy, target, reach, left.signal);
      left.signal.addEventListener('abort', () => tunnel.destroy());
      return tunnel;
    } catch (error) {
      if (error instanceof FaultError && target.host === reach.site.host) latest = { error, time: performance.now() };
      throw new RequestError('No tunnel', 599);
    }
  }

  function agentFor(browser: Socket): Agent {
    let agent = agents.get(browser);
    if (!agent) {
      setMaxListeners(0, browser);
      agent = Object.assign(new Agent({ keepAlive: true }), {
        createConnection(target: Endpoint, done: (error: unknown, socket?: Socket) => void) {
          dial({ host: target.host, port: Number(target.port) }, browser).then((tunnel) => done(null, tunnel), done);
        },
      });
      agents.set(browser, agent);
    }
    return agent;
  }

  const server = new Server({
    host: '127.0.0.1',
    port: 0,
    prepareRequestFunction: async ({ request: { socket }, hostname, port, isHttp }) =>
      isHttp
        ? { httpAgent: agentFor(socket) }
        : { customConnectServer: splicedTo(await dial({ host: withoutBrackets(hostname), port }, socket)) },
  });
  await server.listen();
  return {
    address: `http://127.0.0.1:${server.port}`,
    faultSince: (time) => (latest && latest.time >= time ? latest.error : null),
    close: () => server.close(true),
  };
}
