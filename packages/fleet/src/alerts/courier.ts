import { recipientsOf, type Settings } from '@zamer/domain';
import type { Database } from '@zamer/store';
import { Worker } from 'bullmq';
import type { Redis } from 'ioredis';

import { type QueueLink, workerConnection } from '../connect.ts';
import { guarded, type Logger } from '../log.ts';
import { type Monitor, UNMONITORED } from '../monitor.ts';
import { repeat, endsInTime } from '../timers.ts';
import { deliveryProcessor } from './delivery.ts';
import { queueDeliveries, recipientKeeper } from './reconciler.ts';
import { watchEpisodes } from './watcher.ts';
import { Workbooks, type WriteWorkbook } from './workbook.ts';

const QUEUEING_MS = 500;
const WATCHING_MS = 1000;

/** A recipient has one job at a time, so this many can be slow before another waits. */
const CONCURRENCY = 32;

export interface CourierOptions {
  db: Database;
  settings: Settings;
  log: Logger;
  link: QueueLink;
  redisUrl: string;
  /** Without it, a finished run is told with a link alone. */
  writeWorkbook?: WriteWorkbook;
  monitor?: Monitor;
}

/**
 * Watches for episodes and delivers alerts. Each validation worker runs one, and so does the dashboard, which can then tell
 * that the workers are gone. Without a recipient in the settings it costs nothing.
 */
export async function startCourier(options: CourierOptions): Promise<{ stop(): Promise<void> }> {
  const { db, settings, log, link, writeWorkbook, monitor = UNMONITORED } = options;
  const stopping = new AbortController();
  const deliver = deliveryProcessor({ db, settings, log, monitor }, new Workbooks(db, settings, writeWorkbook));
  let opened: { worker: Worker; connection: Redis } | undefined;

  function open() {
    const connection = workerConnection(options.redisUrl, { settings, log });
    // BullMQ passes a signal only to a processor that declares three parameters.
    const worker = new Worker('alerts', (job, token, signal) => deliver(job, token, signal ?? stopping.signal), {
      connection,
      prefix: link.prefix,
      concurrency: CONCURRENCY,
      lockDuration: settings.JOB_LOCK_MS,
      stalledInterval: Math.ceil(settings.JOB_LOCK_MS / 4),
      drainDelay: 1,
      runRetryDelay: 1000,
    });
    // The connection reports its own errors.
    worker.on('error', () => undefined);
    return { worker, connection };
  }

  const keepRecipients = recipientKeeper(db, settings);
  const queue = guarded(log, 'queueing alerts', async () => {
    await keepRecipients();
    if (recipientsOf(settings).length === 0 || stopping.signal.aborted) return;
    opened ??= open();
    await queueDeliveries(db, settings, link.queues.alerts);
  });
  const watch = guarded(log, 'watching for alerts', () =>
    watchEpisodes({ db, settings, workers: () => link.presence.list().catch(() => null) }),
  );
  // An event goes to the recipients of its moment, so they are entered before this process can finish a run.
  await guarded(log, 'entering the recipients of alerts', keepRecipients)();
  const duties = [repeat(QUEUEING_MS, stopping.signal, queue), repeat(WATCHING_MS, stopping.signal, watch)];

  return {
    async stop() {
      stopping.abort();
      const closed = Promise.allSettled([...duties, opened?.worker.close()]);
      // What is cut off here is still a row, and the next process sends it.
      if (!(await endsInTime(1000, closed))) opened?.worker.cancelAllJobs();
      await endsInTime(500, closed);
      opened?.connection.disconnect();
    },
  };
}
