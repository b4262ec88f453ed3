// Faults of what lies between the workers and their servers, and of the exits and the site.
import type { Sandbox, TestProxy } from '../../apps/sandbox/src/index.ts';
import { type Fault, pageInFlight, type Target, waitFor } from './target.ts';
import { sleep, until } from './waiting.ts';

export const PAGE_TIMEOUT_MS = 6000;

/**
 * Spoiling an exit can cut the page in flight, or fail a probe. A fleet with sound exits left need not try that one again,
 * so after this long the fault moves to another.
 */
const UNTRIED_EXIT_MS = 4 * PAGE_TIMEOUT_MS;
const MOST_EXITS_TRIED = 8;

/** Every open connection stays silent for good, while new ones work. */
const silence =
  (name: 'postgres' | 'redis'): Fault =>
  (target) =>
    until('connections to silence', () => pageInFlight(target).then(() => target.stage.relays[name].silence() > 0));

/** Makes an exit bad, and returns what mends it. */
type Spoil = (proxy: TestProxy, sandbox: Sandbox) => () => void;

const behaving =
  (behaviour: TestProxy['behaviour']): Spoil =>
  (proxy) => {
    proxy.behaviour = behaviour;
    return () => (proxy.behaviour = 'slow');
  };

const challenged: Spoil = ({ name }, sandbox) =>
  sandbox.addFault({ kind: 'challenge', status: 403, when: ({ proxy }) => proxy === name });

/**
 * Waits for pages to load again. Without this, each fault would strike the one request with which a paused fleet tries
 * the site, and the trial would see only a fleet that rightly waits longer and longer.
 */
async function backAtWork(target: Target): Promise<void> {
  const working = `select from site_gates where pause_reason is null and exists (select from proxies where succeeded_at > $1)`;
  const since = new Date();
  await waitFor(target, 'a page to load', async () => (await target.fleet.sql(working, [since])).length > 0, 50);
}

/** Of the sound exits, the one that was leased last. */
function busyExit(target: Target): Promise<TestProxy> {
  const { fleet, stage } = target;
  return waitFor(target, 'an exit at work', async () => {
    const rows = await fleet.sql<{ port: number }>(
      'select port from exits where live and leased > 0 order by used_at desc',
    );
    const busy = rows.map(({ port }) => stage.proxies.find((proxy) => proxy.port === port));
    return busy.find((proxy) => proxy?.behaviour === 'slow');
  });
}

/** The exit stays bad until the fleet has recorded that very problem, and a little longer. */
const badExit =
  (spoil: Spoil, problems: string[]): Fault =>
  async (target) => {
    const { fleet, stage, dice } = target;
    const longerMs = dice.between(0, 300);
    const met = `select from proxies where port = $1 and problem_at > $2 and problem ->> 'code' = any ($3)`;
    const codes = problems.map((problem) => `problem.${problem}`);

    async function strike(): Promise<boolean> {
      await backAtWork(target);
      const proxy = await busyExit(target);
      const since = new Date();
      const mend = spoil(proxy, stage.sandbox);
      const giveUpAt = performance.now() + UNTRIED_EXIT_MS;
      const verdict = await waitFor(
        target,
        'the fleet to judge an exit',
        async () => {
          if ((await fleet.sql(met, [proxy.port, since, codes])).length > 0) return 'met';
          return performance.now() > giveUpAt && 'untried';
        },
        50,
      );
      await sleep(longerMs);
      mend();
      return verdict === 'met';
    }

    for (let exits = 0; exits < MOST_EXITS_TRIED; exits++) if (await strike()) return;
    throw new Error(`None of ${MOST_EXITS_TRIED} bad exits in a row met ${problems.join(' or ')}`);
  };

/** A 429 halves the pace, which takes 25 pages to win back. The next one comes sooner, so the trial would slow to a crawl. */
const limitedExit: Fault = async (target) => {
  await badExit(behaving('blocked429'), ['limited_block'])(target);
  await backAtWork(target);
  await target.fleet.sql(`update site_gates set throttle = null, memory = memory - 'ceiling'`);
};

/** It lasts until the fleet has paused for it. */
const siteOutage: Fault = async (target) => {
  const { fleet, stage, dice } = target;
  const longerMs = dice.between(0, 500);
  await backAtWork(target);
  await pageInFlight(target);
  const mend = stage.sandbox.addFault({ kind: 'status', status: 503 });
  const paused = `select from site_gates where pause_reason = 'site_error' and paused_until > now()`;
  await waitFor(target, 'the fleet to pause', async () => (await fleet.sql(paused)).length > 0, 50);
  await sleep(longerMs);
  mend();
};

export const NETWORK_FAULTS = {
  'Redis connections silent': silence('redis'),
  'Postgres connections silent': silence('postgres'),
  'exit blocked under 403': badExit(behaving('blocked'), ['blocked']),
  'exit blocked under 429': limitedExit,
  'exit gets the loading screen': badExit(behaving('softBlocked'), ['soft_block']),
  'exit gets a captcha': badExit(challenged, ['challenge']),
  'exit gets 502': badExit(behaving('gets502'), ['server_error']),
  'exit over its limit': badExit(behaving('overLimit'), ['proxy_auth']),
  'exit opens no tunnel': badExit(behaving('refuses'), ['tunnel_failed']),
  'exit resets connections': badExit(behaving('resets'), ['reset', 'proxy_refused', 'tunnel_failed']),
  'exit silent': badExit(behaving('silent'), ['timeout']),
  'site down with 503': siteOutage,
} satisfies Record<string, Fault>;
