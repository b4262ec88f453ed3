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
  workersOnDemand,
} from '@zamer/fleet';
import { startRun } from '@zamer/operations';
import { getRun, mergeProxies, readReport, setClockAhead } from '@zamer/store';
import pg from 'pg';
import { onTestFinished } from 'vitest';

import { startDesk, until } from './zamer.ts';

const network = { createFetcher, createProbe };
const ROLES = {
  proxy: proxyRole(network, readTextFile),
  catalog: catalogRole(network),
  card: cardRole(network),
  validation: validationRole(undefined, readTextFile),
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
  let hoursAhead = 0;
  const logs = [];
  const log = createLog('debug', { write: (line) => logs.push(JSON.parse(line)) });

  const { workers, close } = workersOnDemand(db, desk.env.REDIS_URL, { settings, log });
  onTestFinished(close);
  const context = { db, settings, workers, runSettings: async () => freezeSettings(settings) };

  const plan = (subject, more = {}, options = {}) => {
    const own = settingsWith(more);
    return { name: 'test', subject, settings: freezeSettings(own), tokenBudget: own.AI_TOKEN_BUDGET, options };
  };
  /** Starts a run, and returns its id. */
  const begin = async (subject, more = {}, options = {}) => (await startRun(db, plan(subject, more, options))).runId;
  const run = (id?) => getRun(db, id);
  async function report(id?) {
    const source = readReport(db, await run(id));
    const rows = [];
    for await (const row of source.articulums()) rows.push(row);
    return rows;
  }

  return {
    ...desk,
    ...context,
    log,
    logs,
    plan,
    begin,
    run,
    report,
    client,
    sql: async (text, values = []) => (await client.query(text, values)).rows,
    /** Lets time pass for Zamer. The sandbox's market moves on by the whole days in it. */
    async pass(hours) {
      desk.sandbox.advance(Math.floor((hoursAhead + hours) / 24) - Math.floor(hoursAhead / 24));
      await setClockAhead(db, (hoursAhead += hours) * 3_600_000);
    },
    status: async (id?) => readStatus(context, await run(id)),
    enqueue: (list, more = {}, options = {}) =>
      begin({ kind: 'full', entries: list.map((spelling) => ({ spelling, cells: [] })), columns: [] }, more, options),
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
