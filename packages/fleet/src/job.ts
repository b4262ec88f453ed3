import { type JobEffect, messageOf, setbackAfter, type Work, workSchema } from '@zamer/domain';
import { message, render, type Text } from '@zamer/messages';
import { type Claim, isTransient, readObstacle, recordSetback, reopenWork, seize } from '@zamer/store';
import { DelayedError, type Job, UnrecoverableError } from 'bullmq';

import type { Fleet, Processor } from './context.ts';
import type { Logger } from './log.ts';
import type { JobData } from './queues.ts';

export type JobResult =
  | { kind: 'done'; note: string }
  /** Waiting, which spends no attempt. */
  | { kind: 'postponed'; note: string; delayMs: number }
  /** The item's own fault. BullMQ tries again after its backoff, unless this was the last attempt. */
  | { kind: 'retried' | 'failed'; note: string }
  | { kind: 'cancelled' }
  /** The row could not be claimed, or the claim was lost. */
  | { kind: 'closed' };

export interface JobContext {
  /** Aborted when the job's lock is lost, or the process can wait for it no longer. */
  signal: AbortSignal;
  log: Logger;
  /** Shown in Bull Board. */
  progress(progress: object): void;
}

export type Handler<W extends Work> = (work: W, job: JobContext) => Promise<JobResult>;

export const CLOSED: JobResult = { kind: 'closed' };

/** A paused run's job waits this long, unless the reconciler wakes it for a resume. */
const PARKED_MS = 3_600_000;

export interface SetbackCause {
  effect: Exclude<JobEffect, 'save' | 'follow'>;
  detail: Text;
}

type Services = Pick<Fleet, 'db' | 'settings'>;

const failure = (detail: Text): JobResult => ({
  kind: 'failed',
  note: render(message('job.failed', { detail }), 'en'),
});

/** Counts a try that brought no result against the claimed row, and says what becomes of the job. */
export async function setBack(fleet: Services, claim: Claim, { effect, detail }: SetbackCause): Promise<JobResult> {
  const setback = setbackAfter(claim, effect, detail, fleet.settings.RETRY_BASE_MS, Math.random());
  if (!(await recordSetback(fleet.db, claim, setback))) return CLOSED;
  if (setback.failed) return failure(detail);
  const note = render(detail, 'en');
  return effect === 'spend_attempt' ? { kind: 'retried', note } : { kind: 'postponed', note, delayMs: setback.delayMs };
}

/** Counts an attempt that no handler recorded: it threw, or its worker died again and again. */
export async function countCrash(fleet: Services, work: Work, reason: string): Promise<JobResult> {
  const claim = await seize(fleet.db, work);
  return claim ? setBack(fleet, claim, { effect: 'spend_attempt', detail: reason }) : CLOSED;
}

/** Work that was not done must not pass for completed. */
async function explainClosed({ db }: Services, work: Work): Promise<JobResult> {
  const obstacle = await readObstacle(db, work);
  switch (obstacle.kind) {
    case 'failed':
      return failure(obstacle.detail);
    case 'cancelled':
      return { kind: 'cancelled' };
    case 'paused':
      return { kind: 'postponed', note: `run ${work.runId} is paused`, delayMs: PARKED_MS };
    case 'none':
      return CLOSED;
  }
}

const ignore = () => undefined;

/** Turns a handler's results into BullMQ's: completed, delayed, or a failed attempt with its reason. */
export function processorFor<W extends Work>(fleet: Fleet, handle: Handler<W>): Processor {
  async function attempt(job: Job<JobData>, work: W, context: JobContext): Promise<JobResult & { stack?: string }> {
    try {
      if (job.data.failed) await reopenWork(fleet.db, work);
      const result = await handle(work, context);
      return result.kind === 'closed' ? await explainClosed(fleet, work) : result;
    } catch (error) {
      if (isTransient(error)) return { kind: 'postponed', note: `database: ${messageOf(error)}`, delayMs: 1000 };
      const stack = error instanceof Error ? error.stack : undefined;
      context.log.error({ stack }, messageOf(error));
      const counted = await countCrash(fleet, work, messageOf(error)).catch(() => CLOSED);
      return { ...(counted.kind === 'failed' ? counted : { kind: 'retried', note: messageOf(error) }), stack };
    }
  }

  return async (job: Job<JobData>, token, signal) => {
    const work = workSchema.parse(job.data) as W;
    const subject = work.kind === 'card' ? { item: work.itemId } : { articulum: work.articulum };
    const log = fleet.log.child({ run: work.runId, ...subject, job: job.id });
    const progress = (value: object) => void job.updateProgress(value).catch(ignore);
    log.debug({}, 'taken');
    const result = await attempt(job, work, { signal, log, progress });
    const withStack = (error: Error) => Object.assign(error, result.stack && { stack: result.stack });
    fleet.monitor.countJob(job.queueName, result.kind);
    if (result.kind !== 'postponed') fleet.admit();
    switch (result.kind) {
      case 'closed':
        return 'done already, or taken over by another worker';
      case 'done':
        log.info({}, result.note);
        return result.note;
      case 'postponed':
        log.info({ delayMs: result.delayMs }, `postponed: ${result.note}`);
        void job.log(`${new Date().toISOString()} postponed: ${result.note}`).catch(ignore);
        // This fails only when the job is no longer ours, and then there is nothing to hand back.
        await job.moveToDelayed(Date.now() + result.delayMs, token).catch(ignore);
        throw new DelayedError();
      case 'cancelled':
        throw new UnrecoverableError(`Run ${work.runId} was cancelled`);
      case 'retried':
        log.info({}, `attempt failed: ${result.note}`);
        throw withStack(new Error(result.note));
      case 'failed':
        log.warn({}, `${job.name} failed: ${result.note}`);
        await job.updateData({ ...work, failed: true });
        throw withStack(new UnrecoverableError(result.note));
    }
  };
}
