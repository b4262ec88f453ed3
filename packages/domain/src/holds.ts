import type { Gate, PauseReason } from './policy/gate.ts';
import type { ReviewGate } from './policy/review-gate.ts';
import type { Hold, PoolStatus, RunProgress, WorkerStatus } from './status.ts';

export interface Standing {
  now: Date;
  run: RunProgress | null;
  gate: Gate | null;
  review: ReviewGate;
  pool: PoolStatus;
  workers: WorkerStatus[];
  /** 0 in lazy mode. */
  minLive: number;
}

const PAUSES: Record<PauseReason, (detail: string) => string> = {
  rate_limited: () => 'the site asked to slow down (HTTP 429)',
  blocked: () => 'the site is answering with blocks or challenges',
  markup: (detail) => `pages are not recognised, so the markup may have changed (${detail}); run \`zamer doctor\``,
  site_error: (detail) => `the site answers with errors (${detail})`,
  unreachable: (detail) => `cannot reach the site (${detail})`,
};

function hold(reason: Hold['reason'], message: string, nextTry: Date | string | null, needsPerson = false): Hold {
  return { reason, message, nextTryAt: nextTry === null ? null : new Date(nextTry).toISOString(), needsPerson };
}

function runHold({ run }: Standing): Hold | null {
  if (run?.status !== 'paused') return null;
  if (run.pauseReason !== 'budget')
    return hold('run_paused', `run ${run.id} is paused; \`zamer resume ${run.id}\` lifts that`, null);
  const message = `the LLM token budget of ${run.tokenBudget} is spent; raise AI_TOKEN_BUDGET and run \`zamer resume ${run.id}\``;
  return hold('token_budget', message, null, true);
}

function siteHold({ gate, now }: Standing): Hold | null {
  if (!gate?.pauseReason || !gate.pausedUntil || (gate.pausedUntil <= now && !gate.onTrial)) return null;
  return hold(gate.pauseReason, PAUSES[gate.pauseReason](gate.memory.detail ?? ''), gate.pausedUntil);
}

function reviewHold({ review, now }: Standing): Hold | null {
  if (!review.pausedUntil || review.pausedUntil <= now) return null;
  const advice = review.needsPerson ? '; check AI_API_KEY, AI_MODEL and AI_BASE_URL' : '';
  return hold('review', `LLM review is paused: ${review.detail}${advice}`, review.pausedUntil, review.needsPerson);
}

function poolHold({ pool, minLive }: Standing): Hold | null {
  const exits = pool.direct ? 'the direct connection' : 'every usable proxy';
  if (pool.unchecked > 0 && pool.live < Math.max(minLive, 1)) {
    return hold('warming_up', `checking proxies: ${pool.live} live, ${pool.unchecked} to go`, null);
  }
  if (pool.live > 0) return null;
  if (pool.challenged > 0) {
    const message = `${exits} is resting after a captcha or a block; \`zamer challenges open\` lets you answer the captcha`;
    return hold('exits_resting', message, pool.nextReturnAt);
  }
  if (pool.blocked > 0) return hold('exits_resting', `the site blocked ${exits}`, pool.nextReturnAt);
  if (pool.direct) return hold('exits_resting', `the site is not answering (${pool.lastProblem})`, pool.nextReturnAt);
  const state =
    pool.total === 0
      ? 'the list and the feeds gave none'
      : `${pool.disabled} disabled, ${pool.total - pool.disabled} not answering${pool.lastProblem ? `; ${pool.lastProblem}` : ''}`;
  const advice = pool.disabled > 0 ? '`zamer proxies unblock`' : 'AVITO_BASE_URL';
  const message = `no usable proxy (${state}); see \`zamer proxies list\` and ${advice}, or go direct with \`zamer proxies remove --all\``;
  return hold('no_usable_proxy', message, pool.nextReturnAt, pool.disabled === pool.total);
}

function workerHold({ run, workers }: Standing): Hold | null {
  if (run?.status !== 'running') return null;
  const { states } = run;
  const needed = {
    catalog: states.CATALOG_PARSING + (run.kind === 'full' ? states.NEW : 0),
    validation: run.total - run.finished,
    card: run.cards.pending,
  };
  const [role] = Object.entries(needed).find(([name, due]) => due > 0 && !workers.some((w) => w.role === name)) ?? [];
  if (!role) return null;
  const message =
    workers.length === 0
      ? `no worker is running; start \`zamer worker all\`, or finish this run with \`zamer resume ${run.id} --wait\``
      : `no ${role} worker is running; start \`zamer worker ${role}\``;
  return hold('no_workers', message, null);
}

/** Every reason why work is not moving, the one to act on first. */
export function holdsOf(standing: Standing): Hold[] {
  const holds = [runHold, workerHold, siteHold, reviewHold, poolHold].flatMap((check) => check(standing) ?? []);
  // Proxies are only checked while there is work, so an idle pool is not news.
  return standing.run?.status === 'running' ? holds : holds.filter(({ reason }) => reason !== 'warming_up');
}
