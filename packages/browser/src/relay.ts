/**
 * Chromium talks to a proxy only through this loopback relay, which holds the credentials. Given them itself, it drops
 * its cache, cannot log in to SOCKS5, hangs on a wrong password and reports every refusal alike.
 *
 * Plain http goes through a tunnel too, so that a proxy's own error page can never pass for the site's.
 *
 * Any account on the machine can connect to loopback, so the relay has a password, which only its browser is told.
 */
import { randomUUID } from 'node:crypto';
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

/** The relay answers for this host itself, so a browser can log in without a request leaving the machine. */
export const LOGIN_HOST = 'relay.invalid';

export interface RelayLogin {
  /** Tells the relay's request for a password from one that a site makes. */
  realm: string;
  password: string;
}

export interface Relay {
  address: string;
  login: RelayLogin;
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

  const login = { realm: randomUUID(), password: randomUUID() };
  const server = new Server({
    host: '127.0.0.1',
    port: 0,
    authRealm: login.realm,
    async prepareRequestFunction({ request: { socket }, password, hostname, port, isHttp }) {
      if (password !== login.password) return { requestAuthentication: true };
      if (hostname === LOGIN_HOST) return { customResponseFunction: () => ({ body: 'Logged in' }) };
      if (isHttp) return { httpAgent: agentFor(socket) };
      return { customConnectServer: splicedTo(await dial({ host: withoutBrackets(hostname), port }, socket)) };
    },
  });
  await server.listen();
  return {
    address: `http://127.0.0.1:${server.port}`,
    login,
    faultSince: (time) => (latest && latest.time >= time ? latest.error : null),
    close: () => server.close(true),
  };
}
