import { setMaxListeners } from 'node:events';

import { freezeSettings, messageOf, roomFor, type Settings, type Work } from '@zamer/domain';
import { render } from '@zamer/messages';
import { fireSchedule, loadVocabulary, reviseParts } from '@zamer/operations';
import { admit, checkSchema, type Database, hotPath, releaseLeasesOf } from '@zamer/store';
import { Worker } from 'bullmq';
import type { Redis } from 'ioredis';

import { startCourier } from './alerts/courier.ts';
import { connectQueues, outlastingRestart, type Patience, type QueueLink, workerConnection } from './connect.ts';
import { type Fleet, newHolder, type Processor, type Role } from './context.ts';
import { guarded, type Logger } from './log.ts';
import { type Monitor, UNMONITORED } from './monitor.ts';
import { slotsOf } from './presence.ts';
import { addJobs, type QueueName } from './queues.ts';
import { limitToExits, reconcile } from './reconciler.ts';
import { reportQueueError } from './redis.ts';
import { coalesce, endsInTime, repeat } from './timers.ts';
import { watchingDuty } from './watching.ts';

export interface FleetOptions {
  settings: Settings;
  db: Database;
  redisUrl: string;
  log: Logger;
  roles: Role[];
  monitor?: Monitor;
  /** Given by standing workers: they wait for Redis, fire schedules and watch. */
  standing?: Patience;
}

export interface RunningFleet {
  link: QueueLink;
  /** Looks for new articulums now, rather than at the next tick. */
  admit(): void;
  /** Rejects if the process must not go on, and otherwise never settles. */
  broken: Promise<never>;
  /** Takes at most SHUTDOWN_GRACE_MS and ten seconds. */
  stop(): Promise<void>;
}

const ADMISSION_REST_MS = 20;

/** How often a process announces itself and reconciles. */
const tickMs = (settings: Settings) => Math.min(2000, settings.JOB_LOCK_MS / 3);

function startWorker(
  fleet: Fleet,
  role: Role,
  queue: QueueName,
  processor: Processor,
  connection: Redis,
  prefix: string,
): Worker {
  const { settings, log } = fleet;
  // BullMQ passes a signal only to a processor that declares three parameters.
  const worker: Worker = new Worker(queue, (job, token, signal) => processor(job, token, signal ?? fleet.stopping), {
    connection,
    prefix,
    name: role.name,
    concurrency: role.slots(settings),
    lockDuration: settings.JOB_LOCK_MS,
    stalledInterval: Math.ceil(settings.JOB_LOCK_MS / 4),
    maxStalledCount: 3,
    drainDelay: 1,
    runRetryDelay: 1000,
  });
  worker.on('lockRenewalFailed', (jobIds) => jobIds.forEach((id) => worker.cancelJob(id)));
  worker.on('error', (error) => reportQueueError(log, error));
  return worker;
}

/** Starts the given roles in this process. Every worker app, and `run`, has this one lifecycle. */
export async function startFleet(options: FleetOptions): Promise<RunningFleet> {
  const { settings, log, roles, monitor = UNMONITORED } = options;
  const db = hotPath(options.db);
  const link = await connectQueues(db, options.redisUrl, options.standing, options);
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const closers: (() => Promise<void>)[] = [];
  const workers: Worker[] = [];
  const duties: Promise<void>[] = [];
  const connection = workerConnection(options.redisUrl, options);

  const dispatch = (work: Work[]) =>
    addJobs(
      link.queues,
      work.map((each) => ({ work: each, attempts: 0, delayMs: 0 })),
      settings.RETRY_BASE_MS,
    ).catch((error: unknown) => log.debug({}, `left to the reconciler: ${messageOf(error)}`));
  let fleetSlots = slotsOf([]);
  const admission = guarded(log, 'admission', async () => {
    if (stopping.signal.aborted) return;
    const buffer = settings.CATALOG_BUFFER_SIZE;
    await dispatch(await admit(db, buffer, (backlog) => roomFor(backlog, fleetSlots, buffer)));
  });
  let fail!: (error: unknown) => void;
  const broken = new Promise<never>((_, reject) => (fail = reject));
  broken.catch(() => undefined);
  const fleet: Fleet = {
    fail,
    settings,
    db,
    log,
    monitor,
    queues: link.queues,
    holder: newHolder(),
    stopping: stopping.signal,
    dispatch,
    admit: coalesce(ADMISSION_REST_MS, admission),
    onClose: (close) => closers.push(close),
  };

  async function stop(): Promise<void> {
    monitor.setReadiness(null);
    stopping.abort();
    const closed = Promise.allSettled([...workers.map((worker) => worker.close()), ...duties]);
    if (!(await endsInTime(settings.SHUTDOWN_GRACE_MS, closed))) {
      for (const worker of workers) worker.cancelAllJobs();
      await endsInTime(2000, closed);
    }
    await endsInTime(5000, Promise.allSettled(closers.map((close) => close())));
    await endsInTime(1000, Promise.allSettled([releaseLeasesOf(db, fleet.holder), link.presence.retire(fleet.holder)]));
    connection.disconnect();
    await link.close();
  }

  try {
    const processors = [];
    for (const role of roles)
      processors.push({ role, processor: await outlastingRestart(options.standing, () => role.start(fleet)) });
    const courierOf = roles.find(({ name }) => name === 'validation');
    if (courierOf) {
      const courier = await startCourier({ ...options, link, writeWorkbook: courierOf.writeWorkbook });
      closers.push(() => courier.stop());
    }
    await guarded(log, 'limiting jobs to exits', () => limitToExits(fleet))();
    for (const { role, processor } of processors)
      workers.push(...role.queues.map((queue) => startWorker(fleet, role, queue, processor, connection, link.prefix)));
  } catch (error) {
    await stop();
    throw error;
  }

  const startedAt = new Date().toISOString();
  const own = roles.map((role) => ({ holder: fleet.holder, role: role.name, slots: role.slots(settings), startedAt }));
  const every = (name: string, duty: () => Promise<unknown>) =>
    duties.push(repeat(tickMs(settings), stopping.signal, guarded(log, name, duty)));
  const announce = async () => {
    await checkSchema(db);
    await link.presence.announce(fleet.holder, own, settings.JOB_LOCK_MS);
    fleetSlots = slotsOf(await link.presence.list());
    fleet.admit();
  };
  await guarded(log, 'announcing the worker', announce)();
  every('announcing the worker', announce);
  every('reconciling', () => reconcile(fleet));
  if (options.standing) {
    every('firing schedules', async () => {
      const fired = await fireSchedule(options.db);
      if (fired?.problem)
        log.warn({ schedule: fired.scheduleId }, `a schedule skipped its turn: ${render(fired.problem, 'en')}`);
      else if (fired)
        log.info(
          { scheduleId: fired.scheduleId, runId: fired.runId },
          fired.runId ? 'a schedule started a run' : 'a schedule pruned',
        );
    });
  }
  const readTextFile = roles.find((role) => role.readTextFile)?.readTextFile;
  if (options.standing && readTextFile) {
    const runSettings = async () => freezeSettings(settings, await loadVocabulary(settings, readTextFile));
    every('watching', watchingDuty({ db: options.db, settings, runSettings }, fleet));
  }
  if (roles.some(({ name }) => name === 'validation')) {
    every('revising parts', async () => {
      while (!stopping.signal.aborted && (await reviseParts(db, null)) > 0);
    });
  }
  monitor.setReadiness(() => Promise.all([checkSchema(db), link.ping()]));
  log.info({ roles: roles.map(({ name }) => name), holder: fleet.holder }, 'started');

  Promise.all(duties).catch(fail);
  return { link, broken, stop, admit: () => fleet.admit() };
}
