import { type JobEffect, messageOf, setbackAfter, type Work, workSchema } from '@zamer/domain';
import { type Claim, isTransient, readFailure, recordSetback, reopenWork } from '@zamer/store';
import { DelayedError, type Job, UnrecoverableError } from 'bullmq';

import type { Fleet, Processor } from './context.ts';
import type { Logger } from './log.ts';
import type { JobData } from './queues.ts';

export type JobResult =
  | { kind: 'done'; note: string }
  | { kind: 'postponed'; note: string; delayMs: number }
  /** The row is finished, has failed, was taken over, or belongs to a run that is paused or cancelled. */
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

export interface Stumble {
  effect: Exclude<JobEffect, 'save' | 'follow'>;
  detail: string;
}

/** Counts a stumble against the claimed row. Attempts live in Postgres, so wiping Redis does not reset them. */
export async function setBack(
  fleet: Pick<Fleet, 'db' | 'settings'>,
  claim: Claim,
  stumble: Stumble,
): Promise<JobResult> {
  const setback = setbackAfter(claim, stumble.effect, stumble.detail, fleet.settings.RETRY_BASE_MS, Math.random());
  const held = await recordSetback(fleet.db, claim, setback);
  return held && !setback.failed ? { kind: 'postponed', note: stumble.detail, delayMs: setback.delayMs } : CLOSED;
}

const ignore = () => undefined;

/** Turns a handler's results into BullMQ's: a postponed job is delayed, and a failed row leaves a failed job to retry. */
export function processorFor<W extends Work>(fleet: Fleet, handle: Handler<W>): Processor {
  async function attempt(job: Job<JobData>, work: W, context: JobContext) {
    try {
      if (job.data.failed) await reopenWork(fleet.db, work);
      const result = await handle(work, context);
      const failure = result.kind === 'closed' ? await readFailure(fleet.db, work) : null;
      return failure === null ? result : ({ kind: 'failed', note: failure } as const);
    } catch (error) {
      if (isTransient(error))
        return { kind: 'postponed', note: `database: ${messageOf(error)}`, delayMs: 1000 } as const;
      // The job fails while its row is open, which the reconciler counts as an attempt.
      context.log.error({ stack: error instanceof Error ? error.stack : undefined }, messageOf(error));
      throw error;
    }
  }

  return async (job: Job<JobData>, token, signal) => {
    const work = workSchema.parse(job.data) as W;
    const subject = work.kind === 'card' ? { item: work.itemId } : { articulum: work.articulum };
    const log = fleet.log.child({ run: work.runId, ...subject, job: job.id });
    const progress = (value: object) => void job.updateProgress(value).catch(ignore);
    log.debug({}, 'taken');
    const result = await attempt(job, work, { signal, log, progress });
    fleet.monitor.countJob(job.queueName, result.kind);
    fleet.admit();
    switch (result.kind) {
      case 'closed':
        return 'nothing to do';
      case 'done':
        log.info({}, result.note);
        return result.note;
      case 'postponed':
        log.info({ delayMs: result.delayMs }, `postponed: ${result.note}`);
        void job.log(`${new Date().toISOString()} postponed: ${result.note}`).catch(ignore);
        // This fails only when the job is no longer ours, and then there is nothing to hand back.
        await job.moveToDelayed(Date.now() + result.delayMs, token).catch(ignore);
        throw new DelayedError();
      case 'failed':
        log.warn({}, `${job.name} failed: ${result.note}`);
        await job.updateData({ ...work, failed: true });
        throw new UnrecoverableError(result.note);
    }
  };
}
