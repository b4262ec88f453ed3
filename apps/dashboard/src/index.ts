import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';

import { messageOf, OperatorError, type Settings } from '@zamer/domain';
import { message } from '@zamer/messages';
import { adoptShop, announceDashboard } from '@zamer/operations';
import { readDashboardKey } from '@zamer/store';

import { createApp } from './app.ts';
import type { DashboardOptions } from './options.ts';

export type { DashboardOptions };

export interface Dashboard {
  url: string;
  /** The address to give to the owner, and to no log: it carries the key, if one is needed. */
  entrance: string;
  close(): Promise<void>;
}

function urlOf(address: string, port: number): string {
  // "Every interface" is no address that a browser can open.
  const host = address === '0.0.0.0' || address === '::' ? '127.0.0.1' : address;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Where the owner enters a dashboard with these settings. */
export function entranceOf(
  settings: Settings,
  key: string,
  url = urlOf(settings.DASHBOARD_HOST, settings.DASHBOARD_PORT),
): string {
  return settings.DASHBOARD_PASSWORD ? url : `${url}/?key=${key}`;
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
  const key = await readDashboardKey(options.db);
  const server = createServer(createApp(options, key));
  try {
    await once(server.listen(port, host.replace(/^\[|\]$/g, '')), 'listening');
  } catch (error) {
    throw listenError(error, host, port);
  }
  const bound = server.address() as AddressInfo;
  const url = urlOf(bound.address, bound.port);
  await announceDashboard(options.db, url);
  return {
    url,
    entrance: options.keyless ? url : entranceOf(options.settings, key, url),
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
