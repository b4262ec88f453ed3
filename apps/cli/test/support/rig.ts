import { createFetcher, createProbe } from '@zamer/browser';
import { freezeSettings, parseProxyList, parseSettings } from '@zamer/domain';
import { readTextFile } from '@zamer/files';
import {
  cardRole,
  catalogRole,
  connectDatabase,
  createLog,
  proxyRole,
  readStatus,
  startFleet,
  validationRole,
} from '@zamer/fleet';
import { createRun, getRun, mergeProxies, readReport } from '@zamer/store';
import pg from 'pg';
import { onTestFinished } from 'vitest';

import { startDesk, until } from './zamer.ts';

const network = { createFetcher, createProbe };
const ROLES = {
  proxy: proxyRole(network, readTextFile),
  catalog: catalogRole(network),
  card: cardRole(network),
  validation: validationRole(),
};

/** A desk whose workers run in the test's own process, on real Postgres, Redis and Chromium. */
export async function startRig(sandboxOptions = {}, overrides = {}) {
  const desk = await startDesk(sandboxOptions, { SHUTDOWN_GRACE_MS: '0', ...overrides });
  const settingsWith = (more = {}) => parseSettings({ ...process.env, ...desk.env, ...more });
  const settings = settingsWith();
  const { db } = await connectDatabase(desk.env.DATABASE_URL, 8);
  const client = new pg.Pool({ connectionString: desk.env.DATABASE_URL, max: 1 }).on('error', () => {});
  onTestFinished(() => db.destroy());
  onTestFinished(() => client.end());
  const logs = [];
  const log = createLog('debug', { write: (line) => logs.push(JSON.parse(line)) });

  const plan = (subject, more = {}) => {
    const own = settingsWith(more);
    return { name: 'test', subject, settings: freezeSettings(own), tokenBudget: own.AI_TOKEN_BUDGET };
  };
  const run = (id?) => getRun(db, id);
  async function report(id?) {
    const source = readReport(db, await run(id));
    const rows = [];
    for await (const row of source.articulums()) rows.push(row);
    return rows;
  }

  return {
    ...desk,
    db,
    settings,
    log,
    logs,
    plan,
    run,
    report,
    sql: async (text, values = []) => (await client.query(text, values)).rows,
    status: async (id?) => readStatus(db, settings, await run(id)),
    enqueue: (list, more = {}) =>
      createRun(
        db,
        plan({ kind: 'full', entries: list.map((spelling) => ({ spelling, cells: [] })), columns: [] }, more),
        false,
      ),
    addProxies: (lines) =>
      mergeProxies(db, [{ source: 'manual', proxies: parseProxyList(lines.join('\n')).proxies }], false),
    /** Starts workers, which stop when the test ends. */
    async work(roles = Object.keys(ROLES), more = {}) {
      const standing = { log, signal: new AbortController().signal };
      const options = { settings: settingsWith(more), db, redisUrl: desk.env.REDIS_URL, log, standing };
      const fleet = await startFleet({ ...options, roles: roles.map((name) => ROLES[name]) });
      let stopping;
      const stop = () => (stopping ??= fleet.stop());
      onTestFinished(stop);
      return { ...fleet, stop };
    },
    /** Waits for the run to finish, and returns its report. */
    async finish(id?) {
      await until(async () => (await run(id)).status === 'finished');
      return report(id);
    },
  };
}
