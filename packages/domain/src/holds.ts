import { message, render, type Text } from '@zamer/messages';

import { STUCK_AT_REST } from './policy/exit-health.ts';
import type { Gate } from './policy/gate.ts';
import type { ReviewGate } from './policy/review-gate.ts';
import { awaitsConsent, type Hold, type PoolStatus, type RunProgress, type WorkerStatus } from './status.ts';

export interface Standing {
  now: Date;
  run: RunProgress | null;
  gate: Gate | null;
  /** Null for a run that is not reviewed by an LLM. */
  review: ReviewGate | null;
  pool: PoolStatus;
  /** Null while Redis, which knows, does not answer. */
  workers: WorkerStatus[] | null;
  /** 0 in lazy mode. */
  minLive: number;
}

function hold(
  reason: Hold['reason'],
  text: Text,
  more: Partial<Pick<Hold, 'nextTryAt' | 'needsPerson' | 'page'>>,
): Hold {
  return { reason, message: render(text, 'en'), text, nextTryAt: null, needsPerson: false, page: null, ...more };
}

/** A try takes work that wants it and a worker that can make it. */
function willTry({ run, workers }: Standing, roles: string[]): boolean {
  return run?.status === 'running' && (workers ?? []).some(({ role }) => roles.includes(role));
}

/** When a request can leave: the fleet's pause is over, and some exit is back. */
function nextRequestAt(standing: Standing): string | null {
  const { gate, pool, now } = standing;
  const exitAt = pool.live + pool.unchecked > 0 ? now.toISOString() : pool.nextReturnAt;
  if (exitAt === null || !willTry(standing, ['catalog', 'card'])) return null;
  const pausedUntil = gate?.pausedUntil;
  return pausedUntil && pausedUntil > new Date(exitAt) ? pausedUntil.toISOString() : exitAt;
}

function runHold({ run }: Standing): Hold | null {
  if (run?.status !== 'paused') return null;
  if (run.pauseReason !== 'budget') return hold('run_paused', message('hold.run_paused', { run: run.id }), {});
  const text = message('hold.token_budget', { run: run.id, budget: String(run.tokenBudget) });
  return hold('token_budget', text, { needsPerson: true, page: '/settings' });
}

const exitsOf = ({ direct }: PoolStatus) => (direct ? 'direct' : 'proxies');

function siteHold(standing: Standing): Hold | null {
  const { gate, now, run, pool } = standing;
  if (!gate?.pauseReason || !gate.pausedUntil) return null;
  // Once its time is up, a pause lasts only while its trial is being made.
  if (gate.pausedUntil <= now && !(gate.onTrial && run?.status === 'running')) return null;
  const reason = gate.pauseReason;
  const nextTryAt = nextRequestAt(standing);
  if (reason === 'blocked' && pool.challenged > 0)
    return hold(reason, message('hold.blocked_with_captchas'), { nextTryAt, page: '/challenges' });
  const { problem, trips = 0 } = gate.memory;
  if (reason === 'rate_limited' && typeof problem === 'object' && problem.code === 'problem.limited_challenge')
    return hold(reason, message('hold.limited_by_captcha'), { nextTryAt, page: '/challenges' });
  // These pauses begin at half the length of an exit's rests, so it takes one more.
  if (reason === 'blocked' && trips > STUCK_AT_REST && pool.stuck === 0)
    return hold(reason, message('hold.stays_blocked', { exits: exitsOf(pool) }), {
      nextTryAt,
      needsPerson: true,
      page: '/proxies',
    });
  const text = message(`hold.${reason}`, { detail: gate.memory.problem ?? gate.memory.detail ?? '' });
  return hold(reason, text, { nextTryAt, page: reason === 'markup' ? '/incidents' : null });
}

function reviewHold(standing: Standing): Hold | null {
  const { review, now } = standing;
  if (!review?.pausedUntil || review.pausedUntil <= now) return null;
  return hold('review', message('hold.review', { detail: review.detail ?? '' }), {
    nextTryAt: willTry(standing, ['validation']) ? review.pausedUntil.toISOString() : null,
    needsPerson: review.needsPerson,
    page: review.needsPerson ? '/settings' : null,
  });
}

function noUsableProxy({ total, disabled, problem }: PoolStatus): Text {
  if (total === 0) return message('hold.pool_empty');
  const counts = { disabled, silent: total - disabled, problem: problem ?? 'none' };
  return message(disabled > 0 ? 'hold.pool_disabled' : 'hold.pool_silent', counts);
}

function poolHold(standing: Standing): Hold | null {
  const { pool, minLive, run } = standing;
  if (pool.unchecked > 0 && pool.live < Math.max(minLive, 1)) {
    // Proxies are only checked while there is work, so an idle pool is not news.
    if (run?.status !== 'running') return null;
    return hold('warming_up', message('hold.warming_up', { live: pool.live, left: pool.unchecked }), {});
  }
  if (pool.live > 0) return null;
  if (awaitsConsent(pool))
    return hold('direct_not_agreed', message('hold.direct_not_agreed'), { needsPerson: true, page: '/proxies' });
  const exits = { exits: exitsOf(pool), problem: pool.problem ?? '' };
  const resting = { nextTryAt: nextRequestAt(standing), page: '/proxies' } as const;
  if (pool.challenged > 0)
    return hold('exits_resting', message('hold.captcha', exits), {
      ...resting,
      needsPerson: true,
      page: '/challenges',
    });
  if (pool.blocked > 0 && pool.stuck >= pool.blocked)
    return hold('exits_resting', message('hold.stays_blocked', exits), { ...resting, needsPerson: true });
  if (pool.blocked > 0) return hold('exits_resting', message('hold.exits_blocked', exits), resting);
  if (pool.loginRefused > 0) return hold('exits_resting', message('hold.login_refused'), resting);
  if (pool.direct) return hold('exits_resting', message('hold.no_answer', exits), resting);
  return hold('no_usable_proxy', noUsableProxy(pool), { ...resting, needsPerson: pool.disabled === pool.total });
}

function workerHold({ run, workers }: Standing): Hold | null {
  if (!workers) return hold('no_workers', message('hold.no_redis'), { needsPerson: true });
  if (run?.status !== 'running') return null;
  const { states } = run;
  const needed = {
    catalog: states.CATALOG_PARSING + (run.kind === 'reparse' || run.kind === 'refilter' ? 0 : states.NEW),
    validation: run.total - run.finished,
    card: run.cards.pending,
  };
  const [role] = Object.entries(needed).find(([name, due]) => due > 0 && !workers.some((w) => w.role === name)) ?? [];
  if (!role) return null;
  const text = workers.length === 0 ? message('hold.no_workers', { run: run.id }) : message('hold.no_role', { role });
  return hold('no_workers', text, { needsPerson: true });
}

/** Every reason why work is not moving, the one to act on first. */
export function holdsOf(standing: Standing): Hold[] {
  const fleet = [workerHold, siteHold, reviewHold, poolHold].flatMap((check) => check(standing) ?? []);
  const own = runHold(standing);
  return [...(own ? [own] : []), ...fleet.sort((a, b) => Number(b.needsPerson) - Number(a.needsPerson))];
}

/** The time that the work takes, after the wait for the next try. Null if no one can say when that comes. */
export function secondsLeftAfter(holds: Hold[], workSeconds: number | null, now: Date): number | null {
  if (workSeconds === null || workSeconds === 0) return workSeconds;
  if (holds.some(({ needsPerson }) => needsPerson)) return null;
  const waits = holds.map(({ nextTryAt }) => (nextTryAt === null ? 0 : Date.parse(nextTryAt) - now.getTime()));
  return workSeconds + Math.ceil(Math.max(0, ...waits) / 1000);
}
