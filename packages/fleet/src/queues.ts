import type { Work } from '@zamer/domain';
import { jobIdOf, type OpenWork } from '@zamer/store';
import { type Job, Queue } from 'bullmq';
import type { Redis } from 'ioredis';

export const WORK_QUEUES = {
  catalog: ['search'],
  validation: ['judge', 'settle'],
  card: ['card'],
} satisfies Record<string, Work['kind'][]>;

export type WorkQueue = keyof typeof WORK_QUEUES;

export type QueueName = WorkQueue | 'proxy-sweep';

/** `failed` is set once the row has failed for good, so a job that starts with it was retried by a person. */
export type JobData = Work & { failed?: true };

export type Queues = Record<WorkQueue, Queue<Job<JobData>>> & { 'proxy-sweep': Queue };

export const WORK_QUEUE_NAMES = Object.keys(WORK_QUEUES) as WorkQueue[];

export function openQueues(connection: Redis, prefix: string): Queues {
  const open = <Data>(name: QueueName) => {
    const defaultJobOptions = { removeOnComplete: 100, removeOnFail: 1000, keepLogs: 20, stackTraceLimit: 0 };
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
    card: open<Job<JobData>>('card'),
    'proxy-sweep': open('proxy-sweep'),
  };
}

/** A row has one job id, so adding the same work twice adds it once. */
export async function addJobs(queues: Queues, open: OpenWork[]): Promise<void> {
  for (const name of WORK_QUEUE_NAMES) {
    const kinds: Work['kind'][] = WORK_QUEUES[name];
    const jobs = open
      .filter(({ work }) => kinds.includes(work.kind))
      .map(({ work, delayMs }) => ({
        name: `${work.kind} ${work.kind === 'card' ? work.itemId : work.articulum}`,
        data: work,
        opts: { jobId: jobIdOf(work), delay: delayMs },
      }));
    if (jobs.length > 0) await queues[name].addBulk(jobs);
  }
}
