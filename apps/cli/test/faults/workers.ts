import { onTestFinished } from 'vitest';

import { startRedis } from '../../src/services/index.ts';
import { until } from '../support/zamer.ts';

/** For a test that stops or wipes Redis, which the other tests share. */
export async function ownRedis() {
  const redis = await startRedis();
  onTestFinished(() => redis.dispose());
  return redis;
}

/** A worker in a process of its own, with its log. */
export function startWorker(desk, role, settings = {}) {
  const worker = desk.start(['worker', role], { LOG_LEVEL: 'debug', ...settings });
  const logs = () =>
    worker.output.stderr
      .split('\n')
      .slice(0, -1)
      .filter((line) => line.startsWith('{'))
      .map((line) => JSON.parse(line));
  const logged = (pattern) =>
    until(() => {
      const line = logs().find(({ msg }) => pattern.test(msg));
      if (!line && !worker.isAlive()) throw new Error(`The worker ended: ${worker.output.stderr}`);
      return line;
    }, 120_000);
  const stop = () => {
    worker.child.kill('SIGTERM');
    return worker.ended;
  };
  return { ...worker, logs, logged, stop };
}

/** The pages of part numbers' searches that the site was asked for, in order. A control request is for a word. */
export const pagesAsked = (sandbox) =>
  sandbox.requests.filter(({ kind, articulum }) => kind === 'search' && /\d/.test(articulum)).map(({ page }) => page);
