import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';

import { messageOf, OperatorError } from '@zamer/domain';
import { message } from '@zamer/messages';
import { adoptShop } from '@zamer/operations';

import { createApp } from './app.ts';
import type { DashboardOptions } from './options.ts';

export type { DashboardOptions };

export interface Dashboard {
  url: string;
  close(): Promise<void>;
}

function urlOf(address: string, port: number): string {
  // "Every interface" is no address that a browser can open.
  const host = address === '0.0.0.0' || address === '::' ? '127.0.0.1' : address;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

function listenError(error: unknown, host: string, port: number): OperatorError {
  const place = { host, port: String(port) };
  const text =
    (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
      ? message('start.port_in_use', { ...place, url: urlOf(host, port) })
      : message('start.cannot_listen', { ...place, cause: messageOf(error) });
  return new OperatorError(text, { cause: error });
}

export async function startDashboard(options: DashboardOptions): Promise<Dashboard> {
  const { DASHBOARD_HOST: host, DASHBOARD_PORT: port } = options.settings;
  await adoptShop(options);
  const server = createServer(createApp(options));
  try {
    await once(server.listen(port, host.replace(/^\[|\]$/g, '')), 'listening');
  } catch (error) {
    throw listenError(error, host, port);
  }
  const bound = server.address() as AddressInfo;
  return {
    url: urlOf(bound.address, bound.port),
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
