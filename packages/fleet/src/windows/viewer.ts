/** The dashboard's side of a window. A window's id is known to its viewer alone, and stands for the right to use it. */
import { randomUUID } from 'node:crypto';

import type { WindowInput, WindowSize } from '@zamer/domain';

import type { Queues } from '../queues.ts';
import { sleep } from '../timers.ts';
import { channelOf, type Ending, endingSchema, type Offer, POLL_MS, RECORD_MS, VIEWER_MS } from './channel.ts';

const LOOK_MS = 2000;
const MOST_WAITING_BATCHES = 40;
const DELETE_IF_OWN = "if redis.call('get', KEYS[1]) == ARGV[1] then redis.call('del', KEYS[1]) end";

export type WindowRef = Pick<Offer, 'id' | 'exitId'>;

/** Empty when nothing has changed. */
export interface WindowNews {
  frame?: { number: number; jpeg: string };
  ending?: Ending;
}

export function windowViewer(queues: Queues) {
  const channel = channelOf(queues);
  const { redis } = channel;

  const hasWorker = async () => (await redis.exists(channel.workers)) === 1;
  const isViewer = async ({ id, exitId }: WindowRef) => (await redis.get(channel.viewer(exitId))) === id;

  async function leave({ id, exitId }: WindowRef): Promise<void> {
    await redis.eval(DELETE_IF_OWN, 1, channel.viewer(exitId), id);
  }

  async function open(exitId: string, size: WindowSize): Promise<WindowRef | 'no_worker' | 'in_use'> {
    if (!(await hasWorker())) return 'no_worker';
    const offer: Offer = { id: randomUUID(), exitId, size };
    if (!(await redis.set(channel.viewer(exitId), offer.id, 'PX', VIEWER_MS, 'NX'))) return 'in_use';
    await redis
      .multi()
      .set(channel.held(offer.id), 1, 'PX', VIEWER_MS)
      .rpush(channel.offers, JSON.stringify(offer))
      .pexpire(channel.offers, VIEWER_MS)
      .exec();
    return offer;
  }

  async function newsOf(window: WindowRef, seen: number): Promise<WindowNews> {
    const record = channel.record(window.id);
    // A worker writes the ending before it lets go, so these are read in the opposite order.
    const [stays, held, [ending, taken, number]] = await Promise.all([
      isViewer(window),
      redis.exists(channel.held(window.id)),
      redis.hmget(record, 'ending', 'taken', 'frameNumber'),
    ]);
    if (ending) return { ending: endingSchema.parse(JSON.parse(ending)) };
    if (!stays) return { ending: { reason: 'left' } };
    if (!held) return { ending: { reason: taken ? 'worker_died' : 'not_taken' } };
    const jpeg = Number(number) > seen && (await redis.hget(record, 'frame'));
    return jpeg ? { frame: { number: Number(number), jpeg } } : {};
  }

  /** Keeps the window open, and waits a little for a frame after number `seen`, or for the end. */
  async function look(window: WindowRef, seen: number): Promise<WindowNews> {
    if (await isViewer(window)) {
      await redis
        .multi()
        .pexpire(channel.viewer(window.exitId), VIEWER_MS)
        .pexpire(channel.record(window.id), RECORD_MS)
        .exec();
    }
    for (const end = performance.now() + LOOK_MS; ; await sleep(POLL_MS)) {
      const news = await newsOf(window, seen);
      if (news.ending) await leave(window);
      if (news.ending || news.frame || performance.now() > end) return news;
    }
  }

  async function send(window: WindowRef, inputs: WindowInput[]): Promise<'sent' | 'not_viewer' | 'too_fast'> {
    if (!(await isViewer(window))) return 'not_viewer';
    const list = channel.inputs(window.id);
    if ((await redis.llen(list)) >= MOST_WAITING_BATCHES) return 'too_fast';
    await redis.multi().rpush(list, JSON.stringify(inputs)).pexpire(list, VIEWER_MS).exec();
    return 'sent';
  }

  /** Which of these exits have a viewer now. */
  async function viewed(exitIds: string[]): Promise<Set<string>> {
    const viewers = exitIds.length > 0 ? await redis.mget(exitIds.map(channel.viewer)) : [];
    return new Set(exitIds.filter((_, index) => viewers[index]));
  }

  return { hasWorker, viewed, open, look, send, leave };
}
