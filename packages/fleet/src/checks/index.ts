import { awaitsConsent, type Log, OperatorError, type Settings } from '@zamer/domain';
import { message, type Text } from '@zamer/messages';
import type { Context } from '@zamer/operations';
import { liftOwnPauses, readPool } from '@zamer/store';

import { connectQueues } from '../connect.ts';
import { sweep, warmUp } from '../pool/probing.ts';
import { isPooled, type ReadTextFile, reloadProxies } from '../pool/sources.ts';
import { type Checkup, openCheckup } from '../site/checkup.ts';
import { hostOf, type Network } from '../site/site.ts';
import { readStatus } from '../status.ts';
import type { CheckName, Finding } from './finding.ts';
import { checkPages } from './pages.ts';
import { judgeRedis } from './redis.ts';

export type { CheckName, Finding };

/** What the checks need of the browser and the disk, which the fleet does not import. */
export interface CheckTools extends Network {
  readTextFile: ReadTextFile;
  findBrowser: (settings: Settings) => Promise<string>;
  whyNoSandbox: (settings: Settings) => Promise<Text | null>;
}

export interface CheckSubject extends Omit<Context, 'runSettings'> {
  redisUrl: string;
  log: Log;
  stopping: AbortSignal;
}

/** A check that cannot go on says why, so that those which do not need it still run. */
export function failedCheck(check: CheckName, error: unknown): Finding {
  if (!(error instanceof OperatorError)) throw error;
  return { check, level: 'failure', detail: error.text };
}

async function checkRedis({ db, redisUrl, settings, log }: CheckSubject): Promise<Finding> {
  const link = await connectQueues(db, redisUrl, undefined, { settings, log });
  const info = await link.info().finally(() => link.close());
  return judgeRedis(info, message(settings.REDIS_URL ? 'doctor.redis.own' : 'doctor.redis.private'));
}

async function checkPool(subject: CheckSubject, tools: CheckTools): Promise<Finding> {
  const { db, settings, log, stopping } = subject;
  await reloadProxies(db, settings, tools.readTextFile, log);
  const before = await readPool(db, isPooled(settings));
  if (awaitsConsent(before)) return { check: 'proxies', level: 'failure', detail: message('hold.direct_not_agreed') };
  if (before.direct) return { check: 'proxies', level: 'ok', detail: message('doctor.pool.direct') };
  // A small pool is checked whole, and a large one until collection could start.
  await (before.total <= settings.PROBE_CONCURRENCY ? sweep : warmUp)(subject, tools.createProbe(settings), stopping);
  const { live, total, unchecked, quarantined, challenged, disabled, problem } = await readPool(db, true);
  const counts = message('doctor.pool.counts', { live, total, unchecked, quarantined, disabled });
  const state = problem ? message('doctor.pool.problem', { counts, problem }) : counts;
  if (live > 0) return { check: 'proxies', level: 'ok', detail: state };
  const advice = message(challenged > 0 ? 'doctor.advice.captcha' : 'doctor.advice.proxies');
  return { check: 'proxies', level: 'failure', detail: message('doctor.pool.dead', { state, advice }) };
}

/** A page that is not tried is explained by the hold that `status` gives. */
function explainingWaits(checkup: Checkup, subject: CheckSubject): Checkup {
  return {
    ...checkup,
    async load(url, purpose) {
      const sample = await checkup.load(url, purpose);
      if (!('waitedFor' in sample)) return sample;
      return { waitedFor: (await readStatus(subject, null)).holds[0]?.text ?? sample.waitedFor };
    },
  };
}

/** Checks everything between the database and a parsed card, at the fleet's pace. It usually makes two requests. */
export async function* checkSite(subject: CheckSubject, tools: CheckTools, articulum: string): AsyncGenerator<Finding> {
  const { db, settings } = subject;
  const whose = message(settings.DATABASE_URL ? 'doctor.postgres.own' : 'doctor.postgres.private');
  yield { check: 'postgres', level: 'ok', detail: whose };
  yield await checkRedis(subject).catch((error: unknown) => failedCheck('redis', error));
  const pool = await checkPool(subject, tools).catch((error: unknown) => failedCheck('proxies', error));
  yield pool;

  let checkup: Checkup;
  try {
    const noSandbox = await tools.whyNoSandbox(settings);
    yield { check: 'browser', level: 'ok', detail: await tools.findBrowser(settings) };
    yield { check: 'sandbox', level: noSandbox ? 'warning' : 'ok', detail: noSandbox ?? message('doctor.sandboxed') };
    checkup = await openCheckup(subject, tools);
  } catch (error) {
    yield failedCheck('browser', error);
    return;
  }
  try {
    await liftOwnPauses(db, hostOf(settings));
    if (pool.level === 'ok') yield* checkPages(explainingWaits(checkup, subject), settings, articulum);
  } finally {
    await checkup.close();
  }
}
