import { once } from 'node:events';
import type { AddressInfo, Server, Socket } from 'node:net';

export const HOST = '127.0.0.1';

export interface Identity {
  key: string;
  cert: string;
}

let identity: Promise<Identity> | undefined;

/** One certificate serves every sandbox and proxy of a process, so that a client has one thing to trust. */
export function loopbackIdentity(): Promise<Identity> {
  identity ??= (async () => {
    const { generate } = await import('selfsigned');
    const pems = await generate([{ name: 'commonName', value: 'localhost' }], {
      keyType: 'ec',
      algorithm: 'sha256',
      extensions: [
        { name: 'basicConstraints', cA: false },
        { name: 'extKeyUsage', serverAuth: true },
        {
          name: 'subjectAltName',
          altNames: [
            { type: 2, value: 'localhost' },
            { type: 7, ip: HOST },
          ],
        },
      ],
    });
    return { key: pems.private, cert: pems.cert };
  })();
  return identity;
}

export interface Listener {
  port: number;
  dropConnections: () => void;
  /** Does not wait for clients, since some are left hanging on purpose. */
  close: () => Promise<void>;
}

export async function listen(server: Server, port = 0): Promise<Listener> {
  const sockets = new Set<Socket>();
  server.on('connection', (socket: Socket) => {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket)).on('error', () => socket.destroy());
  });
  await once(server.listen({ host: HOST, port, backlog: 4096 }), 'listening');
  const dropConnections = (): void => sockets.forEach((socket) => socket.destroy());
  return {
    port: (server.address() as AddressInfo).port,
    dropConnections,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        dropConnections();
      }),
  };
}
