// Importing Crawlee's browser pool opens a proxy without a password on every interface. This keeps it on loopback.
import { Server } from 'node:http';

const listen = Reflect.get(Server.prototype, 'listen') as (this: Server, ...args: unknown[]) => Server;

Server.prototype.listen = function (this: Server, port?: unknown, host?: unknown, ...rest: unknown[]) {
  return listen.call(this, port, host ?? '127.0.0.1', ...rest);
};
