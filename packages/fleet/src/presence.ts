/** Who is alive. Each process keeps a key in Redis that runs out soon after it stops renewing it. */
import type { Slots, WorkerStatus } from '@zamer/domain';
import type { Redis } from 'ioredis';

export interface Presence {
  announce(holder: string, roles: WorkerStatus[], forMs: number): Promise<void>;
  retire(holder: string): Promise<void>;
  list(): Promise<WorkerStatus[]>;
}

export function presenceIn(redis: Redis, prefix: string): Presence {
  const holders = `${prefix}:workers`;
  const keyOf = (holder: string) => `${holders}:${holder}`;
  return {
    async announce(holder, roles, forMs) {
      await Promise.all([redis.set(keyOf(holder), JSON.stringify(roles), 'PX', forMs), redis.sadd(holders, holder)]);
    },
    async retire(holder) {
      await Promise.all([redis.del(keyOf(holder)), redis.srem(holders, holder)]);
    },
    async list() {
      const known = await redis.smembers(holders);
      const announced = known.length > 0 ? await redis.mget(known.map(keyOf)) : [];
      const gone = known.filter((_, index) => announced[index] === null);
      if (gone.length > 0) await redis.srem(holders, gone);
      return announced
        .flatMap((roles) => (roles === null ? [] : (JSON.parse(roles) as WorkerStatus[])))
        .sort((a, b) => a.role.localeCompare(b.role) || a.holder.localeCompare(b.holder));
    },
  };
}

/** Admission sizes the backlog by these. */
export function slotsOf(workers: readonly WorkerStatus[]): Slots {
  const of = (name: string) => workers.reduce((sum, { role, slots }) => sum + (role === name ? slots : 0), 0);
  return { catalog: of('catalog'), validation: of('validation'), card: of('card') };
}
