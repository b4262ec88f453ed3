import { jobIdOf, LONGEST_BACKOFF } from '@zamer/domain';
import {
  dropExpired,
  endOverlongWaits,
  finishRuns,
  foldTallies,
  type OpenWork,
  openWork,
  readPool,
  unlessReconciling,
} from '@zamer/store';

import type { Fleet } from './context.ts';
import { countCrash } from './job.ts';
import { isPooled } from './pool/sources.ts';
import { addJobs, WORK_QUEUE_NAMES, WORK_QUEUES, type WorkQueue } from './queues.ts';

type Parts = Pick<Fleet, 'db' | 'queues' | 'settings' | 'log'>;

const BATCH = 1000;

/** A wait that spends no attempt and is not stored is never longer than this. */
const LONGEST_POSTPONEMENT_MS = 5000;

const ignore = () => undefined;

/** Deals with the job of an open row that is not waiting or active. True if the row needs a new one. */
async function needsJob(fleet: Parts, name: WorkQueue, { work, delayMs }: OpenWork): Promise<boolean> {
  const job = await fleet.queues[name].getJob(jobIdOf(work));
  if (!job) return true;
  if (!job.finishedOn) {
    // Its run was paused and is resumed, or the clock was set back while it waited. A job that has moved on refuses.
    const waitsTooLong = job.delay > LONGEST_POSTPONEMENT_MS || (job.processedOn ?? job.timestamp) > Date.now() + 1000;
    if (delayMs === 0 && waitsTooLong) await job.promote().catch(ignore);
    return false;
  }
  if (!job.data.failed && (await job.isFailed())) {
    fleet.log.warn({ run: work.runId, job: job.id }, `${job.name} ended without a result: ${job.failedReason}`);
    const { kind } = await countCrash(fleet, work, job.failedReason);
    // The same job goes on, so that Bull Board keeps what happened to it.
    await (kind === 'failed' ? job.updateData({ ...work, failed: true }) : job.retry());
    return false;
  }
  await fleet.queues[name].remove(jobIdOf(work));
  return true;
}

async function restoreJobs(fleet: Parts, name: WorkQueue): Promise<void> {
  const queued = await fleet.queues[name].getRanges(['wait', 'prioritized', 'active'], 0, -1);
  const open = await openWork(fleet.db, WORK_QUEUES[name], queued, BATCH);
  const missing: OpenWork[] = [];
  for (const each of open) if (await needsJob(fleet, name, each)) missing.push(each);
  await addJobs(fleet.queues, missing, fleet.settings.RETRY_BASE_MS);
}

/** A job that can have no exit would only hold a slot and time out. */
export async function limitToExits({ db, queues, settings }: Parts): Promise<void> {
  const slots = Math.max((await readPool(db, isPooled(settings))).slots, 1);
  await Promise.all([queues.catalog.setGlobalConcurrency(slots), queues.card.setGlobalConcurrency(slots)]);
}

/** One pass that makes Redis agree with Postgres. Skipped while another process is making its own. */
export function reconcile(fleet: Parts): Promise<void> {
  const { db, settings } = fleet;
  return unlessReconciling(db, async () => {
    await foldTallies(db);
    await finishRuns(db);
    await dropExpired(db);
    await endOverlongWaits(db, Math.max(LONGEST_BACKOFF * settings.RETRY_BASE_MS, 600_000));
    await limitToExits(fleet);
    for (const name of WORK_QUEUE_NAMES) await restoreJobs(fleet, name);
  });
}
