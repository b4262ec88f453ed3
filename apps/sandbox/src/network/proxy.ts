import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { httpProxy } from './http-proxy.ts';
import { HOST, listen, loopbackIdentity } from './loopback.ts';
import type { Gate } from './proxy-gate.ts';
import { serveSocks } from './socks-proxy.ts';

export type ProxyBehaviour =
  | 'ok'
  | 'slow'
  // Accepts connections and says nothing.
  | 'silent'
  | 'refuses'
  | 'resets'
  // Answers 407 to the right password, as providers do at a limit.
  | 'overLimit'
  // The rest work, but the site turns away what comes through them: see BAD_EXITS.
  | 'blocked'
  | 'blocked429'
  | 'softBlocked'
  | 'gets502';

export interface ProxyOptions {
  scheme?: 'http' | 'https' | 'socks5';
  username?: string;
  password?: string;
  behaviour?: ProxyBehaviour;
  /** What a slow proxy adds to each tunnel and each page. */
  delayMs?: number;
  name?: string;
}

export interface TestProxy {
  readonly name: string;
  /** For a proxy file. */
  readonly line: string;
  readonly host: string;
  readonly port: number;
  readonly delayMs: number;
  /** Exchanged with the site, both ways. */
  readonly bytes: number;
  /** Connections made to the site: one for each tunnel, and one for each plainly forwarded request. */
  readonly tunnels: number;
  /** Each `host:port` other than the sandbox that it was asked for. */
  readonly refused: readonly string[];
  /** A change to a broken behaviour also cuts the open connections. */
  behaviour: ProxyBehaviour;
  close: () => Promise<void>;
}

export interface ProxiedSite {
  port: number;
  /** By the local port of each connection to the site. This is how the site knows a proxy even under TLS. */
  proxyByPort: Map<number, TestProxy>;
}

const BROKEN: readonly ProxyBehaviour[] = ['silent', 'refuses', 'resets', 'overLimit'];

export async function startProxy(site: ProxiedSite, options: ProxyOptions & { name: string }): Promise<TestProxy> {
  const { name, scheme = 'http', username, password = '', delayMs = 500 } = options;
  let behaviour = options.behaviour ?? 'ok';
  let tunnels = 0;
  let closedBytes = 0;
  const upstreams = new Set<Socket>();
  const refused = new Set<string>();
  const traffic = (socket: Socket): number => socket.bytesRead + socket.bytesWritten;

  const gate: Gate = {
    get needsPassword() {
      return username !== undefined || behaviour === 'overLimit';
    },
    accepts: (user, secret) => behaviour !== 'overLimit' && user === username && secret === password,
    judge(host, port) {
      if (port === site.port && [HOST, 'localhost'].includes(host)) {
        return behaviour === 'refuses' ? 'badGateway' : 'admitted';
      }
      refused.add(`${host}:${port}`);
      return 'forbidden';
    },
    async dial() {
      const upstream = connect({ host: HOST, port: site.port, noDelay: true }).on('error', () => upstream.destroy());
      await once(upstream, 'connect');
      const localPort = upstream.localPort as number;
      tunnels++;
      upstreams.add(upstream);
      site.proxyByPort.set(localPort, proxy);
      return upstream.on('close', () => {
        closedBytes += traffic(upstream);
        upstreams.delete(upstream);
        if (site.proxyByPort.get(localPort) === proxy) site.proxyByPort.delete(localPort);
      });
    },
    async tunnel(client, confirm) {
      if (behaviour === 'slow') await sleep(delayMs, undefined, { ref: false });
      const upstream = await gate.dial();
      if (client.destroyed) return void upstream.destroy();
      confirm();
      client.on('close', () => upstream.destroy());
      upstream.on('error', () => client.destroy());
      client.pipe(upstream).pipe(client);
    },
  };

  const http = scheme === 'socks5' ? null : httpProxy(gate, scheme === 'https' ? await loopbackIdentity() : undefined);
  const listener = await listen(
    createServer({ noDelay: true }, (client) => {
      if (behaviour === 'silent') client.resume();
      else if (behaviour === 'resets') client.once('data', () => client.resetAndDestroy());
      else if (http) http.emit('connection', client);
      else serveSocks(gate, client).catch(() => client.destroy());
    }),
  );

  const credentials = username === undefined ? '' : `${encodeURIComponent(username)}:${encodeURIComponent(password)}@`;
  const proxy: TestProxy = {
    name,
    line: `${scheme}://${credentials}${HOST}:${listener.port}`,
    host: HOST,
    port: listener.port,
    delayMs,
    get bytes() {
      return [...upstreams].reduce((sum, upstream) => sum + traffic(upstream), closedBytes);
    },
    get tunnels() {
      return tunnels;
    },
    get refused() {
      return [...refused];
    },
    get behaviour() {
      return behaviour;
    },
    set behaviour(next) {
      if (BROKEN.includes(next) || BROKEN.includes(behaviour)) listener.dropConnections();
      behaviour = next;
    },
    close: listener.close,
  };
  return proxy;
}
