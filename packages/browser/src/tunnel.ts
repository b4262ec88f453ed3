import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { connect, isIP, type Socket } from 'node:net';
import { connect as connectTls } from 'node:tls';

import { exitLabel, messageOf, type ProxyAddress, unlessAborted } from '@zamer/domain';
import { SocksClient } from 'socks';

import { FaultError } from './faults.ts';
import type { Endpoint, Reach } from './reach.ts';
import { ignore } from './waiting.ts';

const authority = ({ host, port }: Endpoint) => `${host.includes(':') ? `[${host}]` : host}:${port}`;

async function askHttpProxy(socket: Socket, proxy: ProxyAddress, target: Endpoint): Promise<void> {
  const path = authority(target);
  const headers: Record<string, string> = { host: path, connection: 'keep-alive' };
  if (proxy.username || proxy.password) {
    headers['proxy-authorization'] = `Basic ${Buffer.from(`${proxy.username}:${proxy.password}`).toString('base64')}`;
  }
  const asking = request({ method: 'CONNECT', path, headers, createConnection: () => socket }).on('error', ignore);
  const [response, , early] = (await once(asking.end(), 'connect').catch((error: NodeJS.ErrnoException) => {
    throw error.code?.startsWith('HPE_')
      ? new FaultError('tunnel_failed', `${exitLabel(proxy)} does not speak HTTP. Check its scheme`)
      : new FaultError('reset', `${exitLabel(proxy)} closed the connection without an answer`);
  })) as [IncomingMessage, Socket, Buffer];
  // Only the number is reported: the proxy's own words may repeat the credentials.
  const status = response.statusCode ?? 0;
  if (status === 407 || status === 401) {
    throw new FaultError('proxy_auth', `${exitLabel(proxy)} refused the credentials (${status})`);
  }
  if (status < 200 || status > 299) {
    throw new FaultError('tunnel_failed', `${exitLabel(proxy)} answered ${status} when asked for a tunnel to ${path}`);
  }
  if (early.length > 0) socket.unshift(early);
}

async function askSocksProxy(socket: Socket, proxy: ProxyAddress, target: Endpoint): Promise<void> {
  try {
    await SocksClient.createConnection({
      command: 'connect',
      existing_socket: socket,
      proxy: { type: 5, host: proxy.host, port: proxy.port, userId: proxy.username, password: proxy.password },
      destination: target,
    });
  } catch (error) {
    // The error object holds the password, so only its message goes on.
    const message = messageOf(error);
    if (/authentication/i.test(message)) throw new FaultError('proxy_auth', `${exitLabel(proxy)}: ${message}`);
    if (/timed out/i.test(message)) throw new FaultError('timeout', `${exitLabel(proxy)}: ${message}`);
    throw new FaultError(
      /closed|ECONNRESET|EPIPE/i.test(message) ? 'reset' : 'tunnel_failed',
      `${exitLabel(proxy)}: ${message}`,
    );
  }
}

/** Connects to `target`, through the proxy if there is one. Rejects with a FaultError, or with the signal's reason. */
export async function openTunnel(
  proxy: ProxyAddress | null,
  target: Endpoint,
  reach: Reach,
  signal: AbortSignal,
): Promise<Socket> {
  const vetted = (await reach.vet?.(target)) ?? target;
  signal.throwIfAborted();
  const { host, port } = proxy ?? vetted;
  const unreachable = (why: string) =>
    proxy
      ? new FaultError('proxy_refused', `Cannot reach ${exitLabel(proxy)}: ${why}`)
      : new FaultError('site_unreachable', `Cannot reach ${authority(target)}: ${why}`);
  if (!reach.allows(host) || !reach.allows(vetted.host)) {
    throw unreachable('only loopback addresses are used while AVITO_BASE_URL is one');
  }

  const secure = proxy?.scheme === 'https';
  const socket = secure
    ? connectTls({ host, port, servername: isIP(host) ? undefined : host, secureContext: reach.secureContext })
    : connect({ host, port });
  socket.setNoDelay().on('error', ignore);
  const negotiate = async () => {
    await once(socket, secure ? 'secureConnect' : 'connect').catch((error) => {
      throw unreachable(messageOf(error));
    });
    if (proxy) await (proxy.scheme === 'socks5' ? askSocksProxy : askHttpProxy)(socket, proxy, target);
  };
  try {
    await unlessAborted(signal, negotiate());
    return socket;
  } catch (error) {
    socket.destroy();
    throw error;
  }
}
