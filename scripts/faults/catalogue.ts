// Every fault first waits for work that it can hit, so one that returns has landed.
import type { Dice } from './dice.ts';
import type { Role, Worker } from './fleet.ts';
import { NETWORK_FAULTS } from './network.ts';
import { browserOf, descendantsOf, freeze, kill } from './processes.ts';
import type { Stage } from './stage.ts';
import { type Fault, pageInFlight, type Target, waitFor } from './target.ts';
import { sleep, until } from './waiting.ts';

/** Short, so that a trial spends its time on faults rather than on waiting for locks. */
export const LOCK_MS = 2500;
export const SERVICE_TIMEOUT_MS = 2000;

/** Stops a worker in the middle of a job. A validation job lasts milliseconds, so the proof is taken after the stop. */
async function catchAtWork(target: Target, role: Role): Promise<Worker> {
  const { fleet } = target;
  let sweepAskedAt = 0;
  async function pounce() {
    if (role === 'proxy' && Date.now() - sweepAskedAt > 1000) {
      sweepAskedAt = Date.now();
      await fleet.sql(`update installation set proxies_swept_at = now() - interval '1 day'`);
    }
    const [holding] = await fleet.holdings(role);
    if (!holding) return null;
    const { worker, jobId } = holding;
    worker.child.kill('SIGSTOP');
    await sleep(20);
    if ((await fleet.holdings(role)).some((each) => each.worker === worker && each.jobId === jobId)) return worker;
    worker.child.kill('SIGCONT');
    return null;
  }
  return waitFor(target, `a ${role} worker with a job`, pounce, role === 'validation' ? 2 : 20);
}

const killWorker =
  (role: Role): Fault =>
  async (target) => {
    await target.fleet.end(await catchAtWork(target, role), 'SIGKILL');
    target.fleet.hire(role);
  };

/** The next faults do not wait for the thaw. */
const freezeWorker =
  (role: Role): Fault =>
  async (target) => {
    const frozenMs = LOCK_MS * target.dice.between(1.5, 2.5);
    const worker = await catchAtWork(target, role);
    worker.state = 'frozen';
    setTimeout(() => {
      if (worker.state === 'frozen') worker.state = 'working';
      worker.child.kill('SIGCONT');
    }, frozenMs);
  };

const killBrowser: Fault = (target) => {
  const roles = target.dice.shuffled<Role>(['catalog', 'card']).slice(0, 1);
  return until('a browser to kill', async () => {
    const { pid } = await pageInFlight(target, roles);
    const browser = browserOf(pid);
    target.fleet.watch(descendantsOf(pid));
    return browser && kill(browser);
  });
};

const outage =
  (down: (target: Target) => Promise<unknown>, up: (stage: Stage) => Promise<void>): Fault =>
  async (target) => {
    const downMs = target.dice.between(0, 1500);
    await pageInFlight(target);
    await down(target);
    await sleep(downMs);
    await up(target.stage);
  };

/** Sometimes for less than the workers will wait, and sometimes for more. */
const freezeServer =
  (name: 'postgres' | 'redis'): Fault =>
  async (target) => {
    const frozenMs = SERVICE_TIMEOUT_MS * target.dice.between(0.5, 2.5);
    await pageInFlight(target);
    const thaw = freeze(target.stage[name].pid);
    target.stage.onClose(thaw);
    await sleep(frozenMs);
    thaw();
  };

/** One card never answers, and its job loses its lock each time that it is taken, until BullMQ gives the job up. */
const stallJob: Fault = async (target) => {
  const { fleet, stage } = target;
  let itemId: string | null = null;
  // A control is a card too. If each of those hung, the site would be down, and the fleet would rightly wait.
  let wanted = new Set<string | null>();
  const mend = stage.sandbox.addFault({
    kind: 'hang',
    when: (request) => wanted.has(request.itemId) && request.itemId === (itemId ??= request.itemId),
  });
  await waitFor(target, 'a job to stall too often', async () => {
    const pending = await fleet.sql<{ id: string }>(`select item_id as id from run_cards where status = 'pending'`);
    wanted = new Set(pending.map(({ id }) => id));
    const [card] = await fleet.sql<{ job: string; status: string; detail: string | null }>(
      `select concat_ws('-', 'card', run_id, item_id) as job, status, failure_detail::text as detail from run_cards
       where item_id = $1 order by status <> 'pending' limit 1`,
      [itemId],
    );
    if (!card) return false;
    // The request was a woken worker's, for a card that another had read.
    if (card.status !== 'pending') itemId = null;
    const key = fleet.keyOf('card', card.job);
    // With `defa` set, BullMQ has decided to fail the job, which takes the lock.
    if (!(await fleet.redis.hexists(key, 'defa'))) await fleet.redis.del(`${key}:lock`);
    return card.detail?.includes('stalled more than allowable limit');
  }).finally(mend);
};

export const FAULTS = {
  'catalog worker killed': killWorker('catalog'),
  'card worker killed': killWorker('card'),
  'validation worker killed': killWorker('validation'),
  'proxy worker killed': killWorker('proxy'),
  'catalog worker frozen': freezeWorker('catalog'),
  'card worker frozen': freezeWorker('card'),
  'validation worker frozen': freezeWorker('validation'),
  'proxy worker frozen': freezeWorker('proxy'),
  'Chromium killed': killBrowser,
  'Redis restarted with its data': outage(
    ({ stage }) => stage.redis.kill(),
    ({ redis }) => redis.restart(),
  ),
  'Redis restarted empty': outage(
    ({ stage }) => stage.redis.kill(),
    ({ redis }) => redis.restartEmpty(),
  ),
  'Redis flushed': (target) => pageInFlight(target).then(() => target.fleet.redis.flushall()),
  'Postgres restarted': outage(
    ({ stage }) => stage.postgres.stop(),
    ({ postgres }) => postgres.restart(),
  ),
  'Postgres killed': outage(
    ({ stage }) => stage.postgres.kill(),
    ({ postgres }) => postgres.restart(),
  ),
  'Redis frozen': freezeServer('redis'),
  'Postgres frozen': freezeServer('postgres'),
  'job stalled too often': stallJob,
  ...NETWORK_FAULTS,
} satisfies Record<string, Fault>;

export type FaultName = keyof typeof FAULTS;

/** Whole shuffled decks, so that no kind comes twice before every kind has come once. */
export function schedule(dice: Dice, count: number): FaultName[] {
  const deck = Object.keys(FAULTS) as FaultName[];
  return Array.from({ length: Math.ceil(count / deck.length) }, () => dice.shuffled(deck))
    .flat()
    .slice(0, count);
}
