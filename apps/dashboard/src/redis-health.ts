import { setTimeout as sleep } from 'node:timers/promises';

import type { Queues } from '@zamer/fleet';

const PATIENCE_MS = 1000;

export const REDIS_DOWN =
  'Redis is not answering, so no job can start. Check that it is running: nothing is lost, and work resumes with it.';

export function redisAnswers(queues: Queues): Promise<boolean> {
  const answer = queues.catalog.isPaused().then(
    () => true,
    () => false,
  );
  return Promise.race([answer, sleep(PATIENCE_MS, false, { ref: false })]);
}
