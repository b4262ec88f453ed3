import { spawnSync } from 'node:child_process';
import { closeSync, constants, openSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

import { OperatorError } from '@zamer/domain';
import { message } from '@zamer/messages';

const PATIENCE_MS = 180_000;
const DARWIN_O_EXLOCK = 0x20;

/** Node has no flock(2). macOS offers it as a flag of open(2); elsewhere flock(1) locks a descriptor that we keep. */
function tryLock(path: string): number | undefined {
  const flags = constants.O_RDWR | constants.O_CREAT;
  if (process.platform === 'darwin') {
    try {
      return openSync(path, flags | constants.O_NONBLOCK | DARWIN_O_EXLOCK, 0o600);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EAGAIN') return undefined;
      throw error;
    }
  }
  const descriptor = openSync(path, flags, 0o600);
  const { status, error } = spawnSync('flock', ['-n', '3'], { stdio: ['ignore', 'ignore', 'ignore', descriptor] });
  if (status === 0) return descriptor;
  closeSync(descriptor);
  if (error) throw new OperatorError(message('services.no_flock'));
  return undefined;
}

/** Runs `work` in one process at a time. The kernel frees the lock of a process that dies. */
export async function withLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  const deadline = performance.now() + PATIENCE_MS;
  let descriptor: number | undefined;
  while ((descriptor = tryLock(path)) === undefined) {
    if (performance.now() > deadline) {
      throw new OperatorError(message('services.locked', { path }));
    }
    await sleep(50);
  }
  try {
    return await work();
  } finally {
    closeSync(descriptor);
  }
}
