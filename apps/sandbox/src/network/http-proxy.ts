import { createServer, request, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { Socket } from 'node:net';
import type { Identity } from './loopback.ts';
import type { Gate } from './proxy-gate.ts';

const ASK_FOR_PASSWORD = 'Basic realm="sandbox"';

/** A server that is handed its connections, and speaks both CONNECT and plain forwarding on them. */
export function httpProxy(gate: Gate, identity?: Identity): Server {
  const server = identity ? createSecureServer(identity) : createServer();
  server.keepAliveTimeout = 0;
  server.on('request', (message: IncomingMessage, response: ServerResponse) => {
    forward(gate, message, response).catch(() => response.destroy());
  });
  server.on('connect', (message: IncomingMessage, client: Socket, early: Buffer) => {
    client.on('error', () => client.destroy());
    const status = refusal(gate, message, `http://${message.url}`);
    if (status) {
      const ask = status === 407 ? `Proxy-Authenticate: ${ASK_FOR_PASSWORD}\r\n` : '';
      client.resume().end(`HTTP/1.1 ${status} Refused\r\n${ask}Content-Length: 0\r\nConnection: close\r\n\r\n`);
      return;
    }
    if (early.length > 0) client.unshift(early);
    gate
      .tunnel(client, () => client.write('HTTP/1.1 200 Connection Established\r\n\r\n'))
      .catch(() => client.destroy());
  });
  return server;
}

function refusal(gate: Gate, message: IncomingMessage, target: string): number | undefined {
  const encoded = /^Basic (.*)$/i.exec(message.headers['proxy-authorization'] ?? '')?.[1] ?? '';
  const [username = '', ...password] = Buffer.from(encoded, 'base64').toString().split(':');
  if (gate.needsPassword && !gate.accepts(username, password.join(':'))) return 407;
  if (!URL.canParse(target)) return 400;
  const { hostname, port, protocol } = new URL(target);
  const verdict = gate.judge(hostname, Number(port || (protocol === 'https:' ? 443 : 80)));
  return { admitted: undefined, forbidden: 403, badGateway: 502 }[verdict];
}

async function forward(gate: Gate, message: IncomingMessage, response: ServerResponse): Promise<void> {
  const target = message.url ?? '';
  const status = refusal(gate, message, target);
  if (status) {
    response.writeHead(status, status === 407 ? { 'proxy-authenticate': ASK_FOR_PASSWORD } : {}).end();
    return;
  }
  const upstream = await gate.dial();
  if (response.destroyed) return void upstream.destroy();
  const { pathname, search } = new URL(target);
  const headers = Object.fromEntries(Object.entries(message.headers).filter(([name]) => !name.startsWith('proxy-')));
  const onward = request({
    createConnection: () => upstream,
    method: message.method,
    path: pathname + search,
    headers,
  });
  onward.on('error', () => response.destroy());
  onward.on('response', (answer) => {
    answer.on('error', () => response.destroy());
    answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
  });
  response.on('close', () => upstream.destroy());
  message.pipe(onward);
}
