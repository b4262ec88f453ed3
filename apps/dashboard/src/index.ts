import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';

import { messageOf, OperatorError } from '@zamer/domain';

import { createApp } from './app.ts';
import type { DashboardOptions } from './options.ts';

export type { DashboardOptions };

export interface Dashboard {
  url: string;
  close(): Promise<void>;
}

function listenError(error: unknown, host: string, port: number): OperatorError {
  const message =
    (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
      ? `The dashboard's port ${port} is already in use on ${host}. Stop what uses it, or set another DASHBOARD_PORT (0 picks a free one).`
      : `The dashboard cannot listen on ${host}, port ${port}: ${messageOf(error)}. Correct DASHBOARD_HOST or DASHBOARD_PORT.`;
  return new OperatorError(message, { cause: error });
}

function urlOf({ address, port }: AddressInfo): string {
  // "Every interface" is no address that a browser can open.
  const host = address === '0.0.0.0' || address === '::' ? '127.0.0.1' : address;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

export async function startDashboard(options: DashboardOptions): Promise<Dashboard> {
  const { DASHBOARD_HOST: host, DASHBOARD_PORT: port } = options.settings;
  const server = createServer(createApp(options));
  try {
    await once(server.listen(port, host.replace(/^\[|\]$/g, '')), 'listening');
  } catch (error) {
    throw listenError(error, host, port);
  }
  return {
    url: urlOf(server.address() as AddressInfo),
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
