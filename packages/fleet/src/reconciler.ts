import {
  dropExpired,
  foldTallies,
  jobIdOf,
  type OpenWork,
  openWork,
  readPool,
  seize,
  unlessReconciling,
} from '@zamer/store';

import type { Fleet } from './context.ts';
import { setBack } from './job.ts';
import { isPooled } from './pool/sources.ts';
import { addJobs, WORK_QUEUE_NAMES, WORK_QUEUES, type WorkQueue } from './queues.ts';

type Parts = Pick<Fleet, 'db' | 'queues' | 'settings' | 'log'>;

const BATCH = 1000;

/** Clears the way for an open row's job, and returns what to add; null if nothing should be. */
async function replace(fleet: Parts, name: WorkQueue, open: OpenWork): Promise<OpenWork | null> {
  const job = await fleet.queues[name].getJob(jobIdOf(open.work));
  if (!job) return open;
  if (!job.finishedOn) return null;
  let { delayMs } = open;
  if (!job.data.failed && (await job.isFailed())) {
    // It stalled too often or threw, so no handler has recorded it.
    const claim = await seize(fleet.db, open.work);
    const result = claim && (await setBack(fleet, claim, { effect: 'spend_attempt', detail: job.failedReason }));
    fleet.log.warn({ run: open.work.runId, job: job.id }, `${job.name} ended without a result: ${job.failedReason}`);
    if (result?.kind !== 'postponed') {
      await job.updateData({ ...open.work, failed: true });
      return null;
    }
    delayMs = result.delayMs;
  }
  await fleet.queues[name].remove(jobIdOf(open.work));
  return { ...open, delayMs };
}

async function restoreJobs(fleet: Parts, name: WorkQueue): Promise<void> {
  const queued = await fleet.queues[name].getRanges(['wait', 'active', 'delayed'], 0, -1);
  const missing: OpenWork[] = [];
  for (const open of await openWork(fleet.db, WORK_QUEUES[name], queued, BATCH)) {
    const due = await replace(fleet, name, open);
    if (due) missing.push(due);
  }
  await addJobs(fleet.queues, missing);
}

/** A job that can have no exit would only hold a slot and time out. */
export async function limitToExits({ db, queues, settings }: Parts): Promise<void> {
  const slots = Math.max((await readPool(db, isPooled(settings))).slots, 1);
  await Promise.all([queues.catalog.setGlobalConcurrency(slots), queues.card.setGlobalConcurrency(slots)]);
}

/** One pass that makes Redis agree with Postgres. Skipped while another process is making its own. */
export function reconcile(fleet: Parts): Promise<void> {
  return unlessReconciling(fleet.db, async () => {
    await foldTallies(fleet.db);
    await dropExpired(fleet.db);
    await limitToExits(fleet);
    for (const name of WORK_QUEUE_NAMES) await restoreJobs(fleet, name);
  });
}
