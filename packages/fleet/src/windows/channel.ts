/**
 * What the dashboard and a browser worker share of a window. It is all in Redis and all expires, so either side may
 * die. Both sides poll: only the newest frame is ever kept, and a slow viewer skips frames and builds no backlog.
 */
import { windowSize } from '@zamer/domain';
import type { Redis } from 'ioredis';
import { z } from 'zod';

import type { Queues } from '../queues.ts';

/** A viewer that has not asked for a frame for this long has left. */
export const VIEWER_MS = 15_000;
/** How long a window's record outlives the last word of either side. */
export const RECORD_MS = 60_000;
export const POLL_MS = 30;

export const offerSchema = z.object({ id: z.uuid(), exitId: z.string().regex(/^\d{1,18}$/), size: windowSize });

export type Offer = z.infer<typeof offerSchema>;

export const endingSchema = z.object({
  reason: z.enum([
    'cleared',
    'not_waiting',
    'refused',
    'failed',
    'other_site',
    'idle',
    'too_long',
    'left',
    'worker_stopped',
    'worker_died',
    'not_taken',
  ]),
  detail: z.string().default(''),
});

export type Ending = z.input<typeof endingSchema>;

/** The queues' own connection, whose commands fail at once while Redis is down, and the installation's prefix. */
export function channelOf(queues: Queues) {
  const { connection, prefix } = queues.catalog.opts;
  const base = `${prefix}:windows`;
  return {
    redis: connection as Redis,
    /** Exists while any browser worker takes offers. */
    workers: `${base}:workers`,
    /** A list of windows that no worker has taken yet. */
    offers: `${base}:offers`,
    /** Holds the id of the exit's one window, for as long as its viewer stays. */
    viewer: (exitId: string) => `${base}:viewer:${exitId}`,
    /** A hash of `taken`, `frame`, `frameNumber` and `ending`. */
    record: (id: string) => `${base}:record:${id}`,
    /** Exists while the window is on offer, and then while its worker lives. */
    held: (id: string) => `${base}:held:${id}`,
    /** A list of batches. */
    inputs: (id: string) => `${base}:inputs:${id}`,
  };
}

export type Channel = ReturnType<typeof channelOf>;
