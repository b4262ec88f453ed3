import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { readPage } from '@zamer/avito';
import { type Exit, type FetchRequest, type PageSource, parseSettings, type ProxyAddress } from '@zamer/domain';
import { type Sandbox, startSandbox, type SandboxOptions, type TestProxy } from '@zamer/sandbox';
import { onTestFinished } from 'vitest';

import { createFetcher } from '../../src/index.ts';

export const SEARCH = '/all/zapchasti_i_aksessuary?q=51117294477';
export const read = (source: PageSource) => readPage(source, new Date());
export const never = new AbortController().signal;

/** An exit that has been to the site before, unless `cookies` says otherwise. */
export const newExit = (more: Partial<Exit> = {}): Exit => ({
  id: crypto.randomUUID(),
  proxy: null,
  cookies: [],
  ...more,
});

export function addressOf({ line, host, port }: TestProxy): ProxyAddress {
  const { protocol, username, password } = new URL(line);
  const scheme = protocol.slice(0, -1) as ProxyAddress['scheme'];
  return { scheme, host, port, username: decodeURIComponent(username), password: decodeURIComponent(password) };
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'zamer-browser-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A sandbox with the environment that points at it. */
export async function startSite(options: SandboxOptions = {}): Promise<Sandbox & { env: Record<string, string> }> {
  const sandbox = await startSandbox({ stock: () => ({ genuine: 4 }), ...options });
  const folder = mkdtempSync(join(tmpdir(), 'zamer-browser-'));
  const certificate = join(folder, 'sandbox.pem');
  writeFileSync(certificate, sandbox.certificate);
  return {
    ...sandbox,
    env: { AVITO_BASE_URL: sandbox.url, BROWSER_TRUSTED_CERT: certificate },
    close: () => sandbox.close().finally(() => rmSync(folder, { recursive: true })),
  };
}

/** For answers that no marketplace would give. */
export async function startServer(routes: Record<string, RequestListener>) {
  const requested: string[] = [];
  const server = createServer((request, response) => {
    requested.push(request.url!);
    const route = routes[request.url!.split('?')[0]!];
    if (route) route(request, response);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${port}`, port, requested, close };
}

export async function startFetcher(env: Record<string, string>) {
  const warnings: string[] = [];
  const settings = parseSettings({ PAGE_TIMEOUT_MS: '30000', ...env });
  const fetcher = await createFetcher(settings, {
    debug() {},
    info() {},
    warn: (_, message) => warnings.push(message),
  });
  const usual = newExit();
  return {
    warnings,
    openExitIds: () => fetcher.openExitIds(),
    close: () => fetcher.close(),
    get: (path: string, more: Partial<FetchRequest> = {}) =>
      fetcher.fetch({ url: settings.AVITO_BASE_URL + path, exit: usual, read, signal: never, ...more }),
  };
}

export async function forThisTest<T extends { close(): unknown }>(starting: Promise<T>): Promise<T> {
  const started = await starting;
  onTestFinished(async () => {
    await started.close();
  });
  return started;
}

export const fault = (name: string) => ({ kind: 'fault', fault: name });
export const answer = (kind: string) => ({ kind: 'answer', page: { kind } });
