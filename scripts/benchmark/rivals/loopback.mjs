// Importing Crawlee's browser pool opens a proxy without a password on every interface. This keeps it on loopback.
import { Server } from 'node:http';

const listen = Reflect.get(Server.prototype, 'listen');

Server.prototype.listen = function (port, host, ...rest) {
  return listen.call(this, port, host ?? '127.0.0.1', ...rest);
};
