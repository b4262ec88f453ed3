/** A browser worker's side of the windows: it takes offers, and holds each open until it ends. */
import { readPage } from '@zamer/avito';
import {
  messageOf,
  onAbort,
  type ShowChallenge,
  WINDOW_LIMITS,
  type WindowInput,
  windowInputs,
  type WindowRequest,
} from '@zamer/domain';
import { clearChallenge, listExits, readExit } from '@zamer/store';

import type { Fleet } from '../context.ts';
import { repeat, sleep } from '../timers.ts';
import { type Channel, channelOf, type Ending, type Offer, offerSchema, POLL_MS, RECORD_MS } from './channel.ts';

type Holder = Pick<Fleet, 'settings' | 'db' | 'log' | 'queues' | 'stopping' | 'onClose'>;

const OFFERS_MS = 500;
const HEARTBEAT_MS = 250;
/** Each is a browser process. */
const MOST_WINDOWS = 3;
const MOST_FRAME_CHARACTERS = 2_000_000;
const MINUTE_MS = 60_000;

/** Carries one window's frames and inputs, and aborts its signal, with an Ending, once it should close. */
function connect(holder: Holder, channel: Channel, { id, exitId }: Offer) {
  const { redis } = channel;
  const closing = new AbortController();
  const close = (reason: Ending['reason']) => closing.abort({ reason } satisfies Ending);
  const forget = onAbort(holder.stopping, () => close('worker_stopped'));
  const ended = new AbortController();
  // While Redis is away the window waits for it, up to the idle limit.
  const missed = (error: unknown) => holder.log.debug({ exitId }, `a window lost a message: ${messageOf(error)}`);
  const write = (fields: Record<string, string | number>) =>
    redis.multi().hset(channel.record(id), fields).pexpire(channel.record(id), RECORD_MS);

  const openedAt = performance.now();
  let inputAt = openedAt;
  async function beat(): Promise<void> {
    if (performance.now() - inputAt > WINDOW_LIMITS.idleMinutes * MINUTE_MS) close('idle');
    if (performance.now() - openedAt > WINDOW_LIMITS.longestMinutes * MINUTE_MS) close('too_long');
    await write({ taken: 1 }).set(channel.held(id), 1, 'PX', holder.settings.JOB_LOCK_MS).exec();
    if ((await redis.get(channel.viewer(exitId))) !== id) close('left');
  }

  let [newest, sent, frameNumber] = ['', '', 0];
  async function sendFrame(): Promise<void> {
    const frame = newest;
    if (frame === sent || frame.length > MOST_FRAME_CHARACTERS) return;
    await write({ frame, frameNumber: ++frameNumber }).exec();
    sent = frame;
  }

  async function nextInputs(): Promise<WindowInput[]> {
    for (; !closing.signal.aborted && !ended.signal.aborted; await sleep(POLL_MS)) {
      const inputs = await redis
        .lpop(channel.inputs(id))
        .then((batch) => batch !== null && windowInputs.parse(JSON.parse(batch)))
        .catch(missed);
      if (!inputs) continue;
      inputAt = performance.now();
      return inputs;
    }
    // The window is closing, and its browser is told so by the signal.
    return new Promise(() => {});
  }

  const duties = [
    repeat(HEARTBEAT_MS, ended.signal, () => beat().catch(missed)),
    repeat(POLL_MS, ended.signal, () => sendFrame().catch(missed)),
  ];
  return {
    viewer: { signal: closing.signal, nextInputs, show: (frame: string) => void (newest = frame) },
    async end(ending: Ending): Promise<void> {
      forget();
      ended.abort();
      await Promise.all(duties);
      await write({ ending: JSON.stringify(ending), frame: '' })
        .del(channel.held(id), channel.inputs(id))
        .exec()
        .catch(missed);
    },
  };
}

async function answer(
  { db, settings }: Holder,
  showChallenge: ShowChallenge,
  { exitId, size }: Offer,
  viewer: Pick<WindowRequest, 'signal' | 'show' | 'nextInputs'>,
): Promise<Ending> {
  // The address comes from the database, so nothing that a viewer sends can choose it.
  const url = (await listExits(db)).find(({ id }) => id === exitId)?.challengeUrl;
  if (!url) return { reason: 'not_waiting' };
  const { origin } = new URL(url);
  if (origin !== settings.AVITO_BASE_URL) return { reason: 'other_site', detail: origin };
  const exit = await readExit(db, exitId);
  if (viewer.signal.aborted) return viewer.signal.reason as Ending;

  const result = await showChallenge(settings, {
    ...viewer,
    url,
    exit,
    size,
    read: (source) => readPage(source, new Date()),
  });
  if (result.kind === 'cleared') {
    await clearChallenge(db, exitId, result.cookies);
    return { reason: 'cleared' };
  }
  if (result.kind === 'refused') return { reason: 'refused', detail: String(result.status) };
  return viewer.signal.aborted ? (viewer.signal.reason as Ending) : { reason: 'failed', detail: result.detail };
}

/** Takes offers until the process stops. */
export function holdWindows(holder: Holder, showChallenge: ShowChallenge): void {
  const channel = channelOf(holder.queues);
  const open = new Set<Promise<void>>();

  async function hold(offer: Offer): Promise<void> {
    const window = connect(holder, channel, offer);
    const ending = await answer(holder, showChallenge, offer, window.viewer).catch((error: unknown): Ending => ({
      reason: 'failed',
      detail: messageOf(error),
    }));
    holder.log.info({ exitId: offer.exitId, ...ending }, 'a captcha window closed');
    await window.end(ending);
  }

  async function takeOffer(): Promise<void> {
    await channel.redis.set(channel.workers, 1, 'PX', Math.max(holder.settings.JOB_LOCK_MS, 4 * OFFERS_MS));
    const offer = open.size < MOST_WINDOWS && (await channel.redis.lpop(channel.offers));
    if (!offer) return;
    const holding: Promise<void> = hold(offerSchema.parse(JSON.parse(offer))).finally(() => open.delete(holding));
    open.add(holding);
  }

  const taking = repeat(OFFERS_MS, holder.stopping, () =>
    takeOffer().catch((error: unknown) => holder.log.debug({}, `no window was taken: ${messageOf(error)}`)),
  );
  holder.onClose(async () => {
    await taking;
    await Promise.all(open);
  });
}
