import type { Dice } from './dice.ts';
import type { Fleet, Role, Worker } from './fleet.ts';
import type { Stage } from './stage.ts';
import { until } from './waiting.ts';

export interface Target {
  stage: Stage;
  fleet: Fleet;
  dice: Dice;
  /** Makes sure that there is work left to hit. */
  feed: () => Promise<void>;
}

export type Fault = (target: Target) => Promise<unknown>;

export function waitFor<T>(target: Target, what: string, check: () => Promise<T>, everyMs = 20) {
  async function look() {
    const found = await check();
    if (!found) await target.feed();
    return found;
  }
  return until(what, look, { everyMs });
}

/** A worker that has both a job and a lease on a proxy. */
export function pageInFlight(target: Target, roles: Role[] = ['catalog', 'card']): Promise<Worker> {
  const { fleet } = target;
  return waitFor(target, 'a page in flight', async () => {
    const holdings = (await Promise.all(roles.map((role) => fleet.holdings(role)))).flat();
    const leases = await fleet.sql<{ holder: string }>('select holder from leases where expires_at > now()');
    return holdings.find(({ worker }) => leases.some(({ holder }) => holder.includes(`:${worker.pid}:`)))?.worker;
  });
}
