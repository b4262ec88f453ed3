import { ATTEMPT_LIMIT, BACKOFF_JITTER, jobIdOf, type Work } from '@zamer/domain';
import type { OpenWork } from '@zamer/store';
import { type Job, Queue } from 'bullmq';
import type { Redis } from 'ioredis';

/** The kind of work in each queue. Reviews have their own, so that a slow model holds up no other part's result. */
export const WORK_QUEUES = {
  catalog: 'search',
  validation: 'appraise',
  review: 'review',
  card: 'card',
} satisfies Record<string, Work['kind']>;

export type WorkQueue = keyof typeof WORK_QUEUES;

export type QueueName = WorkQueue | 'proxy-sweep' | 'alerts';

/** `failed` is set once the row has failed for good, so a job that starts with it was retried by a person. */
export type JobData = Work & { failed?: true };

export type Queues = Record<WorkQueue, Queue<Job<JobData>>> & { 'proxy-sweep': Queue; alerts: Queue };

export const WORK_QUEUE_NAMES = Object.keys(WORK_QUEUES) as WorkQueue[];

export function openQueues(connection: Redis, prefix: string): Queues {
  const open = <Data>(name: QueueName) => {
    const defaultJobOptions = {
      removeOnComplete: 100,
      removeOnFail: 1000,
      keepLogs: 20,
      stackTraceLimit: ATTEMPT_LIMIT,
    };
    const queue = new Queue<Data>(name, {
      connection,
      prefix,
      defaultJobOptions,
      streams: { events: { maxLen: 100 } },
    });
    // The connection reports its own errors, and a command's error reaches its caller.
    queue.on('error', () => undefined);
    return queue;
  };
  return {
    catalog: open<Job<JobData>>('catalog'),
    validation: open<Job<JobData>>('validation'),
    review: open<Job<JobData>>('review'),
    card: open<Job<JobData>>('card'),
    'proxy-sweep': open('proxy-sweep'),
    alerts: open('alerts'),
  };
}

/**
 * A step has one job id, so adding the same work twice adds it once. A job that is rebuilt has only the attempts that its row
 * has left, and its backoff goes on from where it stood.
 */
export async function addJobs(queues: Queues, open: OpenWork[], retryBaseMs: number): Promise<void> {
  for (const name of WORK_QUEUE_NAMES) {
    const jobs = open
      .filter(({ work }) => work.kind === WORK_QUEUES[name])
      .map(({ work, attempts, delayMs }) => ({
        name: `${work.kind} ${work.kind === 'card' ? work.itemId : work.articulum}`,
        data: work,
        opts: {
          jobId: jobIdOf(work),
          priority: work.priority,
          delay: delayMs,
          attempts: ATTEMPT_LIMIT - attempts,
          backoff: { type: 'exponential', delay: retryBaseMs * 2 ** attempts, jitter: BACKOFF_JITTER },
        },
      }));
    if (jobs.length > 0) await queues[name].addBulk(jobs);
  }
}
