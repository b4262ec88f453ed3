import { randomBytes } from 'node:crypto';
import { hostname } from 'node:os';

import type { Log, Settings, Work } from '@zamer/domain';
import type { ReadTextFile } from '@zamer/operations';
import type { Database } from '@zamer/store';
import type { Job } from 'bullmq';

import type { WriteWorkbook } from './alerts/workbook.ts';
import type { Logger } from './log.ts';
import type { Monitor } from './monitor.ts';
import type { QueueName, Queues } from './queues.ts';

/** What a process needs to visit the site. */
export interface Process {
  settings: Settings;
  db: Database;
  log: Log;
  /** Names this process in leases and in `status`. */
  holder: string;
  /** Aborted when the process starts to stop: nothing new begins, and what is in flight may finish. */
  stopping: AbortSignal;
  /** Runs when the process has stopped taking jobs. */
  onClose(close: () => Promise<void>): void;
}

export const newHolder = () => `${hostname()}:${process.pid}:${randomBytes(2).toString('hex')}`;

/** What every role in one process shares. */
export interface Fleet extends Process {
  log: Logger;
  queues: Queues;
  monitor: Monitor;
  /** Adds jobs for work that a commit has made due. If Redis is down, the reconciler adds them later. */
  dispatch(work: Work[]): Promise<void>;
  /** Looks for room for more articulums, without waiting for the reconciler. */
  admit(): void;
  /** Ends the process in order, for a fault that it cannot mend. */
  fail(error: Error): void;
}

export type Processor = (job: Job, token: string | undefined, signal: AbortSignal) => Promise<unknown>;

/** One kind of worker. */
export interface Role {
  name: 'catalog' | 'card' | 'validation' | 'proxy';
  /** Each has `slots` of its own. */
  queues: QueueName[];
  slots(settings: Settings): number;
  start(fleet: Fleet): Promise<Processor>;
  /** For alerts, which the validation role's process also delivers. */
  writeWorkbook?: WriteWorkbook;
  /** For the vocabulary of the parts that watching is the first to measure. A standing process with it plans the watching. */
  readTextFile?: ReadTextFile;
}
