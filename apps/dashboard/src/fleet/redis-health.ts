import { setTimeout as sleep } from 'node:timers/promises';

import type { Queues } from '@zamer/fleet';
import { message } from '@zamer/messages';

const PATIENCE_MS = 1000;

export const REDIS_DOWN = message('failure.redis_down');

export function redisAnswers(queues: Queues): Promise<boolean> {
  const answer = queues.catalog.isPaused().then(
    () => true,
    () => false,
  );
  return Promise.race([answer, sleep(PATIENCE_MS, false, { ref: false })]);
}
