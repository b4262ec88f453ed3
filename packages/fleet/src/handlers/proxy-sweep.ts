import { messageOf, type Probe } from '@zamer/domain';
import { claimDuty, hasProbesDue } from '@zamer/store';
import { z } from 'zod';

import type { Fleet, Processor } from '../context.ts';
import { warnOnce } from '../log.ts';
import { type ProbeCounts, sweep, topUp, warmUp } from '../pool/probing.ts';
import { isPooled, type ReadTextFile, reloadProxies } from '../pool/sources.ts';
import { repeat } from '../timers.ts';

const dutySchema = z.enum(['reload', 'check', 'sweep']);

type Duty = z.output<typeof dutySchema>;

const DUTY_TICK_MS = 1000;

/** Due times live in Postgres, so they outlast Redis and fall to one worker however many there are. */
async function dueDuties({ db, settings }: Fleet): Promise<Duty[]> {
  const warm = settings.PROXY_HEALTH_CHECK === 'warm';
  const due: Record<Duty, boolean> = {
    reload: isPooled(settings) && (await claimDuty(db, 'proxiesReloadedAt', settings.PROXY_RELOAD_MINUTES * 60_000)),
    sweep: warm && (await claimDuty(db, 'proxiesSweptAt', settings.PROXY_SWEEP_MINUTES * 60_000)),
    check: warm && (await hasProbesDue(db)),
  };
  return dutySchema.options.filter((duty) => due[duty]);
}

const summary = ({ probed, answered }: ProbeCounts) => `${answered} of ${probed} answered`;

/** Loads the pool at once, and then keeps it loaded and checked. */
export async function proxySweepProcessor(fleet: Fleet, probe: Probe, readTextFile: ReadTextFile): Promise<Processor> {
  const { db, settings, log, stopping } = fleet;
  const duties: Record<Duty, () => Promise<string>> = {
    async reload() {
      const { added, removed } = await reloadProxies(db, settings, readTextFile, log);
      return `${added} added, ${removed} removed`;
    },
    check: async () =>
      `warm-up: ${summary(await warmUp(fleet, probe, stopping))}; top-up: ${summary(await topUp(fleet, probe, stopping))}`,
    sweep: async () => summary(await sweep(fleet, probe, stopping)),
  };

  if (isPooled(settings)) {
    await claimDuty(db, 'proxiesReloadedAt', 1);
    await duties.reload();
  }
  void repeat(DUTY_TICK_MS, stopping, async () => {
    try {
      for (const duty of await dueDuties(fleet))
        await fleet.queues['proxy-sweep'].add(duty, {}, { deduplication: { id: duty } });
    } catch (error) {
      warnOnce(log, `proxy duties will be looked at again: ${messageOf(error)}`);
    }
  });

  return async (job) => {
    log.debug({ job: job.id }, 'taken');
    try {
      const note = await duties[dutySchema.parse(job.name)]();
      fleet.monitor.countJob(job.queueName, 'done');
      log.info({ job: job.id }, `proxy ${job.name}: ${note}`);
      return note;
    } catch (error) {
      fleet.monitor.countJob(job.queueName, 'failed');
      log.warn({ job: job.id }, `proxy ${job.name} failed: ${messageOf(error)}`);
      throw error;
    }
  };
}
