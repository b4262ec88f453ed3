import { Fleet } from './fleet.ts';
import type { Stage } from './stage.ts';
import { secondsSince, until } from './waiting.ts';

const TAKEOVER_LIMIT_SECONDS = 30;

/** The default SHUTDOWN_GRACE_MS, and the ten seconds that a worker may take after it. */
const STOP_LIMIT_SECONDS = 15;

const NUMBER = '04465-33471';

/** In seconds, on default settings. */
export interface Timings {
  /** From SIGKILL until the site is asked for the same page by another worker. */
  takeover: number;
  /** From SIGTERM to exit, with a page that never answers, and with nothing to do. */
  stopBusy: number;
  stopIdle: number;
}

/** The kill comes just after the lock was taken, when it has longest to run. */
export async function measureTimings(stage: Stage): Promise<{ timings: Timings; problems: string[] }> {
  const { sandbox } = stage;
  const fleet = await Fleet.start(stage, 'timings', ['proxy', 'catalog', 'catalog', 'card'], {});
  const mend = sandbox.addFault({ kind: 'hang', when: ({ articulum }) => articulum === NUMBER });
  const holderOfRequest = (nth: number) =>
    until(`request ${nth} for the hanging page`, async () => {
      const asked = sandbox.requests.filter(({ articulum }) => articulum === NUMBER).length;
      return asked >= nth && (await fleet.holdings('catalog'))[0]?.worker;
    });
  async function timed<T>(work: () => Promise<T>): Promise<[number, T]> {
    const start = performance.now();
    const result = await work();
    return [secondsSince(start), result];
  }

  await fleet.enqueue([NUMBER]);
  const first = await holderOfRequest(1);
  const [takeover, second] = await timed(() => fleet.end(first, 'SIGKILL').then(() => holderOfRequest(2)));
  const [stopBusy] = await timed(() => fleet.end(second, 'SIGTERM'));
  const idle = await until('the card worker', () => fleet.workers.find(({ role }) => role === 'card'));
  const [stopIdle] = await timed(() => fleet.end(idle, 'SIGTERM'));
  mend();

  const problems = await fleet.stop();
  if (takeover > TAKEOVER_LIMIT_SECONDS) problems.push(`A killed worker's job waited ${takeover} s`);
  const slowest = Math.max(stopBusy, stopIdle);
  if (slowest > STOP_LIMIT_SECONDS) problems.push(`A worker took ${slowest} s to stop`);
  return { timings: { takeover, stopBusy, stopIdle }, problems };
}
