import { once } from 'node:events';
import { createServer } from 'node:http';

import { messageOf, OperatorError, type Settings } from '@zamer/domain';
import pTimeout from 'p-timeout';

/** A process as an orchestrator sees it. */
export interface Monitor {
  countJob(queue: string, result: string): void;
  countRequest(purpose: string, outcome: string, seconds: number): void;
  /** The check rejects while the process cannot work. Null means starting or stopping. */
  setReadiness(check: (() => Promise<unknown>) | null): void;
  close(): void;
}

const ignore = () => undefined;

export const UNMONITORED: Monitor = { countJob: ignore, countRequest: ignore, setReadiness: ignore, close: ignore };

/** Serves /healthz, /readyz and /metrics, if a port is set. */
export async function startMonitor(settings: Pick<Settings, 'METRICS_HOST' | 'METRICS_PORT'>): Promise<Monitor> {
  if (settings.METRICS_PORT === 0) return UNMONITORED;
  const { collectDefaultMetrics, Counter, Histogram, Registry } = await import('prom-client');
  const register = new Registry();
  collectDefaultMetrics({ register });
  const jobs = new Counter({
    name: 'zamer_jobs_total',
    help: 'Jobs handled, by how they ended',
    labelNames: ['queue', 'result'],
    registers: [register],
  });
  const requests = new Histogram({
    name: 'zamer_request_seconds',
    help: 'Requests to the site, by outcome',
    labelNames: ['purpose', 'outcome'],
    buckets: [0.25, 0.5, 1, 2.5, 5, 10, 30, 60],
    registers: [register],
  });
  let readiness: (() => Promise<unknown>) | null = null;

  async function answer(path: string | undefined): Promise<[number, string]> {
    if (path === '/healthz') return [200, 'alive\n'];
    if (path === '/metrics') return [200, await register.metrics()];
    if (path !== '/readyz') return [404, 'not found\n'];
    if (!readiness) return [503, 'starting or stopping\n'];
    await pTimeout(readiness(), { milliseconds: 2000, message: 'a service is not answering' });
    return [200, 'ready\n'];
  }

  const server = createServer((request, response) => {
    void answer(request.url?.split('?')[0])
      .catch((error: unknown): [number, string] => [503, `${messageOf(error)}\n`])
      .then(([status, body]) => response.writeHead(status, { 'content-type': register.contentType }).end(body));
  });
  await once(server.listen(settings.METRICS_PORT, settings.METRICS_HOST), 'listening').catch((error: unknown) => {
    throw new OperatorError(
      `Cannot serve metrics: ${messageOf(error)}. Give each process on a host its own METRICS_PORT.`,
    );
  });
  return {
    countJob: (queue, result) => jobs.inc({ queue, result }),
    countRequest: (purpose, outcome, seconds) => requests.observe({ purpose, outcome }, seconds),
    setReadiness: (check) => (readiness = check),
    close: () => server.close().closeAllConnections(),
  };
}
