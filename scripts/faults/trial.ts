import type { ArticulumReport } from '../../packages/domain/src/index.ts';
import { auditDatabase, differences, essentials } from './audit.ts';
import { type FaultName, FAULTS, LOCK_MS, schedule, SERVICE_TIMEOUT_MS } from './catalogue.ts';
import { type Dice, seededDice } from './dice.ts';
import { Fleet, QUEUES, type Role } from './fleet.ts';
import { NETWORK_FAULTS, PAGE_TIMEOUT_MS } from './network.ts';
import { BLOCK, type Stage } from './stage.ts';
import type { Target } from './target.ts';
import { lingering, sleep, until } from './waiting.ts';
import { auditAllowance, countOpenWork, FEED_EVERY_MS, feeder, hand, readWatched } from './workload.ts';

const SETTINGS = {
  JOB_LOCK_MS: String(LOCK_MS),
  SERVICE_TIMEOUT_MS: String(SERVICE_TIMEOUT_MS),
  PAGE_TIMEOUT_MS: String(PAGE_TIMEOUT_MS),
  PROBE_TIMEOUT_MS: '2000',
  RETRY_BASE_MS: '30',
  REQUESTS_PER_MINUTE: '0',
  PROXY_REQUESTS_PER_MINUTE: '0',
  TOTAL_BROWSER_WORKERS: '2',
  PROBE_CONCURRENCY: '1',
  DAILY_REQUESTS: '1000000',
};

const ROLES = Object.keys(QUEUES) as Role[];

export interface Trial {
  faults: Partial<Record<FaultName, number>>;
  runs: number;
  articulums: number;
  listings: number;
  requests: { disturbed: number; undisturbed: number };
  /** Watching's parts, and its requests as the site got them and as the allowance counted them. */
  watched: { parts: number; made: number; counted: number };
  problems: string[];
}

/** Lets the fleet finish unaided, looks at what it leaves while its workers still run, and stops it. */
async function conclude(fleet: Fleet) {
  const countOpen = () => countOpenWork(fleet);
  for (let open = await countOpen(); open > 0; open = await countOpen()) {
    await until(`any of the work that is left`, async () => (await countOpen()) !== open, { everyMs: 200 });
  }
  await until('the last workers to start and thaw', () => fleet.isAtFullStrength());
  const problems = await lingering(async () => {
    const active = await Promise.all(ROLES.map((role) => fleet.redis.lrange(fleet.keyOf(role, 'active'), 0, -1)));
    return [...(await auditDatabase((text) => fleet.sql(text))), ...active.flat().map((id) => `Job ${id} is stuck`)];
  }, 30_000);
  problems.push(...(await fleet.stop()));
  const report: ArticulumReport[] = [];
  for (const { id } of await fleet.sql<{ id: string }>(`select id from runs where kind <> 'watch' order by id`)) {
    report.push(...(await fleet.report(id)));
  }
  return { report, watched: await readWatched(fleet), problems };
}

/** The network's faults run beside those of processes, so that each meets the other's effects. */
async function inject(target: Omit<Target, 'dice'>, seed: number, count: number, say: (line: string) => void) {
  const faults: Trial['faults'] = {};
  const names = schedule(seededDice(seed), count);
  let landed = 0;
  let isEnough = false;
  process.once('SIGUSR2', () => (isEnough = true));
  const goesOn = () => !isEnough && landed < count && target.fleet.mishaps.length === 0;
  async function lane(own: FaultName[], dice: Dice, feed: Target['feed']): Promise<void> {
    for (const name of own) {
      if (!goesOn()) return;
      await feed();
      await sleep(dice.between(0, 200));
      await FAULTS[name]({ ...target, dice, feed });
      faults[name] = (faults[name] ?? 0) + 1;
      say(`${++landed} of ${count}: ${name}`);
    }
  }
  // Only the lane that stops the servers enqueues, so that it never does both at once.
  async function ofProcesses(): Promise<void> {
    await lane(
      names.filter((name) => !(name in NETWORK_FAULTS)),
      seededDice(seed + 1),
      target.feed,
    );
    for (; goesOn(); await sleep(FEED_EVERY_MS)) await target.feed();
  }
  const ofNetwork = names.filter((name) => name in NETWORK_FAULTS);
  await Promise.all([ofProcesses(), lane(ofNetwork, seededDice(seed + 2), () => Promise.resolve())]);
  return faults;
}

export async function runTrial(stage: Stage, seed: number, count: number, say: (line: string) => void): Promise<Trial> {
  const { sandbox, proxies } = stage;
  const pagesServed = () => sandbox.counts.search + sandbox.counts.card;

  const fleet = await Fleet.start(stage, 'disturbed', [...ROLES, 'catalog', 'card', 'validation'], SETTINGS);
  const { lists, feed } = feeder(fleet, BLOCK * Math.min(Math.ceil(count / BLOCK), 6));
  for (const proxy of proxies) proxy.behaviour = 'slow';
  const faults = await inject({ stage, fleet, feed }, seed, count, say);
  for (const proxy of proxies) proxy.behaviour = 'ok';
  say('Letting the fleet finish');
  const disturbed = await conclude(fleet);
  const disturbedRequests = pagesServed();
  const watched = await auditAllowance(fleet, lists, sandbox.requests);

  say('Doing the same runs undisturbed');
  const control = await Fleet.start(stage, 'undisturbed', ROLES, {
    ...SETTINGS,
    JOB_LOCK_MS: '',
    SERVICE_TIMEOUT_MS: '',
    PAGE_TIMEOUT_MS: '',
  });
  for (const list of lists) await hand(control, list);
  const undisturbed = await conclude(control);

  const runs = lists.filter(({ supplier }) => !supplier);
  const numbers = runs.flatMap((list) => list.numbers);
  const compared = numbers.flatMap((number, index) => {
    const row = disturbed.report[index];
    return [
      ...differences(row, undisturbed.report[index], `Against the undisturbed run, ${number}`),
      ...differences(row && essentials(row), essentials(sandbox.answer(number)), `Against the sandbox, ${number}`),
    ];
  });
  const direct = sandbox.requests.filter(({ proxy }) => proxy === null);
  return {
    faults,
    runs: runs.length,
    watched,
    articulums: numbers.length,
    listings: disturbed.report.reduce((sum, { listings }) => sum + listings.length, 0),
    requests: { disturbed: disturbedRequests, undisturbed: pagesServed() - disturbedRequests },
    problems: [
      ...disturbed.problems,
      ...undisturbed.problems.map((problem) => `Undisturbed: ${problem}`),
      ...differences(disturbed.report.length, numbers.length, 'The number of articulums reported'),
      ...compared,
      ...differences(Object.keys(disturbed.watched).length, watched.parts, 'The number of parts watched'),
      ...differences(disturbed.watched, undisturbed.watched, 'Against undisturbed watching, part'),
      ...(watched.made > watched.counted
        ? [`Watching made ${watched.made} requests, and counted ${watched.counted}`]
        : []),
      ...direct.map(({ url }) => `${url} was requested without a proxy`),
    ],
  };
}
