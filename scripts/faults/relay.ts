import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** Stands between a client and a server on loopback, as a router or a firewall would. */
export interface Relay {
  /** The server's address, with the relay's port. */
  url: string;
  /** The open connections carry nothing more, not even their closing. New ones work. Returns how many there were. */
  silence(): number;
  /** While set, new connections are accepted and are silent too. */
  swallowing: boolean;
  close(): void;
}

/** After `keepAliveMs` the server finds a silent connection dead, as its TCP keep-alive would. The client is never told. */
export async function startRelay(serverUrl: string, keepAliveMs = 60_000): Promise<Relay> {
  const url = new URL(serverUrl);
  const serverPort = Number(url.port);
  const sockets = new Set<Socket>();
  const carrying = new Set<() => void>();

  function track(socket: Socket): Socket {
    sockets.add(socket.setNoDelay());
    return socket.on('error', () => undefined).on('close', () => sockets.delete(socket));
  }

  const listener = createServer({ allowHalfOpen: true }, (client) => {
    track(client);
    if (relay.swallowing) return void client.resume();
    const server = track(connect(serverPort, '127.0.0.1'));
    const silence = () => {
      client.unpipe(server).resume();
      server.unpipe(client).resume();
      setTimeout(() => {
        server.destroy();
        if (client.readableEnded) client.destroy();
        else client.on('end', () => client.destroy());
      }, keepAliveMs).unref();
    };
    const hangUp = () => carrying.delete(silence) && [client, server].forEach((socket) => socket.destroySoon());
    carrying.add(silence);
    client.on('close', hangUp).pipe(server).on('close', hangUp).pipe(client);
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  url.port = String((listener.address() as AddressInfo).port);

  const relay: Relay = {
    url: url.href,
    swallowing: false,
    silence() {
      const { size } = carrying;
      carrying.forEach((silence) => silence());
      carrying.clear();
      return size;
    },
    close() {
      listener.close();
      sockets.forEach((socket) => socket.destroy());
    },
  };
  return relay;
}
